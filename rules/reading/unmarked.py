"""Guessing at a turn in an aside or in the prose. It is never played without asking."""

from collections.abc import Sequence
from dataclasses import replace

from rules.action import ATTACK, PASS, SKILL
from rules.reading import guessing
from rules.reading.intents import Act, Deed
from rules.reading.passages import Passage
from rules.reading.phrases import Role
from rules.reading.terms import LEANING, NAMED, SUGGESTED, Term
from rules.reading.weighing import weigh


def in_remark(remark: Passage, prose: Passage) -> list[Deed]:
    """Return the guesses for an aside, which is far more often talk about the game than a turn."""
    remark = _stated(remark)
    readings = weigh(remark)
    if readings and readings[0].evidence and readings[0].score >= SUGGESTED:
        return guessing.guesses(readings, nearest(prose))
    return _errands(remark)


def in_prose(prose: Passage, *, only_blows: bool) -> list[Deed]:
    """Return the guesses for some prose. With `only_blows`, an action must be a plain one at a named foe."""
    passage = _tempered(_stated(prose))
    readings = [one for one in weigh(passage) if one.evidence]
    if not readings:
        return _errands(passage)
    best = readings[0]
    if only_blows:
        is_meant = best.is_hostile and best.evidence >= NAMED and any(map(best.fits, best.named))
    else:
        is_meant = best.score > LEANING or best.choice.action == SKILL or not passage.moves
    telling = max(reversed(best.cues), key=best.weight)
    return guessing.guesses(readings, nearest(prose, telling.end)) if is_meant else _errands(passage)


def nearest(prose: Passage, place: int | None = None) -> list[Term]:
    """Return the people in some prose, from the nearest to a place in it, or else to its end."""
    named = [term for term in prose.terms if term.people and term.means_all]
    return named[::-1] if place is None else sorted(named, key=lambda term: abs(term.start - place))


def _errands(passage: Passage) -> list[Deed]:
    return [*passage.gifts[:1]] or [Act(None, move.to) for move in passage.moves[-1:]]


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
    return replace(
        term,
        cues={one: weight for one, weight in cues.items() if one.action == ATTACK} if is_weapon else cues,
    )
