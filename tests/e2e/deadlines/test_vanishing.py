"""A player who misses two deadlines in a row."""

import re

import pytest

from tests.e2e.scenes.test_turn_pings import new_pings
from tests.e2e.steps import STRONG_STATS
from tests.e2e.table import words

DAY = 24 * 3600


@pytest.fixture
def reads_messages():
    return True


async def miss_a_deadline(table):
    """Alice plays, Bob does not, and the narrator answers once the day is up."""
    await table.alice.do("say", text="Aëlis waits.")
    await table.wait(hours=25)
    await table.narrator.do("narrate", text="The day wears on.")


def offers(table):
    return [message for message in table.posts() if "★ Lend" in words(message)]


def last_played(table, name="Bran"):
    """Return how many days ago the board says that a hero was played, if it says."""
    found = re.search(rf"{name} · last seen <t:(\d+):R>", table.board_text())
    return found and (table.env.now().timestamp() - int(found[1])) // DAY


@pytest.fixture
async def vanished(timed):
    await timed.narrator.do("campaign settings", rule="posts", value="on")
    await miss_a_deadline(timed)
    assert (timed.awaited(), offers(timed), last_played(timed)) == (["Aëlis", "Bran"], [], None)
    await miss_a_deadline(timed)
    return timed


async def test_rounds_go_on_without_them_and_a_loan_ends_with_their_next_post(vanished):
    table, [offer] = vanished, offers(vanished)
    assert (table.awaited(), last_played(table)) == (["Aëlis"], 2)
    await table.alice.post("Aëlis shrugs.")
    assert "Everyone is in" in table.board_text()
    await table.restart()
    assert (await table.alice.tap(offer, "Lend")).refused
    asked = await table.narrator.tap(offer, "Lend")
    await asked.choose("The player of Aëlis")
    assert (table.awaited(), last_played(table)) == (["Bran"], None)
    for label in ("Away", "Lend", "Retire"):
        assert "Bran is already on loan" in await table.narrator.tap(offer, label)

    await table.bob.post("((sorry, soon))")
    assert "loan is over" not in table.public()
    await table.bob.post("Bran comes in from the rain.")
    assert "Bran's player is back, so the loan is over" in table.public()
    assert (await table.alice.run("act", action="pass", character="Bran")).refused
    assert "is back" in await asked.choose("The player of Aëlis")
    await table.narrator.post("Morning comes.")
    await miss_a_deadline(table)
    assert table.awaited() == ["Aëlis", "Bran"]


async def test_a_fight_calls_them_unless_a_narrator_has_marked_them_away(vanished):
    table, narrator = vanished, vanished.narrator
    assert await new_pings(table, narrator.do("fight start")) == {table.alice.id: 1, table.bob.id: 1}
    assert await new_pings(table, narrator.resolve()) == {table.alice.id: 1}
    await narrator.do("fight end")
    await miss_a_deadline(table)
    await (await narrator.do("todo")).tap("★ Away")
    assert "Bran" not in await narrator.do("todo")
    assert await new_pings(table, narrator.do("fight start")) == {table.alice.id: 1}
    await table.bob.tap(table.board(), "Defend")
    await narrator.resolve()
    assert table.awaited() == ["Aëlis", "Bran"]


async def test_retiring_is_confirmed_and_a_late_return_is_answered(vanished):
    asked = await vanished.narrator.tap(offers(vanished)[0], "Retire")
    assert "Take Bran out of the story?" in asked and "Bran" in vanished.board_text()
    await asked.tap("Retire")
    assert "Bran" not in vanished.board_text()
    await vanished.bob.post("Bran comes in from the rain.")
    await vanished.narrator.tap(vanished.posts()[-1], "Bring back Bran")
    assert vanished.awaited() == ["Aëlis", "Bran"]


async def test_an_absence_travels_in_a_campaign_file_but_no_silence_does(vanished):
    [(name, data)] = (await (await vanished.narrator.do("campaign export")).files()).items()
    other = vanished.guild.create_text_channel("other")
    await vanished.wait(hours=24 * 400)
    await vanished.narrator.do("campaign import", file=(name, data), place=other)
    assert vanished.awaited(other) == ["Aëlis"] and "last seen" not in vanished.board_text(other)


async def test_a_lull_an_early_narration_and_downtime_are_held_against_nobody(timed):
    await miss_a_deadline(timed)
    await timed.wait(hours=25)
    await timed.alice.do("say", text="Late, but here.")
    await timed.narrator.do("narrate", text="At last.")
    await timed.alice.do("say", text="Early.")
    await timed.narrator.do("narrate", text="At once.")
    await timed.alice.do("say", text="Early again.")
    await timed.restart(downtime=2 * DAY)
    assert (timed.awaited(), offers(timed)) == (["Bran"], [])
    await timed.narrator.do("narrate", text="Where were we?")
    await miss_a_deadline(timed)
    assert len(offers(timed)) == 1


async def test_two_heroes_miss_one_deadline_even_in_two_scenes(timed):
    thread = await timed.thread()
    for user, name in ((timed.bob, "Cyr"), (timed.alice, "Dune")):
        await user.do("character create", name=name, stats=STRONG_STATS, place=thread)
    for offered in (0, 1):
        await timed.narrator.resolve()
        await timed.narrator.resolve(thread)
        await timed.alice.act("pass")
        await timed.alice.act("pass", place=thread)
        await timed.wait(hours=25)
        assert (timed.public() + timed.public(thread)).count("★ Lend") == offered
    assert timed.awaited() == timed.awaited(thread) == []


async def test_the_mark_of_silence_gives_no_secret_away(forum):
    apart = await forum.thread(private=True)
    await forum.wait(hours=24 * 4 + 1)
    await forum.alice.do("say", text="Between us.", place=apart)
    await forum.alice.roll("1d6", secret=True)
    await forum.bob.act("other", secret=True)
    await forum.narrator.resolve()
    assert (last_played(forum, "Aëlis"), last_played(forum, "Bran")) == (4, None)
