"""Reading ordinary posts: each place's messages in order, first those that were missed."""

import logging
from collections.abc import AsyncIterator, Collection, Sequence
from contextlib import asynccontextmanager
from dataclasses import replace
from functools import partial

import aiohttp
import discord
from cachetools import TTLCache
from sqlalchemy.exc import OperationalError

from bot.courier.messages import post
from bot.game.campaigns.threads import OFFER_LASTS
from bot.game.core.context import Caller
from bot.game.core.fairness import turn
from bot.game.ordinary import taking_in
from bot.game.run.game import Game
from bot.intake import Intake, Place, caller_in, fetch, if_allowed
from bot.store import ordinary_posts, pending_work
from bot.store.ordinary_posts import Held
from bot.ui.answers import lay_out
from bot.ui.failures import UNKNOWN_CHANNEL, Failure, diagnose
from bot.ui.voices import discord_voice

log = logging.getLogger(__name__)

_TYPED = (discord.MessageType.default, discord.MessageType.reply)
_HISTORY_PAGE = 100
_OFFERS_RECALLED = 1000


class Reader:
    """Hands messages to the game. The gateway does not repeat what it sent to a bot that was offline."""

    def __init__(self, client: discord.Client, game: Game) -> None:
        self._client, self._game = client, game
        self._is_read: dict[int, bool] = {}
        """The places where nothing is left to catch up on, and whether their posts are read at all."""
        self._intake = Intake(game)
        self._offered = TTLCache[int, bool](
            _OFFERS_RECALLED, OFFER_LASTS.total_seconds(), lambda: game.services.clock().timestamp()
        )
        """The chat threads that have just been offered to become scenes. Nothing is stored of these."""

    def reconnected(self) -> None:
        """Take note that any place may have messages that never came."""
        self._is_read = {}

    async def catch_up_everywhere(self, guilds: Sequence[discord.Guild]) -> None:
        """Read what was missed in some servers, then look for what was edited or deleted, however long ago.

        An archived thread has nothing new, or it would be open.
        """
        bound = await self._game.database.read(pending_work.read_places)
        for guild in guilds:
            threads = [thread.id for thread in guild.threads if bound & {thread.id, thread.parent_id}]
            for channel in (*bound.intersection(one.id for one in guild.channels), *threads):
                await self.catch_up(channel)
        for guild in guilds:
            for channel in await self._game.database.read(partial(ordinary_posts.places, guild=guild.id)):
                await self._recheck_all(channel)

    async def catch_up(self, channel: int, caller: Caller | None = None) -> bool:
        """Read what was missed in a place, and return False if that must be tried again.

        A caller who is there saves asking Discord about a place whose posts are not read.
        """
        if not self._game.services.reads_messages:
            return True
        async with self._in_order(channel):
            known = self._is_read
            if channel in known:
                return True
            if caller and await self._game.read(replace(caller, user_id=0), taking_in.bookmark) is None:
                known[channel] = False
            elif place := await self._place(channel):
                await self._read_missed(place)
            else:
                known[channel] = False
            return True
        return False

    async def catch_up_anew(self, channel: int) -> bool:
        """Catch up in any case: a deadline can come while the gateway is down, and a bookmark can go back."""
        self._is_read.pop(channel, None)
        return await self.catch_up(channel)

    async def heard(self, message: discord.Message, *, is_an_update: bool = False) -> None:
        """Take in a message that is new, or has changed in some way."""
        if not (message.guild and _is_typed(message)):
            return
        async with self._in_order(message.channel.id):
            if (place := await self._place(message.channel.id)) is None:
                return
            if not self._is_read.get(place.id):
                await self._read_missed(place, before=None if is_an_update else message)
            if self._is_read.get(place.id):
                take_in = self._intake.updated if is_an_update else self._intake.new
                if not await take_in(place, message):
                    self._is_read[place.id] = False
            elif isinstance(place, discord.Thread) and not (is_an_update or message.webhook_id):
                await self._offer_scene(place, message)

    async def _offer_scene(self, thread: discord.Thread, message: discord.Message) -> None:
        if thread.id in self._offered:
            return
        ask = partial(taking_in.offer_scene, message.id, message.content)
        if found := await self._game.read(caller_in(thread, message.author.id), ask):
            self._offered[thread.id], (offer, language) = True, found
            [page] = lay_out(offer, discord_voice(self._game.services, language)).pages
            channel = self._client.get_partial_messageable(thread.id)
            await post(channel, replace(page, reply_to=message.id), str(message.id))

    async def deleted(self, channel: int, messages: Collection[int]) -> None:
        """Take some messages out of the story."""
        async with self._in_order(channel):
            await self._drop(channel, messages, await self._place(channel))

    async def place_deleted(self, channel: int) -> None:
        """Take the messages of a channel or a thread out of the story."""
        async with self._in_order(channel):
            await taking_in.forget_place(self._game, channel)

    async def find_deleted_places(self, guild: int) -> None:
        """Do so for any that is gone. Discord does not name the archived threads that go with a channel."""
        for channel in await self._game.database.read(partial(ordinary_posts.places, guild=guild)):
            async with self._in_order(channel):
                await self._place(channel)

    @asynccontextmanager
    async def _in_order(self, channel: int) -> AsyncIterator[None]:
        async with turn("messages", channel):
            try:
                yield
            except (discord.HTTPException, aiohttp.ClientError, OSError, OperationalError) as error:
                self._is_read.pop(channel, None)
                log.warning(
                    "Channel %d could not be read, and will be when it is next used: %r", channel, error
                )

    async def _place(self, channel: int) -> Place | None:
        """Return a place that the bot can see. One that is gone takes its messages with it."""
        try:
            found = self._client.get_channel(channel) or await self._client.fetch_channel(channel)
        except discord.HTTPException as error:
            if diagnose(error) is Failure.PASSING:
                raise
            if error.code == UNKNOWN_CHANNEL:
                await taking_in.forget_place(self._game, channel)
            return None
        return found if isinstance(found, Place) else None

    async def _read_missed(self, place: Place, before: discord.Message | None = None) -> None:
        known = self._is_read  # If the gateway starts afresh meanwhile, this reading must not count.
        if (last_read := await self._game.read(caller_in(place), taking_in.bookmark)) is not None:
            with if_allowed(place):
                await self._recheck(place, await taking_in.latest(self._game, place.id), is_latest=True)
                after = discord.Object(last_read)
                async for message in place.history(limit=None, after=after, before=before, oldest_first=True):
                    if _is_typed(message):
                        await self._intake.new(place, message, was_missed=True)
        known[place.id] = last_read is not None

    async def _recheck_all(self, channel: int) -> None:
        """Go back through a place's posts, letting its new messages and commands in between two batches."""
        before, goes_on = None, True
        while goes_on:
            goes_on = False
            async with self._in_order(channel):
                posts = await taking_in.latest(self._game, channel, before)
                if posts and (place := await self._place(channel)):
                    with if_allowed(place):
                        await self._recheck(place, posts)
                        before, goes_on = posts[-1].first, True

    async def _recheck(self, place: Place, posts: Sequence[Held], *, is_latest: bool = False) -> None:
        """Follow the edits and deletions of some posts. The history between them is skipped."""
        stored = {message: checksum for post in posts for message, checksum in post.checksums.items()}
        unmet, edited, reached = set(stored), [], 0
        while ahead := [message for message in unmet if message > reached]:
            after = discord.Object(min(ahead) - 1)
            page = [one async for one in place.history(limit=_HISTORY_PAGE, after=after, oldest_first=True)]
            for message in page:
                if message.id in unmet and stored[message.id] != taking_in.checksum(message.content):
                    edited.append(message)
                elif is_latest and message.id not in stored and _is_typed(message):
                    self._intake.passed(place, message)
                unmet.discard(message.id)
            reached = page[-1].id if len(page) == _HISTORY_PAGE else max(stored)
        # A history that the bot may not read comes back empty, so only Discord's own word will do.
        if gone := [one for one in unmet if await fetch(place, one) is None]:
            await self._drop(place.id, gone, place)
        for message in edited if self._game.services.reads_messages else ():
            await self._intake.updated(place, message)

    async def _drop(self, channel: int, messages: Collection[int], place: Place | None) -> None:
        """Without the intent, every message comes with no text, so nothing can be made of the others."""
        await self._intake.deleted(channel, messages, place if self._game.services.reads_messages else None)


def _is_typed(message: discord.Message) -> bool:
    """Say whether a person may have typed it. An app's answer to a command also comes by a webhook."""
    is_proxied = message.webhook_id and not message.interaction_metadata
    return message.type in _TYPED and bool(is_proxied or not message.author.bot)
