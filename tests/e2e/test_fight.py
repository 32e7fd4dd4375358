"""A forum fight, from the first declaration to the next round."""

from tests.e2e.table import words


async def test_a_round_from_declarations_to_the_report(forum):
    receipt = await forum.alice.act("attack", target="Garde 1", text="Elle *bondit*.")
    assert receipt.private
    assert "2d6 + Physique 7" in receipt
    await forum.alice.do("move", to="derrière le puits")
    await forum.narrator.act("attack", character="Garde 2", target="Bran")
    assert "Elle *bondit*." in forum.public()
    assert "Awaited: Bran" in forum.board_text()

    # Aëlis 3+4+9 = 16 against 2+2+7 = 11. The guard 6+5+9 = 20 against Bran's 3+3+7 = 13.
    report = await forum.narrator.resolve(dice=[3, 4, 2, 2, 6, 5, 3, 3], narration="Le fer chante.")

    assert "Le fer chante." in report
    assert "2d6 (3, 4)" in report
    assert "Bran defends (standing order)" in report
    assert (await forum.tracks("Garde 1"))["wound"] == 1
    assert (await forum.tracks("Bran"))["wound"] == 2
    assert report.index("standing order") < report.index("2d6 (3, 4)")
    assert "Round 2" in forum.board_text()
    assert "derrière le puits" in forum.board_text()


async def test_the_same_round_in_french(table):
    table.speak("fr", table.narrator, table.alice)
    assert "Vous en êtes le MJ" in await table.narrator.do(
        "campaign create", name="La Marche", system="forum"
    )
    await table.alice.do(
        "character create", name="Aëlis", stats="Physique 7, Action 7, Sensoriel 6, Mental 6", skills="Épée"
    )
    await table.narrator.do("npc add", name="Garde", stats="Physique 5, Action 5, Sensoriel 5, Mental 5")
    assert "On attend\u00a0: Aëlis" in table.board_text()
    await table.alice.act("attaquer", target="garde")
    report = await table.narrator.resolve()
    assert "Tour 1" in report
    assert "(consigne)" in report
    assert "Only a narrator" in await table.bob.run("round resolve")
    assert "réservé au MJ" in await table.alice.run("round resolve")


async def test_a_second_action_edits_the_first_post_and_keeps_its_prose(forum):
    await forum.alice.act("attack", target="Garde 1", text="Sus aux gardes !")
    await forum.alice.act("attack", target="Garde 2")
    [post] = [words(message) for message in forum.posts() if "Sus aux gardes" in words(message)]
    assert "Action (changed)" in post
    assert "Garde 2" in post
    assert "Garde 1" not in post


async def test_prose_added_to_a_tapped_action_is_no_change(forum):
    receipt = await forum.alice.act("attack", target="Garde 1")
    await (await receipt.tap("Add prose")).submit(text="Sus aux gardes !")
    assert "Sus aux gardes !\nAction\n" in forum.public()


async def test_a_withdrawn_spell_costs_nothing_and_starts_no_fight(forum):
    await forum.alice.act("cast", using="Trait de feu", target="Garde 1")
    await forum.alice.act("withdraw")
    assert "Withdrawn" in forum.public()
    assert "Awaited: Aëlis, Bran" in forum.board_text()
    assert "Nothing comes of it" in await forum.narrator.resolve()
    assert await forum.tracks("Aëlis") == {}


async def test_an_illegal_declaration_is_refused_in_private_with_its_prose(forum):
    before = forum.public()
    refusal = await forum.alice.run("act", action="attack", target="Bran", text="Trois pages de prose")
    assert refusal.refused
    assert "pvp" in refusal
    assert "Trois pages de prose" in refusal
    assert forum.public() == before
    await forum.narrator.do("campaign settings", rule="pvp", value="on")
    await forum.alice.act("attack", target="Bran")


async def test_the_narrator_is_asked_before_resolving_without_someone(forum):
    await forum.alice.act("attack", target="Garde 1")
    question = await forum.narrator.do("round resolve", narration="Gardée pour après.")
    assert "Bran has not declared" in question
    assert "Round 1" in forum.board_text()
    await question.tap("Resolve anyway")
    assert "Gardée pour après." in forum.public()
    assert "Round 2" in forum.board_text()


async def test_a_restart_mid_round_loses_nothing(forum):
    await forum.narrator.do("adjust", character="Bran", track="wound", value="2")
    await forum.alice.act("attack", target="Garde 1")
    form = await forum.bob.tap(forum.board(), "Write")
    await forum.restart()
    assert "Awaited: Bran" in forum.board_text()
    assert "Defend" in await forum.bob.tap(forum.board(), "Defend")
    await form.submit(text="Écrit pendant le redémarrage", action="Pass")
    assert "Écrit pendant le redémarrage" in forum.public()
    assert "Aëlis" in await forum.narrator.resolve(force=False)
    assert (await forum.tracks("Bran"))["wound"] == 2


async def test_commands_are_synced_only_when_they_change(table):
    await table.restart()
    assert sum(request.method == "PUT" for request in table.env.http_requests) == 1


async def test_an_attack_takes_two_taps_and_repeating_it_one(forum):
    targets = await forum.alice.tap(forum.board(), "Attack")
    assert "Bran" not in targets
    assert "Attack → Garde 2" in await targets.tap("Garde 2")
    await forum.narrator.resolve(dice=[1, 1, 6, 6])
    assert "Attack → Garde 2" in await forum.alice.tap(forum.board(), "Again")


async def test_a_spell_can_be_cast_by_taps_alone(forum):
    actions = await forum.alice.tap(forum.board(), "More")
    step = await actions.choose("Cast a spell")
    if "whom" not in step:
        step = await step.tap("Trait de feu")
    assert "Cast a spell → Garde 1" in await step.tap("Garde 1")


async def test_the_board_form_declares_an_action_a_move_and_prose(forum):
    form = await forum.alice.tap(forum.board(), "Write")
    await form.submit(text="x" * 4000, action="Attack", target="Garde 2", to="le pont")
    assert "x" * 4000 in forum.public()
    assert "Attack → Garde 2" in forum.public()
    assert "le pont" in forum.board_text()


async def test_a_narrator_commands_eight_guards_at_once_and_resolves_from_a_button(forum):
    await forum.narrator.do("npc add", name="Soldat", count=8, template=await _first_template(forum))
    assert "Soldat ×8" in forum.board_text()
    assert "Soldat 8" in await forum.alice.tap(forum.board(), "Whole cast")
    receipt = await forum.narrator.act("attack", character="Soldat", target="Bran")
    assert receipt.text.count("Attack → Bran") == 8
    assert "Attack → Bran" not in forum.public()
    await forum.alice.act("defend")
    await forum.bob.act("defend")
    await forum.narrator.tap(forum.board(), "Resolve")
    assert "Round 2" in forum.board_text()


async def _first_template(table):
    return next(iter((await table.narrator.suggest("npc add", "template")).values()))


async def test_flight_surrender_and_reinforcements(forum):
    await forum.narrator.do("fight start")
    await forum.alice.act("flee")
    await forum.narrator.act("surrender", character="Garde 1")
    report = await forum.narrator.resolve()
    assert "Aëlis flees" in report
    assert "Garde 1 surrenders" in report
    assert "Awaited: Bran" in forum.board_text()
    assert "out of this fight" in await forum.alice.run("act", action="defend")
    assert "already out" in await forum.bob.run("act", action="attack", target="Garde 1")
    await forum.narrator.do("scene add", character="Aëlis")
    await forum.alice.act("attack", target="Garde 2")
    await forum.narrator.do("fight end")
    assert "sent back" in await forum.alice.do("help")
    assert "🕯️" in forum.board_text()


async def test_the_fight_ends_when_one_side_is_left(forum):
    await forum.narrator.do("npc remove", character="Garde 2")
    await forum.narrator.act("pass", character="Garde 1")
    await forum.alice.act("attack", target="Garde 1")
    assert "The fight is over" in await forum.narrator.resolve(dice=[6, 6])


async def test_the_narrator_sets_the_order(forum):
    await forum.bob.act("attack", target="Garde 1")
    assert forum.board_text().index("Bran") < forum.board_text().index("Aëlis")
    assert "Garde 1, Garde 2, Aëlis, Bran" in await forum.narrator.posting(
        "fight order", order="Garde, aelis"
    )


async def test_repeat_stops_when_someone_falls(forum):
    await forum.narrator.act("attack", character="Garde 1", target="Aëlis")
    await forum.alice.act("attack", target="Garde 1")
    report = await forum.narrator.resolve(repeat=50)
    # Two undefended blows of at least 9 make a coma by the fourth round at the latest.
    assert "coma" in report
    assert any(f"Round {n}" in forum.board_text() for n in range(2, 6))
    assert "from 1 to 50" in await forum.narrator.run("round resolve", repeat=51)


async def test_round_status_moves_the_board_to_the_bottom(forum):
    old = forum.board()
    await forum.alice.do("say", text="Holà !")
    await forum.alice.do("round status")
    assert forum.posts()[-1].id == forum.board().id != old.id
    assert old.id not in [message.id for message in forum.posts()]


async def test_a_new_scene_keeps_the_heroes_and_drops_the_npcs(forum):
    await forum.alice.act("attack", target="Garde 1")
    assert "La crypte" in await forum.narrator.posting("scene new", title="La crypte")
    assert "Garde" not in forum.board_text()
    assert "Awaited: Aëlis, Bran" in forum.board_text()
    await forum.narrator.do("scene add", character="Garde")
    assert "Garde 2" in forum.board_text()
    await forum.narrator.do("scene remove", character="Bran")
    assert "Bran" not in forum.board_text()
