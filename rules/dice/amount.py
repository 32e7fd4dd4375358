"""An amount given as a number or as dice, such as a weapon's damage."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache

from rules.dice.echo import show_working, spell
from rules.dice.notation import Parser
from rules.dice.rolling import roll
from rules.dice.tree import Chain, Formula, Request, has_dice, walk
from rules.text import Refusal


@dataclass(frozen=True, slots=True)
class Amount:
    """A rolled amount, and how it came about: `1d8 (5) + 1`."""

    total: int
    working: str


def tidy_amount(typed: str) -> str:
    """Return `3` or `1d8+1` in its usual spelling, or refuse."""
    tidy = spell(_parse_amount(typed))
    _parse_amount(tidy)  # The usual spelling can be the longer one, and it is the one that gets rolled.
    return tidy


def roll_amount(formula: str, draw: Callable[[int], int]) -> Amount:
    """Roll an amount. `draw` gives the face of a die with so many sides."""
    (rolled,) = roll(Request((_parse_amount(formula),)), draw).rolls
    return Amount(rolled.total, str(show_working(rolled)))


@lru_cache(maxsize=1024)
def _parse_amount(typed: str) -> Formula:
    parser = Parser(typed)
    expression = parser.read_sum()
    if parser.text[parser.at :].strip():
        raise parser.refuse("dice-amount")
    # A divisor that came up zero would stop a round halfway through.
    chains = (node for node in walk(expression) if isinstance(node, Chain))
    if any(sign == "/" and has_dice(term) for chain in chains for sign, term in chain.rest):
        raise Refusal("dice-amount-divisor")
    return Formula(expression)
