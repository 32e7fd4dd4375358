"""Odd but plausible turns of events, in which nothing may be lost, leaked or rewritten."""

import re

from bot.ui import guide
from tests.e2e.table import words

STATS = "Physique 5, Action 5, Sensoriel 5, Mental 5"
PROSE = "Wqjrune"


async def test_a_group_can_still_be_ordered_by_taps_once_its_first_has_fallen(forum):
    await forum.narrator.do("npc add", name="Garde", count=1)
    await forum.narrator.do("adjust", character="Garde 1", track="wound", value="coma")
    targets = await (await forum.narrator.tap(forum.board(), "Attack")).tap("Garde · ×2")
    receipt = await targets.tap("Bran")
    assert re.findall(r"✅ (Garde \d)", receipt.text) == ["Garde 2", "Garde 3"]


async def test_a_group_is_picked_from_autocomplete_even_if_one_npc_has_its_bare_name(forum):
    await forum.narrator.do("npc add", name="Loup", stats=STATS)
    await forum.narrator.do("npc add", name="Loup", count=2)
    group = (await forum.narrator.suggest("act", "character"))["Loup (×2)"]
    receipt = await forum.narrator.act("pass", character=group)
    assert re.findall(r"✅ (Loup[ \d]*)", receipt.text) == ["Loup 2", "Loup 3"]


async def test_speaking_elsewhere_or_looking_at_another_board_keeps_a_declaration(forum):
    aside = await forum.thread()
    await forum.bob.do("say", text="Par ici.", place=aside)
    await forum.alice.act("skill", using="Natation")
    await forum.alice.do("say", text="J'arrive.", place=aside)
    await forum.alice.tap(forum.board(aside), "Act")
    assert "Aëlis" not in forum.board_text(aside)
    assert "Natation" in await forum.narrator.do("round review")


async def test_acting_elsewhere_says_that_the_earlier_declaration_is_dropped(forum):
    await forum.alice.act("skill", using="Natation")
    assert "no longer counts" in await forum.alice.act("pass", place=await forum.thread())


async def test_a_narrator_s_secret_check_from_backstage_moves_nobody(forum):
    await forum.alice.act("skill", using="Natation")
    backstage = await forum.thread()
    before = forum.public()
    await forum.narrator.do("check", skill="Vigilance", character="Aëlis", secret=True, place=backstage)
    assert forum.public() == before


async def test_a_scene_that_the_players_have_left_pings_nobody(forum):
    await forum.narrator.do("campaign settings", rule="deadline", value="24h")
    await forum.narrator.do("scene add", character="Aëlis, Bran", place=await forum.thread())
    await forum.wait(hours=25)
    assert not forum.pings()


async def test_a_fight_does_not_outlast_its_whole_cast(forum):
    await forum.narrator.do("fight start")
    await forum.narrator.do("scene remove", character="Aëlis, Bran, Garde")
    await forum.narrator.do("scene add", character="Aëlis")
    assert "🕯️" in forum.board_text()


async def test_the_narrator_hears_again_once_a_line_sent_back_is_replaced(forum):
    await forum.alice.act("pass")
    await forum.bob.act("pass")
    line = await (await forum.narrator.do("round review")).choose("Bran")
    await (await line.tap("Send back")).submit()
    assert forum.pings() == {forum.narrator.id: 1}
    await forum.bob.act("other")
    assert forum.pings() == {forum.narrator.id: 2}


async def test_the_narrator_hears_that_a_dormant_table_is_all_in(forum):
    await forum.narrator.do("campaign settings", rule="auto_resolve", value="deadline")
    await forum.narrator.do("campaign settings", rule="deadline", value="24h")
    await forum.wait(hours=19)
    await forum.wait(hours=5, minutes=1)
    before = forum.pings()[forum.narrator.id]
    await forum.alice.act("pass")
    await forum.bob.act("pass")
    assert (before, forum.pings()[forum.narrator.id]) == (1, 2)


async def test_a_move_is_sent_back_from_the_review(forum):
    await forum.alice.do("move", to="la lune")
    line = await (await forum.narrator.do("round review")).choose("Aëlis")
    await (await line.tap("Send the move back")).submit(note="Trop loin")
    assert "la lune" not in forum.board_text()
    assert "Trop loin" in await forum.alice.do("help")


async def test_a_crowd_s_lines_come_back_in_one_letter(forum):
    await forum.narrator.do("npc add", name="Garde", count=30)
    await forum.narrator.act("attack", character="Garde", target="Bran")
    assert len((await forum.narrator.do("fight end")).messages) == 2


async def test_ending_a_fight_sends_back_the_blows_held_for_the_next_round(forum):
    await forum.alice.act("attack", target="Garde 1")
    await forum.narrator.resolve(dice=[1, 1, 6, 6])
    await forum.bob.act("attack", target="Garde 2")
    await forum.narrator.do("round reopen", force=True)
    await forum.narrator.do("fight end")
    await forum.narrator.resolve()
    assert "🕯️ Round 2" in forum.board_text()
    assert "sent back" in await forum.bob.do("help")


async def test_the_post_of_a_held_line_is_marked_when_its_character_leaves(forum):
    await forum.narrator.resolve()
    await forum.bob.act("skill", using="Natation")
    await forum.narrator.do("round reopen", force=True)
    await forum.narrator.do("scene remove", character="Bran")
    assert "Natation" not in forum.public()


async def test_orders_given_after_a_round_do_not_rewrite_it(forum):
    await forum.narrator.act("attack", character="Garde 1", target="Bran")
    await forum.narrator.resolve(dice=[1, 1, 6, 6])
    await forum.bob.do("orders", action="flee")
    report = await forum.narrator.posting("round correct")
    assert "2d6 (6, 6)" in report
    assert "fled" not in forum.board_text()
    assert "Flee" in await forum.bob.do("orders")


async def test_an_npc_revealed_after_a_round_takes_no_part_in_its_correction(forum):
    await forum.narrator.do("npc add", name="Ombre", stats=STATS, hidden=True)
    await forum.narrator.do("orders", character="Ombre", target="Bran")
    await forum.alice.act("attack", target="Garde 1")
    await forum.narrator.resolve(dice=[1, 1, 6, 6])
    await forum.narrator.do("npc reveal", character="Ombre")
    for _ in range(2):
        assert "Ombre" not in await forum.narrator.posting("round correct")
    await forum.narrator.do("round reopen", force=True)
    assert "Ombre" in forum.board_text()


async def test_a_batch_that_a_correction_cuts_short_seals_the_round_that_follows(forum):
    await forum.narrator.do("item give", character="Garde 1", item="armure")
    await forum.narrator.do("orders", character="Garde", action="defend")
    await forum.alice.act("attack", target="Garde 1")
    report = await forum.narrator.resolve(repeat=3, dice=[1, 1, 6, 6] * 3)
    [seal] = re.findall(r"Seal of round 4: (\w+)", report)
    corrected = await forum.narrator.posting("round correct", character="Aëlis", modifier=99)
    assert f"Seal of round 2: {seal}" in corrected


async def test_an_npc_revealed_before_the_report_keeps_its_prose(forum):
    await forum.narrator.do("npc add", name="Ombre", count=2, stats=STATS, hidden=True)
    for number in (1, 2):
        receipt = await forum.narrator.act("pass", character=f"Ombre {number}", text=f"{PROSE} {number}")
        assert "out of hiding" in receipt
    await forum.narrator.do("npc reveal", character="Ombre")
    await forum.narrator.act("other", character="Ombre 2")
    await forum.narrator.resolve()
    assert sorted(re.findall(rf"{PROSE} (\d)", forum.public())) == ["1", "2"]


async def test_a_secret_stays_its_author_s_when_the_character_is_lent(forum):
    chloe = forum.user("chloé")
    await forum.alice.do("character lend", to=chloe.actor)
    await forum.alice.act("skill", using="Crochetage", secret=True, text=PROSE)
    assert PROSE not in str((await chloe.tap(forum.board(), "Write")).form)
    await forum.narrator.resolve()
    assert "Crochetage" not in await chloe.do("recap", secrets=True)
    found = await forum.alice.do("recap", secrets=True)
    assert PROSE in found
    assert "d6" in found


async def test_a_line_sent_back_names_no_hidden_npc(forum):
    await forum.narrator.do("npc add", name="Ombre", stats=STATS, hidden=True)
    await forum.narrator.act("attack", character="Bran", target="Ombre")
    await forum.narrator.do("adjust", character="Ombre", track="wound", value="coma")
    told = await forum.bob.do("help")
    assert "sent back" in told
    assert "Ombre" not in told


async def test_a_secret_is_found_however_much_was_said_in_public_since(forum, monkeypatch):
    monkeypatch.setattr(guide, "_RECAP_DEPTH", 3)
    await forum.alice.act("pass", secret=True, text=PROSE)
    for _ in range(4):
        await forum.bob.do("say", text="Bla.")
    assert PROSE in await forum.alice.do("recap", secrets=True)


async def test_a_kept_narration_can_be_struck_out(forum):
    assert "narration is kept" in await forum.narrator.do("round resolve", narration=PROSE)
    await forum.alice.act("pass")
    await forum.bob.act("pass")
    form = await (await forum.narrator.do("round review")).tap("Narrate and resolve")
    await form.submit(text="")
    assert "Round 2" in words(forum.board())
    assert PROSE not in forum.public()


async def test_the_board_form_drops_the_weapon_of_an_action_that_is_replaced(forum):
    await forum.bob.act("attack", target="Garde 1", using="hache")
    form = await forum.bob.tap(forum.board(), "Write")
    assert "Bran, instead: Pass" in await form.submit(action="Pass")


async def test_the_review_s_form_has_the_difficulty_of_an_action_that_takes_everything(forum):
    await forum.alice.act("skill", using="Persuasion", target="Garde 1", detail="à voix basse")
    line = await (await forum.narrator.do("round review")).choose("Aëlis")
    edited = await (await line.tap("Edit")).submit(difficulty="Exceptional", target="Garde 2")
    assert all(part in edited for part in ("Exceptional", "Garde 2", "à voix basse"))


async def test_players_cannot_aim_at_an_npc_that_a_second_take_leaves_in_hiding(forum):
    await forum.narrator.do("npc add", name="Ombre", stats=STATS, hidden=True)
    await forum.narrator.act("pass", character="Ombre")
    await forum.narrator.resolve()
    await forum.bob.act("attack", target="Ombre")
    await forum.narrator.do("round reopen", force=True)
    await forum.narrator.act("withdraw", character="Ombre")
    await forum.narrator.resolve()
    assert "Awaited: Aëlis, Bran" in forum.board_text()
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


async def test_the_again_button_tells_a_narrator_that_npcs_need_none(forum):
    await forum.alice.act("pass")
    await forum.narrator.resolve()
    assert "by themselves" in await forum.narrator.tap(forum.board(), "Again")


async def test_a_secret_call_for_a_check_can_be_answered_from_the_recap_once(forum):
    await forum.bob.do("inbox", dm=True)
    await forum.narrator.do("check", skill="Action", character="Bran", call=True, secret=True)
    sent = forum.public(forum.bob.actor.user.dm_channel)
    assert "/recap" in sent
    assert "🎲 Roll" not in sent
    await forum.bob.do("help")
    assert "🎲 Roll" not in await forum.alice.do("recap")
    assert "d6" in await (await forum.bob.do("recap")).tap("Roll")
    assert "🎲 Roll" not in await forum.bob.do("recap")


async def test_a_batch_without_dice_has_no_section_for_them(forum):
    await forum.narrator.do("fight start")
    report = await forum.narrator.resolve(repeat=2)
    assert "Rounds 1 to 2" in report
    assert "Dice" not in report
