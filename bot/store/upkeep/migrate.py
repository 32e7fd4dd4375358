"""Bringing a database up to date."""

import logging
from datetime import UTC, datetime
from pathlib import Path

from sqlalchemy import URL

from bot.store.database import async_url, is_sqlite
from bot.store.upkeep.access import describe, file_of, reading, writing
from bot.store.upkeep.backup import back_up, backups_folder
from bot.store.upkeep.revisions import create, latest_revision, require_sound, revision_of, upgrade

log = logging.getLogger(__name__)


async def migrate(url: str | URL, backups: Path | None = None) -> None:
    """Apply the missing revisions, all or none, once the database is saved in the `backups` folder."""
    url, latest = async_url(url), latest_revision()
    if await _inspect(url) == latest:
        return
    async with writing(url) as connection:
        # Read again: another process may have migrated while this one waited for its turn.
        revision = await connection.run_sync(revision_of)
        if revision == latest:
            return
        if revision:
            await _save(url, revision, backups or backups_folder(url))
        await connection.run_sync(upgrade if revision else create, latest)
    log.info("Migrated %s from %s to revision %s", describe(url), revision or "nothing", latest)


async def _inspect(url: URL) -> str | None:
    """Return the revision without writing, so that a database which is refused stays untouched."""
    if is_sqlite(url) and not file_of(url).exists():
        return None
    async with reading(url) as connection:
        await connection.run_sync(require_sound)
        return await connection.run_sync(revision_of)


async def _save(url: URL, revision: str, folder: Path) -> None:
    # One name a day, so that a service which keeps restarting on a failed upgrade does not fill the disk.
    file = folder / f"before-upgrade-from-{revision}-{datetime.now(UTC):%Y-%m-%d}.db"
    log.info("Saving the database as %s before migrating it", file)
    await back_up(url, file)
