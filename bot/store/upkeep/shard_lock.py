"""Keeping two processes from holding one shard of a PostgreSQL database: each would deliver every post.

The locks belong to a transaction that stays open and writes nothing. They therefore go when the process
dies, and hold through a connection pooler too.
"""

import asyncio
import logging
import random
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field
from typing import Any

from sqlalchemy import URL, text
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.store.database import is_sqlite
from bot.store.shards import Shards
from bot.store.upkeep.access import describe, locking
from rules.text import Refusal

log = logging.getLogger(__name__)

_COUNTS, _SHARDS = 0x4E415201, 0x4E415202
"""Two families of advisory locks: shared ones on a shard count, and exclusive ones on a shard."""
_LOOKS, _PAUSE = 5, 0.4
_PING_SECONDS, _RETRY_SECONDS = 30, 1
# Left to itself, the server would keep the locks of a machine that lost power for two hours.
_SETTINGS = text(
    "SELECT set_config('tcp_keepalives_idle', '30', true), set_config('tcp_keepalives_interval', '10', true),"
    " set_config('tcp_keepalives_count', '3', true),"
    " set_config('idle_in_transaction_session_timeout', '0', true)"
)
_JOIN = text(f"SELECT pg_advisory_xact_lock_shared({_COUNTS}, :count)")
_OTHER_COUNT = text(
    f"SELECT objid::bigint FROM pg_locks WHERE locktype = 'advisory' AND classid = {_COUNTS} AND objsubid = 2"
    " AND objid::bigint <> :count"
    " AND database = (SELECT oid FROM pg_database WHERE datname = current_database())"
)
_TAKE = text(f"SELECT pg_try_advisory_xact_lock({_SHARDS}, :shard)")
_NAME = text("SELECT pid, xact_start FROM pg_stat_activity WHERE pid = pg_backend_pid()")
_END = text(
    "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE pid = :pid AND xact_start = :xact_start"
)


class _Taken(Refusal):
    """Another process is in the way."""


@asynccontextmanager
async def holding(url: URL, shards: Shards) -> AsyncIterator[None]:
    """Hold some shards, or refuse. If another process gets them during an outage, stop the work within."""
    if is_sqlite(url):  # `serving` keeps any second process off the file.
        yield
        return
    # Holding every shard is holding the only one.
    claim = _Claim(url, shards.count, shards.ids) if shards.count and shards.ids else _Claim(url, 1, (0,))
    try:
        async with asyncio.TaskGroup() as tasks:
            keeper = tasks.create_task(claim.keep(), name="shard lock")
            await claim.granted.wait()
            yield
            keeper.cancel()
    except ExceptionGroup as group:
        raise group.exceptions[0] from group.exceptions[0].__cause__


@dataclass
class _Claim:
    url: URL
    count: int
    ids: tuple[int, ...]
    granted: asyncio.Event = field(default_factory=asyncio.Event)
    _former: dict[str, Any] | None = None
    """The transaction that last had the locks. After a network fault, the server may still have it."""

    async def keep(self) -> None:
        """Take the locks, and again whenever the connection is lost."""
        refusals = 0
        while True:
            try:
                async with locking(self.url) as connection:
                    await self._take(connection)
                    refusals = 0
                    self.granted.set()
                    await self._until_lost(connection)
            except _Taken:
                # The server takes a moment to forget a process that has just died, or was just refused.
                if (refusals := refusals + 1) == _LOOKS:
                    raise
                await asyncio.sleep(random.uniform(_PAUSE / 2, _PAUSE))
            except Exception as error:
                if not self.granted.is_set():
                    raise
                log.debug("Taking the shards' locks again after %r", error)
                await asyncio.sleep(_RETRY_SECONDS)

    async def _take(self, connection: AsyncConnection) -> None:
        database = describe(self.url)
        if self._former:
            await connection.execute(_END, self._former)
        await connection.execute(_SETTINGS)
        await connection.execute(_JOIN, {"count": self.count})
        other = await connection.scalar(_OTHER_COUNT, {"count": self.count})
        if other and 1 not in (other, self.count):
            raise _Taken("shards-other-count", database=database, count=other)
        for shard in self.ids:
            if other or not await connection.scalar(_TAKE, {"shard": shard}):
                raise _Taken("shard-in-use", database=database, shard=shard)
        self._former = dict((await connection.execute(_NAME)).mappings().one())

    async def _until_lost(self, connection: AsyncConnection) -> None:
        driver: Any = (await connection.get_raw_connection()).driver_connection
        lost = asyncio.Event()
        driver.add_termination_listener(lambda _: lost.set())
        while True:
            # As a simple query, this also frees the last statement's snapshot, which would hold up vacuum.
            await driver.execute("SELECT 1", timeout=_PING_SECONDS)
            with suppress(TimeoutError):
                await asyncio.wait_for(lost.wait(), _PING_SECONDS)
