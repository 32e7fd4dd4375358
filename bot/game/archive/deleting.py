"""Deleting a campaign, after an offer to export it."""

from bot.game.core import rights
from bot.game.core.context import Caller, CampaignContext, Transaction
from bot.game.core.reply import Reply, say
from bot.game.run.game import Answer, Game
from bot.store import removal
from bot.store.documents import Button, Tone
from bot.store.rows import CampaignRow
from rules.text import Refusal, Text


def ask(ctx: CampaignContext) -> Reply:
    """Say what would be lost, and offer to export it first."""
    rights.require_steward(ctx)
    warning = Text("delete-ask", name=ctx.campaign.name)
    confirm = Button(Text("delete-confirm"), "delete-campaign", (str(ctx.campaign.id),), Tone.DANGER)
    if not ctx.member.may_narrate:
        return say(warning, Text("delete-export-is-narrators"), controls=[confirm])
    export = Button(Text("delete-export"), "export-campaign", tone=Tone.MAIN)
    return say(warning, Text("delete-export-first"), controls=[export, confirm])


async def delete(game: Game, caller: Caller, campaign: str) -> Answer:
    """Delete the campaign that the caller was asked about."""

    def condemn(transaction: Transaction) -> CampaignRow:
        ctx = transaction.context()
        rights.require_steward(ctx)
        if str(ctx.campaign.id) != campaign:
            raise Refusal("delete-stale")
        removal.condemn(ctx.session.connection(), ctx.campaign.id, ctx.now)
        return ctx.campaign

    condemned = await game.write(caller, condemn)
    await removal.destroy(game.database, condemned.id)
    return Answer(say(Text("delete-done", name=condemned.name)))
