"""How a table learns that it can play by ordinary posts."""

import pytest

HINT = "`[I attack the second guard]`"


@pytest.fixture
def reads_messages():
    return True


@pytest.mark.parametrize("system", ["forum", "custom"])
async def test_a_new_campaign_takes_posts_at_one_tap(table, system):
    created = await table.narrator.do("campaign create", name="Fog", system=system)
    assert HINT not in await table.alice.do("help")
    await created.tap("Turn on: Ordinary posts")
    await table.narrator.post("The fog lifts.")
    assert "The fog lifts." in await table.alice.do("recap")
    assert HINT in await table.alice.do("help")


async def test_the_board_hints_at_posts_until_a_hero_has_acted(forum):
    assert HINT not in forum.board_text()
    await forum.narrator.do("campaign settings", rule="posts", value="on")
    assert HINT in forum.board_text()
    await forum.alice.act("attack", target="Garde 1")
    await forum.narrator.resolve()
    assert forum.awaited() and HINT not in forum.board_text()


async def test_a_host_who_does_not_read_messages_has_no_word_said_of_them(forum):
    await forum.narrator.do("campaign settings", rule="posts", value="on")
    forum.reads_messages = False
    await forum.restart()
    assert HINT not in await forum.alice.do("help")
    place = forum.guild.create_text_channel("again")
    created = await forum.narrator.do("campaign create", name="Fog", system="forum", place=place)
    assert "ordinary" not in created.text.lower()
