"""What the game has to say, as data. A catalog puts it into words, in each reader's language."""

from __future__ import annotations

from collections.abc import Callable, Container, Iterable, Iterator
from dataclasses import dataclass
from typing import Annotated, TypeAlias

from pydantic import Field


@dataclass(frozen=True, slots=True, init=False)
class Text:
    """A Fluent message and its arguments. A plain string argument is a user's text, and gets escaped."""

    key: str
    args: dict[str, Wording]

    def __init__(self, key: str, /, **args: Wording) -> None:
        object.__setattr__(self, "key", key)
        object.__setattr__(self, "args", args)

    def __hash__(self) -> int:
        return hash((self.key, frozenset(self.args.items())))


@dataclass(frozen=True, slots=True)
class Who:
    """A character, named. The id is how a hidden or erased character is found in a text."""

    id: str
    name: str


@dataclass(frozen=True, slots=True)
class Phrase:
    """Several wordings in a row. Empty ones are skipped."""

    parts: tuple[Wording, ...]
    glue: str = ", "

    def __bool__(self) -> bool:
        return any(part == 0 or part for part in self.parts)


@dataclass(frozen=True, slots=True)
class Veiled:
    """Wording that gives away the scores of the characters it is `about`, and what players get instead."""

    about: tuple[str, ...]
    full: Wording
    public: Wording = ""


Wording: TypeAlias = Annotated[str | int | Text | Who | Phrase | Veiled, Field(union_mode="left_to_right")]
"""A stored one is read as the first kind that fits. Trying them all makes a long report slow to read."""


class Refusal(Exception):
    """Something a user asked for and cannot have. The text says why, and what to do."""

    def __init__(self, key: str, /, **args: Wording) -> None:
        super().__init__(key, args)
        self.text = Text(key, **args)

    def disclose(self, lift: Callable[[Wording], Wording]) -> None:
        """Lift those veils in the text that hide nothing from its reader."""
        self.text = Text(self.text.key, **{name: lift(arg) for name, arg in self.text.args.items()})


def listed(parts: Iterable[Wording], glue: str = ", ") -> Phrase:
    """Join wordings."""
    return Phrase(tuple(parts), glue)


def owner_mark(character: str) -> str:
    """Return what a veil is about when only this character's player and the narrators may lift it."""
    return f"{character}/owner"


def for_owner(character: str, full: Wording, public: Wording = "") -> Veiled:
    """Veil what a character has left to spend. The table could count its secret actions from that."""
    return Veiled((character, owner_mark(character)), full, public)


def open_to_either(one: str, other: str, full: Wording, public: Wording) -> Veiled:
    """Veil what passes between two characters only if both have their scores guarded."""
    return Veiled((one,), full, Veiled((other,), full, public))


def rewrite(wording: Wording, change: Callable[[Wording], Wording]) -> Wording:
    """Apply `change` to every node of a wording, from the leaves up."""
    match wording:
        case Text(key=key, args=args) if args:
            wording = Text(key, **{name: rewrite(arg, change) for name, arg in args.items()})
        case Phrase(parts=parts, glue=glue):
            wording = listed([rewrite(part, change) for part in parts], glue)
        case Veiled(about, full, public):
            wording = Veiled(about, rewrite(full, change), rewrite(public, change))
    return change(wording)


def is_veiled(wording: Wording) -> bool:
    """Say whether a wording has a veil anywhere in it."""
    return any(isinstance(node, Veiled) for node in nodes(wording))


def veil_marks(wording: Wording) -> tuple[str, ...]:
    """Return what a veil must be about to lift only when all those of a wording do."""
    return tuple(sorted({one for node in nodes(wording) if isinstance(node, Veiled) for one in node.about}))


def veiled_about(wording: Wording) -> set[str]:
    """Return the characters that a wording's veils are about."""
    return {mark.removesuffix(owner_mark("")) for mark in veil_marks(wording)}


def unveil(wording: Wording, guarded: Container[str]) -> Wording:
    """Lift every veil but those that cover a guarded character's scores."""

    def lift(node: Wording) -> Wording:
        if isinstance(node, Veiled) and not any(one in guarded for one in node.about):
            return node.full
        return node

    return rewrite(wording, lift)


def public_side(wording: Wording) -> Wording:
    """Return what players read."""
    return rewrite(wording, lambda node: node.public if isinstance(node, Veiled) else node)


def nodes(wording: Wording) -> Iterator[Wording]:
    """Yield a wording and all that is in it, on both sides of its veils."""
    ahead = [wording]
    while ahead:
        yield (node := ahead.pop())
        if isinstance(node, Text):
            ahead += reversed(node.args.values())
        elif isinstance(node, Phrase):
            ahead += reversed(node.parts)
        elif isinstance(node, Veiled):
            ahead += node.public, node.full


def mentions(wording: Wording) -> Iterator[str]:
    """Yield the id of each character that a wording names."""
    return (node.id for node in nodes(wording) if isinstance(node, Who))
