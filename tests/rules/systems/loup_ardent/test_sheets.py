"""Sheets, tests, gauges, rest, and the texts."""

import re
from dataclasses import replace
from fractions import Fraction
from importlib.resources import files

import pytest

from rules.character import Character
from rules.house import House
from rules.language.catalog import LANGUAGES, Voice
from rules.sheet import Section, Sheet
from rules.state import Declaration
from rules.systems.loup_ardent import SYSTEM
from rules.text import Refusal, Text
from tests.rules.systems.loup_ardent.table import AVERAGE, Table, foe, hero, say, sheet


def meanings(sheet_):
    character = Character("x", "X", sheet_)
    entries = [(section, entry) for section in Section for entry in sheet_.entries(section)]
    return [say(SYSTEM.understand(character, section, entry, House())) for section, entry in entries]


def trial(using, **slots):
    return Declaration("Wolf", "skill", using=using, **slots)


@pytest.mark.parametrize(("face", "pv"), [(1, 112), (6, 672)])
def test_rolled_stats(face, pv):
    table, stats = Table(), {}
    table.run(lambda stage: stats.update(SYSTEM.roll_stats(stage, "Wolf")), dice=[face] * 14)
    assert Table(replace(hero(), sheet=Sheet(stats))).pv("Wolf") == pv
    assert SYSTEM.objections(Sheet(stats), House()) == []
    assert "2d6" not in table.public()


def test_typed_sheets():
    assert Table(foe("Force 140, PV 385")).pv("Orc") == 385
    assert Table(foe("Strength 140, Luck 10, Skill 5")).pv("Orc") == 155
    with pytest.raises(Refusal) as refused:
        SYSTEM.check_sheet(sheet("Force 0"), House())
    assert "no PV" in say(refused.value.text)


def test_objections():
    greedy = sheet(AVERAGE.replace("Force 56", "Force 57") + ", Habileté 1, PV 900", "épée 30")
    objections = [say(objection) for objection in SYSTEM.objections(greedy, House())]
    assert len(objections) == 4
    assert objections[0].endswith("Check: Strength.")


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_new_heros_outfit(language):
    first = meanings(SYSTEM.outfit(Sheet(), language, first_hero=True))
    assert first[0] == "weapon, +20, drains PV"
    assert [int(line.split()[0]) for line in first[1:]] == [25, 15, 25, 30, 30, 55, 20, 15, 20]
    assert meanings(SYSTEM.outfit(Sheet(), language, first_hero=False))[0] == "weapon, +10"
    assert meanings(SYSTEM.outfit(sheet(gear="hache"), language, first_hero=True))[0] == "weapon, +15"


def test_lines_that_count_for_nothing_say_so():
    assert [line[:9] for line in meanings(sheet(gear="corde", skills="nage", spells=()))] == ["no effect"] * 2


@pytest.mark.parametrize("template", SYSTEM.pregens + SYSTEM.bestiary, ids=lambda template: template.key)
def test_templates_mean_the_same_in_both_languages(template):
    english, french = (meanings(template.sheets[language]) for language in LANGUAGES)
    assert english == french
    assert not any("no effect" in line for line in english)
    if template in SYSTEM.pregens:
        assert SYSTEM.objections(template.sheets["fr"], House()) == []


def test_tests():
    assert Table().odds(trial("Force"))[0]["success"] == Fraction(15, 36)
    assert Table(equal_succeeds=True).odds(trial("luck"))[0]["success"] == Fraction(21, 36)
    assert Table().odds(trial("escalade", stat="rapidite", modifier=9))[0]["success"] == Fraction(26, 36)
    assert "fails a test of Seduction" in Table().do(trial("séduction"), dice=[3, 4])
    assert "passes a test of Skill" in Table().do(trial("Habileté", waived=True))
    assert "is not a stat" in Table().refusal(trial("escalade"))


@pytest.mark.parametrize(
    ("minutes", "night", "share", "pv"),
    [
        (480, True, 25, 190),
        (480, False, 25, 92),
        (2880, True, 25, 288),
        (9999, True, 25, 392),
        (480, True, 0, 92),
    ],
)
def test_a_nights_rest(minutes, night, share, pv):
    table = Table(hero(damage=300), foe(dead=1), night_heals=share)
    for name in ("Wolf", "Orc"):
        table.run(SYSTEM.pass_time, name, minutes, night)
    assert (table.pv("Wolf"), table.pv("Orc")) == (pv, 0)


def test_an_edit_neither_kills_nor_revives():
    assert Table(hero("PV 10", damage=300)).pv("Wolf") == 1
    table = Table()
    table.adjust("Wolf", "pv", 0)
    assert not SYSTEM.alive(replace(table["Wolf"], sheet=sheet("PV 900")))


def test_every_gauge_can_be_set_to_its_bounds():
    for gauge in SYSTEM.gauges(hero(f"{AVERAGE}, Habileté 4"), House()):
        table = Table(hero(f"{AVERAGE}, Habileté 4"))
        for value in (gauge.low, gauge.high):
            table.adjust("Wolf", gauge.key, value)
            assert table.gauge("Wolf", gauge.key) == value
            assert all(say(remark) for remark in SYSTEM.remarks(table["Wolf"], House()))
        assert all(say(named.label) for named in (gauge, *gauge.levels))


@pytest.mark.parametrize(
    ("tracks", "full", "public"),
    [
        ({}, "PV 200/200", "unhurt"),
        ({"damage": 1, "rest": 1}, "PV 199/200, resting", "wounded, resting"),
        ({"damage": 150}, "PV 50/200", "badly wounded"),
        ({"dead": 1}, "dead", "dead"),
    ],
)
def test_condition(tracks, full, public):
    condition = SYSTEM.condition(foe(**tracks), House())
    assert (say(condition), say(condition, privileged=False)) == (full, public)


def messages(language):
    """Return the variables of each message and attribute, read from the files themselves."""
    source = "".join(
        file.read_text("utf-8") for file in (files(SYSTEM.package) / "locales" / language).iterdir()
    )
    found, message = {}, ""
    for name, body in re.findall(r"(?ms)^ *(\.?[a-z][\w-]*) =(.*?)(?=^ *\.?[a-z][\w-]* =|\Z)", source):
        message = message if name.startswith(".") else name
        found[message + name if name.startswith(".") else name] = set(re.findall(r"\$(\w+)", body))
    return found


@pytest.mark.parametrize("number", [0, 1, 2])
def test_every_message_reads_in_both_languages(number):
    assert messages("en") == messages("fr")
    for key, variables in messages("en").items():
        assert say(Text(key, **dict.fromkeys(variables, number)))


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_examples_are_valid_input(language):
    voice = Voice(SYSTEM.catalog, language)
    typed = [voice(Text(f"loup-ardent-{part}-example")) for part in ("stats", "gear", "skills")]
    assert SYSTEM.objections(sheet(*typed), House()) == []
    assert not any("no effect" in line for line in meanings(sheet(*typed)))


def test_every_setting_and_action_has_a_name():
    properties = [setting for kind in SYSTEM.item_kinds for setting in kind.properties]
    for setting in (*SYSTEM.house_rules, *properties):
        assert all(say(text) for text in (setting.label, setting.note, *(c.label for c in setting.choices)))
    assert all(say(named.label) for named in (*SYSTEM.actions, *SYSTEM.item_kinds))
