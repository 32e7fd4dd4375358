"""Choosing a way in an ordinary post, Write or /say."""

import pytest

from tests.e2e.adventures.steps import FERRY, choices, choose, hand_over, story
from tests.e2e.table import controls, words

LOOP = "## One\n> Tick.\n\n- [[Two|Walk]]\n\n## Two\n> Tock.\n\n- [[One|Walk]]\n- [[End|Rest]]\n\n## End\n"


async def start(table, text=FERRY, players=2):
    await hand_over(table, text, players)
    await table.narrator.do("campaign settings", rule="posts", value="on")


@pytest.fixture
def reads_messages():
    return True


def replies(table):
    return [post for post in table.posts() if post.reference]


def is_ticked(table, message):
    return bool(next(post for post in table.channel.history() if post.id == message.id).reactions)


def told(table, text):
    return sum(text in post for post in story(table))


async def test_a_post_and_say_each_cast_a_ballot(table):
    await start(table)
    assert "[Pay the fare]" in table.board_text() and "I attack" not in table.board_text()
    post = await table.alice.post("Fine. [I pay the fare]")
    assert (is_ticked(table, post), replies(table), told(table, "The road goes on")) == (True, [], 0)
    assert "majority" in await table.bob.do("say", text="[we pay]")
    assert told(table, "The road goes on") == 1


async def test_an_edit_changes_a_ballot_while_its_vote_is_open(table):
    await start(table)
    post = await table.alice.post("[I draw my sword]")
    for text in ("[I pay the fare]", "[I draw my sword]"):
        await table.alice.actor.edit(post, text)
    await choose(table, "Draw", table.bob)
    assert "→ Draw your swords" in table.public()


async def test_what_fits_no_way_gets_those_of_the_card_which_only_its_author_can_tap(table):
    await start(table)
    on_the_card = choices(table)
    await table.alice.post("[I show the seal]")
    [reply] = replies(table)
    assert "I can only follow these ways" in words(reply)
    assert [one["label"] for one in controls(reply)] == [*on_the_card, "Never mind"]
    for other in (table.bob, table.narrator):
        assert (await other.tap(reply, "Pay")).refused
    assert "You vote for Pay" in await table.alice.tap(reply, "Pay")
    assert replies(table) == []


async def test_an_edit_casts_nothing_in_a_later_vote(table):
    await start(table, LOOP, players=1)
    idle, post = await table.alice.post("Hm."), await table.alice.post("[I walk]")
    await table.alice.actor.edit(post, "Whistling. [I walk]")
    assert (is_ticked(table, post), replies(table)) == (True, [])
    await table.alice.actor.edit(post, "Whistling. [we walk]")
    assert "already made" in words(replies(table)[-1])
    await table.alice.actor.edit(idle, "Hm. [I rest]")
    assert "Did you mean" in words(replies(table)[-1])
    assert (told(table, "Tick"), told(table, "Tock"), choices(table)) == (1, 1, ["Walk", "Rest"])


async def test_posts_that_the_bot_missed_count_only_in_the_vote_that_their_author_saw(table):
    await start(table, LOOP, players=1)
    for text in ("[I walk]", "Hello? [I walk]"):
        table.unheard(table.alice, text)
    await table.restart()
    await table.restart()
    assert (told(table, "Tick"), told(table, "Tock"), len(replies(table))) == (1, 1, 1)


async def test_a_question_goes_with_its_vote(table):
    await start(table, FERRY.replace(", else [[The reeds]]", ""), players=1)
    await table.alice.post("[I bribe him]")
    assert len(replies(table)) == 1
    await choose(table, "Swim", table.alice, dice=[1, 2])
    assert replies(table) == [] and len(choices(table)) == 2
