"""Writes that wait together, in waves that are each read in one statement and stored in a few.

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
        self._read_ahead: dict[Any, tuple[int, ahead.Rows | str]] = {}
        self._played: dict[Any, tuple[Write, Ledger, Context]] = {}
        self._unstored: dict[Write, list[Change]] = {}
        self._changes_before: int | None = None
        """SQLite's count of rows written, at the savepoint of the write under way if it has one."""
        self._unsound = False
        """Something that failed could not be taken back, so the transaction must not commit."""

    def run(self, writes: Sequence[Write]) -> list[Write]:
        """Run writes in waves of one for each campaign, and return them in that order."""
        done: list[Write] = []
        while writes:
            self._prepare({write.scope for write in writes if isinstance(write.scope, Place)})
            wave: dict[Scope, Write] = {}
            writes = [
                write for write in writes if wave.setdefault(self._campaign_of(write), write) is not write
            ]
            for campaign, write in wave.items():
                write.error = self._attempt(partial(self._play, write, campaign))
            self._store()
            done += wave.values()
        return done

    def _prepare(self, places: set[Place]) -> None:
        """Have some places' rows at hand: those that the last wave left there, or else from the database."""
        played, self._played, self._read_ahead = self._played, {}, {}
        for place, (write, ledger, here) in played.items():
            if place in places and not write.error and (rows := ahead.repack(ledger, here, place)):
                self._read_ahead[place] = here.campaign.id, rows
        unread = list(places - self._read_ahead.keys())
        if unread and (error := self._attempt(partial(self._read, unread))):
            log.warning("Could not read ahead, so each command reads for itself: %r", error)

    def _read(self, places: Sequence[Place]) -> None:
        self._read_ahead |= ahead.read(self._connection, places)

    def _campaign_of(self, write: Write) -> Scope:
        return self._read_ahead[write.scope][0] if write.scope in self._read_ahead else write.scope

    def _play(self, write: Write, campaign: Scope) -> None:
        ledger, found = Ledger(self._connection), self._read_ahead.get(write.scope)
        ledger.before_use = self._connect
        try:
            here = ahead.unpack(ledger, found[1]) if found else None
            write.result = write.work(ledger, here)
            if self._changes_before in (None, self._driver.total_changes) and ledger.keeps_to(campaign):
                self._unstored[write] = ledger.take_changes()
                if here:
                    self._played[write.scope] = write, ledger, here
            else:
                self._read_ahead, self._played = {}, {}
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
