"""The exact odds of an action, from running the real resolver over every branch of its dice."""

from collections import Counter
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache

from rules.dice.source import Band
from rules.stage import Stage
from rules.state import Declaration, State
from rules.system import System
from rules.text import Text, Wording

BRANCH_LIMIT = 5000


@dataclass(frozen=True, slots=True)
class Chances:
    """How likely each verdict is, from the lowest dice up, and the mean amount if the action has one."""

    verdicts: Mapping[Text, Fraction]
    mean: Fraction | None


def chances(
    system: System, state: State, plans: Mapping[str, Declaration], declaration: Declaration
) -> Chances | None:
    """Work out a legal action's odds from the round's start. None if it has no verdict or is too bushy."""
    verdicts: dict[Text, Fraction] = {}
    amounts: list[Fraction] = []
    dice = _Branches()
    for _ in range(BRANCH_LIMIT):
        stage = _Trial(state, dice)
        stage.plans = plans
        try:
            system.action(declaration.action).perform(stage, declaration)
        except _Settled as end:
            weight = dice.weight()
            verdicts[end.verdict] = verdicts.get(end.verdict, Fraction()) + weight
            if end.amount is not None:
                amounts.append(weight * end.amount)
        else:
            return None
        if not dice.advance():
            return Chances(verdicts, sum(amounts, Fraction()) if amounts else None)
    return None


class _Settled(Exception):
    def __init__(self, verdict: Text, amount: int | None) -> None:
        self.verdict = verdict
        self.amount = amount


class _Trial(Stage):
    def tell(self, outcome: Wording, *details: Wording) -> None:
        """Nobody reads a trial."""

    def settle(self, verdict: Text, amount: int | None = None) -> None:
        raise _Settled(verdict, amount)


@dataclass(slots=True)
class _Fork:
    """One roll: a sample of faces for each band, with how many of the `ways` fall in it."""

    branches: list[tuple[tuple[int, ...], int]]
    ways: int
    taken: int = 0


class _Branches:
    """Dice that follow one path through the tree of outcomes, then the next, like an odometer."""

    def __init__(self) -> None:
        self._path: list[_Fork] = []
        self._depth = 0

    def roll(self, labels: Sequence[str], sides: int, band: Band | None = None) -> tuple[int, ...]:
        if self._depth == len(self._path):
            self._path.append(_fork(len(labels), sides, band))
        fork = self._path[self._depth]
        self._depth += 1
        return fork.branches[fork.taken][0]

    def weight(self) -> Fraction:
        favourable = possible = 1
        for fork in self._path:
            favourable *= fork.branches[fork.taken][1]
            possible *= fork.ways
        return Fraction(favourable, possible)

    def advance(self) -> bool:
        self._depth = 0
        while self._path and self._path[-1].taken == len(self._path[-1].branches) - 1:
            self._path.pop()
        if self._path:
            self._path[-1].taken += 1
        return bool(self._path)


def _fork(count: int, sides: int, band: Band | None) -> _Fork:
    bands: dict[Hashable, tuple[tuple[int, ...], int]] = {}
    for total, ways in _totals(count, sides):
        key = band(total) if band else total
        faces, so_far = bands.get(key) or (_faces(count, total), 0)
        bands[key] = (faces, so_far + ways)
    return _Fork(list(bands.values()), sides**count)


@lru_cache(maxsize=64)
def _totals(count: int, sides: int) -> list[tuple[int, int]]:
    ways = Counter({0: 1})
    for _ in range(count):
        previous, ways = ways, Counter()
        for total, number in previous.items():
            for face in range(1, sides + 1):
                ways[total + face] += number
    return sorted(ways.items())


def _faces(count: int, total: int) -> tuple[int, ...]:
    """Return some faces that add up to a total."""
    share, extra = divmod(total, count)
    return tuple(share + (index < extra) for index in range(count))
