"""Portraits."""

from bot.game.core.context import CampaignContext
from bot.store import queries
from bot.store.rows import CharacterRow, PortraitRow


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
