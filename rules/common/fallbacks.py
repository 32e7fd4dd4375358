"""Whom an action goes to: "Guard 1, or Guard 2 if he is down".

The queue, the review and the resolution all ask `settled`, each with the scene as it knows it.
"""

from dataclasses import replace

from rules.common import legality
from rules.stage import Stage
from rules.state import Declaration, State
from rules.system import System
from rules.text import Refusal


def settled(system: System, state: State, action: Declaration) -> Declaration:
    """Return an action with its fallback in the place of the first target that it has lost, if any.

    A fallback that it cannot have is dropped.
    """
    if not action.fallback:
        return action
    spare = action.aimed_at([action.fallback])
    if (
        action.fallback in action.targets
        or _is_unseen(state, spare)
        or not legality.allows(system, state, spare)
    ):
        return replace(action, fallback="")
    for single in legality.one_by_one(action):
        if _is_lost(system, state, single):
            return action.aimed_at(spare.target if one == single.target else one for one in action.targets)
    return action


def accepted(system: System, state: State, action: Declaration) -> Declaration:
    """Return a new declaration as it stands, or refuse it or its fallback."""
    if action.fallback and not action.target:
        raise Refusal("target-missing", action=system.action(action.action).label)
    kept = settled(system, state, action)
    legality.check(system, state, kept)
    if action.fallback:
        legality.check(system, state, action.aimed_at([action.fallback]))
    return kept


def at_its_turn(system: System, stage: Stage, action: Declaration) -> Declaration:
    """Return an action as it is to be played.

    A fall or a cure in its own group counts, or a fallback would never serve where everyone acts at once.
    A flight does not, since the blow can still land.
    """
    action = settled(system, stage.frozen, action)
    if not action.fallback:
        return action
    cast = dict(stage.cast)
    if not system.can_act(cast[action.actor]):  # Felled in this group, so it still acts.
        cast[action.actor] = stage.frozen.cast[action.actor]
    return settled(system, replace(stage.frozen, cast=cast), action)


def _is_lost(system: System, state: State, single: Declaration) -> bool:
    """A blow loses a target who falls or leaves, and anything else one on whom the game now refuses it."""
    if _is_unseen(state, single) or legality.target_is_gone(system, state, single):
        return True
    return not (legality.is_hostile(system, state, single) or legality.allows(system, state, single))


def _is_unseen(state: State, single: Declaration) -> bool:
    """A mended round can put a character back in hiding, where only a secret action may name it."""
    return single.target in state.cast and state.cast[single.target].hidden and not single.secret
