"""What characters have and bear: /adjust, /counter, /give, /item and /effect."""

from typing import Annotated

from discord import Interaction, app_commands

from bot.cogs.base import Cog, GroupCog
from bot.cogs.forms import form
from bot.cogs.options import Actors, Holders, Modifier, Name, suggest
from bot.game.characters import (
    adjusting,
    counters,
    effect_form,
    effects,
    granting,
    handing,
    items,
    suggestions,
)
from bot.game.rounds import review
from bot.ui.handlers import ComponentHandler
from bot.ui.responder import write
from rules.effect_text import ON_OPTIONS, ROUNDS_LIMIT, TypedEffect

Track = Annotated[str, suggest(suggestions.tracks)]
Value = Annotated[str, suggest(suggestions.values)]
CounterName = Annotated[str, suggest(suggestions.counter_names)]
Receivers = Annotated[str, suggest(suggestions.receivers)]
Gift = Annotated[str, suggest(suggestions.gifts)]


class Bookkeeping(Cog):
    """Setting tracks and counters, and handing things over."""

    handlers = {
        "spend-form": ComponentHandler(counters.spend_form),
        "spend": ComponentHandler(counters.spend, writes=True),
        "give-form": ComponentHandler(handing.give_form),
        "give": ComponentHandler(handing.submit_gift, writes=True),
        "loot-form": ComponentHandler(handing.loot_form),
        "loot": ComponentHandler(handing.loot, writes=True),
    }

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

    @form("counter", "character", "name", "value", "reason", prepare=suggestions.for_counting)
    @app_commands.command()
    async def counter(
        self,
        interaction: Interaction,
        character: Holders,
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
        character: Holders | None = None,
    ) -> None:
        """Hand over gear, or part of a counter."""
        await write(interaction, handing.give, to, what, count, character)


Kind = Annotated[str, suggest(lambda ctx, filled: ctx.system.item_kinds)]
Properties = Annotated[str, suggest(suggestions.properties)]
Defined = Annotated[str, suggest(suggestions.defined)]
Section = Annotated[str, suggest(lambda ctx, filled: granting.SECTIONS)]
Belonging = Annotated[str, suggest(suggestions.belongings)]


class Item(GroupCog, name="item"):
    """The campaign's own items, and what characters carry."""

    handlers = {
        "forget-item": ComponentHandler(items.forget, writes=True, replaces=True),
    }

    @app_commands.command()
    async def define(
        self,
        interaction: Interaction,
        name: Name,
        kind: Kind,
        properties: Properties | None = None,
        character: Actors | None = None,
    ) -> None:
        """Define one of the campaign's own items."""
        await write(interaction, items.define, name, kind, properties, character)

    @app_commands.command()
    async def give(
        self,
        interaction: Interaction,
        character: Holders,
        item: Defined,
        count: int | None = None,
        section: Section | None = None,
    ) -> None:
        """Put things on a sheet."""
        await write(interaction, granting.give, character, item, count, section)

    @app_commands.command()
    async def take(
        self, interaction: Interaction, character: Holders, item: Belonging, count: int | None = None
    ) -> None:
        """Take things off a sheet."""
        await write(interaction, granting.take, character, item, count)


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
