"""Keeping other processes away from a database."""

import asyncio
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager

from filelock import FileLock, Timeout
from sqlalchemy import URL, text

from bot.store.database import is_sqlite
from bot.store.upkeep.access import describe, explained, file_of, reading
from bot.store.upkeep.modes import FILE, FOLDER
from rules.text import Refusal

_OTHER_CLIENTS = text(
    "SELECT count(*) FROM pg_stat_activity"
    " WHERE datname = current_database() AND usename = current_user AND pid <> pg_backend_pid()"
)
_LOOKS, _PAUSE = 5, 0.2


@contextmanager
def serving(url: URL) -> Iterator[None]:
    """Be the one process on a SQLite file, until leaving or dying. PostgreSQL has `shard_lock`."""
    if not is_sqlite(url):
        yield
        return
    file = file_of(url).resolve()
    lock = FileLock(f"{file}-lock", mode=FILE, blocking=False)
    with explained(url):
        file.parent.mkdir(FOLDER, parents=True, exist_ok=True)
        try:
            lock.acquire()
        except Timeout:
            raise Refusal("database-in-use", database=describe(url)) from None
    try:
        yield
    finally:
        lock.release()


@asynccontextmanager
async def alone(url: URL) -> AsyncIterator[None]:
    """Refuse to go on while a bot is using the database."""
    if not is_sqlite(url):
        await _require_no_client(url)
    with serving(url):
        yield


async def _require_no_client(url: URL) -> None:
    for _ in range(_LOOKS):  # The server takes a moment to forget a client that has just left.
        async with reading(url) as connection:
            if not await connection.scalar(_OTHER_CLIENTS):
                return
        await asyncio.sleep(_PAUSE)
    raise Refusal("database-in-use", database=describe(url))
