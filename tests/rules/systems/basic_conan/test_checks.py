"""The d100: grades, difficulty and resistance."""

import pytest

from rules.common import legality
from rules.language.names import find
from rules.state import Declaration, Slot
from rules.systems.basic_conan import SYSTEM
from rules.systems.basic_conan.rolls import grade
from rules.text import Refusal
from tests.rules.systems.basic_conan.table import Table, hero, read


def check(using, **slots):
    return Declaration("Conan", "skill", using=using, **slots)


@pytest.mark.parametrize(
    ("score", "criticals", "successes", "fumbles"),
    [(-5, 0, 0, 5), (0, 0, 0, 5), (1, 1, 1, 5), (9, 1, 9, 5), (10, 2, 10, 5), (11, 2, 11, 4), (30, 6, 30, 4),
     (31, 6, 31, 3), (50, 10, 50, 3), (51, 10, 51, 2), (60, 12, 60, 2), (70, 14, 70, 2), (71, 14, 71, 1),
     (85, 17, 85, 1), (96, 19, 95, 1), (120, 24, 95, 1), (999, 95, 95, 1)],
)  # fmt: skip
def test_the_faces_of_each_grade(score, criticals, successes, fumbles):
    expected = ["critical"] * criticals + ["success"] * (successes - criticals)
    expected += ["failure"] * (100 - successes - fumbles) + ["fumble"] * fumbles
    assert [grade(face, score) for face in range(1, 101)] == expected


@pytest.mark.parametrize(
    ("declaration", "percent"),
    [
        (check("Pistage"), 45),
        (check("track", difficulty="easy"), 90),
        (check("track", difficulty="difficult"), 23),
        (check("track", difficulty="difficult", modifier=-10), 13),
        (check("Esquive"), 26),
        (check("climb"), 40),
        (check("Héraldique"), 5),
        (check("Force"), 75),
        (check("STR", difficulty="difficult"), 38),
        (check("break the door", stat="dex"), 65),
        (check("for", difficulty="15"), 50),
        (check("for", difficulty="12"), 65),
        (check("for", difficulty="25"), 0),
        (check("for", difficulty="1"), 95),
        (check("track", waived=True), 100),
    ],
)
def test_the_chance_of_a_check(declaration, percent):
    odds = Table(hero(skills="Pistage 45", force=15, dex=13)).odds(declaration)
    assert odds.get("critical", 0) + odds.get("success", 0) == percent * 100


def test_a_critical_is_a_fifth_of_the_modified_score():
    assert Table(hero(skills="Track 45")).odds(check("track", difficulty="easy"))["critical"] == 1800


@pytest.mark.parametrize(
    ("armour", "penalty"), [("cuirasse", 0), ("cotte de maille", 5), ("plate armor", 10)]
)
def test_heavy_armour_hinders_physical_skills_only(armour, penalty):
    table = Table(hero(gear=armour))
    for skill, base in {"dodge": 20, "climb": 40, "jump": 25, "swim": 25, "throw": 25, "stealth": 10}.items():
        assert f" {base - penalty}%" in table.formula(check(skill))
    for skill, base in {"dagger": 25, "shield": 15, "hide": 10, "first aid": 30, "ride": 5}.items():
        assert table.formula(check(skill)).endswith(f" {base}%")


@pytest.mark.parametrize(
    ("face", "told"), [(9, "brilliantly"), (45, "succeeds:"), (97, "fails"), (98, "the narrator will tell")]
)
def test_a_check_is_told(face, told):
    assert told in Table(hero(skills="Track 45")).play(check("track"), dice=[face])


@pytest.mark.parametrize(
    ("declaration", "reason"),
    [
        (check("track", difficulty="12"), "Only a characteristic"),
        (check("for", difficulty="tricky"), "not a difficulty"),
        (check("for", difficulty="1000"), "not a difficulty"),
        (check("x" * 61), "limit is 60"),
        (check("flame"), "is a spell"),
    ],
)
def test_an_unreadable_check_is_refused(declaration, reason):
    with pytest.raises(Refusal) as refusal:
        legality.check(SYSTEM, Table(hero(spells="Flame 40")).state, declaration)
    assert reason in read(refusal.value.text)


@pytest.mark.parametrize(
    ("typed", "understood"),
    [("dodge", "Esquive 60%"), ("épée", "Épée large 85%"), ("Escalade", "Climb 40%"), ("force", "STR 60%"),
     ("dagger", "Dagger 25%"), ("bouclier", "Shield 15%")],
)  # fmt: skip
def test_a_skill_is_found_in_either_language(typed, understood):
    table = Table(hero(skills="Esquive 60, Épée large 85", gear="épée large, dague"))
    options = SYSTEM.action("skill").options(table.state, table["Conan"], Slot.USING)
    assert understood in table.formula(check(find(typed, options, SYSTEM.catalog).key))
