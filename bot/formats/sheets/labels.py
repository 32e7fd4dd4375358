"""The labels of a sheet file, in any language: what each one means, and which ones an export uses."""

import re
from collections.abc import Mapping, Sequence
from enum import StrEnum
from functools import cache, cached_property
from typing import TypeAlias

from bot.formats.sheets.records import SheetRecord
from rules.house import House
from rules.language.catalog import Catalog, Voice
from rules.language.folding import fold
from rules.sheet import Entry, Section, Stat
from rules.system import System
from rules.text import Text
from rules.typed.entries import write_entries
from rules.typed.lists import strip_markup

_CATALOG = Catalog(["bot"])
_LABEL_LIMIT = 200
_NOTE = re.compile(r"\([^()]*\)")


class Field(StrEnum):
    """What a file can say of a character, besides single stats and lists."""

    NAME = "name"
    STATS = "stats"
    NPC = "npc"
    SIDE = "side"
    HIDDEN = "hidden"
    COUNT = "count"


class Column(StrEnum):
    """What stands beside each entry of a list, on one character's sheet."""

    SCORE = "score"
    TOTAL = "total"
    PART = "part"
    """A base or a bonus."""
    DAMAGE = "damage"
    COUNT = "count"
    ASIDE = "aside"
    """Nothing that the rules use, such as a player's name or a weight."""


Meaning: TypeAlias = Field | Section | Stat
_COMMON: tuple[Field | Section, ...] = (*Field, *Section)


class Labels:
    """A campaign's vocabulary. Labels match whole, so that `Notes de force` is never taken for a stat."""

    def __init__(self, system: System, house: House) -> None:
        self.system, self.house = system, house
        self.stats = system.stats(house)
        self._meanings: dict[str, Meaning] = {}
        for field in _COMMON:
            aliases = ",".join(_CATALOG.spellings(Text(f"sheet-file-{field}.aliases")))
            self._learn(field, aliases.split(","))
        for stat in self.stats:
            self._learn(stat, [stat.key, *stat.aliases])
        for stat in self.stats:
            self._learn(stat, system.catalog.spellings(stat.label))
        for field in _COMMON:
            self._learn(field, _CATALOG.spellings(Text(f"sheet-file-{field}")))

    def meaning(self, label: str) -> Meaning | None:
        """Return what a label stands for. `Force (FOR)` and `Compétence 2` are understood too."""
        if len(label) > _LABEL_LIMIT:
            return None
        if found := self._meanings.get(fold(label)):
            return found
        bare = fold(_NOTE.sub("", strip_markup(label)).strip("#> "))
        numbered = self._meanings.get(bare.rstrip("0123456789 "))
        return self._meanings.get(bare) or (numbered if isinstance(numbered, Section) else None)

    def column(self, label: str) -> Column | None:
        """Return what a column beside a list holds."""
        return _columns().get(fold(label[:_LABEL_LIMIT]).strip("% ") or ("score" if "%" in label else ""))

    def is_heading(self, label: str) -> bool:
        """Say whether no entry is named so: `Armes` heads a list, whereas `arme` may be in one."""
        name = fold(label)
        return name in _headings() or (name.endswith("s") and self.meaning(label) is not None)

    def entry_column(self, label: str) -> tuple[Section, str] | None:
        """Return the list and the entry that a column is for: `Sort : Sommeil`, or a well-known skill."""
        heading, _, name = strip_markup(label[:_LABEL_LIMIT]).replace("(%)", "").partition(":")
        if name.strip() and isinstance(section := self.meaning(heading), Section):
            return section, name.strip()
        heading = heading.strip(" %")
        return (Section.SKILLS, heading) if not name and fold(heading) in self._known_skills else None

    @cached_property
    def scores_skills(self) -> bool:
        """Whether skills have a score in this game, or are simply had."""
        return any(skill.score is not None for skill in self._known_skills.values())

    def fields(self, record: SheetRecord, language: str) -> dict[str, str | int]:
        """Return all that an export can say of a character, by label. What goes without saying is empty."""
        say, name = Voice(_CATALOG, language), Voice(self.system.catalog, language)
        scores = {stat: record.sheet.stats.get(stat.key, "") for stat in self.stats}
        # A table's own stat may be called "Camp" or "Sorts": it then goes in the list of stats.
        alone = {name(s.label): score for s, score in scores.items() if self.meaning(name(s.label)) == s}
        rest = [f"{name(s.label)} {n}" for s, n in scores.items() if name(s.label) not in alone and n != ""]
        common: Mapping[str, str | int] = {
            Field.STATS: ", ".join(rest),
            **{section: write_entries(record.sheet.entries(section)) for section in Section},
            Field.NPC: "" if record.npc is None else say(Text("sheet-file-flag", on=int(record.npc))),
            Field.SIDE: record.side,
            Field.HIDDEN: say(Text("sheet-file-flag", on=1)) if record.hidden else "",
            Field.COUNT: "" if record.count == 1 else record.count,
        }
        others = {say(Text(f"sheet-file-{field}")): value for field, value in common.items()}
        return {say(Text("sheet-file-name")): record.name, **alone, **others}

    def table(self, records: Sequence[SheetRecord], language: str) -> list[list[str | int]]:
        """Return a header and a row for each character. Lists keep their column even when all are empty."""
        rows = [self.fields(record, language) for record in records]
        header = [
            label
            for label in rows[0]
            if isinstance(self.meaning(label), Section) or any(row[label] != "" for row in rows)
        ]
        return [[*header], *([row[label] for label in header] for row in rows)]

    @cached_property
    def _known_skills(self) -> dict[str, Entry]:
        templates = (*self.system.pregens, *self.system.bestiary)
        return {skill.key: skill for t in templates for sheet in t.sheets.values() for skill in sheet.skills}

    def _learn(self, meaning: Meaning, spellings: Sequence[str]) -> None:
        self._meanings.update({fold(spelling): meaning for spelling in spellings})


@cache
def _columns() -> dict[str, Column]:
    names = {column: ",".join(_CATALOG.spellings(Text(f"sheet-file-column-{column}"))) for column in Column}
    return {fold(name): column for column in Column for name in names[column].split(",")}


@cache
def _headings() -> set[str]:
    labels = {fold(name) for field in _COMMON for name in _CATALOG.spellings(Text(f"sheet-file-{field}"))}
    return labels | {"equipment", "inventory", "inventaire", "materiel"}
