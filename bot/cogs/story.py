"""/say, /narrate and the message menu."""

from functools import partial
from typing import Annotated

import discord
from discord import Attachment, Interaction, app_commands

from bot.cogs.base import Cog
from bot.cogs.options import OwnCharacter, Prose, suggest
from bot.cogs.uploads import read_picture
from bot.formats import pictures
from bot.game.core import rights
from bot.game.core.context import Caller
from bot.game.run.game import Answer, Game
from bot.game.story import editing, voices, writing
from bot.ui.handlers import ComponentHandler
from bot.ui.responder import in_campaign, respond, write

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

        async def as_character(game: Game, caller: Caller) -> Answer:
            check = partial(writing.require_speaker, character=character)
            webp = await read_picture(game, caller, image, pictures.illustration, check)
            use_case = in_campaign(writing.speak, character, webp, text=text)
            return await game.answer(caller, use_case, writes="say" if text or webp else "")

        async def as_voice(game: Game, caller: Caller) -> Answer:
            check = partial(writing.require_voice, character=character)
            png = await read_picture(game, caller, image, pictures.portrait, check)
            use_case = in_campaign(writing.speak_as, voice or "", character, png, text=text)
            return await game.answer(caller, use_case, writes="say")

        await respond(interaction, as_voice if voice else as_character)

    @app_commands.command()
    async def narrate(
        self, interaction: Interaction, text: Prose | None = None, image: Attachment | None = None
    ) -> None:
        """Post the narrator's prose."""

        async def work(game: Game, caller: Caller) -> Answer:
            webp = await read_picture(game, caller, image, pictures.illustration, rights.require_narrator)
            use_case = in_campaign(writing.narrate, webp, text=text)
            return await game.answer(caller, use_case, writes="narrate" if text or webp else "")

        await respond(interaction, work)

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
