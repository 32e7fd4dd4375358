"""Spells."""

from dataclasses import replace
from fractions import Fraction

import pytest

from tests.rules.systems.forum.table import (
    COMA,
    CONTUSION,
    DAY,
    HOUR,
    LIGHT,
    MODERATE,
    Table,
    act,
    item,
    person,
)

LIGHT_SPELL, CURE = act("Mage", "cast", using="Lumière"), act("Mage", "cast", "Ana", using="Guérison")


def mage(skills="Magie", **stats):
    return person("Mage", skills, "Bâton", "Lumière, Guérison (soin), Givre (attaque)", **stats)


@pytest.mark.parametrize("mental", [7, 9])
def test_a_mage_casts_as_many_spells_a_day_as_their_mental(mental):
    table = Table(mage(mental=mental))
    for _ in range(mental):
        assert table.play(LIGHT_SPELL)[0] == "✨ Mage casts Lumière"
    assert "no spells left" in table.refusal(LIGHT_SPELL)


@pytest.mark.parametrize(
    ("skills", "dice", "mark"),
    [("Magie", [2, 2], "🌫️"), ("Magie", [2, 3], "✨"), ("", [4], "🌫️"), ("", [5], "✨")],
)
def test_magic_is_a_skill_like_the_others_and_a_failed_spell_is_spent(skills, dice, mark):
    table = Table(mage(skills), fight=True)
    assert table.play(LIGHT_SPELL, dice=dice)[0].startswith(mark)
    assert table.gauge("Mage", "spells") == 6


@pytest.mark.parametrize(
    ("minutes", "night", "left"), [(DAY - 1, False, 6), (DAY, False, 7), (8 * HOUR, True, 7)]
)
def test_only_a_night_brings_spells_back(minutes, night, left):
    table = Table(mage())
    table.play(LIGHT_SPELL)
    table.wait(minutes, night)
    assert table.gauge("Mage", "spells") == left


@pytest.mark.parametrize(("wound", "knocked_out"), [(CONTUSION, 0), (LIGHT, 0), (MODERATE, 1), (COMA, 1)])
def test_a_spell_cures_at_once_and_above_light_knocks_the_mage_out(wound, knocked_out):
    table = Table(mage(), person("Ana", wound=wound))
    table.play(CURE)
    assert (table.wound("Ana"), table.wound("Mage"), table.gauge("Mage", "knocked-out")) == (
        0,
        0,
        knocked_out,
    )


def test_the_mage_wakes_after_an_hour_but_has_no_magic_before_a_night():
    table = Table(mage(), person("Ana", wound=MODERATE))
    assert "knocks the mage out" in table.formula(CURE)
    table.play(CURE)
    table.wait(59)
    assert table.refusal(act("Mage", "pass")) == "Mage cannot act (knocked out)."
    assert table.wait(1) == ["👁️ Mage comes round"]
    table.wait(20 * HOUR)
    table.wait(20 * HOUR)
    assert "took all the magic" in table.refusal(LIGHT_SPELL)
    assert table.wait(8 * HOUR, night=True) == ["🌙 Mage has 7 spells for the day"]


def test_the_narrator_can_wake_the_mage_and_give_spells_back():
    table = Table(mage(), person("Ana", wound=COMA))
    table.play(CURE)
    table.adjust("Mage", "knocked-out", 0)
    table.adjust("Mage", "spells", 2)
    assert table.play(LIGHT_SPELL)[-1] == "Mage, spells left: 1"


def test_a_failed_cure_heals_nothing_and_knocks_nobody_out():
    table = Table(mage(), person("Ana", wound=COMA), fight=True)
    table.play(CURE, dice=[1, 1])
    assert (table.wound("Ana"), table.gauge("Mage", "knocked-out")) == (COMA, 0)


def test_a_spell_must_be_on_the_sheet():
    assert "no spell called" in Table(mage()).refusal(act("Mage", "cast", using="Vol"))


def test_an_attack_spell_is_an_attack_without_the_weapon():
    table = Table(mage(mental=9), person("Orc", npc=True))
    report = table.play(act("Mage", "cast", "Orc", using="Givre"), act("Orc", "pass"), dice=[1, 1])
    assert report[1] == "Mage, attack: 2d6 (1, 1) + Mental 9 = 11"
    assert (table.wound("Orc"), table.gauge("Mage", "spells")) == (MODERATE, 8)


def test_the_campaign_can_redefine_a_spell():
    table = Table(mage(), fight=True, items=[item("Givre", "spell", effect="other", difficulty=16)])
    assert table.odds(act("Mage", "cast", using="Givre"))["success"] == Fraction(10, 36)


def test_lowering_mental_leaves_no_negative_count():
    table = Table(mage())
    table.adjust("Mage", "spells", 1)
    table.put(replace(mage(mental=3), tracks=table["Mage"].tracks))
    assert table.gauge("Mage", "spells") == 0
