"""The interactions and events that the bot has taken on, and what it keeps of them for the next tap."""

import asyncio
import zlib
from collections.abc import Awaitable, Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from operator import itemgetter
from typing import Any, Generic, TypeAlias, TypeVar

import discord
from cachetools import LRUCache

from bot.game.core.context import Caller
from bot.game.core.reply import Form
from bot.game.run.game import Answer, Game
from bot.ui.answers import PagedAnswer
from bot.ui.drafts import TypedCommand

T = TypeVar("T")
Work: TypeAlias = Callable[[Game, Caller], Awaitable[Answer]]

_REMEMBERED = 2048
_BUDGET, _OVERHEAD = 2_000_000, 1000
_GRACE = 5.0
"""Seconds, well within the ten that Docker leaves between SIGTERM and SIGKILL."""


class Recent(Generic[T]):
    """Values that each belong to one user. Past the budget, those left unused the longest are forgotten."""

    def __init__(self) -> None:
        self._kept: LRUCache[tuple[int, str], tuple[T, int]] = LRUCache(_BUDGET, itemgetter(1))

    def keep(self, interaction: discord.Interaction, value: T, length: int) -> str:
        """Keep a value of so many characters or bytes, and return a token short enough for a custom id."""
        token = f"{zlib.crc32(str(interaction.id).encode()):08x}"
        self._kept[interaction.user.id, token] = value, min(length + _OVERHEAD, _BUDGET)
        return token

    def find(self, interaction: discord.Interaction, token: str) -> T | None:
        """Return a value, if it is this user's and is still there."""
        return self._kept.get((interaction.user.id, token), (None,))[0]

    def take(self, interaction: discord.Interaction, token: str) -> T | None:
        """Return a value as `find` does, and forget it."""
        return self._kept.pop((interaction.user.id, token), (None,))[0]


class Intake:
    """Knows an interaction that Discord sends twice, and lets no work outlive the bot's connections."""

    def __init__(self) -> None:
        self.closed = False
        self.answers: Recent[PagedAnswer] = Recent()
        self.forms: Recent[Form] = Recent()
        self.commands: Recent[TypedCommand] = Recent()
        """Those that were refused with prose in them."""
        self.questions: Recent[Work] = Recent()
        """Work that waits for its user to confirm it."""
        self._seen: LRUCache[int, None] = LRUCache(_REMEMBERED)
        self._answering: set[asyncio.Task[Any]] = set()
        self._following: set[asyncio.Task[Any]] = set()
        self._is_deaf = False

    def is_echo(self, interaction: int) -> bool:
        """Say whether an interaction has just come already. Its answer must not race the first one's."""
        if interaction in self._seen:
            return True
        self._seen[interaction] = None
        return False

    def answering(self) -> AbstractContextManager[None]:
        """Count an interaction as under way."""
        return _among(self._answering)

    async def follow(self, event: Callable[[], Awaitable[None]]) -> None:
        """Handle a gateway event, unless the bot is stopping. The next start catches up with the rest."""
        if not self._is_deaf:
            with _among(self._following):
                await event()

    async def close(self) -> None:
        """Take no more commands, wait a little for the answers that are owed, and cancel what is left."""
        self.closed = True
        if self._answering:  # Events go on meanwhile, since a command comes after the posts before it.
            await asyncio.wait(self._answering, timeout=_GRACE)
        self._is_deaf = True  # Or a later post would move its place's bookmark past one that was cut short.
        left = self._answering | self._following
        for task in left:
            task.cancel()
        await asyncio.gather(*left, return_exceptions=True)


@contextmanager
def _among(tasks: set[asyncio.Task[Any]]) -> Iterator[None]:
    task = asyncio.current_task()
    assert task is not None
    tasks.add(task)
    try:
        yield
    finally:
        tasks.remove(task)
