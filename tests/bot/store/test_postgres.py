"""PostgreSQL's addresses as providers give them, and one process a shard."""

import asyncio

import pytest
from sqlalchemy import text

from bot.store.database import Database
from bot.store.postgres import unmet_safeguards
from bot.store.shards import Shards
from bot.store.upkeep import shard_lock
from bot.store.upkeep.access import read_url, reading
from bot.store.upkeep.migrate import migrate
from bot.store.upkeep.shard_lock import holding
from rules.text import Refusal

HOLDERS = (
    "FROM pg_stat_activity WHERE datname = current_database()"
    " AND pid IN (SELECT pid FROM pg_locks WHERE locktype = 'advisory')"
)


@pytest.fixture
def url(postgres_url, monkeypatch):
    monkeypatch.setattr(shard_lock, "_PAUSE", 0.05)
    return read_url(postgres_url)


async def ask(url, query):
    async with reading(url) as connection:
        return list(await connection.scalars(text(query)))


@pytest.mark.parametrize(
    "query",
    [
        "sslmode=prefer&channel_binding=require&connect_timeout=10",
        "connect_timeout=0&keepalives=1&keepalives_idle=30&tcp_user_timeout=1000&gssencmode=disable&sslsni=1",
        "target_session_attrs=read-write&client_encoding=UTF8&load_balance_hosts=disable&hostaddr=127.0.0.1",
        "ssl=false&pgbouncer=true&connection_limit=1&schema=public&supa=base-pooler.x",
    ],
)
async def test_an_address_connects_with_the_usual_parameters(postgres_url, query):
    url = read_url(f"{postgres_url}?{query}&application_name=table&options=-c%20lock_timeout%3D7s")
    await migrate(url)
    database = Database(url)
    asked = text("SELECT current_setting('application_name'), current_setting('lock_timeout')")
    assert await database.read(lambda connection: connection.execute(asked).one()) == ("table", "7s")
    await database.close()


@pytest.mark.parametrize(
    ("query", "said"),
    [
        ("sslmod=require", "sslmod"),
        ("connect_timeout=soon", "database-url-timeout"),
        ("sslmode=verify-full&sslrootcert=system", "SSL"),
        ("ssl=true", "SSL"),
        ("sslmode=require&channel_binding=require", "SSL"),
    ],
)
async def test_a_wrong_parameter_is_named_and_encryption_is_not_given_up(postgres_url, query, said):
    with pytest.raises(Refusal, match=said):
        await migrate(read_url(f"{postgres_url}?{query}"))


def test_a_safeguard_that_the_driver_lacks_is_named():
    url = read_url("postgres://127.0.0.1/game?channel_binding=require&gssencmode=prefer")
    assert unmet_safeguards(url) == ["channel_binding"]


@pytest.mark.parametrize(
    ("first", "second", "reason"),
    [
        (Shards(), Shards(), "shard-in-use"),
        (Shards(), Shards(4, (3,)), "shard-in-use"),
        (Shards(4, (3,)), Shards(4), "shard-in-use"),
        (Shards(4, (0, 1)), Shards(4, (1, 2)), "shard-in-use.*'shard': 1"),
        (Shards(2, (0,)), Shards(4, (2,)), "shards-other-count"),
    ],
)
async def test_a_shard_is_held_by_one_process_until_it_stops(url, first, second, reason):
    async with holding(url, first):
        with pytest.raises(Refusal, match=reason):
            async with holding(url, second):
                pass
    async with holding(url, second):
        assert len(await ask(url, f"SELECT pid {HOLDERS}")) == 1


async def test_processes_share_out_the_shards_and_hold_up_no_vacuum(url):
    async with holding(url, Shards(4, (0, 1))), holding(url, Shards(4, (2, 3))):
        assert await ask(url, f"SELECT coalesce(backend_xmin, backend_xid) {HOLDERS}") == [None, None]


async def test_the_locks_are_taken_again_after_an_outage(url):
    async with holding(url, Shards()), asyncio.timeout(60):
        first = await ask(url, f"SELECT pid {HOLDERS}")
        await ask(url, f"SELECT pg_terminate_backend(pid) {HOLDERS}")
        while await ask(url, f"SELECT pid {HOLDERS}") in ([], first):  # noqa: ASYNC110
            await asyncio.sleep(0.05)
        with pytest.raises(Refusal, match="shard-in-use"):
            async with holding(url, Shards()):
                pass


async def test_a_process_stops_if_another_took_its_shard_during_an_outage(url):
    started = asyncio.Event()

    async def serve():
        async with holding(url, Shards()):
            started.set()
            await asyncio.Event().wait()

    first = asyncio.create_task(serve())
    await started.wait()
    await ask(url, f"SELECT pg_terminate_backend(pid) {HOLDERS}")
    async with holding(url, Shards()):
        with pytest.raises(Refusal, match="shard-in-use"):
            await first
