"""Pointing the bot at a proxy or a stand-in for Discord.

discord.py documents no way to do so, hence these uses of its internals. They run at start-up, and only when
the host has set another address.
"""

import discord
import yarl
from discord.gateway import DiscordWebSocket

from bot.host.settings import Settings


def redirect(settings: Settings) -> None:
    """Use the addresses in the settings instead of Discord's."""
    if settings.discord_api_url:
        discord.http.Route.BASE = str(settings.discord_api_url).rstrip("/")
    if settings.discord_gateway_url:
        DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(str(settings.discord_gateway_url))


async def keep_gateway(client: discord.AutoShardedClient, settings: Settings) -> None:
    """Count the shards first, since discord.py switches to Discord's own gateway when it counts them."""
    if settings.discord_gateway_url and not settings.shard_count:
        client.shard_count, *_ = await client.http.get_bot_gateway()
