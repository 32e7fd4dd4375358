"""The narrator's review: odds, edits, and lines sent back."""

from bot.store import tables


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
    assert "Aëlis · Attack → Garde 2 (Mental)" in forum.board_text()
    assert "narrator has changed what Aëlis does: Attack → Garde 2" in await forum.alice.do("inbox")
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
    assert forum.awaited() == ["Aëlis", "Bran"]
    assert "Il est trop loin" not in await forum.bob.do("recap")
    assert "Il est trop loin" in await forum.alice.do("help")
    assert "Il est trop loin" not in await forum.alice.do("help")
    assert "Il est trop loin" in await forum.alice.do("recap", secrets=True)


async def test_the_inbox_comes_with_a_refusal_too(forum):
    await forum.alice.act("attack", target="Garde 1")
    await forum.narrator.do("adjust", character="Garde 1", track="dead", value="yes")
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


async def test_a_move_is_sent_back_from_the_review(forum):
    await forum.alice.do("move", to="la lune")
    line = await (await forum.narrator.do("round review")).choose("Aëlis")
    await (await line.tap("Send the move back")).submit(note="Trop loin")
    assert "la lune" not in forum.board_text()
    assert "Trop loin" in await forum.alice.do("help")


async def test_a_crowd_s_lines_come_back_in_one_letter(forum):
    await forum.narrator.do("npc add", name="Garde", count=30)
    await forum.narrator.act("attack", character="Garde", target="Bran")
    await forum.narrator.do("adjust", character="Bran", track="dead", value="yes")
    assert len(await forum.rows(tables.journal.select().filter_by(kind="letter"))) == 1


async def test_the_review_s_form_has_the_difficulty_of_an_action_that_takes_everything(forum):
    await forum.alice.act("skill", using="Persuasion", target="Garde 1", detail="à voix basse")
    line = await (await forum.narrator.do("round review")).choose("Aëlis")
    edited = await (await line.tap("Edit")).submit(difficulty="Exceptional", target="Garde 2")
    assert all(part in edited for part in ("Exceptional", "Garde 2", "à voix basse"))


async def test_no_path_resolves_a_line_that_came_after_the_review(forum):
    await forum.alice.act("attack", target="Garde 1")
    await forum.bob.act("pass")
    await forum.narrator.do("round review")
    await forum.narrator.act("attack", character="Garde", target="Bran")
    await forum.alice.act("attack", target="Garde 2")
    for asked in (
        await forum.narrator.do("round resolve"),
        await forum.narrator.tap(forum.board(), "Resolve"),
    ):
        assert "Aëlis has declared since your review" in asked
    assert "Round 1" in forum.board_text()
    await forum.narrator.do("round review")
    await forum.narrator.do("round resolve")
    assert "Round 2" in forum.board_text()
