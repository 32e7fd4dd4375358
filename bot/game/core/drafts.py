"""What a member has been shown and has yet to confirm, when it is too much for a button's id.

A `Question` undoes its work and is forgotten at a restart. A draft is stored, one for each member.
"""

from bot.game.core.context import CampaignContext, new_id
from bot.store import queries
from bot.store.rows import DraftRow
from rules.text import Refusal

_GONE = "character-draft-gone"


def keep(ctx: CampaignContext, purpose: str, data: bytes) -> str:
    """Keep something for the caller, in place of their last draft, and return the token that finds it."""
    stored = queries.draft(ctx.session, ctx.campaign.id, ctx.member.id)
    draft = stored or ctx.add(DraftRow(ctx.campaign.id, ctx.member.id, "", b""))
    token = new_id()
    draft.token, draft.data = f"{purpose}/{token}", data
    return token


def find(ctx: CampaignContext, purpose: str, token: str, gone: str = _GONE) -> DraftRow:
    """Return the caller's draft. A token that has been used or replaced is refused with `gone`."""
    stored = queries.draft(ctx.session, ctx.campaign.id, ctx.member.id)
    if stored is None or stored.token != f"{purpose}/{token}":
        raise Refusal(gone)
    return stored


def take(ctx: CampaignContext, purpose: str, token: str, gone: str = _GONE) -> bytes:
    """Use a draft up, so that a second tap does nothing. A refusal that follows puts it back."""
    ctx.session.delete(stored := find(ctx, purpose, token, gone))
    return stored.data
