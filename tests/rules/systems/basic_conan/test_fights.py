"""Attacks, defences and ripostes."""

import re
from fractions import Fraction
from itertools import product

import pytest

from rules.common import legality
from rules.house import House
from rules.state import Declaration
from rules.systems.basic_conan import SYSTEM
from rules.text import Refusal
from tests.rules.systems.basic_conan.table import TRUNK, Table, attack, foe, hero, read


def swordsman(score=85, gear="", skills="", **rest):
    return hero(skills=f"Épée large {score}, {skills}", gear=f"épée large, {gear}", **rest)


def soldier(name="Guard", **rest):
    return foe(name, "Lance 50", "lance", **rest)


def assault(**slots):
    return attack("Guard", "Conan", **slots)


@pytest.mark.parametrize(
    ("score", "skills", "gear", "figures"),
    [
        (85, "Lance 50", "lance", [1500, 3400, 850, 3400, 850]),
        (85, "Bouclier 50", "bouclier", [1500, 0, 4250, 3400, 850]),
        (50, "Esquive 60", "", [5000, 2400, 600, 1600, 400]),
    ],
)
def test_the_reference_odds(score, skills, gear, figures):
    odds = Table(swordsman(score), foe(skills=skills, gear=gear)).odds(attack())
    verdicts = ("miss", "stopped", "stopped, riposte earned", "hit", "critical hit")
    assert [odds.get(verdict, 0) for verdict in verdicts] == figures


@pytest.mark.parametrize(("face", "mean"), [(50, Fraction(28, 9)), (5, 10)])
def test_the_mean_damage_against_studded_leather(face, mean):
    total = 0
    for dice in product(range(1, 7), repeat=2):
        table = Table(swordsman(), foe(gear="cuir clouté", con=88))
        table.play(attack(), dice=[face, 90, TRUNK, *dice])
        total += 50 - table.gauge("Guard")
    assert Fraction(total, 36) == mean


def test_someone_felled_by_a_faster_foe_does_not_act():
    table = Table(soldier(dex=13), swordsman(dex=18))
    assert "Guard is out of the fight before" in table.play(assault(), attack(), dice=[60, 90, TRUNK, 6, 6])
    assert not SYSTEM.alive(table["Guard"])


def test_equal_dex_strikes_together():
    table = Table(swordsman(), soldier())
    table.play(attack(), assault(), dice=[60, 90, TRUNK, 6, 6, 30, 90, TRUNK, 5])
    assert (table.gauge("Conan"), SYSTEM.alive(table["Guard"])) == (7, False)


@pytest.mark.parametrize(
    ("stance", "face", "told", "riposte"),
    [("dodge", 55, "dodges", False), ("dodge", 10, "dodges", True), ("weapon", 60, "parries", False),
     ("weapon", 5, "parries", True), ("shield", 50, "blocks", True), ("", 60, "parries", False)],
)  # fmt: skip
def test_the_defences_of_the_source(stance, face, told, riposte):
    table = Table(swordsman(85, "bouclier", "Esquive 60, Bouclier 50", stance=stance), soldier())
    report = table.play(assault(), dice=[30, face, *[90] * riposte])
    assert told in report
    assert ("riposte: 💨 Conan" in report) == riposte


def test_a_riposte_is_dodged_and_never_parried():
    table = Table(swordsman(), soldier(stance="weapon"))
    assert "Guard, Dodge: 1d100 (21)" in table.play(assault(), dice=[30, 5, 60, 21, TRUNK, 2, 3])
    assert table.gauge("Guard") == 7


def test_a_chain_stops_at_five_ripostes():
    table = Table(swordsman(skills="Dodge 90"), foe(skills="Dodge 90"))
    assert table.play(attack(), dice=[20, 1] * 6).count("riposte:") == 5


def test_a_weapon_that_parries_a_critical_loses_structure():
    table = Table(swordsman(), soldier())
    table.play(attack(), dice=[6, 40])
    assert (table.gauge("Guard"), table.gauge("Guard", "wear:lance")) == (12, 9)
    table.play(attack(), dice=[18, 40])
    assert table.gauge("Guard", "wear:lance") == 9


def test_eight_guards_wear_down_the_parries_and_break_the_shield():
    guards = [soldier(f"Guard {n}", dex=13) for n in range(1, 9)]
    table = Table(swordsman(85, "bouclier", "Bouclier 90, Esquive 40", stance="shield"), *guards)
    table.run(SYSTEM.adjust, "Conan", "wear:bouclier", 2)
    shield, hit = [5, 50, 90], [30, 90, TRUNK, 1]
    undefended = [30, TRUNK, 1]
    dice = [*shield, *shield, 30, 40, *hit, *hit, *undefended * 3]
    report = table.play(*(attack(guard.id, "Conan") for guard in guards), dice=dice)
    defences = re.findall(r"Conan, .*against (\d+)%", report.replace("(90) against 85%", "riposte"))
    assert defences == ["90", "60", "40", "25", "10"]
    assert report.index("**breaks**") < report.index("Guard 3")
    assert report.count("no defence left") == 3
    assert (table.gauge("Conan"), table.gauge("Conan", "wear:bouclier")) == (7, 0)


@pytest.mark.parametrize(
    ("action", "rules", "second"),
    [("pass", {}, 55), ("defend", {}, 85), ("pass", {"defence_penalty": 10}, 75)],
)
def test_the_second_parry_of_a_round(action, rules, second):
    table = Table(swordsman(), soldier(dex=14), soldier("Other", dex=13), **rules)
    for _ in range(2):
        report = table.play(
            assault(), attack("Other", "Conan"), Declaration("Conan", action), dice=[30, 40, 30, 41]
        )
        assert "(40) against 85%" in report
        assert f"(41) against {second}%" in report


@pytest.mark.parametrize(
    ("weapon", "skills", "gear", "defence"),
    [
        ("lance", "Bagarre 90", "", "Dodge 20"),
        ("", "Bagarre 90", "", "Bagarre 90"),
        ("lance", "Crocs 90", "crocs", "Dodge 20"),
        ("lance", "Arc 90", "arc", "Dodge 20"),
        ("arc", "Épée 90, Esquive 45", "épée", "Esquive 23"),
        ("arc", "Épée 90, Bouclier 40", "épée, bouclier", "Bouclier 40"),
        ("lance", "Espadon 50, Bouclier 90", "épée à deux mains, bouclier", "Espadon 50"),
    ],
)
def test_what_can_stop_what(weapon, skills, gear, defence):
    name, score = defence.split()
    table = Table(
        hero(skills=skills, gear=gear), foe(skills="Lance 50, Arc 50, Bagarre 50", gear="lance, arc")
    )
    report = table.play(assault(using=weapon or "brawl"), dice=[30, 19])
    assert f"Conan, {name}: 1d100 (19) against {score}%" in report
    assert "riposte" not in report


def test_a_shield_stance_puts_the_two_handed_sword_away():
    table = Table(hero(gear="espadon, dague, bouclier", skills="Espadon 70", stance="shield"), foe())
    assert "Dagger 25%" in table.formula(attack())


@pytest.mark.parametrize(
    ("force", "weapon", "dice", "damage"),
    [
        (0, "épée large", [50, 90, TRUNK, 1, 1, 6], 0),
        (18, "épée large", [5, 90, TRUNK, 3, 4, 2], 16),
        (18, "arc long", [50, 90, TRUNK, 5, 3], 8),
        (12, "", [20, 90, TRUNK, 3], 3),
    ],
)
def test_the_bonus_is_added_after_doubling_and_halved_for_a_bow(force, weapon, dice, damage):
    table = Table(hero(skills="Épée 85, Arc 85", gear=weapon, force=force), foe(con=88))
    table.play(attack(), dice=dice)
    assert table.gauge("Guard") == 50 - damage


@pytest.mark.parametrize(
    ("die", "place"), list(enumerate(["head", "left arm", "right arm", "trunk", "left leg", "right leg"], 1))
)
def test_the_location_die(die, place):
    assert f"hits Guard in the {place}" in Table(swordsman(), foe()).play(attack(), dice=[50, 90, die, 1, 1])


@pytest.mark.parametrize(
    ("place", "score"),
    [("head", 65), ("vitals", 65), ("left-arm", 75), ("right-arm", 75), ("trunk", 85), ("left-leg", 85)],
)
def test_an_aimed_blow_is_harder_and_rolls_no_location(place, score):
    assert f"against {score}%" in Table(swordsman(), foe()).play(attack(detail=place), dice=[score, 90, 1, 1])


@pytest.mark.parametrize(("wear", "left"), [(True, 3), (False, 4)])
def test_armour_wear(wear, left):
    table = Table(swordsman(), foe(gear="cuir clouté"), armour_wear=wear)
    table.play(attack(), dice=[5, 90, TRUNK, 1, 2])
    assert (table.gauge("Guard"), table.gauge("Guard", "wear:cuir cloute")) == (10, left)


def test_a_broken_or_missing_weapon_is_refused_and_the_default_moves_on():
    table = Table(swordsman(gear="dague"), foe())
    table.run(SYSTEM.adjust, "Conan", "wear:epee large", 0)
    for using, reason in (("epee large", "is broken"), ("lance", "no weapon called")):
        with pytest.raises(Refusal) as refusal:
            legality.check(SYSTEM, table.state, attack(using=using))
        assert reason in read(refusal.value.text)
    assert "Dagger 25%" in table.formula(attack())


def test_the_narrators_touches():
    table = Table(swordsman(), foe())
    assert table.odds(attack(waived=True)) == {"hit": 10_000}
    assert table.odds(attack(difficulty="difficult", modifier=7))["miss"] == 5000


def test_fumbles_are_flagged():
    table = Table(swordsman(), foe())
    assert "fumbles" in table.play(attack(), dice=[100])
    assert "Guard fumbles" in table.play(attack(), dice=[50, 97, TRUNK, 1, 1])


def test_players_see_dice_and_no_scores():
    table = Table(swordsman(777, con=876), foe(skills="Lance 666", gear="lance, cuirasse", con=876))
    report = table.play(attack(), dice=[50, 99, TRUNK, 6, 5])
    for secret in ("777", "666", "HP", "= 22", "22 − 6"):
        assert secret in report
        assert secret not in table.report(privileged=False)
    assert "2d6 (6, 5)" in table.report(privileged=False)
    assert read(SYSTEM.condition(table["Guard"], House()), privileged=False) == "wounded"
