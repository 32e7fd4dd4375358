"""Who may do what."""

from bot.game.core import viewer
from bot.game.core.context import CampaignContext, Question
from bot.store.rows import CharacterRow, Status
from rules.text import Refusal, Text


def require_narrator(ctx: CampaignContext) -> None:
    """Refuse anyone but a narrator. One who left the seat to play is offered it back."""
    if ctx.member.seat_kept:
        Question("seat-ask", Text("seat-confirm")).put_to(ctx.caller)
        ctx.member.narrator, ctx.member.seat_kept = True, False
    if not ctx.member.narrator:
        raise Refusal("narrator-only")


def require_steward(ctx: CampaignContext) -> None:
    """Refuse anyone but a narrator or someone with Manage Server."""
    if not (ctx.member.may_narrate or ctx.caller.manages_server):
        raise Refusal("steward-only")


def require_running(ctx: CampaignContext) -> None:
    """Refuse to play in a campaign that has ended."""
    if ctx.campaign.ending:
        raise Refusal("campaign-ended")


def controls(ctx: CampaignContext, row: CharacterRow) -> bool:
    """Say whether the caller may act for a character."""
    return ctx.member.narrator or ctx.member.id in (row.owner, row.borrower)


def require_control(ctx: CampaignContext, row: CharacterRow) -> None:
    """Refuse to act for someone else's character, or for one that is not in play."""
    if not controls(ctx, row):
        raise Refusal("not-yours", name=row.who)
    require_in_view(ctx, row)
    require_active(row)


def require_in_view(ctx: CampaignContext, row: CharacterRow) -> None:
    """Refuse a character that is in a place closed to the caller: the answer would tell how it fares."""
    view = viewer.of(ctx)
    if not (view.plays(row) or view.opens(row.home)):
        raise Refusal("character-out-of-view", name=row.who)


def require_active(row: CharacterRow) -> None:
    """Refuse a character that is retired, or not yet approved."""
    if row.status != Status.ACTIVE:
        raise Refusal(f"character-is-{row.status}", name=row.who)


def owns(ctx: CampaignContext, row: CharacterRow) -> bool:
    """Say whether the caller may change a character: a borrower may only play it."""
    return ctx.member.narrator or row.owner == ctx.member.id


def require_ownership(ctx: CampaignContext, row: CharacterRow) -> None:
    """Refuse anyone but a character's owner or a narrator."""
    if not owns(ctx, row):
        raise Refusal("not-yours", name=row.who)
    require_in_view(ctx, row)
