"""The campaign's list of characters."""

from bot.game.characters import showing
from bot.game.characters.roster import side_label
from bot.game.core import naming, viewer
from bot.game.core.context import CampaignContext
from bot.game.core.reply import Menu, Panel, Reply, say
from bot.store.limits import CHOICES_LIMIT
from bot.store.rows import CharacterRow, Status
from rules.text import Text, Wording, listed

_LISTED = 100


def roster(ctx: CampaignContext) -> Reply:
    """List the characters that exist for the caller, players' first."""
    view = viewer.of(ctx)
    seen = sorted(view.among(ctx.roster()), key=lambda row: row.npc)
    if not seen:
        return say(Text("roster-empty"))
    by_side: dict[str, list[Wording]] = {}
    for row in seen[:_LISTED]:
        about = listed(
            (_condition(ctx, view.seen(row)), *showing.marks(ctx, row), _elsewhere(ctx, row)), " · "
        )
        by_side.setdefault(row.side, []).append(Text("roster-line", name=row.who, about=about))
    more = [Text("roster-more", count=len(seen) - _LISTED)] if len(seen) > _LISTED else []
    panels = [Panel(side_label(side), lines) for side, lines in by_side.items()]
    menu = Menu(Text("roster-menu"), "sheet", (), naming.options(ctx, seen[:CHOICES_LIMIT]))
    return Reply(more, Text("roster-title"), panels, [menu])


def _condition(ctx: CampaignContext, row: CharacterRow) -> Wording:
    return ctx.system.condition(row.character, ctx.campaign.house)


def _elsewhere(ctx: CampaignContext, row: CharacterRow) -> Wording:
    here = ctx.scene_here is not None and row.scene_id == ctx.scene_here.id
    return "" if here or row.status != Status.ACTIVE else Text("roster-elsewhere")
