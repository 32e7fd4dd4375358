"""A temporary PostgreSQL database, and the processor time that its server spends."""

import secrets
from contextlib import asynccontextmanager, suppress

import psutil
from sqlalchemy import create_engine, make_url, text
from sqlalchemy.ext.asyncio import create_async_engine

from bot.store.database import async_url
from bot.store.tables import metadata
from bot.store.upkeep.migrate import migrate


@asynccontextmanager
async def connected(url):
    """Connect outside any transaction, so as never to hold the bot up."""
    engine = create_async_engine(async_url(url), isolation_level="AUTOCOMMIT")
    try:
        async with engine.connect() as connection:
            yield connection
    finally:
        await engine.dispose()


@asynccontextmanager
async def temporary_database(server_url, sqlite_file):
    """Yield the URL of a new database, with the rows of a SQLite file if that exists."""
    name = f"narratrice_bench_{secrets.token_hex(6)}"
    url = make_url(server_url).set(database=name)
    async with connected(server_url) as server:
        await server.execute(text(f"CREATE DATABASE {name}"))
        try:
            if sqlite_file.exists():
                await _fill(url, sqlite_file)
            yield url.render_as_string(hide_password=False)
        finally:
            await server.execute(text(f"DROP DATABASE {name} WITH (FORCE)"))


async def _fill(url, sqlite_file):
    await migrate(url)
    engine = create_engine(f"sqlite:///{sqlite_file}")
    async with connected(url) as target:
        with engine.connect() as source:
            for table in metadata.sorted_tables:
                if rows := source.execute(table.select()).mappings().all():
                    await target.execute(table.insert(), rows)
        await target.execute(text("ANALYZE"))
    engine.dispose()


class Server:
    """All of a server's processes, but for the one that serves the benchmark's own connection."""

    def __init__(self, own_process):
        self._own, self._main = own_process, own_process.parent()

    @classmethod
    async def behind(cls, connection):
        """Return a connection's server, or None if its processes cannot be seen from here."""
        pid = await connection.scalar(text("SELECT pg_backend_pid()"))
        with suppress(psutil.Error):
            if connection.engine.url.database in " ".join((process := psutil.Process(pid)).cmdline()):
                return cls(process)
        return None

    def cpu_seconds(self):
        """The main process's times include those of its children that have ended."""
        seconds = sum(self._main.cpu_times()[:4])
        for child in self._main.children():
            with suppress(psutil.NoSuchProcess):
                seconds += 0 if child == self._own else sum(child.cpu_times()[:2])
        return seconds
