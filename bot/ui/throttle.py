"""Keeping one user from taking the whole bot: a rate limit, and one command at a time."""

from collections import Counter, deque
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bot.game.core.context import Caller
from bot.game.core.fairness import turn
from rules.text import Refusal

WINDOW = 10.0
"""Seconds."""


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
        while self._recent and self._recent[0][0] <= now - WINDOW:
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
