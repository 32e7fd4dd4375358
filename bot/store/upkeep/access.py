"""Connections for upkeep, outside the game, with the ways they fail put into words for the host."""

import sqlite3
from collections.abc import AsyncIterator, Iterator
from contextlib import AbstractAsyncContextManager, asynccontextmanager, contextmanager
from pathlib import Path

from sqlalchemy import URL
from sqlalchemy.exc import ArgumentError, DBAPIError
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine, create_async_engine

from bot.store.database import async_url, is_sqlite, sqlite_code, sqlite_engine
from bot.store.postgres import postgres_engine
from bot.store.upkeep.modes import create_private
from bot.store.upkeep.paths import read_path
from rules.text import Refusal

_DRIVERS = ("sqlite+aiosqlite", "postgresql+asyncpg")
_SQLITE_FAULTS = {
    sqlite3.SQLITE_BUSY: "database-locked",
    sqlite3.SQLITE_LOCKED: "database-locked",
    sqlite3.SQLITE_CORRUPT: "database-damaged",
    sqlite3.SQLITE_NOTADB: "database-damaged",
}


def read_url(typed: str) -> URL:
    """Read a database URL as hosts give it. A refusal never repeats it, since it may hold a password."""
    try:
        url = async_url(typed.strip())
    except (ArgumentError, ValueError):
        raise Refusal("database-url-invalid") from None
    if url.drivername not in _DRIVERS or (is_sqlite(url) and url.database in (None, "", ":memory:")):
        raise Refusal("database-url-invalid")
    # With two slashes, a file's first folder is taken for a host. With an @, so is the end of a password.
    if url.host and (is_sqlite(url) or "@" in url.host):
        raise Refusal("database-url-invalid")
    return file_url(read_path(url.database or "", "DATABASE_URL")) if is_sqlite(url) else url


def file_url(file: Path) -> URL:
    """Return the URL of a SQLite file."""
    return URL.create("sqlite+aiosqlite", database=str(file.absolute()))


def file_of(url: URL) -> Path:
    """Return the file of a SQLite URL."""
    return Path(url.database or "")


def describe(url: URL) -> str:
    """Name a database, without its credentials."""
    if is_sqlite(url):
        return str(file_of(url))
    return URL.create("postgresql", host=url.host, port=url.port, database=url.database).render_as_string()


@contextmanager
def explained(url: URL) -> Iterator[None]:
    """Turn a fault of this database into a refusal that says what to do."""
    try:
        yield
    except (DBAPIError, sqlite3.Error, OSError) as error:
        cause = error.orig if isinstance(error, DBAPIError) else error
        key = _SQLITE_FAULTS.get(sqlite_code(error), "database-failed")
        raise Refusal(key, database=describe(url), reason=_reason(cause)) from error


@asynccontextmanager
async def reading(url: URL) -> AsyncIterator[AsyncConnection]:
    """Open one unchanging view of a database that exists, and leave it as it is."""
    if not is_sqlite(url):
        engine = postgres_engine(url).execution_options(isolation_level="REPEATABLE READ")
    elif file_of(url).is_file():
        engine = create_async_engine(url, hide_parameters=True)
    else:
        raise Refusal("database-absent", database=describe(url))
    async with _transaction(url, engine) as connection:
        if is_sqlite(url):
            await connection.exec_driver_sql("BEGIN")
        yield connection


@asynccontextmanager
async def writing(url: URL) -> AsyncIterator[AsyncConnection]:
    """Open one transaction that may change the schema. Such transactions take turns."""
    if is_sqlite(url):
        with explained(url):
            create_private(file_of(url))
        # With foreign keys on, rebuilding a table would delete every row that cascades from it.
        engine = sqlite_engine(url, 1, foreign_keys=False)
    else:
        engine = postgres_engine(url)
    async with _transaction(url, engine) as connection:
        if is_sqlite(url):
            await connection.exec_driver_sql("BEGIN IMMEDIATE")
        else:
            await connection.exec_driver_sql("SELECT pg_advisory_xact_lock(hashtext('narratrice schema'))")
        yield connection
        if is_sqlite(url) and (await connection.exec_driver_sql("PRAGMA foreign_key_check")).first():
            raise Refusal("database-orphans", database=describe(url))


def locking(url: URL) -> AbstractAsyncContextManager[AsyncConnection]:
    """Open a PostgreSQL transaction that is only there to hold locks."""
    return _transaction(url, postgres_engine(url, isolation_level="READ COMMITTED"))


@asynccontextmanager
async def _transaction(url: URL, engine: AsyncEngine) -> AsyncIterator[AsyncConnection]:
    try:
        with explained(url):
            connection = await _connect(url, engine)
            try:
                async with connection.begin():
                    yield connection
            finally:
                await connection.close()
    finally:
        await engine.dispose()


async def _connect(url: URL, engine: AsyncEngine) -> AsyncConnection:
    try:
        return await engine.connect()
    except Exception as error:  # asyncpg has many kinds, from a wrong password to an unknown option.
        if is_sqlite(url):
            raise
        cause = error.orig if isinstance(error, DBAPIError) else error
        raise Refusal("database-unreachable", database=describe(url), reason=_reason(cause)) from error


def _reason(error: BaseException | None) -> str:
    return str(error).partition("\n")[0] or type(error).__name__
