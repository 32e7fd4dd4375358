"""From a file's text to its lines, each with its place in the Markdown, and without its comments."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING

from bot.formats.adventure.findings import Findings
from bot.formats.adventure.words import TURN_TO
from bot.store.limits import ADVENTURE_SIZE_LIMIT, PREPARED_LIMIT
from rules.text import Refusal, Text

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.rules_block import StateBlock
    from markdown_it.token import Token

LINES_LIMIT = 60_000
TOKENS_LIMIT = 200_000
"""A paragraph is 3 of Markdown's tokens, as is a table's cell, and a list's item is 5."""
DEPTH_LIMIT = 24
"""A quotation is one level, and a list is two."""
_COLUMNS_READ = 100
_MARKS_LIMIT = 30

# Decoding refuses control characters, so these can stand for what is taken out before Markdown is read.
_LOST_BREAK, _COMMENT, _CODE_BREAK = "\1", "\2", "\3"
_FRONT_MATTER = re.compile(r"\A\n*+---[ \t]*+\n(?:.*?\n)??(?:---|\.\.\.)[ \t]*+$", re.S | re.M)
_SET_ASIDE = re.compile(
    r"^[ \t]*+(?P<fence>```++(?=[^`\n]*+\n)|~~~++(?=[^\n]*+\n))"
    r".*?(?:\n[ \t]*+(?P=fence)[`~]*+[ \t]*+$|(?P<endless>\Z))"
    r"|%%.*?(?:%%|(?P<open>\Z))|<!--.*?(?:-->|(?P<unclosed>\Z))",
    re.S | re.M,
)
_STRAY_SPACE = re.compile("[\xa0\u202f](?<!«.)(?![:;?!»])")
"""A no-break space that French does not call for. After `##` or `-`, Markdown would not take it for one."""
_CRAMPED = re.compile(r"##[^\s#]")
_NUMBER = re.compile(r"(?:#{1,6} )?[*_]{0,3}(?:§\s?)?(\d{1,4})[.*_]{0,4}")
_PLACING = {
    "inline",
    "heading_open",
    "blockquote_open",
    "list_item_open",
    "list_item_close",
    "table_open",
    "table_close",
}
_SCENE = re.compile(r"^##[ \t]", re.M)


@dataclass(slots=True)
class Line:
    """A line. Its `text` is without the marks of its blocks, and is empty for code, a rule or a blank."""

    number: int
    raw: str
    text: str = ""
    heading: int = 0
    quotes: int = 0
    lists: int = 0
    bullet: str = ""
    opens: bool = False
    """It is the first of a paragraph or a table."""
    cells: tuple[str, ...] = ()


def read_lines(text: str, findings: Findings) -> tuple[list[Line], list[Line], bool]:
    """Return a file's lines, its comments, and whether it is a gamebook, whose numbers come as headings."""
    if text.count("\n") > LINES_LIMIT:
        raise Refusal("adventure-file-too-many-lines", limit=LINES_LIMIT)
    text, comments = _without_comments(_STRAY_SPACE.sub(" ", _composed(text)), findings)
    # A number that has wrapped to the next line is not the start of a paragraph.
    unwrapped, turns = TURN_TO.subn(_on_one_line, text)
    lines = list(_numbered(unwrapped))
    numbers = [
        (line, int(found[1])) for line in lines if turns and (found := _NUMBER.fullmatch(line.raw.strip()))
    ]
    led_to = {int(found["number"]) for found in TURN_TO.finditer(text)} if numbers else set()
    if is_gamebook := any(number in led_to for _, number in numbers):
        for line, number in numbers:
            line.raw = f"## {number}"
    source = "\n".join(line.raw for line in lines)
    # Where scenes are marked with `##`, dashes under a note are a rule, and must not make it a title.
    parser, tokens = _parser(underlined=not _SCENE.search(source)), _Tokens()
    parser.block.parse(source, parser, {}, tokens)
    _place(lines, tokens)
    for line in (line for line in lines if _CRAMPED.match(line.text)):
        findings.warn(line.number, Text("adventure-file-cramped"))
    return lines, comments, is_gamebook


def _composed(text: str) -> str:
    """Join letters to their accents. Refuse piles of them, which Unicode's forms sort in quadratic time."""
    marks = "".join(
        sign for sign in set(text) if unicodedata.combining(unicodedata.normalize("NFKD", sign)[0])
    )
    is_piled = marks and re.search(f"[{marks}]{{{_MARKS_LIMIT}}}", text)
    if is_piled or len(unicodedata.normalize("NFKD", text)) > 2 * ADVENTURE_SIZE_LIMIT:
        raise Refusal("adventure-file-garbled")
    return unicodedata.normalize("NFC", text)


def _on_one_line(found: re.Match[str]) -> str:
    return found[0] if "\n\n" in found[0] else found[0].replace("\n", f" {_LOST_BREAK}")


def _without_comments(text: str, findings: Findings) -> tuple[str, list[Line]]:
    """Take out front matter and comments, and put each block of code on one line."""
    comments, number, counted = list[Line](), 1, 0

    def set_aside(found: re.Match[str]) -> str:
        nonlocal number, counted
        number, counted = number + text.count("\n", counted, found.start()), found.start()
        if found.lastgroup in ("endless", "open", "unclosed"):
            findings.warn(number, Text("adventure-file-unclosed"))
        if found.lastgroup in ("fence", "endless"):
            return _CODE_BREAK + found[0].replace("\n", _CODE_BREAK + _LOST_BREAK)
        if said := found[0].removeprefix("<!--").removesuffix("-->").strip("% \n"):
            comments.append(Line(number, said))
        return _COMMENT + _LOST_BREAK * found[0].count("\n")

    text = _FRONT_MATTER.sub(lambda found: "\n" * found[0].count("\n"), text)
    return _SET_ASIDE.sub(set_aside, text), comments


def _numbered(text: str) -> Iterator[Line]:
    """A line that was all comment is left out: as a blank one, it would end a secret callout."""
    number = 1
    for raw in text.split("\n"):
        bare = raw.replace(_LOST_BREAK, "").replace(_COMMENT, "")
        if bare.strip() or _COMMENT not in raw:
            yield Line(number, bare)
        number += 1 + raw.count(_LOST_BREAK)


class _Tokens(list["Token"]):
    """Keeps only the tokens that place a line, and stops the parser as soon as a file is past a limit."""

    _count = _scenes = 0

    def append(self, token: "Token") -> None:
        self._count += 1
        if self._count > TOKENS_LIMIT or token.level > DEPTH_LIMIT:
            raise Refusal("adventure-file-too-intricate", depth=DEPTH_LIMIT // 2)
        if token.type in _PLACING:
            self._scenes += token.tag == "h2" and not token.level
            if self._scenes > PREPARED_LIMIT:
                raise Refusal("adventure-file-too-many-scenes", limit=PREPARED_LIMIT)
            super().append(token)


def _place(lines: list[Line], tokens: list["Token"]) -> None:
    lists, bullet, in_table = 0, "", False
    for before, token in zip([*tokens[:1], *tokens], tokens, strict=False):
        start, end = token.map or (0, 0)
        if token.type == "blockquote_open":
            for line in lines[start:end]:
                line.quotes += 1
        elif token.tag == "li":
            lists += token.nesting
            bullet = (f"{token.info}." if token.info else "-") if token.nesting > 0 else ""
        elif token.tag == "table":
            if in_table := token.nesting > 0:
                lines[start].opens, lines[start + 1].cells = True, ("",)
        elif in_table:
            if len(lines[start].cells) < _COLUMNS_READ:
                lines[start].cells += (token.content,)
        elif token.type == "inline":
            is_heading = before.type == "heading_open"
            texts = [token.content.replace("\n", " ")] if is_heading else token.content.split("\n")
            for line, text in zip(lines[start:end], texts, strict=False):
                line.text, line.lists = "" if _CODE_BREAK in text else text.strip(), lists
            first = lines[start]
            first.opens, first.bullet, first.heading = True, bullet, int(before.tag[1]) if is_heading else 0
            bullet = ""
    for line in lines:
        line.raw = line.raw.removeprefix(_CODE_BREAK).replace(_CODE_BREAK, "\n")


@cache
def _parser(underlined: bool) -> "MarkdownIt":
    from markdown_it import MarkdownIt  # An idle bot does without it.
    from markdown_it.rules_block import blockquote

    def marked_quote(state: "StateBlock", start: int, end: int, silent: bool) -> bool:
        """End a quotation at the first line with no `>`. Looking further can also take quadratic time."""
        if not (begins := blockquote(state, start, end, True)) or silent:
            return begins
        stop, last = start + 1, state.lineMax
        while stop < end and state.sCount[stop] >= state.blkIndent and blockquote(state, stop, end, True):
            stop += 1
        state.lineMax = stop
        blockquote(state, start, stop, False)
        state.lineMax = last
        return True

    parser = MarkdownIt("commonmark", {"maxNesting": 2 * DEPTH_LIMIT}).enable("table")
    parser.disable(["code", "html_block", "reference", *([] if underlined else ["lheading"])])
    parser.block.ruler.at("blockquote", marked_quote, {"alt": ["paragraph", "blockquote", "list"]})
    return parser
