"""Stat blocks as books print them: `STR 13 CON 12 SIZ 3D6 (11) HP 12 Move 8`, wrapped at the margin."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from bot.formats.sheets.labels import Field, Labels
from rules.sheet import Stat
from rules.typed.lists import BULLET, split_list, strip_markup

_LINE_WIDTH = 500
_DICE = r"\d{1,2}[dD]\d{1,3}(?: ?[+-] ?\d{1,3})?"
_VALUE = re.compile(
    rf"(?<![\d+/-])(?:(?P<dice>{_DICE})[ :=]{{1,3}}\(?(?P<usual>\d{{1,3}})(?:[-–]\d{{1,3}})?\)?(?![\ddD])"
    rf"|(?P<score>[+−-]?\d{{1,5}}(?:[.,/dD]\d{{1,5}})*)|(?<= )(?P<none>[-–—]{{1,2}}|[nN]/[aA])(?= \D|$|[,;]))"
)
_WORD = re.compile(r"[^\s,;|/•·]+")
_PERCENT = re.compile(r"\d ?%")
_ENDS_ENTRY = re.compile(r"[\d%).;,]$|(?i:\bdb)$")
_SCORED_ENTRY = re.compile(r"[^\W\d][^:\d.!?]{0,40}+(?:[ :]{0,3}\(?\d{1,3} ?%)")
_WEAPON_ROW = re.compile(rf"([^\W\d][^:\d.!?]{{0,40}}+)(\d{{2,3}})(?: ?%)? ({_DICE}\S*) ?(.*)")
_POINTS = re.compile(r"(\d{1,2})(?: (?:points?|pts?))?\.?")
_ARMOUR_LABEL = re.compile(r"armou?r|armures?", re.IGNORECASE)
_ARMOURS = (
    re.compile(r"(?P<name>[^\d()]+) \(?(?P<figure>\d{1,2})\)?\.?"),
    re.compile(r"(?P<figure>\d{1,2}) \((?P<name>[^\d()]+)\)\.?"),
)


@dataclass(frozen=True, slots=True)
class Score:
    """A stat found among other words. It is `exact` unless its value stands for dice or a dash."""

    stat: Stat
    value: str
    start: int
    end: int
    exact: bool


def find_scores(line: str, labels: Labels) -> list[Score]:
    """Return each stat that a line gives a value."""
    scores, start = [], 0
    for found in _VALUE.finditer(line[:_LINE_WIDTH]):
        words = [word.start() for word in _WORD.finditer(line, start, found.start())][-4:]
        named = ((at, labels.meaning(line[at : found.start()].rstrip("(:= "))) for at in words)
        if stats := [(at, stat) for at, stat in named if isinstance(stat, Stat)]:
            value = found["usual"] or found["score"] or "0"
            scores.append(Score(stats[0][1], value, stats[0][0], found.end(), bool(found["score"])))
        start = found.end()
    return scores


def leftovers(line: str, scores: Iterable[Score]) -> Iterator[str]:
    """Yield the parts of a line around its scores."""
    edges = [0, *(edge for score in scores for edge in (score.start, score.end)), len(line)]
    parts = (line[start:end].strip(" ,;|/.•·-") for start, end in zip(edges[::2], edges[1::2], strict=True))
    return (part for part in parts if any(map(str.isalnum, part)))


def is_scored_entry(line: str) -> bool:
    """Say whether a line begins as a skill does: `Brawl 60% (30/12), damage 1D3`."""
    return bool(_SCORED_ENTRY.match(line))


def weapon_row(line: str) -> tuple[str, str] | None:
    """Read a row of a weapon table, `Spear 35 1D6+1 6 10`, as an entry and the columns left over."""
    found = _WEAPON_ROW.fullmatch(" ".join(line[:_LINE_WIDTH].split()))
    return (f"{found[1]}{found[2]}%, {found[3]}", found[4]) if found and "," not in line else None


def armour_points(line: str, value: str, labels: Labels) -> str:
    """Spell out `Armor: 2` as gear and, in a percentile game, `Armor: Leather (2)`. Else return nothing."""
    label = line.removesuffix(value).rstrip(" :=\t")
    if found := _POINTS.fullmatch(value):
        return f"{label} ({found[1]} points)"
    if not (labels.scores_skills and _ARMOUR_LABEL.fullmatch(label)):
        return ""
    items = split_list(value)
    spelled = list(map(_with_points, items))
    return ", ".join(spelled) if spelled != items else ""


def _with_points(item: str) -> str:
    found = next(filter(None, (shape.fullmatch(item) for shape in _ARMOURS)), None)
    return f"{found['name']} ({found['figure']} points)" if found else item


def is_tabbed_block(text: str, labels: Labels) -> bool:
    """Tell a block whose scores are aligned with tabs from a table: no cell is the label of the names."""
    lines = [line[:_LINE_WIDTH] for line in text.split("\n", 100)[:100]]
    named = any(labels.meaning(cell) is Field.NAME for line in lines for cell in line.split("\t"))
    scored = (find_scores(strip_markup(line), labels) for _, line in unwrap(lines, labels))
    return not named and any(len(scores) > 2 for scores in scored)


def unwrap(lines: Iterable[str], labels: Labels) -> Iterator[tuple[int, str]]:
    """Yield numbered lines, with those that a book's layout cut in two put back together."""
    number, held = 0, ""
    for count, raw in enumerate(lines, 1):
        if joined := _join(held.strip(), raw.strip(), labels):
            held = joined
            continue
        if number:
            yield number, held
        number, held = count, raw
    if number:
        yield number, held


def _join(above: str, line: str, labels: Labels) -> str:
    if not above or not line or len(line) > _LINE_WIDTH or len(above) > 10 * _LINE_WIDTH:
        return ""
    if line.lstrip("+−-")[:1].isdigit() and (scores := _under_their_labels(above, line, labels)):
        return scores
    if BULLET.match(line) or ":" in re.sub(r"\([^()]*\)", "", line) or labels.meaning(line):
        return ""
    if above.count("(") > above.count(")") and ")" in line:
        return f"{above} {line}"
    # Only a list of several scores is taken to be wrapped: one entry to a line is a layout of its own.
    listing = re.search(r"%\)?[,;.] ", above + " ") and not find_scores(line, labels)[1:]
    if listing and _PERCENT.search(line) and not _ENDS_ENTRY.search(above):
        return f"{above} {line}"
    return f"{above} {line}" if listing and line[0].isdigit() and not above.endswith(".") else ""


def _under_their_labels(above: str, line: str, labels: Labels) -> str:
    """Pair a line of labels with the line of scores under it."""
    names, values = strip_markup(above).split(), strip_markup(line).split()
    if len(names) != len(values) or sum(isinstance(labels.meaning(name), Stat) for name in names) < 3:
        return ""
    return "" if any(map(str.isdigit, above)) else " ".join(map(" ".join, zip(names, values, strict=True)))
