"""Gateway events about the servers that the bot is on, and where it may post in them."""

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


class Delivery(Cog):
    """Trying a server's undelivered posts again when a permission changes or a thread is unlocked."""

    @Cog.listener()
    async def on_guild_channel_update(self, _before: object, channel: discord.abc.GuildChannel) -> None:
        await self.bot.courier.resume(channel.guild.id)

    @Cog.listener()
    async def on_raw_thread_update(self, thread: discord.RawThreadUpdateEvent) -> None:
        await self.bot.courier.resume(thread.guild_id)

    @Cog.listener()
    async def on_thread_join(self, thread: discord.Thread) -> None:
        await self.bot.courier.resume(thread.guild.id)

    @Cog.listener()
    async def on_member_update(self, _before: object, member: discord.Member) -> None:
        # Without the members intent, the member is always the bot itself.
        await self.bot.courier.resume(member.guild.id)

    @Cog.listener()
    async def on_guild_role_update(self, _before: object, role: discord.Role) -> None:
        await self.bot.courier.resume(role.guild.id)
