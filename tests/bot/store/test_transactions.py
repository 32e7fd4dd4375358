import asyncio
from dataclasses import replace

import pytest
from pydantic import ValidationError

from bot.game.core.context import Caller
from bot.game.core.services import Services
from bot.game.run.game import Game
from bot.store import bulk, tables
from bot.store.database import Database
from bot.store.sessions import AlreadyApplied
from rules.character import PlayState
from rules.systems import built_in
from tests.bot.store.filling import CHANNEL, GUILD, NOW, contents, execute, fill

CALLER = Caller(7, GUILD, CHANNEL)


@pytest.fixture
async def games(url):
    """Two games on one database, with connections of their own, as two processes would have."""
    await fill(url)
    databases = [Database(url), Database(url)]
    yield [Game(database, Services(built_in(), lambda: NOW)) for database in databases]
    for database in databases:
        await database.close()


@pytest.fixture
def game(games):
    return games[0]


def count_one(transaction):
    transaction.context().campaign.rolls += 1


async def counted(game):
    return await game.read(CALLER, lambda transaction: transaction.context().campaign.rolls)


async def test_no_update_is_lost(games):
    callers = [replace(CALLER, interaction_id=number) for number in range(1, 61)]
    await asyncio.gather(
        *(games[n % 2].write(caller, count_one, "count") for n, caller in enumerate(callers))
    )
    assert await counted(games[0]) == 60


async def test_a_failure_undoes_what_was_already_written(game, url):
    def fail_late(transaction):
        count_one(transaction)
        transaction.session.flush()
        transaction.session.execute(tables.portraits.delete())
        raise ZeroDivisionError

    before, effects = await contents(url), []
    game.listeners.append(effects.append)
    with pytest.raises(ZeroDivisionError):
        await game.write(CALLER, fail_late)
    assert (await contents(url), effects) == (before, [])
    await game.write(CALLER, count_one)
    assert await counted(game) == 1


async def test_a_write_outlives_its_cancelled_caller(game):
    def cancel_midway(transaction):
        count_one(transaction)
        caller.cancel()

    followed = asyncio.Event()
    game.listeners.append(lambda effects: followed.set())
    caller = asyncio.create_task(game.write(CALLER, cancel_midway))
    with pytest.raises(asyncio.CancelledError):
        await caller
    await asyncio.wait_for(followed.wait(), 30)
    assert await counted(game) == 1


async def test_a_read_is_not_cut_in_the_middle_of_a_query(game):
    found = []

    def cancel_midway(transaction):
        caller.cancel()
        found.append(transaction.context().character("Bran").id)

    caller = asyncio.create_task(game.read(CALLER, cancel_midway))
    with pytest.raises(asyncio.CancelledError):
        await caller
    await game.database.close()
    assert found == ["Bran"]


async def test_closing_waits_for_the_writes_under_way(games):
    writes = [asyncio.create_task(games[0].write(CALLER, count_one)) for _ in range(5)]
    await asyncio.sleep(0)
    for write in writes:
        write.cancel()
    await games[0].database.close()
    assert await counted(games[1]) == 5


async def test_an_interaction_sent_twice_is_applied_once(games):
    caller = replace(CALLER, interaction_id=2**62)
    writes = (game.write(caller, count_one, "count") for game in games * 2)
    results = await asyncio.gather(*writes, return_exceptions=True)
    assert sorted(type(result).__name__ for result in results) == [AlreadyApplied.__name__] * 3 + ["NoneType"]
    assert await counted(games[0]) == 1


async def test_a_backlog_of_records_leaves_connections_for_commands(game):
    open_at_once = []

    async def record():
        async with game.database.background:
            await game.database.write(lambda c: open_at_once.append(c.engine.pool.checkedout()))

    await asyncio.gather(*(record() for _ in range(60)))
    assert max(open_at_once) < 5  # SQLAlchemy's pool keeps five.


async def test_times_and_snowflakes_come_back_whole(game):
    campaign = await game.read(CALLER, lambda transaction: transaction.context().campaign)
    assert (campaign.created_at, campaign.guild_id) == (NOW, GUILD)


@pytest.mark.parametrize("damage", ["not JSON", '{"stats": 3}'])
async def test_a_damaged_sheet_stops_only_the_commands_that_need_it(game, url, damage):
    await execute(url, f"UPDATE characters SET sheet = '{damage}'")
    await game.write(CALLER, count_one)
    with pytest.raises(ValidationError):
        await game.write(CALLER, lambda transaction: transaction.context().character("Bran").sheet)
    assert await counted(game) == 1


async def test_a_character_comes_back_whole_on_every_path(game):
    def change(transaction):
        transaction.context().character("Bran").change_play(position="le parapet", hidden=True)

    def read(transaction):
        ctx = transaction.context()
        return [row.play for row in bulk.present(ctx.session, ctx.campaign).characters if row.id == "Bran"]

    await game.write(CALLER, change)
    expected = PlayState(tracks={"wound": 2, "Éclat": -1}, position="le parapet", hidden=True)
    assert await game.read(CALLER, lambda t: t.context().character("Bran").play) == expected
    assert await game.read(CALLER, read) == [expected]
