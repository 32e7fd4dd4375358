"""Deleting a campaign, and the purge after the bot is removed from a server."""

import asyncio
from datetime import timedelta

import pytest
from sqlalchemy import select

from bot.game.archive import deleting, importing
from bot.game.campaigns import setup
from bot.game.run.purge import Purge
from bot.store import removal, tables
from bot.store.pending_work import Route
from bot.store.shards import Shards
from rules.text import Refusal
from tests.bot.archive.club import GUILD, HALL
from tests.bot.archive.test_round_trip import VERSION_1


async def names(club):
    return sorted(name for (name,) in await club.rows(select(tables.campaigns.c.name)))


async def restart(club, present, shards=Shards(), **downtime):  # noqa: B008
    """Start the purge after some time, and return the seconds that it then sleeps for, if it does."""
    club.now += timedelta(**downtime)
    purge, naps = Purge(club.game, shards), []

    async def sleep(seconds):
        naps.append(seconds)
        raise asyncio.CancelledError

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(purge, "_sleep", sleep)
        await purge.resume(present)
        await asyncio.wait([task for task in asyncio.all_tasks() if task.get_name() == "purge"])
    await purge.close()
    return naps


async def test_deleting_takes_every_row_of_one_campaign(club):
    await club.narrator.elsewhere().transaction(setup.create, "Neighbour", "forum")
    before = await club.dump()
    await club.narrator.load(VERSION_1.read_bytes())
    export, confirm = (await club.narrator.do(deleting.ask)).controls
    assert export.verb == "export-campaign"
    with pytest.raises(Refusal, match="steward-only"):
        await club.alice.ask(deleting.delete, *confirm.args)
    with pytest.raises(Refusal, match="delete-stale"):
        await club.narrator.elsewhere().ask(deleting.delete, *confirm.args)
    await club.seat(42).at(HALL, manages_server=True).ask(deleting.delete, *confirm.args)
    assert await club.dump() == before


async def test_a_removal_while_the_bot_was_down_is_counted_from_its_next_start(ford):
    await ford.narrator.elsewhere(1).transaction(setup.create, "Neighbour", "forum")
    assert await restart(ford, [GUILD, 1]) == []
    assert await restart(ford, [1], days=100) == [30 * 86400]
    assert await restart(ford, [1], days=29) == [86400]
    assert await names(ford) == ["Neighbour", "The Drowned March"]
    assert await restart(ford, [1], days=1) == []
    assert await names(ford) == ["Neighbour"]


async def test_a_return_while_the_bot_was_down_saves_the_campaign_and_its_posts(ford):
    woken = []
    ford.game.listeners.append(woken.append)
    await restart(ford, [])
    assert await restart(ford, [GUILD], days=45) == []
    assert Route((await ford.narrator.present()).campaign.id, HALL) in woken[0].routes


async def test_a_process_leaves_other_shards_alone(club):
    for shard in (0, 1):
        await club.narrator.at(shard + 1, guild_id=(10 + shard) << 22).transaction(
            setup.create, f"Shard {shard}", "forum"
        )
    await restart(club, [], Shards(2, (1,)))
    await restart(club, [], Shards(2, (1,)), days=31)
    assert await names(club) == ["Shard 0"]


async def test_an_import_that_a_crash_cut_short_is_cleared_away(club, monkeypatch):
    def crash(*_):
        raise ConnectionError

    with monkeypatch.context() as patch, pytest.raises(ConnectionError):
        patch.setattr(importing, "_install", crash)
        patch.setattr(removal, "destroy", crash)
        await club.narrator.load(VERSION_1.read_bytes())
    assert await restart(club, [GUILD]) == [3600]
    await restart(club, [GUILD], hours=1)
    assert await club.counts() == {}
