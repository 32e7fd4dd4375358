"""A distribution, sorted into few enough bars to draw."""

from dataclasses import dataclass
from fractions import Fraction
from itertools import accumulate
from math import gcd

from rules.dice.odds import Odds

MAX_BARS = 50
# A wide distribution loses up to one chance in so many from each end, where no bar would be visible.
_TAIL = 10_000


@dataclass(frozen=True, slots=True)
class Bar:
    """The chance of some neighbouring totals, from `first` up, and the part of it that meets the target."""

    first: int
    chance: Fraction
    success: Fraction


@dataclass(frozen=True, slots=True)
class Histogram:
    """Evenly spaced bars, each of which covers `span` totals."""

    bars: tuple[Bar, ...]
    span: int


def build_histogram(odds: Odds) -> Histogram:
    """Sort totals into bars. Those of `2d6×8` are 8 apart, so their bars are too."""
    whole, totals = sum(odds.weights.values()), list(odds.weights)
    step = gcd(*(total - totals[0] for total in totals)) or 1
    if (totals[-1] - totals[0]) // step >= MAX_BARS:
        totals = _trim_tails(odds, whole)
    low, places = totals[0], (totals[-1] - totals[0]) // step + 1
    span = -(-places // MAX_BARS)
    ways, wins = [0] * -(-places // span), [0] * MAX_BARS
    for total, weight in odds.weights.items():
        if 0 <= (index := (total - low) // (step * span)) < len(ways):
            ways[index] += weight
            wins[index] += weight if odds.succeeds(total) else 0
    bars = (
        Bar(low + index * step * span, Fraction(weight, whole), Fraction(wins[index], whole))
        for index, weight in enumerate(ways)
    )
    return Histogram(tuple(bars), span)


def _trim_tails(odds: Odds, whole: int) -> list[int]:
    tail, running = whole // _TAIL, zip(odds.weights.items(), accumulate(odds.weights.values()), strict=True)
    return [total for (total, ways), up_to in running if up_to > tail and whole - up_to + ways > tail]
