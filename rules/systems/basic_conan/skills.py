"""A character's score in a skill, trained or not."""

from dataclasses import dataclass, replace

from rules.catalog import Voice
from rules.house import House
from rules.sheet import Entry, Sheet
from rules.systems.basic_conan import tables
from rules.systems.basic_conan.gear import Piece, row_named
from rules.systems.basic_conan.settings import SKILL, given
from rules.systems.basic_conan.tables import SHIELD, WEAPON, SkillRow
from rules.systems.basic_conan.vocabulary import CATALOG, say, words
from rules.text import Wording

DODGE = "dodge"
FIRST_AID = "first-aid"


@dataclass(frozen=True, slots=True)
class Skill:
    """A skill as one character has it."""

    row: SkillRow
    name: str
    """A name that `find_skill` turns back into this skill."""
    label: Wording
    entry: Entry | None = None

    @property
    def score(self) -> int:
        """The score on the sheet, or else the base."""
        return self.row.base if self.entry is None or self.entry.score is None else self.entry.score


def find_skill(sheet: Sheet, name: str, house: House) -> Skill:
    """Return the skill of that name. Any name is a skill, at the lowest base if no table has it."""
    row = skill_row(name, house)
    if row.key == DODGE and not row.base:
        row = replace(row, base=2 * sheet.stats["dex"])
    entries = [entry for entry in sheet.skills if skill_row(entry.name, house).key == row.key]
    if entry := max(entries, key=lambda entry: entry.score or 0, default=None):
        return Skill(row, entry.name, entry.name, entry)
    return Skill(row, name, say(f"row-{row.key}") if is_built_in(row) else name)


def weapon_skill(sheet: Sheet, weapon: Piece, house: House) -> Skill:
    """Return the best trained skill that wields a weapon: its own name, its kind's, or its family's."""
    own_name = weapon.entry.name if weapon.entry else ""
    of_kind = find_skill(sheet, weapon.row.names[0] if weapon.row.names else weapon.row.key, house)
    others = (find_skill(sheet, name, house) for name in (own_name, weapon.row.family) if name)
    trained = [skill for skill in (of_kind, *others) if skill.entry and skill.entry.score is not None]
    return max(trained, key=lambda skill: skill.score, default=of_kind)


def skill_row(name: str, house: House) -> SkillRow:
    """Return the row for a skill's name, as the campaign has it."""
    row = _table_row(name, house)
    for item in house.items.values():
        if item.kind == SKILL and _table_row_key(item.name) == row.key:
            return replace(row, **given(item))
    return row


def is_built_in(row: SkillRow) -> bool:
    """Say whether a skill has a name in each language."""
    return row.key in tables.SKILLS or row.key in tables.GEAR


def sheet_name(skill: Skill, language: str) -> str:
    """Return the name to write a new skill under."""
    return Voice(CATALOG, language)(skill.label) if is_built_in(skill.row) else skill.name.capitalize()


def _table_row(name: str, house: House) -> SkillRow:
    if row := tables.skill_named(name):
        return row
    gear = row_named(name, house)
    if gear and gear.kind == SHIELD:
        return tables.SKILLS[SHIELD]
    if gear and gear.kind == WEAPON:
        return SkillRow(gear.key, gear.base, names=gear.names)
    return SkillRow(" ".join(words(name)))


def _table_row_key(name: str) -> str:
    return _table_row(name, House()).key
