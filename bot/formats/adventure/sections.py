"""Sorting the lines under one heading: what is read aloud, what is a label or a way, and what is notes."""

import re
from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from bot.formats.adventure import words
from bot.formats.adventure.findings import Findings
from bot.formats.adventure.lines import Line
from bot.formats.adventure.prose import LINK, plain, shortened, unique
from bot.formats.adventure.tables import read_table
from bot.formats.adventure.values import Values
from bot.formats.adventure.ways import Found, Ways
from bot.store.adventures import Outcome, Table
from rules.language.folding import fold, unaccented
from rules.language.names import NAME_LIMIT
from rules.text import Refusal, Text

_CALLOUT = re.compile(r"\[!([^\[\]]*+)\]([+-]?)\s*+(.*)")
_NO_PROSE = re.compile(r"\[[^\[\]]++\]:|\[.\] |[^\s:]++:: |(?:#[^\s#]++\s*+)++$")
"""A footnote, a link's address, a task, a Dataview field, or tags."""
_TERMS = ("cost", "needs", "check")
_OF_A_SCENE = ("places", "foe", "hidden", "ally", "gain", "lose", "loot", "time", "won", "lost")
_CONTINUED_LIMIT = 50
_TITLE_READ = 300
_LONGEST_THING = 6
"""In words."""


@dataclass
class Tools:
    """What the sections of a file share."""

    findings: Findings
    values: Values
    ways: Ways
    table_names: dict[str, int] = field(default_factory=dict)
    crowded: list[int] = field(default_factory=list)
    """The line of each scene's first way too many."""


class Section:
    """The lines under a heading, sorted. Outside a scene there are only notes, tables and a quotation."""

    def __init__(self, title: str, tools: Tools, *, is_scene: bool, reads_prose: bool = False) -> None:
        self.aloud: list[Line] = []
        self.notes: list[Line] = []
        self.labels: list[tuple[int, str, str]] = []
        self.ways: list[Found] = []
        self.handouts: list[tuple[int, str, list[Line]]] = []
        self.tables: list[Table] = []
        self.time = ""
        self._tools, self._is_scene, self._reads_prose = tools, is_scene, reads_prose
        self._heading = title
        self._ahead: deque[Line] = deque()
        # The level of the heading, or the depth of the quotation, that began each. 0 outside them.
        self._handout = self._secret_heading = self._secret_quote = 0

    def read(self, lines: Iterable[Line]) -> "Section":
        """Sort some lines."""
        self._ahead, quotes = deque(lines), 0
        while self._ahead:
            line = self._ahead.popleft()
            # A line that lacks its `>` is still in the callout, for Markdown. Only a blank one ends it.
            if line.quotes < self._secret_quote and not line.raw.strip("> \t"):
                self._secret_quote = 0
            if line.quotes and not quotes and self._secret_heading and self._is_scene:
                self._tools.findings.warn(line.number, Text("adventure-file-kept-back"))
            quotes = line.quotes
            if line.cells:
                self._table(line)
            elif line.quotes:
                self._quotation(line)
            elif line.heading:
                self._lower_heading(line)
            elif not (line.text and self._is_scene and self._marked(line)):
                self._keep(line, self._reads_prose)
        return self

    def _keep(self, line: Line, is_aloud: bool) -> None:
        is_secret = self._secret_heading or self._secret_quote
        if line.quotes and not (is_secret or line.raw.strip("> \t")):  # It only parts two paragraphs.
            return
        if is_secret or not (line.text or line.cells) or not (is_aloud or self._handout):
            self.notes.append(line)
        elif (found := _NO_PROSE.match(line.text)) and (not line.quotes or found[0].endswith("]:")):
            self.notes += [line, *self._rest_of_paragraph()] if found[0][0] == "[" else [line]
        else:
            (self.handouts[-1][2] if self._handout else self.aloud).append(line)

    def _rest_of_paragraph(self) -> list[Line]:
        lines = []
        while self._ahead and self._continues(self._ahead[0]):
            lines.append(self._ahead.popleft())
        return lines

    def _continues(self, line: Line) -> bool:
        return bool(line.text) and not line.opens and words.label_of(line.text)[0] not in _OF_A_SCENE

    def _lower_heading(self, line: Line) -> None:
        self._secret_quote = 0
        self._handout *= line.heading > self._handout
        self._secret_heading *= line.heading > self._secret_heading
        self._heading = plain(line.text)
        label, title = words.label_of(self._heading)
        if label == "handout" and self._is_scene:
            self._handout, self._secret_heading, self._heading = line.heading, 0, title
            self._tools.findings.has_labels = True
            self.handouts.append((line.number, title, []))
            return
        name = fold(self._heading[:_TITLE_READ])
        if not self._secret_heading and (
            _says_secret(name) or name == "notes" or words.FOR_LATER.match(name)
        ):
            self._secret_heading = line.heading
        self._keep(line, False)

    def _quotation(self, line: Line) -> None:
        callout = _CALLOUT.match(line.text)
        if self._secret_quote and line.quotes >= self._secret_quote:
            self.notes.append(line)
            return
        if _is_for_the_narrator(line, callout):
            self._secret_quote = line.quotes
            if self._is_scene and not self._secret_heading:
                self._tools.findings.warn(line.number, Text("adventure-file-kept-back"))
        elif callout and not self._secret_quote and not self._secret_heading:
            body = next(
                (one for one in self._ahead if one.quotes < line.quotes or one.raw.strip("> \t")), None
            )
            if body and body.quotes >= line.quotes:
                body.opens = body.opens or not body.cells
                return
            line = replace(line, text=callout[3])
        self._keep(line, True)

    def _table(self, first: Line) -> None:
        lines = [first]
        while self._ahead and self._ahead[0].cells and not self._ahead[0].opens:
            lines.append(self._ahead.popleft())
        try:
            found = read_table(lines)
        except Refusal as refusal:
            self._tools.findings.warn(first.number, Text("adventure-file-table-unread", cause=refusal.text))
            self.notes += lines
            return
        if found:
            name, taken = shortened(self._heading), self._tools.table_names
            if fold(name) in taken and (second := plain("".join(first.cells[1:2]))):
                name = shortened(f"{shortened(name, NAME_LIMIT * 2 // 3)} · {second}")
            self.tables.append(Table(unique(name, taken), *found))
        elif (first.quotes or self._handout) and not (self._secret_heading or self._secret_quote):
            for line in (first, *lines[2:]):
                self._keep(line, True)
        else:
            self.notes += lines

    def _marked(self, line: Line) -> bool:
        """Take a label or a way, with the lines that belong to it, if that is what a line begins."""
        label, value = words.label_of(line.text)
        if label in ("won", "lost"):
            items = [(line, value)] if value else [(item, item.text) for item in self._list_under(line, True)]
            for item, text in items or [(line, "")]:
                self._way(item, text, Outcome(label))
        elif label in _OF_A_SCENE:
            self._label(line, label, value)
        elif label == "aloud" and value and not words.EVERYTHING.fullmatch(fold(value[:NAME_LIMIT])):
            self._keep(replace(line, text=value, bullet="", opens=True), True)
        elif line.bullet and words.SEE_ALSO.match(line.text) and LINK.search(line.text):
            self.notes.append(line)
        elif line.bullet and (LINK.search(line.text) or self._tools.ways.is_gamebook or self._is_wrapped()):
            self._way(line, line.text, Outcome.NONE)
        elif label or words.ASIDE.fullmatch(words.opening(line.text)[0]):
            if self._handout and label:
                return False
            self.notes += [line, *self._rest_of_paragraph()]
        else:
            return False
        return True

    def _is_wrapped(self) -> bool:
        return bool(self._ahead) and self._continues(self._ahead[0])

    def _label(self, line: Line, label: str, value: str) -> None:
        lines = [line]
        if not value:
            lines += self._list_under(line, False)
            value = "\n".join(("\n" if one.bullet else "\v") + one.text for one in lines[1:]).replace(
                "\n\v", " "
            )
        while len(lines) < _CONTINUED_LIMIT and self._is_wrapped() and _is_unfinished(value):
            lines.append(self._ahead.popleft())
            value += f" {lines[-1].text}"
        value, findings = plain(value), self._tools.findings
        if not value:
            self.notes += lines
        elif label in ("gain", "lose", "loot") and _is_a_sentence(value):
            findings.warn(line.number, Text("adventure-file-sentence"))
            self.notes += lines
        elif label != "time":
            self.labels.append((line.number, label, value))
        else:
            findings.spend(line.number, value)
            if not self.time and (time := self._tools.values.time(value)):
                self.time, findings.has_labels = time, True
            else:
                findings.warn(line.number, Text("adventure-file-time-unread", typed=value[:NAME_LIMIT]))
                self.notes += lines

    def _list_under(self, label: Line, of_ways: bool) -> list[Line]:
        """Take the items that give a label's value. The ways on may follow in the same list."""
        items: list[Line] = []
        while True:
            line = next((one for one in self._ahead if one.raw.strip()), None)
            if not line or line.lists <= label.lists or line.quotes or not line.text:
                return items
            is_way = line.bullet and not of_ways and self._tools.ways.leads_on(line.text)
            if is_way or words.label_of(line.text)[0] in _OF_A_SCENE:
                return items
            if not line.bullet and (line.opens or not items or not _is_unfinished(items[-1].text)):
                return items
            while self._ahead.popleft() is not line:
                pass
            items.append(line)

    def _way(self, line: Line, text: str, after: Outcome) -> None:
        lines = [line]
        while self._ahead and not (ahead := self._ahead[0]).quotes:
            is_term = ahead.lists >= line.lists + bool(ahead.bullet) and _is_term(ahead.text)
            if not is_term and not (line.bullet and self._continues(ahead)):
                break
            lines.append(self._ahead.popleft())
        text = " ".join([text, *(one.text for one in lines[1:])])
        found, has_more = self._tools.ways.in_item(line.number, text, after)
        self.ways += found
        if found or after or (LINK.search(text) and not self._handout) or _NO_PROSE.match(text):
            self.notes += lines if has_more else []
        else:
            for one in lines:
                self._keep(one, self._reads_prose and not _is_term(one.text))


def _is_term(text: str) -> bool:
    return words.label_of(text)[0] in _TERMS or text.lstrip("*_")[:5].casefold() in (
        "else ",
        "else:",
        "sinon",
    )


def _is_a_sentence(value: str) -> bool:
    """Things are told to the table by name, so a remark among them would be too."""
    names = re.split("[,;\n]", re.sub(r"\([^()]*+\)", "", value))
    return any(len(name.split()) > _LONGEST_THING for name in names)


def _is_unfinished(value: str) -> bool:
    return value.endswith((",", ";")) or value.count("(") > value.count(")")


def _says_secret(text: str) -> bool:
    return bool(words.SECRET.search(re.sub(r"[\W_]+", " ", unaccented(text[:_TITLE_READ]).casefold())))


def _is_for_the_narrator(line: Line, callout: re.Match[str] | None) -> bool:
    if not callout:
        return bool(words.ASIDE.fullmatch(words.opening(line.text)[0]))
    kind = callout[1].partition("|")[0].strip().casefold()
    title = fold(callout[3][:_TITLE_READ])
    # People keep their own notes in these two as often as what they read out, and the title tells which.
    is_own_note = kind in ("note", "info") and title and not words.ALOUD.search(title)
    is_kept = callout[2] == "-" or is_own_note or words.ADVICE.fullmatch(kind) or words.FOR_LATER.match(title)
    return bool(is_kept) or _says_secret(callout[0])
