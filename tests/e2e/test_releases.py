"""Every release's database and exports open whole, and their fights go on."""

import json
import re
import shutil
from contextlib import asynccontextmanager
from pathlib import Path

import pytest

from bot.store import tables
from bot.store.database import Database
from bot.store.upkeep.migrate import migrate
from rules.dice.source import commitment
from tests.e2e.table import controls, dice_id, open_table, words

RELEASES = sorted(path.parent for path in (Path(__file__).parents[1] / "fixtures").glob("*/facts.json"))
FIGHTS = [
    pytest.param(
        release,
        path.name.partition(".")[0],
        id=f"{release.name}-{path.name}",
        marks=() if path.name.startswith("forum") else pytest.mark.slow,
    )
    for release in RELEASES
    for path in sorted(release.glob("*.jsonl.gz"))
]


def facts_of(release):
    return json.loads((release / "facts.json").read_text("utf-8"))


async def reseat(table, release, key):
    """Put the stored campaign at this simulated table, whose ids may not be those it was played with."""
    facts = facts_of(release)
    await table.wait(minutes=1)  # Or the simulator would give out the stored interaction ids again.
    moves = [(tables.campaigns.update(), {"guild_id": table.guild.id, "removed_at": None})]
    for each in (tables.places, tables.scenes):
        here = each.c.channel_id == facts["channels"][key]
        moves.append((each.update().where(~here), {"channel_id": -each.c.channel_id}))
        moves.append((each.update().where(here), {"channel_id": table.channel.id}))
    await table.database.write(lambda connection: [connection.execute(q.values(v)) for q, v in moves])
    await reseat_users(table, release, table.narrator, table.alice, table.bob)


async def reseat_users(table, release, *users):
    """Go by way of negative ids, since one user's new id may be another's old one."""
    seats, update = tables.members.c.user_id, tables.members.update()
    was = facts_of(release)["users"]
    moves = [update.where(seats == was[user.actor.name]).values(user_id=-user.id) for user in users]
    moves.append(update.where(seats < 0).values(user_id=-seats))
    await table.database.write(lambda connection: [connection.execute(move) for move in moves])


async def import_released(table, release, data):
    """Import as someone new to the campaign, since the narrator's id here may have been a player's there."""
    await table.wait(minutes=1)
    table.narrator = table.user("importer")
    await table.narrator.do("campaign import", file=("export", data))
    await reseat_users(table, release, table.alice, table.bob)


async def check_the_furniture(table):
    """Find what `tests.fixtures.make.furnish` stored, and no secret of it in another player's hands."""
    alice, bob = table.alice, table.bob
    sheet = await alice.do("character show")
    assert all(text in sheet for text in ("Bénie", "Flèches 7/12"))
    assert "Née sur le fleuve." in await sheet.tap("Background")
    assert "Maudit" in await table.narrator.do("character show", character="Bran")
    assert "Maudit" not in await bob.do("character show")
    seal = await alice.do("note show", title="Le sceau")
    assert "Un loup." in seal and await seal.files()
    assert "Mon plan" in await bob.do("note show") and "Mon plan" not in await alice.do("note show")
    assert "Le passeur ment." in await bob.do("recap", secrets=True)
    assert "Le passeur" in await table.narrator.suggest("say", "as")
    assert "la berge" in await alice.suggest("move", "to")
    assert "3d4" in await alice.roll("Ricochet", command="odds")
    assert "Roll" in [
        control.get("label", "")[-4:] for control in controls((await alice.do("todo")).messages[0])
    ]
    story = await alice.do("recap", rounds=2)
    assert all(text in story for text in ("On ne passe pas.", "Je resserre ma cape."))


async def check_the_fight_goes_on(table, release, key):
    if release.name != "1.0":
        await check_the_furniture(table)
    for name, tracks in facts_of(release)["tracks"][key].items():
        assert await table.tracks(name) == tracks
    review = await table.narrator.do("round review")
    assert all(text in review for text in ("⚔️ Round 2", f"Garde {key} 2", "le parapet", "cacher la clef"))
    assert "failed" not in await table.bob.do("round verify", round=1)
    [story] = (await (await table.alice.do("campaign transcript")).files()).values()
    assert all(text in story.decode() for text in ("Il pleut sur le pont.", "Encore un pas"))
    assert all(text not in story.decode() for text in ("Ombre", "cacher la clef"))
    assert "Ombre" in await table.narrator.do("character list")
    assert re.search(f"Aëlis {key} .*le parapet", await table.narrator.resolve())
    assert "cacher la clef" in await table.bob.do("inbox")


def test_the_first_release_has_a_fight_in_each_system():
    assert [fight.id for fight in FIGHTS[:3]] == [
        f"1.0-{key}.jsonl.gz" for key in ("basic-conan", "forum", "loup-ardent")
    ]


@asynccontextmanager
async def open_released(tmp_path, release, key):
    url = f"sqlite:///{shutil.copy(release / 'narratrice.db', tmp_path)}"
    await migrate(url)
    database = Database(url)  # This simulated Discord has never been sent the commands.
    await database.write(lambda connection: connection.execute(tables.facts.delete()))
    await database.close()
    async with open_table(url) as table:
        await reseat(table, release, key)
        yield table


@pytest.mark.parametrize(("release", "key"), FIGHTS)
async def test_a_released_database_opens(tmp_path, release, key):
    async with open_released(tmp_path, release, key) as table:
        assert "same dice" in await table.narrator.posting("round correct")
        await check_the_fight_goes_on(table, release, key)


@pytest.mark.parametrize(("release", "key"), FIGHTS)
async def test_a_released_export_opens(table, release, key):
    await import_released(table, release, (release / f"{key}.jsonl.gz").read_bytes())
    await check_the_fight_goes_on(table, release, key)


@pytest.mark.parametrize(("release", "key"), FIGHTS[:3])
async def test_a_report_that_the_first_release_left_undelivered_is_posted_with_its_dice(
    tmp_path, release, key
):
    async with open_released(tmp_path, release, key) as table:
        [scene] = await table.rows(tables.scenes.select().filter_by(channel_id=table.channel.id))
        row = {"campaign_id": scene.campaign_id, "number": scene.last_report, "entry": scene.last_report}
        waiting = tables.outbox.insert().values(
            **row, address=table.channel.id, direct=False, nonce="1" * 16, created_at=table.env.now()
        )
        await table.database.write(lambda c: c.execute(tables.journal.update().values(message_id=None)))
        await table.database.write(lambda connection: connection.execute(waiting))
        await table.restart()
        [report] = table.with_dice()
        assert f"Garde {key}" in words(report) and not re.search("[0-9a-f]{32}", words(report))
        assert dice_id(report).endswith(commitment(scene.seed))
        working = await table.bob.dice()
        assert re.search(r"\dd\d+ \(\d", working.text) and "Ombre" not in working
        assert "failed" not in await working.tap("Verify")
