"""/help."""

from discord import Interaction, app_commands

from bot.cogs.base import Cog
from bot.game.board import guide
from bot.ui.handlers import ComponentHandler
from bot.ui.responder import respond


class Help(Cog):
    """Telling each user what they can do here."""

    handlers = {
        "help": ComponentHandler(handler=lambda game, caller: game.answer(caller, guide.help_here)),
        "rules": ComponentHandler(guide.rules_in_brief),
    }

    @app_commands.command(name="help")
    async def help_here(self, interaction: Interaction) -> None:
        """Say what to do next."""
        await respond(interaction, lambda game, caller: game.answer(caller, guide.help_here))
