"""Cutting terms into clauses, and telling what a character does from what is only said."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from rules.reading.phrases import Role
from rules.reading.terms import EDGE, PREPOSITIONS, Term, at

_SIDE_REMARKS = {Role.IF, Role.WHO, Role.WHILE}
_OPENERS = {Role.STOP, Role.COMMA, Role.AND, Role.OR, Role.OTHERWISE, *_SIDE_REMARKS}
_DENIALS = (Role.NOT, Role.NOT_AFTER, Role.MAYBE, Role.PUT_AWAY, Role.CANCEL)
_SOMEONE = Term("", 0, 0)
"""A subject that is not the actor, and has no name."""


@dataclass(slots=True, eq=False)
class Clause:
    """Some terms, and the roles of the words or the signs before them."""

    opener: set[Role]
    sentence: int
    terms: list[Term] = field(default_factory=list)
    subject: Term | None = None
    """Who does it, by this clause or an earlier one of its sentence. With none, the actor does."""
    is_done: bool = True
    """It says what the actor does now, and not what they refuse, imagine or see another do."""
    is_asked: bool = False

    @property
    def is_denied(self) -> bool:
        """Whether it is negated, or only thought of."""
        return any(
            term.has(*_DENIALS) and not term.has(Role.STAY) and not before.has(Role.THE)
            for before, term in zip([EDGE, *self.terms], self.terms, strict=False)
        )


def cut(terms: Sequence[Term], actor: str) -> list[Clause]:
    """Return the clauses, each with its subject."""
    clauses, sentence = [Clause({Role.STOP}, 0)], 0
    for before, term in zip([EDGE, *terms], terms, strict=False):
        clause = clauses[-1]
        if Role.COMMA in term.roles and before.has(Role.MOVE, Role.AT, Role.WITH):
            continue  # "Move: to the bank"
        if opener := term.roles & _OPENERS:
            if Role.QUESTION in term.roles:
                _mark_question(clauses)
            sentence += Role.STOP in opener
            if clause.terms:
                clauses.append(Clause(opener, sentence))
            else:
                clause.opener, clause.sentence = clause.opener | opener, sentence
        elif clause.terms and _starts_anew(clause, term):
            clauses.append(Clause(set(), sentence, [term]))
        else:
            clause.terms.append(term)
    clauses = [clause for clause in clauses if clause.terms]
    _attribute(clauses, actor)
    return clauses


def _mark_question(clauses: Sequence[Clause]) -> None:
    """A question goes back to the last comma: "I attack, can you roll for me?" still attacks."""
    for clause in reversed(clauses):
        clause.is_asked = bool(clause.terms)
        if clause.opener & {Role.STOP, Role.COMMA}:
            return


def _starts_anew(clause: Clause, term: Term) -> bool:
    """A pronoun starts a clause. So does a denial, so that it bears only on what follows it."""
    before = clause.terms[-1]
    if term.has(Role.I, Role.SHE, Role.YOU):
        return not before.has(*PREPOSITIONS, Role.MAYBE)
    if not term.has(Role.NOT, Role.NOT_AFTER) or before.has(Role.THE, Role.NOT):
        return False
    return any(one.people or (one.cues and Role.NOT in term.roles) for one in clause.terms[-8:])


def _attribute(clauses: Sequence[Clause], actor: str) -> None:
    says_i = any(Role.I in clause.terms[0].roles for clause in clauses)
    subject, before = None, EDGE
    for clause in clauses:
        inherited = None if Role.STOP in clause.opener else subject
        clause.subject = _subject(clause, before, says_i, inherited)
        subject = inherited if clause.opener & _SIDE_REMARKS else clause.subject
        is_own = clause.subject is None or clause.subject.people == (actor,)
        clause.is_done = is_own and not clause.opener & {Role.IF, Role.WHO} and not clause.is_denied
        before = clause.terms[-1]


def _subject(clause: Clause, before: Term, says_i: bool, inherited: Term | None) -> Term | None:
    """Where a post says "I", "he" and "she" are someone else."""
    terms = clause.terms
    first = next((n for n, term in enumerate(terms) if term.people or not term.has(Role.THE, Role.FILLER)), 0)
    lead = terms[first]
    if lead.has(Role.I, Role.SHE, Role.YOU):
        return _SOMEONE if lead.has(Role.YOU) or (says_i and lead.has(Role.SHE)) else None
    if lead.people:
        is_listed = (before.people and Role.AND in clause.opener) or clause.opener & {Role.OR, Role.OTHERWISE}
        return lead if not is_listed and has_verb(terms[first + 1 :]) else inherited
    is_owned = terms[0].has(Role.THE) and at(terms, first + 1).has(Role.OF)  # "L'épée de Morvan"
    return terms[first + 2] if is_owned and at(terms, first + 2).people else inherited


def has_verb(rest: Sequence[Term]) -> bool:
    """Tell "Morvan lunges" and "Morvan's blade…" from "Morvan with the sword" and "Morvan sword"."""
    verb = next((term for term in rest if term.roles != {Role.FILLER}), None)
    if verb is None or verb.text == "s":
        return verb is not None
    return not (verb.has(*PREPOSITIONS) or verb.people or (verb.item and len(rest) == 1))
