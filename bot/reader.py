"""Reading ordinary posts: each place's messages in order, first those that were missed."""

import logging
from collections import deque
from collections.abc import AsyncIterator, Collection, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager
from dataclasses import replace
from datetime import timedelta
from functools import partial
from typing import TypeAlias

import aiohttp
import discord
from sqlalchemy.exc import OperationalError

from bot.game.core.context import Caller
from bot.game.core.fairness import turn
from bot.game.ordinary import taking_in
from bot.game.ordinary.taking_in import Written
from bot.game.run.game import Game
from bot.store import ordinary_posts, pending_work
from bot.ui.failures import UNKNOWN_CHANNEL, UNKNOWN_MESSAGE, Failure, diagnose

log = logging.getLogger(__name__)

Place: TypeAlias = discord.TextChannel | discord.VoiceChannel | discord.StageChannel | discord.Thread

_TYPED = (discord.MessageType.default, discord.MessageType.reply)
_PROXY_DELAY = timedelta(seconds=30)
_PROXY_MEMORY = 256
_HISTORY_PAGE = 100


class Reader:
    """Hands messages to the game. The gateway does not repeat what it sent to a bot that was offline."""

    def __init__(self, client: discord.Client, game: Game) -> None:
        self._client, self._game = client, game
        self._is_read: dict[int, bool] = {}
        """The places where nothing is left to catch up on, and whether their posts are read at all."""
        self._latest: deque[discord.Message] = deque(maxlen=_PROXY_MEMORY)
        """People's last messages in the places that are read, in case a proxy bot sends one again."""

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

    async def before_deadline(self, channel: int) -> bool:
        """Catch up in any case: the clock runs on while the gateway is down."""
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
                await self._hand_over(place, message, is_an_update=is_an_update)

    async def deleted(self, channel: int, messages: Collection[int]) -> None:
        """Take some messages out of the story."""
        async with self._in_order(channel):
            await taking_in.forget(self._game, channel, messages)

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
        if (last_read := await self._game.read(_caller(place, 0), taking_in.bookmark)) is not None:
            with _if_allowed(place):
                await self._recheck(place, await taking_in.latest(self._game, place.id))
                after = discord.Object(last_read)
                async for message in place.history(limit=None, after=after, before=before, oldest_first=True):
                    if _is_typed(message):
                        await self._hand_over(place, message, is_an_update=False, was_missed=True)
        known[place.id] = last_read is not None

    async def _recheck_all(self, channel: int) -> None:
        """Go back through a place's posts, letting its new messages and commands in between two batches."""
        before, goes_on = None, True
        while goes_on:
            goes_on = False
            async with self._in_order(channel):
                posts = await taking_in.latest(self._game, channel, before)
                if posts and (place := await self._place(channel)):
                    with _if_allowed(place):
                        await self._recheck(place, posts)
                        before, goes_on = min(posts), True

    async def _recheck(self, place: Place, posts: dict[int, int]) -> None:
        """Follow the edits and deletions of some posts. The history between them is skipped."""
        unmet, reached = dict(posts), 0
        while ahead := [message for message in unmet if message > reached]:
            after = discord.Object(min(ahead) - 1)
            page = [one async for one in place.history(limit=_HISTORY_PAGE, after=after, oldest_first=True)]
            for message in (one for one in page if one.id in posts):
                is_the_same = unmet.pop(message.id) == taking_in.checksum(message.content)
                # Without the intent, every message comes with no text.
                if not is_the_same and self._game.services.reads_messages:
                    await self._hand_over(place, message, is_an_update=True, was_missed=True)
            reached = page[-1].id if len(page) == _HISTORY_PAGE else max(posts)
        await taking_in.forget(self._game, place.id, [one for one in unmet if await _is_gone(place, one)])

    async def _hand_over(
        self, place: Place, message: discord.Message, *, is_an_update: bool, was_missed: bool = False
    ) -> None:
        written, user = (
            Written(message.id, message.content, is_an_update, message.edited_at),
            message.author.id,
        )
        if message.webhook_id:
            written, user = await self._behind_proxy(place, message, written, was_missed)
        elif not is_an_update:
            self._latest.append(message)
        try:
            if not await taking_in.hear(self._game, _caller(place, user), written):
                self._is_read[place.id] = False
        except (OSError, OperationalError):
            raise
        except Exception:  # Trying it again for ever would hold up its place's posts, commands and deadlines.
            log.exception("Message %d of channel %d could not be taken in", message.id, place.id)

    async def _behind_proxy(
        self, place: Place, message: discord.Message, written: Written, was_missed: bool
    ) -> tuple[Written, int]:
        """Find who wrote a webhook's message. The user is 0 if nobody at the table is known to have."""
        read = partial(self._game.read, _caller(place, 0))
        if user := await read(partial(taking_in.author_of, message=message.id)):
            return written, user
        if original := next((one for one in reversed(self._latest) if _is_copy(message, one)), None):
            self._latest.remove(original)
            return replace(written, copies=original.id), original.author.id
        # The original was deleted while the bot was offline, so the name is all there is to go by.
        user = await read(partial(taking_in.player_of, name=message.author.name)) if was_missed else None
        return replace(written, is_vouched=False), user or 0


def _is_typed(message: discord.Message) -> bool:
    """Say whether a person may have typed it. An app's answer to a command also comes by a webhook."""
    is_proxied = message.webhook_id and not message.interaction_metadata
    return message.type in _TYPED and bool(is_proxied or not message.author.bot)


def _is_copy(copy: discord.Message, original: discord.Message) -> bool:
    """A proxy bot drops the tag that called it, and may put a quotation first."""
    ending = copy.content.strip().rpartition("\n")[2]
    is_near = copy.channel.id == original.channel.id and copy.created_at - original.created_at < _PROXY_DELAY
    return is_near and bool(ending) and ending in original.content


async def _is_gone(place: Place, message: int) -> bool:
    """A history that the bot may not read comes back empty, so only Discord's own word will do."""
    try:
        await place.fetch_message(message)
    except discord.NotFound as error:
        if error.code not in (UNKNOWN_MESSAGE, UNKNOWN_CHANNEL):
            raise
        return True
    return False


@contextmanager
def _if_allowed(place: Place) -> Iterator[None]:
    try:
        yield
    except discord.HTTPException as error:
        if diagnose(error) is Failure.PASSING:
            raise
        log.warning("Channel %d has a history that the bot may not read: %s", place.id, error)


def _caller(place: Place, user: int) -> Caller:
    thread = place if isinstance(place, discord.Thread) else None
    is_private = bool(thread and thread.is_private())
    return Caller(
        user, place.guild.id, place.id, thread.parent_id if thread else None, in_private_thread=is_private
    )
