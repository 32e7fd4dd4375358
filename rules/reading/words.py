"""Cutting a text into words, and finding phrases among them."""

import re
from collections.abc import Iterable, Sequence
from typing import Generic, NamedTuple, TypeVar

from Stemmer import Stemmer

from rules.language.folding import unaccented

_Meaning = TypeVar("_Meaning")

DICE = r"\b\d*d(?:\d+|%|f\b)(?:\s*[+-]\s*\d+\b)*"
_DICE = re.compile(DICE)
_WORD = re.compile(
    rf"{DICE}|\d+(?:st|nd|rd|th|[eè]re|[eè]me|er|nde|e)\b|\d+|w/|n/a|[^\W\d_]+"
    r"|[-=]+>|[→➡➜⇒>@]|(?<!\S)[-–—](?!\S)|[—.!?…;\n,:()|/+&=#]",
    re.IGNORECASE,
)


class Word(NamedTuple):
    """A word or a sign, with no case or accents, and where it is in its text."""

    plain: str
    start: int
    end: int


def split(text: str) -> list[Word]:
    """Return a text's words, numbers, dice and punctuation. Hyphens, apostrophes and emoji only separate."""
    return [Word(_plain(found[0]), *found.span()) for found in _WORD.finditer(text)]


def plain(text: str) -> list[str]:
    """Return the words of a name or a phrase."""
    return [word.plain for word in split(text) if word.plain[0].isalnum()]


def _plain(word: str) -> str:
    if word.isascii():
        return word.lower().rstrip("/") or word
    return word if len(word) == 1 and not word.isalpha() else unaccented(word.casefold()).replace("œ", "oe")


def is_dice(word: str) -> bool:
    """Say whether a word is some dice, with or without a modifier."""
    return bool(_DICE.fullmatch(word))


def singular(word: str) -> str:
    """Return a name's word without the mark of a plural."""
    return word[:-1] if len(word) > 3 and word[-1] in "sx" else word


def stems(words: Sequence[str], language: str) -> list[str]:
    """Return words without their endings, so that all the regular forms of a verb are one."""
    return Stemmer(language, 0).stemWords(
        words
    )  # A stemmer is quick to make, and cannot be shared by threads.


class Index(Generic[_Meaning]):
    """Phrases, each with all that it may mean."""

    def __init__(self) -> None:
        self._meanings: dict[tuple[str, ...], list[_Meaning]] = {}

    def __contains__(self, word: str) -> bool:
        return bool(self._meanings.get((word,)))

    def add(self, phrase: Iterable[str], meaning: _Meaning) -> None:
        """Take in one meaning of a phrase."""
        words = tuple(phrase)
        for length in range(1, len(words) + 1):
            known = self._meanings.setdefault(words[:length], [])
        if words and meaning not in known:
            known.append(meaning)

    def longest(self, words: Sequence[str], start: int) -> tuple[int, Sequence[_Meaning]]:
        """Return how many words the longest phrase that begins there has, and its meanings."""
        found: tuple[int, Sequence[_Meaning]] = 0, ()
        for end in range(start + 1, len(words) + 1):
            if (meanings := self._meanings.get(tuple(words[start:end]))) is None:
                break
            if meanings:
                found = end - start, meanings
        return found

    def within(self, words: Sequence[str]) -> list[_Meaning]:
        """Return the meanings of the phrases among some words, the longest first where several overlap."""
        found: list[_Meaning] = []
        start = 0
        while start < len(words):
            length, meanings = self.longest(words, start)
            found += meanings
            start += length or 1
        return found
