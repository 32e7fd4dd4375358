"""SQLite's one writer. Writes that wait together share one commit, since a commit waits for the disk."""

import asyncio
import sqlite3
from collections import deque
from collections.abc import Callable
from itertools import islice, takewhile
from typing import Any, TypeVar

from sqlalchemy import Engine
from sqlalchemy.util import greenlet_spawn

from bot.store.driver import driver_of, sqlite_code
from bot.store.lot import Lot, Scope, Work, Write

T = TypeVar("T")

_BATCH = 64


class Writer:
    """Runs each campaign's writes in order. None is answered before its commit is on the disk."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._waiting: deque[Write] = deque()
        self._followers: dict[Write, tuple[Callable[[Any], None] | None, asyncio.Future[Any]]] = {}
        self._task: asyncio.Task[None] | None = None

    def submit(self, scope: Scope, work: Work[T], then: Callable[[T], None] | None) -> asyncio.Future[T]:
        """Queue a write. Cancelling its outcome does not stop it."""
        write, outcome = Write(scope, work), asyncio.get_running_loop().create_future()
        self._waiting.append(write)
        self._followers[write] = then, outcome
        if self._task is None or self._task.done():
            self._task = asyncio.create_task(self._drain(), name="writer")
        return outcome

    async def finish(self) -> None:
        """Wait until nothing is left to write."""
        while self._task and not self._task.done():
            await asyncio.wait([self._task])

    async def _drain(self) -> None:
        while self._waiting:
            batch: list[Write] = []
            try:
                await greenlet_spawn(self._commit, batch)
            except Exception as error:
                batch = batch or self._take(1)  # The file could not even be opened.
                if sqlite_code(error) == sqlite3.SQLITE_BUSY:
                    # The file is locked, so nothing has begun, and each write has a wait of its own.
                    self._waiting.extendleft(reversed(batch[1:]))
                    del batch[1:]
                # Refusals too, which may rest on what an earlier write of the batch has now lost.
                for write in batch:
                    write.error = error
            for write in batch:
                self._settle(write)

    def _take(self, room: int) -> list[Write]:
        """Take the next lot off the queue. A write that could be anywhere goes alone."""
        scoped = list(takewhile(lambda write: write.scope is not None, islice(self._waiting, room)))
        return [self._waiting.popleft() for _ in range(len(scoped) or 1)]

    def _commit(self, batch: list[Write]) -> None:
        with self._engine.begin() as connection:
            driver_of(connection).precede("BEGIN IMMEDIATE")
            while self._waiting and len(batch) < _BATCH:
                lot = self._take(_BATCH - len(batch))
                batch += lot  # First, so that they all fail if the transaction does.
                batch[-len(lot) :] = Lot(connection).run(lot)

    def _settle(self, write: Write) -> None:
        then, outcome = self._followers.pop(write)
        if then and not write.error:
            try:
                then(write.result)
            except Exception as error:
                write.error = error
        if outcome.cancelled():
            return
        if write.error:
            outcome.set_exception(write.error)
        else:
            outcome.set_result(write.result)
