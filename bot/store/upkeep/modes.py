"""Keeping the token, and every secret of the story, from the machine's other users."""

import logging
import os
import stat
import sys
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

log = logging.getLogger(__name__)

FILE, FOLDER = 0o600, 0o700
BACKUPS = "backups"
_COMPANIONS = ("-wal", "-shm", "-journal", "-lock")


def create_private(file: Path) -> None:
    """Make an empty database, unless there is one. SQLite gives the files beside it the same mode."""
    file.parent.mkdir(FOLDER, parents=True, exist_ok=True)
    with suppress(FileExistsError):
        file.resolve().touch(FILE, exist_ok=False)
    make_private(files_of(file))


def files_of(database: Path) -> list[Path]:
    """Return a SQLite file, and those that go with it."""
    real = database.resolve()
    return [Path(f"{real}{suffix}") for suffix in ("", *_COMPANIONS)]


def _is_dedicated(folder: Path) -> bool:
    """Say whether a folder holds the bot's files alone. Closing any other would lock other programs out."""
    try:
        names = [entry.name for entry in folder.iterdir()]
        is_public = bool(folder.stat().st_mode & stat.S_ISVTX)
    except OSError:
        return False
    ours = (BACKUPS, ".env", "lost+found", ".db", *_COMPANIONS)
    return not is_public and all(name.endswith(ours) for name in names)


def exposed(paths: Iterable[Path]) -> list[Path]:
    """Return the files that other users may open, and the folders that they have no business in."""
    return [path for path in paths if _is_exposed(path)]


def make_private(paths: Iterable[Path]) -> None:
    """Close some files and folders to other users, or warn that it cannot be done."""
    for path in exposed(paths):
        with suppress(OSError):
            # Root would lock the bot's own user out of someone else's file.
            if path.stat().st_uid == os.geteuid():
                path.chmod(path.stat().st_mode & stat.S_IRWXU)
        if _is_exposed(path):
            log.warning(
                "Other users of this machine can open %s. Have its owner run: chmod go= %s", path, path
            )


def _is_exposed(path: Path) -> bool:
    """Windows has no such modes. A group other than the owner's own was given the file on purpose."""
    if sys.platform == "win32":
        return False
    try:
        status = path.stat()
    except OSError:
        return False
    if stat.S_ISDIR(status.st_mode) and not _is_dedicated(path):
        return False
    by_default = (status.st_uid, status.st_gid) == (os.geteuid(), os.getegid())
    return bool(status.st_mode & (stat.S_IRWXO | (stat.S_IRWXG if by_default else 0)))
