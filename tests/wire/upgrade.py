"""Kills the bot while it upgrades the database of release 1.0, then lets it finish."""

import shutil
import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from bot.store.upkeep.revisions import latest_revision
from tests.wire.process import BotProcess
from tests.wire.standin import until
from tests.wire.table import check

RELEASED = Path(__file__).parents[1] / "fixtures" / "1.0" / "narratrice.db"
_EXTRAS = 10_000
"""Retired characters, so that the upgrade lasts long enough to be killed."""
MOMENTS = {
    "while it saves the old database": lambda bot: any(bot.folder.glob("backups/.unfinished*")),
    "early in the migration": lambda bot: _logged_bytes(bot) > 500_000,
    "while it rebuilds a table": lambda bot: _logged_bytes(bot) > 1.2 * bot.file.stat().st_size,
}


def _logged_bytes(bot):
    """Return how much of its transaction SQLite has written so far."""
    with suppress(FileNotFoundError):
        return Path(f"{bot.file}-wal").stat().st_size
    return 0


def _query(file, sql):
    with closing(sqlite3.connect(file)) as database:
        return database.execute(sql).fetchall()


def _dump(file):
    with closing(sqlite3.connect(file)) as database:
        return list(database.iterdump())


def _enlarge(file):
    names = [name for (name,) in _query(file, "SELECT name FROM pragma_table_info('characters')")]
    own = {"id": "'extra' || n", "scene_id": "NULL", "status": "'retired'", "has_portrait": "0"}
    columns = ", ".join(own.get(name, f'"{name}"') for name in names)
    with closing(sqlite3.connect(file)) as database, database:
        database.execute(
            f"WITH RECURSIVE copies(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM copies WHERE n < {_EXTRAS}) "
            f"INSERT INTO characters SELECT {columns} FROM copies, (SELECT * FROM characters LIMIT 1)"
        )


async def kill_upgrades(discord, folder, moments=tuple(MOMENTS), report=lambda _: None):
    """After each kill the database is that of 1.0, row for row. In the end, nothing is missing."""
    bot = BotProcess(discord, folder)
    shutil.copy(RELEASED, bot.file)
    _enlarge(bot.file)
    before = _dump(bot.file)
    tracks = _query(bot.file, "SELECT campaign_id, character_id, name, value FROM tracks ORDER BY 1, 2, 3")
    counts = (
        "SELECT (SELECT count(*) FROM characters), (SELECT count(*) FROM journal), count(*) FROM portraits"
    )
    kept = _query(bot.file, counts)
    for moment in moments:
        await bot.launch()
        try:
            await until(lambda: MOMENTS[moment](bot), pause=0.001)  # noqa: B023
        finally:
            bot.kill()
        check(await bot.wait() == -9, "it ended by itself", bot.log[-2000:])
        check(_dump(bot.file) == before, "changed by a kill", moment)
        report(f"upgrade killed {moment}")
    async with bot:
        check(await bot.stop() == 0)
    check(_query(bot.file, "SELECT version_num FROM alembic_version") == [(latest_revision(),)])
    check(_query(bot.file, counts) == kept, "rows lost")
    moved = (
        "SELECT campaign_id, c.id, key, value FROM characters c, json_each(play, '$.tracks') ORDER BY 1, 2, 3"
    )
    check(_query(bot.file, moved) == tracks, "tracks lost")
    [saved] = bot.folder.glob("backups/before-upgrade-*")
    check(_dump(saved) == before, "the copy kept before the upgrade differs")
