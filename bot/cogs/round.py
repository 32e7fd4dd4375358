"""/round, and the buttons of the review."""

from discord import Interaction, app_commands

from bot.cogs.base import GroupCog
from bot.cogs.options import CastMember, Detail, Difficulty, Modifier, Prose, StatName, Target, Using
from bot.cogs.play import ActionName
from bot.game.rounds import aiming, corrections, resolving, review_line, working
from bot.game.rounds import review as review_view
from bot.game.scenes import directing
from bot.game.story import writing
from bot.game.turns import schedule
from bot.game.turns.slots import Typed
from bot.ui.handlers import ComponentHandler
from bot.ui.responder import read, write


class Round(GroupCog, name="round"):
    """Reviewing, resolving and correcting rounds."""

    handlers = {
        "aim": ComponentHandler(aiming.offer, replaces=True),
        "aim-at": ComponentHandler(aiming.aim, writes=True, replaces=True),
        "resolve": ComponentHandler(resolving.resolve_by_button, writes=True, replaces=True),
        "force": ComponentHandler(resolving.force_by_button, writes=True, replaces=True),
        "reopen": ComponentHandler(corrections.reopen_by_button, writes=True, replaces=True),
        "tell": ComponentHandler(writing.tell_outcome, writes=True),
        "dice": ComponentHandler(working.show),
        "entry": ComponentHandler(working.show),
        "verify": ComponentHandler(working.verify_by_button),
        "review": ComponentHandler(review_view.review, writes=True),
        "queue": ComponentHandler(review_view.review, writes=True, replaces=True),
        "narration": ComponentHandler(review_view.narration_form),
        "line": ComponentHandler(review_line.line, replaces=True),
        "line-form": ComponentHandler(review_line.edit_form),
        "line-edit": ComponentHandler(review_line.edit, writes=True, replaces=True),
        "line-waive": ComponentHandler(review_line.waive, writes=True, replaces=True),
        "line-shift": ComponentHandler(review_line.shift, writes=True, replaces=True),
        "line-note": ComponentHandler(review_line.note_form),
        "line-return": ComponentHandler(review_line.send_back, writes=True, replaces=True),
    }

    @app_commands.command()
    async def status(self, interaction: Interaction) -> None:
        """Bring the board back to the bottom of the channel."""
        await write(interaction, directing.repost_board)

    @app_commands.command()
    async def review(self, interaction: Interaction) -> None:
        """Show the queue in private."""
        await write(interaction, review_view.review)

    @app_commands.command()
    async def resolve(
        self, interaction: Interaction, narration: Prose | None = None, repeat: int = 1, force: bool = False
    ) -> None:
        """Resolve the open round."""
        await write(interaction, resolving.resolve, narration, repeat, force)

    @app_commands.command()
    async def correct(
        self,
        interaction: Interaction,
        character: CastMember | None = None,
        action: ActionName | None = None,
        target: Target | None = None,
        using: Using | None = None,
        stat: StatName | None = None,
        detail: Detail | None = None,
        difficulty: Difficulty | None = None,
        modifier: Modifier | None = None,
        waive: bool | None = None,
    ) -> None:
        """Resolve the last round again with the same dice."""
        await write(
            interaction,
            corrections.correct,
            character,
            Typed(target, using, stat, detail, difficulty, modifier, waive),
            action,
        )

    @app_commands.command()
    async def reopen(self, interaction: Interaction, force: bool = False) -> None:
        """Undo the last round, for a second take."""
        await write(interaction, corrections.reopen, force)

    @app_commands.command()
    async def deadline(self, interaction: Interaction, when: str) -> None:
        """Set the open round's deadline."""
        await write(interaction, schedule.change_deadline, when)

    @app_commands.command()
    async def verify(
        self, interaction: Interaction, round: app_commands.Range[int, 1, 10**9] | None = None
    ) -> None:
        """Check a round's dice."""
        await read(interaction, working.verify, round)
