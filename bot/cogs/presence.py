"""Discord offers the commands in places where the bot itself cannot go."""

import discord

from bot.ui.invitation import PERMISSIONS
from rules.text import Refusal


async def require_presence(
    interaction: discord.Interaction, channel: int, kind: discord.ChannelType | None
) -> None:
    """Refuse to put a campaign on a server without the bot's user, or in a private thread without it."""
    if interaction.guild_id is None:
        return
    guild = interaction.client.get_guild(interaction.guild_id)
    if guild is None:
        raise Refusal("bot-not-invited", id=interaction.application_id, permissions=PERMISSIONS.value)
    if kind is discord.ChannelType.private_thread:
        try:
            await guild.fetch_channel(channel)
        except discord.Forbidden:
            raise Refusal("bot-not-in-thread", channel=channel, bot=guild.me.id) from None


async def require_presence_here(interaction: discord.Interaction) -> None:
    """Do the same for the place of the command."""
    if channel := interaction.channel:
        await require_presence(interaction, channel.id, channel.type)
