"""Standing orders: what a character does when nothing was declared for it."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice

from rules.action import ATTACK, DEFEND, FLEE, PASS
from rules.character import Character
from rules.common import legality
from rules.state import Declaration, Fight, State
from rules.system import System

ORDERABLE = (ATTACK, DEFEND, FLEE, PASS)
"""The actions that can be a standing order. None spends a hero's spell or item."""


def standing_orders(
    system: System, state: State, declared: Mapping[str, Declaration], npcs_press: bool
) -> dict[str, Declaration]:
    """Return what the others do by themselves this round, which is nothing in a calm scene or if hidden."""
    if state.fight is None:
        return {}
    up = [one for one in state.lineup() if not one.hidden and legality.standing(system, state, one.id)]
    idle = [one for one in up if one.id not in declared]
    pressing = [one for one in idle if npcs_press and presses(one)] if system.has_action(ATTACK) else []
    targets = _share_out(state.fight, up, pressing, declared)
    orders = {}
    for one in idle:
        choices = _preferences(system, state, state.fight, up, one, targets.get(one.id, ""))
        if order := next((each for each in choices if _can_follow(system, state, each)), None):
            orders[one.id] = order
    return orders


def presses(character: Character) -> bool:
    """Say whether a character is an NPC that attacks when left alone, as all do unless told otherwise."""
    return character.npc and character.orders.action in ("", ATTACK)


def strongest(system: System, state: State, attack: Declaration) -> Declaration:
    """Return a fighter's best attack in place of a plain one, at as many enemies as it can have."""
    best = system.best_attack(state, attack)
    if best == attack or (most := system.action(best.action).most_targets(state, best)) == 1:
        return best
    side = state.cast[best.actor].side
    others = (
        one.id
        for one in state.lineup()
        if one.side != side and one.id != best.target and _can_follow(system, state, best.aimed_at([one.id]))
    )
    return best.aimed_at([best.target, *islice(others, most - 1)])


def _share_out(
    fight: Fight, up: Sequence[Character], npcs: Sequence[Character], declared: Mapping[str, Declaration]
) -> dict[str, str]:
    """Give each NPC a target: the one it has, or else the enemy whom the fewest NPCs are after.

    Among equals it strikes back. Secret actions do not count, since the spread would give them away.
    """
    seen, targets = {one.id for one in up}, dict[str, str]()
    open_actions = (declared[one.id] for one in up if one.npc and one.id in declared)
    load = Counter(action.target for action in open_actions if not action.secret)
    for npc in npcs:
        last = fight.attacks.get(npc.id)
        if kept := next((one for one in (npc.orders.target, last and last.target) if one in seen), None):
            targets[npc.id] = kept
            load[kept] += 1
    for npc in sorted(npcs, key=lambda one: fight.attackers.get(one.id) not in seen):
        attacker = fight.attackers.get(npc.id, "")
        enemies = [attacker] * (attacker in seen) + [one.id for one in up if one.side != npc.side]
        if enemies and npc.id not in targets:
            targets[npc.id] = min(enemies, key=load.__getitem__)
            load[targets[npc.id]] += 1
    return targets


def _can_follow(system: System, state: State, order: Declaration) -> bool:
    target = state.cast.get(order.target)
    return (
        system.has_action(order.action)
        and not (target and target.hidden)
        and legality.allows(system, state, order)
    )


def _preferences(
    system: System, state: State, fight: Fight, up: Sequence[Character], character: Character, target: str
) -> Iterator[Declaration]:
    order = character.orders.action
    if target:
        plain, last = Declaration(character.id, ATTACK, target), fight.attacks.get(character.id)
        yield strongest(system, state, last if last and last.target == target else plain)
        yield plain
    if order == ATTACK:
        if character.orders.target:
            yield Declaration(character.id, ATTACK, character.orders.target)
        yield from _keep_fighting(fight, character)
        yield from _any_enemy(up, character)
    elif order:
        yield Declaration(character.id, order)
    if character.npc:
        yield from _keep_fighting(fight, character)
        if character.id in fight.attacks:
            yield from _any_enemy(up, character)
    yield Declaration(character.id, DEFEND)
    if not system.has_action(DEFEND):
        yield from _keep_fighting(fight, character)
        yield from _any_enemy(up, character)


def _keep_fighting(fight: Fight, character: Character) -> Iterator[Declaration]:
    if last := fight.attacks.get(character.id):
        yield last
        yield Declaration(character.id, ATTACK, last.target)
    if attacker := fight.attackers.get(character.id):
        yield Declaration(character.id, ATTACK, attacker)


def _any_enemy(up: Sequence[Character], character: Character) -> Iterator[Declaration]:
    return (Declaration(character.id, ATTACK, other.id) for other in up if other.side != character.side)
