"""Which known things a line of a sheet names: `2 vieilles épées` is a sword.

A sheet is kept as typed and read at each use, so a change here changes the characters already in play.
"""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import Generic, NamedTuple, TypeAlias, TypeVar

from rules.language.folding import fold

Words: TypeAlias = tuple[str, ...]
_Thing = TypeVar("_Thing")

# Short words keep more of themselves, or `DEX` would be the plural of `dé`.
_PLURAL = re.compile(r"(?<=...)[sx]+$|(?<=..)s+$|(?<=au)x$")


@lru_cache(maxsize=4096)
def stems(name: str, fillers: frozenset[str] = frozenset()) -> Words:
    """Return a name's words, folded and in the singular. `fillers` are left out, unless they are all."""
    every = fold(name).split()
    return tuple(_PLURAL.sub("", word) for word in [w for w in every if w not in fillers] or every)


class Mention(NamedTuple, Generic[_Thing]):
    """A thing, the name that a line calls it by, and how many words come before."""

    thing: _Thing
    name: Words
    start: int


class Lexicon(Generic[_Thing]):
    """Names, each with the thing that it stands for. Only whole words match."""

    def __init__(self, names: Iterable[tuple[str, _Thing]], fillers: frozenset[str] = frozenset()) -> None:
        self._fillers = fillers
        self._names = [(words, thing) for name, thing in names if (words := stems(name, fillers))]
        self._things = dict(self._names)

    def named(self, name: str) -> _Thing | None:
        """Return the thing that has just this name."""
        return self._things.get(stems(name, self._fillers))

    def within(self, line: str) -> list[Mention[_Thing]]:
        """Return all that a line names among other words, in the lexicon's order. Each game ranks them."""
        words = stems(line, self._fillers)
        return [
            Mention(thing, name, start)
            for name, thing in self._names
            if name[0] in words
            for start in range(len(words))
            if words[start : start + len(name)] == name
        ]
