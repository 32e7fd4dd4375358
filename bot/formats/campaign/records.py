"""The records of a campaign file, in version 1 of the format.

Every later release must open this version. A change that an older file would not pass takes a new
version, and a step that brings these records up to it.
"""

from typing import Annotated, Literal, TypeAlias

from pydantic import AliasChoices, Field

from bot.formats.campaign import values
from bot.formats.campaign.values import Count, Id, Many, Moment, Name, Ordinal, Prose, Shape, Short, Wording
from bot.store.documents import Sighting
from rules.dice.cursor import MAX_LENGTH
from rules.written import GAME_SIZE_LIMIT

POST_MARKS = ("illustrated", "take", "void", "retracted")
"""The fields that an entry takes unchanged from its post."""
FORMAT, VERSION = "narratrice-campaign", 1
INBOX_LIMIT = 10_000
SAVED_ROLLS_LIMIT = 25
PLACES_LIMIT = 20
CALLS_LIMIT = 20
VOICE_LIMIT = 200

Dice: TypeAlias = Annotated[str, Field(max_length=MAX_LENGTH)]


class Campaign(Shape):
    """The second line. `scene` is the one that the export was made from."""

    type: Literal["campaign"]
    name: Name
    system: Short
    language: Short
    created_at: Moment
    rolls: Count
    rules: values.Settings
    scene: Id | None
    game: Annotated[str, Field(max_length=GAME_SIZE_LIMIT)] = ""


class Item(Shape):
    """One of the campaign's own weapons, armours, potions or spells."""

    type: Literal["item"]
    name: Name
    kind: Short
    properties: values.Settings


class Npc(Shape):
    """An entry of the campaign's bestiary."""

    type: Literal["npc"]
    name: Name
    sheet: values.Sheet


class Member(Shape):
    """A seat at the table. One whose user erased their data has no user id."""

    type: Literal["member"]
    id: Id
    user_id: Annotated[int, Field(ge=1, lt=2**63)] | None
    narrator: bool
    playing: Id | None
    away_until: Moment | None
    inbox: Annotated[Many[Ordinal], Field(max_length=INBOX_LIMIT)]
    banned: bool = False
    muted: bool = False
    saved_rolls: dict[Name, Dice] = Field(default_factory=dict, max_length=SAVED_ROLLS_LIMIT)


class Character(Shape):
    """A character, with its tracks."""

    type: Literal["character"]
    id: Id
    number: Count
    name: Name
    sheet: values.Sheet
    tracks: values.Tracks
    side: Name
    npc: bool
    hidden: bool
    open_scores: bool
    orders: values.Orders
    position: Short
    effects: values.Effects = ()
    counters: values.Counters = ()
    status: Literal["pending", "active", "retired"]
    owner: Id | None
    borrower: Id | None
    scene_id: Id | None
    played: bool
    proposed: values.Edit | None
    last_action: values.Declaration | None
    background: Prose = ""
    home: Id | None = Field(default=None, validation_alias=AliasChoices("home", "private_to"))
    sightings: Annotated[Many[values.Sighting], Field(max_length=Sighting.LIMIT)] = ()
    concealed: dict[Short, Many[Id]] = Field(default_factory=dict, max_length=1000)


class Scene(Shape):
    """A scene and its open round, without its seeds or its channel."""

    type: Literal["scene"]
    id: Id
    title: Name | Literal[""]
    round: Ordinal
    take: Ordinal
    fight: values.Fight | None
    queue: Many[values.Line]
    held: Many[values.Line]
    rulings: values.Rulings = ()
    held_rulings: values.Rulings = ()
    calls: Annotated[Many[values.Call], Field(max_length=CALLS_LIMIT)] = ()
    narration: Prose
    private: bool = False
    places: Annotated[Many[Name], Field(max_length=PLACES_LIMIT)] = ()
    map_entry: Ordinal | None = None
    turns: dict[Id, values.Turn] = Field(default_factory=dict)


class Portrait(Shape):
    """A character's portrait, as a PNG in base64."""

    type: Literal["portrait"]
    character: Id
    png: str


class Voice(Shape):
    """A name with no sheet, with its portrait as a PNG in base64."""

    type: Literal["voice"]
    id: Id
    name: Name
    used_at: Moment
    png: str | None


class Illustration(Shape):
    """The picture of an entry that came before it, as a WebP in base64."""

    type: Literal["illustration"]
    entry: Ordinal
    webp: str


class Lists(Shape):
    """The parts of an entry that can be long."""

    events: Many[values.Event] = ()
    changes: Many[values.Event] = ()
    draws: Many[values.Draw] = ()


class Entry(Lists):
    """An entry of the journal."""

    type: Literal["entry"]
    number: Ordinal
    kind: Literal[
        "scene", "declaration", "report", "prose", "roll", "event", "notice", "letter", "whisper", "note"
    ]
    at: Moment
    member_id: Id | None
    readers: Many[Id] | None
    scene_id: Id | None
    round: Ordinal | None
    title: Wording
    speaker: values.Who | None
    prose: Prose
    notes: Many[Wording]
    proof: values.Proof | None
    illustrated: bool = False
    take: Ordinal = 1
    void: bool = False
    retracted: bool = False


class More(Lists):
    """The continuation of the entry before it."""

    type: Literal["more"]


class End(Shape):
    """The last line, without which the file was cut short."""

    type: Literal["end"]
    omitted_entries: Count
    omitted_portraits: Count


Record: TypeAlias = Annotated[
    Campaign | Item | Npc | Member | Character | Scene | Portrait | Voice | Entry | More | Illustration | End,
    Field(discriminator="type"),
]
