"""A blank database for a test. Migrating takes longer than most tests, so SQLite's is a copy."""

import asyncio
import tempfile
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path

from bot.store.database import async_url, is_sqlite
from bot.store.upkeep.migrate import migrate


async def prepare(url):
    """Bring a database up to date, as `migrate` does."""
    url = async_url(url)
    if not (is_sqlite(url) and _copied_to(Path(url.database))):
        await migrate(url)


def _copied_to(file):
    return file.parent.exists() and not file.exists() and file.write_bytes(_migrated())


@cache
def _migrated():
    with tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor(1) as thread:
        file = Path(folder, "blank.db")
        thread.submit(asyncio.run, migrate(f"sqlite:///{file}")).result()
        return file.read_bytes()
