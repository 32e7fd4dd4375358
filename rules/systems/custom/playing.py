"""Playing an action out: its cost, its dice, its result at each target, and how all that is told."""

from collections.abc import Callable
from itertools import count

from rules import lasting
from rules.action import ATTACK, SKILL
from rules.dice.source import OPPOSING
from rules.effects import Modifiers
from rules.events import capped
from rules.stage import WAIVED, Merit, Roll, Stage
from rules.state import Declaration
from rules.systems.custom import gear, working
from rules.systems.custom.attempt import Attempt, Figures
from rules.systems.custom.model import Result
from rules.systems.custom.names import MARGIN, Kind
from rules.systems.custom.rulebook import AMOUNT_LIMIT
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


def pay(stage: Stage, attempt: Attempt) -> Wording:
    """Spend an action's cost and its item, and say what went."""
    actor, item, spent = attempt.actor, attempt.choices.item, list[Wording]()
    for pool, amount in attempt.cost.items():
        change_pool(attempt.book, stage, actor.id, pool, -amount)
        spent.append(_signed(attempt, pool, -amount))
    if attempt.rule.consumes and item:
        stage.put(stage[actor.id].gaining(item, -1))
        spent.append(item.name)
    read = (name for amount in attempt.rule.cost.values() for name in amount.names)
    about = attempt.book.veil(actor.id, *read)
    return Veiled(about, Text("custom-spends", actor=actor.who, what=listed(spent))) if spent else ""


def play(stage: Stage, declaration: Declaration, attempts: list[Attempt]) -> None:
    """Pay once and roll once, then meet each target."""
    paid, faces = pay(stage, attempts[0]), _Faces(stage, declaration.actor, "roll")
    for attempt in attempts:
        if declaration.waived:
            result, figures = attempt.waived(attempt.modifiers.total)
            shown, lines = attempt.waived(attempt.modifiers.shown)[1], list[Wording]([Text("custom-waived")])
        else:
            result, figures, shown, lines = _roll(stage, attempt, faces)
        passed = declaration.waived or attempt.succeeds(result, figures)
        stage.merit = WAIVED if declaration.waived else Merit(passed, margin=figures[MARGIN])
        stage.settle(result.say)
        changes, sums = _apply(stage, attempt, result, figures, shown)
        outcome = _outcome(declaration, attempt, result, passed, changes)
        stage.tell(outcome, *filter(None, (*lines, *sums, paid)))
        _give_effects(stage, attempt, result, passed)
        paid = ""


def _roll(stage: Stage, attempt: Attempt, faces: _Faces) -> tuple[Result, Figures, Figures, list[Wording]]:
    """Return the result, the true figures, those that leave hidden effects out, and the working."""
    rule, modifiers = attempt.rule, attempt.modifiers
    roll = rule.roll.roll(attempt.values, faces.deal()) if rule.roll else None
    theirs = _Faces(stage, attempt.actor.id, OPPOSING)
    against = rule.against.roll(attempt.values, theirs.deal()) if rule.against else None
    totals = roll.total if roll else 0, roll.natural if roll else 0, against.total if against else 0
    true, shown = (attempt.figures(*totals, modifier) for modifier in (modifiers.total, modifiers.shown))
    result = attempt.result(true)
    return result, true, shown, [working.test(attempt, roll, against, shown, result)] if roll else []


def _apply(
    stage: Stage, attempt: Attempt, result: Result, figures: Figures, shown: Figures
) -> tuple[list[Wording], list[Wording]]:
    """Change the pools. Return a few words for each change, and its working."""
    book, actor, target = attempt.book, attempt.actor, attempt.target
    changes, sums = list[Wording](), list[Wording]()
    steps = [
        (result.target_loses, target, -1),
        (result.target_gains, target, 1),
        (result.actor_loses, actor, -1),
        (result.actor_gains, actor, 1),
    ]
    for amounts, whose, sign in steps:
        for rank, (pool, formula) in enumerate(amounts.items()):
            bonus = attempt.damage if amounts is result.target_loses and not rank else Modifiers()
            faces = _Faces(stage, actor.id, "amount")
            rolled = formula.roll({**attempt.values, **figures}, faces.deal())
            amount = min(max(0, rolled.total + bonus.total), AMOUNT_LIMIT)
            had = on_stage(book, stage, whose.id).get(Kind.POOL, pool)
            change_pool(book, stage, whose.id, pool, sign * amount)
            public = formula.roll({**attempt.values, **shown}, faces.deal(new=False))
            short: list[Wording] = []
            if sign > 0 and not whose.npc and book.pools[pool].rule.down:  # Any other's level is a secret.
                due, amount = amount, on_stage(book, stage, whose.id).get(Kind.POOL, pool) - had
                short = capped(whose, public.total, amount) if amount < due else []
            told = public.total if short else amount
            sums += working.amount(attempt, whose, pool, sign, public, bonus, told), *short
            change = _signed(attempt, pool, sign * amount)
            changes.append(change if whose is target else Text("custom-for", change=change, whom=whose.who))
    return changes, sums


def _signed(attempt: Attempt, pool: str, change: int) -> Text:
    key = "custom-gain" if change > 0 else "custom-loss" if change else "custom-no-change"
    return Text(key, pool=attempt.book.pools[pool].name, amount=abs(change))


def _outcome(
    declaration: Declaration, attempt: Attempt, result: Result, passed: bool, changes: list[Wording]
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
    what: Wording = choices.subject if key == SKILL else attempt.book.actions[key].name
    if notes := [note for note in ("" if key == SKILL else choices.subject, declaration.detail) if note]:
        what = Text("custom-with-note", what=what, note=listed(notes))
    return Text("custom-acts-on" if target else "custom-acts", **told, what=what)


def _give_effects(stage: Stage, attempt: Attempt, result: Result, passed: bool) -> None:
    for key, bearer in ((result.effect, attempt.target), (result.actor_effect, attempt.actor)):
        lasting.give(stage, bearer.id, attempt.book.effects.get(key))
    if passed:
        of_item = gear.effect_of(attempt.book, stage.house, attempt.choices.item)
        lasting.give(stage, attempt.target.id, of_item)
