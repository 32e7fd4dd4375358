"""/effect."""

from typing import Annotated

from discord import Interaction, app_commands

from bot.cogs.base import GroupCog
from bot.cogs.options import Actors, Modifier, Name, suggest
from bot.game.characters import effect_form, effects, suggestions
from bot.game.characters.effects import TypedEffect
from bot.game.rounds import review
from bot.ui.handlers import ComponentHandler
from bot.ui.responder import write
from rules.effect_text import ON_OPTIONS, ROUNDS_LIMIT

Rolls = Annotated[str, suggest(lambda ctx, filled: ON_OPTIONS)]
EachRound = Annotated[str, suggest(effects.suggest_changes)]
Borne = Annotated[str, suggest(suggestions.borne)]
Rounds = app_commands.Range[int, 1, ROUNDS_LIMIT]


class Effect(GroupCog, name="effect"):
    """What lasts on a character."""

    handlers = {
        "effect-form": ComponentHandler(effect_form.open_form),
        "effect-add": ComponentHandler(review.add_effect, writes=True, replaces=True),
        "effect-end": ComponentHandler(review.end_effect, writes=True, replaces=True),
    }

    @app_commands.command()
    async def add(
        self,
        interaction: Interaction,
        character: Actors,
        name: Name,
        modifier: Modifier = 0,
        on: Rolls = "",
        rounds: Rounds | None = None,
        duration: str = "",
        each_round: EachRound = "",
        stuns: bool = False,
        hidden: bool = False,
    ) -> None:
        """Put an effect on some characters."""
        typed = TypedEffect(name, modifier, on, rounds, duration, each_round, stuns, hidden)
        await write(interaction, effects.add, character, typed)

    @app_commands.command()
    async def remove(self, interaction: Interaction, character: Actors, name: Borne) -> None:
        """End an effect."""
        await write(interaction, effects.remove, character, name)
