"""The edges of rights, secrecy, mending and the clock."""

import pytest

from tests.e2e.characters.steps import STATS, names
from tests.e2e.table import controls

NAME, PROSE = "Zxqvar", "Wqjrune"


@pytest.fixture
async def ambush(forum):
    """The forum campaign, with a hidden NPC in the scene."""
    await forum.narrator.do("npc add", name=NAME, stats=STATS, hidden=True)
    return forum


def button(message, label):
    return next(control["custom_id"] for control in controls(message) if label in control.get("label", ""))


async def own_data(user):
    files = await (await user.forge("b:privacy-export")).files()
    return files["narratrice-data.json"].decode()


async def test_a_bystander_cannot_end_a_loan(forum):
    await forum.alice.do("character lend", to=forum.user("cy").actor)
    assert "not your character" in await forum.bob.run("character lend", character="Aëlis")


async def test_a_player_cannot_bring_back_someone_else_s_character(forum):
    retired = await forum.alice.do("character retire")
    assert "not your character" in await forum.bob.forge(button(retired.messages[0], "Bring back"))
    assert "Aëlis" not in await names(forum)


async def test_autocomplete_shows_the_campaign_s_items_to_narrators_alone(forum):
    await forum.narrator.do("item define", name="Dard", kind="weapon")
    assert await forum.narrator.suggest("item give", "item")
    assert not await forum.alice.suggest("item give", "item")


async def test_a_hidden_npc_s_exact_name_gets_the_answer_of_an_unknown_one(ambush):
    hidden = await ambush.alice.run("act", action="pass", character=NAME)
    unknown = await ambush.alice.run("act", action="pass", character="Qvxzor")
    assert hidden.text == unknown.text.replace("Qvxzor", NAME)


async def test_a_hidden_npc_neither_speaks_nor_is_lent(ambush):
    assert "is hidden" in await ambush.narrator.run("say", character=NAME, text=PROSE)
    assert "is hidden" in await ambush.narrator.run("character lend", character=NAME, to=ambush.bob.actor)
    assert NAME not in ambush.public()


async def test_showing_npc_scores_does_not_export_a_hidden_npc_s_sheet(ambush):
    await ambush.narrator.do("campaign settings", rule="npc_scores", value="on")
    exported = await ambush.alice.do("character export", everyone=True, format="csv")
    [sheets] = (await exported.files()).values()
    assert b"Garde 1" in sheets
    assert NAME.encode() not in sheets


async def test_prose_that_was_replaced_cannot_be_called_up_even_by_a_narrator(forum):
    await forum.alice.act("pass", text=PROSE)
    await forum.alice.act("pass", text="Je patiente.")
    shown = "".join([(await forum.narrator.forge(f"b:entry:{number}")).text for number in range(1, 16)])
    assert "Je patiente." in shown
    assert PROSE not in shown


async def test_the_board_offers_no_attack_when_the_only_foe_is_hidden(ambush):
    assert "Attack" in ambush.board_text()
    await ambush.narrator.do("npc remove", character="Garde")
    assert "Attack" not in ambush.board_text()


async def test_a_line_aimed_at_a_hidden_npc_is_neither_shown_to_its_player_nor_offered_again(ambush):
    await ambush.narrator.act("other", character="Aëlis", target=NAME, secret=True)
    assert NAME not in await ambush.alice.do("recap", secrets=True)
    await ambush.narrator.resolve()
    assert "Again" not in ambush.board_text()


async def test_each_player_is_told_their_own_secret_and_no_other(forum):
    await forum.alice.act("attack", target="Garde 1", secret=True, text=PROSE)
    await forum.bob.act("attack", target="Garde 2", secret=True)
    await forum.narrator.resolve()
    told = await forum.bob.do("recap", secrets=True)
    assert "2d6" in told
    assert "Aëlis" not in told
    assert PROSE not in forum.public()


async def test_a_borrower_does_not_inherit_secret_prose(forum):
    await forum.alice.act("other", secret=True, text=PROSE)
    await forum.alice.do("character lend", to=forum.bob.actor)
    await forum.bob.act("pass", character="Aëlis", secret=True)
    assert PROSE not in await forum.bob.do("recap", secrets=True)


async def test_one_s_own_data_holds_no_secret_of_the_narrator_s(ambush):
    await ambush.narrator.act("pass", character=NAME, secret=True)
    await ambush.narrator.resolve()
    assert NAME in await own_data(ambush.narrator)
    await ambush.narrator.do("campaign narrator", user=ambush.alice.actor)
    await ambush.alice.do("campaign narrator", user=ambush.narrator.actor, remove=True)
    await ambush.narrator.do("inbox")
    assert NAME not in await own_data(ambush.narrator)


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


async def test_a_reopened_round_does_not_resolve_itself_unchanged(forum):
    await forum.narrator.do("campaign settings", rule="auto_resolve", value="all_in")
    await forum.alice.act("pass")
    await forum.bob.act("pass")
    await forum.narrator.resolve()
    await forum.narrator.do("round reopen", force=True)
    await forum.wait(hours=1)
    assert "Round 1, take 2" in forum.board_text()


async def test_a_distant_deadline_is_recalled_twelve_hours_before(forum):
    await forum.narrator.do("round deadline", when="4 days")
    await forum.wait(hours=83, minutes=59)
    assert forum.pings() == {}
    await forum.wait(minutes=2)
    assert forum.pings() == {forum.alice.id: 1, forum.bob.id: 1}


async def test_a_narrator_who_is_away_is_not_pinged(forum):
    await forum.narrator.do("away")
    await forum.alice.act("pass")
    await forum.bob.act("pass")
    assert forum.pings() == {}


@pytest.mark.parametrize(("minutes_late", "board"), [(14, "Round 2"), (16, "Round 1")])
async def test_a_deadline_missed_by_over_a_quarter_of_an_hour_resolves_nothing(forum, minutes_late, board):
    await forum.narrator.do("campaign settings", rule="auto_resolve", value="deadline")
    await forum.narrator.do("round deadline", when="1h")
    await forum.alice.act("pass")
    await forum.restart(downtime=(60 + minutes_late) * 60)
    await forum.wait(minutes=1)
    assert board in forum.board_text()


async def test_an_absence_cannot_end_in_the_past(forum):
    assert "not a day to come" in await forum.bob.run("away", until="2001-04-03")
