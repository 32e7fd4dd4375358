"""Finding what a line of a sheet stands for, in the tables and among a campaign's items."""

from collections.abc import Sequence
from functools import lru_cache

from rules.house import House, Item
from rules.language.names import fold
from rules.systems.loup_ardent.settings import PROTECTION, WITH_ARMOUR
from rules.systems.loup_ardent.tables import Row


def look_up(name: str, table: Sequence[Row], house: House) -> Row | None:
    """Return the row that a name means, as the campaign has it: `vieilles épées` is a sword."""
    kinds = {row.kind for row in table}
    items = [item for item in house.items.values() if item.kind in kinds]
    exact = [item for item in items if fold(item.name) == fold(name)]
    # The campaign's rows come first, so that they win over a built-in name of the same length.
    return best_match(name, [*(_row_of(item, table) for item in exact or items), *table])


def best_match(name: str, rows: Sequence[Row]) -> Row | None:
    """Return the row with the longest name found among the words given."""
    words = _words(name)
    found = [(len(known), row) for row in rows for known in map(_words, row.names) if known in words]
    return max(found, key=lambda match: match[0])[1] if found else None


def _row_of(item: Item, table: Sequence[Row]) -> Row:
    """Lay an item over the row it is named after. With that row's own name, it replaces the row."""
    model = best_match(item.name, table)
    if model is None:
        return Row(item.kind, (item.name,), item.properties)
    inherited = dict(model.properties) if model.kind == item.kind else {}
    if PROTECTION.key in item.properties:
        inherited.pop(WITH_ARMOUR.key, None)
    replaces = _words(item.name) in map(_words, model.names[:2])
    return Row(item.kind, model.names if replaces else (item.name,), {**inherited, **item.properties})


@lru_cache(maxsize=4096)
def _words(name: str) -> str:
    """Fold a name into singular words, padded so that only whole words match."""
    return f" {' '.join(word.rstrip('sx') or word for word in fold(name).split())} "
