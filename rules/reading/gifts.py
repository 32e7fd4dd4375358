"""Things that change hands: "gives the rope and 2 potions to Bran"."""

from collections.abc import Sequence
from itertools import takewhile

from rules.action import ATTACK
from rules.character import PARTY
from rules.reading.clauses import Clause
from rules.reading.glossary import Cast
from rules.reading.intents import Gift
from rules.reading.phrases import Role
from rules.reading.terms import Term, at


def take(clauses: Sequence[Clause], cast: Cast, actor: str) -> list[Gift]:
    """Return the gifts, and leave their clauses only the words that these do not account for."""
    found: list[Gift] = []
    for index, clause in enumerate(clauses):
        verb = next((n for n, term in enumerate(clause.terms) if term.has(Role.GIVE, Role.THROW)), None)
        if verb is None or clause.is_asked:
            continue
        run = [clause, *takewhile(_goes_on_the_list, clauses[index + 1 :])]
        terms = [*clause.terms[verb + 1 :], *(term for one in run[1:] for term in one.terms)]
        receivers = [one for term in terms for one in term.people if one != actor]
        party = None if receivers else _party(terms)
        receivers += [PARTY] if party else []
        is_blow = any(map(_is_aimed, terms))  # "Donne un coup d'épée"
        if is_blow or len(receivers) != 1 or not any(map(_is_goods, terms)):
            continue
        is_friend = party or cast.characters[receivers[0]].side == cast.characters[actor].side
        if is_friend or (Role.GIVE in clause.terms[verb].roles and not any(map(_is_weapon, terms))):
            found += _gifts(terms, receivers[0])
            for one in run:
                one.terms = [term for term in one.terms if _is_left(term) and term is not party]
    return found


def _party(terms: list[Term]) -> Term | None:
    """Find the party in "to the party" or "gives the party the map", but not in "from the party"."""
    named = (index for index, term in enumerate(terms) if term.has(Role.PARTY))
    return next((terms[one] for one in named if not at(terms, one - 1).has(Role.FROM, Role.OF)), None)


def _is_goods(term: Term) -> bool:
    """The table is not shown what can be used up, so a potion or a coin may be on no sheet."""
    return bool(term.item) or Role.GOODS in term.roles


def _goes_on_the_list(clause: Clause) -> bool:
    first = next((term for term in clause.terms if not (term.count or term.has(Role.THE, Role.MY))), None)
    is_aimed = any(term.has(Role.AT) for term in clause.terms)  # "…and sword on Morvan"
    return clause.opener <= {Role.AND, Role.COMMA} and bool(first and _is_goods(first)) and not is_aimed


def _is_aimed(term: Term) -> bool:
    return Role.AT in term.roles or (term.names_a_choice and not _is_goods(term))


def _is_weapon(term: Term) -> bool:
    """One that goes to a foe is seldom a gift, whatever the verb."""
    return any(choice.action == ATTACK and choice.using for choice in term.cues)


def _gifts(terms: list[Term], receiver: str) -> list[Gift]:
    counts: dict[str, int | None] = {}
    for index, term in enumerate(terms):
        if _is_goods(term):
            number = before.count if not (before := at(terms, index - 1)).roles else None
            counts.setdefault(term.item or term.text, number.value if number else None)
    return [Gift(receiver, what, count) for what, count in counts.items()]


def _is_left(term: Term) -> bool:
    return Role.ALL in term.roles or (term.is_unknown and not _is_goods(term))
