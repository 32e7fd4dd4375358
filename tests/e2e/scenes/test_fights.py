"""Starting, ordering and ending a fight."""

import pytest

from tests.e2e.steps import STRONG_STATS


async def test_flight_surrender_and_reinforcements(forum):
    await forum.narrator.do("fight start")
    await forum.alice.act("flee")
    await forum.narrator.act("surrender", character="Garde 1")
    report = await forum.narrator.resolve()
    assert "Aëlis flees" in report
    assert "Garde 1 surrenders" in report
    assert forum.awaited() == ["Bran"]
    assert "out of this fight" in await forum.alice.run("act", action="defend")
    assert "already out" in await forum.bob.run("act", action="attack", target="Garde 1")
    await forum.narrator.do("scene add", character="Aëlis")
    await forum.alice.act("attack", target="Garde 2")
    assert "dropped: Aëlis" in await forum.narrator.do("fight end")
    assert "🕯️" in forum.board_text()


async def test_the_fight_ends_when_one_side_is_left(forum):
    await forum.narrator.do("npc remove", character="Garde 2")
    await forum.narrator.act("pass", character="Garde 1")
    await forum.alice.act("attack", target="Garde 1")
    assert "The fight is over" in await forum.narrator.resolve(dice=[6, 6])


async def test_the_narrator_sets_the_order(forum):
    await forum.bob.act("attack", target="Garde 1")
    assert forum.board_text().index("Bran") < forum.board_text().index("Aëlis")
    await forum.narrator.do("fight order", order="Garde, aelis")
    assert "Garde 1, Garde 2, Aëlis, Bran" in forum.board_text()


@pytest.mark.parametrize("gone", ["Garde 2", "Garde 3"])
async def test_removing_a_guard_makes_nobody_skip_or_act_twice(forum, gone):
    await forum.narrator.do("npc add", name="Garde", stats=STRONG_STATS)
    await forum.alice.act("attack", target=gone)
    await forum.bob.act("pass")
    await forum.narrator.act("pass", character="Garde")
    await forum.narrator.do("npc remove", character=gone)
    report = await forum.narrator.resolve()
    assert "Aëlis is too late" in report
    [waiting] = (line for line in report.splitlines() if "wait" in line)
    for name in ("Bran", "Garde 1", "Garde 2", "Garde 3"):
        assert waiting.count(name) == (name != gone)


async def test_a_fight_does_not_outlast_its_whole_cast(forum):
    await forum.narrator.do("fight start")
    await forum.narrator.do("scene remove", character="Aëlis, Bran, Garde")
    await forum.narrator.do("scene add", character="Aëlis")
    assert "🕯️" in forum.board_text()


async def test_ending_a_fight_drops_the_blows_held_for_the_next_round(forum):
    await forum.alice.act("attack", target="Garde 1")
    await forum.narrator.resolve(dice=[1, 1, 6, 6])
    await forum.bob.act("attack", target="Garde 2")
    await forum.narrator.do("round reopen", force=True)
    assert "dropped: Aëlis, Bran" in await forum.narrator.do("fight end")
    await forum.narrator.resolve()
    assert "🕯️ Round 2" in forum.board_text()
