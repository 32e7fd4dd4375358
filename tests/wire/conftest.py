"""Starting the bot takes seconds, so the tests that leave it running share one."""

import pytest_asyncio

from tests.wire.process import BotProcess
from tests.wire.standin import StandIn
from tests.wire.table import Table


@pytest_asyncio.fixture
async def discord():
    async with StandIn() as discord:
        yield discord
    assert not discord.violations


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def shared_bot(tmp_path_factory):
    async with StandIn() as discord, BotProcess(discord, tmp_path_factory.mktemp("bot")) as bot:
        yield bot


@pytest_asyncio.fixture(loop_scope="module")
async def table(shared_bot):
    """A new campaign in a thread of a new guild, with its opening posts delivered."""
    discord = shared_bot.discord
    thread = discord.add_thread(discord.add_channel())
    table = await Table(shared_bot, thread, players=(2,)).open()
    await table.delivered()
    yield table
    unused, violations = [fault for fault in discord.faults if fault.times], discord.violations
    discord.faults, discord.violations, discord.automod = [], [], None
    assert not unused
    assert not violations
