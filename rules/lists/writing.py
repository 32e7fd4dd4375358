"""Writing a list so that it reads back the same."""

from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache

from rules.lists.entries import read_entries
from rules.lists.markup import quote
from rules.sheet import Entry
from rules.text import Refusal


def write_entries(entries: Iterable[Entry]) -> str:
    """Write a list so that `read_entries` gives it back."""
    return ", ".join(map(write_entry, entries))


@lru_cache(maxsize=4096)
def write_entry(entry: Entry) -> str:
    """Write one entry as it would be typed, with its name in quotes if it could be read otherwise."""
    tags = f" ({', '.join(entry.tags)})" if entry.tags else ""
    score = "" if entry.score is None else f" {entry.score}"
    count = f" ×{entry.count}" if entry.count != 1 else ""
    plain = f"{entry.name}{tags}{score}{count}"
    with suppress(Refusal):
        if not {'"', ":"} & set(entry.name) and read_entries(plain) == (entry,):
            return plain
    return f"{quote(entry.name)}{tags}{score}{count}"
