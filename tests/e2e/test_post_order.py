"""Posts reach a channel in the order of their commits, wherever they come from."""

import asyncio
import re

import pytest

from bot.game.core import journal
from bot.game.core.context import Caller
from bot.game.run.game import Game


def tell(table, word, *, game=None, place=None):
    """Post a word in the table's channel, by a command typed there or in another place."""

    def work(transaction):
        [scene] = [scene for scene in transaction.context().scenes() if scene.channel_id == table.channel.id]
        journal.announce(transaction.context(), word, scene=scene)

    caller = Caller(table.narrator.id, table.guild.id, (place or table.channel).id, table.channel.id)
    return (game or table.game).write(caller, work)


async def words_shown(table):
    await table.delivered()
    return re.findall(r"word\d", table.public())


async def test_a_post_left_by_another_process_goes_first(forum):
    await tell(forum, "word1", game=Game(forum.database, forum.game.services))
    assert await words_shown(forum) == []
    await tell(forum, "word2")
    assert await words_shown(forum) == ["word1", "word2"]


@pytest.mark.races
async def test_commands_sent_together_are_all_posted_in_order(forum):
    await asyncio.gather(tell(forum, "word1"), tell(forum, "word2"), tell(forum, "word3"))
    assert await words_shown(forum) == ["word1", "word2", "word3"]


@pytest.mark.races
async def test_a_post_from_another_place_keeps_its_rank(forum):
    thread = await forum.thread()
    await asyncio.gather(tell(forum, "word1"), tell(forum, "word2", place=thread), tell(forum, "word3"))
    assert await words_shown(forum) == ["word1", "word2", "word3"]
