"""In a round, the fallen do not act, and what is secret or hidden leaves no trace."""

from dataclasses import replace

from rules.round.plan import Queue, plan_round
from rules.round.resolution import resolve
from rules.stage import Stage
from rules.systems.forum import SYSTEM
from tests.rules.scripted import ScriptedDice
from tests.rules.systems.forum.table import COMA, Table, act, person

ANA = person("Ana", "Escrime", "Épée")
GUARD = person("Guard", npc=True)


def test_someone_who_is_down_does_not_move():
    state = Table(ANA, person("Bob", wound=COMA)).state
    result = resolve(SYSTEM, state, Queue(moves={"Ana": "the door", "Bob": "the door"}), ScriptedDice([]))
    assert [one.name for one in result.state.cast.values() if one.position] == ["Ana"]


def test_nobody_strikes_back_at_the_author_of_a_secret_blow():
    table = Table(person("Bob"), ANA, GUARD)
    table.play(act("Ana", "attack", "Guard", secret=True), secret_dice=[1, 1])
    assert plan_round(SYSTEM, table.state, Queue()).actions["Guard"].target == "Bob"


def test_a_hidden_character_rolls_the_secret_dice_even_outside_a_secret_action():
    stage = Stage(Table(ANA, replace(GUARD, hidden=True)).state, ScriptedDice([1]), ScriptedDice([6]))
    assert stage.roll("Guard", "defence", 1, 6).faces == (6,)
    assert stage.draws == []


def test_nobody_attacks_themselves():
    assert Table(ANA, GUARD).refusal(act("Guard", "attack", "Guard")) == "Guard cannot be their own target."
