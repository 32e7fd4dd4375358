"""Order, death and Chance, flight, Habileté, and whole fights."""

from dataclasses import replace
from fractions import Fraction

import pytest

from rules.character import FOES, Character
from rules.dice.source import SeededDice
from rules.round.plan import Queue
from rules.round.resolution import resolve_batch
from rules.state import Declaration
from rules.systems.loup_ardent import SYSTEM
from tests.rules.scripted import ScriptedDice
from tests.rules.systems.loup_ardent.table import AVERAGE, MISS, Table, attack, cast, foe, hero, say

KILL, LUCKY, UNLUCKY = (6, 6), (3, 3), (3, 4)
SLAY = attack("Orc", "Wolf")


def test_order_is_rolled_once_and_not_given_to_whoever_starts():
    table = Table(hero(), foe("Rapidité 100, Courage 60, Chance 10"), fight=None)
    report = table.play(attack(), dice=[2, 2, 1, 2, *MISS])
    assert "2d6 (2, 2) + 168 = 172" in report
    assert table.order() == ["Orc", "Wolf"]
    table.play()
    assert table.order() == ["Orc", "Wolf"]


def test_ties_roll_again_among_themselves():
    table = Table(hero(), foe(AVERAGE), foe(AVERAGE, name="Imp"), fight="rolled")
    table.play(dice=[2, 2, 1, 3, 3, 3, *(5, 5, 5, 5), *(5, 6, 6, 6)])
    assert table.order() == ["Imp", "Orc", "Wolf"]


def test_a_latecomer_rolls_alone_and_follows_an_equal():
    table = Table(hero(), foe(), fight="rolled")
    table.play(dice=[2, 2, 1, 1])
    table.state = replace(table.state, cast={"Imp": foe(AVERAGE, name="Imp"), **table.state.cast})
    table.play(dice=[1, 3])
    assert table.order() == ["Wolf", "Imp", "Orc"]


def test_a_hidden_foe_leaves_no_trace_in_the_order():
    table = Table(hero(), foe(), foe(AVERAGE, name="Imp", hidden=True), fight="rolled")
    table.play(dice=[2, 2, 1, 1, 2, 2])
    assert "Order of blows: Wolf, Orc\n" in table.public()
    assert "Imp" not in table.public()


def test_an_ambush_rolls_no_order():
    table = Table(hero(), foe(hidden=True), fight=None)
    table.play(replace(SLAY, secret=True), dice=MISS)
    assert table.public() == "⏸️ Wolf waits"


def test_the_felled_do_not_strike_back_and_the_survivor_learns():
    table = Table(hero(), foe("PV 10"))
    report = table.play(attack(), SLAY, dice=KILL)
    assert "Wolf gains 1 Skill (now 1)" in report
    assert (table.state.fight, table.pv("Wolf"), table.pv("Orc")) == (None, 393, 0)
    table.new_scene(adventure=True)
    assert (table.gauge("Wolf", "habilete"), table.gauge("Wolf", "blows")) == (1, 0)


def test_habilete_comes_per_fight_and_lowers_the_number_needed():
    table = Table(hero(f"{AVERAGE}, Habileté 9"), foe("PV 1"), foe("PV 1", name="Imp"))
    table.play(attack(), dice=KILL)
    table.play(attack(target="Imp"), dice=KILL)
    table.adjust("Orc", "pv", 1)
    assert table.gauge("Wolf", "habilete") == 10
    assert "needs 6" in table.check(attack())


def test_a_fight_without_a_blow_teaches_nothing():
    table = Table()
    table.play(Declaration("Orc", "surrender"))
    assert (table.state.fight, table.gauge("Wolf", "habilete")) == (None, 0)


def test_chance_restarts_the_fight_once():
    cast_ = hero(damage=391), foe(damage=50), foe(name="Imp"), foe(name="Corpse", dead=1)
    table = Table(*cast_, fight="rolled")
    table.play(cast("Boule de feu", "Orc"), attack("Imp", "Wolf"), dice=[1, 1, 6, 6, 1, 1, 6, 6, 6, 6, *MISS])
    report = table.play(attack(), SLAY, attack("Imp", "Wolf"), dice=[*MISS, *KILL, *LUCKY])
    assert "starts over" in report
    assert "new incarnation" not in report
    assert [table.pv(name) for name in table.state.cast] == [392, 200, 200, 0]
    assert (table.gauge("Wolf", "pouvoir"), table.gauge("Wolf", "blows")) == (35, 0)
    assert "already cast" in table.refusal(cast("Boule de feu", "Orc"))
    table.adjust("Wolf", "pv", 1)
    report = table.play(SLAY, dice=[1, 1, 1, 1, 6, 6, *KILL])
    assert "Order of blows: Wolf, Imp, Orc" in report
    assert "new incarnation with `/character create`" in report
    assert (SYSTEM.alive(table["Wolf"]), table.gauge("Wolf", "habilete")) == (False, 0)


@pytest.mark.parametrize("equal_succeeds", [False, True])
def test_a_chance_roll_equal_to_the_stat(equal_succeeds):
    table = Table(hero(damage=391), foe(), equal_succeeds=equal_succeeds)
    table.play(SLAY, dice=[*KILL, *UNLUCKY])
    assert SYSTEM.alive(table["Wolf"]) == equal_succeeds


def test_in_a_party_chance_brings_back_that_hero_alone():
    table = Table(foe(damage=50), hero(damage=391), hero(name="Ilo", damage=9))
    report = table.play(SLAY, dice=[*KILL, *LUCKY])
    assert [table.pv(name) for name in table.state.cast] == [150, 392, 383]
    assert "Ilo waits" in report


def test_the_last_hero_standing_restarts_for_the_fallen_too():
    table = Table(foe(), hero(damage=391), hero(name="Ilo", damage=391))
    table.play(SLAY, dice=[*KILL, *UNLUCKY])
    table.play(attack("Orc", "Ilo"), dice=[*KILL, *LUCKY])
    assert (table.pv("Wolf"), table.pv("Ilo")) == (392, 392)


def test_a_secret_killing_still_tells_the_player_what_to_do():
    table = Table(hero(damage=391), foe())
    table.play(replace(SLAY, secret=True), dice=[*KILL, *UNLUCKY])
    assert "new incarnation" in table.public()


def test_flight_is_a_test_of_rapidite():
    table, flee = Table(), Declaration("Wolf", "flee")
    assert table.odds(flee)[0]["success"] == Fraction(15, 36)
    assert "too slow" in table.play(flee, SLAY, dice=[3, 4, *MISS])
    assert "Wolf flees" in table.play(flee, SLAY, dice=[3, 3])
    assert (table.state.fight, table.gauge("Wolf", "habilete")) == (None, 1)


def test_repeat_carries_on_through_a_rest():
    table, dice = Table(hero("Endurance 16"), foe("Endurance 8")), ScriptedDice([1] * 12)
    rounds = resolve_batch(SYSTEM, table.state, Queue([attack()]), dice, dice, 1, 5)
    turns = [say(played.events[0].outcome).split()[2] for played in rounds]
    assert turns == ["misses", "misses", "rests", "rests", "misses"]


@pytest.mark.parametrize("template", SYSTEM.bestiary, ids=lambda template: template.key)
def test_one_declared_attack_plays_a_solo_fight_until_someone_falls(template):
    wolf = Character("Wolf", "Wolf", SYSTEM.pregens[0].sheets["fr"])
    table = Table(wolf, Character("Orc", "Orc", template.sheets["fr"], FOES, npc=True), fight=None)
    dice = SeededDice("ab" * 32)
    rounds = resolve_batch(SYSTEM, table.state, Queue([attack()]), dice, dice, 1, 50)
    assert "falls" in "".join(say(event.outcome) for event in rounds[-1].events)
    assert any(draw.label.endswith("Orc/attack/0") for played in rounds for draw in played.draws)
