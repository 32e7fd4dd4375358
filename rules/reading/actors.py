"""Whom a post or a mark is for, when its author has several characters or the narrator's NPCs."""

from collections.abc import Sequence
from functools import cached_property

from rules.reading.clauses import Clause
from rules.reading.marks import Mark
from rules.reading.passages import Parser

_LONGEST_HEADING = 80


class Actors:
    """A mark is for whom it names, or else for whom the prose before it last named as doing something."""

    def __init__(self, parser: Parser, prose: str) -> None:
        outlook = parser.outlook
        self._parser, self._prose = parser, prose
        self.own = [one for one in (outlook.speaker, *outlook.others) if one in outlook.state.cast]
        self._usual = [one for one in self.own if one == outlook.speaker]
        self._last: Sequence[str] = ()

    def of_post(self) -> Sequence[str]:
        """Return whom the prose is about."""
        return self._before(len(self._prose))

    def of_mark(self, mark: Mark) -> tuple[Sequence[str], str]:
        """Return whom the next mark is for, and its text without their name."""
        named, text = self._named(mark.text)
        follows_on = self._last and not self._prose[: mark.at].rpartition("\n")[2].strip(". ")
        self._last = named or (self._last if follows_on else self._before(mark.at))
        return self._last, text

    def _named(self, text: str) -> tuple[Sequence[str], str]:
        if heading := self._heading(text):
            return heading, text.partition(":")[2]
        clauses = self._parser.read(text).clauses if self.own != self._usual else ()
        if clauses and (subject := clauses[0].subject) and (named := self._subjects(clauses[0])):
            return named, text[subject.end :]
        return (), text

    def _heading(self, text: str) -> Sequence[str]:
        """Return those of a `Name:`."""
        name, colon, _ = text[:_LONGEST_HEADING].partition(":")
        terms = [term for term in self._parser.read(name).terms if not term.roles] if colon else []
        named = [one for term in terms for one in term.people]
        is_own = all(term.means_all and not term.is_slip for term in terms) and {*named} <= {*self.own}
        return named if is_own else ()

    def _before(self, end: int) -> Sequence[str]:
        if self.own == self._usual:
            return self._usual
        subjects = (self._subjects(one) for one in reversed(self._clauses) if one.terms[0].start < end)
        line = self._prose[:end].rpartition("\n")[2]
        return (
            self._heading(line)
            or next(filter(None, subjects), ())
            or self._heading(self._prose)
            or self._usual
        )

    @cached_property
    def _clauses(self) -> Sequence[Clause]:
        return self._parser.read(self._prose, is_prose=True).clauses

    def _subjects(self, clause: Clause) -> Sequence[str]:
        subject = clause.subject
        return subject.people if subject and subject.means_all and {*subject.people} <= {*self.own} else ()
