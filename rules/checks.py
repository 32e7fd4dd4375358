"""Tests made at once, outside the round: alone, against someone, or as a group."""

from collections.abc import Sequence
from dataclasses import replace

from rules import acting, effects
from rules.odds.chances import chances
from rules.stage import Merit, Stage
from rules.state import Declaration
from rules.system import System
from rules.text import Refusal, Text, Who, Wording


def make_check(system: System, stage: Stage, declaration: Declaration) -> Merit | None:
    """Roll a legal test, with its effects, and return how it went. None if its verdict is unclear."""
    stage.frozen, stage.merit = stage.state, None
    acting.perform(system, stage, declaration)
    return stage.merit or _merit_of_verdict(system, stage, declaration)


def opposed_check(system: System, stage: Stage, one: Declaration, other: Declaration) -> Who | None:
    """Roll two legal tests and tell them as one event. Return the winner, or None for a tie.

    A success beats a failure, then the better grade wins, then the wider margin.
    """
    if one.actor == other.actor:
        raise Refusal("opposed-self", actor=stage[one.actor].who)
    merits, workings, first = [], list[Wording](), len(stage.events)
    stage.opposed = True
    twin = stage.replay()
    for declaration in (one, other):
        own = len(stage.events)
        merits.append(make_check(system, stage, declaration) or Merit(passed=False))
        told = stage.events.pop(own)
        workings += told.details or (told.outcome,)
    stage.opposed = False
    names = [stage[one.actor].who, stage[other.actor].who]
    if merits[0] == merits[1]:
        winner, outcome = None, Text("event-opposed-tie", one=names[0], other=names[1])
    else:
        winner, loser = names if merits[0] > merits[1] else names[::-1]
        outcome = Text("event-opposed", winner=winner, loser=loser)
    if any(effect.hidden for each in names for effect in twin[each.id].effects):
        for each in names:
            twin.put(replace(twin[each.id], effects=tuple(effects.visible(twin[each.id].effects))))
        mine, theirs = (make_check(system, twin, each) or Merit(passed=False) for each in (one, other))
        differs = (mine > theirs, mine < theirs) != (merits[0] > merits[1], merits[0] < merits[1])
        workings[-1] = effects.unseen(workings[-1], differs, one.actor, other.actor)
    stage.tell(outcome, *workings)
    stage.events.insert(first, stage.events.pop())
    return winner


def tally(passes: Sequence[bool]) -> Text:
    """Sum up the tests that a group has rolled so far."""
    return Text("check-tally", passed=sum(passes), count=len(passes))


def _merit_of_verdict(system: System, stage: Stage, declaration: Declaration) -> Merit | None:
    """Read the verdict of a system that gives no merit: a success is what a waived test would be."""
    waived, rolled = (
        chances(system, stage.frozen, {}, replace(declaration, waived=waived)) for waived in (True, False)
    )
    if waived is None or rolled is None or len(waived.verdicts) > 1:
        return None
    if stage.verdict in waived.verdicts:
        return Merit(passed=True)
    # With several other verdicts, this one could be a critical success as well as a failure.
    return Merit(passed=False) if len(rolled.verdicts.keys() - waived.verdicts.keys()) == 1 else None
