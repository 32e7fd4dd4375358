"""Sharing the bot: servers take turns at slow work, off the event loop, and each user has a rate limit."""

import asyncio
from collections import Counter, deque
from collections.abc import AsyncIterator, Callable, Hashable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from typing import TypeVar, TypeVarTuple
from weakref import WeakValueDictionary

from bot.game.core.context import Caller
from rules.text import Refusal

T = TypeVar("T")
Args = TypeVarTuple("Args")

_WINDOW_SECONDS = 10.0
_threads = ThreadPoolExecutor(2, "slow work")
"""A server holds one at most, so a busy server never makes another wait. More would only take memory."""
_locks: WeakValueDictionary[Hashable, asyncio.Lock] = WeakValueDictionary()
_latest: dict[Hashable, object] = {}


def turn(*queue: Hashable) -> asyncio.Lock:
    """Return the lock of a queue, which serves first comers first, and is forgotten once it is empty."""
    return _locks.setdefault(queue, asyncio.Lock())


@asynccontextmanager
async def latest_only(*queue: Hashable) -> AsyncIterator[bool]:
    """Take a turn in a queue, and say whether nobody has joined it since."""
    _latest[queue] = ticket = object()
    try:
        async with turn(*queue):
            yield _latest.get(queue) is ticket
    finally:
        if _latest.get(queue) is ticket:
            del _latest[queue]


async def in_turn(caller: Caller, work: Callable[[*Args], T], *args: *Args) -> T:
    """Run slow work in a thread, after the slow work that the caller's server has already asked for."""
    async with turn("slow work", caller.guild_id or caller.user_id):
        return await asyncio.get_running_loop().run_in_executor(_threads, work, *args)


class Throttle:
    """Allows each user so many commands in any window. With a limit of 0, it allows everything."""

    def __init__(self, limit: int) -> None:
        self.limit = limit
        self._recent: deque[tuple[float, int]] = deque()
        self._counts: dict[int, int] = {}
        self._waiting = Counter[int]()

    def allows(self, user: int, now: float) -> bool:
        """Count a command, unless the user has used up the window. `now` is from a monotonic clock."""
        if not self.limit:
            return True
        while self._recent and self._recent[0][0] <= now - _WINDOW_SECONDS:
            _, earlier = self._recent.popleft()
            if left := self._counts.pop(earlier) - 1:
                self._counts[earlier] = left
        if self._counts.get(user, 0) >= self.limit:
            return False
        self._recent.append((now, user))
        self._counts[user] = self._counts.get(user, 0) + 1
        return True

    @asynccontextmanager
    async def in_order(self, caller: Caller) -> AsyncIterator[None]:
        """Wait for the caller's earlier commands on this server. The limit also bounds how many may wait."""
        user = caller.user_id
        if self.limit and self._waiting[user] >= self.limit:
            raise Refusal("too-many-waiting", limit=self.limit)
        self._waiting[user] += 1
        try:
            async with turn("commands", caller.guild_id, user):
                yield
        finally:
            self._waiting[user] -= 1
            if not self._waiting[user]:
                del self._waiting[user]
