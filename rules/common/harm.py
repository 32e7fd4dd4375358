"""Telling harm from help, in any game."""

from collections.abc import Iterable
from dataclasses import replace
from enum import Flag, auto

from rules.action import SKILL, Aim, Bearing
from rules.character import Change, Character, Effect
from rules.effect_items import item_effect
from rules.house import PVP, House
from rules.state import Declaration, State
from rules.system import System


class Intent(Flag):
    """What something does to whoever gets it. A rage does both, and a disguise neither."""

    NEITHER = 0
    HARM = auto()
    HELP = auto()


def is_spared(house: House, actor: Character, target: Character) -> bool:
    """Say whether `pvp` keeps one character from harming another."""
    return actor.id != target.id and not (actor.npc or target.npc or house.on(PVP))


def rise_harms(system: System, house: House, bearer: Character, gauge: str) -> bool:
    """Say whether more of a gauge is worse, as of a wound: a fresh character has the least of it."""
    fresh = next((g for g in system.gauges(replace(bearer, tracks={}), house) if g.key == gauge), None)
    return fresh is not None and not fresh.boon and fresh.value == fresh.low < fresh.high


def change_harms(system: System, house: House, bearer: Character, change: Change) -> bool:
    """Say whether a change goes the way that is worse for its bearer."""
    return change.lowers != rise_harms(system, house, bearer, change.gauge)


def intent(system: System, state: State, declaration: Declaration) -> Intent:
    """Say what a declaration does to its targets or, while it has none, what it would do to its actor."""
    if system.action(declaration.action).hostile(state, declaration):
        return Intent.HARM
    bearing = _bearing(system, state, declaration)
    found = Intent.HARM if bearing.hurts else Intent.NEITHER
    for one in declaration.targets or (declaration.actor,):
        found |= _intent_at(system, state, one, bearing)
    return found


def is_curse(system: System, state: State, declaration: Declaration) -> bool:
    """Say whether the effects that a declaration gives make an attack of it.

    One that only harms is an attack on anyone else. One that also helps is so only on a standing enemy.
    """
    bearing, actor = _bearing(system, state, declaration), state.cast.get(declaration.actor)
    if actor is None or bearing.peaceful or not bearing.gives:
        return False
    if not declaration.target:
        aimed = system.action(declaration.action).takes_target(state, declaration) is not Aim.NONE
        return (
            aimed and not bearing.for_oneself and _intent_at(system, state, actor.id, bearing) is Intent.HARM
        )
    for target in (state.cast[one] for one in declaration.targets if one in state.cast and one != actor.id):
        found = _intent_at(system, state, target.id, bearing)
        is_enemy = target.side != actor.side and system.can_act(target)
        if Intent.HARM in found and (is_enemy or Intent.HELP not in found):
            return True
    return False


def would_harm(system: System, state: State, declaration: Declaration) -> bool:
    """Say whether an otherwise legal declaration can harm its one target, trying it out if need be."""
    action = system.action(declaration.action)
    if Intent.HARM in intent(system, state, declaration):
        return True
    tried = () if action.bearing(state, declaration) else action.rehearse(state, declaration)
    return Intent.HARM in _intent_of(system, state.house, state.cast[declaration.target], tried)


def _bearing(system: System, state: State, declaration: Declaration) -> Bearing:
    """An action that does not say is taken to give the effect of the campaign's item that it names."""
    if declaration.actor not in state.cast:
        return Bearing()
    if said := system.action(declaration.action).bearing(state, declaration):
        return said
    # A skill may bear an item's name without being that item.
    item = state.house.item(declaration.using) if declaration.using and declaration.action != SKILL else None
    effect = item_effect(item.name, item.properties) if item else None
    return Bearing([effect] if effect else [], for_oneself=True)


def _intent_at(system: System, state: State, target: str, bearing: Bearing) -> Intent:
    found = Intent.HELP if bearing.heals else Intent.NEITHER
    if target in state.cast:
        found |= _intent_of(system, state.house, state.cast[target], bearing.gives)
    return found


def _intent_of(system: System, house: House, bearer: Character, effects: Iterable[Effect]) -> Intent:
    found = Intent.NEITHER
    for effect in effects:
        if effect.stuns:
            found |= Intent.HARM
        if effect.modifier:
            found |= Intent.HARM if effect.modifier < 0 else Intent.HELP
        if effect.each_round:
            found |= Intent.HARM if change_harms(system, house, bearer, effect.each_round) else Intent.HELP
    return found
