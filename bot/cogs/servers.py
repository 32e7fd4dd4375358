"""Gateway events about the servers that the bot is on."""

import discord

from bot.cogs.base import Cog


class Servers(Cog):
    """Stopping a server's games when the bot is removed, and resuming them if it is invited back."""

    @Cog.listener()
    async def on_ready(self) -> None:
        await self.bot.purge.resume({guild.id for guild in self.bot.guilds})

    @Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self.bot.purge.removed(guild.id)

    @Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self.bot.purge.joined(guild.id)
        await self.bot.courier.resume(guild.id)
        await self.bot.timer.resume()

    @Cog.listener()
    async def on_raw_thread_delete(self, deletion: discord.RawThreadDeleteEvent) -> None:
        self.bot.threads.pop(deletion.thread_id, None)
