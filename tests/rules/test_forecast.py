"""The forecast of a whole fight, against the balance scripts."""

from dataclasses import replace
from math import sqrt
from statistics import mean, pvariance

import pytest

from rules.character import HEROES, Orders
from rules.house import House
from rules.odds.forecast import forecast
from rules.systems import basic_conan, forum, loup_ardent
from tests.benchmarks import balance_basic_conan, balance_forum, balance_loup_ardent
from tests.e2e.snowball import Snowball
from tests.rules.scene import Scene, kid
from tests.sampling import sampled

FIGHTS = 100


def forum_fights():
    heroes, foe = forum.SYSTEM.pregens[:2], forum.SYSTEM.bestiary[4]
    played = [balance_forum.fight(foe, 2, House(), seed) for seed in range(FIGHTS)]
    return forum.SYSTEM, balance_loup_ardent.line_up(heroes, [foe] * 2), played


def basic_fights():
    state = balance_basic_conan.line_up(basic_conan.SYSTEM.pregens[:2], basic_conan.SYSTEM.bestiary[-1:])
    return basic_conan.SYSTEM, state, [balance_basic_conan.fight(state, seed) for seed in range(FIGHTS)]


def gamebook_fights():
    state = balance_loup_ardent.line_up(loup_ardent.SYSTEM.pregens[:1], loup_ardent.SYSTEM.bestiary[6:7])
    state = balance_loup_ardent.without_magic(state)
    return loup_ardent.SYSTEM, state, [balance_loup_ardent.fight(state, seed) for seed in range(FIGHTS)]


@pytest.mark.slow
@pytest.mark.parametrize("script", sampled([forum_fights, basic_fights, gamebook_fights]))
def test_it_agrees_with_the_balance_scripts_within_three_standard_errors(script):
    system, state, played = script()
    found = forecast(system, state, "c0ffee", budget=2000)
    wins, rounds = [int(fight[0]) for fight in played], [fight[-1] for fight in played]
    assert 0.05 < mean(wins) < 0.95
    for sample, forecast_mean in ((wins, found.wins[HEROES]), (rounds, mean(found.lengths))):
        error = sqrt(pvariance(sample) * (1 / FIGHTS + 1 / found.fights))
        assert abs(mean(sample) - forecast_mean) <= 3 * error


def test_it_starts_from_the_present_state_and_says_what_it_assumes():
    scene = Scene(Snowball(), kid("Ana", aim=0, warmth=2), replace(kid("Yeti", npc=True, aim=0), hidden=True))
    scene.affect("Yeti", "Rage", modifier=6)
    lines = [scene.say(line) for line in forecast(scene.system, scene.state, budget=400).lines]
    assert lines[:5] == [
        "The heroes: **0%** to win",
        "The foes: **100%** to win",
        "Ana: 100% to fall",
        "Likely length: 2 rounds (in at least 8 fights in 10)",
        "Fights played on throwaway dice: 100, so each chance is good to within 10 points.",
    ]
    assert "Yeti is counted as revealed" in lines[5]
    assert (
        "Heroes attack every round and gang up, whatever their standing orders, and cast no spell."
        in lines[5]
    )


def test_an_npc_that_is_told_to_hold_back_does_so_and_is_named():
    yeti = replace(kid("Yeti", npc=True, aim=6), orders=Orders("pass"))
    scene = Scene(Snowball(), kid("Ana", warmth=1), yeti)
    found = forecast(scene.system, scene.state, budget=200)
    assert found.wins[HEROES] == 1
    assert "Yeti has orders not to attack." in scene.say(found.lines[-1])


@pytest.mark.parametrize("system", [forum.SYSTEM, basic_conan.SYSTEM, loup_ardent.SYSTEM])
def test_the_side_that_remains_wins_when_the_other_flees(system):
    state = balance_loup_ardent.line_up(system.pregens[:1], system.bestiary[4:5] * 2)
    cast = {key: replace(one, orders=Orders("flee")) if one.npc else one for key, one in state.cast.items()}
    found = forecast(system, replace(state, cast=cast), "c0ffee", budget=200)
    assert found.wins[HEROES] > 0.5
    assert sum(found.wins.values()) + found.no_winner + found.unfinished == pytest.approx(1)


def test_a_fight_that_nobody_can_win_is_cut_short():
    scene = Scene(Snowball(), kid("Ana", aim=0), kid("Yeti", npc=True, aim=0))
    found = forecast(scene.system, scene.state, budget=300)
    assert (found.unfinished, found.lengths) == (1, (100, 100))


def test_one_side_alone_has_no_forecast():
    scene = Scene(Snowball(), kid("Ana"), kid("Bob"))
    assert "takes two sides" in scene.refusal(forecast, scene.system, scene.state)
