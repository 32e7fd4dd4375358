"""Finding what a line of a sheet stands for, in the tables and among a campaign's items."""

from collections.abc import Sequence
from functools import lru_cache

from rules.house import House, Item
from rules.language.folding import fold
from rules.language.lexicon import Lexicon, stems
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
    found = _lexicon(tuple(row.names for row in rows)).within(name)
    return rows[max(found, key=lambda mention: len(" ".join(mention.name))).thing] if found else None


@lru_cache(maxsize=256)
def _lexicon(rows: tuple[tuple[str, ...], ...]) -> Lexicon[int]:
    return Lexicon((name, index) for index, names in enumerate(rows) for name in names)


def _row_of(item: Item, table: Sequence[Row]) -> Row:
    """Lay an item over the row it is named after. With that row's own name, it replaces the row."""
    model = best_match(item.name, table)
    if model is None:
        return Row(item.kind, (item.name,), item.properties)
    inherited = dict(model.properties) if model.kind == item.kind else {}
    if PROTECTION.key in item.properties:
        inherited.pop(WITH_ARMOUR.key, None)
    replaces = stems(item.name) in map(stems, model.names[:2])
    return Row(item.kind, model.names if replaces else (item.name,), {**inherited, **item.properties})
