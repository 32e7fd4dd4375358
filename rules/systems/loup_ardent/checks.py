"""Tests: 2d6 × 8 under a stat."""

from collections.abc import Sequence

from rules.action import SKILL, Action, Flee
from rules.character import Character, On
from rules.effects import Modifiers, modifiers, unseen
from rules.house import House
from rules.language.names import NAME_LIMIT, Option, find
from rules.sheet import Stat
from rules.stage import WAIVED, Merit, Roll, Stage
from rules.state import Declaration, Slot, State
from rules.systems.loup_ardent.health import check_rested
from rules.systems.loup_ardent.rolls import modified, roll_line, waived_line
from rules.systems.loup_ardent.settings import CATALOG, EQUAL_SUCCEEDS
from rules.systems.loup_ardent.stats import RAPIDITE, STEP, TESTED, score
from rules.text import Refusal, Text, Wording, listed


def passes(total: int, target: int, house: House) -> bool:
    """Say whether a total of 2d6 passes a test."""
    return total * STEP < target or (total * STEP == target and house.on(EQUAL_SUCCEEDS))


def trial_line(actor: Character, stat: Stat, roll: Roll, house: House, modifier: Modifiers) -> Wording:
    """Return a test's detail line."""
    target, equal = modified(score(actor, stat), modifier), int(house.on(EQUAL_SUCCEEDS))
    working = Text(
        "loup-ardent-trial-working", roll=roll.text, total=roll.total * STEP, score=target, equal=equal
    )
    results = {passes(roll.total, score(actor, stat) + by, house) for by in (modifier.shown, modifier.total)}
    return roll_line(actor, stat.label, roll, unseen(working, len(results) > 1))


class Trial(Action):
    """Test a stat, named in `stat` or else in `using`."""

    key = SKILL
    needs = (Slot.USING,)
    free_text = (Slot.USING,)

    @property
    def label(self) -> Text:
        return Text("loup-ardent-trial")

    def options(self, state: State, actor: Character, slot: Slot) -> Sequence[Option]:
        return TESTED if slot in (Slot.USING, Slot.STAT) else ()

    def check(self, state: State, declaration: Declaration) -> None:
        _tested_stat(declaration)

    def formula(self, state: State, declaration: Declaration) -> Wording:
        return _formula(state, declaration, _tested_stat(declaration))

    def perform(self, stage: Stage, declaration: Declaration) -> None:
        stat = _tested_stat(declaration)
        passed, line = _attempt(stage, declaration, stat)
        key = "loup-ardent-trial-passed" if passed else "loup-ardent-trial-failed"
        stage.tell(Text(key, actor=stage[declaration.actor].who, stat=stat.label), line)


class Escape(Flee):
    """Leave the fight on a test of Rapidité."""

    def check(self, state: State, declaration: Declaration) -> None:
        super().check(state, declaration)
        check_rested(state.cast[declaration.actor])

    def formula(self, state: State, declaration: Declaration) -> Wording:
        return _formula(state, declaration, RAPIDITE)

    def perform(self, stage: Stage, declaration: Declaration) -> None:
        passed, line = _attempt(stage, declaration, RAPIDITE)
        if passed:
            stage.take_out(declaration.actor, Text(self.state_key))
        key = "event-flee" if passed else "loup-ardent-flight-failed"
        stage.tell(Text(key, actor=stage[declaration.actor].who), line)


def _tested_stat(declaration: Declaration) -> Stat:
    typed = declaration.stat or declaration.using
    found = find(typed, TESTED, CATALOG)
    if not isinstance(found, Stat):
        stats = listed(stat.label for stat in TESTED)
        raise Refusal("loup-ardent-trial-unknown", typed=typed[:NAME_LIMIT], stats=stats)
    return found


def _formula(state: State, declaration: Declaration, stat: Stat) -> Text:
    actor = state.cast[declaration.actor]
    target = modified(score(actor, stat), modifiers(actor, On.CHECKS, declaration.modifier))
    equal = int(state.house.on(EQUAL_SUCCEEDS))
    return Text("loup-ardent-trial-formula", stat=stat.label, score=target, equal=equal)


def _attempt(stage: Stage, declaration: Declaration, stat: Stat) -> tuple[bool, Wording]:
    actor = stage[declaration.actor]
    roll = None if declaration.waived else stage.roll(actor.id, "test", 2, 6)
    found = modifiers(actor, On.CHECKS, declaration.modifier)
    target = score(actor, stat) + found.total
    passed = roll is None or passes(roll.total, target, stage.house)
    stage.merit = Merit(passed, margin=target - roll.total * STEP) if roll else WAIVED
    stage.settle(Text("loup-ardent-verdict-success" if passed else "loup-ardent-verdict-failure"))
    line = trial_line(actor, stat, roll, stage.house, found) if roll else waived_line(actor)
    return passed, line
