"""Writes to different campaigns, read in one statement and stored in a few.

The result is that of running them one after another: a write that needs the database for anything else
first has the earlier ones stored, and one that reaches beyond its campaign voids what was read ahead.
"""

import logging
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, TypeAlias, TypeVar

from sqlalchemy import Connection
from sqlalchemy.exc import DBAPIError

from bot.store import ahead
from bot.store.changes import Change, send
from bot.store.driver import driver_of
from bot.store.ledger import Ledger
from bot.store.queries import Context, Place

log = logging.getLogger(__name__)

T = TypeVar("T")
Work: TypeAlias = Callable[[Ledger, Context | None], T]
"""It is given what its place leads to, if that has been read already. Its ledger is flushed for it."""
Scope: TypeAlias = Place | int | None
"""The place of a command, the campaign of a courier's record, or None for a write that could be anywhere."""


@dataclass(slots=True, eq=False)
class Write:
    """Some work, and how it went."""

    scope: Scope
    work: Work[Any]
    result: Any = None
    error: Exception | None = None


class Lot:
    """Runs inside a transaction. Each write stands or falls alone, unless the transaction itself is lost."""

    def __init__(self, connection: Connection) -> None:
        self._connection, self._driver = connection, driver_of(connection)
        self._campaigns: dict[Scope, int] = {}
        self._read_ahead: dict[Scope, str] = {}
        self._unstored: dict[Write, list[Change]] = {}
        self._changes_before: int | None = None
        """SQLite's count of rows written, at the savepoint of the write under way if it has one."""
        self._unsound = False
        """Something that failed could not be taken back, so the transaction must not commit."""

    def run(self, writes: Sequence[Write]) -> list[Write]:
        """Run each campaign's first write, and return the others, which must see what that one did."""
        places = list({write.scope: None for write in writes if isinstance(write.scope, Place)})
        if places and (error := self._attempt(partial(self._read, places))):
            log.warning("Could not read ahead, so each command reads for itself: %r", error)
        taken, postponed = set(), []
        for write in writes:
            campaign = self._campaigns.get(write.scope, write.scope)
            if campaign in taken:
                postponed.append(write)
            else:
                taken.add(campaign)
                write.error = self._attempt(partial(self._play, write, campaign))
        self._store()
        return postponed

    def _read(self, places: Sequence[Place]) -> None:
        for place, (campaign, rows) in ahead.read(self._connection, places).items():
            self._campaigns[place], self._read_ahead[place] = campaign, rows

    def _play(self, write: Write, campaign: Scope) -> None:
        ledger, rows = Ledger(self._connection), self._read_ahead.pop(write.scope, None)
        ledger.before_use = self._connect
        try:
            write.result = write.work(ledger, ahead.unpack(ledger, rows) if rows else None)
            if self._changes_before in (None, self._driver.total_changes) and ledger.keeps_to(campaign):
                self._unstored[write] = ledger.take_changes()
            else:
                self._read_ahead.clear()
                ledger.flush()
        finally:
            ledger.before_use = None  # The ledger may outlive the transaction.

    def _connect(self) -> None:
        self._store()
        self._save()

    def _store(self) -> None:
        unstored, self._unstored = self._unstored, {}
        if len(unstored) == 1 or self._attempt(partial(self._send, *unstored.values())):
            for write, changes in unstored.items():  # One at a time, to know whose fault it is.
                write.error = self._attempt(partial(self._send, changes))

    def _send(self, *series: Sequence[Change]) -> None:
        if any(series):
            self._save()
            send(self._connection, *series)

    def _save(self) -> None:
        self._driver.precede("SAVEPOINT write")  # The commit releases them all, and a name means its latest.
        self._changes_before = self._driver.total_changes

    def _attempt(self, step: Callable[[], None]) -> Exception | None:
        """Run a step. If it fails, take back what it wrote and return the error."""
        try:
            step()
        except Exception as error:
            if self._unsound or (isinstance(error, DBAPIError) and not self._driver.in_transaction):
                raise  # The whole transaction is lost: the file is locked, say, or the disk is full.
            if self._changes_before is not None:
                self._unsound = True
                self._connection.exec_driver_sql("ROLLBACK TO write")
                self._unsound = False
            return error
        finally:
            self._changes_before = None
        return None
