"""The flow of a round, played with the forum system."""

from dataclasses import replace

import pytest

from rules.character import Orders
from rules.dice.source import SeededDice
from rules.round.plan import Queue, plan_round
from rules.round.resolution import resolve, resolve_batch
from rules.state import Fight
from rules.systems.forum import SYSTEM
from rules.systems.forum.system import Forum
from tests.rules.scripted import ScriptedDice
from tests.rules.systems.forum.table import (
    COMA,
    MODERATE,
    SERIOUS,
    Table,
    act,
    lines,
    person,
    say,
)

ANA = person("Ana", "Escrime", "Épée")
GUARDS = [person(f"Guard {number}", npc=True) for number in (1, 2, 3)]
SENTRIES = [replace(guard, orders=Orders("defend")) for guard in GUARDS]


class TurnByTurn(Forum):
    """The same game, with everyone acting alone, so that someone can fall before their turn."""

    def groups(self, state):
        return [[character.id] for character in state.lineup()]


def planned(table):
    return {
        actor: (plan.action, plan.target)
        for actor, plan in plan_round(SYSTEM, table.state, Queue()).actions.items()
    }


def outcomes(system, state, *actions, dice=(), moves=None):
    result = resolve(system, state, Queue(actions, moves or {}), ScriptedDice(dice))
    return [say(event.remarked(event.outcome)) for event in result.events]


def test_nobody_has_a_standing_order_in_a_calm_scene():
    assert Table(ANA, GUARDS[0]).play() == []


def test_an_attack_starts_a_fight_with_its_author_first_and_the_absent_defend():
    table = Table(ANA, GUARDS[0])
    report = table.play(act("Guard 1", "attack", "Ana"), dice=[1, 1, 1])
    assert table.state.fight.first == ("Guard 1",)
    assert report[0] == "💨 Guard 1 misses Ana"
    assert report[-1] == "🛡️ Ana defends (standing order)"


def test_an_npc_keeps_its_target_and_the_others_spread_out():
    table = Table(ANA, person("Bob"), person("Cid"), *GUARDS)
    blows = act("Cid", "attack", "Guard 3"), act("Guard 1", "attack", "Bob", modifier=-9)
    table.play(*blows, act("Guard 2", "pass"), act("Guard 3", "defend"), dice=[1, 6, 1, 1])
    assert list(planned(table).values()) == [
        *[("defend", "")] * 3,
        ("attack", "Bob"),
        ("attack", "Ana"),
        ("attack", "Cid"),
    ]
    assert plan_round(SYSTEM, table.state, Queue()).actions["Guard 1"].modifier == 0
    table.adjust("Bob", "wound", COMA)
    assert [planned(table)[guard.id][1] for guard in GUARDS] == ["Ana", "Cid", "Cid"]


def test_in_a_round_of_an_earlier_release_an_npc_waits_until_it_is_in_the_fray():
    state = replace(Table(ANA, *GUARDS).state, fight=Fight(attackers={"Guard 2": "Ana"}))
    orders = plan_round(SYSTEM, state, Queue(npcs_press=False)).actions
    assert [orders[guard.id].action for guard in GUARDS] == ["defend", "attack", "defend"]


def test_an_order_to_attack_moves_on_when_its_target_falls():
    table = Table(replace(ANA, orders=Orders("attack", "Guard 2")), *GUARDS, fight=True)
    assert planned(table)["Ana"] == ("attack", "Guard 2")
    table.adjust("Guard 2", "wound", COMA)
    assert planned(table)["Ana"] == ("attack", "Guard 1")


def test_standing_orders_neither_move_nor_aim_at_the_hidden():
    table = Table(replace(ANA, orders=Orders("attack")), replace(GUARDS[0], hidden=True), fight=True)
    assert planned(table) == {"Ana": ("defend", "")}


def test_a_blow_at_someone_who_has_fallen_is_not_redirected():
    state = Table(ANA, person("Bob"), *SENTRIES[:2], fight=True).state
    blows = act("Ana", "attack", "Guard 1"), act("Bob", "attack", "Guard 1"), act("Guard 1", "pass")
    assert outcomes(TurnByTurn(), state, *blows, dice=[6, 6])[1:] == [
        "💨 Bob is too late: Guard 1 has already fallen",
        "⌛ Guard 1 is out of the fight before they can act",
        "🛡️ Guard 2 defends (standing order)",
    ]


def test_a_spell_at_someone_who_has_left_is_reported_and_spent():
    table = Table(person("Mage", spells="Éclair"), SENTRIES[1], fight=True)
    result = resolve(
        SYSTEM, table.state, Queue([act("Mage", "cast", "Guard 1", using="Éclair")]), ScriptedDice([])
    )
    table.state = result.state
    assert say(result.events[0].outcome) == "💨 Mage is too late: their target has left"
    assert table.gauge("Mage", "spells") == 6


@pytest.mark.parametrize("victim", [guard.id for guard in GUARDS])
@pytest.mark.parametrize("place", range(4))
def test_a_guard_who_falls_makes_nobody_skip_or_act_twice(victim, place):
    cast = [*GUARDS[:place], ANA, *GUARDS[place:]]
    waits = [act(guard.id, "pass") for guard in GUARDS]
    told = outcomes(
        TurnByTurn(), Table(*cast, fight=True).state, act("Ana", "attack", victim), *waits, dice=[6, 6]
    )
    assert [line.split(" ", 1)[1].startswith(one.id) for line, one in zip(told, cast, strict=True)] == [
        True
    ] * 4


@pytest.mark.parametrize("system", [SYSTEM, TurnByTurn()])
@pytest.mark.parametrize("gone", SENTRIES)
def test_a_guard_who_is_removed_makes_nobody_skip_or_act_twice(system, gone):
    cast = [*(guard for guard in SENTRIES if guard is not gone), ANA]
    fight = Fight(tuple(guard.id for guard in GUARDS), imposed=True, attackers={"Ana": gone.id})
    told = outcomes(system, replace(Table(*cast).state, fight=fight))
    assert told == [f"🛡️ {one.name} defends (standing order)" for one in cast]


def test_each_has_one_action_and_one_move():
    told = outcomes(
        SYSTEM, Table(ANA).state, act("Ana", "other"), act("Ana", "pass"), moves={"Ana": "the door"}
    )
    assert told == ["👣 Ana moves: the door", "⏸️ Ana waits"]


def test_the_fight_ends_when_the_last_foe_flees_though_the_blow_still_lands():
    table = Table(GUARDS[0], ANA, fight=True)
    report = table.play(act("Guard 1", "flee"), act("Ana", "attack", "Guard 1"), dice=[1, 1])
    assert (report[-1], table.state.fight, table.wound("Guard 1")) == ("🕊️ The fight is over", None, MODERATE)


def test_a_secret_blow_finds_nobody_on_guard_and_is_reported_without_its_author():
    table = Table(ANA, replace(GUARDS[0], hidden=True))
    table.play(act("Guard 1", "attack", "Ana", secret=True), secret_dice=[1])
    public = lines(event for event in table.result.events if event.privy is None)
    assert (public, table.result.draws) == (["❔ Something unseen befalls Ana: light wound"], ())


def test_a_hidden_npc_who_acts_openly_appears():
    table = Table(ANA, replace(GUARDS[0], hidden=True))
    assert table.play(act("Guard 1", "pass"))[0] == "👁️ Guard 1 appears"
    assert not table["Guard 1"].hidden


def test_a_new_order_shifts_nobodys_dice():
    state = Table(ANA, *GUARDS).state
    queue = Queue(
        [act("Ana", "attack", "Guard 3"), act("Guard 1", "attack", "Ana"), act("Guard 2", "attack", "Ana")]
    )
    fights = Fight(("Ana",)), Fight(("Guard 2", "Guard 1"), imposed=True)
    one, other = (
        resolve(SYSTEM, replace(state, fight=fight), queue, SeededDice("01")).draws for fight in fights
    )
    assert one != other
    assert set(one) == set(other)


def test_repeat_keeps_attacks_and_defences_and_stops_when_someone_falls():
    state = Table(ANA, person("Mage", "Magie", spells="Lumière"), *GUARDS[:2]).state
    queue = Queue(
        [act("Ana", "attack", "Guard 1"), act("Mage", "cast", using="Lumière"), act("Guard 1", "defend")]
    )
    dice = ScriptedDice([6, 6, 1, 3, 3, *[6, 6, 1] * 9])
    played = resolve_batch(SYSTEM, state, queue, dice, dice, 4, 10)
    wounds = [(one.number, one.state.cast["Guard 1"].track("wound")) for one in played]
    assert wounds == [(4, MODERATE), (5, SERIOUS), (6, COMA)]
    assert sum("casts" in line for one in played for line in lines(one.events)) == 1


def test_repeat_stops_at_its_count():
    dice = ScriptedDice([])
    assert (
        len(resolve_batch(SYSTEM, Table(ANA, SENTRIES[0], fight=True).state, Queue(), dice, dice, 1, 3)) == 3
    )


def test_a_fight_ends_once_its_last_foe_was_adjusted_to_dead():
    table = Table(ANA, GUARDS[0], fight=True)
    table.adjust("Guard 1", "dead", 1)
    assert (table.play()[-1], table.state.fight) == ("🕊️ The fight is over", None)


def test_a_fight_ends_once_its_last_foe_was_removed():
    table = Table(ANA, GUARDS[0])
    table.play(act("Guard 1", "attack", "Ana"), dice=[1, 6, 6])
    table.state = replace(table.state, cast={"Ana": table["Ana"]})
    assert (table.play()[-1], table.state.fight) == ("🕊️ The fight is over", None)
