"""The dice that a stored formula may roll. They are few, as a whole cast may roll it every round."""

from collections.abc import Mapping

from rules.dice.formula import GameFormula, Value
from rules.dice.tree import Node
from rules.text import Refusal

DICE_LIMIT = 100


class TooManyDice(Refusal):
    """A formula is refused when it is typed. One that an earlier release stored still opens and rolls."""


def count_dice(formula: GameFormula, values: Mapping[str, Value]) -> int:
    """Count the dice of a middling roll, with those that it rerolls or that explode."""
    return sum(map(len, formula.roll(values, lambda sides: (sides + 1) // 2).throws))


def check_dice(expression: Node, typed: str) -> None:
    """Refuse to store a formula that has too many dice."""
    if (count := count_dice(GameFormula(expression, frozenset(), True), {})) > DICE_LIMIT:
        raise TooManyDice("dice-too-many-to-keep", typed=typed, count=count, limit=DICE_LIMIT)
