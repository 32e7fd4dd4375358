"""PostgreSQL addresses as providers hand them out, which are written for other drivers than asyncpg."""

import ssl
from importlib.util import find_spec
from typing import Any
from urllib.parse import unquote, urlencode
from uuid import uuid4

from sqlalchemy import URL
from sqlalchemy.ext.asyncio import AsyncEngine, create_async_engine

from rules.text import Refusal

_CONNECT_SECONDS = 10
_FOR_SQLALCHEMY = ("host", "port", "prepared_statement_cache_size")
_TUNING = (
    *("keepalives", "keepalives_idle", "keepalives_interval", "keepalives_count", "tcp_user_timeout"),
    *("sslcompression", "sslsni", "load_balance_hosts", "client_encoding", "fallback_application_name"),
    *("connection_limit", "pool_timeout", "socket_timeout", "supa"),
)
"""asyncpg has no such options, and the same database is reached without them."""
_SAFEGUARDS = ("channel_binding", "gssencmode", "require_auth", "requirepeer", "sslcertmode", "sslcrldir")
"""asyncpg lacks these too, and the host is told so."""
_SSL_MODES = {"true": "require", "1": "require", "no-verify": "require", "false": "disable", "0": "prefer"}


def postgres_engine(url: URL, **options: Any) -> AsyncEngine:
    """Open a PostgreSQL database."""
    if find_spec("asyncpg") is None:
        raise Refusal("database-no-driver")
    address = url.set(
        host=url.host and unquote(url.host),
        query={name: value for name, value in url.query.items() if name in _FOR_SQLALCHEMY},
    )
    return create_async_engine(address, hide_parameters=True, connect_args=_arguments(url), **options)


def unmet_safeguards(url: URL) -> list[str]:
    """Return the checks that an address insists on, and that the driver cannot make."""
    asked = _parameters(url)
    return [name for name in _SAFEGUARDS if asked.get(name, "disable") not in ("disable", "allow", "prefer")]


def _parameters(url: URL) -> dict[str, str]:
    return {name: values[-1] for name, values in url.normalized_query.items()}


def _arguments(url: URL) -> dict[str, Any]:
    left_out = (*_FOR_SQLALCHEMY, *_TUNING, *_SAFEGUARDS)
    asked = {name: value for name, value in _parameters(url).items() if name not in left_out}
    arguments: dict[str, Any] = {"timeout": _seconds(asked.pop("connect_timeout", str(_CONNECT_SECONDS)))}
    for name in ("sslmode", "ssl", "requiressl"):
        if mode := asked.pop(name, ""):
            asked.setdefault("sslmode", _SSL_MODES.get(mode.lower(), mode))
    if asked.get("sslrootcert") == "system":
        arguments["ssl"] = ssl.create_default_context()
    if address := asked.pop("hostaddr", ""):
        arguments["host"] = address
    if schema := asked.pop("schema", ""):
        asked["search_path"] = schema
    if asked.pop("pgbouncer", "") == "true":  # A pooler may run each transaction on another connection.
        arguments |= {"statement_cache_size": 0, "prepared_statement_cache_size": 0}
        arguments["prepared_statement_name_func"] = lambda: f"narratrice_{uuid4().hex}"
    # asyncpg takes libpq's other parameters from this, and the server names any that neither knows.
    return arguments | {"dsn": f"postgresql://?{urlencode(asked)}"}


def _seconds(typed: str) -> int | None:
    if not typed.isdecimal():
        raise Refusal("database-url-timeout")
    return int(typed) or None
