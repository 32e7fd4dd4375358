"""What the reader is given, and what it makes of a post."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TypeAlias

from rules.state import Declaration, State
from rules.system import System
from rules.text import Text

INTENT_LIMIT = 10
"""A post that asks for more than this gives one more, and the rest is not read."""


@dataclass(frozen=True, slots=True)
class Outlook:
    """What a post is read against. A reading depends on nothing else, so it can give nothing else away."""

    system: System
    state: State
    language: str
    """The table's, for a post that is too short to show its own."""
    speaker: str = ""
    """Whom the post is for unless it names another. A narration has nobody, and only its marks are read."""
    others: Sequence[str] = ()
    """The rest of the cast that its author may act for."""
    called: Mapping[str, Collection[str]] = field(default_factory=dict)
    """The skills that each character has been called on to roll, as `using` has them."""
    saved_rolls: Collection[str] = ()
    places: Sequence[str] = ()
    """The scene's named places."""
    last_actions: Mapping[str, Declaration] = field(default_factory=dict)
    """What each character did in the open in its last round, for "same again"."""
    declared: Mapping[str, Declaration] = field(default_factory=dict)
    """What each has declared in the open this round, for a post that only adds an option."""
    narrates: bool = False
    """The post is a narrator's, and in no character's name."""
    vote: str = ""
    ways: Sequence[str] = ()
    """The choices of the open vote on an adventure's ways, if the post's author has a say in it."""


@dataclass(frozen=True, slots=True)
class Act:
    """A turn: an action, a move, or both. The action may lack a spell or a target that the post left out."""

    action: Declaration | None = None
    move: str = ""


@dataclass(frozen=True, slots=True)
class Instant:
    """A check that takes no turn, or an instant action."""

    declaration: Declaration


@dataclass(frozen=True, slots=True)
class Roll:
    """Some dice, a saved roll or a table, as `/roll` takes them."""

    dice: str


@dataclass(frozen=True, slots=True)
class Gift:
    """Something handed to a character or to the party, as `/give` takes it."""

    to: str
    what: str
    count: int | None = None


@dataclass(frozen=True, slots=True)
class Withdrawal:
    """Taking back what a character has declared."""

    actor: str


@dataclass(frozen=True, slots=True)
class Switch:
    """Turning a reaction on or off. It takes no turn."""

    reaction: str
    on: bool


@dataclass(frozen=True, slots=True)
class Calling:
    """A narrator's call for a check. The test is as the first of the heroes would declare it."""

    heroes: tuple[str, ...]
    test: Declaration


@dataclass(frozen=True, slots=True)
class Pause:
    """One of the game's rests, which only a narrator can grant."""

    rest: str


@dataclass(frozen=True, slots=True)
class Ballot:
    """A choice in one vote on an adventure's ways, by its place on the card."""

    vote: str
    rank: int


Deed: TypeAlias = Act | Instant | Roll | Gift | Withdrawal | Switch | Calling | Pause | Ballot


@dataclass(frozen=True, slots=True)
class Intent:
    """One thing that a post asks for. A character's action and move are one, however they were written."""

    actor: str
    """Empty if it is for nobody in particular: a narrator's dice, or a turn whose owner is not named."""
    guesses: Sequence[Deed]
    """The best first. The reader always gives one."""
    is_sure: bool = False
    """It is marked, it reads one way, and nothing is left over. The rules may still refuse it."""
    words: str = ""
    """Its marks as they were written. Prose and asides have none."""
    is_spoiler: bool = False
    is_vague: bool = False
    """It is prose that only hints at a turn: worth asking if one is owed, but not against one declared.

    Or it is a mark that asks for none of the ways on.
    """
    objections: Sequence[Text] = ()
    """Why the guesses leave out some of what was asked."""
