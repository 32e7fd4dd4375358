"""`narratrice health`: ask the running bot how it is."""

from contextlib import closing
from http.client import HTTPConnection, HTTPException

import typer

from bot.host.settings import load_settings
from bot.host.terminal import say
from rules.text import Refusal, Text

_PATIENCE_SECONDS = 5


def health() -> None:
    """Check that the running bot reaches Discord and its database."""
    port = load_settings().health_port
    if port is None:
        raise Refusal("health-no-port")
    state = _ask(port)
    say(Text(f"health-{state}", port=port))
    raise typer.Exit(0 if state == "ok" else 1)


def _ask(port: int) -> str:
    try:
        with closing(HTTPConnection("127.0.0.1", port, timeout=_PATIENCE_SECONDS)) as connection:
            connection.request("GET", "/health")
            state = connection.getresponse().read(100).decode(errors="replace")
    except (OSError, HTTPException):
        return "silent"
    return state if state in ("ok", "gateway", "database") else "silent"
