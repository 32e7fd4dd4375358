"""/note."""

from typing import Annotated

from discord import Attachment, Interaction, app_commands

from bot.cogs.base import GroupCog
from bot.cogs.options import Name, Prose, suggest
from bot.cogs.uploads import write_with_picture
from bot.formats import pictures
from bot.game.core.context import CampaignContext
from bot.game.core.reply import Reply
from bot.game.story import audiences, notes
from bot.game.story.audiences import EVERYONE, NARRATORS
from bot.ui.handlers import ComponentHandler
from bot.ui.responder import read, write

Title = Annotated[str, suggest(lambda ctx, _: notes.options(ctx))]
Audience = Annotated[str, suggest(lambda ctx, _: [EVERYONE, NARRATORS, *audiences.options(ctx)])]


class Note(GroupCog, name="note"):
    """Clues, handouts, lore and plans."""

    handlers = {
        "note": ComponentHandler(notes.show),
        "note-add": ComponentHandler(notes.submit, writes=True),
        "note-share": ComponentHandler(notes.share, writes=True, replaces=True),
    }

    @app_commands.command()
    @app_commands.rename(audience="for")
    async def add(
        self,
        interaction: Interaction,
        title: Name,
        text: Prose | None = None,
        audience: Audience | None = None,
        image: Attachment | None = None,
    ) -> None:
        """Write a note, or change one's own."""

        def add(ctx: CampaignContext, webp: bytes | None) -> Reply:
            return notes.add(ctx, title, text, audience, webp)

        await write_with_picture(interaction, image, pictures.illustration, audiences.signatory, add)

    @app_commands.command()
    async def show(self, interaction: Interaction, title: Title | None = None) -> None:
        """Read a note, or list them."""
        await read(interaction, notes.show, title)

    @app_commands.command()
    async def remove(self, interaction: Interaction, title: Title) -> None:
        """Remove a note."""
        await write(interaction, notes.remove, title)
