"""What a secret action, a hidden NPC or a private thread must not give away, and who may still know."""

import pytest

from tests.e2e.table import controls, words

STATS = "Physique 7, Action 7, Sensoriel 6, Mental 6"


async def test_what_is_left_to_spend_is_for_its_player_and_the_narrator(forum):
    await forum.narrator.do("character edit", character="Aëlis", gear="épée, potion ×2", spells="Lueur")
    await forum.alice.act("cast", using="Lueur", secret=True)
    await forum.narrator.resolve()

    for reader in (forum.alice, forum.narrator):
        sheet = await reader.do("character show", character="Aëlis")
        assert "5/6" in sheet.text.replace(" ", "")
        assert "potion ×2" in sheet
    theirs = await forum.bob.do("character show", character="Aëlis")
    assert "épée" in theirs
    assert "Lueur" in theirs
    assert "/6" not in theirs.text.replace(" ", "")
    assert "potion" not in theirs


async def test_npcs_in_sight_are_numbered_without_a_gap(forum):
    await forum.narrator.do("npc add", name="Garde", count=3, hidden=True)

    assert "Garde 3" in await forum.narrator.do("npc add", name="Garde", count=1)
    assert "Garde 4 " in await forum.narrator.do("npc reveal", character="Garde 6")

    seen = await forum.bob.suggest("character show", "character", "Garde")
    assert sorted(label[:7] for label in seen) == ["Garde 1", "Garde 2", "Garde 3", "Garde 4"]
    assert len(await forum.narrator.suggest("character show", "character", "Garde")) == 6


async def test_an_npc_of_a_private_thread_exists_only_there_until_it_comes_out(forum):
    thread = await forum.thread(private=True)
    await forum.narrator.do("npc add", place=thread, name="Espion", stats=STATS)
    assert "Espion" in await forum.alice.do("character list", place=thread)
    assert "Espion" not in await forum.bob.do("character list")

    await forum.narrator.do("adjust", character="Espion", track="wound", value="light")
    await forum.narrator.do("time pass", duration="40 days", everyone=True)
    assert "Espion" not in forum.public()

    await forum.narrator.do("scene add", character="Espion")
    assert "Espion" in await forum.bob.do("character list")


@pytest.mark.parametrize(
    ("command", "options"),
    [("adjust", {"track": "wound", "value": "light"}), ("counter", {"name": "Or", "value": "30"})],
)
async def test_a_reason_leaves_a_private_thread_only_once_confirmed(forum, command, options):
    thread = await forum.thread(private=True)
    await forum.narrator.do("scene add", place=thread, character="Bran")
    await forum.narrator.do(command, place=thread, character="Bran", reason="le pacte", **options)

    before = forum.public()
    asked = await forum.narrator.run(command, place=thread, character="Aëlis", reason="le poison", **options)
    assert "by people who cannot see this place" in asked
    assert forum.public() == before

    yes = controls(asked.messages[0])[0]["custom_id"]
    await asked.tap("Tell it there")
    assert "already answered" in await forum.narrator.forge(yes, thread)
    assert forum.public().count("le poison") == 1
    assert "le pacte" not in forum.public()


async def test_a_private_thread_adjusts_anyone_at_once_when_no_reason_is_given(forum):
    thread = await forum.thread(private=True)
    await forum.narrator.do("adjust", place=thread, character="Aëlis", track="wound", value="light")
    assert "adjusts Aëlis" in forum.public()


async def test_an_imported_private_scene_goes_on_only_in_a_private_thread(forum):
    thread = await forum.thread(name="La cave", private=True)
    await forum.narrator.do("npc add", place=thread, name="Espion", stats=STATS)
    await forum.narrator.do("narrate", place=thread, text="Le complot.")
    [data] = (await (await forum.narrator.do("campaign export", place=thread)).files()).values()
    channel = forum.guild.create_text_channel("again")

    await forum.narrator.do("campaign import", place=channel, file=("campaign.jsonl.gz", data))

    [story] = (await (await forum.bob.do("campaign transcript", place=channel)).files()).values()
    assert "complot" not in story.decode()
    assert "Espion" not in "\n".join(map(words, forum.posts(channel)))
    assert "private thread" in await forum.narrator.run("scene resume", place=channel, scene="La cave")
    inner = await forum.thread(channel, "inner", private=True)
    await forum.narrator.do("scene resume", place=inner, scene="La cave")
    assert "Espion" in await forum.alice.do("character list", place=inner)
