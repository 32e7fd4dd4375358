"""/whisper."""

from typing import Annotated

from discord import Interaction, app_commands

from bot.cogs.base import Cog
from bot.cogs.options import Prose, suggest
from bot.game.story import whispers
from bot.ui.handlers import ComponentHandler
from bot.ui.responder import write

Recipient = Annotated[str, suggest(lambda ctx, _: whispers.recipients(ctx))]


class Whisper(Cog):
    """Secrets between a player and the narrators."""

    handlers = {
        "whisper": ComponentHandler(whispers.whisper, writes=True),
        "whisper-reply": ComponentHandler(whispers.reply_form),
    }

    @app_commands.command()
    async def whisper(self, interaction: Interaction, to: Recipient, text: Prose) -> None:
        """Whisper to the narrators, or to a player."""
        await write(interaction, whispers.whisper, to, text=text)
