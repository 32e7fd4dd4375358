"""The bot narrates."""

import pytest

from bot.game.adventures.autopilot import UNAIDED_LIMIT
from tests.e2e.adventures.steps import FERRY, choices, choose, fell, hand_over, holding, load, story

DRAGON = "Dragon (Physique 30, Action 30, Sensoriel 5, Mental 5; skills: Wrestling)"


@pytest.fixture
async def ferry(table):
    await hand_over(table)
    return table


def told(table, words):
    return sum(words in post for post in story(table))


async def test_a_new_server_plays_within_three_taps_a_person_and_with_no_narrator(table):
    created = await table.narrator.do("campaign create", name="Us", system="basic-conan")
    await created.tap("The Toll Bridge")
    await choose(table, "Maëlle", table.narrator)
    await choose(table, "Orsin", table.alice)
    await choose(table, "Force the barrier", table.narrator, table.alice)
    assert "Toll guard 2" in table.board_text() and "Conan" not in table.public()
    menu = await table.narrator.tap(table.board(), "More")
    assert "Act for" not in menu and "Physique 4" not in await table.narrator.run(
        "character show", character="Toll guard 1"
    )
    asked = await table.narrator.run("adventure show")
    assert "left that seat" in asked and "Nobody here wants" not in asked
    await (await menu.tap("Narrator's seat")).tap("Stop the autopilot")
    assert "Nobody here wants" in await table.narrator.do("adventure show")
    await table.narrator.do("campaign settings", rule="autopilot", value="on")
    await (await table.narrator.tap(table.board(), "More")).tap("Only play")
    await table.narrator.do("campaign settings", rule="deadline", value="48h")
    assert "left that seat" in await table.narrator.run("adventure show")
    await table.narrator.do("campaign settings", rule="autopilot", value="off")
    await table.narrator.do("adventure show")


async def test_a_hero_is_taken_once(table):
    await (await table.narrator.do("campaign create", name="Us", system="forum")).tap("The Toll Bridge")
    await choose(table, "Maëlle", table.alice)
    assert "already play" in await choose(table, "Orsin", table.alice)
    await (await choose(table, "Maëlle", table.bob)).submit(name="Ysé")
    assert table.awaited() == ["Maëlle the Duelist", "Ysé"]


async def test_a_campaign_under_way_does_not_change_its_game(table):
    created = await table.narrator.do("campaign create", name="Us", system="loup-ardent")
    await table.alice.do("character create", name="Wolf")
    assert "this campaign plays Loup*Ardent" in await created.tap("The Toll Bridge")


async def test_one_player_decides_at_a_tap(table):
    await hand_over(table, players=1)
    await choose(table, "Pay the fare", table.alice)
    assert "The road goes on." in table.public() and "The adventure is over." in story(table)[-1]
    before = story(table), table.pings()
    await table.wait(hours=24 * 30)
    assert (story(table), table.pings()) == before


async def test_what_is_needed_is_not_shown_and_what_is_too_dear_cannot_be_chosen(ferry):
    assert choices(ferry) == ["Pay the fare (3 Gold)", "Swim (Climbing 12)", "Draw your swords"]
    assert "Buy the boat (50 Gold): you cannot pay" in ferry.public() and "seal" not in ferry.public()
    await ferry.narrator.do("item give", character="Bran", item="Seal")
    await ferry.alice.do("counter", character="party", name="Gold", value="-2")
    assert choices(ferry) == ["Swim (Climbing 12)", "Show the seal", "Draw your swords"]
    await ferry.narrator.do("item give", character="Bran", item="5 gold")
    await choose(ferry, "Pay the fare")
    assert "Gold 0" in ferry.board_text() and "gold 4" in await ferry.bob.do("character show")


@pytest.mark.parametrize(("lot", "then"), [(1, "The road goes on"), (2, "Then come and take it")])
async def test_a_tie_is_drawn_by_lot(ferry, lot, then):
    await choose(ferry, "Draw", ferry.alice)
    await choose(ferry, "Pay", ferry.bob, dice=[lot])
    assert "drawn by lot" in ferry.public() and then in ferry.public()


async def test_at_the_deadline_the_ballots_decide_and_a_silent_table_is_left_alone(ferry):
    await ferry.narrator.do("campaign settings", rule="deadline", value="24h")
    before = story(ferry)
    await ferry.wait(hours=24 * 10)
    assert story(ferry) == before
    await choose(ferry, "Draw", ferry.alice)
    await ferry.wait(hours=25)
    assert "Then come and take it" in ferry.public()
    await ferry.wait(hours=24 * 10)
    assert not told(ferry, "Round")
    await ferry.alice.act("defend")
    await ferry.wait(hours=25)
    assert told(ferry, "Round 1") == 1 and not told(ferry, "Round 2")
    assert "Two deadlines have passed without Bran" in ferry.public() and not ferry.pings()[ferry.narrator.id]


async def test_a_round_resolves_as_the_last_player_declares_and_victory_goes_on(ferry):
    await choose(ferry, "Draw")
    assert "Three crowns a head." in ferry.public()
    await fell(ferry, "Rat")
    assert "Withdraw" in await ferry.alice.act("defend") and not told(ferry, "Round")
    assert "Withdraw" not in await ferry.bob.act("attack", target="Guard", dice=[6, 6, 6, 6])
    assert "Gold 16 · Seal" in ferry.board_text() and "The road goes on." in ferry.public()


async def test_a_defeat_goes_on_and_a_second_visit_gives_nothing_twice(table):
    await hand_over(
        table, FERRY.replace("2 Rat (Physique 1, Action 1, Sensoriel 1, Mental 1), Guard", f"2 {DRAGON}")
    )
    for _ in range(2):
        await choose(table, "Draw")
        await table.alice.act("pass")
        await table.bob.act("pass")
        assert await table.tracks("Aëlis") == {} and "Seal" not in table.board_text()
        await choose(table, "Try again")
    assert [told(table, one) for one in ("A bell hangs", "You wake", "Three crowns")] == [3, 2, 1]
    assert "Gold 4" in table.board_text()


@pytest.mark.parametrize(("action", "then"), [("flee", ["Run"]), ("surrender", ["Sulk"])])
async def test_those_who_get_away_take_the_plain_ways(table, action, then):
    text = "## A\nFoes: Guard\nHidden: Bandit\n\n- [Run](#b)\n- Lost: [[C]]\n\n## B\n## C\n- [Sulk](#b)\n"
    await hand_over(table, text, players=1)
    await table.alice.act(action)
    assert choices(table) == then


async def test_the_board_awaits_those_who_have_not_voted_and_nobody_after_the_end(ferry):
    await ferry.alice.do("say", text="I wonder.")
    await choose(ferry, "Pay", ferry.bob)
    assert ferry.awaited() == ["Aëlis"]
    await choose(ferry, "Pay", ferry.alice)
    assert "✅ Aëlis, Bran" in ferry.board_text() and "your move" not in ferry.board_text()


async def test_a_ready_made_adventure_is_played_again_without_what_it_gave(table):
    await (await table.narrator.do("campaign create", name="Us", system="forum")).tap("Bees")
    await choose(table, "Ash", table.alice)
    await table.narrator.do("adventure open", scene="§ 22")
    assert "Crowns 100" in await table.alice.do("character show")
    await choose(table, "Play again", table.alice)
    assert "Crowns 100" not in await table.alice.do("character show")
    assert told(table, "The notary's letter\n") == 2 and told(table, "Tap a hero") == 1
    assert len(await table.alice.suggest("note show", "title")) == 1


async def test_with_no_other_way_to_flee_is_to_lose(table):
    await hand_over(table, "## A\nFoes: Guard\n\n- Won: [[B]]\n\n## B\n> Won.\n", players=1)
    await table.alice.act("flee")
    assert "ends in defeat" in story(table)[-1] and "Won." not in table.public()
    await choose(table, "Play again", table.alice)
    assert "Attack" in table.board_text()


async def test_a_fight_that_was_won_is_not_fought_again_and_a_loop_waits_for_a_tap(table):
    await hand_over(table, "## A\n> Here.\n\nFoes: Guard\nLoot: 2 Gold\n\n- Won: [[A]]\n", players=1)
    await table.alice.act("attack", target="Guard", dice=[6, 6])
    assert told(table, "Here.") == 2 and choices(table) == ["Go on"]
    await choose(table, "Go on", table.alice)
    assert told(table, "Here.") == 3 and "Gold 2" in await table.alice.do("character show")


async def test_the_beaten_come_round_and_a_loop_of_defeats_waits_for_them(table):
    await hand_over(table, f"## A\n> Here.\n\nFoes: {DRAGON}\n\n- Lost: [[A]]\n", players=1)
    await table.alice.act("pass")
    await table.wait(hours=100)
    assert told(table, "Here.") == 2 and "coma → serious wound" in story(table)[-1]
    assert table.awaited() == ["Aëlis"]


async def test_with_no_way_left_they_turn_back_or_stop(table):
    text = "## A\n> Gate.\n\n- [In](#b)\n\n"
    text += "## B\n- [Pay](#c) Cost: 9 Gold\n- [Climb](#c) Check: Climbing 30\n\n## C\n"
    await hand_over(table, text)
    await choose(table, "In")
    await choose(table, "Climb")
    assert choices(table) == ["Turn back", "End the adventure here"]
    await choose(table, "Turn back")
    assert told(table, "Gate.") == 2


async def test_the_hidden_come_out_after_the_first_round(table):
    await hand_over(table, "## A\nFoes: Guard\nHidden: Bandit\n\n- Won: [[B]]\n\n## B\n> Won.\n", players=1)
    assert "Bandit" not in table.public()
    await table.alice.act("attack", target="Guard", dice=[6, 6])
    assert "Bandit" in table.board_text() and "Attack" in table.board_text() and "Won." not in table.public()
    await table.alice.act("attack", target="Bandit", dice=[6, 6])
    assert "Won." in table.public()


async def test_a_fight_that_nobody_can_settle_stops(table):
    """Aëlis is down, and Bran, whose player is away, defends against a rat for ever."""
    text = "## A\nFoes: Rat (Physique 1, Action 1, Sensoriel 1, Mental 1)\n\n- Lost: [[B]]\n\n## B\n> Lost.\n"
    await hand_over(table, text)
    await table.narrator.do("orders", character="Rat", action="defend")
    await table.bob.do("away")
    await fell(table, "Aëlis")
    await table.wait(minutes=30)
    assert told(table, "Rounds") == UNAIDED_LIMIT and choices(table) == ["Go on"]


async def test_a_table_that_is_all_away_has_nothing_played(ferry):
    await choose(ferry, "Draw")
    await ferry.alice.do("away")
    await ferry.bob.do("away")
    await ferry.wait(hours=100)
    assert not told(ferry, "Round")


async def test_outside_a_fight_a_potion_does_not_wait(ferry):
    await ferry.narrator.do("item give", character="Aëlis", item="Healing potion")
    await ferry.narrator.do("adjust", character="Aëlis", track="wound", value="1")
    await ferry.alice.act("potion")
    assert "wound" not in await ferry.tracks("Aëlis") and choices(ferry)


async def test_a_narrator_takes_the_game_back_and_a_pause_holds_it(ferry):
    await choose(ferry, "Draw")
    await ferry.narrator.do("campaign settings", rule="paused", value="on")
    await ferry.alice.act("defend")
    await ferry.bob.act("defend")
    assert not told(ferry, "Round")
    await ferry.narrator.do("campaign settings", rule="paused", value="off")
    assert told(ferry, "Round") == 1
    await ferry.narrator.do("campaign settings", rule="autopilot", value="off")
    await ferry.alice.act("defend")
    await ferry.bob.act("defend")
    assert told(ferry, "Round") == 1 and "Everyone is in" in ferry.board_text()


async def test_a_step_that_is_refused_is_said_once_and_can_be_tried_again(ferry, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr("bot.game.scenes.cast.CAST_LIMIT", 3)
        await choose(ferry, "Draw")
        await ferry.alice.do("say", text="Hello?")
    assert told(ferry, "cannot go on by myself") == 1 and "Then come" not in ferry.public()
    assert "held up" in await ferry.narrator.do("todo")
    await ferry.alice.tap(holding(ferry, "Try again"), "Try again")
    assert "Rat 2" in ferry.board_text()


async def test_a_lone_reader_fights_on_at_one_tap(table):
    await table.narrator.do("campaign create", name="Book", system="loup-ardent")
    await table.alice.do("character create", name="Ash", pregen="wanderer")
    text = "1\n\nA guard. If you win, turn to 2.\n\nFoes: 2 Guard\n\n"
    text += "2\n\nA pit.\n\nLose: 1000 PV\n\n- Climb out: turn to 1\n"
    await table.narrator.do("adventure load", file=("book.txt", text.encode()))
    await table.narrator.do("campaign settings", rule="autopilot", value="on")
    await (await table.alice.tap(table.board(), "Until someone falls")).tap("Guard 2")
    assert told(table, "Rounds 1") == 1
    await table.alice.tap(table.board(), "Until someone falls")
    assert "§ 2\nA pit." in story(table) and "ends in defeat" in story(table)[-1]


async def test_a_file_loaded_on_autopilot_waits_to_be_opened(table):
    await hand_over(table, "## A\n> Over.\n")
    assert "Nothing is posted until then" in await load(table)
    await table.alice.do("say", text="Well?")
    assert "A bell hangs" not in table.public()
    await table.narrator.do("adventure open")
    assert "Draw your swords" in choices(table)


async def test_with_no_other_foe_the_hidden_come_out_at_once(table):
    await hand_over(table, "## A\nHidden: Bandit\nLoot: Key\n\n- [On](#b)\n\n## B\n", players=1)
    await table.alice.act("attack", target="Bandit", dice=[6, 6])
    assert choices(table) == ["On"] and "Key" in await table.alice.do("character show")


@pytest.mark.parametrize(("then", "is_told"), [("- [Out](#a)", False), ("", True)])
async def test_the_dead_do_not_wake_in_a_cell(table, then, is_told):
    await hand_over(table, f"## A\nFoes: Guard\n\n- Lost: [[B]]\n\n## B\n> After.\n\n{then}\n", players=1)
    await table.alice.act("defend", dice=[6, 6, 1])
    await table.narrator.do("adjust", character="Aëlis", track="dead", value="on")
    await table.wait(minutes=2)
    assert ("After." in table.public()) == is_told and "The End" in story(table)[-1]
