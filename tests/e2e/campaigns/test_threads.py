"""A thread is talk until someone plays there, and any can be taken out of the story."""

import re

import pytest
from sqlalchemy import select

from bot.store import tables
from tests.e2e.steps import PROSE, stored, transcript
from tests.e2e.table import is_board, words


@pytest.fixture
def reads_messages():
    return True


@pytest.fixture
async def read(forum):
    await forum.narrator.do("campaign settings", rule="posts", value="on")
    return forum


@pytest.mark.parametrize("in_a_forum", [False, True])
async def test_talk_dice_and_looking_things_up_make_no_scene(read, in_a_forum):
    parent = read.guild.create_forum_channel("tales") if in_a_forum else None
    if parent:
        await read.narrator.do("campaign channel", channel=parent)
    chat = await read.thread(parent, "Chatter")
    before = await stored(read)
    for user in (read.narrator, read.alice):
        await user.post(f"Pizza on Friday? {PROSE} [sic]", chat)
    for command in ("help", "todo", "character show"):
        await read.alice.do(command, place=chat)
    assert await stored(read) == before and len(read.posts(chat)) == 2

    assert "17" in await read.alice.roll("1d20", [17], place=chat)
    await read.narrator.do("campaign settings", rule="deadline", value="24h", place=chat)
    await read.bob.post(f"Still {PROSE}", chat)
    await read.restart()
    story = await transcript(read.narrator)
    assert PROSE not in repr(await stored(read)) and "1d20" not in story and "Chatter" not in story
    assert read.awaited() == ["Aëlis", "Bran"]


async def test_a_command_makes_a_scene_with_the_threads_name_and_earlier_posts_are_a_tap_away(read):
    mill = await read.thread(name="The mill")
    await read.narrator.post("The wheel has stopped.", mill)
    opened = await read.narrator.do("scene add", character="Aëlis", place=mill)
    await read.alice.post("Aëlis pushes the door.", mill)
    story = await transcript(read.narrator)
    assert "pushes the door" in story and "The wheel" not in story and "The mill" in read.board_text(mill)
    await opened.tap("Keep the earlier posts")
    story = await transcript(read.narrator)
    assert [story.count(one) for one in ("The wheel", "pushes the door")] == [1, 1]
    assert len(re.findall("(?m)^## .*The mill", story)) == 1


async def test_a_marked_turn_is_offered_a_scene_once(read):
    mill, onlooker = await read.thread(name="The mill"), read.user("carol")
    await read.bob.post(PROSE, mill)
    await onlooker.post("[I attack the miller]", mill)
    await read.alice.post("She waits by the door. [I pass]", mill)
    await read.bob.post("[I attack the miller]", mill)
    [offer] = [one for one in read.posts(mill) if "Play here" in words(one)]
    await read.restart()
    assert (await onlooker.tap(offer, "Play here")).refused
    await read.alice.tap(offer, "Play here")
    story = await transcript(read.narrator)
    assert "She waits by the door." in story and PROSE not in story
    assert "✅ Aëlis" in read.board_text(mill) and "Play here" not in read.public(mill)


async def test_a_thread_is_taken_out_with_its_past_and_brought_back(read):
    narrator, mill = read.narrator, await read.thread(name="The mill")
    await narrator.do("scene add", character="Aëlis, Garde 1", place=mill)
    await read.alice.post(f"{PROSE} [I attack Garde 1]", mill)
    assert (await read.alice.run("campaign channel", channel=mill, remove=True)).refused
    asked = await narrator.run("campaign channel", channel=mill, remove=True, place=mill)
    assert "Its fight ends" in asked and PROSE in await transcript(narrator)
    await asked.tap("Take it out")
    assert read.awaited() == ["Aëlis", "Bran"] and not any(map(is_board, read.posts(mill)))
    assert PROSE not in await transcript(narrator, secrets=True) + (await read.alice.do("recap")).text

    await read.alice.post("Meanwhile. [I pass]", mill)
    assert "taken out of the story" in await read.alice.run("say", text="Here?", place=mill)
    assert "already out" in await narrator.run("campaign channel", channel=mill, remove=True)
    await narrator.do("campaign channel", channel=mill, place=mill)
    await read.alice.post("Afterwards.", mill)
    story = await transcript(narrator)
    assert PROSE in story and "Afterwards." in story and "Meanwhile" not in story


async def test_a_chat_thread_can_be_kept_from_ever_becoming_a_scene(read):
    chat = await read.thread()
    await read.narrator.do("campaign channel", channel=chat, remove=True)
    await read.alice.post("[I pass]", chat)
    assert (await read.alice.run("act", action="pass", place=chat)).refused
    assert len(read.posts(chat)) == 1 and "17" in await read.alice.roll("1d20", [17], place=chat)


async def test_a_player_joins_a_thread_with_the_hero_that_they_have(read):
    cellar = await read.thread(name="The cellar")
    assert "/scene add" in await read.narrator.do("help", place=cellar)
    await read.narrator.do("narrate", text="A rat scurries off.", place=cellar)
    [opening] = [post for post in read.posts(cellar) if "Join" in words(post)]
    offer = await read.alice.tap(opening, "Join")
    await offer.tap("Enter with Aëlis")
    assert (read.awaited(cellar), read.awaited()) == (["Aëlis"], ["Bran"])
    assert "Enter with" not in await read.alice.tap(opening, "Join")
    [[bran]] = await read.rows(select(tables.characters.c.id).filter_by(name="Bran"))
    assert (await read.alice.forge(f"b:come:{bran}", cellar)).refused
    await read.narrator.do("fight start")
    assert "fight" in await (await read.bob.tap(opening, "Join")).tap("Enter with Bran")
    assert read.awaited(cellar) == ["Aëlis"]
