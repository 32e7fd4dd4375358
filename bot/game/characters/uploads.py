"""What members upload: portraits, and drafts that wait for a tap."""

from bot.game.core.context import CampaignContext, new_id
from bot.store import queries
from bot.store.rows import CharacterRow, DraftRow, PortraitRow
from rules.text import Refusal


def set_portrait(ctx: CampaignContext, row: CharacterRow, png: bytes) -> None:
    """Give a character a portrait, in place of any other."""
    stored = queries.portrait(ctx.session, ctx.campaign.id, row.id)
    (stored or ctx.add(PortraitRow(ctx.campaign.id, row.id, png))).png = png
    row.has_portrait = True


def drop_portrait(ctx: CampaignContext, row: CharacterRow) -> None:
    """Delete a character's portrait, if it has one."""
    if stored := queries.portrait(ctx.session, ctx.campaign.id, row.id):
        ctx.session.delete(stored)
    row.has_portrait = False


def keep_draft(ctx: CampaignContext, purpose: str, data: bytes) -> str:
    """Keep something for the caller, in place of their last draft, and return the token that finds it."""
    stored = queries.draft(ctx.session, ctx.campaign.id, ctx.member.id)
    draft = stored or ctx.add(DraftRow(ctx.campaign.id, ctx.member.id, "", b""))
    token = new_id()
    draft.token, draft.data = f"{purpose}/{token}", data
    return token


def draft(ctx: CampaignContext, purpose: str, token: str, gone: str = "character-draft-gone") -> DraftRow:
    """Return the caller's draft. A token that has been used or replaced is refused with `gone`."""
    stored = queries.draft(ctx.session, ctx.campaign.id, ctx.member.id)
    if stored is None or stored.token != f"{purpose}/{token}":
        raise Refusal(gone)
    return stored
