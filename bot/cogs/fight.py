"""/fight."""

from discord import Interaction, app_commands

from bot.cogs.base import GroupCog
from bot.cogs.options import CastMembers
from bot.game.scenes import fights, forecasting
from bot.ui.handlers import ComponentHandler
from bot.ui.responder import read, write


class Fight(GroupCog, name="fight"):
    """Starting, ordering and ending fights."""

    handlers = {
        "end-fight": ComponentHandler(fights.end, writes=True, replaces=True),
        "forecast": ComponentHandler(forecasting.forecast_fight),
    }

    @app_commands.command()
    async def start(self, interaction: Interaction, first: CastMembers | None = None) -> None:
        """Start a fight."""
        await write(interaction, fights.start, first)

    @app_commands.command()
    async def order(self, interaction: Interaction, order: CastMembers) -> None:
        """Set who leads the order."""
        await write(interaction, fights.reorder, order)

    @app_commands.command()
    async def end(self, interaction: Interaction) -> None:
        """End the fight."""
        await write(interaction, fights.end)

    @app_commands.command()
    async def forecast(self, interaction: Interaction) -> None:
        """Give each side's chance."""
        await read(interaction, forecasting.forecast_fight)
