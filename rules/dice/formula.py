"""The formulas of a table's own game: `1d20 + Might`, `(Might)d10>=8`, `margin >= 0 and natural > 1`."""

from __future__ import annotations

import sys
from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple, TypeAlias

from rules.dice.echo import show_node, spell_node
from rules.dice.formula_cost import Extent, cover, measure
from rules.dice.formula_notation import ConditionParser, FormulaParser
from rules.dice.formula_results import Result, Results, weigh_results
from rules.dice.pool_odds import EXPLOSION_DEPTH, weigh_pool
from rules.dice.rolling import Cup, Die
from rules.dice.tree import (
    MAX_DICE,
    Chain,
    Group,
    Match,
    Name,
    Node,
    Pool,
    VariablePool,
    has_dice,
    transform,
    walk,
)
from rules.dice.vocabulary import Vocabulary
from rules.dice.weights import Budget
from rules.text import Phrase, Refusal, Veiled, Wording

MAX_STEPS = 500_000
"""The work allowed for one formula's odds: a fifth of what `/odds` may do, as a round has many."""
DICE_LIMIT = 100
"""The dice that a stored formula may roll. They are few, as a whole cast may roll it every round."""

Value: TypeAlias = "int | GameFormula"
"""What a name stands for: a number, or a formula without names, such as `1d8`."""

_NO_NAMES = Vocabulary()


def parse_formula(typed: str, names: Vocabulary = _NO_NAMES) -> GameFormula:
    """Read a formula that gives a number, or refuse."""
    return _describe(FormulaParser(typed, names).read_all())


def parse_condition(typed: str, names: Vocabulary) -> GameFormula:
    """Read a condition, or refuse. Its total is 1 when it holds and 0 when it does not."""
    return _describe(ConditionParser(typed, names).read_all())


class Bounds(NamedTuple):
    """The lowest and highest totals, and the most results and work that the odds can take."""

    low: int
    high: int
    outcomes: int
    steps: int


@dataclass(frozen=True, slots=True)
class GameFormula:
    """A formula whose names get their values each time it is used. A name that is given none is 0."""

    tree: Node
    names: frozenset[str]
    has_dice: bool
    """Whether dice are written in it. A name may bring some too."""

    def __str__(self) -> str:
        return spell_node(self.tree, " ")

    def bounds(self, ranges: Mapping[str, Collection[Value]]) -> Bounds:
        """Bound the formula, or refuse it as too costly. A name takes its values, or any number between."""
        budget = Budget(MAX_STEPS)

        def measure_name(name: str) -> Extent:
            trees = dict.fromkeys(map(_tree_of, ranges.get(name) or [0]))
            return cover([measure(tree, lambda name: Extent(0, 0), budget) for tree in trees])

        extent = measure(self.tree, measure_name, budget)
        return Bounds(extent.low, extent.high, extent.outcomes, budget.spent)

    def bind(self, values: Mapping[str, Value]) -> GameFormula:
        """Put values in place of the names, so that the formula can itself be a name's value."""

        def bare(node: Node) -> Node:
            return node.inner if isinstance(node, Name | VariablePool) else node

        return _describe(transform(_fill(self.tree, values), bare))

    def value(self, values: Mapping[str, Value]) -> int:
        """Work out a formula that has no dice. Any that it has count as 0."""
        return _value_of(self.tree, values)

    def roll(self, values: Mapping[str, Value], draw: Callable[[int], int]) -> FormulaRoll:
        """Roll the formula, which never fails. `draw` gives the face of a die with so many sides."""
        tree, cup = _fill(self.tree, values), Cup(draw, EXPLOSION_DEPTH)
        total, natural = _work_out(tree, cup.throw)
        return FormulaRoll(total, natural, tree, tuple(cup.throws))

    def distribution(self, values: Mapping[str, Value]) -> dict[Result, Fraction]:
        """Return the exact chance of each result. Values outside what `bounds` accepted may be refused."""
        results = self.weights(values, Budget())
        whole = sum(results.values())
        return {Result(*result): Fraction(ways, whole) for result, ways in results.items()}

    def weights(self, values: Mapping[str, Value], budget: Budget) -> Results:
        """Return in how many ways each result comes up, the lowest first, within a budget."""
        results = weigh_results(_fill(self.tree, values), lambda pool: weigh_pool(pool, budget), budget)
        return dict(sorted(results.items()))


@dataclass(frozen=True, slots=True)
class FormulaRoll:
    """A rolled formula. `throws` holds the dice of each pool, from left to right."""

    total: int
    natural: int
    tree: Node
    throws: tuple[tuple[Die, ...], ...]

    def working(
        self, about: Callable[[str], tuple[str, ...]] = lambda name: (), label: Callable[[str], Wording] = str
    ) -> Wording:
        """Word the working: `1d20 (14) + 3 [Might]`.

        `about` gives the ids of the characters whose scores a name gives away. Its value is then veiled, as
        are dice whose number or threshold it sets. `label` gives what to call a name.
        """

        def show_named(node: Name | VariablePool, shown: Wording) -> Wording:
            names = list(dict.fromkeys(_find_names(node)))
            if not names:
                return shown
            labels = Phrase(tuple(map(label, names)))
            full = Phrase((shown, " [", labels, "]"), "")
            secret = tuple(dict.fromkeys(one for name in names for one in about(name)))
            return Veiled(secret, full, Phrase(("? [", labels, "]"), "")) if secret else full

        return show_node(self.tree, iter(self.throws), show_named=show_named)


class TooManyDice(Refusal):
    """A formula is refused when it is typed. One that an earlier release stored still opens and rolls."""


def count_dice(formula: GameFormula, values: Mapping[str, Value]) -> int:
    """Count the dice of a middling roll, with those that it rerolls or that explode."""
    return sum(map(len, formula.roll(values, lambda sides: (sides + 1) // 2).throws))


def check_dice(expression: Node, typed: str) -> None:
    """Refuse to store a formula that has too many dice."""
    if (count := count_dice(_describe(expression), {})) > DICE_LIMIT:
        raise TooManyDice("dice-too-many-to-keep", typed=typed, count=count, limit=DICE_LIMIT)


def _describe(tree: Node) -> GameFormula:
    return GameFormula(tree, frozenset(_find_names(tree)), has_dice(tree))


def _find_names(tree: Node) -> Iterator[str]:
    for node in walk(tree):
        if isinstance(node, Name):
            yield node.name
        elif isinstance(node, VariablePool):
            yield from _find_names(node.count)
            yield from _find_names(node.threshold or 0)


def _tree_of(value: Value) -> Node:
    return value if isinstance(value, int) else value.tree


def _fill(tree: Node, values: Mapping[str, Value]) -> Node:
    """Give each name its value, and each pool its number of dice and its threshold."""

    def fill(node: Node) -> Node:
        if isinstance(node, Name):
            inner = _fill(_tree_of(values.get(node.name, 0)), {})
            return Name(node.name, Group(inner) if isinstance(inner, Chain) else inner)
        if not isinstance(node, VariablePool):
            return node
        pool = node.inner._replace(size=max(0, min(_value_of(node.count, values), MAX_DICE)))
        if pool.counting and node.threshold is not None:
            pool = pool._replace(counting=Match(pool.counting.comparison, _value_of(node.threshold, values)))
        return VariablePool(node.count, node.threshold, pool)

    return transform(tree, fill)


def _value_of(tree: Node, values: Mapping[str, Value]) -> int:
    return _work_out(_fill(tree, values), lambda pool: 0).total


def _work_out(tree: Node, throw: Callable[[Pool], int]) -> Result:
    (result,) = weigh_results(tree, lambda pool: {throw(pool): 1}, Budget(sys.maxsize))
    return Result(*result)
