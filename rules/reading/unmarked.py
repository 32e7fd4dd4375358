"""Guessing at a turn in an aside or in the prose. It is never played without asking."""

import re
from collections.abc import Sequence
from dataclasses import replace

from rules.action import ATTACK, PASS, SKILL, Aim
from rules.reading import aiming, guessing
from rules.reading.intents import Act, Intent, Withdrawal
from rules.reading.marks import Mark
from rules.reading.passages import Passage
from rules.reading.phrases import Role
from rules.reading.terms import LEANING, NAMED, SUGGESTED, Term
from rules.reading.weighing import weigh

_SENTENCE_END = re.compile(r"[.!?…*\n]")


def in_remark(remark: Passage, prose: Passage) -> Intent | None:
    """Guess at the turn in an aside, which is far more often talk about the game."""
    remark = _stated(remark)
    readings = weigh(remark)
    if readings and readings[0].evidence and readings[0].score >= SUGGESTED:
        return Intent(remark.actor, guessing.guesses(readings, nearest(prose)))
    return _without_action(remark)


def in_prose(prose: Passage, *, only_blows: bool) -> Intent | None:
    """Guess at the turn in some prose. With `only_blows`, an action must be a plain one at a named foe."""
    passage, mends = _tempered(_stated(prose)), bool(_second_thoughts(prose))
    readings = [one for one in weigh(passage) if one.evidence or mends]  # "No wait, the second one"
    if not readings:
        return _without_action(passage)
    best = readings[0]
    has_target = any(map(best.fits, best.named))
    is_plain = best.evidence >= NAMED and (has_target or best.aim is not Aim.REQUIRED)
    if only_blows and not (is_plain and best.is_hostile):
        return _without_action(passage)
    if passage.moves and best.score <= LEANING and best.choice.action != SKILL:
        return _without_action(passage)
    telling = max(reversed(best.cues), key=best.weight, default=prose.terms[-1])
    guesses = guessing.guesses(readings, nearest(prose, telling.end))
    return Intent(prose.actor, guesses, is_vague=not (is_plain or mends))


def casts_doubt(prose: Passage, text: str, first: Mark, last: Mark) -> bool:
    """Say whether the prose only supposes the marks, as in "if I were you I'd […]", or goes back on them."""
    after = _second_thoughts(prose, last.at)
    if any(prose.is_enemy(one) for one in aiming.ids(after)) or any(term.cues for term in after):
        return True
    sentence = first.at - len(_SENTENCE_END.split(text[: first.at])[-1])
    leading = (one for one in prose.clauses if sentence <= one.terms[0].start < first.at)
    return any(Role.IF in one.opener or any(term.has(Role.MAYBE) for term in one.terms) for one in leading)


def amended(act: Act, prose: Passage, marks_end: int, told: Intent | None) -> Act:
    """Return a marked turn with the blow or the move that only the prose has, or with its second thoughts."""
    if (action := act.action) and action.target:
        named = aiming.ids(term for term in _second_thoughts(prose, marks_end) if term.means_all)
        alike = (one for one in named if prose.is_enemy(one) == prose.is_enemy(action.target))
        if others := [one for one in alike if one not in action.targets]:
            return Act(action.aimed_at(others[-1:]), act.move)
    if told and isinstance(guess := told.guesses[0], Act):
        return Act(act.action or guess.action, act.move or guess.move)
    return act


def nearest(prose: Passage, place: int | None = None) -> list[Term]:
    """Return the people in some prose, from the nearest to a place in it, or else to its end."""
    named = [term for term in prose.terms if term.people and term.means_all]
    return named[::-1] if place is None else sorted(named, key=lambda term: abs(term.start - place))


def _second_thoughts(prose: Passage, start: int = 0) -> list[Term]:
    """Return the terms of the sentences in which a clause opens or ends with "actually" or the like."""
    clauses = [one for one in prose.clauses if one.terms[0].start >= start]
    mending = {one.sentence for one in clauses if Role.MENDING in one.terms[0].roles | one.terms[-1].roles}
    return [term for one in clauses if one.sentence in mending for term in one.terms]


def _without_action(passage: Passage) -> Intent | None:
    if passage.moves:
        return Intent(passage.actor, [Act(None, passage.moves[-1].to)], is_vague=True)
    return Intent(passage.actor, [Withdrawal(passage.actor)]) if passage.has(Role.CANCEL) else None


def _stated(passage: Passage) -> Passage:
    """Leave out the questions, and any move but to a named place: a story is full of going here and there."""
    clauses = [one for one in passage.clauses if not one.is_asked]
    return replace(passage, clauses=clauses, moves=[move for move in passage.moves if move.is_named])


def _tempered(prose: Passage) -> Passage:
    """In a story, a sword or a blow says little unless its sentence has someone to strike, as does "wait"."""
    aimed = {one.sentence for one in prose.clauses if one.is_done and _has_object(prose, one.terms)}
    clauses = []
    for clause in prose.clauses:
        weak = (PASS,) if clause.sentence in aimed else (PASS, ATTACK)
        terms = [_weakened(term, weak) if term.cues else term for term in clause.terms]
        clauses.append(replace(clause, terms=terms))
    return replace(prose, clauses=clauses)


def _has_object(prose: Passage, terms: Sequence[Term]) -> bool:
    return any(Role.HIM in term.roles or (term.people and prose.is_enemy(term.people[0])) for term in terms)


def _weakened(term: Term, actions: Sequence[str]) -> Term:
    if " " in term.text or not any(choice.action in actions for choice in term.cues):
        return term
    is_weapon = any(choice.action == ATTACK and choice.using for choice in term.cues) and ATTACK in actions
    cues = {one: LEANING if one.action in actions else weight for one, weight in term.cues.items()}
    return replace(term, cues={one: cues[one] for one in cues if one.action == ATTACK or not is_weapon})
