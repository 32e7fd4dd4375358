"""A reaction that Discord refuses, or is slow to take, costs nothing else."""

from datetime import timedelta

import pytest
import pytest_asyncio
from discord.utils import utcnow

from bot.game.core import journal
from bot.game.core.context import Caller
from bot.game.core.services import Services
from bot.game.run.game import Game
from bot.store import history
from bot.store.database import Database
from rules.systems import built_in
from tests.wire.server import HANG, RESET
from tests.wire.standin import until
from tests.wire.table import NARRATOR
from tests.wire.test_catching_up import shared_bot

__all__ = ["shared_bot"]

pytestmark = pytest.mark.asyncio(loop_scope="module")


@pytest_asyncio.fixture(loop_scope="module")
async def post(table):
    await table.do(NARRATOR, "campaign settings", rule="posts", value="on")
    message = await table.discord.post(table.channel, 2, "The rain falls.")
    await table.do(2, "say", text=table.word())
    await table.settle()
    return message


async def acknowledge(table, message, on=True, age=timedelta()):
    """Write to the outbox beside the bot, and wake its courier as any change to a channel does."""

    def use_case(transaction):
        ctx = transaction.context()
        journal.acknowledge(ctx, history.of_message(ctx.session, ctx.campaign.id, message.id), on)

    channel, database = table.channel, Database(table.bot.environment["DATABASE_URL"])
    try:
        game = Game(database, Services(built_in(), lambda: utcnow() - age))
        await game.write(Caller(2, channel.guild, channel.id, channel.parent), use_case)
    finally:
        await database.close()
    await table.discord.update(channel)


async def test_a_refused_reaction_is_asked_for_once_and_nobody_is_told(table, post):
    discord, before = table.discord, table.discord.counts["react"]
    refusals = [90001, 30010, 10008, 50013, 50083, 503]
    for outcome in refusals:
        discord.fail("react", outcome)
        await acknowledge(table, post, age=timedelta(hours=1 if outcome == 503 else 0))
        await table.delivered()
        assert not post.reactions
        await acknowledge(table, post, on=False)
        await table.delivered()
    assert discord.counts["react"] - before == len(refusals)
    assert ((await table.scene()).blocked, await table.entries("letter")) == (None, [])
    await table.do(2, "say", text=table.word())
    await table.audit()


async def test_posts_pass_a_reaction_that_hangs_and_it_comes_in_the_end(table, post):
    table.discord.fail("react", RESET, times=2)
    hanging = table.discord.fail("react", HANG)
    await acknowledge(table, post)
    await until(lambda: not hanging.times)
    await table.do(2, "say", text=table.word())
    await until(lambda: table.shown_words() == table.words)
    assert not post.reactions
    await table.audit()
    assert post.reactions == {"✅"}
    await acknowledge(table, post, on=False)
    await table.delivered()
    assert not post.reactions
