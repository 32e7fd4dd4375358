"""Makes a backup whenever the last is a day old, and deletes its own once they have been kept long enough."""

import logging
import re
import shutil
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path

from sqlalchemy import URL

from bot.game.run.chore import Chore
from bot.host.terminal import in_words
from bot.store.database import Database, is_sqlite
from bot.store.upkeep.access import describe, file_of
from bot.store.upkeep.backup import back_up
from rules.text import Refusal

log = logging.getLogger(__name__)

EVERY = timedelta(days=1)
_RETRY = timedelta(hours=1)


def automatic_backups(url: URL, folder: Path) -> dict[datetime, Path]:
    """Return a database's automatic backups by their date. No file of another name is ever deleted."""
    found = {}
    for file in folder.glob("automatic-*.db"):
        with suppress(ValueError):
            made = datetime.strptime(file.name, _pattern(url)).replace(tzinfo=UTC)
            if file.name == made.strftime(_pattern(url)):
                found[made] = file
    return found


def _pattern(url: URL) -> str:
    """It names the database, since two may share a folder."""
    name = file_of(url).stem if is_sqlite(url) else url.database or "narratrice"
    return f"automatic-{re.sub(r'[^A-Za-z0-9_-]', '_', name)}-%Y-%m-%dT%H%M%SZ.db"


class DailyBackups(Chore):
    """Sleeps until a backup is due, or one is to be deleted. With no `days`, it does neither."""

    def __init__(self, database: Database, folder: Path, days: int, clock: Callable[[], datetime]) -> None:
        super().__init__("backups")
        self._database, self._url = database, database.url
        self._folder, self._kept_for = folder, timedelta(days=days)
        self._clock = clock

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        """Make the backup that is due now, then the later ones as they fall due."""
        if self._kept_for:
            self.start(await self.work())
        try:
            yield
        finally:
            await self.close()

    async def look_again(self) -> None:
        """Work out again when the next backup is due."""
        if self.is_running:
            self.ring()

    async def work(self) -> float:
        return (await self._catch_up() - self._clock()).total_seconds()

    async def _catch_up(self) -> datetime:
        """Do what is due, and return when more is. Old backups go only once there is a recent one."""
        try:
            now, made = self._clock(), automatic_backups(self._url, self._folder)
            # One that is dated in the future was made while the clock was wrong.
            last = max((date for date in made if date <= now), default=None)
            if last is None or now >= last + EVERY:
                self._require_room(made[last] if last else None)
                last = now.replace(microsecond=0)
                await self._save(self._folder / last.strftime(_pattern(self._url)))
            ends = {date + self._kept_for: file for date, file in made.items()}
            for file in (file for end, file in ends.items() if end <= now):
                file.unlink(missing_ok=True)
            return min([last + EVERY, *(end for end in ends if end > now)])
        except Refusal as refusal:
            log.error("The daily backup failed, and will be tried in an hour. %s", in_words(refusal.text))
        except Exception:
            log.exception("The daily backup failed, and will be tried in an hour")
        return self._clock() + _RETRY

    def _require_room(self, last: Path | None) -> None:
        """A backup that filled the disk would stop the games."""
        model = file_of(self._url) if is_sqlite(self._url) else last
        place = next(one for one in (self._folder, *self._folder.absolute().parents) if one.exists())
        if model and shutil.disk_usage(place).free < 2 * model.stat().st_size:
            raise Refusal("backup-no-room", folder=str(self._folder))

    async def _save(self, file: Path) -> None:
        await back_up(self._url, file)
        await self._database.scrub()  # An erasure could not empty the log while the backup was reading it.
        log.info("Saved %s as %s", describe(self._url), file)
