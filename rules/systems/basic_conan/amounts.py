"""Rolling damage or healing, keeping the dice apart from what is added to them."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby

from rules.dice.amount import roll_amount
from rules.stage import Roll, Stage
from rules.text import Wording, listed


@dataclass(frozen=True, slots=True)
class Throw:
    """A rolled amount. Anyone may see its dice, but its working can give a score away."""

    total: int
    working: str
    dice: Wording


def throw(stage: Stage, actor: str, purpose: str, formula: str) -> Throw:
    """Roll `3` or `1d8+1`."""
    rolls: list[Roll] = []

    def draw(sides: int) -> int:
        rolls.append(stage.roll(actor, purpose, 1, sides))
        return rolls[-1].total

    amount = roll_amount(formula, draw)
    alike = groupby(rolls, lambda roll: roll.sides)
    dice = listed(Roll(sides, tuple(roll.total for roll in same)).text for sides, same in alike)
    return Throw(amount.total, amount.working, dice)


@lru_cache(maxsize=256)
def mean(formula: str) -> float:
    """Return the middle of an amount's range."""
    return (roll_amount(formula, lambda sides: 1).total + roll_amount(formula, lambda sides: sides).total) / 2
