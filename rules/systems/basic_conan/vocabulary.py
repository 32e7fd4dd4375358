"""Recognising the name of a table's row in what was typed on a sheet."""

from collections.abc import Iterable
from functools import lru_cache
from typing import TypeAlias

from rules.language.catalog import Catalog
from rules.language.names import fold
from rules.text import Text, Wording

Words: TypeAlias = tuple[str, ...]

KEY = "basic-conan"
PACKAGE = "rules.systems.basic_conan"
CATALOG = Catalog([PACKAGE])

_FILLERS = {"a", "an", "the", "un", "une", "le", "la", "les", "l", "de", "du", "des", "d", "au", "combat"}


def say(key: str, /, **args: Wording) -> Text:
    """Return one of this system's messages."""
    return Text(f"{KEY}-{key}", **args)


@lru_cache(maxsize=1024)
def words(name: str) -> Words:
    """Reduce a name to the words that matter, in the singular."""
    every = fold(name).split()
    kept = [word for word in every if word not in _FILLERS] or every
    return tuple(word[:-1] if len(word) > 3 and word[-1] in "sx" else word for word in kept)


def spellings(key: str, aliases: Iterable[str]) -> tuple[str, ...]:
    """Return every name of a row."""
    return (key, *CATALOG.spellings(say(f"row-{key}")), *aliases)


def position(name: Words, line: Words) -> int | None:
    """Return where a name starts in a line, if it is there."""
    starts = range(len(line) - len(name) + 1)
    return next((start for start in starts if line[start : start + len(name)] == name), None)
