"""Skill tests."""

import pytest

from rules.systems.forum import SYSTEM
from tests.rules.systems.forum.table import (
    Table,
    act,
    person,
)


def climb(**slots):
    return act("Ana", "skill", using="Escalade", **slots)


def test_the_skilled_and_unthreatened_succeed_without_a_roll():
    assert Table(person("Ana", "Escalade", physique=3)).play(climb())[0] == "✅ Ana succeeds: Escalade"


def test_a_fight_threatens():
    report = Table(person("Ana", "Escalade"), fight=True).play(climb(), dice=[2, 2])
    assert report == ["❌ Ana fails: Escalade", "Ana: 2d6 (2, 2) + Physique 7 = 11 against 12"]


@pytest.mark.parametrize(("dice", "mark"), [([4], "❌"), ([5], "✅")])
def test_the_unskilled_always_roll_one_die(dice, mark):
    assert Table(person("Ana")).play(climb(), dice=dice)[0].startswith(mark)


def test_a_table_can_leave_the_unskilled_die_bare():
    table = Table(person("Ana", "Cuisine"), unskilled_potential=False, fight=True)
    assert table.formula(climb()) == "1d6 (no skill) against 12"
    assert table.formula(act("Ana", "skill", using="Cuisine")) == "2d6 + Action 7 (Cuisine) against 12"


@pytest.mark.parametrize(
    ("difficulty", "threshold"),
    [("Facile", 10), ("modérée", 12), ("hard", 16), ("exceptional", 18), ("23", 23)],
)
def test_a_difficulty_must_be_reached_or_beaten(difficulty, threshold):
    for dice, mark in (([3, 3], "❌"), ([3, 4], "✅"), ([4, 4], "✅")):
        table = Table(person("Ana", "Escalade", physique=threshold - 7))
        assert table.play(climb(difficulty=difficulty), dice=dice)[0].startswith(mark)


@pytest.mark.parametrize(
    ("potential", "skilled", "unskilled"),
    [
        (5, [30, 21, 3, 0], [2, 0, 0, 0]),
        (7, [35, 30, 10, 3], [4, 2, 0, 0]),
        (9, [36, 35, 21, 10], [6, 4, 0, 0]),
    ],
)
def test_the_reference_odds(potential, skilled, unskilled):
    for skills, ways, expected in (("Escalade", 36, skilled), ("", 6, unskilled)):
        table = Table(person("Ana", skills, physique=potential))
        odds = [table.odds(climb(difficulty=name)) for name in ("easy", "moderate", "hard", "exceptional")]
        assert [one.get("success", 0) * ways for one in odds] == expected


def test_the_narrator_chooses_the_potential_adds_a_modifier_or_waives_the_roll():
    table = Table(person("Ana", sensoriel=4))
    assert table.formula(climb(stat="sensoriel", modifier=-3)).startswith("1d6 + Sensoriel 4 − modifier 3")
    assert table.play(climb(waived=True))[0].startswith("✅")


def test_a_bare_potential_is_an_unskilled_test():
    formula = Table(person("Ana", mental=9)).formula(act("Ana", "skill", using="Mental"))
    assert formula == "1d6 + Mental 9 (no skill) against 12"


def test_a_skill_is_found_under_another_word_for_it():
    assert Table(person("Ana", "Médecin")).play(act("Ana", "skill", using="medicine"))[0].endswith("Médecin")


def test_magic_is_no_quick_check():
    table, action = Table(person("Ana", "Pyromancie", spells="Lumière")), SYSTEM.action("skill")
    assert action.needs_turn(table.state, act("Ana", "skill", using="Pyromancie"))
    assert not action.needs_turn(table.state, climb())
    assert "is a spell" in table.refusal(act("Ana", "skill", using="lumiere"))


@pytest.mark.parametrize(
    ("slots", "cause"),
    [
        ({"difficulty": "tough"}, "not a difficulty"),
        ({"difficulty": "-3"}, "1 to 999"),
        ({"stat": "x"}, "potential"),
    ],
)
def test_an_unreadable_test_is_refused(slots, cause):
    assert cause in Table(person("Ana")).refusal(climb(**slots))
