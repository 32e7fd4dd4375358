"""aiosqlite, with at most one hop to its thread for each statement.

Its own cursor takes four (open, execute, fetch, close), and a hop costs more than most statements do.
"""

import sqlite3
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import Any, Self, TypeAlias, cast

import aiosqlite
from sqlalchemy import Connection

Statement: TypeAlias = Callable[[sqlite3.Connection], sqlite3.Cursor]

_CHUNK = 64
_SEND = "-- The writes held until now"


class Driver(aiosqlite.Connection):
    """A connection whose cursors fetch as they execute. It takes the arguments of `sqlite3.connect`."""

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(partial(sqlite3.connect, *args, **options), _CHUNK)
        self._thread.daemon = True  # As SQLAlchemy has it: a forgotten connection must not hold up the exit.
        self._prelude: list[str] = []
        self.held: list[Statement] | None = None
        """The statements gathered by `at_once`, while it is in use."""

    def cursor(self) -> "_Cursor":  # type: ignore[override]
        return _Cursor(self)

    def precede(self, statement: str) -> None:
        """Have a statement such as BEGIN travel with the next one. It is dropped if there is none."""
        self._prelude.append(statement)

    async def commit(self) -> None:
        self._prelude.clear()
        if self.in_transaction:
            await super().commit()

    async def rollback(self) -> None:
        self._prelude.clear()
        if self.in_transaction:
            await super().rollback()

    async def run(self, *statements: Statement) -> tuple[sqlite3.Cursor, list[Any]]:
        """Run statements in one hop, and return the last one's spent cursor with its rows."""
        return await self._execute(self._run, statements)  # type: ignore[no-any-return,no-untyped-call]

    def _run(self, statements: Sequence[Statement]) -> tuple[sqlite3.Cursor, list[Any]]:
        while self._prelude:
            self._conn.execute(self._prelude[0])
            # Only now, so that nothing ever runs outside a transaction that failed to begin.
            del self._prelude[0]
        *_, cursor = [statement(self._conn) for statement in statements]
        return cursor, cursor.fetchall()


class _Cursor:
    """As much of a cursor as SQLAlchemy uses, short of streaming."""

    description: Any = None
    lastrowid: int | None = None
    rowcount = -1

    def __init__(self, driver: Driver) -> None:
        self._driver = driver
        self._rows: list[Any] = []

    async def __aenter__(self) -> Self:
        return self

    async def execute(self, sql: str, parameters: Sequence[Any] = ()) -> None:
        await self._send(lambda connection: connection.execute(sql, parameters), last=sql == _SEND)

    async def executemany(self, sql: str, parameters: Sequence[Sequence[Any]]) -> None:
        await self._send(lambda connection: connection.executemany(sql, parameters))

    async def fetchall(self) -> list[Any]:
        return self._rows

    async def close(self) -> None:
        """Nothing is left open."""

    async def _send(self, statement: Statement, *, last: bool = False) -> None:
        held = self._driver.held
        if held is not None and not last:
            held.append(statement)
            return
        spent, self._rows = await self._driver.run(*held or (), statement)
        self.description, self.lastrowid, self.rowcount = spent.description, spent.lastrowid, spent.rowcount


def driver_of(connection: Connection) -> Driver:
    """Return the driver under one of SQLAlchemy's connections."""
    return cast(Driver, connection.connection.driver_connection)


def sqlite_code(error: BaseException) -> int:
    """Return SQLite's primary code for an error, wrapped by SQLAlchemy or not, or 0 if it has none."""
    return getattr(getattr(error, "orig", error), "sqlite_errorcode", 0) & 0xFF


@contextmanager
def at_once(connection: Connection) -> Iterator[None]:
    """Send a block of writes in one hop, at its end. Their errors come then, and they give no result."""
    driver = connection.connection.driver_connection
    if not isinstance(driver, Driver):
        yield
        return
    driver.held = []
    try:
        yield
        if driver.held:
            connection.exec_driver_sql(_SEND)  # Through SQLAlchemy, so that errors come as its own.
    finally:
        driver.held = None
