"""Ready-made sheets: the system's pregens and bestiary, and the campaign's own."""

from collections.abc import Iterable

from bot.game.table import Table
from rules.names import Option, fold, pick
from rules.sheet import Sheet
from rules.system import Template
from rules.text import Text

Shelf = dict[Option, Sheet]


def pregens(table: Table) -> Shelf:
    """Return the ready-made heroes."""
    return _shelve(table, table.system.pregens)


def bestiary(table: Table) -> Shelf:
    """Return the campaign's saved NPCs, then the built-in ones whose names they leave free."""
    saved = table.campaign.bestiary
    free = (t for t in table.system.bestiary if saved.keys().isdisjoint(map(fold, t.names.values())))
    return {Option(npc.name, npc.name): npc.sheet for npc in saved.values()} | _shelve(table, free)


def take(table: Table, shelf: Shelf, typed: str, what: Text) -> tuple[Option, Sheet]:
    """Return the template named, and its sheet."""
    option = pick(typed, list(shelf), table.catalog, what)
    return option, shelf[option]


def _shelve(table: Table, templates: Iterable[Template]) -> Shelf:
    """Name each in the caller's language. Its sheet is public, so it is in the campaign's."""
    return {
        Option(t.key, t.names[table.caller.language], tuple(t.names.values())): t.sheets[
            table.campaign.language
        ]
        for t in templates
    }
