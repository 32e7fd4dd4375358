"""Revision 0003 on the game that each release played in its `mended` folder: `transcript.md` tells it."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bot.store import tables
from bot.store.database import Database
from bot.store.documents import Origin, Rounds
from bot.store.upkeep.backup import restore
from bot.store.upkeep.migrate import migrate

FIXTURES = Path(__file__).parents[2] / "fixtures"
ECHOES = 450
"""Enough for several pages."""
ROLES = (
    "curtain arrival arrival curtain arrival narration correction narration reopening fight-start"
    " time-passing arrival objection secret"
)


def padded(release, folder):
    """Return a copy of the database whose first narration is told again and again at the end."""
    file = Path(shutil.copy(FIXTURES / release / "mended" / "narratrice.db", folder / "old.db"))
    with closing(sqlite3.connect(file)) as old, old:
        old.execute("CREATE TEMP TABLE echo AS SELECT * FROM journal WHERE prose LIKE 'Il pleut%'")
        for number in range(1000, 1000 + ECHOES):
            old.execute("UPDATE echo SET number = ?, interaction_id = NULL", [number])
            old.execute("INSERT INTO journal SELECT * FROM echo")
    return file


@pytest.mark.parametrize("release", ["1.0", "1.1"])
async def test_what_was_read_from_messages_and_defaults_is_stored(url, tmp_path, release):
    await restore(url, padded(release, tmp_path), tmp_path)
    await migrate(url, tmp_path)
    database = Database(url)
    queries = [
        each.select().order_by(*each.primary_key)
        for each in (tables.campaigns, tables.scenes, tables.characters, tables.journal)
    ]
    [campaign], [scene], characters, journal = await database.read(
        lambda connection: [connection.execute(query).all() for query in queries]
    )
    await database.close()

    roles = [entry.post.role for entry in journal if entry.post.role and entry.kind != "audit"]
    assert roles == [*ROLES.split(), *["narration"] * ECHOES]
    reports = [entry for entry in journal if entry.kind == "report"]
    told = [(1, 1), (1, 1), (2, 2), (2, 2), (3, 4), (5, 5)]
    assert [entry.post.rounds for entry in reports] == [Rounds(*rounds) for rounds in told]
    assert not any(entry.record.npcs_press for entry in reports)
    assert {entry.prose: entry.post.origin for entry in journal if entry.post.origin} == {
        "Je resserre ma cape.": Origin()
    }
    assert campaign.house.rules == ({"turn_ping": False} if release == "1.0" else {})
    assert [news.role for news in scene.bulletin.news] == ([] if release == "1.0" else ["arrival"])

    [hero] = (row for row in characters if row.name == "Aëlis")
    image = reports[-1].image
    for tracks in (hero.play.tracks, image.before.cast[hero.id].tracks, image.after.cast[hero.id].tracks):
        assert tracks == {"used:\u0431\u043e\u0438\u0306": 1}  # Release 1.0 dropped the last sign.
    # In 1.0, Bran was called on too, in a round that was then resolved without him.
    owed = [(check.actor, check.secret) for call in scene.calls for check in call.owed]
    assert owed == [(hero.id, False), (hero.id, True)]


async def test_what_an_edited_campaign_file_once_brought_in_does_not_stop_the_upgrade(tmp_path):
    file = shutil.copy(FIXTURES / "1.1" / "mended" / "narratrice.db", tmp_path)
    with closing(sqlite3.connect(file)) as old, old:
        old.execute(
            "UPDATE journal SET post = json_set(post, '$.title', 'Any'), image = NULL WHERE kind = 'report'"
        )
        old.execute("""UPDATE scenes SET fight = '{"attackers": {"using": "a"}}'""")
    await migrate(f"sqlite:///{file}")
    database = Database(f"sqlite:///{file}")
    query = tables.journal.select().filter_by(kind="report")
    reports = await database.read(lambda connection: connection.execute(query).all())
    await database.close()
    assert {(report.post.title, report.post.rounds) for report in reports} == {("Any", None)}
