"""/npc."""

from typing import Annotated

from discord import Interaction, app_commands

from bot.cogs.base import GroupCog
from bot.cogs.forms import form
from bot.cogs.options import Name, Side, suggest
from bot.game.characters import npcs, suggestions
from bot.game.characters.sheets import TypedSheet
from bot.store.limits import CAST_LIMIT
from bot.ui.handlers import ComponentHandler
from bot.ui.responder import write

Template = Annotated[str, suggest(suggestions.bestiary)]
Npcs = Annotated[str, suggest(suggestions.non_players)]


class Npc(GroupCog, name="npc"):
    """The narrator's characters."""

    handlers = {
        "forget-npc": ComponentHandler(npcs.forget, writes=True, replaces=True),
    }

    @form("direct-npc", "name", "count", "stats", "hidden", prepare=suggestions.for_new_npcs)
    @app_commands.command()
    async def add(
        self,
        interaction: Interaction,
        name: Name,
        count: app_commands.Range[int, 1, CAST_LIMIT] | None = None,
        template: Template | None = None,
        stats: str | None = None,
        skills: str | None = None,
        gear: str | None = None,
        spells: str | None = None,
        side: Side | None = None,
        hidden: bool = False,
    ) -> None:
        """Bring NPCs into the scene."""
        await write(
            interaction,
            npcs.add,
            name,
            TypedSheet(stats, skills, gear, spells),
            count,
            template,
            side,
            hidden,
        )

    @app_commands.command()
    async def save(self, interaction: Interaction, character: Npcs, name: Name | None = None) -> None:
        """Keep an NPC in the campaign's bestiary."""
        await write(interaction, npcs.save, character, name)

    @app_commands.command()
    async def reveal(self, interaction: Interaction, character: Npcs, scores: bool | None = None) -> None:
        """Show hidden NPCs, or their scores."""
        await write(interaction, npcs.reveal, character, scores)

    @app_commands.command()
    async def remove(self, interaction: Interaction, character: Npcs) -> None:
        """Take NPCs out of the campaign."""
        await write(interaction, npcs.remove, character)
