"""The turn in a character's marks, however many there are."""

from collections.abc import Sequence
from typing import NamedTuple

from rules.action import SKILL, Other
from rules.reading import certainty, guessing
from rules.reading.intents import Act, Intent
from rules.reading.marks import Force, Mark
from rules.reading.passages import Passage, joined
from rules.reading.phrases import Role
from rules.reading.terms import LEANING, SUGGESTED, Term
from rules.reading.weighing import Reading, weigh
from rules.state import Declaration

_LONGEST_DETAIL = 200
_SIDE_BY_SIDE = 3
"""The most characters of prose between two marks that go together."""


class Marked(NamedTuple):
    """A mark, and what its words are to one character."""

    mark: Mark
    passage: Passage


def counts(marked: Marked) -> bool:
    """Say whether a mark is to be read. A faint one must say nothing but a turn, or part of one."""
    mark, passage = marked
    if mark.force is not Force.FAINT:
        return True
    main = [clause for clause in passage.clauses if Role.IF not in clause.opener]
    if not any(term.is_unknown for clause in main for term in clause.terms):
        return all(clause.is_done for clause in main[:1])
    if readings := _readings(passage):
        return certainty.is_sure(readings)
    return bool(passage.moves) and certainty.is_sure_move(passage)


def turn(marks: Sequence[Marked], hints: Sequence[Term] = ()) -> list[Intent]:
    """Return what some marks ask for together. `hints` are the people in the prose, the nearest first."""
    said = [one for one in marks if _speaks(one)]
    if not any(mark.force is not Force.FAINT or _has_deed(passage) for mark, passage in said):
        return []
    passage, words = joined(one.passage for one in said), " · ".join(one.mark.text for one in said)
    actor, is_spoiler = passage.actor, said[0].mark.is_spoiler
    is_whole = not any(_is_stray(one, said) for one in marks if one not in said)
    if readings := _readings(passage):
        if is_whole and certainty.is_sure(readings):
            return [
                Intent(actor, [deed], True, words, is_spoiler) for deed in guessing.sure_deeds(readings[0])
            ]
        return [Intent(actor, guessing.guesses(readings, hints), False, words, is_spoiler)]
    other = _something_else(said)
    if not (other or (passage.moves and any(map(_is_meant_as_move, said)))):
        return []
    is_sure = is_whole and not other and certainty.is_sure_move(passage)
    return [
        Intent(actor, [Act(other, passage.moves[-1].to if passage.moves else "")], is_sure, words, is_spoiler)
    ]


def _readings(passage: Passage) -> list[Reading]:
    """Out of a fight, and beside a move, brackets are too often prose for a mere leaning to count."""
    readings = weigh(passage)
    if passage.outlook.state.fight and not passage.moves:
        return readings
    is_fight = bool(passage.outlook.state.fight)
    return [
        one
        for one in readings
        if one.evidence >= SUGGESTED
        or one.free_skill
        or (is_fight and (one.choice.action == SKILL or any(Role.GONE not in t.roles for t in one.named)))
        or (any(term.is_slip for term in one.cues) and one.score > LEANING)
    ]


def _speaks(marked: Marked) -> bool:
    mark, passage = marked
    return mark.force is Force.ACTION or _has_deed(passage) or any(term.people for term in passage.terms)


def _has_deed(passage: Passage) -> bool:
    return bool(passage.moves) or any(term.cues for term in passage.terms)


def _is_meant_as_move(marked: Marked) -> bool:
    """A place alone, such as `[The tower]`, is a heading."""
    terms = marked.passage.terms
    return any(move.is_plain for move in marked.passage.moves) or any(term.is_unknown for term in terms)


def _is_stray(marked: Marked, said: Sequence[Marked]) -> bool:
    """Say whether a mark that was not understood looks like more of the turn, as `[in Elvish]` does not."""
    mark, terms = marked.mark, marked.passage.terms
    if mark.force is Force.FAINT or not any(term.is_unknown for term in terms):
        return False
    is_beside = any(abs(mark.at - one.mark.at) <= _SIDE_BY_SIDE for one in said)
    return terms[0].has(Role.I) or (is_beside and not terms[0].has(Role.WHERE, Role.TO, Role.AT))


def _something_else(said: Sequence[Marked]) -> Declaration | None:
    """Return an `Action:` line that means nothing to the rules, for the narrator to tell how it goes."""
    for mark, passage in said:
        is_unread = not passage.moves and any(term.is_unknown for term in passage.done)
        if mark.force is Force.ACTION and is_unread and passage.outlook.system.has_action(Other.key):
            return Declaration(passage.actor, Other.key, detail=" ".join(mark.text.split())[:_LONGEST_DETAIL])
    return None
