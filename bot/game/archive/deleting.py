"""Deleting a campaign, after an offer to export it."""

from bot.game import rights
from bot.game.game import Answer, Game
from bot.game.reply import Reply, say
from bot.game.table import Caller, Table, Visit
from bot.store import removal
from bot.store.documents import Button, Tone
from bot.store.rows import CampaignRow
from rules.text import Refusal, Text


def ask(table: Table) -> Reply:
    """Say what would be lost, and offer to export it first."""
    rights.require_steward(table)
    warning = Text("delete-ask", name=table.campaign.name)
    confirm = Button(Text("delete-confirm"), "delete-campaign", (str(table.campaign.id),), Tone.DANGER)
    if not table.member.narrator:
        return say(warning, Text("delete-export-is-narrators"), controls=[confirm])
    export = Button(Text("delete-export"), "export-campaign", tone=Tone.MAIN)
    return say(warning, Text("delete-export-first"), controls=[export, confirm])


async def delete(game: Game, caller: Caller, campaign: str) -> Answer:
    """Delete the campaign that the caller was asked about."""

    def condemn(visit: Visit) -> CampaignRow:
        table = visit.table()
        rights.require_steward(table)
        if str(table.campaign.id) != campaign:
            raise Refusal("delete-stale")
        removal.condemn(table.ledger.connection, table.campaign.id, table.now)
        return table.campaign

    condemned = await game.write(caller, condemn)
    await removal.destroy(game.database, condemned.id)
    return Answer(say(Text("delete-done", name=condemned.name)))
