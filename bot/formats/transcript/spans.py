"""Sentences as styled runs of plain text, so that each format escapes a user's words in its own way."""

from collections.abc import Callable, Iterator
from datetime import datetime
from functools import cache
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

from bot.formats.transcript import mentions
from rules.language.catalog import Catalog, Voice
from rules.text import Wording

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

# While the catalog's own markup is read, a user's look-alikes wait as characters that Unicode never assigns.
_MARKS, _STAND_INS = "*_`\\<", "\ufdd0\ufdd1\ufdd2\ufdd3\ufdd4"
_HIDE, _RESTORE = str.maketrans(_MARKS + "\r\n", _STAND_INS + "  "), str.maketrans(_STAND_INS, _MARKS)


class Span(NamedTuple):
    """Some text, and its style: `strong`, `em`, `code` or none."""

    text: str
    style: str = ""


Sentence: TypeAlias = tuple[Span, ...]


class Speaker:
    """Puts wordings into sentences."""

    def __init__(self, catalog: Catalog, language: str, privileged: bool) -> None:
        self.names: dict[mentions.Mention, Wording] = {}
        """What to call those who are mentioned."""
        self._bare = Voice(catalog, language, str, privileged)
        self._voice = Voice(catalog, language, lambda text: self.typed(text).translate(_HIDE), privileged)

    def __call__(self, wording: Wording) -> Sentence:
        said = mentions.spelt_out(self._voice(wording), self.names, self._voice)
        if any(mark in said for mark in _MARKS):
            return tuple(_spans(said))
        return (Span(said.translate(_RESTORE)),) if said else ()

    def plain(self, wording: Wording) -> str:
        """Return a wording without its styles."""
        return "".join(span.text for span in self(wording))

    def date(self, moment: datetime) -> str:
        """Return a day in full."""
        return self.plain(mentions.date(moment))

    def typed(self, text: str, escape: Callable[[str], str] = str) -> str:
        """Return a user's text, with words for what only Discord can show."""
        return mentions.spelt_out(text, self.names, lambda words: escape(self._bare(words)))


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
