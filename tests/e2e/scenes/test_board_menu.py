"""Playing, and narrating, with no command."""

import re

import pytest

from tests.e2e.table import controls
from tests.sampling import sampled


async def more(user, label=None):
    menu = await user.tap(user.table.board(), "More")
    return await menu.tap(label) if label else menu


def labels(seen):
    return [control["label"] for control in controls(seen.messages[0]) if "label" in control]


async def test_a_player_moves_tests_and_leaves_from_the_board(forum):
    await (await more(forum.bob, "Move")).submit(to="the well")
    assert "👣 the well" in forum.board_text()
    await (await more(forum.bob, "Check")).submit(skill="Athlétisme")
    assert "Athlétisme" in forum.public()
    await (await more(forum.bob, "Away")).submit(until="3 days")
    assert forum.awaited() == ["Aëlis"]
    await more(forum.bob, "I'm back")
    assert forum.awaited() == ["Aëlis", "Bran"]


async def test_a_declaration_shows_on_the_board_and_is_withdrawn_from_it(forum):
    await forum.bob.act("attack", target="Garde 1")
    assert "Bran starts a fight" in forum.board_text()
    assert "✅ Bran · Attack → Garde 1" in forum.board_text()
    await more(forum.bob, "Withdraw")
    assert "fight" not in forum.board_text()


async def test_someone_with_no_character_is_offered_one(forum):
    assert "Make my own" in await more(forum.user("carol"))


@pytest.mark.parametrize("who", ["bob", "narrator"])
@pytest.mark.parametrize("fight", sampled([True, False]))
async def test_every_button_under_more_leads_somewhere(forum, who, fight):
    user = getattr(forum, who)
    if fight:
        await forum.alice.act("attack", target="Garde 1")
    for label in labels(await more(user)):
        seen = await more(user, label)
        assert seen.form or not seen.refused, label


async def test_a_narrator_runs_a_scene_from_the_board(forum):
    narrator = forum.narrator
    await (await more(narrator, "Add NPCs")).submit(name="Garde", count="2")
    assert "Garde 1–4" in forum.board_text()
    await (await more(narrator, "Add NPCs")).submit(name="Wolf", hidden="Yes")
    assert "Wolf" in await more(narrator, "Characters")
    assert "Wolf" not in forum.public()
    await (await more(narrator, "Adjust")).submit(character="Bran", track="Wound", value="light")
    assert "Bran · light wound" in forum.board_text()
    await (await more(narrator, "Call a check")).submit(character="Aëlis", skill="Natation")
    assert "Natation" in forum.public()
    await (await more(narrator, "Deadline")).submit(when="2 days")
    assert re.search(r"Round 1 · due <t:\d+:R>", forum.board_text())
    await (await more(narrator, "Pass time")).submit(duration="3 months")
    assert "light wound" not in forum.board_text()
    await (await more(narrator, "New scene")).submit(title="The crypt")
    assert "The crypt" in forum.board_text()
    assert "Garde" not in forum.board_text()


async def test_a_refused_form_of_the_narrator_comes_back_as_typed(forum):
    refusal = await (await more(forum.narrator, "Add NPCs")).submit(name="Garde", count="a few")
    assert refusal.refused
    await (await refusal.tap("Reopen")).submit(count="3")
    assert "Garde 1–5" in forum.board_text()


@pytest.mark.parametrize("custom_id", ["b:direct:npc", "b:direct:adjust", "b:end-fight", "b:direct-scene"])
async def test_a_player_gets_none_of_the_narrators_forms(forum, custom_id):
    assert "narrator" in await forum.alice.forge(custom_id)


async def test_help_shows_a_player_a_handful_of_commands(forum):
    seen = await more(forum.alice, "Help")
    assert 0 < len(set(re.findall(r"`/[\w ]+`", seen.text))) <= 6
    assert "`/round correct`" in await forum.narrator.do("help")
    assert "2d6" in await seen.tap("The rules in brief")


async def test_the_sheet_keeps_how_each_line_counts_one_tap_away(forum):
    await forum.narrator.do("item give", character="Bran", item="lanterne")
    await forum.narrator.do("effect add", character="Bran", name="Blessed", modifier=2, rounds=2)
    await forum.narrator.do("counter", character="Bran", name="Gold", value="30")
    assert "Bran · Blessed +2 (2 left)" in forum.board_text()
    sheet = await more(forum.bob, "Sheet")
    assert all(part in sheet for part in ("Physique 7", "Skills: Hache, Athlétisme", "Blessed", "Gold 30"))
    assert "No effect in the rules: lanterne\n" in sheet
    assert "without a tag" not in sheet and "Spells:" not in sheet
    detail = await sheet.tap("How it counts")
    assert "without a tag" in detail
    assert (await detail.tap("Back to the sheet")).text == sheet.text
