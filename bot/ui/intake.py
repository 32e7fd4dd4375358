"""The interactions and events that the bot has taken on, and what it keeps of them for the next tap."""

import asyncio
from collections import OrderedDict
from collections.abc import Awaitable, Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from typing import Any, TypeAlias

from bot.game.core.context import Caller
from bot.game.run.game import Answer, Game
from bot.ui.answers import PagedAnswer
from bot.ui.drafts import Drafts
from bot.ui.recent import Recent

Work: TypeAlias = Callable[[Game, Caller], Awaitable[Answer]]

_REMEMBERED = 2048
_GRACE = 5.0
"""Seconds, well within the ten that Docker leaves between SIGTERM and SIGKILL."""


class Intake:
    """Knows an interaction that Discord sends twice, and lets no work outlive the bot's connections."""

    def __init__(self) -> None:
        self.closed = False
        self.answers: Recent[PagedAnswer] = Recent()
        self.drafts = Drafts()
        self.questions: Recent[Work] = Recent()
        """Work that waits for its user to confirm it."""
        self._seen: OrderedDict[int, None] = OrderedDict()
        self._answering: set[asyncio.Task[Any]] = set()
        self._following: set[asyncio.Task[Any]] = set()
        self._is_deaf = False

    def is_echo(self, interaction: int) -> bool:
        """Say whether an interaction has just come already. Its answer must not race the first one's."""
        if interaction in self._seen:
            return True
        self._seen[interaction] = None
        if len(self._seen) > _REMEMBERED:
            self._seen.popitem(last=False)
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
