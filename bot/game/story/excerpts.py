"""A few words of someone's prose, on one line. What was in a spoiler stays in one."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence

from bot.game.core.reply import Prose
from rules.language.folding import fold_prose

_BEFORE, _LENGTH, _LONGEST_WORD = 60, 180, 40
_CODE_OR_SPOILER = re.compile(r"\\.|```.+?```|(``?).+?\1|\|\|(?P<hidden>.+?)\|\|", re.DOTALL)
_MARKUP = re.compile(r"[\\`*~|]|(?<![^\W_])_|_(?![^\W_])|^[ \t]*(?:(?:>+|-#|#+|-) )+", re.MULTILINE)
"""Cut from the other half of its pair, any of this could undo a spoiler."""


def excerpt(prose: str, sought: Sequence[re.Pattern[str]] = ()) -> Prose:
    """Return the start of some prose, or the part around the first of some folded words that it holds."""
    found = next(filter(None, (word.search(fold_prose(prose)) for word in sought)), None)
    at = _unfolded(prose, found.start()) if found else 0
    start = _gap_after(prose, at - _BEFORE) if at > _BEFORE + _LONGEST_WORD else 0
    end = _gap_after(prose, max(start + _LENGTH, at + _BEFORE))

    def marked(word: re.Match[str]) -> str:
        return f"**{word[0]}**" if any(one.search(fold_prose(word[0])) for one in sought) else word[0]

    pieces = []
    for first, last, is_hidden in _runs(prose):
        piece = re.sub(r"\S+", marked, _MARKUP.sub("", prose[max(first, start) : min(last, end)]))
        pieces.append(f"||{piece}||" if is_hidden and piece.strip() else piece)
    line = " ".join("".join(pieces).replace("||||", "|| ||").split())
    return Prose(f"{'… ' if start else ''}{line}{' …' if end < len(prose) else ''}")


def _unfolded(prose: str, at: int) -> int:
    return bisect_right(range(len(prose)), at, key=lambda end: len(fold_prose(prose[: end + 1])))


def _gap_after(prose: str, at: int) -> int:
    """Some scripts put no space between words."""
    return at + len(re.split(r"\s", prose[at : at + _LONGEST_WORD], maxsplit=1)[0])


def _runs(prose: str) -> Iterator[tuple[int, int, bool]]:
    """Yield where each part of some prose starts and ends, and whether it is in a spoiler."""
    done = 0
    for span in _CODE_OR_SPOILER.finditer(prose):
        if span["hidden"]:
            yield done, span.start(), False
            yield *span.span("hidden"), True
            done = span.end()
    yield done, len(prose), False
