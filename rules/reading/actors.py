"""Whom a post or a mark is for, when its author has several characters or the narrator's NPCs."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import cache, cached_property
from itertools import dropwhile, zip_longest
from typing import NamedTuple

from rules.reading.clauses import has_verb
from rules.reading.glossary import parts
from rules.reading.marks import Mark
from rules.reading.passages import Parser
from rules.reading.phrases import Role
from rules.reading.terms import Term
from rules.reading.words import plain, singular

_SENTENCE = re.compile(r"\w[^.!?\n]{3,}")
_SENTENCES_READ = 3
_OPENING = 60
"""The characters at the start of a sentence in which its subject is sought."""


class Owner(NamedTuple):
    """Whom a part of a mark is for, and its text without their name."""

    actors: Sequence[str]
    text: str
    is_guessed: bool = False
    """They are NPCs that the narration happened to name last."""


class Actors:
    """A mark is for whom it names, or else for whom the prose before it last named as doing something."""

    def __init__(self, parser: Parser, prose: str) -> None:
        outlook, cast = parser.outlook, parser.outlook.state.cast
        self._parser, self._prose = parser, prose
        self.own = [one for one in (outlook.speaker, *outlook.others) if one in cast]
        self._usual = [one for one in self.own if one == outlook.speaker]
        self._is_narration = not self._usual and any(cast[one].npc for one in self.own)
        self._words = {singular(word) for one in self.own for word in parts(plain(cast[one].name))}
        self._subject, self._last = cache(self._subject_of), Owner((), "")

    def teller(self) -> str:
        """Return whose deeds the prose tells, if it is a player's."""
        return "" if self._is_narration else next(iter(self._before(len(self._prose))), "")

    def of_mark(self, mark: Mark) -> list[Owner]:
        """Return whom each part of the next mark is for."""
        if heading := self._heading(mark.text):
            mark = replace(mark, text=mark.text.partition(":")[2])
        named = self._orders(mark.text)
        opening = mark.text[: named[0][0].start] if named else mark.text
        owners: list[Owner] = []
        if plain(opening):
            owners.append(Owner(heading, opening) if heading else self._unnamed(mark, opening))
        for subjects, following in zip_longest(named, named[1:]):
            text = mark.text[subjects[-1].end : following[0].start if following else None]
            owners.append(Owner([one for term in subjects for one in term.people], text))
        self._last = owners[-1] if owners else self._last
        return owners

    def _unnamed(self, mark: Mark, text: str) -> Owner:
        """A mark that follows another straight away is for the same characters."""
        line = self._prose[: mark.at].rpartition("\n")[2]
        if self._last.actors and not line.strip(". "):
            return self._last._replace(text=text)
        if named := self._heading(line):
            return Owner(named, text)
        return Owner(self._before(mark.at), text, self._is_narration)

    def _orders(self, text: str) -> list[list[Term]]:
        """Return the subjects in "Guard 3 attacks, Guards 1 and 2 defend", where the author plays them."""
        if self.own == self._usual or not self._may_name(text):
            return []
        found, listed = list[list[Term]](), list[Term]()
        for clause in self._parser.read(text, is_prose=True).clauses:
            lead, *rest = [*dropwhile(lambda term: term.has(Role.THE), clause.terms)] or clause.terms
            if not (lead.means_all and {*lead.people} <= {*self.own}) or Role.IF in clause.opener:
                listed = []
            elif has_verb(rest) or text[lead.end :].lstrip().startswith(":"):
                found, listed = [*found, [*listed, replace(lead, start=clause.terms[0].start)]], []
            else:
                listed = [] if rest else [*listed, replace(lead, start=clause.terms[0].start)]
        return found

    def _heading(self, text: str) -> Sequence[str]:
        """Return those of a `Name:`."""
        name, colon, _ = text[:_OPENING].partition(":")
        may_be = colon and self._may_name(name)
        terms = self._parser.read(name, is_prose=True).terms if may_be else []
        named = [one for term in terms for one in term.people]
        is_plain = all(term.means_all or term.roles for term in terms)
        return named if is_plain and {*named} <= {*self.own} else ()

    def _before(self, end: int) -> Sequence[str]:
        if self.own == self._usual:
            return self._usual
        naming = [opening for start, opening in reversed(self._naming) if start < end][:_SENTENCES_READ]
        subject = next(filter(None, map(self._subject, naming)), None)
        return subject.people if subject else self._heading(self._prose) or self._usual

    @cached_property
    def _naming(self) -> list[tuple[int, str]]:
        """Where each sentence that may open with one of the author's own starts, and how."""
        openings = ((one.start(), one[0][:_OPENING]) for one in _SENTENCE.finditer(self._prose))
        return [(start, text) for start, text in openings if self._may_name(text)]

    def _may_name(self, text: str) -> bool:
        return any(singular(word) in self._words for word in plain(text))

    def _subject_of(self, text: str) -> Term | None:
        """Return the subject that some text opens with, if the author plays it."""
        for clause in self._parser.read(text, is_prose=True).clauses[:2]:
            if (subject := clause.subject) and subject.means_all and {*subject.people} <= {*self.own}:
                return subject
        return None
