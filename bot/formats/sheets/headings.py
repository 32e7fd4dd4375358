"""Finding where each character begins, in a text where no line says `Name:`."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from bot.formats.sheets.blocks import find_scores
from bot.formats.sheets.labels import Field, Labels, Meaning
from bot.formats.sheets.lines import Line, first_stat
from rules.language.names import NAME_LIMIT
from rules.sheet import Stat

_SUBTITLE = re.compile(r", | [-–—] | \(")
_NOT_A_NAME = re.compile(r"%|: ?\S|\d[dD]\d|^(?i:hp|pv|mp|pm|mov|move|mvt|san|db|build) \d")
_SENTENCE = re.compile(r"(?:\S+ ){2}.*[.!?…]$")


def name_by_headings(lines: Sequence[Line], labels: Labels) -> Iterator[Line]:
    """Find `Garde : Physique 5, …`, and names on a line of their own, with or without prose under them."""
    loose: list[Line] = []  # The lines since the last label.
    seen: list[Meaning] = []
    for line in (part for whole in lines for part in _cut_after_name(whole, labels)):
        if line.meaning is None:
            loose.append(line)
            continue
        title = None if line.meaning is Field.NAME else _find_title(loose, line, seen, labels)
        if title or line.meaning is Field.NAME:
            seen = []
        for other in loose:
            yield from _as_name(other) if other is title else [other]
        yield line
        loose = []
        if line.meaning not in seen:
            seen.append(line.meaning)
    yield from loose


def _find_title(loose: Sequence[Line], after: Line, seen: Sequence[Meaning], labels: Labels) -> Line | None:
    """Return the line that names a new character, if the label after these lines begins one."""
    filled = [line for line in loose if line.bare]
    names = [line for line in filled if _could_be_name(line)]
    blank_above = {id(line) for above, line in pairwise(loose) if not above.bare}
    opening = [line for line in names if id(line) in blank_above or _is_marked(line)]
    if list(seen) == [Field.NAME]:
        return None
    if not seen:
        return next(reversed(opening or names[:1]), None)
    if isinstance(after.meaning, Stat) and after.meaning in seen and not after.bulleted:
        return next(reversed(opening or names), None)
    complete = all(stat in seen for stat in labels.stats if stat.required)
    begins = after.meaning in (*seen[:1], Field.STATS) or isinstance(after.meaning, Stat)
    if opening and complete and begins and (after.meaning in seen or opening[-1] is filled[-1]):
        return opening[-1]
    return None


def _could_be_name(line: Line) -> bool:
    name = _SUBTITLE.split(line.bare)[0]
    prose = _NOT_A_NAME.search(name) or _SENTENCE.match(name) or "%" in line.bare
    return not (line.bulleted or prose or len(name) > NAME_LIMIT)


def _is_marked(line: Line) -> bool:
    return line.value.lstrip().startswith(("#", "**", "["))


def _as_name(line: Line) -> list[Line]:
    """Keep the whole line as the name, unless it goes on as in `Ada Brook, age 42, journalist`."""
    whole = line.bare.rstrip(": ")
    name = _SUBTITLE.split(whole)[0]
    if len(whole) <= NAME_LIMIT and not any(map(str.isdigit, whole[len(name) :])):
        name = whole
    rest = whole[len(name) :].lstrip(",-–— ")
    named = Line(line.number, name, name, Field.NAME)
    return [named, Line(line.number, rest, f"#{rest}")] if rest else [named]


def _cut_after_name(line: Line, labels: Labels) -> list[Line]:
    """Part a name from the scores on its line: `Garde : Physique 5, …` or `Garde STR 13 CON 12 SIZ 14`."""
    name, _, rest = line.bare.partition(":")
    if line.meaning is not None or not first_stat(rest, labels):
        unlabelled = line.meaning is None or line.value == line.bare
        scores = find_scores(line.bare, labels) if unlabelled else []
        if len(scores) < 2 or scores[0].stat != labels.stats[0]:
            return [line]
        before, rest = line.bare[: scores[0].start], line.bare[scores[0].start :]
        name = before.rstrip(":,.-–—( ")
        has_figures = re.search(r"\d", before.rstrip("0123456789:,. "))
        if not name or has_figures or _NOT_A_NAME.search(name) or len(name) > NAME_LIMIT:
            return [line]
    rest, (title, _, sentence) = rest.strip(), name.rpartition(". ")
    if title and Field.STATS in map(labels.meaning, sentence.split()):  # `Ogre. Its stats are: …`
        name = title
    return [
        Line(line.number, name, name, Field.NAME),
        Line(line.number, rest, rest, first_stat(rest, labels) or Field.STATS),
    ]
