"""Bringing a database up to date."""

from importlib.resources import files

from alembic import command
from alembic.config import Config
from sqlalchemy import URL, Connection
from sqlalchemy.ext.asyncio import create_async_engine

from bot.store.database import async_url, is_sqlite, sqlite_engine


def alembic_config(connection: Connection | None = None) -> Config:
    """Point Alembic at the revisions, wherever the package is installed."""
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(files("migrations")).replace("%", "%%"))
    return config


async def migrate(url: str | URL) -> None:
    """Apply the missing revisions, all or none."""
    url = async_url(url)
    if is_sqlite(url):
        # With foreign keys on, rebuilding a table would delete every row that cascades from it.
        engine = sqlite_engine(url, "BEGIN IMMEDIATE", 1, foreign_keys=False)
    else:
        engine = create_async_engine(url)
    try:
        async with engine.begin() as connection:
            await connection.run_sync(_upgrade)
    finally:
        await engine.dispose()


def _upgrade(connection: Connection) -> None:
    command.upgrade(alembic_config(connection), "head")
    if connection.dialect.name == "sqlite" and connection.exec_driver_sql("PRAGMA foreign_key_check").first():
        raise RuntimeError("The migration would leave rows without their parent")
