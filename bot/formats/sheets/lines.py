"""Sorting the lines of a text: which label each one bears, and what follows it."""

import io
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from bot.formats.sheets.blocks import find_scores, unwrap
from bot.formats.sheets.labels import Field, Labels, Meaning
from bot.formats.sheets.records import located
from rules.sheet import Section, Stat
from rules.text import Refusal, Text
from rules.typed.lists import BULLET, LENGTH_LIMIT, QUOTED, strip_markup

LINE_LIMIT = 100_000
PAUSE = re.compile(r"(?:[,;|/.]| -) ")
_LABELLED = re.compile(r"((?:\[[^\[\]]{1,80}\]|[^:=\t\"]){1,200}+)[:=\t][ \t]*+:?")
_NEXT_LABEL = re.compile(
    rf"{QUOTED.pattern}|\([^()]*+\)"
    rf"|(?:{PAUSE.pattern}|(?<=[\d%])\s++)(?=(?P<label>[^,;|/.:\"()\d]{{1,60}}+\d{{0,2}} ?):)"
)
_ABBREVIATION = re.compile(r"(?:[A-ZÉ]{2,4}|Move|Mouvement) ?:? ?[\d+–—-]")
_FIRST_STAT = re.compile(r"(\D{1,60}+)\d|\d{1,5} (?:en |in )?([^\d,;/]{1,60}+)")


@dataclass(frozen=True, slots=True)
class Line:
    """A line, or the part of one that begins at a label. `value` is the whole line if it has no meaning."""

    number: int
    bare: str
    value: str
    meaning: Meaning | None = None
    bulleted: bool = False


def read_lines(text: str, labels: Labels) -> list[Line]:
    """Return a text's lines, each with its meaning."""
    if text.count("\n") > LINE_LIMIT:
        raise Refusal("sheet-file-too-long", limit=LINE_LIMIT)
    return [line for number, raw in unwrap(io.StringIO(text), labels) for line in _cut(number, raw, labels)]


def at_line(number: int) -> Text:
    """Name a line of the file."""
    return Text("sheet-file-line", number=number)


def _cut(number: int, raw: str, labels: Labels) -> Iterator[Line]:
    """Cut a line before each label of a list or a field, as in `Nom : Bran, Compétences : Hache`."""
    if len(raw) > LENGTH_LIMIT + 100:
        with located(at_line(number)):
            raise Refusal("text-too-long", length=len(raw), limit=LENGTH_LIMIT)
    start = 0
    for found in _NEXT_LABEL.finditer(raw):
        meaning = labels.meaning(found["label"] or "")
        ends_sentence = found["label"] and found[0] == ". " and raw[found.start() - 1] in "%)0123456789"
        if not isinstance(meaning, Stat) and (meaning or (ends_sentence and found.start() > 2)):
            yield from _cut_after_name(_classify(number, raw[start : found.start()], labels), labels)
            start = found.end()
    yield from _cut_after_name(_classify(number, raw[start:], labels), labels)


def _cut_after_name(line: Line, labels: Labels) -> list[Line]:
    """Part a name from the stats that follow it, as in `Nom : Bran, Physique 8`."""
    if line.meaning is Field.NAME and not QUOTED.fullmatch(line.value.strip()):
        for pause in PAUSE.finditer(line.value, endpos=200):
            rest = strip_markup(line.value[pause.end() :])
            if stat := first_stat(rest, labels):
                return [replace(line, value=line.value[: pause.start()]), Line(line.number, rest, rest, stat)]
    return [line]


def _classify(number: int, raw: str, labels: Labels) -> Line:
    bare = strip_markup(raw).lstrip("#> ")
    bullet = BULLET.match(bare)
    bare = bare[bullet.end() :] if bullet else bare
    if not any(map(str.isalnum, bare)):
        return Line(number, "", "")
    found = _LABELLED.match(raw.lstrip())
    label = strip_markup(found[1]).lstrip("#> ") if found else ""
    if found and (meaning := labels.meaning(label[bullet.end() :] if bullet else label)):
        return Line(number, bare, raw.lstrip()[found.end() :], meaning, bool(bullet))
    if (meaning := labels.meaning(bare)) is Field.STATS or (isinstance(meaning, Section) and not bullet):
        return Line(number, bare, "", meaning)
    stat = first_stat(bare, labels) or _among_others(bare, labels)
    return Line(number, bare, bare if stat else raw, stat, bool(bullet))


def first_stat(text: str, labels: Labels) -> Stat | None:
    """Return the stat whose score a text begins with."""
    found = _FIRST_STAT.match(text)
    meaning = labels.meaning((found[1] or found[2]).rstrip("(+−= ")) if found else None
    return meaning if isinstance(meaning, Stat) else None


def _among_others(text: str, labels: Labels) -> Stat | None:
    """Return the first stat of a line that begins with a figure of another game, as in `EDU 14 DEX 11`."""
    scores = find_scores(text, labels) if _ABBREVIATION.match(text) else []
    return scores[0].stat if scores else None
