"""What is typed for a counter: `30`, `+1,000`, `-12 gp`, `+2d6`, `3/10`."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from rules.dice.amount import roll_amount, tidy_amount
from rules.language.folding import fold
from rules.language.lexicon import stems
from rules.language.names import NAME_LIMIT, one_line
from rules.text import Refusal
from rules.typed.money import ANY_COIN, FIGURE, coin_of, read_figure

_VALUE = re.compile(
    rf"(?P<sign>[+\-−–]?) ?"
    rf"(?:(?P<number>{FIGURE})(?: ?/ ?(?P<maximum>{FIGURE}))?|(?P<dice>[\d(]*[dD]\d(?:.*[\d)])?))"
    r" ?(?P<unit>[^\W\d]\D*)?"
)
_POINTS = ("point", "points", "pt", "pts", "xp", "px")


@dataclass(frozen=True, slots=True)
class Value:
    """A counter's new value, or a step up or down."""

    number: int
    is_step: bool = False
    maximum: int | None = None
    working: str = ""
    """The dice that gave it: `2d6 (3, 4)`."""


def read_value(typed: str, counter: str, draw: Callable[[int], int]) -> Value:
    """Read a value for the counter of that name. `draw` gives the face of a die with so many sides."""
    found = _VALUE.fullmatch(one_line(typed[:100]))
    if not found or (found["sign"] and found["maximum"]):
        raise Refusal("counter-invalid", typed=typed[:NAME_LIMIT])
    if found["unit"] and not _is_unit_of(found["unit"], counter):
        raise Refusal("counter-unit", unit=found["unit"], name=counter[:NAME_LIMIT])
    rolled = roll_amount(tidy_amount(found["dice"]), draw) if found["dice"] else None
    number = max(0, rolled.total) if rolled else read_figure(found["number"])
    return Value(
        number if found["sign"] in ("", "+") else -number,
        bool(found["sign"]),
        read_figure(found["maximum"]) if found["maximum"] else None,
        rolled.working if rolled else "",
    )


def _is_unit_of(unit: str, counter: str) -> bool:
    """No other word is passed over: `12 sp` is not 12 gold, and `12k` is not 12."""
    if coin := coin_of(unit):
        return ANY_COIN in (coin, coin_of(counter)) or coin_of(counter) in ("", coin)
    return fold(unit) in _POINTS or set(stems(unit)) <= set(stems(counter))
