import asyncio
import sqlite3
import sys
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import inspect

from bot.store.tables import metadata
from bot.store.upkeep.access import file_of, file_url, read_url, writing
from bot.store.upkeep.backup import back_up
from bot.store.upkeep.migrate import migrate
from bot.store.upkeep.revisions import known_revisions, latest_revision, revision_of, upgrade
from rules.text import Refusal
from tests.bot.store.filling import change, contents, execute, fill


async def refusal(work):
    with pytest.raises(Refusal) as refused:
        await work
    return refused.value.text.key


async def has_motto(url):
    return any(c["name"] == "motto" for c in await change(url, lambda c: inspect(c).get_columns("campaigns")))


async def test_the_migrations_build_the_declared_tables(url):
    async with writing(url) as connection:
        await connection.run_sync(upgrade, latest_revision())
    assert await change(url, lambda c: compare_metadata(MigrationContext.configure(c), metadata)) == []


async def test_a_new_database_is_made_and_saved_without_alembic(url, tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "alembic", None)
    await migrate(url)
    await back_up(url, tmp_path / "copy.db")
    for one in (url, file_url(tmp_path / "copy.db")):
        assert await change(one, revision_of) == latest_revision()


async def test_a_new_or_current_database_needs_no_backup(url, tmp_path):
    await migrate(url, tmp_path / "backups")
    await migrate(url, tmp_path / "backups")
    assert not (tmp_path / "backups").exists()


async def test_an_upgrade_saves_first_and_keeps_children_and_cascades(url, tmp_path, release):
    before, current = await fill(url), known_revisions()[0]
    assert all(before.values())
    release()
    await migrate(url, tmp_path / "backups")
    assert await has_motto(url)
    assert await contents(url) == before

    [backup] = (tmp_path / "backups").iterdir()
    assert await change(file_url(backup), revision_of) == current
    assert await contents(file_url(backup)) == before

    await execute(url, "DELETE FROM campaigns")
    assert [name for name, rows in (await contents(url)).items() if rows] == ["facts"]


async def test_a_migration_that_fails_halfway_changes_nothing(url, tmp_path, release):
    before = await fill(url)
    release(then="op.execute('DELETE FROM portraits'); op.execute('SELECT nonsense')")
    assert await refusal(migrate(url, tmp_path)) == "database-failed"
    assert await contents(url) == before
    assert not await has_motto(url)


async def test_a_migration_may_not_orphan_rows(tmp_path, release):
    url = file_url(tmp_path / "game.db")
    before = await fill(url)
    release(then="op.execute('DELETE FROM characters')")
    assert await refusal(migrate(url)) == "database-orphans"
    assert await contents(url) == before


async def test_no_backup_means_no_migration(url, tmp_path, release):
    await fill(url)
    release()
    (tmp_path / "backups").write_text("A file is in the way.")
    assert await refusal(migrate(url, tmp_path / "backups")) == "database-failed"
    assert not await has_motto(url)


async def test_a_newer_database_is_refused(url, tmp_path):
    before = await fill(url)
    await execute(url, "UPDATE alembic_version SET version_num = '9999'")
    assert await refusal(migrate(url, tmp_path / "backups")) == "database-newer"
    assert await contents(url) == before
    assert not (tmp_path / "backups").exists()


@pytest.mark.parametrize(
    ("script", "key"),
    [
        ("CREATE TABLE alembic_version AS SELECT '9999' AS version_num", "database-newer"),
        ("CREATE TABLE recipes (name)", "database-foreign"),
    ],
)
async def test_a_refused_file_keeps_every_byte(tmp_path, script, key):
    file = tmp_path / "other.db"
    with closing(sqlite3.connect(file)) as connection:
        connection.executescript(script)
    before = file.read_bytes()
    assert await refusal(migrate(file_url(file))) == key
    assert file.read_bytes() == before


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"junk" * 500,
        lambda data: data[: len(data) // 2],
        lambda data: data[:-4096] + b"\xff" * 4096,
    ],
    ids=["not a database", "cut short", "one bad page"],
)
async def test_a_damaged_file_is_refused_as_it_is(tmp_path, damage):
    url = file_url(tmp_path / "game.db")
    await fill(url)
    file_of(url).write_bytes(damaged := damage(file_of(url).read_bytes()))
    assert await refusal(migrate(url)) == "database-damaged"
    assert file_of(url).read_bytes() == damaged


async def test_a_locked_file_is_named_as_such(tmp_path):
    await fill(file_url(tmp_path / "game.db"))
    with closing(sqlite3.connect(tmp_path / "game.db")) as other:
        other.executescript("PRAGMA locking_mode=EXCLUSIVE; BEGIN EXCLUSIVE")
        impatient = file_url(tmp_path / "game.db").update_query_dict({"timeout": "0.1"})
        assert await refusal(migrate(impatient)) == "database-locked"


async def test_an_unknown_postgres_database_or_option_is_unreachable(postgres_url):
    assert await refusal(migrate(f"{postgres_url}_absent")) == "database-unreachable"
    assert await refusal(migrate(f"{postgres_url}?nonsense=1")) == "database-unreachable"
    await migrate(read_url(f"{postgres_url}?sslmode=prefer"))


async def test_processes_that_start_together_migrate_once(postgres_url):
    script = (
        "import asyncio, logging, sys; from bot.store.upkeep.migrate import migrate; import asyncpg;"
        "logging.basicConfig(level='INFO'); print(flush=True); input(); asyncio.run(migrate(sys.argv[1]))"
    )
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), asyncio.subprocess.PIPE)
    command = (sys.executable, "-c", script, postgres_url)
    processes = [await asyncio.create_subprocess_exec(*command, **pipes) for _ in range(3)]
    for process in processes:
        await process.stdout.readline()
    logs = await asyncio.gather(*(process.communicate(b"\n") for process in processes))
    assert [process.returncode for process in processes] == [0, 0, 0]
    assert sum(b"Migrated" in log for _, log in logs) == 1


def test_the_last_file_is_the_last_revision():
    assert latest_revision() == known_revisions()[0]
