"""In every game, NPCs left alone cast while they can, and heroes on a standing order spend nothing."""

from dataclasses import replace

import pytest

from rules.character import Orders
from rules.dice.source import SeededDice
from rules.house import House, Item
from rules.round.plan import Queue, plan_round
from rules.round.resolution import resolve
from rules.sheet import Entry
from rules.state import Fight, State
from rules.systems import built_in
from tests.rules.games import recruit

BOLT = Item("Bolt", "spell", {"damage": "1", "cost": 4})
SPELLS = {"forum": Entry("Bolt", tags=("attack",)), "basic-conan": Entry("Bolt")}
SPELLS |= {"loup-ardent": Entry("Fireball"), "custom": Entry("Flame")}


def duel(key, npc):
    """Set a mage against three who do nothing."""
    system = built_in()[key]
    mage = recruit(system.bestiary[4] if key == "loup-ardent" else system.pregens[-1], "mage", npc=npc)
    mage = replace(
        mage, sheet=replace(mage.sheet, spells=(SPELLS[key],)), orders=Orders("" if npc else "attack")
    )
    others = [recruit(system.pregens[0], f"other{n}", npc=not npc) for n in range(3)]
    cast = {one.id: one for one in (mage, *(replace(one, orders=Orders("pass")) for one in others))}
    return system, State(House(items={"bolt": BOLT} if key == "basic-conan" else {}), cast, Fight())


@pytest.mark.parametrize("key", SPELLS)
def test_an_npc_casts_until_it_has_nothing_left_then_attacks(key):
    system, opening = duel(key, npc=True)
    state, done = opening, []
    for number in range(1, 13):
        done.append(plan_round(system, state, Queue()).actions["mage"].action == "attack")
        mage = resolve(system, state, Queue(), SeededDice("01"), number=number).state.cast["mage"]
        state = replace(opening, cast={**opening.cast, "mage": mage})
        assert system.can_act(mage)
    assert done == sorted(done)
    assert (done[0], done[-1]) == (False, True)


def test_a_spell_for_several_is_cast_at_several():
    system, state = duel("custom", npc=True)
    assert plan_round(system, state, Queue()).actions["mage"].targets == ("other0", "other1", "other2")


@pytest.mark.parametrize("key", SPELLS)
def test_a_hero_who_is_told_to_attack_casts_nothing(key):
    system, state = duel(key, npc=False)
    assert plan_round(system, state, Queue()).actions["mage"].action == "attack"
