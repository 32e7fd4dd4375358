"""Sentences as styled runs of plain text, so that each format escapes a user's words in its own way."""

import re
from collections.abc import Iterator
from datetime import UTC, datetime
from functools import cache
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

from rules.language.catalog import Catalog, Voice
from rules.text import Text, Wording

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

# While the catalog's own markup is read, a user's look-alikes wait as characters that Unicode never assigns.
_MARKS, _STAND_INS = "*_`\\<", "\ufdd0\ufdd1\ufdd2\ufdd3\ufdd4"
_HIDE, _RESTORE = str.maketrans(_MARKS + "\r\n", _STAND_INS + "  "), str.maketrans(_STAND_INS, _MARKS)
_DISCORD = re.compile(r"<t:(?P<time>\d{1,11})(?::\w)?>|<(?P<sigil>[@#])[!&]?\d+>")


class Span(NamedTuple):
    """Some text, and its style: `strong`, `em`, `code` or none."""

    text: str
    style: str = ""


Sentence: TypeAlias = tuple[Span, ...]


class Speaker:
    """Puts wordings into sentences."""

    def __init__(self, catalog: Catalog, language: str, privileged: bool) -> None:
        self._voice = Voice(catalog, language, lambda text: text.translate(_HIDE), privileged)

    def __call__(self, wording: Wording) -> Sentence:
        said = _DISCORD.sub(self._spell_out, self._voice(wording))
        if any(mark in said for mark in _MARKS):
            return tuple(_spans(said))
        return (Span(said.translate(_RESTORE)),) if said else ()

    def plain(self, wording: Wording) -> str:
        """Return a wording without its styles."""
        return "".join(span.text for span in self(wording))

    def date(self, moment: datetime) -> str:
        """Return a day in full."""
        return self.plain(Text("transcript-date", day=moment.day, month=moment.month, year=moment.year))

    def _spell_out(self, token: re.Match[str]) -> str:
        """Replace what only Discord can show: a time, a user or a channel."""
        if token["time"]:
            return self.date(datetime.fromtimestamp(int(token["time"]), UTC))
        return self._voice(Text("transcript-someone" if token["sigil"] == "@" else "transcript-somewhere"))


def _spans(markdown: str) -> Iterator[Span]:
    styles = [""]
    for token in _parser().parseInline(markdown)[0].children or ():
        if token.nesting == 1:
            styles.append(token.tag)
        elif token.nesting == -1:
            styles.pop()
        elif token.content:
            yield Span(token.content.translate(_RESTORE), token.tag or styles[-1])


@cache
def _parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    return MarkdownIt("zero").enable(("emphasis", "backticks", "escape"))
