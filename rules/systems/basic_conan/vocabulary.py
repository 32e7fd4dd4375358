"""Recognising the name of a table's row in what was typed on a sheet."""

from rules.language.catalog import Catalog
from rules.language.lexicon import Words, stems
from rules.text import Text, Wording

KEY = "basic-conan"
PACKAGE = "rules.systems.basic_conan"
CATALOG = Catalog([PACKAGE])

FILLERS = frozenset(
    ("a", "an", "the", "un", "une", "le", "la", "les", "l", "de", "du", "des", "d", "au", "combat")
)


def say(key: str, /, **args: Wording) -> Text:
    """Return one of this system's messages."""
    return Text(f"{KEY}-{key}", **args)


def words(name: str) -> Words:
    """Reduce a name to the words that matter, in the singular."""
    return stems(name, FILLERS)
