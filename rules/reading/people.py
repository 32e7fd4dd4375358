"""Who is meant: "the second guard", "guards 1 & 3", "all three guards", "g2", "the boss"."""

from collections.abc import Sequence

from rules.reading.glossary import Cast
from rules.reading.phrases import Role
from rules.reading.terms import Term, at
from rules.reading.words import plain

_BEFORE_A_NUMBER = (Role.THE, Role.NUMBER, Role.AT, Role.OR, Role.OTHERWISE, Role.TO)
_BETWEEN_NUMBERS = (Role.AND, Role.COMMA, Role.NUMBER)
_CLIPPED = 3
_NOBODY = ""
"""Whom a number stands for if nobody has it."""


def resolve(terms: list[Term], cast: Cast, actor: str) -> list[Term]:
    """Return the terms, with all the words that name someone made into one."""
    return _Resolver(terms, cast, actor).run()


class _Resolver:
    def __init__(self, terms: list[Term], cast: Cast, actor: str) -> None:
        self._terms, self._cast, self._done = terms, cast, list[Term]()
        side = cast.characters[actor].side if actor else None
        self._enemies = cast.enemies(side)
        self._group: Sequence[str] = cast.numbered(side)
        """Those whom a number alone is one of: the group that was named last."""

    def run(self) -> list[Term]:
        index = 0
        while index < len(self._terms):
            term = self._terms[index]
            if people := self._named(index):
                index = self._take_name(index, people)
            elif term.count and self._stands_alone(index):
                index = self._take_numbers(term, index)
            else:
                term.people = ()
                self._done.append(term)
                index += 1
        return self._done

    def _at(self, index: int) -> Term:
        return at(self._terms, index)

    def _named(self, index: int) -> Sequence[str]:
        term, numbers = self._terms[index], self._cast.numbers
        if term.people:
            before, after = self._at(index - 1), self._at(index + 1)
            has_object = after.people or (after.has(Role.THE) and not after.count)
            is_verb = term.cues and has_object and not before.has(Role.THE, Role.AT)  # "Guard Bran"
            is_own = before.has(Role.MY) and term.people[0] in numbers and not after.count  # "Ma garde"
            return () if is_verb or is_own else term.people
        if Role.CHIEF in term.roles:
            return [one for one in self._enemies if one not in numbers] or [*self._enemies]
        after = self._at(index + 1)
        is_initial = len(term.text) == 1 and after.start == term.end
        is_clipped = term.is_unknown and len(term.text) >= _CLIPPED
        if after.count and not after.roles and (is_initial or is_clipped):
            start, names = "".join(plain(term.text))[:_CLIPPED], self._cast.characters  # "G2", "gobbo 3"
            return [one for one in numbers if start and plain(names[one].name)[0].startswith(start)]
        return ()

    def _stands_alone(self, index: int) -> bool:
        """Tell "or the second" and "on 2" from "the second blow" and "2 hp"."""
        before, term, after = self._at(index - 1), self._at(index), self._at(index + 1)
        is_led = before.has(*_BEFORE_A_NUMBER) or (before.has(Role.COMMA) and after.has(Role.IF))
        is_whole = after.roles and not (after.has(Role.OF, Role.NUMBER) or self._comes_before_a_name(index))
        return bool(self._group and is_led and is_whole and not term.has(Role.THE))

    def _comes_before_a_name(self, index: int) -> bool:
        """Say whether a rank is one of a list such as "the first and second guards"."""
        rest = self._terms[index : index + 8]
        name = next((term for term in rest if not (term.count or term.has(Role.AND, Role.THE))), None)
        return bool(name and name.people and rest[0].count and rest[0].count.is_rank)

    def _take_name(self, index: int, people: Sequence[str]) -> int:
        """Take a name, with the words around it that say which or how many. Return where the text goes on."""
        first = self._terms[index]
        while True:  # "Nahiri the Thief", "the giant serpent"
            following = index + 1 + self._at(index + 1).has(Role.THE, Role.OF)
            also = {*self._at(following).people}
            if not (narrowed := [one for one in people if one in also]):
                break
            index, people = following, narrowed
        if self._at(index + 1).has(Role.CHIEF):  # "The guards' leader"
            return index + 1
        if Role.CHIEF in first.roles and self._at(index + 1).has(Role.OF) and self._at(index + 2).people:
            index += 2  # "Le chef des gardes"
        is_group = all(one in self._cast.numbers for one in people)
        if any(one in self._cast.numbers for one in people):
            self._group = people
            if self._is_number(number := index + 1 + self._at(index + 1).has(Role.NUMBER)):
                return self._take_numbers(first, number)
        ranks, is_all = self._take_back(people)
        up = [one for one in people if one in self._cast.standing or one not in self._enemies] or people
        is_plural = is_group and first.text.lower().endswith(("s", "x"))
        self._add(first, index, ranks or up, bool(ranks) or is_all or is_plural or len(up) == 1)
        return index + 1

    def _is_number(self, index: int) -> bool:
        """Tell "Guard one" from "frappe le garde un grand coup"."""
        term, after = self._at(index), self._at(index + 1)
        is_article = term.has(Role.THE) and (after.is_unknown or after.cues or after.has(Role.FILLER))
        return bool(term.count and not term.count.is_rank and not is_article)

    def _take_back(self, people: Sequence[str]) -> tuple[list[str], bool]:
        """Return those whom ranks before a name pick out, and whether it had "all" or "three" before it."""
        ranks, is_all, up = list[str](), False, [one for one in people if one in self._cast.standing]
        while self._done:
            last = self._done[-1]
            if last.count and last.count.is_rank:
                ranks.insert(0, self._numbered(people, last.count.value))
            elif last.has(Role.LAST):
                ranks[:0] = up[-1:]
            elif last.has(Role.ALL) or (last.count and not last.has(Role.THE)):
                is_all = True
                ranks += [_NOBODY] if last.count and last.count.value != len(up) else []
            elif not self._joins(last, bool(ranks)):
                break
            self._done.pop()
        return ranks, is_all

    def _joins(self, last: Term, has_ranks: bool) -> bool:
        """Say whether a word is the "the" of "all the guards", or the "and" of "first and second"."""
        if has_ranks:
            return last.has(Role.AND, Role.THE) and any(one.count for one in self._done[-3:])
        return last.has(Role.THE, Role.OF) and any(one.has(Role.ALL) for one in self._done[-3:-1])

    def _take_numbers(self, first: Term, index: int) -> int:
        """Take "1, 2 and 3", and return where the text goes on."""
        numbers = [index]
        while following := self._next_number(numbers[-1]):
            numbers.append(following)
        counts = filter(None, (self._terms[one].count for one in numbers))
        self._add(first, numbers[-1], [self._numbered(self._group, one.value) for one in counts], True)
        return numbers[-1] + 1

    def _next_number(self, last: int) -> int | None:
        """A list does not go on to the number of "2 hp", or of "2 if he is down"."""
        index = last + 1
        while index < last + 4 and self._at(index).has(*_BETWEEN_NUMBERS):
            index += 1
        term, after = self._at(index), self._at(index + 1)
        if not term.count or index == last + 1 or self._comes_before_a_name(index):
            return None
        counts_something = after.is_unknown and not self._at(index - 1).has(Role.AND)
        return None if term.has(Role.THE) or counts_something or after.has(Role.IF) else index

    def _numbered(self, people: Sequence[str], number: int) -> str:
        found = [one for one in people if self._cast.numbers.get(one) == number]
        return found[0] if len(found) == 1 else _NOBODY

    def _add(self, first: Term, last: int, people: Sequence[str], means_all: bool) -> None:
        is_lost = _NOBODY in people
        term = Term(first.text, first.start, self._terms[last].end, is_slip=first.is_slip or is_lost)
        term.people = tuple((self._group or self._enemies) if is_lost else people)
        term.means_all = means_all and not is_lost
        self._done.append(term)
