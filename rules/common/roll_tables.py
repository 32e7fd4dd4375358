"""Finding the table that a roll names."""

from collections.abc import Iterable

from rules.dice.vocabulary import Vocabulary
from rules.system import RollTable, System

_SIGNS = ("+", "-", "−")


def table_in(typed: str, system: System, more: Iterable[RollTable] = ()) -> tuple[RollTable, str] | None:
    """Return the table in `Reaction` or `Reaction + 2`, and what is added to its dice."""
    tables = {
        name: table
        for table in (*more, *system.tables)
        for name in (*table.aliases, *system.catalog.spellings(table.label))
    }
    if (found := Vocabulary(tables).match(typed, 0)) is None:
        return None
    added = typed[found[1] :].strip()
    return (tables[found[0]], added) if not added or added.startswith(_SIGNS) else None
