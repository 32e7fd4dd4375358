"""The sides that characters are on, as people name them."""

from collections.abc import Iterable

from bot.store.rows import CharacterRow
from rules.character import FOES, HEROES
from rules.language.catalog import Catalog
from rules.language.names import Option, fold
from rules.text import Text, Wording

_USUAL = (
    Option(HEROES, Text("side-heroes"), ("hero", "héros", "les héros", "allies", "alliés", "PC", "PJ")),
    Option(FOES, Text("side-foes"), ("foe", "enemy", "enemies", "ennemi", "ennemis", "adversaires")),
)


def label(side: str) -> Wording:
    """Put a side into words."""
    return next((option.label for option in _USUAL if option.key == side), side)


def options(rows: Iterable[CharacterRow]) -> list[Option]:
    """Return the two usual sides, and the others that these characters are on."""
    others = dict.fromkeys(row.side for row in rows if row.side not in (HEROES, FOES))
    return [*_USUAL, *(Option(side, side) for side in others)]


def named(typed: str, rows: Iterable[CharacterRow], catalog: Catalog) -> str | None:
    """Return the side of exactly that name."""
    for option in options(rows):
        if fold(typed) in map(fold, (option.key, *option.aliases, *catalog.spellings(option.label))):
            return option.key
    return None
