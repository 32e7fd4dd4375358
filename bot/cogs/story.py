"""/say, /narrate and the message menu."""

from functools import partial
from typing import Annotated

import discord
from discord import Attachment, Interaction, app_commands

from bot.cogs.base import Cog
from bot.cogs.options import OwnCharacter, Prose, suggest
from bot.cogs.uploads import write_with_picture
from bot.formats import pictures
from bot.game.core import rights
from bot.game.core.context import CampaignContext
from bot.game.core.reply import Reply
from bot.game.story import editing, voices, writing
from bot.ui.handlers import ComponentHandler
from bot.ui.responder import read, write

VoiceName = Annotated[str, suggest(voices.suggestions)]


class Story(Cog):
    """Writing the story."""

    handlers = {
        "say": ComponentHandler(writing.speak, writes=True),
        "say-as": ComponentHandler(writing.speak_as, writes=True),
        "narrate": ComponentHandler(writing.narrate, writes=True),
        "post-edit": ComponentHandler(editing.edit_form),
        "post-edited": ComponentHandler(editing.save, writes=True),
    }

    async def cog_load(self) -> None:
        # discord.py has no decorator for a context menu in a cog.
        menu = {
            "Add to story": self.add_to_story,
            "Edit post": self.edit_post,
            "Delete post": self.delete_post,
        }
        for name, callback in menu.items():
            self.bot.tree.add_command(app_commands.ContextMenu(name=name, callback=callback))

    @app_commands.command()
    @app_commands.rename(voice="as")
    async def say(
        self,
        interaction: Interaction,
        text: Prose | None = None,
        character: OwnCharacter | None = None,
        voice: VoiceName | None = None,
        image: Attachment | None = None,
    ) -> None:
        """Post prose as a character, or under any name."""

        def as_voice(ctx: CampaignContext, png: bytes | None) -> Reply:
            return writing.speak_as(ctx, voice or "", character, png, text=text)

        def as_character(ctx: CampaignContext, webp: bytes | None) -> Reply:
            return writing.speak(ctx, character, webp, text=text)

        if voice:
            check = partial(writing.require_voice, character=character)
            await write_with_picture(interaction, image, pictures.portrait, check, as_voice)
        elif text or image:
            check = partial(writing.require_speaker, character=character)
            await write_with_picture(interaction, image, pictures.illustration, check, as_character)
        else:
            await read(interaction, writing.speak, character)

    @app_commands.command()
    async def narrate(
        self, interaction: Interaction, text: Prose | None = None, image: Attachment | None = None
    ) -> None:
        """Post the narrator's prose."""
        if text or image:
            tell = partial(writing.narrate, text=text)
            await write_with_picture(interaction, image, pictures.illustration, rights.require_narrator, tell)
        else:
            await read(interaction, writing.narrate)

    async def add_to_story(self, interaction: Interaction, message: discord.Message) -> None:
        """Take an ordinary post into the recap and the transcript."""
        text = "" if message.author.bot else message.content
        await write(interaction, editing.take_in, message.id, message.author.id, text)

    async def edit_post(self, interaction: Interaction, message: discord.Message) -> None:
        """Change a post's prose."""
        await write(interaction, editing.edit, self._chosen(message))

    async def delete_post(self, interaction: Interaction, message: discord.Message) -> None:
        """Take a post out of the channel and the story."""
        await write(interaction, editing.delete, self._chosen(message))

    def _chosen(self, message: discord.Message) -> editing.Chosen:
        return editing.Chosen(message.id, is_ours=message.author == self.bot.user)
