"""Who is meant: "the second guard", "guards 1 & 3", "all three", "g2", "the boss"."""

from collections.abc import Sequence
from dataclasses import replace

from rules.common import legality
from rules.reading.glossary import Glossary, Term
from rules.reading.phrases import Role
from rules.reading.words import plain

_BEFORE_A_NUMBER = (Role.THE, Role.NUMBER, Role.AT, Role.OR, Role.OTHERWISE, Role.TO)


def resolve(terms: Sequence[Term], glossary: Glossary) -> list[Term]:
    """Return the terms, with all the words that name someone made into one."""
    return _Resolver(terms, glossary).run()


class _Resolver:
    def __init__(self, terms: Sequence[Term], glossary: Glossary) -> None:
        self._terms, self._done = terms, list[Term]()
        self._numbers, outlook = glossary.names.numbers, glossary.outlook
        self._cast = outlook.state.cast
        side = self._cast[glossary.actor].side if glossary.actor else None
        self._standing = {one for one in self._cast if legality.standing(outlook.system, outlook.state, one)}
        self._enemies = [one for one, character in self._cast.items() if character.side != side]
        self._group = tuple(one for one in self._enemies if one in self._numbers)
        """Those whom a number alone is one of: the group that was named last."""

    def run(self) -> list[Term]:
        at = 0
        while at < len(self._terms):
            term = self._terms[at]
            if people := self._named(at):
                at = self._take(at, replace(term, people=people))
            elif term.count and self._stands_alone(at):
                at = self._take_numbers(at, self._group, term.start)
            else:
                term.people = ()
                self._done.append(term)
                at += 1
        return self._done

    def _at(self, at: int) -> Term:
        return self._terms[at] if 0 <= at < len(self._terms) else Term("", 0, 0, {Role.STOP})

    def _named(self, at: int) -> tuple[str, ...]:
        term, before, after = self._terms[at], self._at(at - 1), self._at(at + 1)
        if term.people:
            is_verb = (
                term.cues and not before.has(Role.THE, Role.AT) and (after.people or after.has(Role.THE))
            )
            is_own = before.has(Role.MY) and term.people[0] in self._numbers and not after.count
            return () if is_verb or is_own else term.people
        if Role.CHIEF in term.roles:
            alone = [one for one in self._enemies if one not in self._numbers]
            return tuple(alone if self._group else self._enemies)
        if len(term.text) == 1 and term.text.isalpha() and after.count and after.start == term.end:
            initial = plain(term.text)[0]
            return tuple(one for one in self._numbers if plain(self._cast[one].name)[0][0] == initial)
        return ()

    def _stands_alone(self, at: int) -> bool:
        """Tell "or the second" and "on 2" from "the second blow" and "2 hp"."""
        count, before, after = self._terms[at].count, self._at(at - 1), self._at(at + 1)
        is_led = before.has(*_BEFORE_A_NUMBER) and not self._terms[at].has(Role.THE)
        is_last = after.roles and not after.has(Role.OF, Role.NUMBER) and not self._named_soon(at)
        return bool(count and is_led and is_last and self._group)

    def _named_soon(self, at: int) -> bool:
        """Say whether a rank is one of a list before a name: "the first and second guards"."""
        while self._at(at + 1).count or self._at(at + 1).has(Role.AND, Role.THE):
            at += 1
        return bool(self._at(at + 1).people)

    def _take(self, at: int, term: Term) -> int:
        """Make one term of a name and of the words around it that say which, or how many."""
        while more := [one for one in term.people if one in self._at(at + self._glue(at)).people]:
            at += self._glue(at)
            term = replace(term, end=self._terms[at].end, people=tuple(more))
        if Role.CHIEF in term.roles and self._at(at + 1).has(Role.OF) and self._at(at + 2).people:
            at += 2  # "le chef des gardes"
        elif self._at(at + 1).has(Role.CHIEF):
            return at + 1  # "the guards' leader"
        group = term.people
        if any(one in self._numbers for one in group):
            self._group = group
            after = at + 1 + (self._at(at + 1).has(Role.NUMBER))
            if (count := self._at(after).count) and not count.is_rank and self._is_number(after):
                self._take_before(group)
                return self._take_numbers(after, group, term.start)
        ranks, is_all = self._take_before(group)
        if ranks:
            self._add(term, tuple(ranks), means_all=True)
        else:
            unnumbered = tuple(one for one in group if one not in self._numbers)
            is_plural = term.text.lower().endswith(("s", "x")) and not unnumbered
            up = tuple(one for one in group if one in self._standing or one not in self._enemies)
            self._add(term, up or group, means_all=is_all or is_plural or len(up or group) == 1)
        return at + 1

    def _glue(self, at: int) -> int:
        """Return how far the next word of the same name would be: "Nahiri the Thief"."""
        return 2 if self._at(at + 1).has(Role.THE, Role.OF) else 1

    def _is_number(self, at: int) -> bool:
        """Tell "Guard one" from "frappe le garde un grand coup"."""
        return not self._terms[at].has(Role.THE) or not (
            self._at(at + 1).is_unknown or self._at(at + 1).cues or self._at(at + 1).has(Role.FILLER)
        )

    def _take_before(self, group: Sequence[str]) -> tuple[list[str], bool]:
        """Take back the ranks or the "all three" that came before a name."""
        ranks, is_all = list[str](), False
        while self._done:
            last = self._done[-1]
            if last.count and last.count.is_rank:
                ranks[:0] = self._numbered(group, last.count.value) or [""]
            elif last.has(Role.LAST):
                ranks[:0] = [one for one in group if one in self._standing][-1:]
            elif last.has(Role.ALL) or (last.count and not last.has(Role.THE)):
                is_all = True
                if last.count and last.count.value != len(self._standing.intersection(group)):
                    ranks.append("")
            elif not (ranks and last.has(Role.AND, Role.THE) and any(one.count for one in self._done[-3:])):
                break
            self._done.pop()
        return ranks, is_all

    def _take_numbers(self, at: int, group: Sequence[str], start: int) -> int:
        """Take "1, 2 and 3", and return where the text goes on."""
        first, meant = self._terms[at], list[str]()
        while count := self._at(at).count:
            meant += self._numbered(group, count.value) or [""]
            last, after = at, at + 1
            while after - at < 4 and self._at(after).has(Role.AND, Role.COMMA, Role.NUMBER):
                after += 1
            if (
                after == at + 1
                or self._at(after + 1).is_unknown
                or self._at(after).has(Role.THE)
                or self._named_soon(after)
            ):
                break
            at = after
        self._add(replace(first, start=start, end=self._terms[last].end), tuple(meant), means_all=True)
        return last + 1

    def _numbered(self, group: Sequence[str], number: int) -> list[str]:
        found = [one for one in group if self._numbers.get(one) == number]
        return found if len(found) == 1 else []

    def _add(self, term: Term, people: tuple[str, ...], *, means_all: bool) -> None:
        """An empty id stands for a number that nobody has, so the term could mean any of the group."""
        if "" in people:
            people, means_all = tuple(self._group), False
        self._done.append(
            Term(
                term.text,
                term.start,
                term.end,
                people=people,
                means_all=means_all,
                is_slip=term.is_slip or not means_all,
            )
        )
