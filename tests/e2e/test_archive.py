"""Taking a campaign out, bringing it in, and leaving."""

from sqlalchemy import select

from bot.store import tables
from tests.e2e.table import Seen, User


async def exported(table):
    seen = await table.narrator.do("campaign export")
    assert seen.private
    [(name, data)] = (await seen.files()).items()
    return name, data


async def campaigns(table):
    return [name for (name,) in await table.rows(select(tables.campaigns.c.name))]


def move_house(table):
    """Seat the same three people on a new server."""
    people = [user.actor.user for user in (table.narrator, table.alice, table.bob)]
    table.guild = table.env.create_guild("Second")
    table.channel = table.guild.create_text_channel("table")
    table.narrator, table.alice, table.bob = (User(table, table.guild.add_member(p), "en-US") for p in people)


async def test_play_goes_on_on_another_server(forum):
    await forum.alice.act("attack", target="Garde 1", text="En garde !")
    file, old = await exported(forum), forum.channel
    said = forum.public(old)
    move_house(forum)
    await forum.env.settle()
    await forum.narrator.do("campaign import", file=file)
    assert "The story goes on here" in forum.public() and "Seal of round 1" in forum.public()
    assert "Aëlis" in forum.board_text()
    await forum.alice.act("attack", target="Garde 2")
    assert "En garde !" in forum.public()
    assert "Garde 2" in await forum.narrator.resolve()
    assert forum.public(old) == said


async def test_a_file_pings_nobody_who_has_not_played_since(forum):
    await forum.narrator.do("campaign settings", rule="deadline", value="24h")
    file, place = await exported(forum), forum.guild.create_text_channel("again")
    await forum.narrator.do("campaign import", file=file, place=place)
    await forum.alice.do("say", text="Me voici.", place=place)
    await forum.wait(hours=19)
    assert forum.pings(place) == {forum.alice.id: 1}


async def test_a_scene_is_resumed_in_a_thread(forum):
    side = await forum.thread()
    await forum.narrator.do("scene new", title="La cave", place=side)
    await forum.narrator.do("scene add", character="Bran", place=side)
    file, place = await exported(forum), forum.guild.create_text_channel("again")
    assert "/scene resume" in await forum.narrator.do("campaign import", file=file, place=place)
    thread = await forum.thread(place, "cave")
    assert await forum.alice.suggest("scene resume", "scene", place=thread) == {}
    [label] = await forum.narrator.suggest("scene resume", "scene", place=thread)
    await forum.narrator.do("scene resume", scene=label, place=thread)
    assert "Bran" in forum.board_text(thread) and "Bran" not in forum.board_text(place)


async def test_a_transcript_is_a_private_file(forum):
    await forum.alice.do("say", text="Il pleut.")
    for format, name in ((None, "la-marche.html"), ("Markdown", "la-marche.md")):
        seen = await forum.bob.do("campaign transcript", **({"format": format} if format else {}))
        assert seen.private and b"Il pleut." in (await seen.files())[name]
    assert (await forum.bob.run("campaign transcript", secrets=True)).refused


async def test_deleting_offers_an_export_then_frees_the_place(forum):
    assert (await forum.alice.run("campaign delete")).refused
    asked = await forum.narrator.do("campaign delete")
    assert await (await asked.tap("Export first")).files()
    assert await campaigns(forum) == ["La Marche"]
    assert "is deleted" in await asked.tap("Delete for good")
    await forum.alice.do("campaign create", name="Autre", system="forum")
    assert await campaigns(forum) == ["Autre"]


async def test_privacy_works_in_dms(forum):
    person = forum.alice.actor.user

    async def tap(seen, custom_id):
        return Seen(forum.alice, await person.click(seen.messages[0], custom_id=custom_id))

    seen = Seen(forum.alice, await person.slash("privacy"))
    assert "La Marche" in seen and "Aëlis" in seen
    assert "Aëlis".encode() in (await (await tap(seen, "b:privacy-export")).files())["narratrice-data.json"]
    await tap(await tap(seen, "b:privacy-ask"), f"b:privacy-erase:{person.id}")
    assert "keeps nothing" in Seen(forum.alice, await person.slash("privacy"))
    assert "Aëlis" not in forum.board_text() and "Bran" in forum.board_text()


async def test_a_server_is_purged_30_days_after_it_removes_the_bot(forum):
    forum.env.backend.remove_guild(forum.guild.id)
    await forum.env.settle()
    await forum.wait(hours=30 * 24 - 1)
    assert await campaigns(forum) == ["La Marche"]
    await forum.wait(hours=2)
    assert await campaigns(forum) == []


async def test_inviting_the_bot_back_stops_the_purge(forum):
    await forum.bot.purge.removed(forum.guild.id)
    await forum.wait(hours=29 * 24)
    await forum.bot.purge.joined(forum.guild.id)
    await forum.wait(hours=60 * 24)
    await forum.alice.act("pass")
    assert "Aëlis" in forum.board_text()
