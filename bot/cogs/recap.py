"""/recap, /todo and /inbox."""

from discord import Interaction, app_commands

from bot.cogs.base import Cog
from bot.game.characters import approving
from bot.game.rounds import taps
from bot.game.story import recap, todo, writing
from bot.ui.handlers import ComponentHandler
from bot.ui.responder import read, respond, write

Rounds = app_commands.Range[int, 1, recap.ROUNDS_LIMIT]


class Recap(Cog):
    """Catching up with the table."""

    # None of these replaces the answer that was tapped, which its reader may not have finished.
    handlers = {
        "recap": ComponentHandler(recap.by_button, writes=True),
        "act": ComponentHandler(taps.tap, writes=True),
        "approvals": ComponentHandler(approving.decide),
    }

    @app_commands.command()
    async def recap(
        self, interaction: Interaction, secrets: bool = False, rounds: Rounds | None = None
    ) -> None:
        """Tell the story since the user last wrote or read it."""
        if secrets:
            await read(interaction, recap.secrets)
        else:
            await write(interaction, recap.recap, rounds)

    @app_commands.command()
    async def todo(self, interaction: Interaction) -> None:
        """List what waits on the user, across the server."""
        await respond(interaction, lambda game, caller: game.answer(caller, todo.todo))

    @app_commands.command()
    async def inbox(self, interaction: Interaction, dm: bool | None = None) -> None:
        """Show what is waiting, and choose whether it also comes by DM."""
        await write(interaction, writing.set_dm, dm)
