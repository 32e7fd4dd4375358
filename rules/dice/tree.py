"""A formula as understood."""

from __future__ import annotations

import operator
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

MAX_DICE = 1_000

OPERATIONS: dict[str, Callable[[int, int], int]] = {
    "+": operator.add,
    "-": operator.sub,
    "×": operator.mul,
    "/": operator.floordiv,
}
COMPARISONS: dict[str, Callable[[int, int], bool]] = {
    "=": operator.eq,
    "<": operator.lt,
    ">": operator.gt,
    "<=": operator.le,
    ">=": operator.ge,
}


@dataclass(frozen=True, slots=True)
class Match:
    """The faces that a modifier applies to: `<3`."""

    comparison: str
    value: int

    def __call__(self, face: int) -> bool:
        return COMPARISONS[self.comparison](face, self.value)


@dataclass(frozen=True, slots=True)
class Keep:
    """Keep or drop so many of the highest or lowest dice. `kind` is `kh`, `kl`, `dh` or `dl`."""

    kind: str
    count: int

    @property
    def highest(self) -> bool:
        """Whether the dice that stay are the highest."""
        return self.kind in ("kh", "dl")

    def among(self, dice: int) -> int:
        """Say how many stay, out of so many dice."""
        return self.count if self.kind[0] == "k" else dice - self.count


class Pool(NamedTuple):
    """Dice of one kind. Their modifiers apply in the order of these fields."""

    size: int
    sides: int
    fate: bool = False
    reroll: Match | None = None
    once: bool = False
    explode: bool = False
    keep: Keep | None = None
    counting: Match | None = None

    @property
    def values(self) -> range:
        """What each face is worth."""
        return range(-1, 2) if self.fate else range(1, self.sides + 1)

    def score(self, value: int) -> int:
        """Return what a kept die adds to the total."""
        return int(self.counting(value)) if self.counting else value


class Chain(NamedTuple):
    """Operations of equal precedence, from left to right. Being flat keeps a long sum from nesting."""

    first: Node
    rest: tuple[tuple[str, Node], ...]


@dataclass(frozen=True, slots=True)
class Negative:
    """A term after a minus sign."""

    inner: Node


@dataclass(frozen=True, slots=True)
class Group:
    """Parentheses."""

    inner: Node


@dataclass(frozen=True, slots=True)
class Labelled:
    """A term with a name in square brackets."""

    inner: Node
    label: str


Node: TypeAlias = int | Pool | Chain | Negative | Group | Labelled


class Formula(NamedTuple):
    """One roll. Its total is compared with the target, if there is a comparison."""

    expression: Node
    comparison: str | None = None
    target: Node = 0


class Request(NamedTuple):
    """All that someone typed, with repeats written out."""

    formulas: tuple[Formula, ...]
    comment: str | None = None


def walk(node: Node) -> Iterator[Node]:
    """Yield a node and all that it holds."""
    yield node
    if isinstance(node, Chain):
        yield from walk(node.first)
        for _, term in node.rest:
            yield from walk(term)
    elif isinstance(node, Negative | Group | Labelled):
        yield from walk(node.inner)


def has_dice(node: Node) -> bool:
    """Say whether anything in a node is rolled."""
    return any(isinstance(part, Pool) for part in walk(node))
