"""The narrator's desk: reviewing, correcting, reopening and verifying."""

import json

from tests.e2e.table import words


async def test_the_review_gives_exact_odds_and_draws_no_dice(forum):
    await forum.narrator.do("item give", character="Bran", item="armure")
    await forum.narrator.act("attack", character="Garde 1", target="Bran")
    before = forum.public()
    review = await forum.narrator.do("round review")
    # 2d6 + 9 against 2d6 + 9: 721, 540 and 35 in 1,296.
    assert all(figure in review for figure in ("55.6%", "41.7%", "2.7%"))
    assert "standing order" in review
    assert review.private
    assert forum.public() == before
    assert (await forum.alice.run("round review")).refused


async def test_a_line_is_edited_by_taps(forum):
    await forum.alice.act("attack", target="Garde 1")
    line = await (await forum.narrator.do("round review")).choose("Aëlis")
    form = await line.tap("Edit")
    edited = await form.submit(target="Garde 2", stat="Mental", modifier="-2")
    assert "Garde 2" in edited
    assert "changed by the narrator" in forum.public()
    # 6 + 6 + Mental 6 + weapon 2 - 2 = 18, against 1 + 1 + 7 = 9.
    await forum.narrator.resolve(dice=[6, 6, 1, 1])
    assert (await forum.tracks("Garde 2"))["wound"] == 2


async def test_a_roll_is_waived(forum):
    await forum.bob.act("skill", using="Natation")
    line = await (await forum.narrator.do("round review")).choose("Bran")
    assert "no roll" in await line.tap("Waive")
    assert "d6 (" not in await forum.narrator.resolve()


async def test_a_line_is_moved_up(forum):
    await forum.alice.act("attack", target="Garde 1")
    line = await (await forum.narrator.do("round review")).choose("Bran")
    await line.tap("Earlier")
    assert forum.board_text().index("Bran") < forum.board_text().index("Aëlis")


async def test_a_line_sent_back_reaches_its_player_once(forum):
    await forum.alice.act("attack", target="Garde 1")
    line = await (await forum.narrator.do("round review")).choose("Aëlis")
    await (await line.tap("Send back")).submit(note="Il est trop loin")
    assert "Il est trop loin" not in forum.public()
    assert "Awaited: Aëlis" in forum.board_text()
    assert "Il est trop loin" not in await forum.bob.do("recap")
    assert "Il est trop loin" in await forum.alice.do("help")
    assert "Il est trop loin" not in await forum.alice.do("help")
    assert "Il est trop loin" in await forum.alice.do("recap")


async def test_the_inbox_comes_with_a_refusal_too(forum):
    await forum.alice.act("attack", target="Garde 1")
    await forum.narrator.do("fight end")
    refusal = await forum.alice.run("act", action="withdraw")
    assert refusal.refused
    assert "sent back" in refusal


async def test_a_review_that_is_out_of_date_does_not_resolve(forum):
    await forum.alice.act("attack", target="Garde 1")
    await forum.bob.act("defend")
    review = await forum.narrator.do("round review")
    await forum.bob.act("flee")
    assert "changed since that review" in await review.tap("★ Resolve")
    form = await (await forum.narrator.do("round review")).tap("Narrate and resolve")
    await form.submit(text="Ainsi fut fait.")
    assert "Ainsi fut fait." in forum.public()


async def test_a_correction_changes_one_line_and_shifts_nobody_s_dice(forum):
    await forum.alice.act("attack", target="Garde 1")
    await forum.bob.act("attack", target="Garde 2")
    await forum.narrator.resolve(dice=[3, 4, 2, 2, 5, 6, 1, 1])
    await forum.narrator.do("fight order", order="Bran")
    report = await forum.narrator.posting("round correct", character="Aëlis", modifier=5)
    assert "corrected (same dice)" in report
    assert report.index("2d6 (5, 6)") < report.index("2d6 (3, 4)")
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
    assert "Awaited: Bran" in forum.board_text()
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


async def test_a_round_verifies_against_the_seal_posted_before_it(forum):
    opening = words(forum.posts()[0])
    await forum.alice.act("attack", target="Garde 1")
    report = await forum.narrator.resolve()
    verdict = await forum.bob.do("round verify")
    [record] = map(json.loads, (await verdict.files()).values())
    assert record["commitment"] in opening
    assert record["seed"] in report
    assert record["seed"] not in opening
    assert record["announced"]
    assert "failed" not in verdict
    assert (await forum.bob.run("round verify", round=2)).refused


async def test_scripted_faces_do_not_verify(forum):
    await forum.narrator.do(
        "npc add", name="Soldat", count=8, stats="Physique 5, Action 5, Sensoriel 5, Mental 5", skills="Lance"
    )
    await forum.narrator.act("attack", character="Soldat", target="Bran")
    await forum.narrator.resolve(dice=[6] * 18)
    assert "verification failed" in await forum.bob.do("round verify")
