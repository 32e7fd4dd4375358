"""Checking that the host's files are private, and backed up."""

import shlex
from collections.abc import Sequence
from datetime import datetime
from pathlib import Path

from sqlalchemy import URL

from bot.host.daily_backups import EVERY, automatic_backups
from bot.host.doctor.findings import Finding, fault, note, ok
from bot.store.upkeep import modes
from rules.text import Text


def check_modes(paths: Sequence[Path]) -> Finding:
    """Say which files other users can open."""
    if exposed := modes.exposed(paths):
        return fault(Text("doctor-files-exposed", paths=shlex.join(map(str, exposed))))
    return ok(Text("doctor-files"))


def check_backups(url: URL, folder: Path, days: int, now: datetime) -> Finding:
    """Say when the last automatic backup was made."""
    if not days:
        return note(Text("doctor-backups-off"))
    last = max(automatic_backups(url, folder), default=None)
    if last is None or now > last + 2 * EVERY:
        return note(Text("doctor-backups-due", folder=str(folder)))
    return ok(Text("doctor-backups", folder=str(folder), last=f"{last:%Y-%m-%d %H:%M}", days=days))
