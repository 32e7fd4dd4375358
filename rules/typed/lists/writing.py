"""Writing a list so that it reads back the same."""

from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache

from rules.sheet import Entry, Section
from rules.text import Refusal
from rules.typed.lists.entries import read_entries
from rules.typed.lists.markup import quote


def write_entries(entries: Iterable[Entry]) -> str:
    """Write a list so that `read_entries` gives it back."""
    entries = tuple(entries)
    if any("(" in entry.name for entry in entries):  # `Langue (latin)` is a name beside `Langue (grec)`.
        plain = ", ".join(map(show_entry, entries))
        if _reads_as(plain, entries):
            return plain
    return ", ".join(map(write_entry, entries))


@lru_cache(maxsize=4096)
def write_entry(entry: Entry) -> str:
    """Write one entry as it would be typed, with its name in quotes if it could be read otherwise."""
    plain = show_entry(entry)
    return plain if _reads_as(plain, (entry,)) else quote(entry.name) + plain.removeprefix(entry.name)


def show_entry(entry: Entry) -> str:
    """Write one entry for people to read."""
    tags = f" ({', '.join(entry.tags)})" if entry.tags else ""
    score = "" if entry.score is None else f" {entry.sign}{entry.score}"
    count = f" ×{entry.count}" if entry.count != 1 else ""
    return f"{entry.name}{tags}{score}{count}"


def _reads_as(typed: str, entries: tuple[Entry, ...]) -> bool:
    with suppress(Refusal):
        clear = not any({'"', ":"} & set(entry.name) for entry in entries)
        return clear and read_entries(typed, Section.SKILLS) == entries
    return False
