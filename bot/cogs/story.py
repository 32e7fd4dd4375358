"""The story: /say, /narrate, /whisper, /note, /recap, /todo, /inbox and the message menu."""

from functools import partial
from typing import Annotated

import discord
from discord import Attachment, Interaction, app_commands

from bot.cogs.base import Cog, GroupCog
from bot.cogs.options import Name, OwnCharacter, Prose, suggest
from bot.cogs.uploads import write_with_picture
from bot.formats import pictures
from bot.game.archive import finding
from bot.game.characters import approving
from bot.game.core import rights
from bot.game.core.context import CampaignContext
from bot.game.core.reply import Reply
from bot.game.prose import saying
from bot.game.rounds import taps
from bot.game.story import audiences, editing, note_writing, notes, recap, todo, voices, whispers, writing
from bot.game.story.audiences import EVERYONE, NARRATORS
from bot.ui.handlers import ComponentHandler
from bot.ui.responder import read, respond, write

Recipient = Annotated[str, suggest(lambda ctx, _: whispers.recipients(ctx))]
VoiceName = Annotated[str, suggest(voices.suggestions)]


class Story(Cog):
    """Writing the story."""

    handlers = {
        "say": ComponentHandler(saying.speak, writes=True),
        "say-as": ComponentHandler(writing.speak_as, writes=True),
        "narrate": ComponentHandler(writing.narrate, writes=True),
        "whisper": ComponentHandler(whispers.whisper, writes=True),
        "whisper-reply": ComponentHandler(whispers.reply_form),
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
            return saying.speak(ctx, character, webp, text=text)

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

    @app_commands.command()
    async def whisper(self, interaction: Interaction, to: Recipient, text: Prose) -> None:
        """Whisper to the narrators, or to a player."""
        await write(interaction, whispers.whisper, to, text=text)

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


Title = Annotated[str, suggest(lambda ctx, _: notes.options(ctx))]
Audience = Annotated[str, suggest(lambda ctx, _: [EVERYONE, NARRATORS, *audiences.options(ctx)])]


class Note(GroupCog, name="note"):
    """Clues, handouts, lore and plans."""

    handlers = {
        "note": ComponentHandler(notes.show),
        "note-add": ComponentHandler(note_writing.submit, writes=True),
        "note-edit": ComponentHandler(note_writing.edit_form),
        "note-edited": ComponentHandler(note_writing.save, writes=True, renew=note_writing.edit_form),
        "note-let": ComponentHandler(note_writing.let_edit, writes=True),
        "note-share": ComponentHandler(note_writing.share, writes=True, replaces=True),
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
        """Write a note, or change one."""

        def add(ctx: CampaignContext, webp: bytes | None) -> Reply:
            return note_writing.add(ctx, title, text, audience, webp)

        await write_with_picture(interaction, image, pictures.illustration, audiences.signatory, add)

    @app_commands.command()
    async def show(self, interaction: Interaction, title: Title | None = None) -> None:
        """Read a note, or list them."""
        await read(interaction, notes.show, title)

    @app_commands.command()
    async def remove(self, interaction: Interaction, title: Title) -> None:
        """Remove a note."""
        await write(interaction, note_writing.remove, title)


Rounds = app_commands.Range[int, 1, recap.ROUNDS_LIMIT]


class Recap(Cog):
    """Catching up with the table."""

    # None of these replaces the answer that was tapped, which its reader may not have finished.
    handlers = {
        "recap": ComponentHandler(recap.by_button),
        "recap-from": ComponentHandler(recap.from_entry),
        "so-far": ComponentHandler(recap.so_far),
        "find-form": ComponentHandler(recap.find_form),
        "find": ComponentHandler(handler=finding.search),
        "act": ComponentHandler(taps.tap, writes=True),
        "approvals": ComponentHandler(approving.decide),
    }

    @app_commands.command()
    async def recap(
        self,
        interaction: Interaction,
        secrets: bool = False,
        rounds: Rounds | None = None,
        find: str | None = None,
    ) -> None:
        """Tell the story since the user last wrote or read it, or search it."""
        if find is not None:
            await respond(interaction, partial(finding.search, find=find))
        elif secrets:
            await read(interaction, recap.secrets)
        elif rounds:
            await read(interaction, recap.last_rounds, rounds)
        else:
            await read(interaction, recap.missed)

    @app_commands.command()
    async def todo(self, interaction: Interaction) -> None:
        """List what waits on the user, across the server."""
        await respond(interaction, lambda game, caller: game.answer(caller, todo.todo))

    @app_commands.command()
    async def inbox(self, interaction: Interaction, dm: bool | None = None) -> None:
        """Show what is waiting, and choose whether it also comes by DM."""
        await write(interaction, writing.set_dm, dm)
