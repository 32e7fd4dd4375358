"""/privacy."""

from discord import Interaction, app_commands

from bot.cogs.base import Cog
from bot.game.core.context import Caller
from bot.game.privacy import erasing, exporting, summary
from bot.game.run.game import Answer, Game
from bot.ui.handlers import ComponentHandler
from bot.ui.responder import respond


async def _see(game: Game, caller: Caller) -> Answer:
    return Answer(await game.read(caller, summary.see))


async def _ask(game: Game, caller: Caller) -> Answer:
    return Answer(await game.read(caller, summary.ask_erasure))


class Privacy(Cog):
    """A user's own data, from anywhere, DMs included."""

    handlers = {
        "privacy-export": ComponentHandler(handler=exporting.export),
        "privacy-ask": ComponentHandler(handler=_ask),
        "privacy-erase": ComponentHandler(handler=erasing.erase, replaces=True),
    }

    @app_commands.command()
    @app_commands.allowed_contexts(guilds=True, dms=True)
    async def privacy(self, interaction: Interaction) -> None:
        """See, export or erase your data."""
        await respond(interaction, _see)
