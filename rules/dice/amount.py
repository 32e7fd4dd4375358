"""An amount given as a number or as dice, such as a weapon's damage."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache

from rules.dice.echo import show_node, spell_node
from rules.dice.formula import check_dice
from rules.dice.notation import Parser
from rules.dice.pool_odds import EXPLOSION_DEPTH
from rules.dice.rolling import Cup, evaluate
from rules.dice.tree import Chain, Node, has_dice, walk
from rules.text import Refusal


@dataclass(frozen=True, slots=True)
class Amount:
    """A rolled amount, and how it came about: `1d8 (5) + 1`."""

    total: int
    working: str


@lru_cache(maxsize=256)
def tidy_amount(typed: str) -> str:
    """Return `3` or `1d8+1` in its usual spelling, to be stored, or refuse."""
    tidy = spell_amount(typed)
    check_dice(_parse_amount(tidy), tidy)
    return tidy


def spell_amount(typed: str) -> str:
    """Return an amount that is already stored in its usual spelling, or refuse it if it cannot be read."""
    tidy = spell_node(_parse_amount(typed))
    _parse_amount(tidy)  # The usual spelling can be the longer one, and it is the one that gets rolled.
    return tidy


def roll_amount(formula: str, draw: Callable[[int], int]) -> Amount:
    """Roll an amount, which never fails. `draw` gives the face of a die with so many sides."""
    expression, cup = _parse_amount(formula), Cup(draw, EXPLOSION_DEPTH)
    total = evaluate(expression, cup.throw)
    return Amount(total, str(show_node(expression, iter(cup.throws))))


@lru_cache(maxsize=1024)
def _parse_amount(typed: str) -> Node:
    parser = Parser(typed)
    expression = parser.read_sum()
    if parser.text[parser.at :].strip():
        raise parser.refuse("dice-amount")
    # A divisor that came up zero would stop a round halfway through.
    chains = (node for node in walk(expression) if isinstance(node, Chain))
    if any(sign == "/" and has_dice(term) for chain in chains for sign, term in chain.rest):
        raise Refusal("dice-amount-divisor")
    return expression
