"""The people whom some clauses name: the targets, and those of "or Guard 2 if he is down"."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from rules.reading.clauses import Clause
from rules.reading.phrases import Role
from rules.reading.terms import Term

_CONDITIONS = {Role.IF, Role.OR, Role.OTHERWISE}


@dataclass(frozen=True, slots=True)
class Mentions:
    """The terms for people, before a fallback and in it."""

    first: Sequence[Term]
    second: Sequence[Term]
    condition: Sequence[Clause]
    """The clauses from the first "if", "or" or "otherwise" on, be they a fallback or not."""
    has_exception: bool
    """It speaks of a crowd less some of it, as in "the guards but Guard 1"."""


def mentions(clauses: Sequence[Clause]) -> Mentions:
    """Find the people in what is done, and those in a fallback."""
    turn = next((n for n, clause in enumerate(clauses) if clause.opener & _CONDITIONS), len(clauses))
    main, condition = clauses[:turn], clauses[turn:]
    every = _people(main)
    crowd = {*ids(term for term in every if term.means_all and term.people[1:])}
    has_exception = any(term.people[0] in crowd for term in every if not term.people[1:])
    if not _is_fallback(condition):
        return Mentions(_people(one for one in clauses if one.is_done), (), condition, has_exception)
    subjects = [one.subject for one in condition if Role.IF in one.opener]
    first = _people(one for one in main if one.is_done)
    second = [term for term in _people(condition) if not first or term not in subjects]
    if first[1:] and main[-1].opener & {Role.COMMA, Role.STOP} and {*ids(second)} <= {*ids(first)}:
        first, second = first[:-1], first[-1:]  # "Wolf 2 (Wolf 1 if it is dead)"
    elif not first:  # "If Wolf 1 is dead, Wolf 2"
        first, second = second[:1], second[1:]
    return Mentions(first, second, condition, has_exception)


def _is_fallback(condition: Sequence[Clause]) -> bool:
    """The rules only know of a target who has fallen, so no other condition will do."""
    openers = {role for clause in condition for role in clause.opener}
    if any(Role.FALLEN in term.roles for clause in condition for term in clause.terms):
        return True
    return Role.OTHERWISE in openers and Role.IF not in openers


def _people(clauses: Iterable[Clause]) -> list[Term]:
    return [term for clause in clauses for term in clause.terms if term.people]


def ids(terms: Iterable[Term]) -> list[str]:
    """Return everyone that some terms could stand for, each once."""
    return list(dict.fromkeys(one for term in terms for one in term.people))
