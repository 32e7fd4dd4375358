"""The values inside a campaign file's records, in version 1 of the format."""

from datetime import UTC, datetime
from typing import Annotated, Any, Literal, TypeAlias, TypeVar

from pydantic import AfterValidator, AwareDatetime, BaseModel, ConfigDict, Field

from rules.common.counters import COUNTER_LIMIT, VALUE_LIMIT
from rules.effect_items import TARGETS_LIMIT
from rules.effect_text import ROUNDS_LIMIT
from rules.language.folding import legacy_key
from rules.language.names import NAME_LIMIT, one_line
from rules.lasting import EFFECT_LIMIT
from rules.sheet import SCORE_LIMIT
from rules.typed.entries import COUNT_LIMIT, TAGS_LIMIT
from rules.typed.lists import ENTRY_LIMIT

T = TypeVar("T")


def _name(typed: str) -> str:
    # Release 1.0 took names that show nothing, and its files must open.
    if not legacy_key(name := one_line(typed)) or len(name) > NAME_LIMIT:
        raise ValueError("Not a name")
    return name


Many: TypeAlias = Annotated[tuple[T, ...], Field(fail_fast=True)]
Id: TypeAlias = Annotated[str, Field(pattern=r"^[0-9a-z]{1,16}$")]
Name: TypeAlias = Annotated[str, Field(max_length=NAME_LIMIT), AfterValidator(_name)]
Short: TypeAlias = Annotated[str, Field(max_length=400), AfterValidator(one_line)]
Prose: TypeAlias = Annotated[str, Field(max_length=4000, pattern=r"^[^\x00]*$")]
Count: TypeAlias = Annotated[int, Field(ge=0, le=10**9)]
Ordinal: TypeAlias = Annotated[int, Field(ge=1, le=10**9)]
Moment: TypeAlias = Annotated[
    AwareDatetime, Field(ge=datetime(2000, 1, 1, tzinfo=UTC), le=datetime(9000, 1, 1, tzinfo=UTC))
]
Scores: TypeAlias = Annotated[
    dict[Short, Annotated[int, Field(ge=-SCORE_LIMIT, le=10**9)]], Field(max_length=100)
]
Settings: TypeAlias = Annotated[dict[Short, bool | int | Short], Field(max_length=100)]
Tracks: TypeAlias = Annotated[
    dict[Short, Annotated[int, Field(ge=-(10**12), le=10**12)]], Field(max_length=2000)
]
Wording: TypeAlias = Any
"""Checked against the catalog, by `wordings`."""


class Shape(BaseModel):
    """Takes nothing unknown, and converts nothing."""

    model_config = ConfigDict(strict=True, extra="forbid", frozen=True, defer_build=True)


class Entry(Shape):
    """A skill, an item or a spell."""

    name: Name
    score: Annotated[int, Field(ge=0, le=COUNT_LIMIT)] | None = None
    tags: Annotated[Many[Short], Field(max_length=TAGS_LIMIT)] = ()
    count: Annotated[int, Field(ge=1, le=10**9)] = 1
    sign: Literal["", "+", "-"] = ""


Entries: TypeAlias = Annotated[Many[Entry], Field(max_length=2 * ENTRY_LIMIT)]
"""Play can add to a list that was full when it was typed."""
Sections: TypeAlias = dict[Literal["skills", "gear", "spells"], Entries]


class Sheet(Shape):
    """A character sheet."""

    stats: Scores
    skills: Entries = ()
    gear: Entries = ()
    spells: Entries = ()


class Edit(Shape):
    """A change to a sheet that waits for approval."""

    stats: Scores
    lists: Sections
    base: Sections = Field(default_factory=dict)


class Change(Shape):
    """What an effect does at each round's end."""

    gauge: Short
    amount: Short
    lowers: bool = False


class Effect(Shape):
    """Something that lasts on a character."""

    name: Name
    modifier: Annotated[int, Field(ge=-SCORE_LIMIT, le=SCORE_LIMIT)] = 0
    on: Literal["all", "attack", "defence", "checks", "damage"] = "all"
    rounds: Annotated[int, Field(ge=1, le=ROUNDS_LIMIT)] | None = None
    minutes: Ordinal | None = None
    each_round: Change | None = None
    stuns: bool = False
    hidden: bool = False
    seconds_gone: Annotated[int, Field(ge=0, lt=60)] = 0
    ends_with_fight: bool = False


class Counter(Shape):
    """Something that a character keeps count of."""

    name: Name
    value: Annotated[int, Field(ge=0, le=VALUE_LIMIT)] = 0
    maximum: Annotated[int, Field(ge=0, le=VALUE_LIMIT)] | None = None


Effects: TypeAlias = Annotated[Many[Effect], Field(max_length=2 * EFFECT_LIMIT)]
"""Reopening a round can bring effects back to a character who has been given others since."""
Counters: TypeAlias = Annotated[Many[Counter], Field(max_length=COUNTER_LIMIT)]


class Play(Shape):
    """What play had made of a character."""

    tracks: Tracks
    position: Short
    hidden: bool
    effects: Effects
    counters: Counters


class Sighting(Shape):
    """A character as it left a scene or, with none, as everyone had seen it."""

    scene: Id | None
    sheet: Sheet
    play: Play


class Orders(Shape):
    """A standing order."""

    action: Short = ""
    target: Id | Literal[""] = ""
    stance: Short = ""


class Declaration(Shape):
    """An action."""

    actor: Id
    action: Short
    target: Id | Literal[""] = ""
    using: Short = ""
    stat: Short = ""
    detail: Short = ""
    difficulty: Short = ""
    modifier: Annotated[int, Field(ge=-SCORE_LIMIT, le=SCORE_LIMIT)] = 0
    waived: bool = False
    secret: bool = False
    more_targets: Annotated[Many[Id], Field(max_length=TARGETS_LIMIT)] = ()


class Ruling(Shape):
    """What the narrator has decided about a character's action."""

    actor: Id
    action: Short = ""
    using: Short = ""
    stat: Short = ""
    difficulty: Short = ""
    modifier: Annotated[int, Field(ge=-SCORE_LIMIT, le=SCORE_LIMIT)] = 0
    waived: bool = False


Rulings: TypeAlias = Annotated[Many[Ruling], Field(max_length=2000)]


class Check(Shape):
    """A test made outside the round."""

    declaration: Declaration
    against: Declaration | None = None


class Call(Shape):
    """A call for a check that some have yet to roll."""

    id: Id
    owed: Annotated[Many[Check], Field(min_length=1)]
    card: Ordinal | None = None
    passes: Many[bool] = ()


class Line(Shape):
    """An action or a move, in a queue."""

    actor: Id
    declaration: Declaration | None = None
    to: Short = ""
    entry: Ordinal | None = None
    posted: bool = False


class Turn(Shape):
    """What a character has written in the open round."""

    entries: Many[Ordinal] = ()
    posts: Many[Ordinal] = ()


class Fight(Shape):
    """A fight under way."""

    first: Many[Id] = ()
    imposed: bool = False
    out: dict[Id, Wording]
    attacks: dict[Id, Declaration]
    attackers: dict[Id, Id]
    had_two_sides: bool = False


class Who(Shape):
    """Someone who speaks."""

    id: Short
    name: Short


class Event(Shape):
    """An outcome, its arithmetic, and who may know."""

    outcome: Wording
    details: Many[Wording] = ()
    privy: Many[Id] | None = None


class Draw(Shape):
    """A die drawn in the open."""

    label: Annotated[str, Field(max_length=400, pattern=r"^[^\x00]*$")]
    sides: Ordinal
    face: Ordinal


class Proof(Shape):
    """A resolved round's seed, which its report has already revealed."""

    first: Ordinal
    last: Ordinal
    take: Ordinal
    repeat: Ordinal
    seed: Annotated[str, Field(pattern=r"^[0-9a-f]{64}$")]
    announced: bool
