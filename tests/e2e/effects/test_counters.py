"""/counter and /give."""

import pytest

from tests.e2e.characters.steps import CONAN_STATS
from tests.e2e.effects.steps import holdings
from tests.e2e.steps import NAME, correct_after_a_fix


async def test_the_narrator_pays_and_a_player_only_spends_their_own(forum):
    narrator, bob = forum.narrator, forum.bob
    await narrator.do("counter", character="heroes", name="Gold", value="+30")
    await narrator.do("counter", character="Bran", name="Arrows", value="3/10")
    assert await bob.posting("counter", character="Bran", name="gold", value="-12", reason="A mule") == ""
    assert "Bran · Gold: 30 → 18 (A mule)" in forum.board_text()
    for character, name, value, cause in [
        ("Bran", "Gold", "+1", "only spend"),
        ("Bran", "Gold", "19", "only spend"),
        ("Bran", "Arrows", "3/20", "only spend"),
        ("Bran", "Gems", "0", "only spend"),
        ("Bran", "Gold", "remove", "only spend"),
        ("Bran", "Gold", "-19", "only 18"),
        ("Bran", "Gold", "lots", "lots"),
        ("heroes", "Gold", "-1", "Aëlis"),
    ]:
        seen = await bob.run("counter", character=character, name=name, value=value)
        assert seen.refused and cause in seen, seen
    assert "only 18" in await narrator.run("counter", character="heroes", name="Gold", value="-20")
    assert list(await bob.suggest("counter", "name", character="Bran")) == ["Gold (18)", "Arrows (3/10)"]
    await narrator.do("counter", character="Bran", name="Arrows", value="remove")
    assert await holdings(forum, "Bran") == {"hache": 1, "Gold": 18}
    assert (await holdings(forum, "Aëlis"))["Gold"] == 30
    assert await narrator.posting("counter", character="Garde 1", name="Bribes", value="7") == ""


async def test_a_gift_is_whole_or_nothing_and_needs_both_in_one_scene(forum):
    narrator, bob = forum.narrator, forum.bob
    await narrator.do("counter", character="Bran", name="Gold", value="15")
    assert (await bob.run("give", to="Aëlis, Garde 1", what="Gold", count=10)).refused
    assert (await bob.run("give", to="Bran", what="lance", character="Garde 1")).refused
    assert await bob.suggest("give", "what", character="Garde 1") == {}
    assert "Bran hands over to Aëlis: Gold ×10" in await bob.posting(
        "give", to="heroes", what="gold", count=10
    )
    await bob.do("give", to="Aëlis", what="hache")
    assert await holdings(forum, "Aëlis") == {"épée": 1, "armure": 1, "hache": 1, "Gold": 10}
    await narrator.do("scene remove", character="Aëlis")
    assert "not in the same scene" in await bob.run("give", to="Aëlis", what="Gold")
    assert await holdings(forum, "Bran") == {"Gold": 5}


async def test_the_narrator_loots_the_fallen_and_a_hidden_giver_is_not_named(ambush):
    narrator = ambush.narrator
    await narrator.do("counter", character=f"Gardes, {NAME}", name="Gold", value="4")
    await narrator.do("adjust", character="Gardes", track="wound", value="coma")
    told = await narrator.posting("give", to="Bran", what="everything", character="Gardes")
    assert "Bran takes from Garde 2: lance, Gold ×4" in told
    assert "nothing left" in await narrator.run("give", to="Bran", what="all", character="Gardes")
    assert "Bran gains Gold" in await narrator.posting("give", to="Bran", what="Gold", character=NAME)
    assert await holdings(ambush, "Bran") == {"hache": 1, "lance": 2, "Gold": 9}
    assert NAME not in ambush.public()


async def test_a_shield_changes_hands_with_its_wear(table):
    await table.narrator.do("campaign create", name="Zamora", system="basic-conan")
    await table.alice.do("character create", name="Hadrec", pregen="mercenary")
    await table.narrator.do("npc add", name="Ogre", stats=CONAN_STATS)
    await table.narrator.do("adjust", character="Hadrec", track="shield", value="-4")
    await table.alice.do("give", to="Ogre", what="shield")
    assert (await table.tracks("Hadrec"), await table.tracks("Ogre")) == ({}, {"wear:shield": 4})


async def test_a_round_is_not_played_again_with_gear_that_has_changed_hands_since(forum):
    await forum.alice.act("attack", target="Garde 1")
    await forum.narrator.resolve()
    await forum.alice.do("give", to="Bran", what="épée")
    for command in ("round correct", "round reopen"):
        refused = await forum.narrator.run(command)
        assert refused.refused and "épée" in refused
    await forum.narrator.do("give", character="Bran", to="Aëlis", what="épée")
    assert "same dice" in await correct_after_a_fix(forum)


async def test_a_gift_that_runs_out_names_who_would_go_without(forum):
    refused = await forum.narrator.run("give", character="Garde", to="heroes", what="lance")
    assert refused.refused and "nothing on Garde 1, Garde 2 for Bran, so nothing has changed hands" in refused


async def test_gear_and_a_counter_are_one_purse_whichever_came_first(forum):
    narrator, alice, bob = forum.narrator, forum.alice, forum.bob
    await bob.do("character edit", gear="hache, 2 potions, 20 gold")
    assert "only spend" in await bob.run("counter", character="Bran", name="Gold", value="21")
    assert "20 → 18" in await bob.do("counter", character="Bran", name="Gold", value="-2 gp")
    assert "already played" in await bob.do("character edit", gear="hache, 2 potions, 20 gold")

    told = await narrator.posting(
        "counter", character="Aëlis et Bran", name="Gold", value="+1d6", dice=[3, 5]
    )
    assert "Aëlis · Gold 3 · 🎲 1d6 (3)" in told and "Bran · Gold: 18 → 23 · 🎲 1d6 (5)" in told
    await narrator.do("item give", character="Aëlis", item="1,000 gp")
    sheet = await alice.do("character show")
    assert "Gold 1003" in sheet.text.replace(",", "") and "gp" not in sheet

    await alice.do("give", to="Bran", what="1,001 gold")
    await bob.do("give", to="Aëlis", what="potion")
    assert await holdings(forum, "Aëlis") == {"épée": 1, "armure": 1, "potions": 1, "Gold": 2}
    assert await holdings(forum, "Bran") == {"hache": 1, "potions": 1, "Gold": 1024}


@pytest.mark.parametrize(("command", "option"), [("character edit", "gear"), ("item give", "item")])
async def test_money_found_in_a_closed_place_is_not_told_by_joining_its_counter(forum, command, option):
    closed = await forum.private_channel()
    await forum.narrator.do("scene add", place=closed, character="Aëlis")
    await forum.narrator.do(command, place=closed, character="Aëlis", **{option: "753 Gold"})
    await forum.narrator.do("scene add", character="Aëlis")
    for _ in range(2):
        await forum.narrator.do("counter", character="Aëlis", name="Gold", value="+1")
    assert forum.public().count("Aëlis · Gold +1") == 2 and "Gold:" not in forum.public()
