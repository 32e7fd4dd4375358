"""Correcting and reopening a round."""

import re

from tests.e2e.steps import WEAK_STATS, correct_after_a_fix


async def test_a_correction_changes_one_line_and_shifts_nobody_s_dice(forum):
    await forum.alice.act("attack", target="Garde 1")
    await forum.bob.act("attack", target="Garde 2")
    await forum.narrator.resolve(dice=[3, 4, 2, 2, 5, 6, 1, 1])
    await forum.narrator.do("fight order", order="Bran")
    report = await forum.narrator.posting("round correct", character="Aëlis", modifier=5)
    assert "corrected (same dice)" in report
    assert report.index("🎲 5 6 vs 1 1") < report.index("🎲 3 4 vs 2 2")
    assert (await forum.tracks("Garde 1"))["wound"] == 2
    assert (await forum.tracks("Garde 2"))["wound"] == 3


async def test_declarations_for_the_next_round_are_held_through_a_second_take(forum):
    await forum.alice.act("attack", target="Garde 1")
    await forum.narrator.resolve(dice=[1, 1, 6, 6])
    await forum.alice.act("attack", target="Garde 2")
    await forum.bob.act("attack", target="Garde 1")
    question = await forum.narrator.do("round reopen")
    assert "take 2" not in forum.public()
    await question.tap("Reopen")
    assert "Round 1, take 2" in forum.board_text()
    await forum.narrator.act("pass", character="Garde 1")
    assert "Round 1, take 2" in await forum.narrator.resolve(dice=[6, 6])
    assert forum.awaited() == ["Bran"]
    assert "already out of the fight" in await forum.bob.do("help")
    assert "Attack → Garde 2" in await forum.narrator.do("round review")


async def test_mending_is_refused_once_something_else_has_changed(forum):
    assert "no round to mend" in await forum.narrator.run("round correct")
    await forum.alice.act("attack", target="Garde 1")
    await forum.narrator.resolve(dice=[1, 1, 6, 6])
    await forum.narrator.do("adjust", character="Bran", track="wound", value="1")
    assert "Bran's tracks have changed" in await forum.narrator.run("round reopen", force=True)
    await forum.narrator.do("adjust", character="Bran", track="wound", value="0")
    await forum.narrator.do("scene remove", character="Garde 2")
    assert "Garde 2 has left" in await forum.narrator.run("round correct")


async def test_a_potion_drunk_in_a_reopened_round_comes_back_and_later_edits_stay(forum):
    await forum.narrator.do("item give", character="Bran", item="potion")
    await forum.narrator.do("adjust", character="Bran", track="wound", value="2")
    await forum.bob.act("potion")
    await forum.narrator.resolve()
    assert "potion" not in (await forum.bob.do("character show")).text.lower()
    await forum.narrator.do("item give", character="Bran", item="corde")
    await forum.narrator.do("round reopen", force=True)
    sheet = (await forum.bob.do("character show")).text.lower()
    assert "potion" in sheet
    assert "corde" in sheet


async def test_forgotten_armour_is_corrected_with_the_same_dice(forum):
    await forum.narrator.do("character edit", character="Bran", stats="Action 5")
    await forum.narrator.act("attack", character="Garde 1", target="Bran")
    await forum.narrator.resolve(dice=[5, 5, 1, 1])  # 19 against 7
    assert (await forum.tracks("Bran"))["wound"] == 3
    await forum.narrator.do("item give", character="Bran", item="armure")
    report = await forum.narrator.posting("round correct")
    assert (await forum.tracks("Bran"))["wound"] == 2
    assert "🎲 5 5 vs 1 1" in report
    assert "Bran: moderate wound → light wound" in report
    assert forum.public().count("🎲 5 5 vs 1 1") == 2


async def test_reopening_gives_back_the_wound_the_spell_and_the_declarations(forum):
    await forum.alice.act("cast", using="Trait de feu", target="Garde 1")
    await forum.bob.do("move", to="le pont")
    queue = (await forum.narrator.do("round review")).text
    await forum.narrator.resolve(dice=[6, 6, 1, 1])
    assert await forum.tracks("Aëlis")
    assert await forum.tracks("Garde 1")
    await forum.narrator.do("round reopen", force=True)
    assert await forum.tracks("Aëlis") == await forum.tracks("Garde 1") == {}
    assert (await forum.narrator.do("round review")).text == queue.replace("Round 1", "Round 1, take 2")


async def test_a_round_cannot_be_mended_once_its_fight_has_been_ended(forum):
    await forum.narrator.do("fight start")
    await forum.narrator.resolve()
    await forum.narrator.do("fight end")
    assert "A fight has started, ended" in await forum.narrator.run("round correct")


async def test_an_old_reopen_button_does_not_undo_a_later_round(forum):
    await forum.narrator.resolve()
    asked = await forum.narrator.do("round reopen")
    await forum.narrator.resolve()
    assert "That round is over" in await asked.tap("Reopen")
    assert "Round 3" in forum.board_text()


async def test_a_button_of_the_first_take_does_not_resolve_the_second(forum):
    asked = await forum.narrator.do("round resolve")
    await forum.narrator.resolve()
    await forum.narrator.do("round reopen", force=True)
    assert "That round is over" in await asked.tap("Resolve anyway")


async def test_orders_given_after_a_round_do_not_rewrite_it(forum):
    await forum.narrator.act("attack", character="Garde 1", target="Bran")
    await forum.narrator.resolve(dice=[1, 1, 6, 6])
    await forum.bob.do("orders", action="flee")
    report = await correct_after_a_fix(forum)
    assert "🎲 1 1 vs 6 6" in report
    assert "fled" not in forum.board_text()
    assert "Flee" in await forum.bob.do("orders")


async def test_an_npc_revealed_after_a_round_takes_no_part_in_its_correction(forum):
    await forum.narrator.do("npc add", name="Ombre", stats=WEAK_STATS, hidden=True)
    await forum.narrator.do("orders", character="Ombre", target="Bran")
    await forum.alice.act("attack", target="Garde 1")
    await forum.narrator.resolve(dice=[1, 1, 6, 6])
    await forum.narrator.do("npc reveal", character="Ombre")
    for _ in range(2):
        assert "Ombre" not in await correct_after_a_fix(forum)
    await forum.narrator.do("round reopen", force=True)
    assert "Ombre" in forum.board_text()


async def test_a_batch_that_a_correction_cuts_short_seals_the_round_that_follows(forum):
    await forum.narrator.do("item give", character="Garde 1", item="armure")
    await forum.narrator.do("orders", character="Garde", action="defend")
    await forum.alice.act("attack", target="Garde 1")
    await forum.narrator.resolve(repeat=3, dice=[1, 1, 6, 6] * 3)
    [seal] = re.findall(r"Seal of round 4: (\w+)", (await (await forum.bob.dice()).tap("Verify")).text)
    await forum.narrator.do("round correct", character="Aëlis", modifier=99)
    assert f"Seal of round 2: {seal}" in await (await forum.bob.dice()).tap("Verify")


async def test_players_cannot_aim_at_an_npc_that_a_second_take_leaves_in_hiding(forum):
    await forum.narrator.do("npc add", name="Ombre", stats=WEAK_STATS, hidden=True)
    await forum.narrator.act("pass", character="Ombre")
    await forum.narrator.resolve()
    await forum.bob.act("attack", target="Ombre")
    await forum.narrator.do("round reopen", force=True)
    await forum.narrator.act("withdraw", character="Ombre")
    await forum.narrator.resolve()
    assert forum.awaited() == ["Aëlis", "Bran"]
    assert "sent back" in await forum.bob.do("help")


async def test_a_fight_s_last_round_can_be_mended_once_whoever_left_is_brought_back(forum):
    await forum.narrator.do("scene remove", character="Aëlis")
    await forum.narrator.do("adjust", character="Bran", track="wound", value="1")
    await forum.narrator.do("character edit", character="Garde 1", stats="Physique 99")
    await forum.narrator.act("attack", character="Garde 1", target="Bran")
    await forum.narrator.resolve(dice=[6, 6, 1, 1])
    await forum.narrator.do("scene remove", character="Bran")
    assert "/scene add" in await forum.narrator.run("round reopen", force=True)
    await forum.narrator.do("scene add", character="Bran")
    await forum.narrator.do("round reopen", force=True)
    assert (await forum.tracks("Bran"))["wound"] == 1
