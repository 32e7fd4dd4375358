"""Playing an action out: its cost, its dice, its result at each target, and how all that is told."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from itertools import count

from rules import lasting
from rules.action import ATTACK, SKILL
from rules.dice.formula import FormulaRoll
from rules.dice.source import OPPOSING
from rules.effects import Modifiers
from rules.events import capped
from rules.sheet import Section
from rules.stage import WAIVED, Merit, Roll, Stage
from rules.state import Declaration
from rules.systems.custom import gear, working
from rules.systems.custom.attempt import Attempt, Figures
from rules.systems.custom.model import Result
from rules.systems.custom.names import MARGIN, Formula, Kind
from rules.systems.custom.rulebook import AMOUNT_LIMIT, Rulebook
from rules.systems.custom.scores import change_pool, on_stage
from rules.text import Text, Veiled, Wording, listed


class _Faces:
    """Dice that are drawn once, and give the same faces each time that a formula is worked out again."""

    def __init__(self, stage: Stage, actor: str, purpose: str) -> None:
        self._stage, self._actor, self._purpose = stage, actor, purpose
        self._faces: dict[tuple[int, int], Roll] = {}

    def deal(self, *, new: bool = True) -> Callable[[int], int]:
        """Start again from the first die. Unless `new`, a die that was never drawn shows 1."""
        ranks = count()

        def draw(sides: int) -> int:
            die = next(ranks), sides
            if die in self._faces:
                self._stage.count(self._faces[die])
            elif new:
                self._faces[die] = self._stage.roll(self._actor, self._purpose, 1, sides)
            return self._faces[die].total if die in self._faces else 1

        return draw


def pay(book: Rulebook, stage: Stage, attempt: Attempt) -> Wording:
    """Spend an action's cost and its item, and say what went."""
    actor, item, spent = attempt.actor, attempt.choices.item, list[Wording]()
    for pool, amount in attempt.cost.items():
        change_pool(book, stage, actor.id, pool, -amount)
        spent.append(_signed(book, pool, -amount))
    if attempt.rule.consumes and item:
        now = stage[actor.id]
        stage.put(replace(now, sheet=now.sheet.gaining(Section.GEAR, item, -1)))
        spent.append(item.name)
    read = (name for amount in attempt.rule.cost.values() for name in amount.names)
    about = tuple(sorted({actor.id, *(one for name in read for one in book.veil(actor.id, name))}))
    return Veiled(about, Text("custom-spends", actor=actor.who, what=listed(spent))) if spent else ""


def play(book: Rulebook, stage: Stage, declaration: Declaration, attempts: list[Attempt]) -> None:
    """Pay once and roll once, then meet each target."""
    paid, faces = pay(book, stage, attempts[0]), _Faces(stage, declaration.actor, "roll")
    for attempt in attempts:
        if declaration.waived:
            result, figures = attempt.waived(attempt.modifiers.total)
            shown, lines = attempt.waived(attempt.modifiers.shown)[1], [Text("custom-waived")]
        else:
            result, figures, shown, lines = _roll(book, stage, attempt, faces)
        passed = declaration.waived or attempt.succeeds(result, figures)
        stage.merit = WAIVED if declaration.waived else Merit(passed, margin=figures[MARGIN])
        stage.settle(result.say)
        changes, sums = _apply(book, stage, attempt, result, figures, shown)
        outcome = _outcome(book, declaration, attempt, result, passed, changes)
        stage.tell(outcome, *filter(None, (*lines, *sums, paid)))
        _give_effects(book, stage, attempt, result, passed)
        paid = ""


def _roll(
    book: Rulebook, stage: Stage, attempt: Attempt, faces: _Faces
) -> tuple[Result, Figures, Figures, list[Text]]:
    """Return the result, the true figures, those that leave hidden effects out, and the working."""
    rule, modifiers = attempt.rule, attempt.modifiers
    roll = rule.roll.roll(attempt.values, faces.deal()) if rule.roll else None
    theirs = _Faces(stage, attempt.actor.id, OPPOSING)
    against = rule.against.roll(attempt.values, theirs.deal()) if rule.against else None
    totals = _total(roll), roll.natural if roll else 0, _total(against)
    true, shown = (attempt.figures(*totals, modifier) for modifier in (modifiers.total, modifiers.shown))
    result = attempt.result(true)
    return result, true, shown, [working.test(book, attempt, roll, against, shown, result)] if roll else []


def _total(rolled: FormulaRoll | None) -> int:
    return rolled.total if rolled else 0


def _apply(
    book: Rulebook, stage: Stage, attempt: Attempt, result: Result, figures: Figures, shown: Figures
) -> tuple[list[Wording], list[Wording]]:
    """Change the pools. Return a few words for each change, and its working."""
    actor, target, changes, sums = attempt.actor, attempt.target, list[Wording](), list[Wording]()
    steps: list[tuple[Mapping[str, Formula], bool, int]] = [
        (result.target_loses, True, -1),
        (result.target_gains, True, 1),
        (result.actor_loses, False, -1),
        (result.actor_gains, False, 1),
    ]
    for amounts, of_target, sign in steps:
        for rank, (pool, formula) in enumerate(amounts.items()):
            whose = target if of_target else actor
            bonus = attempt.damage if amounts is result.target_loses and not rank else Modifiers()
            faces = _Faces(stage, actor.id, "amount")
            rolled = formula.roll({**attempt.values, **figures}, faces.deal())
            amount = min(max(0, rolled.total + bonus.total), AMOUNT_LIMIT)
            had = on_stage(book, stage, whose.id).get(Kind.POOL, pool)
            change_pool(book, stage, whose.id, pool, sign * amount)
            public = formula.roll({**attempt.values, **shown}, faces.deal(new=False))
            sums.append(working.amount(book, attempt, whose, pool, sign, public, bonus))
            if sign > 0 and not whose.npc and book.pools[pool].rule.down:  # Any other's level is a secret.
                amount = on_stage(book, stage, whose.id).get(Kind.POOL, pool) - had
                sums += capped(whose, public.total, amount)
            change = _signed(book, pool, sign * amount)
            changes.append(change if whose is target else Text("custom-for", change=change, whom=whose.who))
    return changes, sums


def _signed(book: Rulebook, pool: str, change: int) -> Text:
    key = "custom-gain" if change > 0 else "custom-loss" if change else "custom-no-change"
    return Text(key, pool=book.pools[pool].name, amount=abs(change))


def _outcome(
    book: Rulebook,
    declaration: Declaration,
    attempt: Attempt,
    result: Result,
    passed: bool,
    changes: list[Wording],
) -> Text:
    choices, key = attempt.choices, declaration.action
    target = attempt.target.who if attempt.target is not attempt.actor else ""
    if attempt.hostile:
        icon = "🩸" if result.target_loses else "✨" if passed else "💨"
    else:
        icon = "✅" if passed else "❌"
    told: dict[str, Wording] = {
        "icon": icon,
        "actor": attempt.actor.who,
        "target": target,
        "result": listed([result.say, *changes]),
    }
    if key == ATTACK:
        return Text("custom-attacks", **told)
    what: Wording = choices.subject if key == SKILL else book.actions[key].name
    if notes := [note for note in ("" if key == SKILL else choices.subject, declaration.detail) if note]:
        what = Text("custom-with-note", what=what, note=listed(notes))
    return Text("custom-acts-on" if target else "custom-acts", **told, what=what)


def _give_effects(book: Rulebook, stage: Stage, attempt: Attempt, result: Result, passed: bool) -> None:
    for key, bearer in ((result.effect, attempt.target), (result.actor_effect, attempt.actor)):
        if key:
            name, rule = book.effects[key]
            lasting.give(stage, bearer.id, rule.effect(name))
    if passed:
        lasting.give(stage, attempt.target.id, gear.effect_of(book, stage.house, attempt.choices.item))
