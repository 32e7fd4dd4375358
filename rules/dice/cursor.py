"""A place in what someone typed."""

import re
import string

from rules.language.folding import unaccented
from rules.text import Refusal, Text, Wording

MAX_LENGTH = 500
MAX_DIGITS = 12

LETTER = r"[^\W\d_]"
WORD_END = rf"(?![.&]?{LETTER}|['’])"
"""Tells the letters of the notation from the start of `rouge`, `d'esquive` or `K.O.`."""

# One character for one, so that a place in the folded text is the same place in what was typed.
# The long dash is left out: phones make it from `--`, which adds.
_FOLD = str.maketrans(
    string.ascii_uppercase + "−–‐‑*÷\u200b\u2060\ufeff", string.ascii_lowercase + "----×/   "
)
_SPELLINGS = {"≥": ">=", "≤": "<=", "⩾": ">=", "⩽": "<=", "==": "="}
_COMPARISON = re.compile(r"\s*([<>=]=?|[≥≤⩾⩽])")
_EXCERPT = 20


class Cursor:
    """Reads a formula from left to right, whatever its case and its kind of dashes."""

    def __init__(self, typed: str) -> None:
        if len(typed) > MAX_LENGTH:
            raise Refusal("dice-too-long", length=len(typed), limit=MAX_LENGTH)
        self.typed = typed
        self.text = typed.translate(_FOLD)
        self.plain = self.text if self.text.isascii() else "".join(map(_without_accent, self.text))
        """The text without its accents, for reading words."""
        self.notes: list[Text] = []
        self.at = 0
        self.next = self.text.lstrip()[:1]
        """The next character that is not a space. Looking at it is quicker than trying a pattern."""

    def take(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        """Step over a pattern, if it comes next."""
        found = pattern.match(self.text, self.at)
        if found:
            self.move(found.end())
        return found

    def sees(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        """Look at what comes next, whatever its accents, and stay in place."""
        return pattern.match(self.plain, self.at)

    def move(self, to: int) -> None:
        """Go to a place."""
        self.at = to
        self.next = self.text[to:].lstrip()[:1]

    def take_comparison(self) -> str | None:
        """Step over a comparison sign, if one comes next, and return its usual spelling."""
        found = self.next and self.take(_COMPARISON)
        return _SPELLINGS.get(found[1], found[1]) if found else None

    def number(self, found: re.Match[str], group: int) -> int:
        """Read the digits that a pattern caught."""
        if len(found[group]) > MAX_DIGITS:
            raise self.refuse("dice-number-too-long", found.start(group), limit=MAX_DIGITS)
        return int(found[group])

    def refuse(self, key: str, at: int | None = None, **args: Wording) -> Refusal:
        """Word a refusal that points at a place: the cursor's, unless another is given."""
        rest = self.text[self.at if at is None else at :].lstrip()
        return Refusal(key, place=self._describe(len(self.text) - len(rest)), **args)

    def _describe(self, start: int) -> Text:
        rest = " ".join(self.typed[start:].split())
        if not rest:
            return Text("dice-at-end")
        excerpt = rest if len(rest) <= _EXCERPT else rest[:_EXCERPT] + "…"
        return Text("dice-at", column=start + 1, excerpt=excerpt)


def _without_accent(character: str) -> str:
    return (unaccented(character, "NFD") or character).lower()[0]
