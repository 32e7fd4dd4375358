"""/time."""

from discord import Interaction, app_commands

from bot.cogs.base import GroupCog
from bot.cogs.forms import form
from bot.game.core import rights
from bot.game.scenes import directing
from bot.ui.responder import write


class Time(GroupCog, name="time"):
    """Letting story time pass."""

    @form("direct-time", "duration", prepare=rights.require_narrator)
    @app_commands.command(name="pass")
    async def let_pass(self, interaction: Interaction, duration: str, everyone: bool = False) -> None:
        """Let story time pass."""
        await write(interaction, directing.pass_time, duration, everyone)

    @app_commands.command()
    async def night(self, interaction: Interaction, everyone: bool = False) -> None:
        """Let a night's sleep pass."""
        await write(interaction, directing.night, everyone)
