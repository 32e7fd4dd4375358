"""Story time does to effects what as many rounds of a fight would."""

from random import Random

import pytest

from rules import lasting
from rules.character import Change, Character, Effect
from rules.dice.source import SeededDice
from rules.effect_text import Duration, read_effect_duration
from rules.house import House
from rules.sheet import Sheet
from rules.stage import Stage
from rules.state import State
from rules.systems import loup_ardent

SYSTEM = loup_ardent.SYSTEM
PV, LOST = 90_000, 40_000


def stage_with(*effects):
    stage = Stage(
        State(House(), {"a": Character("a", "A", Sheet({"pv": PV}), effects=effects)}), SeededDice("00")
    )
    SYSTEM.adjust(stage, "a", "pv", PV - LOST)
    return stage


def pv(stage):
    return SYSTEM.gauges(stage["a"], stage.house)[0].value


@pytest.mark.parametrize("seed", range(30))
def test_a_minute_is_ten_rounds(seed):
    rng, effects = Random(seed), []
    for name in "ABCD":
        rounds, minutes = rng.choice([(rng.randint(1, 60), None), (None, rng.randint(1, 6)), (25, 2)])
        change = Change("pv", str(rng.randint(1, 9)), rng.random() < 0.6)
        gone = rng.randrange(0, 60, 6) if minutes else 0
        effects.append(Effect(name, rounds=rounds, minutes=minutes, each_round=change, seconds_gone=gone))
    fought, waited, minutes = stage_with(*effects), stage_with(*effects), rng.randint(1, 5)
    for _ in range(10 * minutes):
        lasting.end_round(SYSTEM, fought, fought=True)
    lasting.pass_time(SYSTEM, waited, "a", minutes, False)
    assert waited["a"] == fought["a"]


def test_a_century_rolls_ten_rounds_of_dice_and_tells_each_effect_once():
    poison = Effect("Poison", minutes=50_000_000, each_round=Change("pv", "100d2", lowers=True))
    stage = stage_with(poison)
    lasting.pass_time(SYSTEM, stage, "a", 50_000_000, False)
    assert (stage.rolled, pv(stage)) == (1000, 0)
    assert [event.outcome.key for event in stage.events].count("event-effect-acts") == 1


@pytest.mark.parametrize(
    "typed",
    ["fight", "Combat", "this fight", "until the fight ends", "until the end of the fight", "tout le combat"],
)
def test_the_fight_is_a_duration(typed):
    assert read_effect_duration(typed) == Duration(fight=True)
