"""Backups. Whatever the database, a backup is one SQLite file."""

import asyncio
import os
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from filelock import FileLock, Timeout
from sqlalchemy import URL

from bot.store.database import is_sqlite
from bot.store.upkeep.access import explained, file_of, file_url, reading
from bot.store.upkeep.modes import BACKUPS, FILE, FOLDER
from bot.store.upkeep.revisions import require_revision, require_sound, revision_of
from bot.store.upkeep.transfer import Progress, transfer, unwatched
from rules.dice.source import new_seed

_KEPT = "before-restore-"
_PAGES_A_STEP = 2048
_UNFINISHED, _IN_USE = ".unfinished-narratrice-", ".in-use"
_COMPANIONS = ("-wal", "-shm")


def backups_folder(url: URL, data: Path = Path()) -> Path:
    """Return where automatic backups go: beside a SQLite file, otherwise in the data folder."""
    return (file_of(url).parent if is_sqlite(url) else data) / BACKUPS


async def back_up(url: URL, file: Path, progress: Progress = unwatched) -> None:
    """Save the database as it is at one instant, even while the bot writes. The file appears only whole."""
    if is_sqlite(url):
        await _require_usable(url)
    with _staged(file) as draft:
        if is_sqlite(url):
            await asyncio.to_thread(_copy_pages, file_of(url), draft, progress)
        else:
            await transfer(url, file_url(draft), progress)
        await asyncio.to_thread(_make_standalone, draft)


async def restore(
    url: URL, file: Path, backups: Path, progress: Progress = unwatched, *, reseed: bool = False
) -> Path | None:
    """Replace a database that nothing is using with a backup. Return where the old one is kept, if any.

    With `reseed`, open rounds get new seeds, since reports posted after the backup may have revealed theirs.
    """
    await _require_usable(file_url(file))
    clear_leftovers(url, backups)
    kept = backups / f"{_KEPT}{datetime.now(UTC):%Y-%m-%d-%H%M%S-%f}.db"
    if is_sqlite(url):
        return await asyncio.to_thread(_swap_files, file_of(url), file, kept, progress, reseed)
    async with reading(url) as connection:
        used = await connection.run_sync(revision_of)
    if used:
        await back_up(url, kept, lambda share: progress(share / 2))
    with _draft_beside(kept) as draft:
        await asyncio.to_thread(_prepare, file, draft, unwatched, reseed)
        await transfer(file_url(draft), url, lambda share: progress((1 + share) / 2), replace=True)
    return kept if used else None


def clear_leftovers(url: URL, backups: Path) -> None:
    """Delete what a killed restore left: its drafts, and a log that it kept without the database."""
    _clear_drafts(backups)
    if is_sqlite(url):
        _clear_drafts(file_of(url).resolve().parent)
    for log in backups.glob(f"{_KEPT}*.db-wal"):
        if not log.with_suffix(".db").exists():
            with explained(file_url(log)):
                log.unlink()


async def _require_usable(url: URL) -> None:
    async with reading(url) as connection:
        await connection.run_sync(require_sound)
        await connection.run_sync(require_revision)


@contextmanager
def _staged(file: Path) -> Iterator[Path]:
    """Lend a path to write to, whose content takes the file's place if all goes well."""
    with _draft_beside(file) as draft:
        yield draft
        with draft.open("rb+") as written:
            os.fsync(written.fileno())
        draft.replace(file)


@contextmanager
def _draft_beside(file: Path) -> Iterator[Path]:
    with explained(file_url(file)):
        if file.parent.name == BACKUPS:  # On PostgreSQL, nothing else makes the data folder.
            file.parent.parent.mkdir(FOLDER, parents=True, exist_ok=True)
        file.parent.mkdir(FOLDER, parents=True, exist_ok=True)
        _clear_drafts(file.parent)
        with (
            TemporaryDirectory(prefix=_UNFINISHED, dir=file.parent) as folder,
            FileLock(Path(folder, _IN_USE)),
        ):
            draft = Path(folder, file.name)
            draft.touch(FILE)
            yield draft


def _clear_drafts(folder: Path) -> None:
    """Delete the drafts that a killed process left. One that is still being written is locked."""
    for draft in folder.glob(f"{_UNFINISHED}*"):
        with suppress(Timeout, OSError):
            with FileLock(draft / _IN_USE, blocking=False):
                pass
            shutil.rmtree(draft)


def _copy_pages(source: Path, target: Path, progress: Progress) -> None:
    def report(_status: int, left: int, pages: int) -> None:
        if pages:  # On a full disk, SQLite reports a step of no pages before it raises its error.
            progress(1 - left / pages)

    with closing(sqlite3.connect(source)) as origin, closing(sqlite3.connect(target)) as copy:
        # Without a read transaction of its own, the copy would start over at each of the bot's writes.
        origin.execute("BEGIN")
        origin.execute("SELECT count(*) FROM sqlite_master").fetchall()
        origin.backup(copy, pages=_PAGES_A_STEP, progress=report)


def _make_standalone(file: Path) -> None:
    """Leave write-ahead mode, so that the file can be read alone, even from a read-only disk."""
    with closing(sqlite3.connect(file)) as connection:
        connection.execute("PRAGMA journal_mode=DELETE")


def _prepare(backup: Path, draft: Path, progress: Progress, reseed: bool) -> None:
    _copy_pages(backup, draft, progress)
    if reseed:
        # Plain SQL, since the backup may be of any revision. The bot seals the seeds when it next starts.
        with closing(sqlite3.connect(draft)) as connection, connection:
            connection.create_function("new_seed", 0, new_seed)
            connection.execute(
                "UPDATE scenes SET seed = new_seed(), secret_seed = new_seed(), sealed_by = NULL"
            )


def _swap_files(live: Path, backup: Path, kept: Path, progress: Progress, reseed: bool) -> Path | None:
    live, existed = live.resolve(), live.exists()
    with _staged(live) as draft:
        _prepare(backup, draft, progress, reseed)
        if existed:
            _keep(live, kept)
        for suffix in _COMPANIONS:  # SQLite would replay the old log into the restored file.
            Path(f"{live}{suffix}").unlink(missing_ok=True)
    return kept if existed else None


def _keep(live: Path, kept: Path) -> None:
    """Copy a database byte for byte, with the log that a crash may have left: it may well be damaged."""
    with _staged(kept) as draft:
        shutil.copyfile(live, draft)
        # The log goes first, so that the copy never appears without its latest writes.
        if (log := Path(f"{live}-wal")).exists():
            with _staged(Path(f"{kept}-wal")) as log_draft:
                shutil.copyfile(log, log_draft)
