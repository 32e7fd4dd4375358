"""/vote."""

from discord import Interaction, app_commands

from bot.cogs.base import Cog
from bot.cogs.forms import form
from bot.game.story import votes
from bot.ui.handlers import ComponentHandler
from bot.ui.responder import write


class Votes(Cog):
    """Deciding together."""

    handlers = {
        "ballot": ComponentHandler(votes.cast, writes=True),
        "ways": ComponentHandler(votes.offer_again),
        "vote-close": ComponentHandler(votes.offer_closing),
        "vote-settle": ComponentHandler(votes.settle, writes=True, replaces=True),
        "vote-off": ComponentHandler(votes.call_off, writes=True, replaces=True),
    }

    @form("vote", "question", "choices", prepare=votes.require_room)
    @app_commands.command()
    async def vote(self, interaction: Interaction, question: str, choices: str) -> None:
        """Put a question to the table."""
        await write(interaction, votes.call, question, choices)
