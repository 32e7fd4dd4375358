"""A fight ends when its last foe is gone, and goes on while a foe has someone to strike."""

import pytest


@pytest.mark.parametrize("blows", [0, 1])
@pytest.mark.parametrize(
    ("command", "options"),
    [("adjust", {"track": "dead", "value": "yes"}), ("npc remove", {}), ("scene remove", {})],
)
async def test_it_ends_once_the_last_foe_is_dead_or_removed(forum, blows, command, options):
    await forum.narrator.do("fight start")
    for _ in range(blows):
        await forum.bob.act("attack", target="Garde 1")
        await forum.narrator.resolve(dice=[1, 1, 6, 6])
    await forum.narrator.do(command, character="Gardes", **options)
    assert "fight is over" in await forum.narrator.resolve()


async def test_an_npc_whose_target_has_died_turns_on_another_hero(forum):
    await forum.narrator.do("orders", character="Garde 1", action="default")
    await forum.narrator.act("attack", character="Garde 1", target="Bran")
    await forum.narrator.resolve()
    await forum.narrator.do("adjust", character="Bran", track="dead", value="yes")
    assert "Garde 1 · Attack → Aëlis" in await forum.narrator.do("round review")


async def test_the_review_gives_the_wound_that_the_target_ends_with(forum):
    await forum.narrator.do("adjust", character="Garde 1", track="wound", value="serious")
    await forum.narrator.do("effect add", character="Bran", name="Sure", modifier=10)
    await forum.bob.act("attack", target="Garde 1")
    assert "100.0% coma" in await forum.narrator.do("round review")
