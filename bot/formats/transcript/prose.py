"""Prose as HTML: CommonMark, with the differences that Discord makes to it."""

import re
from collections.abc import Iterator

from markdown_it import MarkdownIt
from markdown_it.rules_core import StateCore
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

# Only the rules named are on, so prose can hold no tag, image, link or heading.
_RULES = ("emphasis", "strikethrough", "backticks", "escape", "newline", "blockquote", "list", "hr", "fence")
_FENCE, _BARS = "```", "||"
_LANGUAGE = re.compile(r"\A[\w+#-]*\n")
_LOOSE_SPACE = re.compile(r"(?<=«) | (?=»|[:;?!]+(?:\s|$))")
_SPOILER = {"class": "spoiler", "tabindex": "0"}


def prose_parser() -> MarkdownIt:
    """Return a parser of what people write in Discord."""
    parser = MarkdownIt("zero", {"breaks": True}).enable(_RULES)
    parser.core.ruler.after("normalize", "discord_blocks", _end_blocks_as_discord_does)
    parser.inline.ruler.before("emphasis", "bars", _read_bars)
    parser.inline.add_terminator_char("|")
    parser.core.ruler.push("spoilers", _hide_spoilers)
    parser.core.ruler.push("underline", _underline)
    parser.core.ruler.push("spacing", _tie_punctuation)
    return parser


def _end_blocks_as_discord_does(state: StateCore) -> None:
    """In Discord, code ends at the next fence even in mid-line, and a fence that is never closed is text."""
    parts = state.src.split(_FENCE)
    if len(parts) % 2 == 0:
        parts[-2:] = [r"\`\`\`".join(parts[-2:])]
    state.src = "\n".join(
        f"{_FENCE}\n{_LANGUAGE.sub('', part).rstrip()}\n{_FENCE}" if index % 2 else "\n".join(_lines(part))
        for index, part in enumerate(parts)
    )


def _lines(text: str) -> Iterator[str]:
    """In Discord, `>` quotes one line and `>>>` all the rest. A tilde opens no block of code."""
    rest = quoted = False
    for line in text.split("\n"):
        if line.startswith(">>> "):
            rest, line = True, line.removeprefix(">>> ")
        if quoted and not rest and not line.startswith(">"):
            yield ""
        quoted = line.startswith(">")
        line = line.replace("~~~", r"\~\~\~")
        yield f"> {line}" if rest else line


def _read_bars(state: StateInline, silent: bool) -> bool:
    if not state.src.startswith(_BARS, state.pos):
        return False
    if not silent:
        state.push("bars", "", 0).content = _BARS
    state.pos += len(_BARS)
    return True


def _hide_spoilers(state: StateCore) -> None:
    """Hide each run of text between bars. A spoiler may span paragraphs, or half of some emphasis."""
    bars = [child for block in state.tokens for child in block.children or () if child.type == "bars"]
    if len(bars) % 2:
        bars[-1].type = "text"
    hidden = False
    for block in state.tokens:
        if block.type == "fence" and hidden:
            block.attrs.update(_SPOILER)
        children: list[Token] = []
        for child in block.children or ():
            if child.type == "bars":
                hidden = not hidden
            elif hidden and child.content:
                opening = Token("spoiler_open", "span", 1, dict(_SPOILER))
                children += [opening, child, Token("spoiler_close", "span", -1)]
            else:
                children.append(child)
        block.children = children


def _underline(state: StateCore) -> None:
    for block in state.tokens:
        for child in block.children or ():
            if child.markup == "__":
                child.tag = "u"


def _tie_punctuation(state: StateCore) -> None:
    """French sets some marks off with a space, and a phone's keyboard gives one that a line can break at."""
    for block in state.tokens:
        for child in block.children or ():
            if child.type == "text":
                child.content = _LOOSE_SPACE.sub("\u00a0", child.content)
