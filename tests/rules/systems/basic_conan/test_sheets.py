"""Sheets, tables, campaign rows and texts."""

from importlib.resources import files

import pytest
from fluent.syntax import FluentParser, ast

from rules.character import Character
from rules.house import House, Item
from rules.language.catalog import LANGUAGES
from rules.language.names import find
from rules.sheet import Section, Sheet
from rules.stage import Stage
from rules.state import Declaration, Slot
from rules.systems.basic_conan import SYSTEM
from rules.text import Text, listed
from rules.typed.entries import read_entries
from rules.typed.numbers import read_stats
from tests.rules.scripted import ScriptedDice
from tests.rules.systems.basic_conan.table import Table, hero, read


def understood(gear, skills="", items=()):
    table = Table(hero(gear=gear, skills=skills), items=items)
    character = table["Conan"]
    return read(SYSTEM.understand(character, Section.GEAR, character.sheet.gear[0], table.state.house))


@pytest.mark.parametrize(
    ("name", "base", "damage", "structure"),
    [("Dague", 25, "1d4", 15), ("Epée courte", 15, "1d6", 15), ("Sabre courbe", 15, "1d10", 15),
     ("cimeterre", 15, "1d10", 15), ("vieille épée large", 15, "2d6", 20), ("a longsword", 15, "2d6", 20),
     ("Gourdin", 25, "1d6", 5), ("Bâton", 25, "1d6", 5), ("Hache de guerre", 15, "2d6", 15),
     ("Marteau de guerre", 25, "2d6", 15), ("lances", 15, "1d6", 10), ("Sabre court", 15, "1d6", 10),
     ("Pique", 15, "1d10", 12), ("épieu", 15, "1d10", 12), ("Trident", 15, "1d10", 15),
     ("Épée à deux mains", 5, "2d8", 20), ("arc et carquois", 5, "1d8+1", 10),
     ("Croc-de-lune (épée courte)", 15, "1d6", 15)],
)  # fmt: skip
def test_the_weapon_table(name, base, damage, structure):
    assert f"at {base}%, damage {damage}, structure {structure}/{structure}" in understood(name)


@pytest.mark.parametrize(
    ("name", "meaning"),
    [
        ("Cuir souple", "protection 1"),
        ("Cuir rigide", "protection 2"),
        ("armure de cuir clouté", "protection 4"),
        ("studded leather armour", "protection 4"),
        ("Cuir et métal", "protection 5"),
        ("Cuirasse", "protection 6"),
        ("Cotte de mailles", "protection 7, −5"),
        ("Armure de plaques", "protection 8, −10"),
        ("bouclier", "12/12"),
        ("grand bouclier", "16/16"),
        ("cuir souple, cuirasse", "only the best"),
        ("fourreau d'épée", "no effect"),
        ("sword oil", "no effect"),
        ("lance-pierre", "no effect"),
        ("sac en cuir", "no effect"),
    ],
)
def test_other_gear(name, meaning):
    assert meaning in understood(name)


@pytest.mark.parametrize(
    ("gear", "skills", "score"),
    [
        ("épée large", "Broadsword 60", 60),
        ("épée courte", "Épée 60", 60),
        ("épée courte", "Épée large 60", 15),
        ("Moonfang (dagger)", "Moonfang 60", 60),
        ("arc long", "Tir à l'arc 60", 60),
        ("dague", "Dague 10", 10),
    ],
)
def test_which_skill_wields_a_weapon(gear, skills, score):
    assert f"at {score}%" in understood(gear, skills)


def test_a_campaign_adds_rows_and_overrides_them():
    items = [
        Item("Fléau", "weapon", {"damage": "1d8", "base": 20}),
        Item("Broadsword", "weapon", {"damage": "1d12"}),
    ]
    assert understood("vieux fléau", items=items) == "Weapon at 20%, damage 1d8, structure 10/10"
    assert "at 55%" in understood("vieux fléau", "Fléau 55", items)
    assert "at 60%, damage 1d12, structure 20/20" in understood("épée large", "Épée large 60", items)


def test_a_campaign_adds_skills():
    items = [Item("Acrobatie", "skill", {"base": 35, "physical": True}), Item("Ride", "skill", {"base": 40})]
    table = Table(hero(gear="cotte de mailles"), items=items)
    assert " 30%" in table.formula(Declaration("Conan", "skill", using="acrobatie"))
    assert " 40%" in table.formula(Declaration("Conan", "skill", using="équitation"))


@pytest.mark.parametrize(
    ("build", "bonus"),
    [(12, "−1d6"), (13, "−1d4"), (16, "−1d4"), (17, "No damage"), (24, "No damage"), (25, "+1d4"),
     (32, "+1d4"), (33, "+1d6"), (40, "+1d6"), (41, "+2d6")],
)  # fmt: skip
def test_the_damage_bonus(build, bonus):
    assert bonus in read(SYSTEM.remarks(hero(force=build - 12), House())[0])


def test_pv_round_up_and_pm_are_pou():
    table = Table(hero(con=13, pou=17))
    assert (table.gauge("Conan"), table.gauge("Conan", "pm")) == (13, 17)


def test_characteristics_are_2d6_plus_6():
    stage = Stage(Table(hero()).state, ScriptedDice([1, 1, 6, 6, *[3, 4] * 5]))
    assert list(SYSTEM.roll_stats(stage, "Conan").values()) == [8, 18, 13, 13, 13, 13, 13]
    assert read(stage.events[0].details[0], "fr") == "FOR\u00a0: 2d6 (1, 1) + 6 = **8**"


SPENDS_450 = "Chant 70, Danse 70, Forge 70, Cuisine 70, Ride 70, Bow 70, Dodge 70, Climb 50"


@pytest.mark.parametrize(
    ("character", "objection"),
    [
        (hero(skills=SPENDS_450, con=8, tai=18), None),
        (hero(skills=f"{SPENDS_450}, Swim 26, Jump 5"), "451 points"),
        (hero(skills="Dodge 71"), "stop at 70"),
        (hero(con=7), "CON is 7"),
        (hero(tai=19), "SIZ is 19"),
        (hero(gear="griffes"), "Only beasts"),
    ],
)
def test_the_creation_rules(character, objection):
    found = SYSTEM.objections(character.sheet, House())
    assert [objection in read(text) for text in found] == ([True] if objection else [])


@pytest.mark.parametrize("template", [*SYSTEM.pregens, *SYSTEM.bestiary], ids=lambda template: template.key)
def test_a_template_is_the_same_in_both_languages(template):
    def numbers(sheet):
        character = Character("x", "x", sheet)
        lines = [SYSTEM.understand(character, s, e, House()) for s in Section for e in sheet.entries(s)]
        return [c for c in read(listed([*lines, *SYSTEM.remarks(character, House())]), "fr") if c.isdigit()]

    assert numbers(template.sheets["en"]) == numbers(template.sheets["fr"])
    if template in SYSTEM.pregens:
        assert SYSTEM.objections(template.sheets["fr"], House()) == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_examples_make_a_legal_hero(language):
    stats, *lists = (read(Text(f"basic-conan-{part}-example"), language) for part in ("stats", *Section))
    sheet = Sheet(read_stats(stats, SYSTEM.stats(House()), SYSTEM.catalog), *map(read_entries, lists))
    assert SYSTEM.objections(sheet, House()) == []


def variables(node):
    if isinstance(node, list):
        return set().union(*map(variables, node))
    if isinstance(node, ast.VariableReference):
        return {node.id.name}
    return variables(list(vars(node).values())) if isinstance(node, ast.BaseNode) else set()


def test_both_languages_have_the_same_messages():
    def messages(language):
        texts = (file.read_text("utf-8") for file in (files(SYSTEM.package) / "locales" / language).iterdir())
        entries = [entry for text in texts for entry in FluentParser().parse(text).body]
        assert not [entry for entry in entries if isinstance(entry, ast.Junk)]
        found = (entry for entry in entries if isinstance(entry, ast.Message))
        return {m.id.name: (variables(m), [a.id.name for a in m.attributes]) for m in found}

    assert messages("en") == messages("fr")


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_option_has_a_name_of_its_own(language):
    table = Table(hero(gear="dague, bouclier, cuirasse"))
    menus = [action.options(table.state, table["Conan"], slot) for action in SYSTEM.actions for slot in Slot]
    menus += [SYSTEM.stances, SYSTEM.house_rules, SYSTEM.item_kinds, SYSTEM.gauges(table["Conan"], House())]
    for menu in [*menus, *(kind.properties for kind in SYSTEM.item_kinds)]:
        for option in menu:
            label = f"{read(option.label, language)} ({read(option.note, language)})"
            assert find(label, menu, SYSTEM.catalog) == option
