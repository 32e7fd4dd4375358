"""What the story makes of a post: it has no asides, and words for what only Discord can show."""

import zlib
from dataclasses import replace

import pytest
from sqlalchemy import select

from bot.store import tables
from tests.e2e.steps import transcript


@pytest.fixture
def reads_messages():
    return True


@pytest.fixture
async def read(forum):
    await forum.narrator.do("campaign settings", rule="posts", value="on")
    return forum


async def stored(table):
    return [prose for [prose] in await table.rows(select(tables.journal.c.prose)) if prose]


async def test_an_aside_is_not_stored_ends_no_round_and_can_be_added_by_hand(read):
    post = await read.alice.post("J’ouvre. ((désolée du retard)) Personne.")
    pings = read.pings()
    for text in ("OOC: brb", "HRP : je réponds demain", "!roll 1d20", "pk;edit La nuit tombe."):
        await read.bob.post(text)
        aside = await read.narrator.post(text)
    assert (await stored(read), read.pings()) == (["J’ouvre. Personne."], pings)
    assert ("Round 2" in read.board_text(), "Bran" in await read.bob.do("todo")) == (False, True)
    for message in (post, aside):
        await read.narrator.menu("Add to story", message)
    await read.alice.actor.edit(post, "J’ouvre. ((pardon)) Personne.")
    for told in (await transcript(read.bob), await read.bob.do("recap")):
        assert ["((pardon))" in told, aside.content in told] == [True, True]


async def test_prose_that_the_bot_posts_is_whole_in_the_channel_alone(forum):
    await forum.alice.act("pass", text="J’attends. ((un))")
    await forum.alice.do("say", text="HRP : deux")
    await forum.narrator.do("narrate", text="Il pleut.\nOOC: trois")
    texts = ("J’attends.", "Il pleut.", "((un))", "deux", "trois")
    assert all(text in forum.public() for text in texts)
    for told in (await transcript(forum.bob), await forum.bob.do("recap")):
        assert [text for text in texts if text in told] == ["J’attends.", "Il pleut."]


async def test_the_checksum_is_of_the_whole_message_as_the_last_release_stored_it(read):
    post = await read.alice.post("J’ouvre. ((un))")
    await read.bob.do("recap")
    messages = read.env.backend.messages[read.channel.id]
    messages[post.id] = replace(messages[post.id], content="J’ouvre. ((deux))")
    await read.restart()
    [[kept]] = await read.rows(select(tables.journal.c.post).filter_by(message_id=post.id))
    assert kept.origin.checksum == zlib.crc32("J’ouvre. ((deux))".encode())
    assert "Nothing has happened" in await read.bob.do("recap")


async def test_mentions_emoji_and_times_are_words_that_give_nothing_away(read):
    closed, role = await read.private_channel("cachette"), read.guild.create_role("Les *Braves*")
    people = f"<@{read.alice.id}>, <@!{read.narrator.id}>, <@{read.user('chloé').id}>, <@&{role.id}>, <@&7>"
    things = "<a:big_axe:12> <t:1700000000:R> <t:99999999999999> </round resolve:34>"
    await read.bob.post(f"{people}\n-# <#{read.channel.id}> <#{closed.id}>\n{things}")
    await read.bob.do("move", to=f"near <@{read.alice.id}>")
    assert (
        "> Aëlis, Narrator, someone, Les \\*Braves\\*, some people  \n> #table another place  \n"
        "> (big axe) 14 November 2023 at 22:13 UTC some day /round resolve"
    ) in (told := await transcript(read.alice))
    assert str(read.alice.id) not in told
    assert "#cachette" in await transcript(read.alice, place=closed)
    await (await (await read.alice.do("privacy")).tap("Erase")).tap("rase")
    [page] = (await (await read.bob.do("campaign transcript")).files()).values()
    assert "someone, Narrator, someone, Les *Braves*, some people<br" in page.decode()


async def test_saying_that_one_is_back_does_not_empty_the_recap_but_a_turn_does(read):
    lines = ["Il pleut.", "Je dors.", "L’aube vient.", "Je veille.", "Le pont cède."]
    for user, line in zip(
        (read.narrator, read.bob, read.narrator, read.alice, read.narrator), lines, strict=True
    ):
        await user.post(line)
    await read.bob.post("I'm back! What did I miss?")
    await read.bob.post("Bran ouvre un œil.")
    await read.alice.post("Te voilà. [defend]")
    missed = await read.bob.do("recap")
    assert [line for line in lines if line in missed] == lines[2:]
    assert "Nothing has happened" in await read.alice.do("recap")
