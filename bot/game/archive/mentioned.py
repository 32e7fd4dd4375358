"""Naming those whom the story mentions, as they are called now. Nothing is stored, so erasure holds."""

from collections.abc import Collection

from bot.formats.transcript.mentions import Mention, Sigil
from bot.game.core import viewer
from bot.game.core.context import CampaignContext, Transaction
from bot.game.core.sight import sift
from bot.store.rows import Status
from rules.text import Text, Wording, listed


def names(mentions: Collection[Mention], transaction: Transaction) -> dict[Mention, Wording]:
    """Return the names that all who read the caller's place may know, since the file is made to be shared."""
    ctx = transaction.context()
    return {one: _name(ctx, one) for one in sift(mentions, lambda one: bool(_name(ctx, one)))}


def _name(ctx: CampaignContext, mention: Mention) -> Wording:
    if mention.sigil is Sigil.USER:
        return _in_the_story(ctx, mention.id)
    name = ctx.caller.sight.name_of(ctx.campaign.guild_id, mention.id, is_role=mention.sigil is Sigil.ROLE)
    if mention.sigil is Sigil.ROLE:
        return name
    return f"#{name}" if name and viewer.at(ctx).views(mention.id) else ""


def _in_the_story(ctx: CampaignContext, user: int) -> Wording:
    """A player goes by their characters."""
    member = next((one for one in ctx.members.values() if one.user_id == user), None)
    if member is None or member.narrator:
        return Text("transcript-the-narrator") if member else ""
    own = viewer.at(ctx).among(row for row in ctx.owned(member) if row.owner == member.id and not row.npc)
    active = [row for row in own if row.status == Status.ACTIVE] or own[-1:]
    return listed((row.name for row in active), " / ") if active else ""
