"""aiosqlite, with one hop to its thread for each statement.

Its own cursor takes four (open, execute, fetch, close), and a hop costs more than most statements do.
"""

import sqlite3
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, Self, cast

import aiosqlite
from sqlalchemy import Connection

_CHUNK = 64


class Driver(aiosqlite.Connection):
    """A connection whose cursors fetch as they execute. It takes the arguments of `sqlite3.connect`."""

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(partial(sqlite3.connect, *args, **options), _CHUNK)
        self._thread.daemon = True  # As SQLAlchemy has it: a forgotten connection must not hold up the exit.
        self._prelude: list[str] = []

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

    async def run(
        self, method: Callable[..., sqlite3.Cursor], *args: Any
    ) -> tuple[sqlite3.Cursor, list[Any]]:
        """Call `execute` or `executemany`, and return its spent cursor with its rows."""

        def hop() -> tuple[sqlite3.Cursor, list[Any]]:
            while self._prelude:
                self._conn.execute(self._prelude[0])
                del self._prelude[
                    0
                ]  # Only now, so that nothing runs outside a transaction that failed to begin.
            cursor = method(self._conn, *args)
            return cursor, cursor.fetchall()

        return await self._execute(hop)  # type: ignore[no-any-return,no-untyped-call]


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

    async def execute(self, statement: str, parameters: Sequence[Any] = ()) -> None:
        self._keep(*await self._driver.run(sqlite3.Connection.execute, statement, parameters))

    async def executemany(self, statement: str, parameters: Sequence[Sequence[Any]]) -> None:
        self._keep(*await self._driver.run(sqlite3.Connection.executemany, statement, parameters))

    async def fetchall(self) -> list[Any]:
        return self._rows

    async def close(self) -> None:
        """Nothing is left open."""

    def _keep(self, spent: sqlite3.Cursor, rows: list[Any]) -> None:
        self.description, self.lastrowid, self.rowcount = spent.description, spent.lastrowid, spent.rowcount
        self._rows = rows


def driver_of(connection: Connection) -> Driver:
    """Return the driver under one of SQLAlchemy's connections."""
    return cast(Driver, connection.connection.driver_connection)
