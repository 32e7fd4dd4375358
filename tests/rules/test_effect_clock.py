"""Story time does to effects what as many rounds would."""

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
from rules.systems import basic_conan, loup_ardent
from rules.text import Refusal
from rules.typed.duration import read_duration
from tests.e2e.snowball import Snowball
from tests.rules.scene import Scene, kid
from tests.rules.systems.basic_conan import table as conan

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
        gone = rng.randrange(60) if minutes else 0
        effects.append(Effect(name, rounds=rounds, minutes=minutes, each_round=change, seconds_gone=gone))
    played, waited, minutes = stage_with(*effects), stage_with(*effects), rng.randint(1, 5)
    for _ in range(10 * minutes):
        lasting.end_round(SYSTEM, played, fought=rng.random() < 0.5)
    lasting.pass_time(SYSTEM, waited, "a", minutes, False)
    assert waited["a"] == played["a"]


def test_a_century_rolls_ten_rounds_of_dice_and_tells_each_effect_once():
    poison = Effect("Poison", minutes=50_000_000, each_round=Change("pv", "100d2", lowers=True))
    stage = stage_with(poison)
    lasting.pass_time(SYSTEM, stage, "a", 50_000_000, False)
    assert (stage.rolled, pv(stage)) == (1000, 0)
    about_it = [event.outcome.key for event in stage.events if "effect" in event.outcome.args]
    assert about_it == ["event-effect-fells", "event-effect-ends"]


@pytest.mark.parametrize(
    "typed",
    ["fight", "Combat", "this fight", "until the fight ends", "until the end of the fight", "tout le combat"],
)
def test_the_fight_is_a_duration(typed):
    assert read_effect_duration(typed) == Duration(fight=True)


@pytest.mark.parametrize(
    ("typed", "seconds"),
    [("18 seconds", 18), ("30 secondes", 30), ("30 s", 30), ("90s", 90), ("1 minute 54 seconds", 114)],
)
def test_only_an_effect_lasts_for_seconds(typed, seconds):
    assert read_effect_duration(typed).of(Effect("Light")).seconds == seconds
    with pytest.raises(Refusal):
        read_duration(typed)


def test_a_calm_round_takes_seconds_only_from_what_acts_or_stuns():
    scene = Scene(Snowball(), kid("Ana"), fight=False)
    scene.affect("Ana", "Dazed", stuns=True, duration="18 s")
    scene.affect("Ana", "Cold", each_round="chill +1", duration="18 s")
    scene.affect("Ana", "Luck", modifier=1, duration="18 s")
    scene.run(lasting.end_round)
    assert scene.badges("Ana") == ["Dazed (12 seconds)", "Cold (12 seconds)", "Luck +1 (18 seconds)"]
    for _ in range(3):
        scene.run(lasting.end_round)
    assert (scene.gauge("Ana"), scene.badges("Ana")) == (3, ["Luck +1 (18 seconds)"])


def workings(*effects):
    scene = Scene(SYSTEM, Character("A", "A", Sheet({"pv": 100})), fight=False)
    for name, change, rounds in effects:
        scene.affect("A", name, each_round=change, rounds=rounds)
    scene.run(lasting.pass_time, "A", 60, False)
    return [scene.say(line).partition(" ")[2] for event in scene.events for line in event.details]


def test_time_tells_one_total_for_each_effect():
    assert workings(("Fire", "pv -2", 4)) == ["−8 in 4 rounds: 100 → 92"]
    assert workings(("Fire", "pv -2", 30)) == ["−60 in 30 rounds: 100 → 40"]
    assert workings(("Fire", "pv -2", 600)) == ["−100 in 50 rounds: 100 → 0"]
    assert workings(("Fire", "pv -2", 30), ("Balm", "pv +1", 20)) == ["+20 in 20 rounds", "−60 in 30 rounds"]


@pytest.mark.parametrize(("change", "dice"), [("PV -99", ()), ("PV -1", (3,))])
def test_a_death_by_an_effect_reads_in_order(change, dice):
    scene = Scene(basic_conan.SYSTEM, conan.foe(), fight=False)
    scene.affect("Guard", "Feu", each_round=change, duration="5 minutes")
    scene.run(lasting.pass_time, "Guard", 5, False, dice=dice)
    first, *_, falls, dies, _ = (scene.say(event.outcome, "fr") for event in scene.events)
    assert "a raison de Guard" in first and "sans vie" not in first
    assert "s’effondre" in falls and "dernier souffle" in dies
