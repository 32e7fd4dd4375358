"""An attempt's exact odds, from the distributions of its formulas."""

from collections import Counter
from collections.abc import Callable, Iterator
from fractions import Fraction

from rules.action import Chances
from rules.dice.formula import MAX_STEPS
from rules.dice.tree import walk
from rules.dice.weights import Budget
from rules.systems.custom.attempt import Attempt, Figures
from rules.systems.custom.model import Result
from rules.systems.custom.names import Formula, Kind, split
from rules.systems.custom.rulebook import AMOUNT_LIMIT
from rules.text import Wording

_ODDS_STEPS = 2 * MAX_STEPS
"""The work allowed for one action's odds."""
_CASE_STEPS, _TERM_STEPS = 20, 50


class Weighing:
    """Works out one attempt's odds within a budget, or refuses them as too costly."""

    def __init__(self, attempt: Attempt) -> None:
        self._attempt, self.budget = attempt, Budget(_ODDS_STEPS)
        self._known: dict[tuple[object, ...], Fraction | int] = {}

    def chances(self, waived: bool) -> Chances:
        """Return the chance of each result, and the mean of the target's first loss."""
        verdicts, losses = Counter[Wording](), Fraction()
        cases = [(*self._attempt.waived(self._attempt.modifiers.total), 1)] if waived else self._cases()
        for result, figures, ways in cases:
            verdicts[result.say] += ways
            for amount in list(result.target_loses.values())[:1]:
                losses += ways * self._once(amount, figures, self._mean)
        whole, hurts = verdicts.total(), self._attempt.rule.hurts
        shares = {verdict: Fraction(ways, whole) for verdict, ways in verdicts.items()}
        return Chances(shares, losses / whole if hurts else None)

    def _cases(self) -> Iterator[tuple[Result, Figures, int]]:
        """Yield each set of figures that the results can tell apart, with its result and its weight."""
        attempt, rule = self._attempt, self._attempt.rule
        read = [name for name in rule.names if split(name).kind == Kind.ROLLED]
        rolls, againsts, cases = self._weigh(rule.roll), self._weigh(rule.against), Counter[tuple[int, ...]]()
        self.budget.spend(len(rolls) * len(againsts) * _CASE_STEPS)
        modifier = attempt.modifiers.total
        for (roll, natural), ways in rolls.items():
            for (against, _), other_ways in againsts.items():
                figures = attempt.figures(roll, natural, against, modifier)
                cases[tuple([figures[name] for name in read])] += ways * other_ways
        for case, ways in cases.items():
            figures = dict(zip(read, case, strict=True))
            holds = (r for r in rule.results if not r.when or self._once(r.when, figures, self._holds))
            yield next(holds), figures, ways

    def _once(
        self, formula: Formula, figures: Figures, work: Callable[[Formula, Figures], Fraction | int]
    ) -> Fraction | int:
        """Work a formula out once for each set of the figures that it reads."""
        key = (id(formula), *[figures.get(name) for name in formula.names])
        self.budget.spend(_CASE_STEPS)
        if key not in self._known:
            self.budget.spend(_TERM_STEPS * sum(1 for _ in walk(formula.tree)))
            self._known[key] = work(formula, figures)
        return self._known[key]

    def _holds(self, condition: Formula, figures: Figures) -> int:
        return condition.value({**self._attempt.values, **figures})

    def _mean(self, amount: Formula, figures: Figures) -> Fraction:
        bonus, totals = self._attempt.damage.total, self._weigh(amount, figures)
        lost = sum(min(max(0, total + bonus), AMOUNT_LIMIT) * ways for (total, _), ways in totals.items())
        return Fraction(lost, sum(totals.values()))

    def _weigh(self, formula: Formula | None, figures: Figures | None = None) -> dict[tuple[int, int], int]:
        if formula is None:
            return {(0, 0): 1}
        return formula.weights({**self._attempt.values, **(figures or {})}, self.budget)
