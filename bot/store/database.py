"""Transactions. Their work is a plain function, so it cannot wait on the network while it holds a lock."""

import asyncio
import sqlite3
from collections.abc import Callable, Coroutine
from typing import Any, TypeVar

from sqlalchemy import URL, Connection, event, make_url
from sqlalchemy.exc import OperationalError
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine, create_async_engine

from bot.store.postgres import postgres_engine

T = TypeVar("T")

_DRIVERS = {
    "sqlite": "sqlite+aiosqlite",
    "postgres": "postgresql+asyncpg",
    "postgresql": "postgresql+asyncpg",
}
_READERS = 3
_POSTGRES_WRITERS = 5
_BACKGROUND = 2
_CACHE_KIB = 512
"""For each connection. The system caches the file too, and any commit empties a reader's own cache."""


def async_url(url: str | URL) -> URL:
    """Return a database URL with the bot's own driver, whichever it names."""
    parsed = make_url(url)
    return parsed.set(drivername=_DRIVERS.get(parsed.get_backend_name(), parsed.drivername))


def is_sqlite(url: URL) -> bool:
    """Say whether a URL names a SQLite file."""
    return url.get_backend_name() == "sqlite"


def sqlite_engine(url: URL, connections: int, *, foreign_keys: bool = True) -> AsyncEngine:
    """Open a durable SQLite file. A transaction starts when its user says BEGIN, and not before."""
    # The pool need not roll back: a borrower ends its own transaction, and SQLite one whose commit fails.
    engine = create_async_engine(
        url, pool_size=connections, max_overflow=0, pool_reset_on_return=None, hide_parameters=True
    )

    @event.listens_for(engine.sync_engine, "connect")
    def configure(connection: Any, _record: Any) -> None:
        connection.isolation_level = None
        cursor = connection.cursor()
        for pragma in ("journal_mode=WAL", "synchronous=FULL", f"foreign_keys={int(foreign_keys)}"):
            cursor.execute(f"PRAGMA {pragma}")
        cursor.execute("PRAGMA secure_delete=ON")  # What a user erases must not linger in free pages.
        cursor.execute(f"PRAGMA cache_size=-{_CACHE_KIB}")
        cursor.close()

    return engine


def sqlite_code(error: BaseException) -> int:
    """Return SQLite's primary code for an error, wrapped by SQLAlchemy or not, or 0 if it has none."""
    return getattr(getattr(error, "orig", error), "sqlite_errorcode", 0) & 0xFF


async def _take_lock(connection: AsyncConnection) -> None:
    """Begin a write on SQLite. A plain BEGIN takes the lock later, and then fails rather than wait for it."""
    driver: Any = (await connection.get_raw_connection()).driver_connection
    try:
        await driver.execute("BEGIN IMMEDIATE")  # One hop to its thread, where SQLAlchemy would make three.
    except sqlite3.Error as error:
        raise OperationalError("BEGIN IMMEDIATE", None, error) from error


class Database:
    """One writer at a time on SQLite, and readers beside it. On PostgreSQL, writers lock their campaign."""

    def __init__(self, url: str | URL) -> None:
        self.url = async_url(url)
        self._sqlite = is_sqlite(self.url)
        writers = 1 if self._sqlite else _POSTGRES_WRITERS
        if self._sqlite:
            self._writer = sqlite_engine(self.url, writers)
            self._readers = sqlite_engine(self.url, _READERS)
        else:
            self._writer = postgres_engine(self.url, pool_size=writers + _READERS, pool_pre_ping=True)
            self._readers = self._writer.execution_options(isolation_level="REPEATABLE READ")
        # Transactions queue here, since the pool's own queue gives up on them after 30 s.
        self._writing = asyncio.Semaphore(writers)
        self._reading = asyncio.Semaphore(_READERS)
        self._under_way: set[asyncio.Task[Any]] = set()
        self.background = asyncio.Semaphore(_BACKGROUND)
        """Held around work that no user waits for, so that a backlog of it does not keep commands waiting."""

    async def read(self, work: Callable[[Connection], T]) -> T:
        """Run work on one consistent view of the data."""
        async with self._reading:
            return await self._see_through(self._read(work))

    async def _read(self, work: Callable[[Connection], T]) -> T:
        async with self._readers.connect() as connection:
            if self._sqlite:
                await connection.exec_driver_sql("BEGIN")
            return await connection.run_sync(work)

    async def write(self, work: Callable[[Connection], T], then: Callable[[T], None] | None = None) -> T:
        """Commit all of some work or none, then run `then`. Cancelling the caller stops neither."""
        return await self._see_through(self._write(work, then))

    async def _write(self, work: Callable[[Connection], T], then: Callable[[T], None] | None) -> T:
        async with self._writing, self._writer.begin() as connection:
            if self._sqlite:
                await _take_lock(connection)
            result = await connection.run_sync(work)
        if then:
            then(result)
        return result

    async def _see_through(self, transaction: Coroutine[Any, Any, T]) -> T:
        """Let a transaction end even if its caller is cancelled: a query cut short costs its connection."""
        task = asyncio.create_task(transaction)
        self._under_way.add(task)
        task.add_done_callback(self._under_way.discard)
        return await asyncio.shield(task)

    async def scrub(self) -> None:
        """Empty SQLite's write-ahead log, which keeps old copies of what was just deleted."""
        if self._sqlite:
            async with self._writing, self._writer.connect() as connection:
                await connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")

    async def compact(self) -> None:
        """Rewrite a SQLite file without its free pages. Every write waits meanwhile."""
        if self._sqlite:
            async with self._writing, self._writer.connect() as connection:
                await connection.exec_driver_sql("VACUUM")
            await self.scrub()

    async def close(self) -> None:
        """Let the transactions under way finish, then close every connection."""
        await asyncio.gather(*self._under_way, return_exceptions=True)
        await self._readers.dispose()
        await self._writer.dispose()
