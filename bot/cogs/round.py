"""/round: reviewing, resolving and mending."""

from discord import Interaction, app_commands

from bot.cogs.options import CastMember, Detail, Difficulty, Modifier, Prose, StatName, Target, Using
from bot.game import clock, mending, resolving, scenes, verifying
from bot.game.slots import Typed
from bot.ui import guide, review_line
from bot.ui import review as desk
from bot.ui.responder import read, write
from bot.ui.verbs import Verb

group = app_commands.Group(name="round", description="…", guild_only=True)


@group.command()
async def status(interaction: Interaction) -> None:
    """Bring the board back to the bottom of the channel."""
    await write(interaction, scenes.repost_board)


@group.command()
async def review(interaction: Interaction) -> None:
    """Show the queue in private."""
    await read(interaction, desk.review)


@group.command()
async def resolve(
    interaction: Interaction, narration: Prose | None = None, repeat: int = 1, force: bool = False
) -> None:
    """Resolve the open round."""
    await write(interaction, resolving.resolve, narration, repeat, force)


@group.command()
async def correct(
    interaction: Interaction,
    character: CastMember | None = None,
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
        mending.correct,
        character,
        Typed(target, using, stat, detail, difficulty, modifier, waive),
    )


@group.command()
async def reopen(interaction: Interaction, force: bool = False) -> None:
    """Undo the last round, for a second take."""
    await write(interaction, mending.reopen, force)


@group.command()
async def deadline(interaction: Interaction, when: str) -> None:
    """Set the open round's deadline."""
    await write(interaction, clock.set_deadline, when)


@group.command()
async def verify(interaction: Interaction, round: app_commands.Range[int, 1, 10**9] | None = None) -> None:
    """Check a round's dice."""
    await read(interaction, verifying.verify, round)


COMMANDS = [group]
VERBS = {
    "resolve": Verb(resolving.resolve_by_button, writes=True, replaces=True),
    "force": Verb(resolving.force_by_button, writes=True, replaces=True),
    "reopen": Verb(mending.reopen_by_button, writes=True, replaces=True),
    "entry": Verb(guide.entry),
    "review": Verb(desk.review),
    "queue": Verb(desk.review, replaces=True),
    "narration": Verb(desk.narration_form),
    "line": Verb(review_line.line, replaces=True),
    "line-form": Verb(review_line.edit_form),
    "line-edit": Verb(review_line.edit, writes=True, replaces=True),
    "line-waive": Verb(review_line.waive, writes=True, replaces=True),
    "line-shift": Verb(review_line.shift, writes=True, replaces=True),
    "line-note": Verb(review_line.note_form),
    "line-return": Verb(review_line.send_back, writes=True, replaces=True),
}
