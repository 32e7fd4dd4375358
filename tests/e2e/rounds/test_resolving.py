"""Resolving a round, and its report."""

import re

import pytest

from tests.e2e.steps import STRONG_STATS


async def first_template(table):
    return next(iter((await table.narrator.suggest("npc add", "template")).values()))


async def test_a_round_from_declarations_to_the_report(forum):
    receipt = await forum.alice.act("attack", target="Garde 1", text="Elle *bondit*.")
    assert receipt.private
    assert "2d6 + Physique 7" in receipt
    await forum.alice.do("move", to="derrière le puits")
    await forum.narrator.act("attack", character="Garde 2", target="Bran")
    assert "Elle *bondit*." in forum.public()
    assert forum.awaited() == ["Bran"]

    # Aëlis 3+4+9 = 16 against 2+2+7 = 11. The guard 6+5+9 = 20 against Bran's 3+3+7 = 13.
    report = await forum.narrator.resolve(dice=[3, 4, 2, 2, 6, 5, 3, 3], narration="Le fer chante.")

    assert "Le fer chante." in report
    assert "Aëlis hits Garde 1: contusion · 👣 derrière le puits · 🎲 3 4 vs 2 2" in report
    assert "Bran defends (standing order)" in report
    assert (await forum.tracks("Garde 1"))["wound"] == 1
    assert (await forum.tracks("Bran"))["wound"] == 2
    assert "2d6 (3, 4)" in await forum.bob.dice()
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
    assert "Tour 1" in table.board_text() and table.awaited() == ["Aëlis"]
    await table.alice.act("attaquer", target="garde")
    report = await table.narrator.resolve()
    assert "Tour 1" in report
    assert "Garde touche Aëlis" in report
    assert "Only a narrator" in await table.bob.run("round resolve")
    assert "réservé au MJ" in await table.alice.run("round resolve")


async def test_no_standing_order_is_promised_in_a_calm_round(forum):
    await forum.alice.act("pass")
    assert "Bran has not declared. Resolve anyway?" in await forum.narrator.do("round resolve")


async def test_the_narrator_is_asked_before_resolving_without_someone(forum):
    await forum.alice.act("attack", target="Garde 1")
    question = await forum.narrator.do("round resolve", narration="Gardée pour après.")
    assert "Bran has not declared, and would follow standing orders" in question
    assert "Round 1" in forum.board_text()
    await question.tap("Resolve anyway")
    assert "Gardée pour après." in forum.public()
    assert "Round 2" in forum.board_text()


async def test_a_restart_mid_round_loses_nothing(forum):
    await forum.narrator.do("adjust", character="Bran", track="wound", value="2")
    await forum.alice.act("attack", target="Garde 1")
    form = await forum.bob.tap(forum.board(), "Write")
    await forum.restart()
    assert forum.awaited() == ["Bran"]
    assert "Defend" in await forum.bob.tap(forum.board(), "Defend")
    await form.submit(text="Écrit pendant le redémarrage", action="Pass")
    assert "Écrit pendant le redémarrage" in forum.public()
    assert "Aëlis" in await forum.narrator.resolve(force=False)
    assert (await forum.tracks("Bran"))["wound"] == 2


async def test_a_narrator_commands_eight_guards_at_once_and_resolves_from_a_button(forum):
    await forum.narrator.do("npc add", name="Soldat", count=8, template=await first_template(forum))
    assert "🔸 Garde 1–2, Soldat 1–8" in forum.board_text()
    receipt = await forum.narrator.act("attack", character="Soldat", target="Bran")
    assert receipt.text.count("Attack → Bran") == 8
    assert "Attack → Bran" not in forum.public()
    await forum.alice.act("defend")
    await forum.bob.act("defend")
    await forum.narrator.tap(forum.board(), "Resolve")
    assert "Round 2" in forum.board_text()


async def test_repeat_stops_when_someone_falls(forum):
    await forum.narrator.act("attack", character="Garde 1", target="Aëlis")
    await forum.alice.act("attack", target="Garde 1")
    report = await forum.narrator.resolve(repeat=50)
    # Two undefended blows of at least 9 make a coma by the fourth round at the latest.
    assert "coma" in report
    assert any(f"Round {n}" in forum.board_text() for n in range(2, 6))
    assert "from 1 to 50" in await forum.narrator.run("round resolve", repeat=51)


async def test_a_report_that_could_not_be_posted_comes_later_with_the_same_dice(forum):
    await forum.alice.act("attack", target="Garde 1")
    forum.env.inject_error("POST", "/channels/*/messages", status=403, code=50013, times=1)
    assert await forum.narrator.resolve(dice=[6, 5, 1, 2]) == ""
    assert "Send Messages" in await forum.narrator.do("campaign show")
    await forum.restart()
    assert forum.public().count("🎲 6 5 vs 1 2") == 1
    assert "Round 2" in forum.board_text()


@pytest.mark.slow
async def test_a_crowd_and_a_huge_roll_fit_discord_s_limits_and_lose_nothing(forum):
    long_name = "*_" * 27
    await forum.narrator.do("npc add", name=f"A{long_name}", count=96, stats=STRONG_STATS, skills="Lance")
    await forum.narrator.act("attack", character=f"A{long_name}", target="Bran", text="é" * 4000)
    assert (await (await forum.narrator.do("round review")).whole()).count("Attack → Bran") == 96
    await forum.alice.tap(forum.board(), "Attack")
    await forum.narrator.resolve(narration="🎲" * 4000)
    working = await (await forum.narrator.dice()).whole()
    assert all(re.search(rf"{re.escape(long_name)} {number}\b", working) for number in range(1, 97))
    roll = await forum.alice.roll("500d100", faces=[100] * 500)
    assert roll.text.count("100") >= 500
    assert "50000" in roll


async def test_a_batch_without_dice_shows_no_faces(forum):
    await forum.narrator.do("fight start")
    report = await forum.narrator.resolve(repeat=2)
    assert "Rounds 1 to 2" in report
    assert not re.search(r"🎲 \d", report)
