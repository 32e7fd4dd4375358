"""The last minute's messages, to follow a post that a proxy bot deletes and sends again by a webhook.

Discord does not say who is behind a webhook's message. So copies take a message's place only once it has
been deleted, and only if together they say all that it said. They may come before the deletion, or after.
"""

from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import dataclass, field
from datetime import datetime, timedelta

from cachetools import TTLCache

from bot.game.ordinary import proxy_tags

_PROXY_DELAY = timedelta(seconds=30)
_MEMORY_SECONDS, _MEMORY_SIZE = 60, 1024


@dataclass(frozen=True, slots=True)
class Message:
    """A message, as it now reads."""

    id: int
    text: str
    checksum: int
    at: datetime
    """When it was sent or last edited."""
    is_copy: bool = False
    """A webhook sent it."""
    name: str = ""
    """The name that a copy was sent under."""


@dataclass(slots=True)
class Posted:
    """A post as its place shows it: in one message, or in all those that a proxy bot made of it."""

    channel: int
    user: int
    messages: list[Message]
    known_as: int
    """The message by which the story last knew it."""
    is_vouched: bool = True
    """Its author is certain. Otherwise it only bears their character's name, so it plays nothing."""
    deleted: set[int] = field(default_factory=set)
    """Those of its messages that are gone, and keep their rank in case they are sent again."""

    @property
    def standing(self) -> list[Message]:
        """The messages that are still there."""
        return [message for message in self.messages if message.id not in self.deleted]

    @property
    def id(self) -> int:
        """The first of those."""
        return self.standing[0].id

    def edit(self, edited: Message) -> None:
        """Take in the new state of one of its messages. An author who edits has accepted any deletion."""
        self.messages = [edited if one.id == edited.id else one for one in self.standing]
        self.deleted = set()


class Recent:
    """Posts by their messages, and the webhooks' messages that are nobody's so far."""

    def __init__(self, clock: Callable[[], datetime]) -> None:
        def timer() -> float:
            return clock().timestamp()

        self._posts: TTLCache[int, Posted] = TTLCache(_MEMORY_SIZE, _MEMORY_SECONDS, timer)
        self._strays: TTLCache[tuple[int, int], Message] = TTLCache(_MEMORY_SIZE, _MEMORY_SECONDS, timer)

    def post_of(self, message: int) -> Posted | None:
        """Return the post that a message shows."""
        return self._posts.get(message)

    def posts_of(self, messages: Iterable[int]) -> list[Posted]:
        """Return the posts that some messages show, the oldest first."""
        posts = {post.known_as: post for post in map(self.post_of, messages) if post}
        return [posts[one] for one in sorted(posts)]

    def note(self, post: Posted) -> None:
        """Remember a post for another minute."""
        for message in post.messages:
            self._posts[message.id] = post
            self._strays.pop((post.channel, message.id), None)

    def note_stray(self, channel: int, message: Message) -> None:
        """Remember a webhook's message, unless it is known to be part of a post."""
        if message.id not in self._posts:
            self._strays[channel, message.id] = message

    def lose(self, channel: int, messages: Collection[int], posts: Iterable[Posted]) -> None:
        """Note that some posts' messages were deleted, and mend those whose copies have come."""
        for message in messages:
            self._strays.pop((channel, message), None)
        for post in posts:
            post.deleted |= {message.id for message in post.messages if message.id in messages}
            self.note(post)
            self._mend(post)

    def mend_one(self, channel: int) -> Posted | None:
        """Mend the latest post of a place that has lost a message whose copies have all come since."""
        waiting = [one for one, post in self._posts.items() if post.channel == channel and post.deleted]
        return next(filter(self._mend, reversed(self.posts_of(waiting))), None)

    def has_original(self, channel: int, stray: Message, after: int = 0) -> bool:
        """Say whether a stray may be a copy of what someone has just written."""
        written = (one for post in self._posts.values() if post.channel == channel for one in post.messages)
        originals = (one for one in written if not one.is_copy and one.id > after and _follows(stray, one))
        return any(proxy_tags.has_piece(one.text, stray.text) for one in originals)

    def _mend(self, post: Posted) -> bool:
        """Put their copies in the place of a post's deleted messages, and say whether any had some."""
        was_mended = False
        for lost in [message for message in post.messages if message.id in post.deleted]:
            if copies := self._copies(post.channel, lost):
                rank = post.messages.index(lost)
                post.messages[rank : rank + 1] = copies
                post.deleted.remove(lost.id)
                self._posts.pop(lost.id, None)
                self.note(post)
                was_mended = True
        return was_mended

    def _copies(self, channel: int, lost: Message) -> list[Message]:
        rest, copies = lost.text, list[Message]()
        for stray in self._candidates(channel, lost):
            if stray.checksum == lost.checksum:
                return [stray]
            if (left := proxy_tags.after_copy(rest, stray.text)) is not None:
                rest, copies = left, [*copies, stray]
                if proxy_tags.is_used_up(rest):
                    return copies
        return []

    def _candidates(self, channel: int, lost: Message) -> Iterator[Message]:
        """A copy can be sent again under another name at any age, but not from someone's new message."""
        later = (one for (place, _), one in self._strays.items() if place == channel and one.id > lost.id)
        strays = sorted(later, key=lambda stray: stray.id)
        if lost.is_copy:
            return (stray for stray in strays if not self.has_original(channel, stray, after=lost.id))
        return (stray for stray in strays if _follows(stray, lost))


def _follows(copy: Message, original: Message) -> bool:
    return copy.id > original.id and copy.at - original.at < _PROXY_DELAY
