"""Asking a player with several heroes in a scene which of them a button of the board is for."""

from bot.game.core import naming
from bot.game.core.context import CampaignContext
from bot.game.core.reply import Reply, say
from bot.store.documents import Button
from rules.text import Text

_BUTTON_LIMIT = 25


def ask(ctx: CampaignContext, verb: str, ticket: str) -> Reply | None:
    """Offer the same button for each of the caller's living heroes here, if there are several."""
    member = ctx.member
    rows = [
        row
        for row in ctx.cast(ctx.scene_here)
        if row.player == member.id
        and not (row.npc or naming.only_minds(member, row))
        and ctx.system.alive(row.character)
    ]
    buttons = [Button(row.who, verb, (ticket, row.id)) for row in rows[:_BUTTON_LIMIT]]
    return say(Text("ask-actor"), controls=buttons) if rows[1:] else None
