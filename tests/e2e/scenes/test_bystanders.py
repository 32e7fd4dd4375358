"""An NPC whose side is neutral stays out of a fight, unless it is drawn in."""

import pytest

from tests.e2e.steps import STRONG_STATS

INNKEEPER = "Orsin"


@pytest.mark.parametrize("side", ["neutral", "Neutre"])
async def test_it_neither_strikes_nor_is_struck_and_the_fight_ends_without_it(forum, side):
    narrator = forum.narrator
    await narrator.do("npc add", name=INNKEEPER, stats=STRONG_STATS, side=side)
    await narrator.do("npc add", name="Wolf", count=3, stats=STRONG_STATS)
    await narrator.do("fight start")
    assert INNKEEPER not in await narrator.do("fight forecast")
    report = await narrator.resolve()
    assert [line for line in report.splitlines() if INNKEEPER in line and "defen" not in line] == []
    await narrator.do("scene remove", character="foes")
    await narrator.resolve()
    assert "🕯️" in forum.board_text()


async def test_it_strikes_back_and_follows_an_order_to_attack(forum):
    narrator = forum.narrator
    await narrator.do("scene remove", character="foes")
    await narrator.do("npc add", name=INNKEEPER, stats=STRONG_STATS, side="neutral")
    await forum.alice.act("attack", target=INNKEEPER)
    await narrator.resolve(dice=[1, 1])
    assert f"{INNKEEPER} misses Aëlis" in await narrator.resolve(dice=[1, 1])
    await narrator.do("orders", character=INNKEEPER, action="attack", target="Bran")
    assert f"{INNKEEPER} misses Bran" in await narrator.resolve(dice=[1, 1])
