"""/privacy: a user's own data, from anywhere, DMs included."""

from typing import Any

from discord import Interaction, app_commands

from bot.game.game import Answer, Game
from bot.game.privacy import erasing, exporting, seeing
from bot.game.table import Caller
from bot.ui.responder import respond
from bot.ui.verbs import Verb


@app_commands.command()
async def privacy(interaction: Interaction) -> None:
    """See, export or erase your data."""
    await respond(interaction, _see)


async def _see(game: Game, caller: Caller) -> Answer:
    return Answer(await game.read(caller, seeing.see))


async def _ask(game: Game, caller: Caller) -> Answer:
    return Answer(await game.read(caller, seeing.ask_erasure))


COMMANDS: list[app_commands.Command[Any, ..., None]] = [privacy]
VERBS = {
    "privacy-export": Verb(handler=exporting.export),
    "privacy-ask": Verb(handler=_ask),
    "privacy-erase": Verb(handler=erasing.erase, replaces=True),
}
