"""Whom an action is for, among those that some clauses name."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from rules.reading.clauses import Clause
from rules.reading.glossary import Term
from rules.reading.phrases import Role

_CONDITIONS = {Role.IF, Role.OR, Role.OTHERWISE}


class Aimed(NamedTuple):
    """Some targets, and whom to go for if the first has fallen."""

    targets: tuple[str, ...] = ()
    fallback: str = ""


@dataclass(frozen=True, slots=True)
class Mentions:
    """The people that some clauses name, before and after "or, if he is down"."""

    first: Sequence[Term]
    second: Sequence[Term]
    condition: Sequence[Clause]
    """The clauses from the first "if", "or" or "otherwise" on."""
    is_fallback: bool


def mentions(clauses: Sequence[Clause]) -> Mentions:
    """Find the people in what is done, and those in a fallback."""
    turn = next((at for at, clause in enumerate(clauses) if clause.opener & _CONDITIONS), len(clauses))
    condition = clauses[turn:]
    is_fallback = any(term.has(Role.FALLEN) for clause in condition for term in clause.terms) or (
        any(Role.OTHERWISE in clause.opener for clause in condition)
        and not any(Role.IF in clause.opener for clause in condition)
    )
    if not is_fallback:
        return Mentions(_people(one for one in clauses if one.is_done), (), condition, False)
    first, second = _people(one for one in clauses[:turn] if one.is_done), _people(condition)
    return Mentions(first or second[:1], second if first else second[1:], condition, True)


def _people(clauses: Iterable[Clause]) -> list[Term]:
    return [term for clause in clauses for term in clause.terms if term.people]


def ids(terms: Iterable[Term]) -> list[str]:
    """Return everyone that some terms could stand for, each once."""
    return list(dict.fromkeys(one for term in terms for one in term.people))
