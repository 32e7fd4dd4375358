"""Writes that share a commit still stand or fall alone."""

import asyncio
import sqlite3
from contextlib import closing

import pytest
from sqlalchemy.exc import IntegrityError, OperationalError

from bot.store.database import Database
from bot.store.driver import at_once


@pytest.fixture
def file(tmp_path):
    with closing(sqlite3.connect(tmp_path / "notes.db")) as connection:
        connection.execute("PRAGMA journal_mode=WAL")
        connection.execute("CREATE TABLE notes (name TEXT PRIMARY KEY)")
    return tmp_path / "notes.db"


@pytest.fixture
async def database(file):
    database = Database(f"sqlite:///{file}?timeout=0.05")
    yield database
    await database.close()


def note(*names):
    def work(connection):
        for name in names:
            connection.exec_driver_sql("INSERT INTO notes VALUES (?)", (name,))

    return work


def refuse(_connection):
    raise LookupError


def stored(file):
    with closing(sqlite3.connect(file)) as connection:
        return "".join(name for (name,) in connection.execute("SELECT name FROM notes ORDER BY rowid"))


async def together(database, *works):
    outcomes = await asyncio.gather(*map(database.write, works), return_exceptions=True)
    return [outcome and type(outcome) for outcome in outcomes]


async def test_a_failed_write_takes_back_only_its_own_changes(database, file):
    outcomes = await together(database, refuse, note("a"), note("b", "a"), refuse, note("c"), note("d", "c"))
    assert outcomes == [LookupError, None, IntegrityError, LookupError, None, IntegrityError]
    assert stored(file) == "ac"


async def test_writes_that_wait_together_are_all_stored_before_any_is_answered(database, file):
    seen = []
    await asyncio.gather(*(database.write(note(name), lambda _: seen.append(stored(file))) for name in "abc"))
    assert seen == ["abc"] * 3


async def test_a_full_disk_fails_the_writes_that_it_undid(database, file):
    await database.write(lambda connection: connection.exec_driver_sql("PRAGMA max_page_count=8").all())
    outcomes = await together(database, note("a"), note("x" * 100_000), note("b"))
    assert outcomes[1:] == [OperationalError, None]
    assert stored(file) == ("b" if outcomes[0] else "ab")


async def test_a_lost_transaction_fails_every_write_in_it(database, file):
    def lose_it(connection):
        connection.exec_driver_sql("INSERT OR ROLLBACK INTO notes VALUES ('a')")

    assert await together(database, note("a"), lose_it, note("b")) == [IntegrityError, IntegrityError, None]
    assert stored(file) == "b"


async def test_nothing_is_written_while_the_file_is_locked(database, file):
    await database.write(note("a"))
    with closing(sqlite3.connect(file)) as other:
        other.execute("BEGIN IMMEDIATE")
        assert await together(database, note("b"), note("c")) == [OperationalError] * 2
    await database.write(note("d"))
    assert stored(file) == "ad"


async def test_a_read_keeps_one_view_while_others_commit(database, file):
    def count_twice(connection):
        first = connection.exec_driver_sql("SELECT count(*) FROM notes").scalar()
        with closing(sqlite3.connect(file, isolation_level=None)) as other:
            other.execute("INSERT INTO notes VALUES (?)", (str(first),))
        return first, connection.exec_driver_sql("SELECT count(*) FROM notes").scalar()

    assert [await database.read(count_twice) for _ in range(2)] == [(0, 0), (1, 1)]


async def test_statements_sent_at_once_fail_as_one_and_leave_nothing_behind(database, file):
    def sent_at_once(*works):
        def work(connection):
            with at_once(connection):
                for part in works:
                    part(connection)

        return work

    works = sent_at_once(note("a", "b")), sent_at_once(note("c", "a", "d")), sent_at_once(note("e"), refuse)
    assert await together(database, *works, note("f")) == [None, IntegrityError, LookupError, None]
    assert stored(file) == "abf"


async def test_commits_wait_for_the_disk(database):
    full = 2
    assert await database.write(lambda c: c.exec_driver_sql("PRAGMA synchronous").scalar()) == full
