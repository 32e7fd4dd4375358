"""What a clause asks for besides an action: a move, or a gift."""

from dataclasses import dataclass

from rules.action import FLEE, SKILL
from rules.reading.clauses import Clause
from rules.reading.glossary import LEANING, NAMED, Term
from rules.reading.intents import Gift
from rules.reading.phrases import Role

_LONGEST_PLACE = 100


@dataclass(frozen=True, slots=True)
class Move:
    """Where a character goes."""

    to: str
    is_named: bool
    """It is one of the scene's places."""
    is_plain: bool
    """It is called a move, or has a verb of going."""
    toward: Term | None = None
    """Whom it only closes in on, which is no move if they are the action's target."""


def take_move(clause: Clause, text: str) -> Move | None:
    """Return a clause's move, and take its words out of the clause."""
    terms = clause.terms
    for at, verb in enumerate(terms):
        is_verb = verb.has(Role.MOVE, Role.GO) and not (
            at and terms[at - 1].has(Role.THE) and not verb.has(Role.MOVE)
        )
        if not (is_verb or (at == 0 and verb.has(Role.TO, Role.WHERE))):
            continue
        start = _way(terms, at + 1, verb) if is_verb else 0
        end = _end(terms, start) if start is not None else 0
        if start is None or not (where := terms[start:end]):
            continue
        if where[0].has(Role.STAY):
            terms[at:end] = where[:1]
            return None
        place = next((term.place for term in where if term.place), "")
        if not (is_verb or place) or all(term.roles and not term.place for term in where):
            continue
        person = next((term for term in where if term.people), None)
        verb.cues = {
            choice: weight if choice.action == FLEE else LEANING
            for choice, weight in verb.cues.items()
            if choice.action == SKILL or (choice.action == FLEE and weight == NAMED)
        }
        toward = person if not verb.has(Role.MOVE) else None
        verb.roles = {Role.GO}
        terms[at:end] = [verb] + ([person] if person else [])
        if person:
            person.roles.add(Role.WHERE)
        return Move(_wording(where, place, text), bool(place), is_verb, toward)
    return None


def _way(terms: list[Term], at: int, verb: Term) -> int | None:
    """Return where the place begins after a verb: "runs quickly to…", but not "vais attaquer"."""
    for ahead, term in enumerate(terms[at : at + 4], at):
        if term.has(Role.TO, Role.WHERE, Role.AT, Role.STAY):
            after = terms[ahead + 1] if terms[ahead + 1 :] else term
            return None if NAMED in after.cues.values() and not (after.place or after.people) else ahead
        if term.place or (verb.has(Role.MOVE) and not term.has(Role.FILLER, Role.MYSELF) and not term.cues):
            return ahead
        if term.people or NAMED in term.cues.values() or term.has(Role.MOVE, Role.GO):
            return None
    return None


def _end(terms: list[Term], start: int) -> int:
    """A place ends with a known name, or where its clause goes on to say how or why."""
    has_noun = False
    for at, term in enumerate(terms[start:], start):
        if term.place or term.people:
            return at + 1
        after = terms[at + 1] if terms[at + 1 :] else term
        is_purpose = term.has(Role.FOR, Role.WITH) or (term.has(Role.TO) and not after.has(Role.THE, Role.MY))
        if has_noun and (is_purpose or term.text.lower() == "en" or NAMED in term.cues.values()):
            return at
        has_noun = has_noun or not term.roles
    return len(terms)


def _wording(where: list[Term], place: str, text: str) -> str:
    """Return the place's own name, or the words as typed but for a first "to"."""
    if place:
        return place
    has_person = any(term.people for term in where)
    while (
        where[1:]
        and not has_person
        and where[0].has(Role.TO, Role.AT)
        and not where[0].text.lower().endswith(("au", "aux"))
    ):
        where = where[1:]
    return " ".join(text[where[0].start : where[-1].end].split())[:_LONGEST_PLACE]


def take_gift(clause: Clause, actor: str) -> Gift | None:
    """Return what a clause hands to whom, and empty the clause."""
    terms = clause.terms
    verb = next((at for at, term in enumerate(terms) if term.has(Role.GIVE)), len(terms))
    items = [at for at, term in enumerate(terms) if term.item and at > verb]
    people = [term for term in terms[verb:] if term.people and term.people != (actor,)]
    # "Donne un coup d'épée à Morvan" has a weapon and a receiver too.
    is_blow = any(NAMED in term.cues.values() and not term.item for term in terms[verb + 1 :])
    if is_blow or len({terms[at].item for at in items}) != 1 or [len(term.people) for term in people] != [1]:
        return None
    count = next(
        (term.count.value for term in terms[verb : items[0]] if term.count and not term.has(Role.THE)), None
    )
    gift = Gift(people[0].people[0], terms[items[0]].item, count)
    clause.terms = [term for term in terms if term.is_unknown or term.is_slip or term.has(Role.ALL)]
    return gift
