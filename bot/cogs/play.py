"""/act, /move and /check, and the board's buttons that do the same."""

from typing import Annotated

from discord import Interaction, app_commands

from bot.cogs.base import Cog
from bot.cogs.options import (
    Actors,
    CastMember,
    Detail,
    Difficulty,
    Modifier,
    Prose,
    StatName,
    Target,
    Using,
    suggest,
)
from bot.game.rolls import calls
from bot.game.rounds import declarations, places, suggestions, taps, turn_form
from bot.game.story import slips
from bot.game.turns.slots import Typed
from bot.ui.handlers import ComponentHandler
from bot.ui.responder import write

ActionName = Annotated[str, suggest(suggestions.actions)]
OpposingSkill = Annotated[str, suggest(suggestions.opposing_skills)]
Place = Annotated[str, suggest(lambda ctx, _: places.options(ctx))]


class Play(Cog):
    """Declaring actions and moves, and rolling checks."""

    handlers = {
        "tap": ComponentHandler(taps.tap, writes=True, replaces=True),
        "tap-action": ComponentHandler(taps.tap_action, writes=True, replaces=True),
        "again": ComponentHandler(declarations.repeat_last, writes=True),
        "write": ComponentHandler(turn_form.writing_form),
        "written": ComponentHandler(turn_form.written, writes=True, renew=turn_form.renewed_form),
        "prose": ComponentHandler(turn_form.prose_form),
        "prosed": ComponentHandler(turn_form.prosed, writes=True, renew=turn_form.renewed_form),
        "withdraw": ComponentHandler(declarations.withdraw_by_button, writes=True, replaces=True),
        "check-as": ComponentHandler(slips.choose, writes=True, replaces=True),
        "call": ComponentHandler(calls.answer, writes=True),
        "call-all": ComponentHandler(calls.roll_for_all, writes=True, replaces=True),
        "call-off": ComponentHandler(calls.call_off, writes=True, replaces=True),
    }

    @app_commands.command()
    @app_commands.guild_only()
    async def act(
        self,
        interaction: Interaction,
        action: ActionName,
        target: Target | None = None,
        using: Using | None = None,
        stat: StatName | None = None,
        detail: Detail | None = None,
        text: Prose | None = None,
        secret: bool = False,
        character: Actors | None = None,
    ) -> None:
        """Declare this round's action."""
        await write(
            interaction, declarations.act, action, Typed(target, using, stat, detail), text, secret, character
        )

    @app_commands.command()
    @app_commands.guild_only()
    async def move(self, interaction: Interaction, to: Place, character: Actors | None = None) -> None:
        """Declare this round's move."""
        await write(interaction, places.move, to, character)

    @app_commands.command()
    @app_commands.guild_only()
    async def check(
        self,
        interaction: Interaction,
        skill: Using,
        stat: StatName | None = None,
        difficulty: Difficulty | None = None,
        modifier: Modifier | None = None,
        secret: bool = False,
        character: Actors | None = None,
        call: bool = False,
        against: CastMember | None = None,
        against_skill: OpposingSkill | None = None,
    ) -> None:
        """Roll one test now, or call for one."""
        typed = Typed(using=skill, stat=stat, difficulty=difficulty, modifier=modifier)
        await write(
            interaction, slips.check, slips.Request(typed, secret, character, call, against, against_skill)
        )
