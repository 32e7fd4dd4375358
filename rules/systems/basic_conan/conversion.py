"""Sheets written for other editions of the rules: what can be adapted, and what deserves a warning."""

from collections.abc import Iterator
from dataclasses import replace

from rules.character import Character
from rules.house import House
from rules.sheet import Entry, Sheet
from rules.systems.basic_conan.gear import pieces, usual_row
from rules.systems.basic_conan.hands import weapons
from rules.systems.basic_conan.skills import find_skill, is_built_in, weapon_skill
from rules.systems.basic_conan.stats import STATS, full_pv
from rules.systems.basic_conan.tables import ARMOUR, WEAPON, skill_named
from rules.systems.basic_conan.vocabulary import say
from rules.text import Text, listed
from rules.typed.entries import DAMAGE, distinct, show_entry

_BEYOND_HUMAN = 30


def adapt(sheet: Sheet, house: House) -> tuple[Sheet, list[Text]]:
    """Read a block as books print it: a beast has no APP, and a weapon is listed with its skill's score."""
    notes = []
    if {stat.key for stat in STATS} - set(sheet.stats) == {"app"}:
        sheet = replace(sheet, stats={**sheet.stats, "app": 0})
        notes.append(say("note-no-app"))
    if scored := [entry for entry in sheet.gear if _is_attack(entry, sheet, house)]:
        skills = distinct([*sheet.skills, *(Entry(entry.name, entry.score) for entry in scored)])
        gear = tuple(replace(entry, score=None) if entry in scored else entry for entry in sheet.gear)
        sheet = replace(sheet, skills=skills, gear=gear)
        notes.append(say("note-weapon-skills", skills=listed(f"{e.name} {e.score}" for e in scored)))
    return sheet, notes


def find_warnings(sheet: Sheet, house: House) -> Iterator[Text]:
    """Yield what will not count as it does in other editions."""
    # A monster can be huge. Only a scale of 100 makes it as deft, as wise and as handsome.
    high = [stat for stat in STATS if sheet.stats[stat.key] > _BEYOND_HUMAN]
    if any(stat.key in ("dex", "int", "pou", "app") for stat in high) or len(high) > 2:
        scores = listed(listed((stat.label, sheet.stats[stat.key]), " ") for stat in high)
        yield say("warning-percentile", stats=scores, pv=full_pv(sheet))
    character = Character("", "", sheet)
    wielding = {weapon_skill(sheet, weapon, house).entry for weapon in weapons(character, house)}
    unarmed = not any(piece.row.kind == WEAPON for piece in pieces(character, house))
    for entry in sheet.skills:
        skill, row = find_skill(sheet, entry.name, house), usual_row(entry, house)
        if entry.sign and skill.entry == entry:
            yield say("warning-added", entry=show_entry(entry), base=skill.row.base, score=skill.score)
        if row and row.kind == WEAPON and entry not in wielding and (unarmed or not is_built_in(skill.row)):
            yield say("warning-wields-nothing", skill=entry.name)
    for piece in pieces(character, house):
        if piece.entry and piece.entry.score is not None and piece.entry in sheet.gear:
            yield say("warning-gear-number", entry=show_entry(piece.entry))


def _is_attack(entry: Entry, sheet: Sheet, house: House) -> bool:
    if entry.score is None or entry.sign or any(skill.key == entry.key for skill in sheet.skills):
        return False
    row = usual_row(entry, house)
    return (
        row.kind != ARMOUR if row else bool(skill_named(entry.name) or any(map(DAMAGE.fullmatch, entry.tags)))
    )
