"""Ready-made sheets: the system's pregens and bestiary, and the campaign's own."""

from collections.abc import Iterable

from bot.game.core.context import CampaignContext
from rules.language.folding import fold
from rules.language.names import Option, pick
from rules.sheet import Sheet
from rules.system import Template
from rules.text import Text

Shelf = dict[Option, Sheet]


def pregens(ctx: CampaignContext) -> Shelf:
    """Return the ready-made heroes."""
    return _shelve(ctx, ctx.system.pregens)


def bestiary(ctx: CampaignContext) -> Shelf:
    """Return the campaign's saved NPCs, then the built-in ones whose names they leave free."""
    saved = ctx.campaign.bestiary
    taken = {fold(npc.name) for npc in saved.values()}
    free = (t for t in ctx.system.bestiary if taken.isdisjoint(map(fold, t.names.values())))
    return {Option(npc.name, npc.name): npc.sheet for npc in saved.values()} | _shelve(ctx, free)


def take(ctx: CampaignContext, shelf: Shelf, typed: str, what: Text) -> tuple[Option, Sheet]:
    """Return the template named, and its sheet."""
    option = pick(typed, list(shelf), ctx.catalog, what)
    return option, shelf[option]


def _shelve(ctx: CampaignContext, templates: Iterable[Template]) -> Shelf:
    """Name each in the caller's language. Its sheet is public, so it is in the campaign's."""
    return {
        Option(t.key, t.names[ctx.caller.language], tuple(t.names.values())): t.sheets[ctx.campaign.language]
        for t in templates
    }
