"""/away."""

from discord import Interaction, app_commands

from bot.cogs.base import Cog
from bot.game.campaigns import absences
from bot.ui.handlers import ComponentHandler
from bot.ui.responder import write


class Away(Cog):
    """Leaving the table for a while."""

    handlers = {
        "away-form": ComponentHandler(absences.form),
        "away": ComponentHandler(absences.away, writes=True, replaces=True),
    }

    @app_commands.command()
    async def away(self, interaction: Interaction, until: str | None = None) -> None:
        """Stop being awaited, or come back."""
        await write(interaction, absences.away, until)
