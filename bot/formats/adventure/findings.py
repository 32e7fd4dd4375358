"""What is wrong with a file, line by line, and how much work it may still ask for."""

from collections.abc import Callable, Collection
from typing import Any, TypeVar

from bot.store.limits import TEXT_LIMIT
from rules.language.names import NAME_LIMIT, nearest
from rules.text import Refusal, Text, Wording, listed

SHOWN = 10
EFFORT_LIMIT = 800_000
"""What a file's labels may cost to read: one for each character, and more for each value and item."""
_VALUE_EFFORT, _ITEM_EFFORT = 20, 30
_COMPARISONS_LIMIT = 4_000_000
"""The pairs of letters that the search for near names may compare."""
_Value = TypeVar("_Value")


class Findings:
    """Errors refuse the file. Warnings do not."""

    def __init__(self) -> None:
        self.errors: list[tuple[int, Wording]] = []
        self.warnings: list[tuple[int, Wording]] = []
        self.has_labels = False
        self._effort = self._comparisons = 0
        self._read: dict[object, Any] = {}

    def fail(self, line: int, cause: Wording) -> None:
        """Note an error."""
        self.errors.append((line, cause))

    def warn(self, line: int, cause: Wording) -> None:
        """Note what will not count as its author may expect."""
        self.warnings.append((line, cause))

    def spend(self, line: int, typed: str, more: int = 0) -> None:
        """Count the work of reading a value, and refuse a file that asks for too much."""
        self._effort += more + _VALUE_EFFORT + len(typed) + _ITEM_EFFORT * sum(map(typed.count, ",;\n|•/"))
        if self._effort > EFFORT_LIMIT:
            raise Refusal("adventure-file-too-many-labels", line=line)

    def read(self, line: int, reader: Callable[[str], _Value], typed: str, effort: int = 0) -> _Value | None:
        """Read a label's value, or note why it cannot be read."""
        self.has_labels = True
        if len(typed) > TEXT_LIMIT:
            self.fail(line, Text("text-too-long", length=len(typed), limit=TEXT_LIMIT))
        elif (reader, typed) not in self._read:
            self.spend(line, typed, effort)
            try:
                self._read[reader, typed] = reader(typed)
            except Refusal as refusal:
                self.fail(line, refusal.text)
        return self._read.get((reader, typed))

    def near(self, typed: str, names: Collection[str], cutoff: float) -> list[str]:
        """Return the names most like a text, as long as that is worth the time."""
        if len(self.errors) >= SHOWN or self._comparisons > _COMPARISONS_LIMIT:
            return []
        self._comparisons += max(len(typed[:NAME_LIMIT]), 10) * sum(max(len(name), 10) for name in names)
        return nearest(typed, names, cutoff)

    def conclude(self) -> list[Wording]:
        """Refuse the file if it has errors, or else return the warnings."""
        if self.errors:
            mistakes = listed(_first(self.errors), "\n")
            raise Refusal("adventure-file-mistakes", count=len(self.errors), mistakes=mistakes)
        return _first(self.warnings)


def _first(found: list[tuple[int, Wording]]) -> list[Wording]:
    first = sorted(found, key=lambda one: one[0])[:SHOWN]
    lines: list[Wording] = [Text("adventure-file-line", line=line, cause=cause) for line, cause in first]
    return lines + [Text("adventure-file-more", count=len(found) - SHOWN)] * (len(found) > SHOWN)
