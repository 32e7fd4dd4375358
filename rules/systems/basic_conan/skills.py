"""A character's score in a skill, trained or not."""

import re
from dataclasses import dataclass, replace
from functools import lru_cache

from rules.house import House
from rules.language.catalog import Voice
from rules.language.folding import fold
from rules.sheet import Entry, Section, Sheet
from rules.systems.basic_conan import tables
from rules.systems.basic_conan.gear import Piece, row_named
from rules.systems.basic_conan.settings import SKILL, given
from rules.systems.basic_conan.tables import SHIELD, WEAPON, SkillRow
from rules.systems.basic_conan.vocabulary import CATALOG, say, words
from rules.text import Wording

DODGE = "dodge"
FIRST_AID = "first-aid"
_ONE_HAND = re.compile(r"\b(?:a )?(?:1 ?[hm]|(?:1|one|une) (?:hand(?:ed)?|mains?))\b")
_TWO_HANDS = re.compile(r"\b(?:2 ?[hm]|2 hand(?:ed)?)\b")
_USES = re.compile(r"\b(?:attack|attaque|parry|parade|fighting|melee|weapons?)\b")
_NOT_PARRYING = {"bash", "coup", "making", "fabrication", "lore", "wall", "mur"}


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
        """The score on the sheet, or else the base. `+30` is 30 above the base."""
        if self.entry is None or self.entry.score is None:
            return self.row.base
        if self.entry.sign:
            return max(0, self.row.base + int(f"{self.entry.sign}{self.entry.score}"))
        return self.entry.score


def find_skill(sheet: Sheet, name: str, house: House) -> Skill:
    """Return the skill of that name. Any name is a skill, at the lowest base if no table has it."""
    listed = sheet.entry(Section.SKILLS, name)
    row = _entry_row(listed, house) if listed else skill_row(name, house)
    if row.key == DODGE and not row.base:
        row = replace(row, base=2 * sheet.stats["dex"])
    alike = [Skill(row, e.name, e.name, e) for e in sheet.skills if _entry_row(e, house).key == row.key]
    if alike:
        return max(alike, key=lambda skill: skill.score if skill.entry and skill.entry.score else 0)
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
        if item.kind == SKILL and _table_row(item.name, House()).key == row.key:
            return replace(row, **given(item))
    return row


def is_built_in(row: SkillRow) -> bool:
    """Say whether a skill has a name in each language."""
    return row.key in tables.SKILLS or row.key in tables.GEAR


def sheet_name(skill: Skill, language: str) -> str:
    """Return the name to write a new skill under."""
    return Voice(CATALOG, language)(skill.label) if is_built_in(skill.row) else skill.name.capitalize()


def _entry_row(entry: Entry, house: House) -> SkillRow:
    """Return a line's row. In `Fighting (Brawl)`, the tag names the skill."""
    vague = entry.tags and (fold(entry.name) == "combat" or not _plain(entry.name))
    return skill_row(entry.tags[0] if vague else entry.name, house)


def _table_row(name: str, house: House) -> SkillRow:
    for spelling in (name, _plain(name)):
        if row := tables.skill_named(spelling):
            return row
        gear = row_named(spelling, house)
        if gear and gear.kind == SHIELD:
            return tables.SKILLS[SHIELD]
        if gear and gear.kind == WEAPON:
            return SkillRow(gear.key, gear.base, names=gear.names)
    within, _ = tables.gear_within(name)
    if within and within.kind == SHIELD and _NOT_PARRYING.isdisjoint(words(name)):
        return tables.SKILLS[SHIELD]
    return SkillRow(" ".join(words(name)))


@lru_cache(maxsize=1024)
def _plain(name: str) -> str:
    """Drop what other editions add to a weapon's skill: `Épée à une main`, `1H Sword`, `Shield parry`."""
    bare = _USES.sub("", _ONE_HAND.sub("", fold(name))).strip()
    return f"two handed {_TWO_HANDS.sub('', bare)}" if _TWO_HANDS.search(bare) else bare
