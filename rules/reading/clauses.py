"""Cutting terms into clauses, and telling what a character does from what is only said."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field

from rules.reading.glossary import Term
from rules.reading.phrases import Role

_OPENERS = {Role.STOP, Role.COMMA, Role.AND, Role.OR, Role.OTHERWISE, Role.IF, Role.WHO, Role.WHILE}
_SMALL = (Role.THE, Role.MY, Role.FILLER)
PREPOSITIONS = (Role.AT, Role.WITH, Role.TO, Role.WHERE, Role.FROM, Role.FOR, Role.OF)


@dataclass(slots=True)
class Clause:
    """Some terms, and the word or the sign before them."""

    opener: set[Role]
    sentence: int
    terms: list[Term] = field(default_factory=list)
    subject: str = ""
    """A character, if it or an earlier clause of its sentence names one."""
    is_done: bool = True
    """It says what the actor does now, and not what they refuse, imagine or see another do."""
    is_asked: bool = False


def cut(terms: Sequence[Term]) -> list[Clause]:
    """Return the clauses. A denial starts one too, so that it bears only on what follows."""
    clauses, sentence = [Clause({Role.STOP}, 0)], 0
    for before, term in zip([None, *terms], terms, strict=False):
        clause = clauses[-1]
        if Role.COMMA in term.roles and before and before.has(Role.MOVE, Role.AT, Role.WITH):
            continue  # "Move: to the bank"
        if term.roles & _OPENERS:
            if Role.QUESTION in term.roles:
                for asked in (one for one in clauses[-9:] if one.sentence == sentence):
                    asked.is_asked = True
            sentence += Role.STOP in term.roles
            if clause.terms:
                clauses.append(Clause(term.roles & _OPENERS, sentence))
            else:
                clause.opener, clause.sentence = clause.opener | (term.roles & _OPENERS), sentence
        elif clause.terms and _starts_anew(clause, term):
            clauses.append(Clause(set(), sentence, [term]))
        else:
            clause.terms.append(term)
    return [clause for clause in clauses if clause.terms]


def _starts_anew(clause: Clause, term: Term) -> bool:
    before = clause.terms[-1]
    if term.has(Role.I, Role.SHE):
        return not before.has(*PREPOSITIONS, Role.MAYBE)
    is_denial = term.has(Role.NOT) and not before.has(Role.THE, Role.NOT)
    return (
        is_denial
        and term.text.lower() not in ("pas", "jamais")
        and any(one.cues or one.people for one in clause.terms)
    )


def attribute(clauses: Sequence[Clause], actor: str, cast: Collection[str]) -> None:
    """Work out whose deed each clause is, and whether it is one. With no `actor`, only subjects are found."""
    says_i = any(clause.terms[0].has(Role.I) for clause in clauses)
    subject, before = "", None
    for clause in clauses:
        if Role.STOP in clause.opener:
            subject = ""
        lead = next(
            (term for term in clause.terms if not term.has(Role.THE, Role.FILLER) or term.people),
            clause.terms[0],
        )
        own = subject
        if lead.has(Role.I):
            own = ""
        elif lead.has(Role.SHE):
            own = "?" if says_i else ""
        elif lead.people and _is_subject(clause, lead, before):
            own = lead.people[0]
        elif owner := _owner(clause, lead):
            own = owner
        is_side_remark = bool(clause.opener & {Role.IF, Role.WHO, Role.WHILE})
        subject = subject if is_side_remark else own
        clause.subject = own if own in cast else ""
        is_own_aside = Role.WHILE in clause.opener and not clause.opener & {Role.IF, Role.WHO}
        clause.is_done = (
            own in ("", actor) and (is_own_aside or not is_side_remark) and not _is_denied(clause)
        )
        before = clause


def _is_subject(clause: Clause, lead: Term, before: Clause | None) -> bool:
    """Tell "Morvan lunges" from "Morvan, sword" and from the end of "Guard 1 and Morvan please"."""
    rest = clause.terms[clause.terms.index(lead) + 1 :]
    is_listed = before and before.terms[-1].people and Role.AND in clause.opener
    if is_listed or clause.opener & {Role.OR, Role.OTHERWISE}:
        return False
    verb = next((term for term in rest if term.is_unknown or not term.has(Role.FILLER)), None)
    if verb is None:
        return False
    if verb.text == "s":  # "Morvan's blade"
        return True
    return not (verb.has(*PREPOSITIONS) or verb.people or (verb.item and len(rest) == 1))


def _owner(clause: Clause, lead: Term) -> str:
    """Return whose weapon a clause begins with: "l'épée de Morvan"."""
    of, owner, *_ = [*clause.terms[clause.terms.index(lead) + 1 :], lead, lead]
    return (
        owner.people[0]
        if clause.terms[0].has(Role.THE) and of.has(Role.OF) and owner.people and not lead.people
        else ""
    )


def _is_denied(clause: Clause) -> bool:
    return any(
        term.has(Role.NOT, Role.MAYBE) and not term.has(Role.STAY) and not (before and before.has(Role.THE))
        for before, term in zip([None, *clause.terms], clause.terms, strict=False)
    )
