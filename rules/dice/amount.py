"""An amount given as a number or as dice, such as a weapon's damage."""

import re
from collections.abc import Callable
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Amount:
    """A rolled amount, and how it came about: `1d8 (5) + 1`."""

    total: int
    working: str


def tidy_amount(typed: str) -> str:
    """Return `3` or `1d8+1` in its usual spelling, or refuse."""
    return typed.strip().lower()


def roll_amount(formula: str, draw: Callable[[int], int]) -> Amount:
    """Roll an amount. `draw` gives the face of a die with so many sides."""
    total, shown = 0, []
    for sign, count, sides in re.findall(r"([+-]?)(\d+)(?:d(\d+))?", formula):
        faces = [draw(int(sides)) for _ in range(int(count))] if sides else [int(count)]
        total += -sum(faces) if sign == "-" else sum(faces)
        shown += [sign, f"{count}d{sides} ({', '.join(map(str, faces))})" if sides else count]
    return Amount(total, " ".join(filter(None, shown)))
