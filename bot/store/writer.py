"""SQLite's one writer. Writes that wait together share one commit, since a commit waits for the disk."""

import asyncio
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, TypeVar

from sqlalchemy import Connection, Engine
from sqlalchemy.exc import DBAPIError
from sqlalchemy.util import greenlet_spawn

from bot.store.driver import driver_of

T = TypeVar("T")

_BATCH = 32


@dataclass(slots=True)
class _Write:
    work: Callable[[Connection], Any]
    then: Callable[[Any], None] | None
    outcome: asyncio.Future[Any] = field(default_factory=asyncio.Future)
    result: Any = None
    error: Exception | None = None

    def settle(self) -> None:
        if self.then and not self.error:
            try:
                self.then(self.result)
            except Exception as error:
                self.error = error
        if self.outcome.cancelled():
            return
        if self.error:
            self.outcome.set_exception(self.error)
        else:
            self.outcome.set_result(self.result)


class Writer:
    """Runs writes in order, each under a savepoint. None is answered before its commit is on the disk."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._waiting: deque[_Write] = deque()
        self._task: asyncio.Task[None] | None = None

    def submit(self, work: Callable[[Connection], T], then: Callable[[T], None] | None) -> asyncio.Future[T]:
        """Queue a write. Cancelling its outcome does not stop it."""
        self._waiting.append(_Write(work, then))
        if self._task is None or self._task.done():
            self._task = asyncio.create_task(self._drain(), name="writer")
        return self._waiting[-1].outcome

    async def finish(self) -> None:
        """Wait until nothing is left to write."""
        while self._task and not self._task.done():
            await asyncio.wait([self._task])

    async def _drain(self) -> None:
        while self._waiting:
            batch = [self._waiting.popleft()]
            try:
                await greenlet_spawn(self._commit, batch)
            except Exception as error:
                # Refusals too, which may rest on what an earlier write of the batch has now lost.
                for write in batch:
                    write.error = error
            for write in batch:
                write.settle()

    def _commit(self, batch: list[_Write]) -> None:
        with self._engine.begin() as connection:
            driver_of(connection).precede("BEGIN IMMEDIATE")
            _attempt(connection, batch[0])
            while self._waiting and len(batch) < _BATCH:
                batch.append(self._waiting.popleft())
                _attempt(connection, batch[-1])


def _attempt(connection: Connection, write: _Write) -> None:
    driver = driver_of(connection)
    driver.precede("SAVEPOINT write")  # The commit releases them all, and a name means its latest use.
    try:
        write.result = write.work(connection)
    except Exception as error:
        if isinstance(error, DBAPIError) and not driver.in_transaction:
            raise  # The file is locked or the disk is full, and SQLite has given up the whole transaction.
        connection.exec_driver_sql("ROLLBACK TO write")
        write.error = error
