"""Effects and counters come back on undo, travel in exports, are told in transcripts, and can be erased."""

import random

import pytest

from tests.e2e.characters.steps import stored
from tests.e2e.effects.four_games import GAMES, prepare, seat
from tests.e2e.effects.steps import moved_elsewhere
from tests.e2e.steps import PROSE
from tests.e2e.steps import stored as every_row
from tests.sampling import sampled

NAMES = ("Ana", "Bran", "Chief", "Bandit 1", "Bandit 2")


async def random_effect(narrator, rng, name):
    bearer = rng.choice(NAMES)
    changes = list((await narrator.suggest("effect add", "each_round", character=bearer)).values())
    does = rng.choice(
        [
            {"modifier": rng.choice([-2, 3]), "on": rng.choice(["all", "attack", "defence", "damage"])},
            {"each_round": rng.choice(changes[:2])},
            {"stuns": True},
        ]
    )
    lasts = rng.choice([{"rounds": 1}, {"rounds": 2}, {"duration": "1 hour"}])
    await narrator.do("effect add", character=bearer, name=name, hidden=rng.random() < 0.3, **does, **lasts)


@pytest.mark.parametrize("system", sampled(GAMES))
async def test_reopening_a_round_with_random_effects_gives_everyone_back_as_they_were(table, system):
    narrator, rng = table.narrator, random.Random(system)

    async def cast():
        rows = [await stored(table, name) for name in NAMES]
        return [(row.sheet, row.play) for row in rows]

    await seat(table, system, NAMES[:2])
    await prepare(narrator, GAMES[system], bandits=2)
    await narrator.act("attack", character="foes", target="Bran")
    for number in range(6):
        await random_effect(narrator, rng, f"Charm {number}")
    for _ in range(2):
        before = await cast()
        await narrator.resolve()
        assert await cast() != before
        await narrator.do("round reopen", force=True)
        assert await cast() == before
        await narrator.resolve()


async def test_they_travel_in_the_campaign_file_with_items_targets_and_protection(forum):
    narrator = forum.narrator
    properties = "effect attack, targets 2, gives Burning, each round wound +1, rounds 2"
    await narrator.do("item define", name="Trait de feu", kind="spell", properties=properties)
    await narrator.do(
        "effect add", character="Bran", name="Hex", modifier=-1, duration="2 hours", hidden=True
    )
    await narrator.do("counter", character="Bran", name="Arrows", value="3/10")
    await forum.alice.act("cast", using="Trait de feu", target="Gardes")
    await forum.bob.act("protect", target="Aëlis")
    place = await moved_elsewhere(forum)
    for command, options in (("round review", {}), ("character show", {"character": "Bran"})):
        here, there = [await narrator.do(command, place=one, **options) for one in (None, place)]
        assert here.text == there.text and "Hex" in there
    assert "Arrows 3/10" in there
    assert "Burning (2 left)" in await narrator.resolve(place, dice=[6, 6, 1, 1, 1, 1])


async def test_a_player_s_transcript_and_own_data_have_them_but_for_the_hidden_ones(forum):
    narrator = forum.narrator
    await narrator.do("effect add", character="heroes", name="Blessed", modifier=2)
    await narrator.do("effect add", character="Bran", name="Hex", modifier=-1, hidden=True)
    await narrator.do("counter", character="Bran", name="Gold", value="30")
    await forum.bob.do("counter", character="Bran", name="Gold", value="-4", reason="A round of ale")
    await forum.bob.do("give", to="Aëlis", what="hache")
    await narrator.do("check", skill="Action", character="heroes", call=True)
    for user in (forum.alice, forum.bob):
        await user.do("check", skill="Action", dice=[6])
    [story] = (await (await forum.bob.do("campaign transcript")).files()).values()
    told = story.decode()
    assert all(part in told for part in ("Blessed +2", "30 → 26", "A round of ale", "hands over", "2 of 2"))
    [data] = (await (await forum.bob.forge("b:privacy-export")).files()).values()
    assert b"Blessed" in data
    assert "Hex" not in told + data.decode()


async def test_erasure_takes_a_player_s_effects_counters_reasons_and_calls(forum):
    narrator = forum.narrator
    await narrator.do("effect add", character="Bran", name=f"{PROSE}a")
    await narrator.do("counter", character="Bran", name=f"{PROSE}b", value="30")
    await forum.bob.do("counter", character="Bran", name=f"{PROSE}b", value="-4", reason=f"{PROSE}c")
    await narrator.do("check", skill="Action", character="heroes", call=True)
    await narrator.do("check", skill="Mental", character="Aëlis", against="Bran", call=True)
    await (await forum.bob.forge("b:privacy-ask")).tap("Erase for good")
    rows = str(await every_row(forum))
    assert PROSE not in rows and "Bran" not in rows
    assert "Aëlis" in await forum.alice.do("check", skill="Action")
