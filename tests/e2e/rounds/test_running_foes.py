"""A group shares its targets out, whether it is told to or left alone."""

import re
from collections import Counter

import pytest

from tests.e2e.effects.four_games import GAMES, harm, middle_face, seat, sheet
from tests.e2e.steps import STRONG_STATS
from tests.e2e.table import controls
from tests.sampling import sampled


def targets(seen):
    """Return whom each NPC of a receipt, of some orders or of a review goes for."""
    found = re.findall(r"(?m)^\W*((?:Garde|Loup|Mage) ?\d?)\b.*?→ (\w+(?:, \w+)*)", seen.text)
    return {name.strip(): target for name, target in found}


def labels(seen):
    return [control.get("label") for control in controls(seen.messages[0])]


@pytest.fixture
async def pack(forum):
    """The two guards and a wolf, against Aëlis, Bran and an ally."""
    await forum.narrator.do("npc add", name="Loup", stats=STRONG_STATS)
    await forum.narrator.do("npc add", name="Orsin", stats=STRONG_STATS, side="heroes")
    return forum


async def test_a_group_spreads_over_a_side_or_a_list_and_allows_for_its_comrades(pack):
    act = pack.narrator.act
    spread = await act("attack", character="foes", target="heroes")
    assert targets(spread) == {"Garde 1": "Aëlis", "Garde 2": "Bran", "Loup": "Orsin"}
    assert targets(await act("attack", character="foes", target="heroes")) == targets(spread)
    await act("attack", character="Loup", target="Aëlis")
    assert targets(await act("attack", character="Gardes", target="heroes")) == {
        "Garde 1": "Bran",
        "Garde 2": "Orsin",
    }
    listed = await act("attack", character="foes", target="Orsin and Bran")
    assert Counter(targets(listed).values()) == {"Orsin": 2, "Bran": 1}
    assert "That could mean" in await pack.narrator.run(
        "act", action="attack", character="Loup", target="heroes"
    )


async def test_a_group_that_ganged_up_spreads_again_less_the_stunned_and_the_fallen(pack):
    narrator = pack.narrator
    await narrator.do("effect add", character="foes, Orsin", name="Clumsy", modifier=-20)
    await narrator.act("attack", character="foes", target="Orsin")
    await narrator.resolve()
    await narrator.do("effect add", character="Garde 1", name="Dazed", stuns=True, rounds=1)
    await narrator.do("adjust", character="Aëlis", track="wound", value="coma")
    assert targets(await narrator.act("attack", character="foes", target="heroes")) == {
        "Garde 2": "Orsin",
        "Loup": "Bran",
    }


async def test_a_spell_takes_all_the_targets_that_it_can(pack):
    narrator = pack.narrator
    await narrator.do("item define", name="Éclair", kind="spell", properties="effect attack, targets 2")
    await narrator.do("npc add", name="Mage", count=2, stats=STRONG_STATS, spells="Éclair")
    both = await narrator.act("cast", using="Éclair", character="Mages", target="Bran, Orsin")
    assert targets(both) == {"Mage 1": "Bran, Orsin", "Mage 2": "Bran, Orsin"}
    shared = await narrator.act("cast", using="Éclair", character="Mages", target="heroes")
    assert targets(shared) == {"Mage 1": "Aëlis, Bran", "Mage 2": "Aëlis, Orsin"}


async def test_orders_taps_and_suggestions_spread_a_group_too(pack):
    narrator, each = pack.narrator, {"Garde 1": "Orsin", "Garde 2": "Bran"}
    assert targets(await narrator.do("orders", character="Gardes", target="Orsin, Bran")) == each
    await narrator.do("fight start")
    assert targets(await narrator.do("round review")) == each | {"Loup": "Aëlis"}
    for command in ("act", "orders"):
        assert next(iter(await narrator.suggest(command, "target", character="foes"))) == "heroes"
    whom = await (await narrator.tap(pack.board(), "Attack")).tap("foes")
    assert labels(whom)[0] == "heroes"
    assert targets(await whom.tap("heroes")) == {"Garde 1": "Aëlis", "Garde 2": "Bran", "Loup": "Orsin"}
    assert "heroes" not in labels(await (await narrator.tap(pack.board(), "Attack")).tap("Loup"))


async def test_again_offers_another_target_once_the_last_has_fallen(forum):
    await forum.bob.act("attack", target="Garde 1", using="bare hands")
    await forum.narrator.resolve()
    await forum.narrator.do("adjust", character="Garde 1", track="dead", value="yes")
    offer = await forum.bob.tap(forum.board(), "Again")
    assert [label.split(" · ")[0] for label in labels(offer)] == ["Garde 2"]
    assert "Bran" in forum.awaited()
    assert "attack → garde 2 (bare hands)" in (await offer.tap("Garde 2")).text.lower()


WITCHES = {  # Each can pay for one Firestorm, and has a poor weapon before a good one.
    "forum": sheet("Physique 2, Action 5, Sensoriel 5, Mental 1", "dagger, Flail", "Sword, Magic"),
    "basic-conan": sheet(
        "STR 6, CON 18, SIZ 18, INT 12, POW 3, APP 10, DEX 10", "dagger, Flail", "Dagger 60, Flail 60"
    ),
    "loup-ardent": sheet("Strength 8, Speed 8, Luck 72, PV 200", "dagger, Flail"),
    "custom": sheet("Might 2", "Knife, Flail"),
}
FLAILS = {"forum": "bonus 5", "basic-conan": "damage 2d6", "loup-ardent": "bonus 9", "custom": "damage 2d8"}
# The harm to three heroes: from the spell and two bandits, then from those and the flail on the third.
LEFT_ALONE = {
    "forum": ([2, 2, 1], [3, 3, 3]),  # Contusions, then 6 + 2 + 5 against armour is moderate.
    "basic-conan": ([8, 8, 6], [10, 10, 12]),
    "loup-ardent": ([36, 36, 30], [42, 42, 40]),
    "custom": ([7, 7, 6], [8, 8, 14]),
}


@pytest.mark.parametrize("system", sampled(GAMES))
async def test_left_alone_foes_spread_out_cast_while_they_can_then_use_their_best_weapon(
    table, system, monkeypatch
):
    monkeypatch.setattr(table.script, "_next", middle_face)
    game, narrator, heroes = GAMES[system], table.narrator, ("Bran", "Cleo", "Dara")
    players = await seat(table, system, heroes)
    if game.spells:
        cost = ", cost 2" if system == "basic-conan" else ""
        await narrator.do(
            "item define", name="Firestorm", kind="spell", properties=game.spells["Firestorm"] + cost
        )
    await narrator.do("item define", name="Flail", kind=game.blade["kind"], properties=FLAILS[system])
    await narrator.do("npc add", name="Bandit", count=2, **game.bandit)
    await narrator.do("npc add", name="Witch", spells="Firestorm", **WITCHES[system])
    await narrator.do("fight start")
    for expected in LEFT_ALONE[system]:
        for player in players.values():
            await player.act("pass")
        await narrator.resolve()
        assert await harm(table, system, heroes) == expected
