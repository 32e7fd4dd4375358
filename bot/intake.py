"""From Discord's messages to the game's posts. With a proxy bot, one post takes several messages."""

import logging
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from functools import partial
from typing import TypeAlias

import discord
from sqlalchemy.exc import OperationalError

from bot.game.core.context import Caller
from bot.game.ordinary import proxy_tags, taking_in
from bot.game.ordinary.recent import Message, Posted, Recent
from bot.game.ordinary.taking_in import Change
from bot.game.run.game import Game
from bot.store.ordinary_posts import Held
from bot.ui.failures import UNKNOWN_CHANNEL, UNKNOWN_MESSAGE, Failure, diagnose

log = logging.getLogger(__name__)

Place: TypeAlias = discord.TextChannel | discord.VoiceChannel | discord.StageChannel | discord.Thread


class Intake:
    """Takes in each place's messages, in order. What returns False has found that a place is not read."""

    def __init__(self, game: Game) -> None:
        self._game, self._recent = game, Recent(game.services.clock)

    async def new(self, place: Place, message: discord.Message, *, was_missed: bool = False) -> bool:
        """Take in a new message. One that is nobody's, or is already known, only moves the bookmark."""
        read = _as_read(message)
        post = Posted(place.id, 0, [read], read.id, is_vouched=not read.is_copy)
        if self._recent.post_of(read.id) is None:
            post.user = await self._behind(place, read, was_missed) if read.is_copy else message.author.id
        return await self._hand_over(place, post, Change.NEW)

    def passed(self, place: Place, message: discord.Message) -> None:
        """Note a message from before a restart: if it is a copy, its original may be deleted only now."""
        if message.webhook_id:
            self._recent.note_stray(place.id, _as_read(message))

    async def updated(self, place: Place, message: discord.Message) -> bool:
        """Take in a message that has changed in some way."""
        read = _as_read(message)
        post = self._recent.post_of(read.id)
        if not read.is_copy:
            post = Posted(place.id, message.author.id, [read], read.id)
        elif post is None and (held := await taking_in.held_by(self._game, place.id, [read.id])):
            post = await _recall(place, held[0], [read.id])
        if post is None:
            return True
        post.edit(read)
        return await self._hand_over(place, post, Change.EDITED if message.edited_at else Change.TOUCHED)

    async def deleted(self, channel: int, messages: Collection[int], place: Place | None) -> None:
        """Keep the posts that were sent again, or have other messages left. The rest leave the story."""
        held = await taking_in.held_by(self._game, channel, messages)
        posts = self._recent.posts_of(messages)
        for one in held:
            is_forgotten = not self._recent.posts_of(one.checksums)
            if is_forgotten and place and (recalled := await _recall(place, one, messages)):
                posts.append(recalled)
        self._recent.lose(channel, messages, posts)
        if place:
            await taking_in.forget_asides(self._game, caller_in(place), messages)
        if place and (left := [post for post in posts if post.standing]):
            for post in left:
                await self._hand_over(place, post, Change.RESENT)
            held = await taking_in.held_by(self._game, channel, messages)
        await taking_in.forget(self._game, channel, held)

    async def _behind(self, place: Place, copy: Message, was_missed: bool) -> int:
        """Let a copy mend a post, or wait to. If it is a post of its own, return whose it seems to be."""
        self._recent.note_stray(place.id, copy)
        if mended := self._recent.mend_one(place.id):
            await self._hand_over(place, mended, Change.RESENT)
        if mended or not was_missed or self._recent.has_original(place.id, copy):
            return 0
        # The original came and went while the bot was offline, so the name is all there is to go by.
        player = await self._game.read(caller_in(place), partial(taking_in.player_of, name=copy.name))
        return player or 0

    async def _hand_over(self, place: Place, post: Posted, change: Change) -> bool:
        try:
            is_read = await taking_in.hear(self._game, caller_in(place, post.user), post, change)
        except (OSError, OperationalError):
            raise
        except Exception:  # Trying it again for ever would hold up its place's posts, commands and deadlines.
            log.exception("Message %d of channel %d could not be taken in", post.id, place.id)
            return True
        if is_read and post.user:
            post.known_as = post.id
            self._recent.note(post)
        return is_read


async def _recall(place: Place, held: Held, changed: Collection[int]) -> Posted | None:
    """Bring back a post that is not recent. Its other messages are fetched: the story lacks their asides."""
    post = Posted(place.id, held.user, [], held.first)
    with if_allowed(place):
        for number, checksum in held.checksums.items():
            if found := None if number in changed else await fetch(place, number):
                post.messages.append(_as_read(found))
            else:
                text, at = "" if held.is_proxied else held.prose, discord.utils.snowflake_time(number)
                post.messages.append(Message(number, text, checksum, at, held.is_proxied))
                post.deleted |= {number}.difference(changed)
        return post
    return None


def _as_read(message: discord.Message) -> Message:
    checksum, at = taking_in.checksum(message.content), message.edited_at or message.created_at
    if message.webhook_id:
        text = proxy_tags.without_heading(message.content)
        return Message(message.id, text, checksum, at, is_copy=True, name=message.author.name)
    return Message(message.id, message.content, checksum, at)


async def fetch(place: Place, message: int) -> discord.Message | None:
    """Return a message, unless Discord itself says that it is gone."""
    try:
        return await place.fetch_message(message)
    except discord.NotFound as error:
        if error.code not in (UNKNOWN_MESSAGE, UNKNOWN_CHANNEL):
            raise
        return None


@contextmanager
def if_allowed(place: Place) -> Iterator[None]:
    """Give up reading a place's history if Discord refuses it."""
    try:
        yield
    except discord.HTTPException as error:
        if diagnose(error) is Failure.PASSING:
            raise
        log.warning("Channel %d has a history that the bot may not read: %s", place.id, error)


def caller_in(place: Place, user: int = 0) -> Caller:
    """Return someone who writes in a place, by default the bot itself."""
    if not isinstance(place, discord.Thread):
        return Caller(user, place.guild.id, place.id)
    is_private = place.is_private()
    return Caller(
        user, place.guild.id, place.id, place.parent_id, in_private_thread=is_private, thread_name=place.name
    )
