import asyncio
import shutil
import sqlite3
from contextlib import closing
from functools import partial
from pathlib import Path

import pytest

from bot.store import tables
from bot.store.database import Database
from bot.store.upkeep import backup
from bot.store.upkeep import transfer as transferring
from bot.store.upkeep.access import file_of, file_url
from bot.store.upkeep.backup import back_up, restore
from bot.store.upkeep.lock import alone, serving
from bot.store.upkeep.migrate import migrate
from bot.store.upkeep.transfer import transfer
from tests.bot.store.filling import add_campaign, contents, execute, fill
from tests.bot.store.test_migrate import has_motto, refusal


@pytest.fixture
def other(tmp_path):
    return file_url(tmp_path / "other.db")


async def test_a_backup_restores_and_what_it_replaces_is_kept(url, tmp_path):
    saved = await fill(url)
    await back_up(url, tmp_path / "saved" / "copy.db")
    assert [file.name for file in (tmp_path / "saved").iterdir()] == ["copy.db"]
    later = await fill(url, campaign=1, channel=2)
    kept = await restore(url, tmp_path / "saved" / "copy.db", tmp_path / "backups")
    assert await contents(url) == saved != later
    assert await contents(file_url(kept)) == later


async def test_a_backup_restores_onto_a_new_machine(url, other, tmp_path):
    saved = await fill(other)
    assert await restore(url, file_of(other), tmp_path / "backups") is None
    assert await contents(url) == saved


async def test_a_backup_from_before_an_upgrade_restores(url, tmp_path, release):
    saved = await fill(url)
    release()
    await migrate(url, tmp_path / "upgrade")
    await restore(url, *(tmp_path / "upgrade").iterdir(), tmp_path / "backups")
    assert (await contents(url), await has_motto(url)) == (saved, False)


async def test_a_backup_is_of_one_instant_while_the_bot_writes(url, tmp_path, monkeypatch):
    def count_in_two_tables(connection):
        connection.execute(tables.campaigns.update().values(rolls=tables.campaigns.c.rolls + 1))
        connection.execute(tables.scenes.update().values(revision=tables.scenes.c.revision + 1))

    monkeypatch.setattr(backup, "_PAGES_A_STEP", 1)
    await fill(url, entries=2000)
    database, writes = Database(url), 0
    saving = asyncio.create_task(back_up(url, tmp_path / "copy.db"))
    while not saving.done():
        await database.write(count_in_two_tables)
        writes += 1
    await asyncio.gather(saving, database.close())
    with closing(sqlite3.connect(tmp_path / "copy.db")) as copy:
        [(rolls, revision)] = copy.execute("SELECT rolls, revision FROM campaigns, scenes")
        assert copy.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
    assert rolls == revision < writes


@pytest.mark.parametrize(
    ("content", "key"),
    [(None, "database-absent"), (b"", "database-absent"), (b"junk" * 99, "database-damaged")],
)
async def test_a_bad_backup_restores_nothing(url, tmp_path, content, key):
    before = await fill(url)
    if content is not None:
        (tmp_path / "copy.db").write_bytes(content)
    assert await refusal(restore(url, tmp_path / "copy.db", tmp_path / "backups")) == key
    assert await contents(url) == before


async def test_a_newer_backup_restores_nothing(url, other, tmp_path):
    before, _ = await fill(url), await fill(other, campaign=1)
    await execute(other, "UPDATE alembic_version SET version_num = '9999'")
    assert await refusal(restore(url, file_of(other), tmp_path / "backups")) == "database-newer"
    assert await contents(url) == before


async def test_a_newer_database_can_be_taken_back_to_a_backup(url, other, tmp_path):
    _, saved = await fill(url), await fill(other, campaign=1)
    await execute(url, "UPDATE alembic_version SET version_num = '9999'")
    if url.get_backend_name() == "sqlite":
        await restore(url, file_of(other), tmp_path / "backups")
        assert await contents(url) == saved
    else:  # This version could not save what it would replace.
        assert await refusal(restore(url, file_of(other), tmp_path / "backups")) == "database-newer"


async def test_a_damaged_database_is_replaced_and_kept(other, tmp_path):
    saved, live = await fill(other), tmp_path / "live.db"
    live.write_bytes(b"junk" * 99)
    kept = await restore(file_url(live), file_of(other), tmp_path / "backups")
    assert (await contents(file_url(live)), kept.read_bytes()) == (saved, b"junk" * 99)


async def test_the_log_left_by_a_crash_goes_with_the_old_database(other, tmp_path):
    saved, live = await fill(other), tmp_path / "live.db"
    await back_up(other, tmp_path / "copy.db")
    database = Database(other)
    await database.write(partial(add_campaign, campaign=1, channel=2))
    for suffix in ("", "-wal"):
        shutil.copy(Path(f"{file_of(other)}{suffix}"), f"{live}{suffix}")
    await database.close()
    kept = await restore(file_url(live), tmp_path / "copy.db", tmp_path / "backups")
    assert await contents(file_url(live)) == saved
    assert await contents(file_url(kept)) == await contents(other)


async def test_a_transfer_there_and_back_keeps_every_row(url, other, tmp_path):
    before, shares = await fill(other, entries=450), []
    assert await transfer(other, url, shares.append) == sum(map(len, before.values()))
    await transfer(url, file_url(tmp_path / "back.db"))
    assert await contents(url) == await contents(file_url(tmp_path / "back.db")) == before
    assert shares == sorted(shares) and shares[0] < 0.01 and shares[-1] == 1


async def test_a_transfer_never_overwrites_a_campaign(url, other):
    before, _ = await fill(url), await fill(other, campaign=1)
    assert await refusal(transfer(other, url)) == "transfer-not-empty"
    assert await contents(url) == before


@pytest.mark.parametrize(
    "mishap", ["UPDATE characters SET number = 9", "DELETE FROM journal WHERE number = 3"]
)
async def test_a_copy_that_differs_is_undone(url, other, monkeypatch, mishap):
    compare = transferring._compare_table

    async def spoil_then_compare(origin, source, copy, target):
        await copy.exec_driver_sql(mishap)
        async for count in compare(origin, source, copy, target):
            yield count

    monkeypatch.setattr(transferring, "_compare_table", spoil_then_compare)
    await fill(other)
    await migrate(url)
    assert await refusal(transfer(other, url)) == "transfer-differs"
    assert not any((await contents(url)).values())


async def test_upkeep_waits_for_the_bot_to_stop(url):
    async def enter():
        async with alone(url):
            return "entered"

    await migrate(url)
    database = Database(url)
    with serving(url):
        await database.read(lambda connection: connection.execute(tables.facts.select()).all())
        assert await refusal(enter()) == "database-in-use"
    await database.close()
    assert await enter() == "entered"


async def test_rows_in_any_order_of_columns_compare_equal(url, other):
    """A table rebuilt by a migration may not list its columns as a new one does."""
    before = await fill(other)
    await execute(other, "ALTER TABLE facts RENAME TO old")
    await execute(other, "CREATE TABLE facts (value TEXT, name TEXT PRIMARY KEY)")
    await execute(other, "INSERT INTO facts SELECT value, name FROM old")
    await execute(other, "DROP TABLE old")
    await transfer(other, url)
    assert await contents(url) == before
