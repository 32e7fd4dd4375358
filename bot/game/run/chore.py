"""What the bot does unasked. It sleeps until a set time or until there is work, and never polls."""

import asyncio
from abc import ABC, abstractmethod


class Chore(ABC):
    """Work that runs when it is rung for, and again when it says. With nothing ahead, it has no task."""

    def __init__(self, name: str) -> None:
        self._name = name
        self._is_rung = self._is_closed = False
        self._task: asyncio.Task[None] | None = None
        self._nap: asyncio.Task[None] | None = None

    @abstractmethod
    async def work(self) -> float | None:
        """Do what is due, and return the seconds until more is, if anything is ahead."""

    @property
    def is_running(self) -> bool:
        """Whether it is at work, or asleep until it has some."""
        return self._task is not None and not self._task.done()

    def start(self, after: float = 0) -> None:
        """Have it work in so many seconds, unless it is running already."""
        if not (self._is_closed or self.is_running):
            self._task = asyncio.create_task(self._run(after), name=self._name)

    def ring(self) -> None:
        """Say that there is work. A ring that comes while it works is kept, so that none is missed."""
        self._is_rung = True
        if self._nap:
            self._nap.cancel()
        self.start()

    async def close(self) -> None:
        """Stop for good. A transaction that has begun still commits."""
        self._is_closed = True
        if self._task:
            self._task.cancel()
            await asyncio.gather(self._task, return_exceptions=True)

    async def _run(self, seconds: float | None) -> None:
        while seconds is not None or self._is_rung:
            if seconds and not self._is_rung:
                await self._sleep(seconds)
            self._is_rung = False
            seconds = await self.work()

    async def _sleep(self, seconds: float) -> None:
        self._nap = asyncio.create_task(asyncio.sleep(seconds))
        try:
            await asyncio.wait([self._nap])
        finally:
            self._nap.cancel()
