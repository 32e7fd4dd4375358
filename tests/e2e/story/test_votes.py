"""/vote: one card, which closes at a majority of those who are not away, or when a narrator says."""

import pytest
from sqlalchemy import select

from bot.store import tables
from rules.text import Refusal
from rules.typed.choices import read_choices
from tests.e2e.steps import STRONG_STATS
from tests.e2e.table import controls, words

ROAD = {"question": "Which road?", "choices": "the pass, the river or the mine"}


def cards(table, place=None):
    return [message for message in table.posts(place) if "🗳️" in words(message)]


async def vote(user, choice, place=None):
    [card] = cards(user.table, place)
    return await user.tap(card, choice)


async def seat(table, *names):
    users = [table.user(name.lower()) for name in names]
    for user, name in zip(users, names, strict=True):
        await user.do("character create", name=name, stats=STRONG_STATS)
    return users


async def erase(user):
    await (await (await user.do("privacy")).tap("Erase")).tap("Erase")


@pytest.mark.parametrize(
    ("typed", "choices"),
    [
        ("the pass, the river or the mine", ["the pass", "the river", "the mine"]),
        ("le col, la rivière, ou la mine,", ["le col", "la rivière", "la mine"]),
        ("north or south or east", ["north", "south", "east"]),
        ("Oui/Non", ["Oui", "Non"]),
        ("Pay 1,000 gold / fight and/or flee", ["Pay 1,000 gold", "fight and/or flee"]),
        ("Go, quietly | Win or die", ["Go, quietly", "Win or die"]),
        ("Go, quietly; stay", ["Go, quietly", "stay"]),
        ("+1, -1, 👍", ["+1", "-1", "👍"]),
    ],
)
def test_choices_are_read_as_people_list_them(typed, choices):
    assert list(read_choices(typed)) == choices


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("the pass", "choices-count"),
        (" , ", "choices-count"),
        (", ".join("abcdefghijk"), "choices-count"),
        ("Yes, yes", "list-repeats"),
        ("a" * 81 + ", b", "choice-too-long"),
    ],
)
def test_bad_choices_are_refused_by_their_cause(typed, cause):
    with pytest.raises(Refusal) as refused:
        read_choices(typed)
    assert refused.value.text.key == cause


async def test_it_closes_at_a_majority_and_the_story_keeps_the_result(forum):
    narrator, alice, bob = forum.narrator, forum.alice, forum.bob
    [carl] = await seat(forum, "Corin")
    await alice.do("character create", name="Double", stats=STRONG_STATS)
    form = await (await alice.tap(forum.board(), "More")).tap("Vote")
    await form.submit(**ROAD)
    assert [one["label"] for one in controls(cards(forum)[0])] == [
        "the pass",
        "the river",
        "the mine",
        "★ Close",
    ]
    assert "Vote: Which road?" in await carl.do("todo")

    await vote(alice, "the river")
    await vote(alice, "the pass")
    await vote(alice, "the pass")
    assert (await vote(forum.user("passer"), "the pass")).refused
    assert (await vote(bob, "Close")).refused
    await forum.restart()
    await vote(bob, "the mine")
    card = words(cards(forum)[0])
    assert f"the pass · 1 · <@{alice.id}>\n▫️ the river\n🔹 the mine · 1 · <@{bob.id}>\n2 votes decide" in card

    before, stale = forum.pings()[narrator.id], controls(cards(forum)[0])[0]["custom_id"]
    assert "majority" in await vote(carl, "the pass")
    [result] = cards(forum)
    assert "Which road? → the pass\n2 votes for the pass · 1 vote for the mine" in words(result)
    assert not controls(result)
    assert forum.pings()[narrator.id] == before + 1
    assert "That vote is over" in await bob.forge(stale)
    assert "Which road? → the pass" in await (await bob.do("recap")).whole()
    [book] = (await (await bob.do("campaign transcript", format="markdown")).files()).values()
    assert book.decode().count("Which road?") == 1


async def test_those_who_are_away_are_not_waited_for_wherever_they_say_so(forum):
    thread = await forum.thread(private=True)
    await forum.narrator.do("vote", **ROAD)
    await vote(forum.bob, "the river")
    await forum.alice.do("away", place=thread)
    assert "Which road? → the river" in words(cards(forum)[0])


async def test_a_narrator_is_told_of_a_tie_once_and_breaks_it(forum):
    narrator, alice, bob = forum.narrator, forum.alice, forum.bob
    await alice.do("vote", **ROAD)
    assert [one["label"] for one in controls((await vote(narrator, "the pass")).messages[0])] == [
        "Call it off"
    ]
    before = forum.pings()[narrator.id]
    await vote(alice, "the pass")
    early = await vote(narrator, "Close")
    await vote(alice, "the mine")
    await vote(bob, "the pass")
    await vote(bob, "the river")
    assert forum.pings()[narrator.id] == before + 1
    assert "Close the vote: Which road?" in await narrator.do("todo")

    again = await early.tap("the pass")
    assert "the pass no longer leads" in again
    await again.tap("the river")
    result = words(cards(forum)[0])
    assert "→ the river\n1 vote for the mine · 1 vote for the river · the narrator broke the tie" in result


async def test_its_author_calls_it_off_and_bad_input_changes_nothing(forum):
    alice = forum.alice
    assert "2 to 10 choices" in await alice.run("vote", question="Well?", choices="yes")
    assert "201 characters" in await alice.run("vote", question="?" * 201, choices="yes, no")
    assert "plays a character" in await forum.user("passer").run("vote", **ROAD)
    assert not cards(forum)

    await alice.do("vote", question="@everyone **now**?", choices="@here, ||no||")
    assert "@everyone" not in forum.pings()
    assert "**now**" not in str(cards(forum)[0].components[0].to_dict())
    assert "||no||" in await (await vote(alice, "Close")).tap("Call it off")
    assert not cards(forum)
    assert "now" not in await forum.bob.do("recap")

    for _ in range(5):
        await alice.do("vote", **ROAD)
    assert "5 open votes" in await alice.run("vote", **ROAD)


async def test_one_in_a_closed_place_stays_there(forum):
    thread = await forum.thread(private=True)
    await forum.alice.do("vote", place=thread, question="Betray Bran?", choices="yes, no")
    await vote(forum.alice, "yes", thread)
    assert "Betray" not in await forum.bob.do("todo")
    await (await vote(forum.narrator, "Close", thread)).tap("yes")
    assert "Betray Bran? → yes" in forum.public(thread)
    [book] = (await (await forum.bob.do("campaign transcript")).files()).values()
    assert "Betray" not in book.decode() + forum.public() + (await forum.bob.do("recap")).text


async def test_an_open_vote_travels_in_an_export(forum):
    await forum.alice.do("vote", **ROAD)
    await vote(forum.alice, "the mine")
    [file] = (await (await forum.narrator.do("campaign export")).files()).items()
    elsewhere = forum.guild.create_text_channel("elsewhere")
    await forum.narrator.do("campaign import", place=elsewhere, file=file)
    await vote(forum.bob, "the mine", elsewhere)
    assert "Which road? → the mine" in words(cards(forum, elsewhere)[0])


async def test_questions_and_ballots_are_erased_with_their_user(forum):
    alice, bob = forum.alice, forum.bob
    await seat(forum, "Corin")
    await alice.do("vote", question="Zebra?", choices="okapi, no")
    await vote(alice, "okapi")
    await vote(bob, "okapi")
    await alice.do("vote", question="Quagga?", choices="yes, no")
    await bob.do("vote", **ROAD)
    await alice.tap(cards(forum)[-1], "the pass")
    [copy] = (await (await (await alice.do("privacy")).tap("Export")).files()).values()
    assert b'"choice": "the pass"' in copy

    await erase(alice)
    stored = str([await forum.rows(select(one)) for one in (tables.journal, tables.scenes)])
    assert not [word for word in ("Zebra", "okapi", "Quagga", str(alice.id)) if word in stored]
    assert "Quagga" not in forum.public()
    assert "the pass · 1" not in words(cards(forum)[-1])
