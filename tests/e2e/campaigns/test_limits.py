"""What a player and a server may store."""

import random
from dataclasses import replace

from sqlalchemy import select

from bot.store import tables
from bot.store.limits import Quota
from tests.e2e.archive.test_moving import exported
from tests.e2e.characters.steps import STATS, names
from tests.e2e.characters.test_files import csv

NOT_A_PICTURE = ("face.png", b"never decoded")


def allow(table, **quota):
    table.game.services = replace(table.game.services, quota=Quota(**quota))


async def import_heroes(user, numbers):
    preview = await user.run("character import", file=csv(*(f"Hero {n},7,7,6,6" for n in numbers)))
    return preview if preview.refused else await preview.tap("Save")


async def test_a_player_has_twenty_living_characters(forum):
    await import_heroes(forum.alice, range(10))
    assert "20 living" in await import_heroes(forum.alice, range(10, 20))
    await import_heroes(forum.alice, range(10, 19))
    assert "20 living" in await forum.alice.run("character create", name="Un", portrait=NOT_A_PICTURE)
    retired = await forum.alice.do("character retire", character="Hero 0")
    await forum.alice.do("character create", name="Deux", stats=STATS)
    assert "20 living" in await retired.user.forge(f"b:unretire:{await id_of(forum, 'Hero 0')}")
    await forum.narrator.do("adjust", character="Hero 1", track="dead", value="yes")
    await forum.alice.do("character create", name="Trois", stats=STATS)


async def id_of(table, name):
    return (await table.rows(select(tables.characters.c.id).filter_by(name=name)))[0].id


async def test_a_picture_is_not_read_for_someone_who_may_not_use_it(forum):
    elsewhere = forum.guild.create_text_channel("elsewhere")
    outside = await forum.bob.run("character create", name="Un", portrait=NOT_A_PICTURE, place=elsewhere)
    anothers = await forum.bob.run("character edit", character="Aëlis", portrait=NOT_A_PICTURE)
    assert "campaign" in outside and "Aëlis" in anothers
    assert "cannot be read" in await forum.bob.run("character edit", portrait=NOT_A_PICTURE)


async def test_a_full_server_takes_nothing_new_and_plays_on(forum):
    file, place = await exported(forum), forum.guild.create_text_channel("again")

    async def refusals():
        created = await forum.alice.run("campaign create", name="Deux", system="forum", place=place)
        return created.text + (await forum.alice.run("campaign import", file=file, place=place)).text

    allow(forum, campaigns=1)
    assert (await refusals()).count("already has 1 campaign") == 2
    allow(forum, megabytes=1)
    await forum.database.write(lambda c: c.execute(tables.scenes.update().values(secret_seed="é" * 2**19)))
    assert (await refusals()).count("their 1 MB") == 2
    assert "their 1 MB" in await forum.bob.run("character edit", portrait=NOT_A_PICTURE)
    await forum.bob.do("say", text="Le jeu continue.")
    await exported(forum)


async def test_a_small_file_that_unpacks_past_the_limit_leaves_nothing(forum):
    [first] = await forum.rows(select(tables.journal).filter_by(number=1))
    prose = [
        first._asdict() | {"number": n, "prose": "a" * 4000, "interaction_id": None} for n in range(100, 250)
    ]
    await forum.database.write(lambda connection: connection.execute(tables.journal.insert(), prose))
    file, place = await exported(forum), forum.guild.create_text_channel("again")
    allow(forum, megabytes=1)
    assert len(file[1]) < 10_000 and "their 1 MB" in await forum.alice.run(
        "campaign import", file=file, place=place
    )
    assert len(await forum.rows(select(tables.campaigns.c.id))) == 1
    await forum.alice.do("campaign create", name="Deux", system="forum", place=place)


async def test_sheets_that_do_not_fit_never_block_an_export(forum, monkeypatch):
    chance = random.Random(1)
    for name in ("Lourd", "Pesant"):
        gear = ", ".join("".join(chance.choices("bcdfghjklm", k=50)) for _ in range(90))
        await forum.bob.do("character create", name=name, stats=STATS, gear=gear)
    await forum.bob.do("character retire", character="Lourd")
    await forum.narrator.act("attack", character="Garde 1", target="Pesant")
    for room, lost in ((20_000, ["Lourd"]), (8_000, ["Lourd", "Pesant"])):
        monkeypatch.setattr("bot.formats.campaign.writing.PART_LIMIT", room)
        seen = await forum.narrator.do("campaign export")
        assert [name for name in ("Lourd", "Pesant", "Bran") if name in seen] == lost
    [file] = (await seen.files()).items()
    await forum.narrator.do("campaign import", file=file, place=forum.guild.create_text_channel("again"))
    assert [(await names(forum)).count(name) for name in ("Aëlis", "Pesant")] == [2, 1]
