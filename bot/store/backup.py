"""Backups. Whatever the database, a backup is one SQLite file."""

import asyncio
import os
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy import URL

from bot.store.access import explained, file_of, file_url, reading
from bot.store.database import is_sqlite
from bot.store.revisions import require_revision, require_sound, revision_of
from bot.store.transfer import Progress, transfer, unwatched

_PAGES_A_STEP = 2048
_COMPANIONS = ("-wal", "-shm")


def backups_folder(url: URL, data: Path = Path()) -> Path:
    """Return where automatic backups go: beside a SQLite file, otherwise in the data folder."""
    return (file_of(url).parent if is_sqlite(url) else data) / "backups"


async def back_up(url: URL, file: Path, progress: Progress = unwatched) -> None:
    """Save the database as it is at one instant, even while the bot writes. The file appears only whole."""
    if is_sqlite(url):
        await _require_usable(url)
    with _staged(file) as draft:
        if is_sqlite(url):
            await asyncio.to_thread(_copy_pages, file_of(url), draft, progress)
        else:
            await transfer(url, file_url(draft), progress)
        _make_standalone(draft)


async def restore(url: URL, file: Path, backups: Path, progress: Progress = unwatched) -> Path | None:
    """Replace a database that nothing is using with a backup. Return where the old one is kept, if any."""
    await _require_usable(file_url(file))
    kept = backups / f"before-restore-{datetime.now(UTC):%Y-%m-%d-%H%M%S-%f}.db"
    if is_sqlite(url):
        return await asyncio.to_thread(_swap_files, file_of(url), file, kept, progress)
    async with reading(url) as connection:
        used = await connection.run_sync(revision_of)
    if used:
        await back_up(url, kept, lambda share: progress(share / 2))
    await transfer(file_url(file), url, lambda share: progress((1 + share) / 2), replace=True)
    return kept if used else None


async def _require_usable(url: URL) -> None:
    async with reading(url) as connection:
        await connection.run_sync(require_sound)
        await connection.run_sync(require_revision)


@contextmanager
def _staged(file: Path) -> Iterator[Path]:
    """Lend a path to write to, whose content takes the file's place if all goes well."""
    with explained(file_url(file)):
        file.parent.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(prefix=".unfinished-", dir=file.parent) as folder:
            draft = Path(folder, file.name)
            draft.touch(0o600)  # It holds the seeds of open rounds, and every secret of the story.
            yield draft
            draft.replace(file)


def _copy_pages(source: Path, target: Path, progress: Progress) -> None:
    with closing(sqlite3.connect(source)) as origin, closing(sqlite3.connect(target)) as copy:
        # Without a read transaction of its own, the copy would start over at each of the bot's writes.
        origin.execute("BEGIN")
        origin.execute("SELECT count(*) FROM sqlite_master").fetchall()
        origin.backup(copy, pages=_PAGES_A_STEP, progress=lambda _, left, pages: progress(1 - left / pages))


def _make_standalone(file: Path) -> None:
    """Leave write-ahead mode, so that the file can be read alone, even from a read-only disk."""
    with closing(sqlite3.connect(file)) as connection:
        connection.execute("PRAGMA journal_mode=DELETE")


def _swap_files(live: Path, backup: Path, kept: Path, progress: Progress) -> Path | None:
    live, existed = live.resolve(), live.exists()
    with _staged(live) as draft:
        _copy_pages(backup, draft, progress)
        if existed:
            _keep(live, kept)
        for suffix in _COMPANIONS:  # SQLite would replay the old log into the restored file.
            Path(f"{live}{suffix}").unlink(missing_ok=True)
    return kept if existed else None


def _keep(live: Path, kept: Path) -> None:
    """Copy a database byte for byte, with the log that a crash may have left: it may well be damaged."""
    kept.parent.mkdir(parents=True, exist_ok=True)
    for suffix in ("", "-wal"):
        if (file := Path(f"{live}{suffix}")).exists():
            with Path(shutil.copy(file, f"{kept}{suffix}")).open("rb+") as copy:
                os.fsync(copy.fileno())
