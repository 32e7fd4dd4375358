"""Transactions. Their work is a plain function, so it cannot wait on the network while it holds a lock."""

import asyncio
from collections.abc import Callable
from contextlib import AbstractAsyncContextManager, nullcontext
from typing import Any, TypeVar

from sqlalchemy import URL, Connection, event, make_url
from sqlalchemy.ext.asyncio import AsyncEngine, create_async_engine

T = TypeVar("T")

_DRIVERS = {
    "sqlite": "sqlite+aiosqlite",
    "postgres": "postgresql+asyncpg",
    "postgresql": "postgresql+asyncpg",
}
_READERS = 3


def async_url(url: str | URL) -> URL:
    """Return a database URL with its asynchronous driver spelled out."""
    parsed = make_url(url)
    return parsed.set(drivername=_DRIVERS.get(parsed.drivername, parsed.drivername))


def is_sqlite(url: URL) -> bool:
    """Say whether a URL names a SQLite file."""
    return url.get_backend_name() == "sqlite"


def sqlite_engine(url: URL, begin: str, connections: int, *, foreign_keys: bool = True) -> AsyncEngine:
    """Open a durable SQLite file. Its transactions start with `begin`, not when the driver sees fit."""
    engine = create_async_engine(url, pool_size=connections, max_overflow=0, hide_parameters=True)

    @event.listens_for(engine.sync_engine, "connect")
    def configure(connection: Any, _record: Any) -> None:
        connection.isolation_level = None
        cursor = connection.cursor()
        for pragma in ("journal_mode=WAL", "synchronous=FULL", f"foreign_keys={int(foreign_keys)}"):
            cursor.execute(f"PRAGMA {pragma}")
        cursor.execute("PRAGMA secure_delete=ON")  # What a user erases must not linger in free pages.
        cursor.close()

    @event.listens_for(engine.sync_engine, "begin")
    def start(connection: Connection) -> None:
        connection.exec_driver_sql(begin)

    return engine


class Database:
    """One writer at a time on SQLite, and readers beside it. On PostgreSQL, writers lock their campaign."""

    def __init__(self, url: str | URL) -> None:
        self.url = async_url(url)
        self._turn: AbstractAsyncContextManager[Any]
        if is_sqlite(self.url):
            self._writer = sqlite_engine(self.url, "BEGIN IMMEDIATE", 1)
            self._readers = sqlite_engine(self.url, "BEGIN", _READERS)
            self._turn = asyncio.Lock()
        else:
            self._writer = create_async_engine(self.url, pool_pre_ping=True, hide_parameters=True)
            self._readers = self._writer.execution_options(isolation_level="REPEATABLE READ")
            self._turn = nullcontext()
        self._writing: set[asyncio.Task[Any]] = set()

    async def read(self, work: Callable[[Connection], T]) -> T:
        """Run work on one consistent view of the data."""
        async with self._readers.connect() as connection:
            return await connection.run_sync(work)

    async def write(self, work: Callable[[Connection], T], then: Callable[[T], None] | None = None) -> T:
        """Run work in one transaction, and `then` once it commits. Cancelling the caller stops neither."""
        task = asyncio.create_task(self._write(work, then))
        self._writing.add(task)
        task.add_done_callback(self._writing.discard)
        return await asyncio.shield(task)

    async def _write(self, work: Callable[[Connection], T], then: Callable[[T], None] | None) -> T:
        async with self._turn, self._writer.begin() as connection:
            result = await connection.run_sync(work)
        if then:
            then(result)
        return result

    async def scrub(self) -> None:
        """Empty SQLite's write-ahead log, which keeps old copies of what was just deleted."""
        if is_sqlite(self.url):
            async with self._turn, self._writer.connect() as connection:
                await connection.run_sync(_truncate_log)

    async def close(self) -> None:
        """Let the writes under way finish, then close every connection."""
        await asyncio.gather(*self._writing, return_exceptions=True)
        await self._readers.dispose()
        await self._writer.dispose()


def _truncate_log(connection: Connection) -> None:
    # On the driver's own cursor, because a checkpoint cannot run inside a transaction.
    cursor = connection.connection.cursor()
    cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    cursor.close()
