"""The baseline: a bare discord.py bot whose /act acknowledges and posts, with no rules and no database."""

import asyncio
import os

import discord
import yarl
from discord.gateway import DiscordWebSocket

client = discord.Client(intents=discord.Intents(guilds=True), max_messages=None)
tree = discord.app_commands.CommandTree(client)


@tree.command()
async def act(interaction: discord.Interaction, action: str, target: str, text: str):
    await interaction.response.send_message(f"{action.title()} → {target}", ephemeral=True)
    await interaction.channel.send(text)


if __name__ == "__main__":
    discord.http.Route.BASE = os.environ["DISCORD_API_URL"]
    DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(os.environ["DISCORD_GATEWAY_URL"])
    asyncio.run(client.start(os.environ["DISCORD_TOKEN"]))
