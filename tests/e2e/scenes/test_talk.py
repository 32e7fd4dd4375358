"""A calm scene is talk: it pings as little as it can, and its board is small."""

import pytest

from tests.e2e.scenes.test_turn_pings import new_pings
from tests.e2e.steps import STRONG_STATS, open_solo
from tests.e2e.table import controls


@pytest.fixture
def reads_messages():
    return True


async def exchange(table, by_posts=False, answer_after=10):
    """Alice says something to the innkeeper, and the narrator answers some minutes later."""
    question, answer = "“Any news from the mill?”", "The innkeeper wipes a mug."
    await (table.alice.post(question) if by_posts else table.alice.do("say", text=question))
    await table.wait(minutes=answer_after)
    await (table.narrator.post(answer) if by_posts else table.narrator.do("narrate", text=answer))


@pytest.mark.parametrize("by_posts", [True, False])
async def test_five_exchanges_ping_nobody_twice_and_a_fight_then_pings_all(forum, by_posts):
    await forum.narrator.do("campaign settings", rule="posts", value="on")
    others = [forum.user(name) for name in ("carol", "dave", "erin")]
    for user, name in zip(others, ("Cyr", "Dune", "Eli"), strict=True):
        await user.do("character create", name=name, stats=STRONG_STATS)
    for _ in range(5):
        await forum.wait(minutes=20)
        await exchange(forum, by_posts)
    quiet = {user.id: 1 for user in (forum.bob, *others)}
    assert forum.pings() == quiet
    assert forum.board_text().splitlines()[:3] == [
        "🕯️ Round 6",
        "⏳ Aëlis, Bran, Cyr, Dune, Eli",
        "🔸 Garde 1–2",
    ]
    assert [one["label"] for one in controls(forum.board())] == forum.board_text().splitlines()[3:6]

    assert await new_pings(forum, forum.alice.act("attack", target="Garde 1")) == quiet
    await forum.alice.act("withdraw")
    assert await new_pings(forum, forum.alice.act("attack", target="Garde 2")) == {}
    assert await new_pings(forum, forum.narrator.resolve()) == quiet | {forum.alice.id: 1}


async def test_two_who_talk_alone_are_each_pinged_once_when_they_have_left(forum):
    alice, narrator = forum.alice.id, forum.narrator.id
    await forum.bob.do("away")
    for _ in range(5):
        await exchange(forum)
    assert forum.pings() == {narrator: 1}
    await forum.restart(downtime=49 * 60)
    assert forum.pings() == {narrator: 1}
    await forum.wait(hours=30)
    assert forum.pings() == {narrator: 1, alice: 1}
    assert await new_pings(forum, exchange(forum, answer_after=180)) == {narrator: 1, alice: 1}
    assert await new_pings(forum, forum.alice.do("say", text="Good night.")) == {}
    assert await new_pings(forum, forum.wait(hours=30)) == {narrator: 1}


@pytest.mark.parametrize(
    ("command", "options"),
    [
        ("check", {"skill": "Natation", "character": "Aëlis, Bran", "call": True}),
        ("vote", {"question": "Which way?", "choices": "north, south"}),
        ("scene new", {"title": "The road"}),
    ],
)
async def test_what_is_not_talk_reaches_those_who_sat_it_out(forum, command, options):
    for _ in range(2):
        await exchange(forum)
    assert forum.pings() == {forum.bob.id: 1}
    assert await new_pings(forum, forum.narrator.do(command, **options)) == {forum.bob.id: 1}
    assert await new_pings(forum, exchange(forum)) == {}


async def test_a_story_that_goes_on_after_its_end_calls_everyone_back(forum):
    await exchange(forum)
    await forum.wait(hours=2)
    await forum.narrator.do("campaign end")
    undoing = forum.narrator.do("campaign end", undo=True)
    assert await new_pings(forum, undoing) == {forum.alice.id: 1, forum.bob.id: 1}


async def test_a_fight_that_starts_when_time_is_up_has_a_deadline_of_its_own(timed):
    await exchange(timed)
    await timed.wait(hours=25)
    assert "Time is up" in timed.board_text()
    await timed.narrator.do("fight start")
    assert f"<t:{int(timed.env.now().timestamp()) + 24 * 3600}:" in timed.board_text()
    assert "Time is up" not in timed.board_text()


async def test_a_reminder_keeps_to_the_rule_until_the_ping_is_answered(timed):
    await exchange(timed)
    assert timed.pings() == {timed.bob.id: 1}
    await timed.wait(hours=2)
    await timed.wait(hours=17)
    assert timed.pings() == {timed.bob.id: 1, timed.alice.id: 1}
    await timed.bob.do("say", text="A word apart.", place=await timed.thread())
    assert await new_pings(timed, timed.wait(hours=2)) == {timed.bob.id: 1}


async def test_a_calm_board_only_names_the_fallen_and_offers_blows_only_at_a_new_face(forum):
    await forum.narrator.do("adjust", character="Garde 1", track="Wound", value="coma")
    await exchange(forum)
    assert "✖️ Garde 1\n" in forum.board_text() and "Attack" not in forum.board_text()
    assert "Attack" in await forum.alice.tap(forum.board(), "More")
    await forum.narrator.do("npc add", name="Wolf", stats=STRONG_STATS)
    assert "Attack" in forum.board_text()


async def test_a_calm_board_drops_the_dead(table):
    await open_solo(table)
    await table.narrator.do("npc add", name="Ogre")
    await table.narrator.do("adjust", character="Ogre", track="PV", value="0")
    assert "✖️" not in table.board_text()
    await table.narrator.do("fight start")
    assert "✖️ Ogre" in table.board_text()
