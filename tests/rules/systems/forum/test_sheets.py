"""Creation rules, and how the words of a sheet are read."""

import pytest

from rules.house import House
from rules.sheet import Section
from rules.systems.forum import SYSTEM
from rules.systems.forum.stats import POTENTIALS
from rules.text import Refusal
from rules.typed.lists import read_entries
from tests.rules.systems.forum.table import (
    Table,
    act,
    person,
    say,
)

READINGS = {
    ("gear", "weapon, +2"): [
        "vieille épée large",
        "a longsword",
        "Dagues",
        "Masse d’armes",
        "Croc-de-lune (arme)",
    ],
    ("gear", "armour, +2"): [
        "Cotte de mailles",
        "Shield",
        "Cuir clouté",
        "Cotte d'armes",
        "Manteau (armure)",
    ],
    ("gear", "armour, +2, weapon, +2"): ["Épée et bouclier"],
    ("gear", "potion"): ["Potions ×2", "Fiole de soin", "Healing salve", "Racine (potion)", "Racine (soin)"],
    ("gear", "no effect"): ["Corde", "Bottes de cuir", "Fourreau d'épée", "Potion de force", "Hache (objet)"],
    ("skills", "fighting"): ["Escrime", "Arts martiaux", "Tir à l’arc", "Swords", "Valse (combat)"],
    ("skills", "magic"): ["Magie de combat", "Healing magic"],
    ("skills", "medicine"): ["Premiers soins", "First aid", "Rebouteux (médecine)"],
    ("skills", "tests only, with Physique"): ["Forge d'armes", "Cuisine (Physique)"],
    ("spells", "attack"): ["Boule de feu", "Givre (attaque)"],
    ("spells", "healing"): ["Guérison", "Rosée (heal)"],
    ("spells", "difficulty 12"): ["Protection contre la foudre", "Drain de vie"],
}


@pytest.mark.parametrize(
    ("section", "typed", "start"), [(s, t, m) for (s, m), ts in READINGS.items() for t in ts]
)
def test_a_line_says_what_it_counts_as(section, typed, start):
    (entry,) = read_entries(typed)
    assert say(SYSTEM.understand(person("Ana", "Magie"), Section(section), entry, House())).startswith(start)


@pytest.mark.parametrize(
    ("scores", "skills", "rules", "causes"),
    [
        ((10, 10, 3, 3), 6, {}, []),
        ((10, 10, 4, 3), 6, {}, ["add up to 27"]),
        ((10, 10, 4, 3), 6, {"points": 27}, []),
        ((11, 7, 2, 6), 6, {}, ["Physique is 11", "Sensoriel is 2"]),
        ((7, 7, 6, 6), 7, {}, ["7 skills"]),
    ],
)
def test_the_creation_rules(scores, skills, rules, causes):
    stats = dict(zip(["physique", "action", "sensoriel", "mental"], scores, strict=True))
    sheet = person("Ana", ", ".join(f"Art {letter}" for letter in "BCDEFGH"[:skills]), **stats).sheet
    for cause, objection in zip(causes, SYSTEM.objections(sheet, House(rules)), strict=True):
        assert cause in say(objection)


def test_a_table_can_add_a_potential():
    table = Table(person("Ana", social=9), potentials=POTENTIALS.read("Social ; Chance"))
    assert table.formula(act("Ana", "skill", using="Danse", stat="social")).startswith("1d6 + Social 9")


@pytest.mark.parametrize(
    ("typed", "cause"), [("Mental", "already"), ("Luck, luck", "already"), ("R2", "letters")]
)
def test_a_clashing_potential_is_refused(typed, cause):
    with pytest.raises(Refusal) as refusal:
        POTENTIALS.read(typed)
    assert cause in say(refusal.value.text)
