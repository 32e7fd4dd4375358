"""/counter and /give."""

from typing import Annotated

from discord import Interaction, app_commands

from bot.cogs.base import Cog
from bot.cogs.forms import form
from bot.cogs.options import Actors, suggest
from bot.game.characters import counters, handing, suggestions
from bot.ui.handlers import ComponentHandler
from bot.ui.responder import write

CounterName = Annotated[str, suggest(suggestions.counter_names)]
Receivers = Annotated[str, suggest(suggestions.receivers)]
Gift = Annotated[str, suggest(suggestions.gifts)]


class Belongings(Cog):
    """What characters keep count of, and hand to each other."""

    handlers = {
        "spend-form": ComponentHandler(counters.spend_form),
        "spend": ComponentHandler(counters.spend, writes=True),
        "give-form": ComponentHandler(handing.give_form),
        "give": ComponentHandler(handing.submit_gift, writes=True),
        "loot-form": ComponentHandler(handing.loot_form),
        "loot": ComponentHandler(handing.loot, writes=True),
    }

    @form("counter", "character", "name", "value", "reason", prepare=suggestions.for_counting)
    @app_commands.command()
    async def counter(
        self,
        interaction: Interaction,
        character: Actors,
        name: CounterName,
        value: str,
        reason: str | None = None,
    ) -> None:
        """Set or spend a counter."""
        await write(interaction, counters.change, character, name, value, reason)

    @app_commands.command()
    async def give(
        self,
        interaction: Interaction,
        to: Receivers,
        what: Gift,
        count: int | None = None,
        character: Actors | None = None,
    ) -> None:
        """Hand over gear, or part of a counter."""
        await write(interaction, handing.give, to, what, count, character)
