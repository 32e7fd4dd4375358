"""Lines copied from books and other editions count as their authors mean them, or say that they do not."""

import pytest

from rules.character import Character
from rules.house import House
from rules.language.catalog import Voice
from rules.sheet import Entry, Section, Sheet
from rules.systems import built_in
from rules.systems.basic_conan.blow import choose_weapon
from rules.systems.basic_conan.gear import worn_armour
from rules.systems.basic_conan.skills import find_skill, weapon_skill
from rules.systems.loup_ardent import health
from rules.systems.loup_ardent.gear import protection, weapons
from rules.typed.entries import read_entries, write_entries
from rules.typed.numbers import read_stats

HOUSE = House()
FORUM, CONAN, LOUP = (built_in()[key] for key in ("forum", "basic-conan", "loup-ardent"))
STRONG = "STR 13 CON 12 SIZ 13 DEX 11 INT 10 POW 10 APP 10"  # A damage bonus of +1d4.
SLIGHT = "STR 10 CON 12 SIZ 10 DEX 11 INT 10 POW 10 APP 10"  # No damage bonus.


def someone(system, stats, skills="", gear=""):
    scores = read_stats(stats, system.stats(HOUSE), system.catalog)
    lists = read_entries(skills, Section.SKILLS), read_entries(gear, Section.GEAR)
    return Character("a", "Ann", Sheet(scores, *lists))


def said(system, texts):
    english, french = ("\n".join(map(Voice(system.catalog, language), texts)) for language in ("en", "fr"))
    assert "{" not in english + french
    return english


@pytest.mark.parametrize(
    ("typed", "entries"),
    [
        (
            "Langue (latin) 40 %, Langue (grec) 25 %",
            [Entry("Langue (latin)", 40), Entry("Langue (grec)", 25)],
        ),
        ("Art 5, Art (chant) 25", [Entry("Art", 5), Entry("Art (chant)", 25)]),
        ("Dodge 45%. Listen 55%.", [Entry("Dodge", 45), Entry("Listen", 55)]),
        ("Dodge 45. Listen 5. Hide (10%).", [Entry("Dodge", 45), Entry("Listen", 5), Entry("Hide", 10)]),
        ("Hand Axe 35%, 1d6+1+1d4", [Entry("Hand Axe", 35, ("1d6+1+1d4",))]),
        ("Bite 30% 1D8; Claw 40%", [Entry("Bite", 30, ("1D8",)), Entry("Claw", 40)]),
        ("Club 40%, damage 1D6 + DB", [Entry("Club", 40, ("damage 1D6 + DB",))]),
        ("Lance 50 %, dégâts : 1d6+1.", [Entry("Lance", 50, ("dégâts : 1d6+1",))]),
    ],
)
def test_lists_as_books_print_them(typed, entries):
    assert list(read_entries(typed, Section.SKILLS)) == entries
    assert list(read_entries(write_entries(entries), Section.SKILLS)) == entries


@pytest.mark.parametrize("typed", ["Sword +1", "cotte de mailles -8", "Langue (latin) 40, Langue (grec) 25"])
def test_a_line_is_written_as_it_was_typed(typed):
    assert write_entries(read_entries(typed, Section.GEAR)) == typed


@pytest.mark.parametrize(
    ("stats", "skills", "gear", "score", "damage"),
    [
        (STRONG, "Hand Axe 35%, 1d6+1+1d4", "", 35, "1d6+1"),
        (STRONG, "Hand Axe 35%, 1d6+1+1d2", "", 35, "1d6+1"),
        (STRONG, "Hand Axe 35%, 1D6+1+1D3", "", 35, "1d6+1"),
        (SLIGHT, "Hand Axe 35%, 1d6+1+1d4", "", 35, "1d6+1+1d4"),
        (STRONG, "Hand Axe 35", "Hand axe (1d6+1)", 35, "1d6+1"),
        (STRONG, "Hand Axe 35%, damage 1D6+1+db", "hand axe", 35, "1d6+1"),
        (STRONG, "Tentacle 60% 2d4", "potion (1d6)", 60, "2d4"),
        (STRONG, "Fighting (Brawl) 60% (30/12), damage 1D3", "", 60, "1d3"),
        (STRONG, "Épée à une main 70", "épée courte", 70, "1d6"),
        (STRONG, "1H Sword 70", "broadsword", 70, "2d6"),
        (STRONG, "Melee Weapon (Spear) 45", "spear", 45, "1d6"),
        (STRONG, "2H Sword 55", "greatsword", 55, "2d8"),
        (STRONG, "Hache de bataille 60", "hache", 60, "2d6"),
    ],
)
def test_a_weapon_has_its_own_skill_and_dice(stats, skills, gear, score, damage):
    ann = someone(CONAN, stats, skills, gear)
    weapon = choose_weapon(ann, HOUSE)
    assert (weapon_skill(ann.sheet, weapon, HOUSE).score, weapon.row.damage.replace(" ", "")) == (
        score,
        damage,
    )


@pytest.mark.parametrize(
    ("skill", "score"),
    [("Medium Shield 55", 55), ("Bouclier rond 40", 40), ("Bouclier +30", 45), ("Shield bash 80", 15)],
)
def test_a_shield_parries_with_its_skill(skill, score):
    assert find_skill(someone(CONAN, STRONG, skill, "Medium Shield").sheet, "shield", HOUSE).score == score


@pytest.mark.parametrize(("gear", "points"), [("2-point leather", 2), ("cotte de mailles (6 points)", 6)])
def test_armour_has_its_own_points(gear, points):
    assert worn_armour(someone(CONAN, STRONG, gear=gear), HOUSE).left == points


def test_a_player_cannot_give_a_dagger_more_dice():
    assert "for the narrator to grant: dagger" in said(
        CONAN, CONAN.objections(someone(CONAN, STRONG, gear="dagger (9d6)").sheet, HOUSE)
    )
    assert CONAN.objections(someone(CONAN, STRONG, gear="dagger (1d4)").sheet, HOUSE) == []


@pytest.mark.parametrize(
    ("system", "sheet", "words"),
    [
        (
            CONAN,
            ("STR 10 CON 60 SIZ 80 DEX 70 INT 10 POW 10 APP 10",),
            "70 HP. If these scores are out of 100",
        ),
        (CONAN, (STRONG, "Bouclier +30"), "base of 15, which makes 45"),
        (CONAN, (STRONG, "Épée elfique 70", "épée large"), "No weapon on the sheet uses"),
        (CONAN, (STRONG, "", "Sword +1"), "“Sword +1” has no effect"),
        (LOUP, ("PV 100", "", "Sword +1"), "replaces the usual 10"),
    ],
)
def test_what_counts_otherwise_here_is_said(system, sheet, words):
    assert words in said(system, system.warnings(someone(system, *sheet).sheet, HOUSE))


@pytest.mark.parametrize("system", [FORUM, CONAN, LOUP], ids=lambda system: system.key)
def test_ready_made_heroes_need_no_warning(system):
    assert not any(system.warnings(sheet, HOUSE) for hero in system.pregens for sheet in hero.sheets.values())


@pytest.mark.parametrize(
    ("gear", "stopped"),
    [
        ("Armure - 12, Bouclier - 7", 17),
        ("cotte de mailles -8", 8),
        ("Bouclier −7", 7),
        ("Armure, Bouclier 9", 21),
    ],
)
def test_protection_as_the_gamebook_prints_it(gear, stopped):
    assert protection(someone(LOUP, "PV 100", gear=gear), HOUSE) == stopped


def test_the_gamebook_s_own_numbers_are_not_magic():
    ann = someone(LOUP, "P.V. 287, POWER 75", gear="Épée + 10, Bouclier - 7")
    assert (health.max_pv(ann), health.pouvoir(ann), weapons(ann, HOUSE)[0].value) == (287, 75, 10)
    objections = said(LOUP, LOUP.objections(ann.sheet, HOUSE))
    assert "Power is 50" in objections and "magic" not in objections


def test_an_archer_attacks_with_the_potential_that_she_chose():
    ann = someone(FORUM, "Physique 4 Action 5 Sensoriel 9 Mental 5", "Archery (combat, Sensoriel)", "bow")
    assert "2d6 + Sensoriel 9" in said(FORUM, FORUM.remarks(ann, HOUSE)[:1])


def test_unspent_points_are_counted():
    ann = someone(FORUM, "Physique 4 Action 5 Sensoriel 9 Mental 5")
    assert "**3** of 26" in said(FORUM, FORUM.advice(ann.sheet, HOUSE))
    assert "26 points" in said(FORUM, FORUM.budget(HOUSE).values())
    assert "405 left" in said(CONAN, CONAN.remarks(someone(CONAN, STRONG, "Shield 60"), HOUSE))
