"""The records of a campaign file.

A change that an older file would not pass takes a new version, and a step in `upgrading` that leads to it.
"""

from dataclasses import fields
from typing import Annotated, Literal, TypeAlias

from pydantic import Field

from bot.formats.campaign.values import (
    Bounded,
    Count,
    Hex,
    Id,
    Many,
    Moment,
    Name,
    Ordinal,
    Prose,
    Said,
    Settings,
    Shape,
    Short,
)
from bot.store import adventures
from bot.store.documents import Absence, Call, Edit, Line, Post, Role, Rounds, Seal, Sighting, Turn, Vote
from bot.store.limits import (
    CALLS_LIMIT,
    CHARACTER_LIMIT,
    PLACES_LIMIT,
    SAVED_ROLLS_LIMIT,
    TEXT_LIMIT,
    VOTES_LIMIT,
)
from rules.character import Orders, PlayState
from rules.dice.cursor import MAX_LENGTH
from rules.dice.source import Draw
from rules.events import Event
from rules.sheet import Sheet
from rules.state import Declaration, Fight, Ruling
from rules.text import Who
from rules.written import GAME_SIZE_LIMIT

FORMAT, VERSION = "narratrice-campaign", 2
INBOX_LIMIT = 10_000

Dice: TypeAlias = Annotated[str, Field(max_length=MAX_LENGTH)]
Rulings: TypeAlias = Annotated[Many[Bounded[Ruling]], Field(max_length=CHARACTER_LIMIT)]


class Campaign(Shape):
    """The second line. `scene` is the one that the export was made from."""

    type: Literal["campaign"]
    name: Name
    system: Short
    language: Short
    created_at: Moment
    rolls: Count
    rules: Settings
    scene: Id | None
    game: Annotated[str, Field(max_length=GAME_SIZE_LIMIT)] = ""
    ending: Ordinal | None = None


class Item(Shape):
    """One of the campaign's own weapons, armours, potions or spells."""

    type: Literal["item"]
    name: Name
    kind: Short
    properties: Settings


class Npc(Shape):
    """An entry of the campaign's bestiary."""

    type: Literal["npc"]
    name: Name
    sheet: Bounded[Sheet]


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
    absence: Bounded[Absence] | None = None
    seat_kept: bool = False


class Character(Shape):
    """A character, with what play has made of it."""

    type: Literal["character"]
    id: Id
    number: Count
    name: Name
    sheet: Bounded[Sheet]
    play: Bounded[PlayState]
    side: Name
    npc: bool
    open_scores: bool
    orders: Bounded[Orders]
    status: Literal["pending", "active", "retired"]
    owner: Id | None
    borrower: Id | None
    scene_id: Id | None
    played: bool
    proposed: Bounded[Edit] | None
    last_action: Bounded[Declaration] | None
    background: Prose = ""
    home: Id | None = None
    sightings: Annotated[Many[Bounded[Sighting]], Field(max_length=Sighting.LIMIT)] = ()
    concealed: dict[Short, Many[Id]] = Field(default_factory=dict, max_length=1000)


class Scene(Shape):
    """A scene and its open round, without its seeds or its channel."""

    type: Literal["scene"]
    id: Id
    title: Name | Literal[""]
    round: Ordinal
    take: Ordinal
    fight: Bounded[Fight] | None
    queue: Many[Bounded[Line]]
    held: Many[Bounded[Line]]
    rulings: Rulings = ()
    held_rulings: Rulings = ()
    calls: Annotated[Many[Bounded[Call]], Field(max_length=CALLS_LIMIT)] = ()
    votes: Annotated[Many[Bounded[Vote]], Field(max_length=VOTES_LIMIT)] = ()
    narration: Prose
    private: bool = False
    left_out: bool = False
    places: Annotated[Many[Name], Field(max_length=PLACES_LIMIT)] = ()
    map_entry: Ordinal | None = None
    turns: dict[Id, Bounded[Turn]] = Field(default_factory=dict)
    bookmark: Bounded[adventures.Bookmark] | None = None


class Adventure(Shape):
    """The campaign's adventure, who brought it, and how far it has been played."""

    type: Literal["adventure"]
    member_id: Id | None
    adventure: Bounded[adventures.Adventure]
    progress: Bounded[adventures.Progress]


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


class Proof(Shape):
    """A resolved round's seed, which its report has already revealed."""

    first: Ordinal
    last: Ordinal
    take: Ordinal
    repeat: Ordinal
    seed: Hex
    announced: bool


class Lists(Shape):
    """The parts of an entry that can be long."""

    events: Many[Bounded[Event]] = ()
    changes: Many[Bounded[Event]] = ()
    draws: Many[Bounded[Draw]] = ()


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
    title: Said
    speaker: Bounded[Who] | None
    prose: Prose
    notes: Many[Said]
    proof: Proof | None
    role: Role = Role.NONE
    rounds: Bounded[Rounds] | None = None
    seal: Bounded[Seal] | None = None
    illustrated: bool = False
    take: Ordinal = 1
    void: bool = False
    retracted: bool = False
    spoiler: bool = False
    keeps_asides: bool = False
    readers_edit: bool = False
    written_by: Annotated[Many[tuple[Id, Count]], Field(max_length=TEXT_LIMIT)] = ()


OF_THE_POST = {f.name for f in fields(Post)} & (Entry.model_fields.keys() - Lists.model_fields.keys())
"""The fields that an entry takes unchanged from its post."""


class More(Lists):
    """The continuation of the entry before it."""

    type: Literal["more"]


class End(Shape):
    """The last line, without which the file was cut short."""

    type: Literal["end"]
    omitted_entries: Count
    omitted_portraits: Count


Record: TypeAlias = Annotated[
    Campaign
    | Item
    | Npc
    | Member
    | Character
    | Scene
    | Adventure
    | Portrait
    | Voice
    | Entry
    | More
    | Illustration
    | End,
    Field(discriminator="type"),
]
