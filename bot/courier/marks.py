"""The mark by which each message of a post is found again in a channel's history.

It is the id of the message's first component. Release 1.0 wrote it in the footer of the last embed.
"""

from contextlib import suppress
from datetime import datetime, timedelta
from hashlib import sha256

import discord

from bot.courier import alerts
from bot.store.rows import EntryRow

_LOWEST, _SPREAD = 2**10, 2**31 - 2**20
"""Marks stay clear of the small ids that Discord gives by itself, and within its 31 bits."""
_PARTS_LIMIT = 1000
_CLOCK_SKEW = timedelta(minutes=5)
_HISTORY_LIMIT = 1000


def _name(entry: EntryRow, version: str) -> str:
    digest = sha256(f"{entry.campaign_id}.{entry.number}.{entry.at.timestamp()}".encode())
    return digest.hexdigest()[:8] + version


def first_mark(entry: EntryRow, version: str) -> int:
    """Return the mark of an entry's first message. The others count up from it, and no edit changes it."""
    return _LOWEST + int.from_bytes(sha256(_name(entry, version).encode()).digest()) % _SPREAD


def alert_tag(entry: EntryRow) -> str:
    """Return the tag of an entry's alert, whichever version of the entry it turns into."""
    return _name(entry, "!")


def mark_on(message: discord.Message) -> int | str | None:
    """Return a message's mark, if it is part of a post, or its tag if it is an alert."""
    if message.flags.components_v2:
        first = getattr(message.components[0], "id", None) or 0
        return first if first >= _LOWEST else None
    words = (message.embeds[-1].footer.text or "").split() if message.embeds else []
    return words[-1] if words else alerts.tag_on(message)


class History:
    """The bot's marked messages in a channel. One reading serves a whole run of posts, if it can."""

    def __init__(self, channel: discord.PartialMessageable, author: discord.abc.User | None) -> None:
        self._channel, self._author = channel, author
        self._marked: dict[int | str, discord.Message] = {}
        self._whole_since: datetime | None = None

    async def parts(self, entry: EntryRow, version: str) -> dict[int, discord.Message]:
        """Return the messages that an entry has there, by their rank in it."""
        await self._read(entry.at - _CLOCK_SKEW)
        first, name, found = first_mark(entry, version), _name(entry, version), {}
        for part in range(_PARTS_LIMIT):
            if message := self._marked.get(first + part) or self._marked.get(f"{name}.{part}"):
                found[part] = message
            elif part:  # The first may have been deleted by hand, and the others not.
                break
        return found

    def alert(self, entry: EntryRow) -> discord.Message | None:
        """Return an entry's alert, if one is known not to have become its page yet."""
        return self._marked.get(alert_tag(entry))

    def note(self, message: discord.Message) -> None:
        """Count in a message."""
        if message.author == self._author and (mark := mark_on(message)):
            self._marked[mark] = message

    def forget(self, message: int) -> None:
        """Count out a message that has been deleted."""
        self._marked = {mark: kept for mark, kept in self._marked.items() if kept.id != message}

    async def _read(self, since: datetime) -> None:
        if self._whole_since and self._whole_since <= since:
            return
        count = 0
        with suppress(discord.Forbidden):
            async for message in self._channel.history(after=since, limit=_HISTORY_LIMIT):
                self.note(message)
                count += 1
        if count < _HISTORY_LIMIT:
            self._whole_since = since
