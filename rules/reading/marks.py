"""Finding what a post sets apart from its prose."""

import re
from dataclasses import dataclass
from enum import Enum, auto

from rules.reading.phrases import tagged
from rules.reading.words import plain

_BULLET = r"(?:[-*•·▪▸►]|\d{1,2}[.)])"
_LABEL = r"[*_]{0,3}(?P<label>[^\W_](?:[^\n:=.!?*_\[(\"«]|\.(?=\S)){0,30}?)[*_]{0,3}\s?(?:[:=→]|->)[*_]{0,3}"
_MARK = re.compile(
    rf"""
    \\. | \[[^\[\]]*\]\(<?https?://[^)\s]*\) | https?://\S+
    | (?P<speech>"[^"\n]*" | “[^“”\n]*” | «[^«»\n]*» | ^[—–]\ [^\n.!?…\[(|]*)
    | ```(?P<block>[^`]*)``` | `(?P<code>[^`]*)`
    | \[(?P<bracket>[^\[\]]{{1,300}})\]
    | (?:^[^\w\n"“«\[(`{{<—–]{{0,12}}(?:\d[.)]\ )?|(?<=[.!?…"»”*])\ +) {_LABEL} (?P<labelled>[^\n\["“«]*)
    | \|\|(?P<spoiler>[^|\[\]]{{1,300}})\|\|
    | \((?P<round>[^()\[\]\n]{{1,300}})\) (?:(?=[*_|\s]*$)|(?=\s+[A-ZÀ-Ý"«*]))
    | [{{<~](?P<other>[^{{}}<>~\[\]\n]{{1,300}})[}}>~]
    | ^>(?:>>)?\ (?P<quoted>[^\n]*)
    | ^[*_]{{0,3}}(?:{_BULLET}\ |-\#\ |[^\w\s*_"“«'‘\[(|`{{<—–\\.…]{{1,4}})(?P<led>[^\n\["“«]{{1,300}})$
    """,
    re.VERBOSE | re.MULTILINE,
)
_HEADING = re.compile(r"^[#>*_\s-]{0,8}(?P<label>[^\W_][^\n:*_]{0,30}?)[*_:\s]*\n(?=\S)", re.MULTILINE)
_STRUCK = re.compile(r"~~[^~\n]+~~")
_NUMBERING = re.compile(rf"^\s*{_BULLET}\s", re.MULTILINE)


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
    is_spoiler: bool = False


def apart(story: str) -> tuple[str, list[Mark]]:
    """Return a post's prose, with no speech and no firm mark, and its marks in order."""
    story = _HEADING.sub(_under_heading, _STRUCK.sub("", story))
    prose, marks, done = "", [], 0
    for found in _MARK.finditer(story):
        prose, done = prose + story[done : found.start()], found.end()
        if (kind := found.lastgroup) in (None, "speech") or (kind != "bracket" and "[" in found[0]):
            prose += ". "
            continue
        text, force = _said(found, str(kind))
        if text := _NUMBERING.sub("", text).strip(" \n*_|"):
            is_spoiler = (story.count("||", 0, found.start(kind)) % 2 == 1) and "||" in story[
                found.end(kind) :
            ]
            marks.append(Mark(text, force, len(prose), is_spoiler))
        prose += found[0] if force is Force.FAINT else ". "
    return prose + story[done:], marks


def _said(found: re.Match[str], kind: str) -> tuple[str, Force]:
    if kind != "labelled":
        return found[kind], Force.FIRM if kind == "bracket" else Force.FAINT
    match _label(found["label"]):
        case "turn":
            return found[kind], Force.ACTION
        case "summary":
            return found[kind], Force.FIRM
        case named:
            return f"{found['label']}: {found[kind].strip()}", Force.FIRM if named else Force.FAINT


def _label(text: str) -> str:
    """Return the kind of line that a label starts, if it is one of the listed: "Round 3" is as "Round"."""
    words = [word for word in plain(text) if not word.isdecimal()]
    length, kinds = tagged("labels").longest(words, 0)
    return kinds[0] if kinds and length == len(words) else ""


def _under_heading(found: re.Match[str]) -> str:
    """Give the line after a heading such as `Actions` the heading as its label."""
    return "Summary: " if _label(found["label"]) and not any(map(str.isdecimal, found["label"])) else found[0]
