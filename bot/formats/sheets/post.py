"""Sheets as text, the way they are posted on forums: a label, a colon, a value."""

import re
from collections.abc import Sequence
from contextlib import suppress

from bot.formats.sheets.blocks import armour_points, find_scores, is_scored_entry, leftovers, weapon_row
from bot.formats.sheets.draft import Draft
from bot.formats.sheets.headings import name_by_headings
from bot.formats.sheets.labels import Field, Labels, Meaning
from bot.formats.sheets.lines import PAUSE, Line, at_line, read_lines
from bot.formats.sheets.records import Roster, SheetRecord, located
from rules.language.names import NAME_LIMIT
from rules.sheet import Section, Stat
from rules.text import Refusal, Text
from rules.typed.lists import QUOTED, quote, split_list, strip_markup, unquote
from rules.typed.numbers import part_signs

_SCORE = re.compile(r"[+\d(][\d.,%() ]*+(?:$|[,;/|]|[^\W\d]++[ :]++\d)")
_PROSE = ("name-too-long", "list-tags-too-long")


def read_post(text: str, labels: Labels, roster: Roster) -> None:
    """Read every character of a text."""
    post: _Post | None = None
    lines = read_lines(text, labels)
    labelled = any(line.meaning is Field.NAME for line in lines)
    for line in lines if labelled else name_by_headings(lines, labels):
        if line.meaning is Field.NAME:
            if post:
                post.finish()
            post = _Post(line.number, labels, roster)
        if post:
            post.read(line)
        elif isinstance(line.meaning, Stat | Section):
            with located(at_line(line.number)):
                raise Refusal("sheet-file-name-first")
        else:
            roster.ignore(line.bare)
    if post:
        post.finish()


def write_post(records: Sequence[SheetRecord], labels: Labels, language: str) -> str:
    """Write one paragraph for each character."""
    colon = " : " if language == "fr" else ": "
    paragraphs = (
        "".join(
            f"{label}{colon}{_protect(str(value), labels.meaning(label))}\n"
            for label, value in labels.fields(record, language).items()
            if value != ""
        )
        for record in records
    )
    return "\n".join(paragraphs)


class _Post:
    """The lines from one name to the next."""

    def __init__(self, start: int, labels: Labels, roster: Roster) -> None:
        self._start, self._labels, self._roster = start, labels, roster
        self._draft = Draft(labels)
        self._list: Line | None = None
        self._last: Line | None = None
        self._gap = False
        self._doubts: dict[str, Refusal] = {}

    def read(self, line: Line) -> None:
        """Take in a line."""
        if not line.bare:
            self._gap = True
            return
        if self._list and self._list.meaning and self._goes_on(self._list, line):
            self._put(self._list.meaning, line, line.bare if line.meaning else line.value)
        else:
            self._list = line if isinstance(line.meaning, Section) else None
            self._read_field(line)
        self._last, self._gap = line, False

    def finish(self) -> None:
        """Hand the character over."""
        for key, refusal in self._doubts.items():
            if key not in self._draft.stats:
                raise refusal
        with located(at_line(self._start)):
            self._draft.finish(self._roster)

    def _goes_on(self, heading: Line, line: Line) -> bool:
        """Say whether a line belongs to the list above it."""
        if line.meaning is not None:  # A skill may share its name with a stat that was already given.
            return isinstance(line.meaning, Stat) and line.meaning.key in self._draft.stats and line.bulleted
        last = self._last or heading
        _, colon, value = line.bare.partition(":")
        if line.bulleted and not heading.bulleted:
            return True
        if line.value.lstrip().startswith("#") or (colon and not _SCORE.match(value.strip())):
            return False
        if last is heading and not strip_markup(heading.value):
            return True
        one_by_line = not strip_markup(heading.value) and line.bulleted == last.bulleted
        scored = is_scored_entry(line.bare) and "%" in last.bare
        return not self._gap and (one_by_line or scored or last.bare.endswith((",", ";")))

    def _read_field(self, line: Line) -> None:
        if line.meaning is None:
            self._read_unlabelled(line.bare)
        elif line.meaning is Section.GEAR:
            armour = armour_points(line.bare, strip_markup(line.value), self._labels)
            self._put(line.meaning, line, armour or line.value)
        elif line.meaning is Field.STATS:
            self._read_scores(line, strip_markup(line.value))
        elif isinstance(line.meaning, Stat):
            self._read_stats(line, line.meaning)
        elif line.meaning in (Field.NAME, Field.SIDE):
            self._put(line.meaning, line, _read_name(line.value))
        elif isinstance(line.meaning, Section):
            self._put(line.meaning, line, line.value)
        else:
            self._put(line.meaning, line, strip_markup(line.value))

    def _read_stats(self, line: Line, first: Stat) -> None:
        """`Physique : grand et brun` is a description if the score comes elsewhere, and a fault if not."""
        value = strip_markup(line.value)
        try:
            if _holds_stats(line, value):
                self._read_scores(line, line.bare)
            else:
                self._put(first, line, value)
        except Refusal as refusal:
            if _SCORE.match(value) or line.value == line.bare:
                raise
            self._doubts[first.key] = refusal
            self._roster.ignore(line.bare)

    def _read_scores(self, line: Line, text: str) -> None:
        """Read a list of stats. A printed block's figures that this game has no use for are left out."""
        try:
            self._put(Field.STATS, line, text)
        except Refusal:
            text = part_signs(text, self._labels.stats)
            scores = find_scores(text, self._labels)
            if not scores:
                raise
            for score in scores:
                self._put(score.stat, line, score.value)
                if not score.exact:
                    printed = text[score.start : score.end]
                    self._draft.notes.append(Text("sheet-file-read-as", typed=printed, score=score.value))
            for part in leftovers(text, scores):
                self._read_unlabelled(part)

    def _read_unlabelled(self, text: str) -> None:
        """Take what reads like scored skills, and leave out the rest."""
        entry, rest = weapon_row(text) or (text, "")
        if self._labels.scores_skills and is_scored_entry(entry):
            with suppress(Refusal):  # Nothing said that this was a list: it may be prose with a percentage.
                self._draft.put(Section.SKILLS, entry)
                self._draft.notes.append(Text("sheet-file-read-as-skills", typed=entry[:NAME_LIMIT]))
                text = rest
        self._roster.ignore(text)

    def _put(self, meaning: Meaning, line: Line, value: str) -> None:
        with located(at_line(line.number)):
            try:
                self._draft.put(meaning, value)
            except Refusal as refusal:
                if not isinstance(meaning, Section) or refusal.text.key not in _PROSE:
                    raise
                self._put_around_prose(meaning, value)

    def _put_around_prose(self, section: Section, value: str) -> None:
        """Books put sentences in their lists. Those too long to be an entry are left out."""
        items = split_list(value)
        for item in items:
            if len(item) > NAME_LIMIT:
                self._roster.ignore(item)
        self._draft.put(section, ", ".join(item for item in items if len(item) <= NAME_LIMIT))


def _holds_stats(line: Line, value: str) -> bool:
    """Tell a list of stats from a label and its one value."""
    return line.value == line.bare or bool(re.search(r"\d\D*[^\W\d]\D*\d|\d +[(A-Z]", value[:200]))


def _read_name(value: str) -> str:
    return unquote(value.strip()) if QUOTED.fullmatch(value.strip()) else strip_markup(value)


def _protect(value: str, meaning: Meaning | None) -> str:
    """Put a name in quotes if reading would change it, or find a label in it."""
    if meaning not in (Field.NAME, Field.SIDE):
        return value
    unclear = _read_name(value) != value or ":" in value or PAUSE.search(value) or value[0] in ",;|"
    return quote(value) if unclear else value
