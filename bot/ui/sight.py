"""Reading who can view a place. The gateway keeps channels and roles current; the rest takes a request."""

import logging
from collections.abc import Awaitable, Callable, Hashable
from functools import cache
from typing import Any, NamedTuple, TypeAlias, TypeVar, cast

import aiohttp
import discord

from bot.game.core.sight import Lookup
from bot.ui.failures import UNKNOWN_CHANNEL

log = logging.getLogger(__name__)
T = TypeVar("T")

Threads: TypeAlias = dict[int, discord.Thread | None]
"""The threads that are not in the gateway's cache, since they are archived, and None for a deleted place.

Only a thread's parent and kind are read from it, and those never change.
"""


class _Place(NamedTuple):
    channel: discord.abc.GuildChannel
    """The one that holds its permissions: for a thread, its parent."""
    private_thread: discord.Thread | None


class DiscordSight:
    """Answers for one interaction or message. With no member, it only compares places."""

    def __init__(self, client: discord.Client, threads: Threads, user: object = None) -> None:
        self._client, self._threads = client, threads
        self._member = user if isinstance(user, discord.Member) else None
        self._fetched: dict[Hashable, Any] = {}
        self._compare = cache(self._is_within)

    def views(self, guild: int, channel: int) -> bool | None:
        member = self._member
        if member is None or member.guild.id != guild or (place := self._place(guild, channel)) is None:
            return None
        return self._lets_view(place, member)

    def admits(self, guild: int, channel: int, user: int) -> bool | None:
        if (place := self._place(guild, channel)) is None:
            return None
        member = self._guest(place.channel.guild, user)
        return isinstance(member, discord.Member) and bool(self._lets_view(place, member))

    def _lets_view(self, place: _Place, member: discord.Member) -> bool | None:
        may, thread = place.channel.permissions_for(member), place.private_thread
        if thread is None or not may.view_channel or may.manage_threads:
            return may.view_channel

        async def is_in_thread() -> bool | None:
            try:
                return bool(await thread.fetch_member(member.id))
            except discord.NotFound as error:
                return None if error.code == UNKNOWN_CHANNEL else False

        return self._fetch(("thread member", thread.id, member.id), is_in_thread)

    def is_within(self, guild: int, channel: int, other: int) -> bool:
        return self._compare(guild, channel, other)

    def name_of(self, guild: int, thing: int, *, is_role: bool) -> str:
        server = self._client.get_guild(guild)
        found = server and (server.get_role(thing) if is_role else server.get_channel_or_thread(thing))
        return found.name if found else ""

    def _is_within(self, guild: int, channel: int, other: int) -> bool:
        inner, outer = self._place(guild, channel), self._place(guild, other)
        if inner is None or outer is None or outer.private_thread:
            return channel in self._threads and self._threads[channel] is None  # Nobody reads it now.
        if inner.channel is outer.channel:
            return True
        return _roles_are_within(inner.channel, outer.channel) and self._guests_view(
            inner.channel, outer.channel
        )

    def _guests_view(self, inner: discord.abc.GuildChannel, outer: discord.abc.GuildChannel) -> bool:
        """Say whether the people whom one channel lets in by name can view another."""
        guild = inner.guild
        if _lets_in(outer, guild.default_role) and not _overwritten(outer, allowed=False):
            return True
        named = _overwritten(inner, allowed=True) - _overwritten(outer, allowed=True) - {guild.me.id}
        guests = (self._guest(guild, user) for user in named if guild.get_role(user) is None)
        return all(
            outer.permissions_for(guest).view_channel if isinstance(guest, discord.Member) else guest
            for guest in guests
        )

    def _guest(self, guild: discord.Guild, user: int) -> discord.Member | bool | None:
        """Return a member, True if they have left the server, or None if Discord does not say."""

        async def fetch() -> discord.Member | bool:
            try:
                return await guild.fetch_member(user)
            except discord.NotFound:
                return True

        return self._fetch(("member", user), fetch)

    def _place(self, guild_id: int, channel: int) -> _Place | None:
        if (guild := self._client.get_guild(guild_id)) is None:
            return None
        found = guild.get_channel_or_thread(channel)
        if found is None and channel not in self._threads:
            self._fetch(("place", channel), self._remember, channel)
        found = found or self._threads.get(channel)
        if not isinstance(found, discord.Thread):
            return _Place(found, None) if found else None
        parent = guild.get_channel(found.parent_id)
        return _Place(parent, found if found.is_private() else None) if parent else None

    async def _remember(self, channel: int) -> None:
        try:
            if isinstance(found := await self._client.fetch_channel(channel), discord.Thread):
                self._threads[channel] = found
        except discord.NotFound:
            self._threads[channel] = None

    def _fetch(self, key: Hashable, request: Callable[..., Awaitable[T]], *args: int) -> T | None:
        """Return what a request gave, or None if it failed. If it has not been made, stop for it."""

        async def make() -> None:
            if key not in self._fetched:
                self._fetched[key] = None
                try:
                    self._fetched[key] = await request(*args)
                except (discord.HTTPException, aiohttp.ClientError, OSError) as error:
                    log.info("Could not read the %s, so the place counts as closed: %r", key, error)

        if key not in self._fetched:
            raise Lookup([make])
        return cast(T | None, self._fetched[key])


def _roles_are_within(inner: discord.abc.GuildChannel, outer: discord.abc.GuildChannel) -> bool:
    """Say whether all whom their roles let into one channel can view another."""
    roles = [
        role
        for role in inner.guild.roles
        if _lets_in(inner, role) and not (role.permissions.administrator or role.is_bot_managed())
    ]
    if not all(_lets_in(outer, role) for role in roles):
        return False
    # Someone may hold one of those roles and be barred as well, which a role's own overwrite overrules.
    barred = _overwritten(outer, allowed=False)
    granted = _overwritten(inner, allowed=True) & {role.id for role in roles}
    is_as_strict = barred <= _overwritten(inner, allowed=False) and granted <= _overwritten(
        outer, allowed=True
    )
    return not (roles and barred) or is_as_strict


def _lets_in(channel: discord.abc.GuildChannel, role: discord.Role) -> bool:
    return channel.permissions_for(role).view_channel


def _overwritten(channel: discord.abc.GuildChannel, *, allowed: bool) -> set[int]:
    """Return the roles and members, @everyone apart, that a channel lets in or keeps out by name."""
    named = {who.id for who, overwrite in channel.overwrites.items() if overwrite.view_channel is allowed}
    return named - {channel.guild.id}
