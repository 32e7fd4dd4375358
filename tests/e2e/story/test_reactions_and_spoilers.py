"""What the courier adds to an ordinary post: a tick, or its rolls in a spoiler."""

import pytest
from sqlalchemy import select

from bot.game.core import journal
from bot.game.core.context import Caller
from bot.game.rolls import free_rolls
from bot.store import history, tables
from bot.store.documents import Button, Post
from bot.store.rows import Kind
from tests.e2e.table import components, texts


@pytest.fixture
def reads_messages():
    return True


async def as_alice(table, use_case):
    await table.game.write(Caller(table.alice.id, table.guild.id, table.channel.id), use_case)
    await table.delivered()
    await table.env.settle()


async def acknowledge(table, message, *states, copy=None):
    def use_case(transaction):
        ctx = transaction.context()
        entry = history.of_message(ctx.session, ctx.campaign.id, message.id)
        entry.message_id = (copy or message).id
        for on in states:
            journal.acknowledge(ctx, entry, on)

    await as_alice(table, use_case)
    assert not await table.rows(select(tables.outbox))


def ticked(table):
    return [one.id for one in table.posts() if any(str(r.emoji) == "✅" for r in one.reactions)]


def requests(table):
    return [one.method for one in table.env.http_requests if "/reactions/" in one.path]


async def test_a_tick_follows_its_post_and_is_not_asked_for_where_it_would_be_refused(forum):
    await forum.narrator.do("campaign settings", rule="posts", value="on")
    post = await forum.alice.post("La pluie tombe.")
    await acknowledge(forum, post, False, True, True)
    await acknowledge(forum, post, True)
    assert (ticked(forum), requests(forum)) == ([post.id], ["PUT"])
    copy = forum.unheard(forum.alice, "La pluie tombe.")
    await acknowledge(forum, post, True, copy=copy)
    assert copy.id in ticked(forum)
    await acknowledge(forum, copy, False)
    assert copy.id not in ticked(forum)

    for permission in ("add_reactions", "read_message_history"):
        await forum.deny_bot(permission)
        await acknowledge(forum, await forum.bob.post("Le vent se lève."), True)
    assert requests(forum) == ["PUT", "PUT", "DELETE"]
    assert await forum.rows(select(tables.scenes.c.blocked)) == [(None,)]


async def test_a_spoiler_is_kept_in_the_channel_the_notification_the_recap_and_the_file(forum):
    def roll(transaction):
        ctx = transaction.context()
        with journal.gathering(ctx, spoiler=True) as made:
            free_rolls.roll(transaction, "1d1+776 # then || palm the key |")
        [entry] = made.values()
        again = Button("Palm it again", "again")
        post = Post(events=entry.post.events, buttons=(again,), spoiler=True, pings=(ctx.member.id,))
        journal.publish(ctx, ctx.scene_here, Kind.NOTICE, post)

    async def recap_hides_it(place):
        said = "\n".join(texts((await forum.bob.do("recap", rounds=1, place=place)).messages[0]))
        shown, hidden = "".join(said.split("||")[::2]), "".join(said.split("||")[1::2])
        return all(word in hidden and word not in shown for word in ("777", "palm the key"))

    sent = []
    forum.env.backend.subscribers.append(lambda _, payload: sent.append(payload.get("content") or ""))
    await as_alice(forum, roll)
    [frame] = next(components(one)[:1] for one in forum.posts() if "777" in str(texts(one)))
    assert frame["spoiler"] and all(word in str(frame) for word in ("777", "palm the key", "Palm it again"))
    assert set(filter(None, sent)) == {f"<@{forum.alice.id}> 🙈 A spoiler"}
    assert await recap_hides_it(forum.channel)

    [file] = (await (await forum.narrator.do("campaign export")).files()).items()
    again = forum.guild.create_text_channel("again")
    await forum.narrator.do("campaign import", file=file, place=again)
    assert await recap_hides_it(again)
