"""What every system forbids in a declaration."""

from rules.action import PROTECT, Aim
from rules.character import Character
from rules.common import harm
from rules.effects import stun
from rules.state import Declaration, Slot, State
from rules.system import System
from rules.text import Refusal, Text


def standing(system: System, state: State, character: str) -> bool:
    """Say whether a character is there and on its feet."""
    return not state.has_left(character) and system.can_act(state.cast[character])


def has_turn(system: System, character: Character) -> bool:
    """Say whether a character on its feet is awaited. One who is stunned in secret still is."""
    effect = stun(character)
    return system.has_turn(character) and (effect is None or effect.hidden)


def is_hostile(system: System, state: State, declaration: Declaration) -> bool:
    """Say whether a declaration is an attack: a blow, or a harmful effect for someone else."""
    is_blow = system.action(declaration.action).hostile(state, declaration)
    return is_blow or harm.is_curse(system, state, declaration)


def target_is_gone(system: System, state: State, declaration: Declaration) -> bool:
    """Say whether the target has left the scene or, for a blow, has fallen or left the fight."""
    if not declaration.target:
        return False
    if declaration.target not in state.cast:
        return True
    return is_hostile(system, state, declaration) and not standing(system, state, declaration.target)


def check_able(system: System, state: State, character: str) -> None:
    """Refuse a character who cannot take a turn."""
    actor = state.cast[character]
    if not system.can_act(actor):
        raise Refusal("actor-down", actor=actor.who, state=system.condition(actor, state.house))
    if state.fight and character in state.fight.out:
        raise Refusal("actor-out", actor=actor.who, state=state.fight.out[character])


def check(system: System, state: State, declaration: Declaration, as_turn: bool = True) -> None:
    """Refuse a declaration that cannot be played in this state. A stun bars only what is done `as_turn`."""
    action, actor = system.action(declaration.action), state.cast[declaration.actor]
    if not action.instant:
        check_able(system, state, actor.id)
        if as_turn and (effect := stun(actor)) and not effect.hidden:
            raise Refusal("actor-stunned", actor=actor.who, effect=effect.name)
    for slot in Slot:
        if slot in action.needs and not getattr(declaration, slot):
            raise Refusal("slot-missing", action=action.label, slot=Text(f"slot-{slot}"))
    if declaration.more_targets:
        count, limit = len(declaration.targets), action.most_targets(state, declaration)
        if count > limit:
            raise Refusal("targets-too-many", count=count, limit=limit)
    for single in one_by_one(declaration):
        _check_target(system, state, single)
        action.check(state, single)
        target = state.cast.get(single.target)
        if target and harm.is_spared(state.house, actor, target) and harm.would_harm(system, state, single):
            raise Refusal("target-player", target=target.who)


def objection(system: System, state: State, declaration: Declaration) -> Refusal | None:
    """Return why a declaration cannot be played, if it cannot."""
    try:
        check(system, state, declaration)
    except Refusal as refusal:
        return refusal
    return None


def allows(system: System, state: State, declaration: Declaration) -> bool:
    """Say whether a declaration can be played."""
    return objection(system, state, declaration) is None


def one_by_one(declaration: Declaration) -> list[Declaration]:
    """Split a declaration into one for each of its targets."""
    if not declaration.more_targets:
        return [declaration]
    return [declaration.aimed_at([target]) for target in declaration.targets]


def _check_target(system: System, state: State, declaration: Declaration) -> None:
    action = system.action(declaration.action)
    aim = action.takes_target(state, declaration)
    if not declaration.target:
        if aim is Aim.REQUIRED or harm.is_curse(system, state, declaration):
            raise Refusal("target-missing", action=action.label)
        return
    if aim is Aim.NONE:
        raise Refusal("target-unwanted", action=action.label)
    if declaration.target not in state.cast:
        raise Refusal("target-absent")
    actor, target = state.cast[declaration.actor], state.cast[declaration.target]
    if action.key == PROTECT and not system.alive(target):
        raise Refusal("protect-dead", target=target.who)
    if not is_hostile(system, state, declaration):
        return
    if target is actor:
        raise Refusal("target-self", actor=actor.who)
    if not standing(system, state, target.id):
        raise Refusal("target-down", target=target.who)
    if harm.is_spared(state.house, actor, target):
        raise Refusal("target-player", target=target.who)
