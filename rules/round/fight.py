"""How fights begin and end."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from rules.action import ATTACK
from rules.character import Character
from rules.common import legality
from rules.stage import Stage
from rules.state import Declaration, Fight, State
from rules.system import System
from rules.text import Text


def with_declared_fight(system: System, state: State, queue: Iterable[Declaration]) -> State:
    """Return the state with the fight that the first open blow of a calm round starts."""
    if state.fight is None:
        for declaration in queue:
            seen = not declaration.secret and not state.cast[declaration.actor].hidden
            if seen and legality.is_hostile(system, state, declaration):
                return replace(state, fight=Fight(first=(declaration.actor,)))
    return state


def remember_blow(fight: Fight, blow: Declaration) -> Fight:
    """Note who struck whom, for later standing orders."""
    attacks = dict(fight.attacks)
    if blow.action == ATTACK:
        attacks[blow.actor] = replace(blow.untouched(), fallback="")
    return replace(
        fight, attacks=attacks, attackers={**fight.attackers, **dict.fromkeys(blow.targets, blow.actor)}
    )


def contested(system: System, state: State) -> bool:
    """Say whether two sides, or two who came to blows, still stand in plain sight."""
    up = {c.id: c for c in state.cast.values() if not c.hidden and legality.standing(system, state, c.id)}
    feuds = state.fight.attackers.items() if state.fight else ()
    return _has_sides(up.values()) or any(victim in up and attacker in up for victim, attacker in feuds)


def has_had_two_sides(state: State) -> bool:
    """Say whether a fight was ever contested, even if a side has since been struck down or removed."""
    seen = (character for character in state.cast.values() if not character.hidden)
    return _has_sides(seen) or bool(state.fight and (state.fight.attackers or state.fight.had_two_sides))


def _has_sides(characters: Iterable[Character]) -> bool:
    return len({one.side for one in characters if not one.is_neutral}) > 1


def runaways(system: System, state: State, out: Mapping[str, Text]) -> tuple[str, ...]:
    """Return the NPCs who are no longer there once a fight is over, among those who were `out` of it."""
    gone = (one for one, how in out.items() if how.key in system.departures and one in state.cast)
    return tuple(one for one in gone if state.cast[one].npc and system.can_act(state.cast[one]))


def end_fight(system: System, stage: Stage) -> None:
    """End the fight for everyone."""
    for character in list(stage.cast):
        system.leave_fight(stage, character)
    stage.fight = None
