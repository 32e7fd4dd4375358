"""/adjust."""

from typing import Annotated

from discord import Interaction, app_commands

from bot.cogs.base import Cog
from bot.cogs.forms import form
from bot.cogs.options import Actors, suggest
from bot.game.characters import adjusting, suggestions
from bot.ui.responder import write

Track = Annotated[str, suggest(suggestions.tracks)]
Value = Annotated[str, suggest(suggestions.values)]


class Adjust(Cog):
    """Setting a character's wounds, points and other tracks."""

    @form("direct-adjust", "character", "track", "value", "reason", prepare=suggestions.for_adjusting)
    @app_commands.command()
    async def adjust(
        self,
        interaction: Interaction,
        character: Actors,
        track: Track,
        value: Value,
        reason: str | None = None,
    ) -> None:
        """Set a track."""
        await write(interaction, adjusting.adjust, character, track, value, reason)
