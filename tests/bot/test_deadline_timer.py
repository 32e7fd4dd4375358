"""The deadline timer, on a real database and the real clock."""

import asyncio
from datetime import timedelta

import pytest
from discord.utils import utcnow
from sqlalchemy import select
from sqlalchemy.orm import Session

from bot.game.core.services import Services
from bot.game.run.game import Game
from bot.game.run.timer import DeadlineTimer
from bot.store.database import Database
from bot.store.documents import Pace
from bot.store.rows import CampaignRow, MemberRow, SceneRow
from bot.store.shards import Shards
from bot.store.tables import scenes
from bot.store.upkeep.migrate import migrate
from rules.systems import built_in


class CountingDatabase(Database):
    reads = 0

    async def read(self, work):
        self.reads += 1
        return await super().read(work)


@pytest.fixture
async def game(database_url, tmp_path):
    database = CountingDatabase(database_url)
    await migrate(database.url, tmp_path)
    yield Game(database, Services(built_in(), utcnow))
    await database.close()


@pytest.fixture
async def timer(game):
    timer = DeadlineTimer(game, Shards(), lambda _: asyncio.sleep(0, True))
    yield timer
    await timer.close()


async def add_deadline(game, number, seconds, system="forum"):
    due = utcnow() + timedelta(seconds=seconds)

    def add(connection):
        session = Session(connection)
        session.add(CampaignRow(number, number, "Saga", system, "en", utcnow()))
        session.add(MemberRow(number, "narrator", 7, narrator=True))
        session.add(SceneRow(number, "scene", number, "00", "00", pace=Pace(deadline=due), due_at=due))
        session.flush()

    await game.database.write(add)
    return due


async def notices(game, count):
    """Wait for so many campaigns' narrators to have been called, and return those campaigns."""
    query = select(scenes.c.campaign_id).where(scenes.c.board_epoch > 0)
    async with asyncio.timeout(30):
        while len(found := await Database.read(game.database, lambda c: c.scalars(query).all())) < count:  # noqa: ASYNC110
            await asyncio.sleep(0.02)
    return sorted(found)


async def test_it_sleeps_without_polling_and_wakes_for_an_earlier_time(game, timer):
    await add_deadline(game, 1, 3600)
    await timer.resume()
    await asyncio.sleep(0.3)
    timer.wake(await add_deadline(game, 2, 7200))
    await asyncio.sleep(0.1)
    assert game.database.reads == 1
    due = await add_deadline(game, 3, 0.2)
    timer.wake(due)
    assert await notices(game, 1) == [3]
    assert utcnow() >= due


async def test_broken_scenes_neither_spin_nor_hold_up_the_others(game, timer, caplog):
    for number in range(1, 26):
        await add_deadline(game, number, -60, system="uninstalled")
    await add_deadline(game, 26, -1)
    await timer.resume()
    assert await notices(game, 1) == [26]
    await asyncio.sleep(0.2)
    assert caplog.text.count("Could not keep the time") == 25
