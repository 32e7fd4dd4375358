"""Where a clause says that its character goes."""

from dataclasses import dataclass

from rules.action import FLEE, SKILL
from rules.reading.clauses import Clause
from rules.reading.phrases import Role
from rules.reading.terms import LEANING, NAMED, Choice, Term, at

_LONGEST_PLACE = 100
_WAYS = (Role.TO, Role.WHERE, Role.AT)


@dataclass(frozen=True, slots=True)
class Move:
    """Where a character goes."""

    to: str
    is_named: bool
    """It is one of the scene's places."""
    is_plain: bool
    """A verb of going leads to it, or its clause says nothing else."""


def take(clause: Clause, text: str, *, is_prose: bool) -> Move | None:
    """Return a clause's move, and take its words out of the clause."""
    terms = clause.terms
    for index, verb in enumerate(terms):
        is_verb = verb.has(Role.MOVE) or (verb.has(Role.GO) and not at(terms, index - 1).has(Role.THE))
        if is_verb and (start := _way(terms, index)) and (move := _take(terms, index, start, text)):
            return move
    return _take_place(terms, is_prose)


def _way(terms: list[Term], verb: int) -> int | None:
    """Return where a verb's place begins: "runs quickly to…" has one, and "goes to attack" has none."""
    for index, term in enumerate(terms[verb + 1 : verb + 5], verb + 1):
        if term.has(*_WAYS):
            after = at(terms, index + 1)
            return None if after.names_a_choice and not (after.place or after.people) else index
        is_object = terms[verb].has(Role.MOVE) and not (term.cues or term.has(Role.FILLER, Role.MYSELF))
        if term.place or is_object:
            return index
        if term.people or term.names_a_choice or term.has(Role.MOVE, Role.GO, Role.CHECK):
            break
    return None


def _take(terms: list[Term], index: int, start: int, text: str) -> Move | None:
    verb, end = terms[index], _end(terms, start)
    where = terms[start:end]
    if stay := [term for term in where if term.has(Role.STAY)]:  # "Move: none"
        terms[index:end] = stay
        return None
    if all(term.roles and not term.place for term in where):
        return None
    people = [term for term in where if term.people]
    if people and (verb.names_a_choice or where[0].has(Role.AT)):  # "Runs at Morvan", "se rend à Morvan"
        return None
    if verb.cues.get(Choice(FLEE)) == NAMED and not where[-1].place:  # "Flees through the door"
        return None
    # A place that a test is for may not be reached: "Athletics to climb the tower".
    is_plain = not any(term.is_unknown or term.cues or term.has(Role.WHERE) for term in terms[:index])
    is_plain = is_plain and not verb.is_slip
    # "Sneaks to the tower" may still be a test, and "flees to the tower" a flight.
    verb.cues = {
        choice: weight if choice.action == FLEE else LEANING
        for choice, weight in verb.cues.items()
        if choice.action == SKILL or (choice.action == FLEE and weight == NAMED)
    }
    verb.roles = {Role.GONE}
    for person in people:
        person.roles.add(Role.GONE)
    terms[index:end] = [verb, *people]
    return Move(where[-1].place or _as_typed(where, text), bool(where[-1].place), is_plain)


def _end(terms: list[Term], start: int) -> int:
    """A place ends with a known name, or where its clause goes on to say how or why."""
    has_noun = False
    for index, term in enumerate(terms[start:], start):
        before, after = terms[index - 1], at(terms, index + 1)
        goes_on = after.has(Role.TO, Role.AT) and any(one.place for one in terms[index + 2 : index + 4])
        if term.people or (term.place and not goes_on):  # "From the bank to the bridge"
            return index + 1
        is_purpose = term.has(Role.FOR) or (term.has(Role.TO) and not after.has(Role.THE, Role.MY))
        if has_noun and not before.place and (is_purpose or term.has(Role.WITH) or term.names_a_choice):
            return index
        has_noun = has_noun or not term.roles
    return len(terms)


def _as_typed(where: list[Term], text: str) -> str:
    """Drop the "to" of "to the well", but not that of "to Bran" or of "au puits", which holds its article."""
    while where[1:] and where[0].has(Role.TO, Role.AT) and not (where[-1].people or where[0].has(Role.THE)):
        where = where[1:]
    return " ".join(text[where[0].start : where[-1].end].split())[:_LONGEST_PLACE]


def _take_place(terms: list[Term], is_prose: bool) -> Move | None:
    """Take a named place that no known verb leads to, unless it only says where someone is."""
    index = next((n for n, term in enumerate(terms) if term.place), None)
    if index is None or any(term.people for term in terms[1:index]):
        return None
    if any(term.names_a_choice or term.has(Role.FROM) for term in terms[:index]):
        return None
    if is_prose and not any(term.has(Role.TO, Role.WHERE) for term in terms[max(index - 3, 1) : index]):
        return None
    place, is_plain = terms[index].place, all(term.roles or term.place for term in terms)
    terms[index] = Term(terms[index].text, terms[index].start, terms[index].end, {Role.GONE})
    return Move(place, True, is_plain and not is_prose and any(term.has(Role.TO) for term in terms))
