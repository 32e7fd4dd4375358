"""A player reads why a line was sent back before declaring again, and its prose does not follow unasked."""

import pytest

from tests.e2e.steps import PROSE, transcript
from tests.e2e.table import words

NOTE = "The guard is out of reach"


@pytest.fixture
def reads_messages():
    return True


@pytest.fixture
async def returned(forum):
    await forum.narrator.do("fight start")
    await forum.alice.act("attack", target="Garde 1", text=PROSE)
    line = await (await forum.narrator.do("round review")).choose("Aëlis")
    await (await line.tap("Send back")).submit(note=NOTE)
    return forum


def post(table):
    [found] = [words(message) for message in table.posts() if PROSE in words(message)]
    return found


async def test_defend_shows_the_note_first_and_leaves_the_old_prose_apart(returned):
    question = await returned.alice.tap(returned.board(), "Defend")
    assert NOTE in question
    assert "Aëlis" in returned.awaited()
    receipt = await question.tap("Declare it")
    assert "does not go with this action" in receipt
    assert "Aëlis · Defend" in returned.board_text()
    assert "Sent back" in post(returned)
    assert "Defend" not in post(returned)
    await (await receipt.tap("Add prose")).submit()
    assert "Defend" in post(returned)
    assert "Sent back" not in post(returned)


async def test_a_note_that_was_read_asks_nothing_and_new_prose_hands_the_old_back(returned):
    assert NOTE in await returned.alice.do("todo")
    await returned.alice.act("defend")
    await returned.alice.do("move", to="the door")
    assert "door" not in post(returned)
    assert PROSE in await returned.alice.act("pass", text="She waits.")
    assert PROSE not in returned.public()
    assert returned.public().count("She waits.") == 1


async def test_write_shows_the_note_before_its_form(returned):
    first = await returned.alice.tap(returned.board(), "Write")
    assert NOTE in first
    await (await first.tap("Write")).submit(action="Defend")
    assert "Defend" in post(returned)


@pytest.mark.parametrize("bracket", ["[defend]", "[move the door]"])
async def test_an_ordinary_post_waits_for_the_note_too(returned, bracket):
    await returned.narrator.do("campaign settings", rule="posts", value="on")
    await returned.alice.post(f"She steps back. {bracket}")
    assert "⏳ Aëlis\n" in returned.board_text()
    assert "sent back what" not in returned.public()
    assert NOTE in await returned.alice.tap(returned.posts()[-1], "Why?")


async def test_in_a_calm_scene_its_player_is_awaited_again(forum):
    await forum.alice.act("other", text=PROSE)
    line = await (await forum.narrator.do("round review")).choose("Aëlis")
    await (await line.tap("Send back")).submit(note=NOTE)
    assert "Aëlis" in forum.awaited()


async def test_prose_written_anew_takes_back_the_move_that_was_told_apart(forum):
    await forum.alice.act("other", detail="ramper", text="Je rampe.")
    await forum.alice.do("move", to="le parapet")
    line = await (await forum.narrator.do("round review")).choose("Aëlis")
    await (await line.tap("Send back")).submit()
    await forum.alice.do("inbox")
    await forum.alice.act("other", detail="bondir", text="Je bondis.")
    assert (await transcript(forum.alice)).count("le parapet") == 1
