"""/item."""

from typing import Annotated

from discord import Interaction, app_commands

from bot.cogs.base import GroupCog
from bot.cogs.options import Actors, Name, suggest
from bot.game.characters import items, suggestions
from bot.ui.handlers import ComponentHandler
from bot.ui.responder import write

Kind = Annotated[str, suggest(lambda ctx, filled: ctx.system.item_kinds)]
Properties = Annotated[str, suggest(suggestions.properties)]
Defined = Annotated[str, suggest(suggestions.defined)]
Section = Annotated[str, suggest(lambda ctx, filled: items.SECTIONS)]
Belonging = Annotated[str, suggest(suggestions.belongings)]


class Item(GroupCog, name="item"):
    """The campaign's own items, and what characters carry."""

    handlers = {
        "forget-item": ComponentHandler(items.forget, writes=True, replaces=True),
    }

    @app_commands.command()
    async def define(
        self, interaction: Interaction, name: Name, kind: Kind, properties: Properties | None = None
    ) -> None:
        """Define one of the campaign's own items."""
        await write(interaction, items.define, name, kind, properties)

    @app_commands.command()
    async def give(
        self,
        interaction: Interaction,
        character: Actors,
        item: Defined,
        count: int | None = None,
        section: Section | None = None,
    ) -> None:
        """Put something on a sheet."""
        await write(interaction, items.give, character, item, count, section)

    @app_commands.command()
    async def take(
        self, interaction: Interaction, character: Actors, item: Belonging, count: int | None = None
    ) -> None:
        """Take something off a sheet."""
        await write(interaction, items.take, character, item, count)
