"""How the messages of a post are found again in a channel's history, after a crash.

A page has a mark: the id of its first component, which no reader sees.

A phone's notification shows no text for a message in Components V2. So a message that notifies is first sent
as a plain one, its alert, and then edited into its page, which notifies nobody. Until then it has a tag: the
id of a disabled button.
"""

from contextlib import suppress
from datetime import datetime, timedelta
from hashlib import sha256

import discord
from discord import ui

from bot.courier.messages import custom_ids_of, send
from bot.store.rows import EntryRow
from bot.ui.layout import Alert, allowing

_LOWEST, _SPREAD = 2**10, 2**31 - 2**20
"""Marks stay clear of the small ids that Discord gives by itself, and within its 31 bits."""
_TAGGED = "alert:"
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


async def send_alert(
    channel: discord.PartialMessageable, alert: Alert, tag: str, nonce: str
) -> discord.Message | None:
    """Post an alert, as `send` does."""
    view = ui.View(timeout=None).add_item(ui.Button(label="…", custom_id=_TAGGED + tag, disabled=True))
    view.stop()
    return await send(channel, nonce, content=alert.text, view=view, allowed_mentions=allowing(alert.users))


def mark_on(message: discord.Message) -> int | str | None:
    """Return a message's mark, if it is part of a post, or its tag if it is an alert."""
    if message.flags.components_v2:
        first = getattr(message.components[0], "id", None) or 0
        return first if first >= _LOWEST else None
    tags = (one.removeprefix(_TAGGED) for one in custom_ids_of(message) if one.startswith(_TAGGED))
    return next(tags, None)


class History:
    """The bot's marked messages in a channel. One reading serves a whole run of posts, if it can."""

    def __init__(self, channel: discord.PartialMessageable, author: discord.abc.User | None) -> None:
        self._channel, self._author = channel, author
        self._marked: dict[int | str, discord.Message] = {}
        self._whole_since: datetime | None = None

    async def parts(self, entry: EntryRow, version: str) -> dict[int, discord.Message]:
        """Return the messages that an entry has there, by their rank in it."""
        await self._read(entry.at - _CLOCK_SKEW)
        first, found = first_mark(entry, version), {}
        for part in range(_PARTS_LIMIT):
            if message := self._marked.get(first + part):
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
