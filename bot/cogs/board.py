"""/help, and the board's buttons that belong to no other feature."""

from discord import Interaction, app_commands

from bot.cogs.base import Cog
from bot.game.board import board_menu, contents, guide
from bot.game.core import pings
from bot.ui.handlers import ComponentHandler
from bot.ui.responder import respond


async def _direct(interaction: Interaction, form: str) -> None:
    """Release 1.1 opened all the narrator's forms with this one verb."""
    interaction.client.dispatch("verb", interaction, f"direct-{form}-form", [], {})


class Board(Cog):
    """Finding what one can do here."""

    handlers = {
        "cast": ComponentHandler(contents.whole_cast),
        "more": ComponentHandler(board_menu.more),
        "direct": ComponentHandler(responds=_direct),
        "pings": ComponentHandler(pings.choose, writes=True, replaces=True),
        "help": ComponentHandler(handler=lambda game, caller: game.answer(caller, guide.help_here)),
        "rules": ComponentHandler(guide.rules_in_brief),
    }

    @app_commands.command(name="help")
    @app_commands.allowed_contexts(guilds=True, dms=True)
    async def help_here(self, interaction: Interaction) -> None:
        """Say what to do next."""
        await respond(interaction, lambda game, caller: game.answer(caller, guide.help_here))
