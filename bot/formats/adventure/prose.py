"""From a note's Markdown to what a table reads. Each pattern stops at an opening mark, to stay linear."""

import html
import re
from collections.abc import Iterator, Sequence

from bot.formats.adventure.lines import Line
from bot.store.limits import TEXT_LIMIT
from rules.language.folding import fold
from rules.language.names import NAME_LIMIT, one_line

LINK = re.compile(
    r"(?P<embed>!)?(?:\[\[(?P<note>[^\[\]|]*+)(?:\|(?P<alias>[^\[\]]*+))?\]\]"
    r"|\[(?P<text>(?:[^\[\]]|\[[^\[\]]*+\])*+)\]\((?P<url>(?:[^()\n]|\([^()\n]*+\))*+)\))"
)
_UNSHOWN = re.compile(
    r"\[\^[^\[\]\s]*+\]|\^\[(?:[^\[\]]|\[[^\[\]]*+\])*+\]|(?<!\S)\^[A-Za-z0-9-]++(?!\S)|==++|~~[^~\n]++~~"
    r"|</?[A-Za-z][A-Za-z0-9-]*+(?:\s[^<>]*+)?/?>"
)
_BREAK = re.compile(r"<br ?/?>\n?|\\\n", re.IGNORECASE)
_ENTITY = re.compile(r"&#?\w{1,12};")
_MENTION = re.compile(r"<(?=[@#/]|t:)")
"""A character with no width after it keeps it text."""
_EMPHASIS = re.compile(r"\\([^\w\s]|_)|\*++|`++|~~|(?<!\w)_++|(?<!_)_++(?!\w)")
_WRAPPED, _WRAPPED_IN_A_SENTENCE = 60, 45
"""How long a line is before its end is taken for an editor's doing."""


def link_text(link: re.Match[str]) -> str:
    """Return the words that a link shows."""
    if link["embed"]:
        return ""
    if link["note"] is None:
        return "" if link["text"].startswith("![") else link["text"]
    names = [name for name in re.split("[/#]", link["note"]) if name.strip() and name[0] != "^"]
    return (link["alias"] or "".join(names[-1:])).strip()


def _bare(text: str) -> str:
    text = _UNSHOWN.sub("", _BREAK.sub("\n", LINK.sub(link_text, text)))
    return _ENTITY.sub(lambda found: html.unescape(found[0]), text)


def plain(text: str) -> str:
    """Return a text without any markup."""
    return _EMPHASIS.sub(lambda found: found[1] or "", _bare(text)).strip()


def shortened(text: str, limit: int = NAME_LIMIT) -> str:
    """Return a text on one line, as a name of at most so many characters."""
    name = one_line(text[: 4 * limit])
    name = name if len(name) <= limit else name[: limit - 1].rstrip() + "…"
    return name if (name[:1].isascii() and name[:1].isalnum()) or fold(name) else "…"


def unique(name: str, taken: dict[str, int], limit: int = NAME_LIMIT) -> str:
    """Return a name, with a number if it is taken, and take it."""
    key, free = fold(name), name
    while fold(free) in taken:
        taken[key] += 1
        free = f"{shortened(name, limit - 8)} ({taken[key]})"
    taken[fold(free)] = 1
    return free


def paragraphs(lines: Sequence[Line]) -> Iterator[Sequence[Line]]:
    """Group lines by paragraph. The items of a list, and the rows of a table, stay together."""
    start = 0
    for index, line in enumerate(lines):
        if index and line.opens and not (line.bullet and lines[index - 1].lists):
            yield lines[start:index]
            start = index
    if lines:
        yield lines[start:]


def shown(lines: Sequence[Line]) -> str:
    """Return lines as they are posted."""
    texts = (_bare("".join(_joined(paragraph))) for paragraph in paragraphs(lines))
    tidy = ("\n".join(filter(None, map(_spaced, text.split("\n")))) for text in texts)
    return _MENTION.sub("<\u200b", "\n\n".join(filter(None, tidy)))


def _spaced(text: str) -> str:
    return " ".join(filter(None, text.strip().split(" ")))


def _joined(paragraph: Sequence[Line]) -> Iterator[str]:
    for before, line in zip([None, *paragraph], paragraph, strict=False):
        if before:
            wrapped = len(before.text) >= (_WRAPPED_IN_A_SENTENCE if line.text[:1].islower() else _WRAPPED)
            is_apart = line.bullet or line.text.startswith(("—", "–", "«", "“", '"'))
            yield " " if wrapped and not is_apart and not before.raw.endswith(("  ", "\\")) else "\n"
        text = f"**{line.text.strip('*')}**" if line.heading else line.text
        yield f"{line.bullet} {' · '.join(line.cells) or text}" if line.bullet or line.cells else text


def pieces(text: str) -> Iterator[str]:
    """Cut a text into posts: at the end of a paragraph, or failing that of a line, a sentence or a word."""
    while len(text) > TEXT_LIMIT:
        ends = (text.rfind(mark, 0, TEXT_LIMIT) + 1 for mark in ("\n\n", "\n", ". ", " "))
        end = next(filter(None, ends), TEXT_LIMIT - (text[TEXT_LIMIT - 1] == "\\"))
        yield text[:end].rstrip()
        text = text[end:].lstrip()
    if text:
        yield text
