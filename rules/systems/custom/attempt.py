"""An action at one target, with every number known but its dice."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import count, islice

from rules.character import Character, On
from rules.dice.formula import Value
from rules.effects import Modifiers, cover, modifiers
from rules.state import Declaration, State
from rules.systems.custom.choices import Choices, choose
from rules.systems.custom.model import ActionRule, Result
from rules.systems.custom.names import AGAINST, MARGIN, NATURAL, ON_THE_SHEET, ROLL, Formula, split
from rules.systems.custom.rulebook import Rulebook
from rules.systems.custom.scores import Scores

_FAR = 10**6
_WAIVED_MARGINS = 200

Figures = Mapping[str, int]
"""What `roll`, `against`, `margin` and `natural` stand for."""


@dataclass(frozen=True, slots=True)
class Attempt:
    """With no target, the actor is its own."""

    book: Rulebook
    rule: ActionRule
    hostile: bool
    actor: Character
    target: Character
    choices: Choices
    values: Mapping[str, Value]
    modifiers: Modifiers
    damage: Modifiers

    @property
    def cost(self) -> dict[str, int]:
        """What it spends, by pool."""
        return {pool: max(0, amount.value(self.values)) for pool, amount in self.rule.cost.items()}

    def figures(self, roll: int, natural: int, against: int, modifier: int) -> Figures:
        """Put the modifier where it improves the margin."""
        if self.rule.under:
            against += modifier
        elif self.rule.roll:
            roll += modifier
        margin = against - roll if self.rule.under else roll - against
        return {ROLL: roll, NATURAL: natural, AGAINST: against, MARGIN: margin}

    def result(self, figures: Figures) -> Result:
        """Return the first result that holds."""
        values = {**self.values, **figures}
        return next(result for result in self.rule.results if not result.when or result.when.value(values))

    def succeeds(self, result: Result, figures: Figures) -> bool:
        """Unless the file says, a success has no negative margin, and is not what the worst roll gives."""
        if result.success is not None:
            return result.success
        if not self.rule.roll:
            return True
        worst = _FAR if self.rule.under else -_FAR
        lowest = self.result(self.figures(worst, worst, figures[AGAINST], 0))
        reached = figures[MARGIN] >= 0 or not self.rule.against
        return reached and (result is not lowest or len(self.rule.results) == 1)

    def waived(self, modifier: int) -> tuple[Result, Figures]:
        """Take middling dice, and improve them until they succeed."""
        (roll, natural), (against, _) = self._middling(self.rule.roll), self._middling(self.rule.against)
        step = -1 if self.rule.under else 1
        shortfall = max(0, -self.figures(roll, natural, against, modifier)[MARGIN])
        for gain in islice(count(shortfall), _WAIVED_MARGINS):
            figures = self.figures(roll + step * gain, natural, against, modifier)
            if self.succeeds(result := self.result(figures), figures):
                return result, figures
        return self.rule.results[0], self.figures(roll, natural, against, modifier + shortfall)

    def _middling(self, formula: Formula | None) -> tuple[int, int]:
        if formula is None:
            return 0, 0
        halves = count()
        rolled = formula.roll(self.values, lambda sides: min(sides, (sides + 1 + next(halves) % 2) // 2))
        return rolled.total, rolled.natural


def prepare(
    book: Rulebook, rule: ActionRule, state: State, declaration: Declaration, hostile: bool
) -> Attempt:
    """Gather the numbers of a declaration at its first target, or refuse it."""
    actor, target = state.cast[declaration.actor], state.cast[declaration.target or declaration.actor]
    own, theirs = Scores(book, state.house, actor), Scores(book, state.house, target)
    choices = choose(own, rule, declaration)
    values = dict(choices.values)
    for name in rule.names:
        of_target, kind, key = split(name)
        if kind in ON_THE_SHEET:
            values[name] = (theirs if of_target else own).get(kind, key)
    found, damage = modifiers(actor, On.ATTACK if hostile else On.CHECKS, declaration.modifier), Modifiers()
    if hostile:
        defence = modifiers(target, On.DEFENCE) if rule.against and rule.against.has_dice else cover(target)
        found, damage = found.less(defence), modifiers(actor, On.DAMAGE)
    return Attempt(book, rule, hostile, actor, target, choices, values, found, damage)
