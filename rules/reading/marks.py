"""Finding what a post sets apart from its prose."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import lru_cache

from rules.reading.intents import INTENT_LIMIT
from rules.reading.phrases import tagged
from rules.reading.words import MOST_WORDS, plain, split

_MOST_FOUND = 40
_BULLET = r"(?:[-*•·▪▸►]|\d{1,2}[.)])"
_LABEL = (
    r"[*_]{0,3}(?P<label>[^\W_](?:[^\n:=.!?*_\[(\"«]|\.(?=\S)){0,30}?)\.?[*_]{0,3}"
    r"\s{0,3}(?:[:=→]|->|(?<=\s)[-–—](?=\s))[*_]{0,3}"
)
_MARK = re.compile(
    rf"""
    \\. | \[[^\[\]]*\]\(<?https?://[^)\s]*\) | https?://\S+
    | (?P<speech>"[^"\n]*" | “[^“”\n]*” | «[^«»\n]*» | ^[—–]\ [^\n.!?…\[(|]*)
    | ```(?P<block>[^`]*)``` | `(?P<code>[^`]*)`
    | \[(?P<bracket>[^\[\]]{{1,300}})\]
    | (?:^[^\w\n"“«\[(`{{<—–]{{0,12}}(?:\d[.)]\ )?|(?<=[.!?…"»”*])\ +) {_LABEL} (?P<labelled>[^\n\["“«]*)
    | ^[*_]{{0,3}}(?i:tl;?dr)\b[*_]{{0,3}}(?P<summary>[^\n\[]*)
    | \|\|(?P<spoiler>[^|\[\]]{{1,300}})\|\|
    | \((?P<round>[^()\[\]\n]{{1,300}})\) (?:(?=[*_| ]*$)|(?=\s+[A-ZÀ-Ý"«*]))
    | [{{<~](?P<other>[^{{}}<>~\[\]\n]{{1,300}})[}}>~]
    | \[(?P<unclosed>[^\[\]\n]{{1,300}})\Z
    | (?<=\n)(?:\*\*|__)(?P<stressed>[^\n\[*_]{{1,100}}(?<![.!?…]))(?:\*\*|__)$
    | (?:(?<=---\n)|(?<=━━━\n)|(?<=———\n))(?P<ruled_off>[^\n\[:]{{1,300}})\Z
    | ^>(?:>>)?\ (?P<quoted>[^\n]*)
    | ^[*_]{{0,3}}(?:{_BULLET}\ |-\#\ |[^\w\s*_"“«'‘\[(|`{{<—–\\.…]{{1,4}})(?P<led>[^\n\["“«]{{1,300}})$
    """,
    re.VERBOSE | re.MULTILINE,
)
_HEADING = re.compile(r"^[#>*_\s-]{0,8}(?P<label>[^\W_][^\n:*_]{0,30}?)[*_:\s]{0,8}\n(?=\S)", re.MULTILINE)
_SPEECH = re.compile(r"\s*+[A-ZÀ-Ý].*[.!?…]\s*")
"""What follows a name in a line of dialogue: `Morvan: Surrender!`"""
_STRUCK = re.compile(r"~~[^~\n]+~~")
_NUMBERING = re.compile(rf"^ {{0,8}}{_BULLET}\s", re.MULTILINE)


class Force(Enum):
    """How plainly something is meant for the table's accounts."""

    FIRM = auto()
    """Square brackets, or a line such as `Résumé :`."""
    ACTION = auto()
    """A line such as `Action:`, which is a turn even if none of it is understood."""
    FAINT = auto()
    """Set apart as prose also can be: it is a mark only if it says nothing but a turn."""


@dataclass(frozen=True, slots=True)
class Mark:
    """Some text that is set apart, and where it stood in the prose."""

    text: str
    force: Force
    at: int
    end: int
    is_spoiler: bool = False


def apart(story: str) -> tuple[str, list[Mark]]:
    """Return a post's prose, with no speech and no firm mark, and its marks in order."""
    story = _HEADING.sub(_under_heading, _STRUCK.sub("", story))
    prose, marks, done = "", [], 0
    for found in _MARK.finditer(story):
        prose, done = prose + story[done : found.start()], found.end()
        text, force = _said(found)
        start, prose = len(prose), prose + (found[0] if force is Force.FAINT else ". ")
        if text := _bare(text):
            first, last = found.span(found.lastgroup or 0)
            is_spoiler = story.count("||", 0, first) % 2 == 1 and story.find("||", last) >= 0
            marks.append(Mark(text, force, start, len(prose), is_spoiler))
            if len(marks) == _MOST_FOUND:
                break
    return prose + story[done:], marks


def in_place(story: str) -> Iterator[Mark]:
    """Yield a post's marks, each with where it stands in the post itself."""
    for found in _MARK.finditer(story):
        text, force = _said(found)
        if text := _bare(text):
            yield Mark(text, force, *found.span())


def within_limits(found: Sequence[Mark]) -> tuple[list[Mark], bool]:
    """Return the marks that are read, the firm and the last ones first, and whether all the firm ones are."""
    firm = [mark for mark in found if mark.force is not Force.FAINT]
    faint = [mark for mark in found if mark.force is Force.FAINT]
    kept, left = list[Mark](), MOST_WORDS
    is_whole = len(firm) <= INTENT_LIMIT + 1 and len(found) < _MOST_FOUND
    for mark in [*reversed(firm), *reversed(faint)][: INTENT_LIMIT + 1]:
        size = len(split(mark.text, left + 1))
        if size <= left or not kept:
            kept.append(mark)
        is_whole = is_whole and (size <= left or mark.force is Force.FAINT)
        left = max(left - size, 0)
    return sorted(kept, key=lambda mark: mark.at), is_whole


def _bare(text: str) -> str:
    return _NUMBERING.sub("", text).strip(" \n*_|")


def _said(found: re.Match[str]) -> tuple[str, Force]:
    """Return what a match marks, if anything. Brackets in a quotation or in code are left alone."""
    kind = found.lastgroup
    if kind is None or kind == "speech" or "[" in found[kind]:
        return "", Force.FIRM
    if kind != "labelled":
        return found[kind], Force.FIRM if kind in ("bracket", "summary") else Force.FAINT
    match _label(found["label"]):
        case "turn":
            return found[kind], Force.ACTION
        case "summary":
            return found[kind], Force.FIRM
        case "" if found[0][0] == " " or _SPEECH.fullmatch(found[kind]):
            return "", Force.FAINT
        case listed:
            return f"{found['label']}: {found[kind].strip()}", Force.FIRM if listed else Force.FAINT


@lru_cache(maxsize=256)
def _label(text: str) -> str:
    """Return the kind of line that a label starts, if it is one of the listed: "Round 3" is as "Round"."""
    words = [word for word in plain(text) if not word.isdecimal()]
    length, kinds = tagged("labels").longest(words, 0)
    return kinds[0] if kinds and length == len(words) else ""


def _under_heading(found: re.Match[str]) -> str:
    """Give the line after a heading such as `Actions` the heading as its label."""
    return "Summary: " if _label(found["label"]) and not any(map(str.isdecimal, found["label"])) else found[0]
