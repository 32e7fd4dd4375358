"""How a fight ends, and what is left of it: the fled, the fallen and their gear."""

import pytest

from tests.e2e.characters.steps import stored
from tests.e2e.effects.steps import holdings
from tests.e2e.steps import PROSE
from tests.e2e.steps import stored as everything_stored
from tests.sampling import sampled


async def present(table):
    return [name for name in ("Garde 1", "Garde 2") if (await stored(table, name)).scene_id]


async def test_a_new_scene_asks_before_it_ends_a_fight_or_drops_an_action(forum):
    narrator = forum.narrator
    await forum.alice.act("other", target="Garde 1")
    await forum.bob.act("pass")
    before = await everything_stored(forum)
    assert "drops what is declared for Aëlis. " in await narrator.run("scene new")
    assert await everything_stored(forum) == before
    await forum.alice.act("attack", target="Garde 1")
    question = await narrator.run("scene new", title="The ford")
    assert "A fight is on" in question and "⚔️ Round 1" in forum.board_text()
    await question.tap("Begin the new scene")
    assert "🕯️ Round 1 · The ford" in forum.board_text()
    await narrator.do("scene new")  # Bran's action goes on into the next scene, so nothing is asked.


async def test_the_end_of_a_fight_is_said_once_and_sends_nothing_back(forum):
    await forum.narrator.act("attack", character="Garde 1", target="Bran")
    await forum.alice.act("attack", target="Garde 1", text=PROSE)
    await forum.bob.act("flee")
    ended = await forum.narrator.do("fight end")
    assert ended.text == "The fight is over. What was declared for it is dropped: Aëlis, Bran, Garde 1."
    assert forum.public().count("fight is over") == 1
    assert PROSE in forum.public() and "Sent back" not in forum.public()
    assert "Aëlis" not in forum.awaited()
    for player in (forum.alice, forum.bob):
        assert "sent back" not in await player.do("help")


async def test_a_correction_that_ends_the_fight_leaves_no_blow_to_start_it_again(forum):
    await forum.narrator.do("fight start")
    await forum.narrator.act("surrender", character="Garde 1")
    await forum.narrator.resolve()
    await forum.bob.act("attack", target="Garde 2")
    await forum.narrator.do("round correct", character="Garde 2", action="surrender")
    assert "🕯️ Round 2" in forum.board_text()
    assert "fight is over" not in await forum.narrator.resolve()


async def test_a_foe_who_fled_is_gone_once_the_fight_is_over_and_mending_brings_it_back(forum):
    narrator = forum.narrator
    await narrator.do("fight start")
    await narrator.act("flee", character="Garde 1")
    await narrator.act("surrender", character="Garde 2")
    assert "Garde 1 flees" in await narrator.resolve()
    assert await present(forum) == ["Garde 2"] and "Garde 1" not in forum.board_text()
    await narrator.do("round correct", character="Garde 2", action="flee")
    assert await present(forum) == []
    await narrator.do("round correct", character="Garde 1", action="surrender")
    assert await present(forum) == ["Garde 1"]
    await narrator.do("round reopen", force=True)
    assert await present(forum) == ["Garde 1", "Garde 2"]
    await narrator.act("defend", character="Garde 1")
    await narrator.resolve()
    assert "Garde 2 · fled" in forum.board_text()
    await narrator.do("fight end")
    assert await present(forum) == ["Garde 1"]


async def test_a_fallen_friend_is_carried(forum):
    async def place(name):
        return (await stored(forum, name)).play.position

    await forum.narrator.do("adjust", character="Bran, Garde 1", track="wound", value="coma")
    assert (await forum.bob.run("move", to="the bank")).refused
    assert (await forum.alice.run("move", to="the bank", character="Garde 1")).refused
    going = await forum.alice.do("move", to="the bank")
    await going.tap("Carry Bran")
    assert "Bran is carried → the bank" in forum.board_text()
    await forum.alice.do("move", to="the mill", character="Aëlis and Bran")
    await forum.narrator.do("move", to="the gate", character="Gardes")
    await forum.narrator.resolve()
    assert [await place(name) for name in ("Aëlis", "Bran", "Garde 1")] == ["the mill", "the mill", ""]
    await forum.narrator.do("move", to="the ditch", character="Garde 1")
    assert await place("Garde 1") == "the ditch"


BEASTS = {"forum": "Bear", "basic-conan": "Wolf", "loup-ardent": "Grey wolf"}


@pytest.mark.parametrize("system", sampled(BEASTS))
async def test_looting_a_beast_leaves_what_is_part_of_it_unless_that_is_named(table, system):
    narrator = table.narrator
    await narrator.do("campaign create", name="The Den", system=system)
    pregens = await table.alice.suggest("character create", "pregen")
    await table.alice.do("character create", name="Ana", pregen=next(iter(pregens.values())))
    await narrator.do("npc add", name=BEASTS[system])
    body, had = await holdings(table, BEASTS[system]), await holdings(table, "Ana")
    await narrator.do("item give", character=BEASTS[system], item="Collar")
    await narrator.do("give", character=BEASTS[system], to="Ana", what="everything")
    assert body and await holdings(table, BEASTS[system]) == body
    await narrator.do("give", character=BEASTS[system], to="Ana", what=(trophy := next(iter(body))))
    assert await holdings(table, "Ana") == had | {"Collar": 1, trophy: 1}


async def test_the_loot_form_leaves_a_bear_its_claws(forum):
    await forum.narrator.do("npc add", name="Ours", template="bear")
    await forum.narrator.do("adjust", character="Ours, Garde 1", track="dead", value="yes")
    form = await (await forum.narrator.tap(forum.board(), "More")).tap("Loot")
    await form.submit(to="Bran", what="everything")
    assert await holdings(forum, "Bran") == {"hache": 1, "lance": 1}
