"""Rolling a formula."""

from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple

from rules.dice.tree import (
    COMPARISONS,
    MAX_DICE,
    OPERATIONS,
    Chain,
    Formula,
    Keep,
    Negative,
    Node,
    Pool,
    Request,
)
from rules.text import Refusal


class Status(Enum):
    """What became of a die."""

    KEPT = auto()
    DROPPED = auto()
    REROLLED = auto()


class Die(NamedTuple):
    """One die on the table."""

    value: int
    status: Status = Status.KEPT


class Rolled(NamedTuple):
    """A formula's result. `throws` holds the dice of each pool, from left to right."""

    formula: Formula
    total: int
    success: bool | None
    throws: tuple[tuple[Die, ...], ...]


class Outcome(NamedTuple):
    """The results of a request."""

    rolls: tuple[Rolled, ...]
    comment: str | None


def roll(request: Request, draw: Callable[[int], int]) -> Outcome:
    """Roll a request. `draw` gives the face of a die with so many sides."""
    cup = _Cup(draw)
    return Outcome(tuple([cup.roll(formula) for formula in request.formulas]), request.comment)


def evaluate(node: Node, throw: Callable[[Pool], int]) -> int:
    """Do a formula's arithmetic. `throw` gives the total of each pool, from left to right."""
    if isinstance(node, int):
        return node
    if isinstance(node, Pool):
        return throw(node)
    if isinstance(node, Chain):
        total = evaluate(node.first, throw)
        for sign, term in node.rest:
            total = OPERATIONS[sign](total, evaluate(term, throw))
        return total
    inner = evaluate(node.inner, throw)
    return -inner if isinstance(node, Negative) else inner


class _Cup:
    """Throws the dice of one request, and holds them all to one limit."""

    def __init__(self, draw: Callable[[int], int]) -> None:
        self._draw = draw
        self._left = MAX_DICE
        self._throws: list[tuple[Die, ...]] = []

    def roll(self, formula: Formula) -> Rolled:
        self._throws = []
        try:
            total, target = evaluate(formula.expression, self._throw), evaluate(formula.target, self._throw)
        except ZeroDivisionError:
            raise Refusal("dice-rolled-zero") from None
        success = COMPARISONS[formula.comparison](total, target) if formula.comparison else None
        return Rolled(formula, total, success, tuple(self._throws))

    def _throw(self, pool: Pool) -> int:
        values = self._take(pool, pool.size)
        adds = pool.reroll or pool.explode
        dice = self._settle(pool, values) if adds else list(map(Die, values))
        if pool.keep:
            _drop(dice, pool.keep)
        self._throws.append(tuple(dice))
        kept = [die.value for die in dice if die.status is Status.KEPT] if pool.keep or adds else values
        return sum(map(pool.counting, kept) if pool.counting else kept)

    def _take(self, pool: Pool, count: int) -> list[int]:
        self._left -= count
        if self._left < 0:
            raise Refusal("dice-ran-over", limit=MAX_DICE)
        draw, sides, shift = self._draw, pool.sides, 2 if pool.fate else 0
        return [draw(sides) - shift for _ in range(count)]

    def _settle(self, pool: Pool, values: list[int]) -> list[Die]:
        """Play out rerolls and explosions. Each new die joins the end of the line."""
        line, dice, top = [(value, True) for value in values], [], pool.values[-1]
        for value, may_reroll in line:
            if may_reroll and pool.reroll and pool.reroll(value):
                dice.append(Die(value, Status.REROLLED))
                line.append((self._take(pool, 1)[0], not pool.once))
                continue
            dice.append(Die(value))
            if pool.explode and value == top:
                line.append((self._take(pool, 1)[0], True))
        return dice


def _drop(dice: list[Die], keep: Keep) -> None:
    standing = [index for index, die in enumerate(dice) if die.status is Status.KEPT]
    standing.sort(key=lambda index: dice[index].value, reverse=keep.highest)
    for index in standing[keep.among(len(standing)) :]:
        dice[index] = Die(dice[index].value, Status.DROPPED)
