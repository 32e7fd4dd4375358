"""/scene."""

from typing import Annotated

from discord import Attachment, Interaction, app_commands

from bot.cogs.base import GroupCog
from bot.cogs.forms import form
from bot.cogs.options import Actors, CastMembers, Name, suggest
from bot.cogs.uploads import write_with_picture
from bot.formats import pictures
from bot.game.archive import resuming
from bot.game.core import rights
from bot.game.core.context import CampaignContext
from bot.game.core.reply import Reply
from bot.game.rounds import places
from bot.game.scenes import directing
from bot.ui.handlers import ComponentHandler
from bot.ui.responder import write

WaitingScene = Annotated[str, suggest(lambda ctx, _: resuming.waiting(ctx))]


class Scene(GroupCog, name="scene"):
    """Beginning scenes, and choosing who is in them."""

    handlers = {
        "resume": ComponentHandler(resuming.resume, writes=True, replaces=True),
        "places": ComponentHandler(places.set_places, writes=True),
        "map": ComponentHandler(places.show_map),
        "move": ComponentHandler(places.offer),
        "move-who": ComponentHandler(places.offer, replaces=True),
        "move-elsewhere": ComponentHandler(places.ask_elsewhere),
        "move-to": ComponentHandler(places.go, writes=True, replaces=True),
    }

    @form("direct-scene", "title", prepare=rights.require_narrator)
    @app_commands.command()
    async def new(self, interaction: Interaction, title: Name | None = None, adventure: bool = False) -> None:
        """Begin a fresh scene here."""
        await write(interaction, directing.new, title, adventure)

    @app_commands.command()
    async def add(self, interaction: Interaction, character: Actors) -> None:
        """Bring characters into the scene."""
        await write(interaction, directing.add, character)

    @app_commands.command()
    async def remove(self, interaction: Interaction, character: CastMembers) -> None:
        """Take characters out of the scene."""
        await write(interaction, directing.remove, character)

    @app_commands.command()
    async def resume(self, interaction: Interaction, scene: WaitingScene | None = None) -> None:
        """Go on here with an imported scene."""
        await write(interaction, resuming.resume, scene)

    @app_commands.command(name="places")
    async def name_places(
        self, interaction: Interaction, names: str | None = None, map: Attachment | None = None
    ) -> None:
        """Name the scene's places, and show its map."""

        def name(ctx: CampaignContext, webp: bytes | None) -> Reply:
            return places.set_places(ctx, names, webp)

        await write_with_picture(interaction, map, pictures.illustration, rights.require_narrator, name)
