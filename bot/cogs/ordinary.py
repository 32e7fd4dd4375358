"""Gateway events about ordinary posts. Those about messages come only if the host has set READ_MESSAGES."""

from typing import cast

import discord

from bot.client import Narratrice
from bot.cogs.base import Cog
from bot.courier.messages import delete
from bot.game.campaigns import threads
from bot.game.core.context import Caller
from bot.game.ordinary import following
from bot.game.prose import answering
from bot.game.run.game import Answer, Game
from bot.ui.handlers import ComponentHandler
from bot.ui.responder import in_campaign, respond


async def _read_thread(interaction: discord.Interaction, first: str) -> None:
    """Take in a thread's posts from one of them on, and take away the offer to."""
    bot, tapped = cast(Narratrice, interaction.client), interaction.message

    async def work(game: Game, caller: Caller) -> Answer:
        answer = await game.answer(caller, in_campaign(threads.read_from, first), writes="thread-read")
        await bot.reader.catch_up_anew(caller.channel_id)
        if tapped and not tapped.flags.ephemeral:
            await delete(bot.get_partial_messageable(caller.channel_id), tapped.id)
        return answer

    await respond(interaction, work)


class Posts(Cog):
    """Following what people write in Discord's own box."""

    handlers = {
        "guess": ComponentHandler(answering.take, writes=True, replaces=True),
        "guess-review": ComponentHandler(answering.take_in_review, writes=True, replaces=True),
        "guess-other": ComponentHandler(answering.other, writes=True, replaces=True),
        "guess-none": ComponentHandler(answering.dismiss, writes=True, replaces=True),
        "guess-why": ComponentHandler(answering.why),
        "bracket-why": ComponentHandler(following.why),
        "thread-read": ComponentHandler(responds=_read_thread),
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
