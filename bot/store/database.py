"""Transactions. Their work is a plain function, so it cannot wait on the network while it holds a lock."""

import asyncio
from collections.abc import Callable
from contextlib import nullcontext
from typing import Any, TypeVar

from sqlalchemy import URL, Connection, event, make_url
from sqlalchemy.ext.asyncio import AsyncEngine, create_async_engine
from sqlalchemy.util import greenlet_spawn

from bot.store import queries
from bot.store.driver import Driver, driver_of
from bot.store.ledger import Ledger
from bot.store.lot import Scope, Work
from bot.store.writer import Writer

T = TypeVar("T")

_DRIVERS = {
    "sqlite": "sqlite+aiosqlite",
    "postgres": "postgresql+asyncpg",
    "postgresql": "postgresql+asyncpg",
}
_READERS = 3
_ERRANDS = 4
"""PostgreSQL connections that the courier's records may hold, so that a backlog leaves some for commands."""
_CACHE_KIB = 512
"""For each connection. The system caches the file too, and any commit empties a reader's own cache."""


def async_url(url: str | URL) -> URL:
    """Return a database URL with its asynchronous driver spelled out."""
    parsed = make_url(url)
    return parsed.set(drivername=_DRIVERS.get(parsed.drivername, parsed.drivername))


def is_sqlite(url: URL) -> bool:
    """Say whether a URL names a SQLite file."""
    return url.get_backend_name() == "sqlite"


def sqlite_engine(url: URL, connections: int, *, foreign_keys: bool = True, **options: Any) -> AsyncEngine:
    """Open a durable SQLite file. A transaction starts when its user says BEGIN, and not before."""
    engine = create_async_engine(url, pool_size=connections, max_overflow=0, hide_parameters=True, **options)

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


class Database:
    """One writer at a time on SQLite, and readers beside it. On PostgreSQL, writers lock their campaign."""

    def __init__(self, url: str | URL) -> None:
        self.url = async_url(url)
        self._queue: Writer | None = None
        if is_sqlite(self.url):
            driver = {"async_creator_fn": Driver}
            self._writer = sqlite_engine(self.url, 1, connect_args=driver)
            self._readers = sqlite_engine(self.url, _READERS, connect_args=driver, pool_use_lifo=True)
            self._queue = Writer(self._writer.sync_engine)
        else:
            self._writer = create_async_engine(self.url, pool_pre_ping=True, hide_parameters=True)
            self._readers = self._writer.execution_options(isolation_level="REPEATABLE READ")
        self._errands = asyncio.Semaphore(_ERRANDS)
        self._writing: set[asyncio.Task[Any]] = set()

    @property
    def reports_in_order(self) -> bool:
        """Whether each write's `then` runs before any later write's. PostgreSQL's replies can overtake."""
        return self._queue is not None

    async def read(self, work: Callable[[Connection], T]) -> T:
        """Run work on one consistent view of the data."""
        if self._queue:
            return await greenlet_spawn(self._read_sqlite, work)
        async with self._readers.connect() as connection:
            return await connection.run_sync(work)

    def _read_sqlite(self, work: Callable[[Connection], T]) -> T:
        with self._readers.sync_engine.connect() as connection:
            driver_of(connection).precede("BEGIN")
            return work(connection)

    async def write(self, work: Callable[[Connection], T], then: Callable[[T], None] | None = None) -> T:
        """Commit all of some work or none, then run `then`. Cancelling the caller stops neither."""
        return await self.change(None, lambda ledger, _: work(ledger.connection), then)

    async def change(self, scope: Scope, work: Work[T], then: Callable[[T], None] | None = None) -> T:
        """Like `write`, for work on a ledger. With a scope, it can share statements with other campaigns'."""
        if self._queue:
            return await self._queue.submit(scope, work, then)
        task = asyncio.create_task(self._change_postgres(scope, work, then))
        self._writing.add(task)
        task.add_done_callback(self._writing.discard)
        return await asyncio.shield(task)

    async def _change_postgres(self, scope: Scope, work: Work[T], then: Callable[[T], None] | None) -> T:
        turn = self._errands if isinstance(scope, int) else nullcontext()
        async with turn, self._writer.begin() as connection:
            result = await connection.run_sync(_change_alone, scope, work)
        if then:
            then(result)
        return result

    async def scrub(self) -> None:
        """Empty SQLite's write-ahead log, which keeps old copies of what was just deleted."""
        if is_sqlite(self.url):
            # The writer has only one connection, so this falls between two commits.
            async with self._writer.connect() as connection:
                await connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")

    async def close(self) -> None:
        """Let the writes under way finish, then close every connection."""
        if self._queue:
            await self._queue.finish()
        await asyncio.gather(*self._writing, return_exceptions=True)
        await self._readers.dispose()
        await self._writer.dispose()


def _change_alone(connection: Connection, scope: Scope, work: Work[T]) -> T:
    ledger = Ledger(connection)
    if isinstance(scope, int):  # At a place, it is reading the campaign that takes the lock.
        queries.lock_campaign(ledger, scope)
    result = work(ledger, None)
    ledger.flush()
    return result
