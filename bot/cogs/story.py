"""/say, /narrate and "Add to story", and the commands that keep a user in touch with the table."""

import discord
from discord import Interaction, app_commands

from bot.cogs.options import OwnCharacter, Prose
from bot.game import clock, story
from bot.ui import guide
from bot.ui.responder import read, respond, write
from bot.ui.verbs import Verb


@app_commands.command()
@app_commands.guild_only()
async def say(
    interaction: Interaction, text: Prose | None = None, character: OwnCharacter | None = None
) -> None:
    """Post prose as a character."""
    await (write if text else read)(interaction, story.speak, character, text=text)


@app_commands.command()
@app_commands.guild_only()
async def narrate(interaction: Interaction, text: Prose | None = None) -> None:
    """Post the narrator's prose."""
    await (write if text else read)(interaction, story.narrate, text=text)


@app_commands.context_menu(name="Add to story")
@app_commands.guild_only()
async def add_to_story(interaction: Interaction, message: discord.Message) -> None:
    """Take an ordinary post into the recap and the transcript."""
    await write(
        interaction,
        story.take_in,
        message.id,
        message.author.id,
        "" if message.author.bot else message.content,
    )


@app_commands.command()
@app_commands.guild_only()
async def recap(interaction: Interaction, secrets: bool = False) -> None:
    """Tell what happened since the user last posted."""
    await read(interaction, guide.secrets if secrets else guide.recap)


@app_commands.command()
@app_commands.guild_only()
async def away(interaction: Interaction, until: str | None = None) -> None:
    """Stop being awaited, or come back."""
    await write(interaction, clock.away, until)


@app_commands.command()
@app_commands.guild_only()
async def inbox(interaction: Interaction, dm: bool | None = None) -> None:
    """Show what is waiting, and choose whether it also comes by DM."""
    await write(interaction, story.set_dm, dm)


@app_commands.command(name="help")
async def help_here(interaction: Interaction) -> None:
    """Say what to do next."""
    await respond(interaction, lambda game, caller: game.answer(caller, guide.help_here))


COMMANDS = [say, narrate, add_to_story, recap, away, inbox, help_here]
VERBS = {
    "say": Verb(story.speak, writes=True),
    "narrate": Verb(story.narrate, writes=True),
    "away": Verb(clock.away, writes=True, replaces=True),
}
