"""Gateway events about ordinary posts. Those about messages come only if the host has set READ_MESSAGES."""

import discord

from bot.cogs.base import Cog
from bot.game.ordinary import following
from bot.game.prose import answering
from bot.ui.handlers import ComponentHandler


class Posts(Cog):
    """Following what people write in Discord's own box."""

    handlers = {
        "guess": ComponentHandler(answering.take, writes=True, replaces=True),
        "guess-review": ComponentHandler(answering.take_in_review, writes=True, replaces=True),
        "guess-other": ComponentHandler(answering.other, writes=True, replaces=True),
        "guess-none": ComponentHandler(answering.dismiss, writes=True, replaces=True),
        "guess-why": ComponentHandler(answering.why),
        "bracket-why": ComponentHandler(following.why),
    }

    @Cog.listener()
    async def on_shard_connect(self, _shard: int) -> None:
        self.bot.reader.reconnected()

    @Cog.listener()
    async def on_shard_ready(self, shard: int) -> None:
        await self.bot.reader.catch_up_everywhere([one for one in self.bot.guilds if one.shard_id == shard])

    @Cog.listener()
    async def on_message(self, message: discord.Message) -> None:
        await self.bot.reader.heard(message)

    @Cog.listener()
    async def on_raw_message_edit(self, edit: discord.RawMessageUpdateEvent) -> None:
        await self.bot.reader.heard(edit.message, is_an_update=True)

    @Cog.listener()
    async def on_raw_message_delete(self, deletion: discord.RawMessageDeleteEvent) -> None:
        await self.bot.reader.deleted(deletion.channel_id, [deletion.message_id])

    @Cog.listener()
    async def on_raw_bulk_message_delete(self, deletion: discord.RawBulkMessageDeleteEvent) -> None:
        await self.bot.reader.deleted(deletion.channel_id, deletion.message_ids)

    @Cog.listener()
    async def on_raw_thread_delete(self, deletion: discord.RawThreadDeleteEvent) -> None:
        await self.bot.reader.place_deleted(deletion.thread_id)

    @Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self.bot.reader.place_deleted(channel.id)
        await self.bot.reader.find_deleted_places(channel.guild.id)
