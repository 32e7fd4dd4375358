"""Whether a reading may be played without asking. A wrong reading is worse than a question."""

from collections.abc import Sequence

from rules.action import SKILL, Aim
from rules.reading.clauses import Clause
from rules.reading.passages import Passage
from rules.reading.phrases import Role
from rules.reading.terms import LEANING, PREPOSITIONS, SUGGESTED, Term
from rules.reading.weighing import ANY_BLOW, Reading


def is_sure(readings: Sequence[Reading]) -> bool:
    """Say whether the best reading is plainly said, has no rival, and leaves no word unaccounted for."""
    best = readings[0]
    rivals = (one for one in readings if one.choice.action != best.choice.action and one.evidence > LEANING)
    return (
        best.is_complete
        and (best.evidence >= SUGGESTED or bool(best.free_skill))
        and all(one.score < best.score for one in rivals)
        and not any(term.is_slip for term in (*best.cues, *best.mentions.first, *best.mentions.second))
        and _has_its_targets(best)
        and is_stated(best.passage)
        and not any(_leaves_over(best, clause) for clause in best.passage.clauses if clause.is_done)
    )


def is_sure_move(passage: Passage) -> bool:
    """Say whether a passage is a move and nothing else."""

    def is_spent(clause: Clause) -> bool:
        if not clause.is_done or any(Role.GONE in term.roles for term in clause.terms):
            return Role.IF not in clause.opener
        return _is_comment(clause) or not any(
            term.is_unknown or term.cues or term.people for term in clause.terms
        )

    return is_stated(passage) and all(map(is_spent, passage.clauses))


def is_stated(passage: Passage) -> bool:
    """Say whether a passage neither asks nor wonders, and has one plain move at most."""
    places = {move.to for move in passage.moves if not move.toward}
    return (
        not any(clause.is_asked for clause in passage.clauses)
        and not passage.has(Role.MAYBE)
        and len(places) <= 1
        and all(move.is_plain for move in passage.moves)
    )


def _has_its_targets(reading: Reading) -> bool:
    """A friend for a blow, or a target that goes unsaid, takes a passage with no unknown word at all."""
    passage = reading.passage
    is_all_known = not any(term.is_unknown for term in passage.terms)
    if reading.mentions.condition and len(reading.fallbacks(reading.targets)) != 1:
        return False
    if reading.named:
        return bool(reading.targets) and (is_all_known or all(map(reading.fits, reading.named)))
    if reading.aim is Aim.REQUIRED:
        return is_all_known and not reading.others and len(reading.possible) == 1
    direct = (term for term in reading.others if Role.GONE not in term.roles)
    return reading.is_neutral or all(passage.is_enemy(term.people[0]) for term in direct)


def _is_comment(clause: Clause) -> bool:
    """Say whether a clause only remarks on another: no "and" joins it, and it names and leads to nothing."""
    return Role.AND not in clause.opener and not any(
        term.people or term.names_a_choice or term.has(Role.TO, Role.WHERE, Role.MOVE, Role.GIVE)
        for term in clause.terms
    )


def _leaves_over(reading: Reading, clause: Clause) -> bool:
    """Say whether a clause has a word that may change what is meant, or be something else to do.

    Unknown words pass once the deed is told, where they say how or why: "attack Guard 1 in a rage",
    "Athletics to jump it". Before that they do not: "pretend to attack", "pass the door".
    """
    has_cue, is_fallback = any(map(reading.weight, clause.terms)), clause in reading.mentions.condition
    is_told, is_begun, is_purpose = is_fallback or (not has_cue and _is_comment(clause)), False, False
    for term in clause.terms:
        if term.is_unknown and not is_told and term not in reading.free_skill:
            return True
        if not is_purpose and _is_another_deed(reading, term, has_cue or len(clause.terms) == 1):
            return True
        if term.people and not (has_cue or is_fallback or _belongs(reading, term)):
            return True
        is_begun = is_begun or bool(reading.weight(term))
        if is_begun and term.has(*PREPOSITIONS, Role.AIM) and not term.has(Role.OF):
            is_told, is_purpose = not _wants_a_name(reading, term), is_purpose or term.has(Role.FOR, Role.TO)
        elif term.has(Role.GONE, Role.ALL) or term in reading.others:
            is_told = True
        elif (
            is_begun
            and reading.choice.action == SKILL
            and reading.choice.using
            and term.has(Role.THE, Role.MY)
        ):
            is_told = True  # "Climb the wall"
    return False


def _is_another_deed(reading: Reading, term: Term, goes_with_it: bool) -> bool:
    """Gear may come into a deed that makes no use of it: "parry with my rapier"."""
    if max(term.cues.values(), default=0) <= LEANING or reading.weight(term):
        return False
    return not (term.item and goes_with_it and not reading.is_hostile)


def _belongs(reading: Reading, person: Term) -> bool:
    is_bystander = Role.GONE in person.roles or person.people == (reading.passage.actor,)
    return is_bystander or person in reading.named


def _wants_a_name(reading: Reading, preposition: Term) -> bool:
    """Say whether what follows must be known: the weapon of a blow, or whom a cure is for."""
    if preposition.has(Role.WITH):
        return reading.choice == ANY_BLOW
    is_unaimed = reading.aim is Aim.OPTIONAL and not (reading.named or reading.is_neutral)
    return is_unaimed and preposition.has(Role.AT, Role.TO)
