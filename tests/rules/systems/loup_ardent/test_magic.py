"""Mood, Pouvoir and the nine spells."""

from fractions import Fraction

import pytest

from rules.state import Declaration
from rules.systems.loup_ardent import SYSTEM
from rules.typed.entries import read_entries
from tests.rules.systems.loup_ardent.table import AVERAGE, Table, attack, cast, foe, hero, item

WILLING, WORKS, FAILS = (2, 2), (3, 3), (2, 3)
FIRST = (*WILLING, *WORKS)
FIREBALL = cast("Boule de Feu", "Orc")
RISE = Declaration("Wolf", "resurrection")


def trade(amount):
    return Declaration("Wolf", "trade", detail=str(amount))


def offered(table):
    return SYSTEM.action("resurrection").offered(table.state, table["Wolf"])


def test_exact_odds():
    first = Fraction(143, 216)
    verdicts = {"unwilling": Fraction(1, 12), "failure": Fraction(55, 216), "works": first}
    assert Table().odds(FIREBALL) == (verdicts, 50 * first)
    assert Table(hero(mood=1), foe()).odds(FIREBALL)[0]["works"] == Fraction(26, 36)
    assert Table(hero(mood=1), foe(), spell_target=8).odds(FIREBALL)[0]["works"] == Fraction(15, 36)
    assert Table().odds(cast("Armure", actor="Orc", modifier=-1))[0]["works"] == Fraction(21, 36)
    assert Table().odds(cast("Dard empoisonné", "Orc"))[0]["kills"] == first / 2
    assert Table().odds(cast("Armure", waived=True))[0] == {"works": 1}


@pytest.mark.parametrize(
    ("spell", "target", "cost"),
    [
        ("Armure", "", 25),
        ("Boule de Feu", "Orc", 15),
        ("Dard empoisonné", "Orc", 25),
        ("Invisibilité", "", 30),
        ("Paralysie", "Orc", 30),
        ("Retour en arrière", "", 20),
        ("Temps retrouvé", "", 15),
        ("Xénophobie", "Orc", 20),
    ],
)
def test_a_failed_spell_is_paid_and_spent_but_is_no_blow(spell, target, cost):
    table = Table()
    assert sum(table.odds(cast(spell, target))[0].values()) == 1
    assert "it fails" in table.play(cast(spell, target), dice=[*WILLING, *FAILS])
    assert (table.gauge("Wolf", "pouvoir"), table.gauge("Wolf", "blows"), table.pv("Orc")) == (
        50 - cost,
        0,
        200,
    )
    assert "already cast" in table.refusal(cast(spell, target))


def test_a_bad_mood_costs_nothing_and_lasts_the_scene():
    table = Table()
    assert "nothing to do with magic" in table.play(FIREBALL, dice=[1, 2])
    assert table.gauge("Wolf", "pouvoir") == 50
    assert "/scene new" in table.refusal(cast("Armure"))
    table.new_scene()
    table.play(FIREBALL, dice=FIRST)
    assert table.pv("Orc") == 150


def test_fireball_ignores_protection_and_starts_a_fight():
    table = Table(hero(), foe(gear="armure", ward=10), fight=None)
    table.play(FIREBALL, dice=[1, 1, 1, 1, *FIRST])
    assert table.pv("Orc") == 150
    assert table.state.fight


def test_armure_and_xenophobie_soften_blows_for_the_scene():
    table, blow = Table(), attack("Orc", "Wolf")
    table.play(cast("Armure"), blow, dice=[*FIRST, 5, 5])
    assert table.pv("Wolf") == 392 - 25
    table.play(cast("Xénophobie", "Orc"), blow, dice=[*WORKS, 5, 5])
    assert table.pv("Wolf") == 392 - 25 - 20
    assert "costs 15 Power, with only 5 left" in table.refusal(FIREBALL)
    table.new_scene()
    table.play(blow, dice=[5, 5])
    assert table.pv("Wolf") == 392 - 25 - 20 - 35


@pytest.mark.parametrize(
    ("die", "skills", "mark", "left"),
    [(3, "", None, 0), (4, "", None, 200), (1, "immunité au poison", None, 200), (1, "", 1, 200),
     (1, "immune", 0, 0), (1, "immune to fire", None, 0)],
)  # fmt: skip
def test_the_dart(die, skills, mark, left):
    table = Table(hero(), foe(skills=skills))
    if mark is not None:
        table.adjust("Orc", "immune", mark)
    table.play(cast("Dard empoisonné", "Orc"), dice=[*FIRST, die])
    assert table.pv("Orc") == left


@pytest.mark.parametrize(
    ("spell", "target", "once"),
    [("Invisibilité", "", True), ("Paralysie", "Orc", True), ("Retour en arrière", "", False)],
)
def test_spells_that_take_someone_out(spell, target, once):
    table = Table(hero(damage=9), foe(), hero(name="Ilo"), foe(name="Imp"), fight="imposed")
    table.play(cast(spell, target), attack("Orc", "Wolf"), dice=FIRST)
    assert (list(table.state.fight.out), table.pv("Wolf")) == ([target or "Wolf"], 383)
    table = Table(table["Wolf"], foe())
    table.new_scene()
    assert ("in this adventure" in table.refusal(cast(spell, target))) == once
    table.new_scene(adventure=True)
    assert table.refusal(cast(spell, target)) == ""


def test_temps_retrouve_goes_back_to_the_scenes_start():
    table = Table(hero(damage=92), foe(), foe(name="Imp"), foe(name="Corpse", dead=1))
    table.new_scene()
    for name, left in (("Wolf", 10), ("Orc", 20), ("Imp", 0)):
        table.adjust(name, "pv", left)
    table.play(cast("Temps retrouvé"), dice=FIRST)
    assert [table.pv(name) for name in table.state.cast] == [300, 200, 200, 0]


def test_trade_and_the_new_adventure():
    table = Table()
    for amount in (0, -5, 392, "lots"):
        assert "from 1 to 391" in table.refusal(trade(amount))
    table.do(trade(391))
    assert (table.pv("Wolf"), table.gauge("Wolf", "pouvoir")) == (1, 441)
    assert "nothing to trade" in table.refusal(trade(1))
    table.new_scene()
    assert table.gauge("Wolf", "pouvoir") == 441
    table.new_scene(adventure=True)
    assert table.gauge("Wolf", "pouvoir") == 50


def test_resurrection_rolls_a_weaker_body_each_time():
    table = Table(hero(f"{AVERAGE}, Habileté 4", **{"habilete-earned": 2}), foe(damage=30))
    table.do(trade(70))
    assert not offered(table)
    assert "is alive" in table.refusal(cast("Résurrection"))
    table.adjust("Wolf", "pv", 1)
    assert "can still try" in table.play(attack("Orc", "Wolf"), dice=[6, 6, 6, 6])
    assert offered(table)
    table.do(RISE, dice=[*FIRST, *[4] * 14])
    assert (table["Wolf"].sheet.stats["force"], table.pv("Wolf"), table.pv("Orc")) == (
        54,
        7 * 64 - 10 + 6,
        170,
    )
    assert (table.gauge("Wolf", "pouvoir"), table.gauge("Wolf", "habilete")) == (65, 6)
    table.new_scene()
    table.adjust("Wolf", "pv", 0)
    table.do(RISE, dice=[*FIRST, *[4] * 14])
    assert table["Wolf"].sheet.stats["force"] == 44


def test_resurrection_needs_pouvoir_and_gets_one_try():
    table = Table()
    assert "ends here" in table.adjust("Wolf", "pv", 0)
    table.adjust("Wolf", "pouvoir", 54)
    assert not offered(table)
    table.adjust("Wolf", "pouvoir", 200)
    assert "ends here" in table.do(RISE, dice=[*WILLING, *FAILS])
    assert not offered(table)
    table.new_scene()
    assert "cannot rise" in table.refusal(RISE)


def test_a_campaigns_own_spells():
    items = item("Fireball", "spell", amount=80) | item("Lumière", "spell", cost=5)
    table = Table(hero(spells=read_entries("Boule de feu, Lumière, Gel")), foe(), items=items)
    table.play(FIREBALL, dice=FIRST)
    assert "narrator will tell" in table.play(cast("Lumière"), dice=WORKS)
    assert (table.pv("Orc"), table.gauge("Wolf", "pouvoir")) == (120, 30)
    assert "knows no spell" in table.refusal(cast("Gel", "Orc"))
    assert "knows no spell" in table.refusal(cast("Armure"))


def test_one_spell_under_two_names_is_cast_once():
    table = Table(hero(spells=read_entries("Boule de feu, Fireball")), foe())
    table.play(FIREBALL, dice=FIRST)
    assert "already cast" in table.refusal(cast("Fireball", "Orc"))


def test_a_new_scene_lifts_paralysis_and_forgets_what_was_traded():
    table = Table()
    table.do(trade(100))
    table.play(cast("Paralysie", "Orc"), dice=FIRST)
    assert "Paralysie" in table.refusal(attack("Orc", "Wolf"))
    table.new_scene()
    assert table.refusal(attack("Orc", "Wolf")) == ""
    table.play(cast("Temps retrouvé"), dice=FIRST)
    assert table.pv("Wolf") == 392 - 100 + 1
