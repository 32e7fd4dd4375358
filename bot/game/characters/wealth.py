"""Only a narrator creates wealth: the gear that makes a player's sheet wait for approval."""

from bot.game.characters import templates
from bot.game.core.context import CampaignContext
from bot.store.rows import Status
from rules.sheet import Entry, Sheet
from rules.text import Text
from rules.typed.entries import write_entries

STACK_LIMIT = 20
"""Of one thing, on a new sheet: a quiver, and not a treasure."""


def succession(ctx: CampaignContext, sheet: Sheet) -> list[Text]:
    """Hold back new potions from a player who has retired a living hero: that could go on for ever."""
    mine = (row for row in ctx.owned(ctx.member) if row.owner == ctx.member.id and row.played)
    gone = [row.who for row in mine if row.status == Status.RETIRED and ctx.system.alive(row.character)]
    return [Text("approval-successor", name=gone[-1])] if gone and _stock(ctx, sheet) else []


def excess(ctx: CampaignContext, sheet: Sheet, had: Sheet | None) -> list[Text]:
    """Say what a sheet has too much of. `had` is the one that is in play."""
    return _hoard(ctx, sheet, had) or _piles(sheet, had)


def _hoard(ctx: CampaignContext, sheet: Sheet, had: Sheet | None) -> list[Text]:
    """A player brings no more to use up than a ready-made hero does."""

    def count(some: Sheet) -> int:
        return sum(entry.count for entry in _stock(ctx, some))

    usual = max(map(count, templates.pregens(ctx).values()), default=0)
    if count(sheet) <= usual or (had and all(entry.count <= had.held(entry) for entry in _stock(ctx, sheet))):
        return []
    return [Text("approval-hoard", count=count(sheet), usual=usual)]


def _piles(sheet: Sheet, had: Sheet | None) -> list[Text]:
    piles = [e for e in sheet.gear if e.count > max(STACK_LIMIT, had.held(e) if had else 0)]
    return [Text("approval-pile", entries=write_entries(piles), limit=STACK_LIMIT)] if piles else []


def _stock(ctx: CampaignContext, sheet: Sheet) -> list[Entry]:
    return [entry for entry in sheet.gear if ctx.system.is_consumable(entry, ctx.campaign.house)]
