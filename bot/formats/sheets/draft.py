"""One character, gathered field by field. Every format reads its values through here."""

from collections.abc import Iterable, Mapping
from typing import Any

from bot.formats.sheets.labels import Field, Labels, Meaning
from bot.formats.sheets.records import CHARACTER_LIMIT, SheetRecord
from rules.house import read_flag
from rules.lists import distinct, means_nothing, read_entries, read_number, read_stats, strip_markup
from rules.names import clean_name, fold
from rules.sheet import Entry, Section, Sheet, Stat
from rules.text import Refusal, Text, listed

_TICKS = {"x", "✓", "✔", "☑", "✅", "o", "y", "yes", "oui", "true", "vrai"}
_BLANKS = {"☐", "n", "no", "non", "false", "faux"}


class Draft:
    """A character being read."""

    def __init__(self, labels: Labels) -> None:
        self._labels = labels
        self.stats: dict[str, int] = {}
        self._lists: dict[Section, tuple[Entry, ...]] = dict.fromkeys(Section, ())
        self._fields: dict[str, Any] = {}

    def put(self, meaning: Meaning, typed: str) -> None:
        """Read the value found under a label."""
        if isinstance(meaning, Section):
            self.extend(meaning, read_entries(typed, meaning))
        elif meaning in (Field.NAME, Field.SIDE):
            if typed.strip():
                self._set(meaning, clean_name(typed))
        elif means_nothing(typed):
            return
        elif isinstance(meaning, Stat):
            self.score({meaning.key: read_number(strip_markup(typed), meaning.label, high=meaning.maximum)})
        elif meaning is Field.STATS:
            self.score(read_stats(typed, self._labels.stats, self._labels.system.catalog))
        elif meaning is Field.COUNT:
            self._set(meaning, read_number(typed, Text("sheet-file-count"), 1, CHARACTER_LIMIT))
        elif fold(typed) in _TICKS | _BLANKS:
            self._set(meaning, fold(typed) in _TICKS)
        else:
            self._set(meaning, read_flag(typed, Text(f"sheet-file-{meaning}")))

    def tick(self, section: Section, name: str, typed: str) -> None:
        """Read a cell of an entry's own column: a tick, a score, or a quantity of gear."""
        if means_nothing(typed) or fold(typed) in _BLANKS:
            return
        name = clean_name(name)
        if fold(typed) in _TICKS:
            self.extend(section, [Entry(name)])
        elif section is Section.SKILLS and self._labels.scores_skills:
            self.extend(section, [Entry(name, read_number(typed, name))])
        elif count := read_number(typed, name, high=999 if section is Section.GEAR else 1):
            self.extend(section, [Entry(name, count=count)])

    def score(self, scores: Mapping[str, int]) -> None:
        """Add stats, by key."""
        for stat in self._labels.stats:
            if stat.key in scores and stat.key in self.stats:
                raise Refusal("sheet-file-repeats", what=stat.label)
        self.stats.update(scores)

    def extend(self, section: Section, entries: Iterable[Entry]) -> None:
        """Add to one of the lists."""
        self._lists[section] = distinct((*self._lists[section], *entries))

    def finish(self) -> SheetRecord:
        """Return the character, or refuse it if it is incomplete or cannot be played."""
        labels = self._labels
        missing = [stat.label for stat in labels.stats if stat.required and stat.key not in self.stats]
        if Field.NAME not in self._fields:
            missing.insert(0, Text("sheet-file-name"))
        if missing:
            raise Refusal("sheet-file-missing", what=listed(missing))
        stats = {stat.key: self.stats[stat.key] for stat in labels.stats if stat.key in self.stats}
        sheet = Sheet(stats, *self._lists.values())
        labels.system.check_sheet(sheet, labels.house)
        return SheetRecord(sheet=sheet, **self._fields)

    def _set(self, field: Meaning, value: str | int) -> None:
        if str(field) in self._fields:
            raise Refusal("sheet-file-repeats", what=Text(f"sheet-file-{field}"))
        self._fields[str(field)] = value
