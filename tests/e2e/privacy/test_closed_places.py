"""A place is closed to whoever cannot view it on Discord, as permissions are when they ask."""

import re

import pytest

from tests.e2e.steps import NAME, PROSE, STRONG_STATS, transcript
from tests.e2e.table import User
from tests.sampling import sampled


@pytest.fixture(params=sampled(["channel", "thread", "thread of a channel"]))
async def closed(forum, request):
    """A place for the narrator and Alice, where something has been told. `gate` holds its permissions."""
    gate = await (forum.thread(private=True) if request.param == "thread" else forum.private_channel())
    place = await forum.thread(gate) if request.param == "thread of a channel" else gate
    await forum.narrator.do("narrate", place=place, text=PROSE)
    await forum.narrator.do("npc add", place=place, name=NAME, stats=STRONG_STATS)
    await forum.narrator.do("note add", place=place, title="Zqoath", text="Swear.", **{"for": "all"})
    forum.gate = gate
    return place


async def learns(user):
    """Say whether a user gets the story, the NPC and the note from the main channel. It is all or none."""
    answers = {
        PROSE in await transcript(user),
        NAME in await user.do("character list"),
        NAME in await user.do("campaign show"),
        not (await user.run("character show", character=NAME)).refused,
        NAME in str(await user.suggest("character show", "character")),
        "Zqoath" in await user.do("note show"),
        "Zqoath" in await user.suggest("note show", "title"),
    }
    [answer] = answers
    return answer


async def sheet(user, name):
    files = await (await user.do("character export", character=name)).files()
    return (await user.do("character show", character=name)).text + b"".join(files.values()).decode()


async def test_a_place_opens_and_closes_with_its_permissions(forum, closed):
    assert await learns(forum.narrator) and await learns(forum.alice)
    assert not await learns(forum.bob)

    await forum.admit(forum.gate, forum.bob)
    await forum.admit(forum.gate, forum.alice, False)

    assert await learns(forum.bob)
    assert not await learns(forum.alice)


async def test_a_transcript_with_a_closed_scene_offers_a_copy_to_share(forum, closed):
    await forum.narrator.do("narrate", text="Dawn breaks.")
    assert "Copy without them" not in await forum.bob.do("campaign transcript")

    shared = await (await forum.narrator.do("campaign transcript")).tap("Copy without them")

    [story] = (await shared.files()).values()
    assert b"Dawn breaks." in story and PROSE.encode() not in story


async def test_a_role_opens_a_channel(forum):
    channel, role = await forum.private_channel(), forum.guild.create_role("Plotters")
    await forum.admit(channel, role)
    await forum.narrator.do("narrate", place=channel, text=PROSE)
    carol = User(forum, forum.guild.add_member(forum.env.create_user("carol"), roles=[role]), "en-US")
    assert PROSE in await transcript(carol)

    forum.env.backend.remove_member_role(forum.guild.id, carol.id, role.id)
    assert PROSE not in await transcript(carol)


async def test_making_oneself_a_narrator_opens_no_place(forum, closed):
    manager = forum.user("manager", manages_server=True)
    await manager.do("campaign narrator", user=manager.actor)
    await forum.alice.roll("2d6 Zqtheft", place=closed, secret=True)
    assert "Zqtheft" in await forum.narrator.do("inbox")
    assert "Zqtheft" not in await manager.do("inbox")

    assert not await learns(manager)
    assert PROSE not in await transcript(manager, secrets=True)
    assert PROSE not in await manager.do("recap")
    assert "which you cannot see" in await manager.run("campaign export")


async def test_a_deleted_place_is_left_to_the_narrators(forum, closed):
    forum.env.backend.delete_channel(closed.id)
    await forum.env.settle()

    assert not await learns(forum.alice)
    assert await learns(forum.narrator)
    assert await (await forum.narrator.do("campaign export")).files()


@pytest.mark.parametrize("private", [False, True])
async def test_an_archived_thread_is_asked_about(forum, private):
    thread = await forum.thread(private=private)
    await forum.narrator.do("narrate", place=thread, text=PROSE)
    forum.env.backend.edit_channel(thread.id, {}, thread_metadata={"archived": True})
    await forum.env.settle()
    assert forum.bot.get_channel(thread.id) is None

    assert PROSE in await transcript(forum.alice)
    assert (PROSE in await transcript(forum.bob)) != private


async def test_what_is_gained_apart_stays_off_the_sheet_until_it_is_seen(forum, closed):
    await forum.narrator.do("scene add", place=closed, character="Aëlis")
    await forum.narrator.do("item give", place=closed, character="Aëlis", item="Zqring")
    await forum.narrator.do("item take", place=closed, character="Aëlis", item="armure")
    await forum.narrator.do("effect add", place=closed, character="Aëlis", name="Zqvow")
    await forum.narrator.do("adjust", place=closed, character="Aëlis", track="wound", value="light")
    away = await sheet(forum.bob, "Aëlis")
    assert "Zq" not in away and "armure" in away and "light" not in away

    await forum.narrator.do("scene add", character="Aëlis")
    back = await sheet(forum.bob, "Aëlis")
    assert "Zq" not in back + forum.public() and "armure" not in back and "light" in back
    assert "Zqring" in await sheet(forum.alice, "Aëlis")

    await forum.alice.do("say", text="I hold up the zqring.")
    shown = await sheet(forum.bob, "Aëlis")
    assert "Zqring" in shown and "Zqvow" not in shown


async def test_an_effect_gained_apart_is_known_once_it_acts_in_the_open(forum, closed):
    await forum.narrator.do("scene add", place=closed, character="Aëlis")
    await forum.narrator.do("effect add", place=closed, character="Aëlis", name="Zqfury", modifier=2)
    await forum.narrator.do("scene add", character="Aëlis")
    assert "Zqfury" not in forum.public()

    await forum.alice.act("attack", target="Garde 1")
    await forum.narrator.resolve()

    assert "Zqfury" in await forum.bob.dice()
    assert "Zqfury" in forum.board_text()


async def test_time_tells_each_place_its_own_news(forum, closed):
    await forum.narrator.do("scene add", place=closed, character="Aëlis")
    await forum.narrator.do("effect add", place=closed, character="Aëlis", name="Zqvow", duration="1 hour")

    await forum.narrator.do("time night", everyone=True)

    assert "Zqvow" not in forum.public()
    assert "Zqvow" in await transcript(forum.alice)
    assert (await transcript(forum.alice)).count("Zqvow") == 2


async def test_a_gift_typed_apart_is_told_outside_only_once_confirmed(forum, closed):
    await forum.narrator.do("item give", place=closed, character=NAME, item="Zqring")
    asked = await forum.narrator.run("give", place=closed, character=NAME, to="Bran", what="Zqring")
    assert "Zqring" not in forum.public() + await sheet(forum.bob, "Bran")

    await asked.tap("Tell it there")

    assert "Zqring" in forum.public() and NAME not in forum.public()
    assert "Zqring" in await sheet(forum.user("carol"), "Bran")


async def test_words_typed_in_the_open_go_to_a_closed_place_unasked(forum, closed):
    await forum.narrator.do("scene add", place=closed, character="Aëlis")
    await forum.narrator.do("item give", character="Aëlis", item="Zqring")
    await forum.narrator.do("check", character="Aëlis", skill="Vigilance", call=True)
    assert "Zqring" in forum.public(closed) and "Vigilance" in forum.public(closed)
    assert "Zqring" not in forum.public()


async def test_a_table_behind_a_role_is_not_asked_about_its_own_side_rooms(table):
    role = table.guild.create_role("Players")
    for user in (table.narrator, table.alice, table.bob):
        table.env.backend.add_member_role(table.guild.id, user.id, role.id)
    for who, allowed in ((role, True), (table.bot.user, True), (table.guild.default_role, False)):
        await table.admit(table.channel, who, allowed)
    await table.narrator.do("campaign create", name="La Marche", system="forum")
    await table.alice.do("character create", name="Aëlis", pregen="duelist")
    await table.narrator.do("npc add", name="Guard", count=2, template="guard")
    side = await table.private_channel()

    await table.narrator.do("scene add", place=side, character="Aëlis")
    await table.narrator.do("item give", character="Aëlis", item="Rope")

    assert "Guard 3" in await table.narrator.do("npc add", place=side, name="Guard", count=1)
    assert "no. 1" in await table.bob.roll("1d6")


async def test_a_sheet_or_a_change_asked_for_apart_is_approved_there(forum, closed):
    await forum.alice.do(
        "character create", place=closed, name="Zqshade", stats=STRONG_STATS, gear="potion ×9"
    )
    await forum.alice.act("pass", character="Aëlis")
    await forum.alice.do("character edit", place=closed, character="Aëlis", gear="épée, armure, Zqring")

    for name in ("Zqshade", "Aëlis"):
        await forum.narrator.do("character approve", character=name)

    assert "Zqshade" in forum.board_text(closed)
    seen = forum.public() + (await forum.bob.do("character list")).text + await sheet(forum.bob, "Aëlis")
    assert "Zq" not in seen


async def test_an_export_keeps_who_has_seen_what(forum, closed):
    await forum.narrator.do("scene add", place=closed, character="Garde 1, Aëlis")
    await forum.narrator.do("item give", place=closed, character="Aëlis", item="Zqring")
    before = await sheet(forum.bob, "Aëlis")
    [data] = (await (await forum.narrator.do("campaign export")).files()).values()
    forum.channel = forum.guild.create_text_channel("again")

    await forum.narrator.do("campaign import", file=("campaign.jsonl.gz", data))

    assert not await learns(forum.bob)
    assert await learns(forum.narrator)
    assert "Garde 1" in await forum.bob.do("character list")
    assert await sheet(forum.bob, "Aëlis") == before


async def test_an_imported_history_is_for_those_who_view_the_place_that_took_it(forum):
    thread = await forum.thread()
    await forum.narrator.do("narrate", place=thread, text=PROSE)
    [data] = (await (await forum.narrator.do("campaign export")).files()).values()
    home, lobby = forum.guild.create_text_channel("home"), forum.guild.create_text_channel("lobby")
    await forum.admit(home, forum.bob, False)

    await forum.narrator.do("campaign import", place=home, file=("campaign.jsonl.gz", data))
    await forum.narrator.do("campaign channel", place=home, channel=lobby)

    assert PROSE in await transcript(forum.alice, place=lobby)
    assert PROSE not in await transcript(forum.bob, place=lobby)


async def test_scores_read_by_a_narrator_alone_are_veiled_for_later_players(table):
    await table.narrator.do("campaign create", name="Trial", system="basic-conan")
    await table.narrator.do("character create", name="Tester", pregen="mercenary")
    await table.narrator.do(
        "npc add", name="Ogre", stats="STR 15, CON 77, SIZ 77, DEX 9, INT 9, POW 9, APP 9"
    )
    await table.narrator.do("adjust", character="Ogre", track="pv", value="-5")
    assert "72/77" in table.board_text()
    assert "72" in await transcript(table.narrator)

    await table.alice.do("character create", name="Aëlis", pregen="thief")

    assert "72" not in await transcript(table.alice)
    assert "72/77" not in table.board_text()


@pytest.fixture
async def gone(forum, closed):
    """Aëlis has played, then gained a ring, a fury and a fortune in the closed place, where she still is."""
    await forum.alice.do("say", text="Wait for me.")
    await forum.narrator.do("scene add", place=closed, character="Aëlis")
    await forum.narrator.do("item give", place=closed, character="Aëlis", item="Zqring")
    await forum.narrator.do("effect add", place=closed, character="Aëlis", name="Zqfury", modifier=2)
    await forum.narrator.do("counter", place=closed, character="Aëlis", name="Gold", value="7531")
    return forum


async def test_a_check_in_the_open_asks_before_it_names_an_effect_borne_apart(gone):
    asked = await gone.alice.run("check", skill="Athlétisme")
    assert "Zqfury" in asked and "Zqfury" not in gone.public()
    await asked.tap("Roll here")
    assert "Zqfury" in gone.public()


async def test_an_edit_in_the_open_does_not_list_what_was_gained_apart(gone):
    await gone.alice.do("character edit", gear="épée, corde")
    await gone.narrator.do("character approve", character="Aëlis", refuse=True)
    await gone.narrator.do("scene add", character="Aëlis")
    await gone.narrator.do("character edit", character="Aëlis", gear="épée, lanterne")
    assert "corde" in gone.public() and "lanterne" in gone.public()
    assert "Zqring" not in gone.public()


async def test_a_total_reached_apart_stays_there(gone):
    await gone.narrator.do("scene add", character="Aëlis")
    assert "7536" in await gone.narrator.do("counter", character="Aëlis", name="gold", value="+5")
    assert "7535" in await gone.alice.do("counter", character="Aëlis", name="Gold", value="-1")
    assert "Gold +5" in gone.public() and "Gold −1" in gone.public()
    assert "753" not in re.sub(r"\d{10,}", "", gone.public()) + await transcript(gone.bob)


@pytest.fixture
async def outsider(gone):
    """A narrator who cannot view the closed place."""
    manager = gone.user("manager", manages_server=True)
    await manager.do("campaign narrator", user=manager.actor)
    return manager


async def test_a_narrator_who_is_kept_out_sees_a_hero_as_the_table_does(outsider):
    assert "Zq" not in await sheet(outsider, "Aëlis")


async def test_a_narrator_who_is_kept_out_cannot_reach_a_hero_who_is_there(gone, outsider):
    before = await sheet(gone.alice, "Aëlis")
    for command, options in {
        "character edit": {},
        "character retire": {},
        "item give": {"item": "corde"},
        "item take": {"item": "nothing"},
        "effect add": {"name": "Dazed"},
        "effect remove": {"name": "nothing"},
        "adjust": {"track": "wound", "value": "+1"},
        "counter": {"name": "Gold", "value": "+1"},
        "give": {"to": "Bran", "what": "everything"},
        "check": {"skill": "Athlétisme"},
    }.items():
        answer = await outsider.run(command, character="Aëlis", **options)
        assert answer.refused and "a place that you cannot view" in answer, command
    for command, option in (("item take", "item"), ("effect remove", "name"), ("counter", "name")):
        assert not await outsider.suggest(command, option, character="Aëlis")
    [file] = (await (await outsider.do("character export", character="Aëlis")).files()).items()
    assert "a place that you cannot view" in await outsider.run("character import", file=file)
    assert await sheet(gone.alice, "Aëlis") == before


async def test_a_narrator_who_was_kept_out_neither_reads_nor_drops_what_a_hero_brings_back(gone, outsider):
    await gone.narrator.do("scene add", character="Aëlis")
    form = await outsider.do("character edit", character="Aëlis")
    [file] = (await (await outsider.do("character export", character="Aëlis")).files()).items()
    answers = [
        await outsider.do("character import", file=file),
        form.form,
        await form.submit(gear="épée, lanterne"),
        await outsider.suggest("item take", "item", character="Aëlis"),
        await outsider.run("item take", character="Aëlis", item="nothing"),
        await outsider.suggest("effect remove", "name", character="Aëlis"),
        await outsider.run("effect remove", character="Aëlis", name="nothing"),
        await outsider.tap(gone.board(), "More"),
    ]
    assert "Zq" not in str(answers)
    own = await sheet(gone.alice, "Aëlis")
    assert "Zqring" in own and "lanterne" in own and "armure" not in own


async def test_a_narrator_who_is_kept_out_gets_none_of_its_secrets_by_direct_message(gone, closed, outsider):
    for narrator in (gone.narrator, outsider):
        await narrator.do("inbox", dm=True)
    await gone.alice.roll("2d6 Zqtheft", place=closed, secret=True)
    await gone.alice.roll("2d6 Zqglance", secret=True)

    inside, outside = (gone.public(one.actor.user.dm_channel) for one in (gone.narrator, outsider))
    assert "Zqtheft" in inside and "Zqglance" in inside
    assert "Zqtheft" not in outside and "Zqglance" in outside


async def test_a_side_typed_apart_is_asked_about_before_the_board_names_it(forum, closed):
    await forum.narrator.do("npc add", place=closed, name="King", stats=STRONG_STATS, side="Zqplotters")
    asked = await forum.narrator.run("scene add", character="King")
    assert "Zqplotters" not in forum.public()
    await asked.tap("Show it")
    assert "Zqplotters" in forum.board_text()


async def test_a_thread_of_a_closed_channel_knows_what_the_channel_has_seen(forum):
    channel = await forum.private_channel()
    thread = await forum.thread(channel)
    await forum.narrator.do("scene add", place=channel, character="Aëlis")
    await forum.narrator.do("effect add", place=channel, character="Aëlis", name="Zqvow")

    await forum.narrator.do("scene add", place=thread, character="Aëlis")
    assert "Zqvow" in forum.board_text(thread)

    await forum.narrator.do("scene add", character="Aëlis")
    assert "Zqvow" not in forum.board_text()
