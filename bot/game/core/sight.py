"""What the game needs to know of Discord's permissions. A use case cannot wait, so it stops for an answer."""

from collections.abc import Awaitable, Callable, Iterable, Sequence
from typing import Protocol, TypeVar

T = TypeVar("T")


class Lookup(Exception):
    """Raised by a `Sight` that must ask Discord. The work is rolled back, and runs again afterwards."""

    def __init__(self, requests: Sequence[Callable[[], Awaitable[None]]]) -> None:
        self.requests = requests


class Sight(Protocol):
    """Permissions as they are when one person asks. A channel may be a thread."""

    def views(self, guild: int, channel: int) -> bool | None:
        """Say whether that person can view a channel. None if it is gone, or its permissions are unknown."""

    def admits(self, guild: int, channel: int, user: int) -> bool | None:
        """Say the same of someone else."""

    def is_within(self, guild: int, channel: int, other: int) -> bool:
        """Say whether it is certain that all who can view a channel can view another."""

    def name_of(self, guild: int, thing: int, *, is_role: bool) -> str:
        """Return the name of a role or a channel, whoever may see it, if that takes no request."""


class Blind:
    """The sight of a process that is not connected to Discord."""

    def views(self, guild: int, channel: int) -> None:
        return None

    def admits(self, guild: int, channel: int, user: int) -> None:
        return None

    def is_within(self, guild: int, channel: int, other: int) -> bool:
        return False

    def name_of(self, guild: int, thing: int, *, is_role: bool) -> str:
        return ""


def sift(items: Iterable[T], keep: Callable[[T], bool]) -> list[T]:
    """Filter some items, with one stop for all that must be looked up about them."""
    kept, requests = [], list[Callable[[], Awaitable[None]]]()
    for item in items:
        try:
            if keep(item):
                kept.append(item)
        except Lookup as lookup:
            requests += lookup.requests
    if requests:
        raise Lookup(requests)
    return kept
