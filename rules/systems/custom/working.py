"""The arithmetic behind a result. Each score is veiled for the character that it belongs to."""

import re

from rules.character import Character
from rules.dice.formula import FormulaRoll
from rules.dice.tree import Name
from rules.effects import Modifiers, unseen
from rules.systems.custom.attempt import Attempt, Figures
from rules.systems.custom.model import Result
from rules.systems.custom.names import AGAINST, DIFFICULTY, MARGIN, NATURAL, ROLL, STAT, Formula, Kind, split
from rules.systems.custom.rulebook import AMOUNT_LIMIT
from rules.text import Text, Veiled, Wording, listed, veil_marks

_COMPARISON = re.compile(r"(\w+) *([<>]=?) *(-?\w+(?: */ *\d+)?)")
_SIGNS = {">=": ("least", "under"), ">": ("over", "most"), "<=": ("most", "over"), "<": ("under", "least")}
"""How a comparison is worded when it holds, and when it does not."""


def test(
    attempt: Attempt, roll: FormulaRoll, against: FormulaRoll | None, figures: Figures, result: Result
) -> Wording:
    """Word a roll, what it was set against, and the margin or, for those who may not know it, the band."""
    rule, actor, none = attempt.rule, attempt.actor.who, Modifiers()
    first, second = (none, attempt.modifiers) if rule.under else (attempt.modifiers, none)
    own = _sum(attempt, roll, first, _total(_about(attempt, ROLL), figures[ROLL], roll, first))
    if against is None:
        line = Text("custom-rolls", actor=actor, roll=listed((own, _band(attempt, result)), ""))
        return _owned_up(attempt, line, attempt.result(figures), result)
    total = _total(_about(attempt, AGAINST), figures[AGAINST], against, second)
    margin = Text("custom-margin", margin=_minus(figures[MARGIN]))
    line = Text(
        "custom-rolls-under" if rule.under else "custom-rolls-against",
        actor=actor,
        roll=own,
        against=_sum(attempt, against, second, total),
        margin=Veiled(_about(attempt, MARGIN), margin, _band(attempt, result)),
    )
    return _owned_up(attempt, line, attempt.result(figures), result)


def _owned_up(attempt: Attempt, line: Text, shown: Result, true: Result) -> Wording:
    """Note a hidden effect for those who can work out the condition that it turned."""
    turned = min(shown, true, key=attempt.rule.results.index).when
    return unseen(line, shown.say != true.say, *_about_all(attempt, turned))


def amount(
    attempt: Attempt, whose: Character, pool: str, sign: int, rolled: FormulaRoll, bonus: Modifiers, true: int
) -> Text:
    """Word what a pool loses or gains. The amount is in the outcome, so it is no secret."""
    plain = isinstance(rolled.tree, int) and not bonus.named
    shown = min(max(0, rolled.total + bonus.shown), AMOUNT_LIMIT)
    total = unseen("" if plain else Text("custom-total", total=shown), shown != true)
    if shown != true and (about := veil_marks(_sum(attempt, rolled, bonus, ""))):
        total = Veiled(about, total, Text("custom-total", total=true))
    sum_ = _sum(attempt, rolled, bonus, total)
    key = "custom-loses" if sign < 0 else "custom-gains"
    return Text(key, whom=whose.who, pool=attempt.book.pools[pool].name, sum=sum_)


def label(attempt: Attempt, name: str) -> Wording:
    """Return what to call a name: the stat that was chosen, or the author's own word."""
    _, kind, key = split(name)
    if kind == Kind.ROLLED:
        return Text(f"custom-name-{key}")
    if kind == Kind.CHOSEN:
        return attempt.choices.labels[name]
    word = attempt.book.names.labels[Kind(kind)][key]
    return Text("custom-name-max", pool=word) if kind == Kind.MAX else word


def _band(attempt: Attempt, result: Result) -> Wording:
    """Word the condition that a roll met, or else the last that it missed."""
    results = attempt.rule.results
    when = result.when or next((one.when for one in reversed(results) if one.when), None)
    # Between two results that read alike, a condition could give away a score that the report does not.
    if when is None or sum(one.say == result.say for one in results) > 1:
        return ""
    if found := _COMPARISON.fullmatch(when.typed.strip()):
        compared = Text(f"custom-is-{_SIGNS[found[2]][not result.when]}", name=found[1], limit=found[3])
        return Text("custom-band", when=compared, result=result.say)
    return Text("custom-band" if result.when else "custom-band-missed", when=when.typed, result=result.say)


def _sum(attempt: Attempt, rolled: FormulaRoll, added: Modifiers, total: Wording) -> Wording:
    shown = rolled.working(lambda name: _about(attempt, name), lambda name: label(attempt, name))
    terms = [
        Text("custom-plus" if value > 0 else "custom-minus", value=abs(value), name=name)
        for name, value in added.terms(Text("custom-modifier"))
    ]
    return listed([shown, *terms, total], " ")


def _total(about: tuple[str, ...], total: int, rolled: FormulaRoll, added: Modifiers) -> Wording:
    """Word a total, unless the formula is one number."""
    if isinstance(rolled.tree, int | Name) and not rolled.throws and not (added.narrator or added.named):
        return ""
    said = Text("custom-total", total=_minus(total))
    return Veiled(about, said) if about else said


def _about(attempt: Attempt, name: str) -> tuple[str, ...]:
    """Return whose scores a name's value would give away."""
    rule, (of_target, kind, key) = attempt.rule, split(name)
    sources: dict[str, tuple[Formula | None, ...]] = {
        ROLL: (rule.roll,),
        AGAINST: (rule.against,),
        MARGIN: (rule.roll, rule.against),
        NATURAL: (),
        DIFFICULTY: (),
    }
    if name in sources:
        return _about_all(attempt, *sources[name])
    if kind == Kind.USING and (found := attempt.choices.properties[key]).has_dice and not found.names:
        return ()  # The table sees a weapon's dice fall.
    whose = attempt.target if of_target else attempt.actor
    return attempt.book.veil(whose.id, attempt.choices.stat if name == STAT else name)


def _about_all(attempt: Attempt, *formulas: Formula | None) -> tuple[str, ...]:
    names = sorted(name for formula in formulas if formula for name in formula.names)
    return tuple(dict.fromkeys(one for name in names for one in _about(attempt, name)))


def _minus(number: int) -> str:
    return str(number).replace("-", "−")
