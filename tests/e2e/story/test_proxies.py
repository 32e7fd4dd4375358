"""Posts that a proxy bot deletes and sends again under a character's name."""

import pytest
from sqlalchemy import select

from bot.store import tables
from tests.e2e.table import is_board


@pytest.fixture
def reads_messages():
    return True


@pytest.fixture
async def read(forum):
    """The forum campaign, with ordinary posts on."""
    await forum.narrator.do("campaign settings", rule="posts", value="on")
    forum.before = {message.id for message in forum.posts()}
    return forum


def replies(table, place=None):
    """Return what the bot has added to a place, but for its board."""
    ours = (m for m in table.posts(place) if m.author.id == table.bot.user.id and m.id not in table.before)
    return [message for message in ours if not is_board(message)]


async def story(table):
    """Return who says what, by the transcript's own source."""
    found = await table.rows(select(tables.journal.c["post", "prose"]).order_by(tables.journal.c.number))
    return [(post.speaker and post.speaker.name, prose) for post, prose in found if prose]


async def declared(table):
    """Return the queue: each action with its target, and each move."""
    names = dict(await table.rows(select(tables.characters.c["id", "name"])))
    [[lines]] = await table.rows(select(tables.scenes.c.queue).filter_by(channel_id=table.channel.id))
    return {(x.declaration.action, names.get(x.declaration.target)) if x.declaration else x.to for x in lines}


async def everything(table):
    return str([await table.rows(one.select()) for one in tables.metadata.tables.values()])


@pytest.mark.parametrize("deletes_first", [False, True])
async def test_a_proxied_post_is_in_the_story_once(read, deletes_first):
    text, webhook = "Je saute. [2d6]", read.guild.create_webhook(read.channel, "Proxy")
    original = await read.alice.post(f"a: {text}")
    if deletes_first:
        await read.alice.actor.delete(original)
    copy = await webhook.send(text, username="Aëlis")
    if not deletes_first:
        await read.alice.actor.delete(original)
    await webhook.send("Je me rends.", username="Bran")
    await read.restart()
    assert await story(read) == [("Aëlis", text)]
    assert len(replies(read)) == 1
    assert "Aëlis" not in await read.alice.do("todo")
    await read.bot.get_partial_messageable(read.channel.id).get_partial_message(copy.id).delete()
    await read.env.settle()
    assert await story(read) == []
