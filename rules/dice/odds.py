"""The exact odds of a formula, and the same sorted into few enough bars to draw."""

from dataclasses import dataclass
from fractions import Fraction
from itertools import accumulate
from math import gcd

from rules.dice.pool_odds import EXPLOSION_DEPTH, weigh_pool
from rules.dice.tree import (
    COMPARISONS,
    OPERATIONS,
    Chain,
    Choice,
    Formula,
    Negative,
    Node,
    Pool,
    Request,
    walk,
)
from rules.dice.weights import Budget, Weights, combine, count_bits, keep_best
from rules.text import Refusal, Text

# Beyond 2**61, totals can share a hash, and a dictionary of them would cost far more than it was charged.
_MAX_PRODUCT = 10**15
MAX_BARS = 50
# A wide distribution loses up to one chance in so many from each end, where no bar would be visible.
_TAIL = 10_000


@dataclass(frozen=True, slots=True)
class Odds:
    """A formula's distribution."""

    formula: Formula
    weights: Weights
    """From the lowest total to the highest."""
    mean: Fraction
    success: Fraction | None
    target: int | None
    """What the total is compared with, if that is a fixed number."""
    depth: int | None
    """How many explosions of each die were followed, if any can explode."""
    notes: tuple[Text, ...] = ()

    @property
    def distribution(self) -> dict[int, Fraction]:
        """The chance of each total."""
        whole = sum(self.weights.values())
        return {total: Fraction(ways, whole) for total, ways in self.weights.items()}

    def succeeds(self, total: int) -> bool:
        """Say whether a total meets a fixed target."""
        comparison = self.formula.comparison
        return (
            comparison is not None and self.target is not None and COMPARISONS[comparison](total, self.target)
        )


def odds(request: Request) -> Odds:
    """Work out the odds of a single roll, or refuse if that would take too long."""
    if len(request.formulas) > 1:
        raise Refusal("dice-odds-several")
    formula, budget = request.formulas[0], Budget()
    weights, targets = _weigh(formula.expression, budget), _weigh(formula.target, budget)
    # The caller will draw each total, or reduce and print its fraction: that is paid for here too.
    budget.spend(8 * len(weights))
    budget.spend(len(weights), count_bits(weights), count_bits(weights) // 2)
    mean = Fraction(sum(total * ways for total, ways in weights.items()), sum(weights.values()))
    success = _compare(weights, formula.comparison, targets, budget) if formula.comparison else None
    target = min(targets) if formula.comparison and len(targets) == 1 else None
    depth = EXPLOSION_DEPTH if _explodes(formula) else None
    return Odds(formula, dict(sorted(weights.items())), mean, success, target, depth, request.notes)


def _weigh(node: Node, budget: Budget) -> Weights:
    if isinstance(node, int):
        return {node: 1}
    if isinstance(node, Pool):
        return weigh_pool(node, budget)
    if isinstance(node, Chain):
        weights = _weigh(node.first, budget)
        for sign, term in node.rest:
            weights = _operate(weights, sign, _weigh(term, budget), budget)
        return weights
    if isinstance(node, Choice):
        best = keep_best([_weigh(option, budget) for option in node.options], node.keep, budget)
        return combine(best, {0: 1}, sum, budget)
    inner = _weigh(node.inner, budget)
    return _operate({0: 1}, "-", inner, budget) if isinstance(node, Negative) else inner


def _operate(left: Weights, sign: str, right: Weights, budget: Budget) -> Weights:
    if sign == "/" and 0 in right:
        raise Refusal("dice-odds-zero")
    if sign == "×" and max(map(abs, left)) * max(map(abs, right)) > _MAX_PRODUCT:
        raise Refusal("dice-odds-costly")
    return combine(left, right, OPERATIONS[sign], budget)


def _compare(weights: Weights, comparison: str, targets: Weights, budget: Budget) -> Fraction:
    verdicts = combine(weights, targets, COMPARISONS[comparison], budget)
    return Fraction(verdicts.get(True, 0), sum(verdicts.values()))


def _explodes(formula: Formula) -> bool:
    nodes = (*walk(formula.expression), *walk(formula.target))
    return any(isinstance(node, Pool) and node.explode for node in nodes)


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
