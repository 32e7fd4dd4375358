"""/orders."""

from typing import Annotated

from discord import Interaction, app_commands

from bot.cogs.base import Cog
from bot.cogs.options import Actors, Target, suggest
from bot.game.characters import orders
from bot.ui.responder import write

Order = Annotated[str, suggest(lambda ctx, filled: orders.action_options(ctx))]
Stance = Annotated[str, suggest(lambda ctx, filled: orders.stance_options(ctx))]


class Orders(Cog):
    """What a character does when nothing is declared for them."""

    @app_commands.command(name="orders")
    async def set_orders(
        self,
        interaction: Interaction,
        action: Order | None = None,
        target: Target | None = None,
        stance: Stance | None = None,
        character: Actors | None = None,
    ) -> None:
        """Set or show the standing order and the stance."""
        await write(interaction, orders.set_orders, action, target, stance, character)
