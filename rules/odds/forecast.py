"""How a fight is likely to go, from playing it out many times on throwaway dice."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import count
from math import ceil, sqrt

from rules.action import ATTACK
from rules.character import FOES, HEROES
from rules.common.legality import standing
from rules.dice.source import SeededDice, new_seed
from rules.round.fight import contested
from rules.round.orders import presses, strongest
from rules.round.plan import Queue
from rules.round.resolution import resolve
from rules.state import Declaration, Fight, State
from rules.system import System
from rules.text import Refusal, Text, Who, Wording, listed

TURN_BUDGET = 2000
"""No new fight is begun once so many turns have been played."""
WORK_LIMIT = 300_000
"""Dice rolled and events told, past which it stops even in the middle of a fight."""
FIGHT_LIMIT = 400
ROUND_LIMIT = 100

_SIDES = {HEROES: Text("forecast-heroes"), FOES: Text("forecast-foes")}


@dataclass(frozen=True, slots=True)
class Ending:
    """How one fight went."""

    sides_left: frozenset[str]
    fallen: frozenset[str]
    """Those who were off their feet at the end of some round."""
    rounds: int
    finished: bool
    spells: bool
    """A hero had something better than a plain attack."""


@dataclass(frozen=True, slots=True)
class Forecast:
    """What many fights had in common. Each chance is a share of `fights`, from 0 to 1."""

    wins: Mapping[str, float]
    """By side."""
    no_winner: float
    unfinished: float
    falls: Mapping[Who, float]
    """For each player's character."""
    lengths: tuple[int, ...]
    """The rounds that each fight took, the shortest first."""
    spells: bool
    holding_back: tuple[Who, ...]
    """The NPCs whose standing order is not to attack."""
    hidden: tuple[Who, ...]

    @property
    def fights(self) -> int:
        """How many fights were played."""
        return len(self.lengths)

    @property
    def lines(self) -> list[Wording]:
        """The forecast in words, with its sampling error at 95 % and its assumption."""
        low, median, high = (self.lengths[self.fights * tenths // 10] for tenths in (1, 5, 9))
        lines: list[Wording] = [
            Text("forecast-side", side=_SIDES.get(side, side), chance=round(100 * share))
            for side, share in self.wins.items()
        ]
        if self.no_winner:
            lines.append(Text("forecast-no-winner", chance=ceil(100 * self.no_winner)))
        if self.unfinished:
            lines.append(Text("forecast-unfinished", chance=ceil(100 * self.unfinished), limit=ROUND_LIMIT))
        return [
            *lines,
            *(
                Text("forecast-falls", name=who, chance=round(100 * share))
                for who, share in self.falls.items()
            ),
            Text("forecast-length", low=low, median=median, high=high)
            if low < high
            else Text("forecast-length-even", rounds=median),
            Text("forecast-basis", count=self.fights, error=ceil(98 / sqrt(self.fights))),
            self._assumptions(),
        ]

    def _assumptions(self) -> Wording:
        groups = {"forecast-holding-back": self.holding_back, "forecast-hidden": self.hidden}
        exceptions = (Text(key, names=listed(some), count=len(some)) for key, some in groups.items() if some)
        heroes = Text("forecast-assumption", spells=int(self.spells)) if self.falls else ""
        return listed([Text("forecast-npcs-attack"), *exceptions, heroes, Text("forecast-leaves-out")], " ")


def forecast(system: System, state: State, seed: str = "", budget: int = TURN_BUDGET) -> Forecast:
    """Play the fight out and sum it up. It is pure and slow, so a bot runs it in a thread."""
    played = list(_play_fights(system, state, SeededDice(seed or new_seed()), budget))
    fighters = [state.cast[one] for one in _on_their_feet(system, state)]
    results = Counter(ending.sides_left for ending in played if ending.finished)
    return Forecast(
        wins={one.side: results[frozenset([one.side])] / len(played) for one in fighters},
        no_winner=results[frozenset()] / len(played),
        unfinished=sum(not ending.finished for ending in played) / len(played),
        falls={
            one.who: sum(one.id in ending.fallen for ending in played) / len(played)
            for one in fighters
            if not one.npc
        },
        lengths=tuple(sorted(ending.rounds for ending in played)),
        spells=any(ending.spells for ending in played),
        holding_back=tuple(one.who for one in fighters if one.npc and not presses(one)),
        hidden=tuple(one.who for one in fighters if one.hidden),
    )


def _play_fights(system: System, state: State, dice: SeededDice, budget: int) -> Iterator[Ending]:
    opening, numbers, work = _line_up(system, state), count(1), 0
    for fights in range(FIGHT_LIMIT):
        now, up, casters = opening, list(opening.cast), set(opening.cast)
        fallen, rounds, spells = set[str](), 0, False
        while now.fight and rounds < ROUND_LIMIT:
            plain = _heroes_attacks(now, up)
            # Looking for a spell is slow, and whoever has none left gets none back in a fight.
            blows = [strongest(system, now, one) if one.actor in casters else one for one in plain]
            casters -= {blow.actor for blow in blows if blow.action == ATTACK}
            # A die's label holds its round's number, so no two rounds of any fight share dice.
            played = resolve(system, now, Queue(blows), dice, number=next(numbers))
            now, work = played.state, work + played.work
            if work > WORK_LIMIT:
                if fights:
                    return
                raise Refusal("forecast-too-heavy")
            budget, rounds = budget - len(up), rounds + 1
            spells |= any(blow.action != ATTACK for blow in blows)
            up = _on_their_feet(system, now)
            fallen |= opening.cast.keys() - up
        sides = frozenset(opening.cast[one].side for one in up if one not in played.out)
        yield Ending(sides, frozenset(fallen), rounds, now.fight is None, spells)
        if budget <= 0:
            return


def _on_their_feet(system: System, state: State) -> list[str]:
    return [one.id for one in state.cast.values() if standing(system, state, one.id) and not one.is_neutral]


def _line_up(system: System, state: State) -> State:
    """Return those on their feet, all in sight, in a fight that will end when one side is left."""
    if not system.has_action(ATTACK):
        raise Refusal("forecast-no-attack")
    cast = {one: replace(state.cast[one], hidden=False) for one in _on_their_feet(system, state)}
    fight = state.fight or Fight()
    attackers = {
        victim: attacker
        for victim, attacker in fight.attackers.items()
        if {victim, attacker} <= cast.keys() and cast[victim].side != cast[attacker].side
    }
    opening = State(state.house, cast, replace(fight, attackers=attackers))
    if not contested(system, opening):
        raise Refusal("forecast-nobody")
    return opening


def _heroes_attacks(state: State, up: list[str]) -> list[Declaration]:
    """Declare for the players, who gang up and keep their targets. NPCs are left to their standing orders."""
    blows, attacks = [], state.fight.attacks if state.fight else {}
    for hero in (state.cast[one] for one in up if not state.cast[one].npc):
        enemies = [one for one in up if state.cast[one].side != hero.side]
        wanted = (hero.orders.target, attacks[hero.id].target if hero.id in attacks else "", *enemies)
        if target := next((one for one in wanted if one in enemies), None):
            blows.append(Declaration(hero.id, ATTACK, target))
    return blows
