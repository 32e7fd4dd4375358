"""The models. Ids are local to a campaign, so its rows can move to another database unchanged."""

from collections.abc import Mapping
from dataclasses import replace
from datetime import datetime
from enum import StrEnum
from typing import Any, cast

from sqlalchemy import BigInteger, Index
from sqlalchemy.orm import Mapped, mapped_column

from bot.store.adventures import Adventure, Bookmark, Progress
from bot.store.base import Document, Row, campaign_key, child_of, inserted_after
from bot.store.documents import (
    Absence,
    Asks,
    Attendance,
    BeforeAfter,
    Bulletin,
    Call,
    Edit,
    Line,
    Pace,
    Post,
    RoundRecord,
    SavedNpc,
    Sighting,
    Turn,
    Vote,
)
from rules.character import HEROES, PARTY, Character, Orders, PlayState
from rules.house import House
from rules.sheet import Sheet
from rules.state import Declaration, Fight, Ruling
from rules.text import Who


class Status(StrEnum):
    """Whether a character is in play."""

    PENDING = "pending"
    ACTIVE = "active"
    RETIRED = "retired"


class Kind(StrEnum):
    """What a journal entry is."""

    SCENE = "scene"
    DECLARATION = "declaration"
    REPORT = "report"
    PROSE = "prose"
    ROLL = "roll"
    EVENT = "event"
    """Something that happened in the story outside a round: an arrival, a night, an adjustment."""
    NOTICE = "notice"
    """Table business, which is no part of the story."""
    LETTER = "letter"
    WHISPER = "whisper"
    NOTE = "note"
    AUDIT = "audit"
    """Only says who did what. Nobody is shown it."""


class CampaignRow(Row):
    """A campaign."""

    __tablename__ = "campaigns"

    id: Mapped[int] = mapped_column(BigInteger, primary_key=True, autoincrement=False)
    guild_id: Mapped[int] = mapped_column(BigInteger, index=True)
    name: Mapped[str]
    system: Mapped[str]
    language: Mapped[str]
    created_at: Mapped[datetime]
    house: Mapped[House] = mapped_column(Document(House), default_factory=House)
    bestiary: Mapped[Mapping[str, SavedNpc]] = mapped_column(
        Document(Mapping[str, SavedNpc]), default_factory=dict
    )
    rolls: Mapped[int] = mapped_column(default=0)
    removed_at: Mapped[datetime | None] = mapped_column(index=True, default=None)
    """When the bot was removed from the server."""
    posts_since: Mapped[int | None] = mapped_column(BigInteger, default=None)
    """Ordinary posts are read if their Discord id is higher than this. With None, none is."""
    ending: Mapped[int | None] = mapped_column(default=None)
    """The journal entry that ended it."""


class PlaceRow(Row):
    """A channel, forum or thread that is bound to a campaign."""

    __tablename__ = "places"
    __mapper_args__ = inserted_after(CampaignRow)

    channel_id: Mapped[int] = mapped_column(BigInteger, primary_key=True, autoincrement=False)
    campaign_id: Mapped[int] = mapped_column(BigInteger, campaign_key(), index=True)


class MemberRow(Row):
    """A user at a campaign's table. History refers to this row, so the user can be erased from it."""

    __tablename__ = "members"
    __table_args__ = (Index(None, "user_id", "campaign_id", unique=True),)
    __mapper_args__ = inserted_after(CampaignRow)

    campaign_id: Mapped[int] = mapped_column(BigInteger, campaign_key(), primary_key=True)
    id: Mapped[str] = mapped_column(primary_key=True)
    user_id: Mapped[int | None] = mapped_column(BigInteger)
    narrator: Mapped[bool] = mapped_column(default=False)
    playing: Mapped[str | None] = mapped_column(default=None)
    away_until: Mapped[datetime | None] = mapped_column(default=None)
    wants_dm: Mapped[bool] = mapped_column(default=False)
    inbox: Mapped[tuple[int, ...]] = mapped_column(Document(tuple[int, ...]), default=())
    """Numbers of the letters not yet shown."""
    saved_rolls: Mapped[Mapping[str, str]] = mapped_column(Document(Mapping[str, str]), default_factory=dict)
    unseen: Mapped[bool] = mapped_column(default=False)
    """Named by a campaign file, and has not played here since. A file is no reason to ping anyone."""
    banned: Mapped[bool] = mapped_column(default=False)
    muted: Mapped[bool] = mapped_column(default=False)
    recapped: Mapped[Mapping[str, int]] = mapped_column(Document(Mapping[str, int]), default_factory=dict)
    """The entry that each scene's last recap stopped at."""
    reviewed: Mapped[tuple[str, ...]] = mapped_column(Document(tuple[str, ...]), default=())
    """The round that a narrator last reviewed, and a mark of each line that it had."""
    time_zone: Mapped[str | None] = mapped_column(default=None)
    """The user's own, so it is the same in all their campaigns and is in no campaign file."""
    attendance: Mapped[Attendance] = mapped_column(Document(Attendance), default_factory=Attendance)
    absence: Mapped[Absence | None] = mapped_column(Document(Absence), default=None)
    seat_kept: Mapped[bool] = mapped_column(default=False)
    """They left the narrator's seat to play an adventure unspoilt, and may take it back."""

    @property
    def may_narrate(self) -> bool:
        """Whether they have the narrator's seat, or can take it back."""
        return self.narrator or self.seat_kept


class SceneRow(Row):
    """A place's scene, and its open round."""

    __tablename__ = "scenes"
    __table_args__ = (Index(None, "channel_id", "campaign_id", unique=True),)
    __mapper_args__ = inserted_after(CampaignRow)

    campaign_id: Mapped[int] = mapped_column(BigInteger, campaign_key(), primary_key=True)
    id: Mapped[str] = mapped_column(primary_key=True)
    channel_id: Mapped[int | None] = mapped_column(BigInteger)
    seed: Mapped[str]
    secret_seed: Mapped[str]
    title: Mapped[str] = mapped_column(default="")
    round: Mapped[int] = mapped_column(default=1)
    take: Mapped[int] = mapped_column(default=1)
    fight: Mapped[Fight | None] = mapped_column(Document(Fight), default=None)
    queue: Mapped[tuple[Line, ...]] = mapped_column(Document(tuple[Line, ...]), default=())
    held: Mapped[tuple[Line, ...]] = mapped_column(Document(tuple[Line, ...]), default=())
    """Declarations for the next round, put aside while this one is played again."""
    rulings: Mapped[tuple[Ruling, ...]] = mapped_column(Document(tuple[Ruling, ...]), default=())
    held_rulings: Mapped[tuple[Ruling, ...]] = mapped_column(Document(tuple[Ruling, ...]), default=())
    """The narrator's rulings on the queue and on what is held: one a character at most."""
    calls: Mapped[tuple[Call, ...]] = mapped_column(Document(tuple[Call, ...]), default=())
    narration: Mapped[str] = mapped_column(default="")
    """Kept while the narrator is asked whether to resolve."""
    sealed_by: Mapped[int | None] = mapped_column(default=None)
    """The journal entry that announces the seed's commitment."""
    last_report: Mapped[int | None] = mapped_column(default=None)
    """The journal entry of the round that can still be corrected or reopened."""
    pace: Mapped[Pace] = mapped_column(Document(Pace), default_factory=Pace)
    due_at: Mapped[datetime | None] = mapped_column(index=True, default=None)
    revision: Mapped[int] = mapped_column(default=0)
    """Goes up with every change to the scene or its cast."""
    board_epoch: Mapped[int] = mapped_column(default=0)
    """Goes up when the board must be posted anew rather than edited."""
    board_id: Mapped[int | None] = mapped_column(BigInteger, default=None)
    drawn_revision: Mapped[int] = mapped_column(default=0)
    drawn_epoch: Mapped[int] = mapped_column(default=0)
    bulletin: Mapped[Bulletin] = mapped_column(Document(Bulletin), default_factory=Bulletin)
    blocked: Mapped[int | None] = mapped_column(default=None)
    """Discord's error code, while it refuses posts here."""
    private: Mapped[bool] = mapped_column(default=False)
    """It is played in a private thread or, in a campaign file, in any place that some could not view."""
    places: Mapped[tuple[str, ...]] = mapped_column(Document(tuple[str, ...]), default=())
    map_entry: Mapped[int | None] = mapped_column(default=None)
    """The journal entry whose picture is its map."""
    turns: Mapped[Mapping[str, Turn]] = mapped_column(Document(Mapping[str, Turn]), default_factory=dict)
    votes: Mapped[tuple[Vote, ...]] = mapped_column(Document(tuple[Vote, ...]), default=())
    asks: Mapped[Asks] = mapped_column(Document(Asks), default_factory=Asks)
    last_read: Mapped[int] = mapped_column(BigInteger, default=0)
    """The last of its place's messages that the bot has looked at, if it reads ordinary posts."""
    read_in: Mapped[int | None] = mapped_column(BigInteger, default=None)
    """While it has no channel, the one whose viewers may read it. With neither, only narrators may."""
    left_out: Mapped[bool] = mapped_column(default=False)
    """Its thread was taken out of the story. Nothing is played there, and its past is not told."""
    bookmark: Mapped[Bookmark | None] = mapped_column(Document(Bookmark), default=None)

    @property
    def place(self) -> int | None:
        """The channel whose permissions say who may read it."""
        return self.channel_id or self.read_in

    @property
    def vote_on_ways(self) -> Vote | None:
        """The open vote on where its adventure goes next."""
        return next((vote for vote in self.votes if self.bookmark and self.bookmark.vote == vote.id), None)

    @property
    def board_is_stale(self) -> bool:
        """Whether it has changed since its board was drawn."""
        return self.revision != self.drawn_revision


class AdventureRow(Row):
    """A campaign's adventure. It is for narrators alone."""

    __tablename__ = "adventures"
    __mapper_args__ = inserted_after(CampaignRow)

    campaign_id: Mapped[int] = mapped_column(BigInteger, campaign_key(), primary_key=True)
    member_id: Mapped[str | None]
    """Whose words it is. A ready-made one is nobody's."""
    adventure: Mapped[Adventure] = mapped_column(Document(Adventure))
    progress: Mapped[Progress] = mapped_column(Document(Progress), default_factory=Progress)


class CharacterRow(Row):
    """A character."""

    __tablename__ = "characters"
    __table_args__ = (Index(None, "campaign_id", "scene_id"),)
    __mapper_args__ = inserted_after(CampaignRow)

    campaign_id: Mapped[int] = mapped_column(BigInteger, campaign_key(), primary_key=True)
    id: Mapped[str] = mapped_column(primary_key=True)
    number: Mapped[int]
    name: Mapped[str]
    sheet: Mapped[Sheet] = mapped_column(Document(Sheet))
    play: Mapped[PlayState] = mapped_column(Document(PlayState), default_factory=PlayState)
    side: Mapped[str] = mapped_column(default=HEROES)
    npc: Mapped[bool] = mapped_column(default=False)
    open_scores: Mapped[bool] = mapped_column(default=False)
    orders: Mapped[Orders] = mapped_column(Document(Orders), default_factory=Orders)
    status: Mapped[str] = mapped_column(default=Status.ACTIVE)
    owner: Mapped[str | None] = mapped_column(default=None)
    borrower: Mapped[str | None] = mapped_column(default=None)
    scene_id: Mapped[str | None] = mapped_column(default=None)
    played: Mapped[bool] = mapped_column(default=False)
    proposed: Mapped[Edit | None] = mapped_column(Document(Edit), default=None)
    last_action: Mapped[Declaration | None] = mapped_column(Document(Declaration), default=None)
    has_portrait: Mapped[bool] = mapped_column(default=False)
    background: Mapped[str] = mapped_column(default="")
    home: Mapped[str | None] = mapped_column(default=None)
    """The scene that it is in, or was in last. Those who may read that see it as it is."""
    sightings: Mapped[tuple[Sighting, ...]] = mapped_column(Document(tuple[Sighting, ...]), default=())
    """As it left earlier scenes, the latest first, for those who may read only one of these."""
    concealed: Mapped[Mapping[str, tuple[str, ...]]] = mapped_column(
        Document(Mapping[str, tuple[str, ...]]), default_factory=dict
    )
    """What it gained in a closed place, by folded name, with the scenes that know of it."""

    _made = cast(tuple[object, Character] | None, None)
    """The last `character`, and what it was made of: a group's command asks for it thousands of times."""

    @property
    def who(self) -> Who:
        """This character, as an argument of a text."""
        return Who(self.id, self.name)

    @property
    def is_party(self) -> bool:
        """Whether it only holds the common goods. It is then in no scene and no roster, and has no stats."""
        return self.id == PARTY

    @property
    def player(self) -> str | None:
        """The member who is expected to play it."""
        return self.borrower or self.owner

    @property
    def hidden(self) -> bool:
        """Whether it exists for the narrators alone."""
        return self.play.hidden

    @property
    def character(self) -> Character:
        """The character as the rules see it."""
        parts = self.name, self.sheet, self.side, self.npc, self.orders, self.play
        if self._made is None or self._made[0] != parts:
            fresh = Character(self.id, self.name, self.sheet, self.side, self.npc, orders=self.orders)
            self._made = parts, fresh.with_play(self.play)
        return self._made[1]

    def absorb(self, character: Character) -> None:
        """Take in what the rules did to it."""
        self.sheet, self.play = character.sheet, character.play

    def change_play(self, **changes: Any) -> None:
        """Change some fields of its state of play."""
        self.play = replace(self.play, **changes)


class PortraitRow(Row):
    """A character's portrait, as PNG. Discord's own links expire."""

    __tablename__ = "portraits"
    __table_args__ = (child_of("characters", "character_id"),)
    __mapper_args__ = inserted_after(CharacterRow)

    campaign_id: Mapped[int] = mapped_column(BigInteger, primary_key=True)
    character_id: Mapped[str] = mapped_column(primary_key=True)
    png: Mapped[bytes]


class VoiceRow(Row):
    """A name with no sheet that narrators speak under, and its portrait as PNG."""

    __tablename__ = "voices"
    __mapper_args__ = inserted_after(CampaignRow)

    campaign_id: Mapped[int] = mapped_column(BigInteger, campaign_key(), primary_key=True)
    id: Mapped[str] = mapped_column(primary_key=True)
    name: Mapped[str]
    used_at: Mapped[datetime]
    png: Mapped[bytes | None] = mapped_column(default=None, deferred=True)


class DraftRow(Row):
    """What a member uploaded, kept until they confirm it. Each member has one at most."""

    __tablename__ = "drafts"
    __table_args__ = (child_of("members", "member_id"),)
    __mapper_args__ = inserted_after(MemberRow)

    campaign_id: Mapped[int] = mapped_column(BigInteger, primary_key=True)
    member_id: Mapped[str] = mapped_column(primary_key=True)
    token: Mapped[str]
    data: Mapped[bytes]


class EntryRow(Row):
    """An entry of the journal."""

    __tablename__ = "journal"
    __table_args__ = (Index(None, "campaign_id", "kind"), Index(None, "message_id"))
    __mapper_args__ = inserted_after(CampaignRow)

    campaign_id: Mapped[int] = mapped_column(BigInteger, campaign_key(), primary_key=True)
    number: Mapped[int] = mapped_column(primary_key=True)
    kind: Mapped[str]
    at: Mapped[datetime]
    post: Mapped[Post] = mapped_column(Document(Post))
    prose: Mapped[str] = mapped_column(default="")
    readers: Mapped[tuple[str, ...] | None] = mapped_column(Document(tuple[str, ...]), default=None)
    """None if it is public. Otherwise the narrators may read it, and these members."""
    member_id: Mapped[str | None] = mapped_column(default=None)
    scene_id: Mapped[str | None] = mapped_column(default=None)
    round: Mapped[int | None] = mapped_column(default=None)
    interaction_id: Mapped[int | None] = mapped_column(BigInteger, index=True, unique=True, default=None)
    """Unique, so that an interaction which Discord sends twice is applied once."""
    message_id: Mapped[int | None] = mapped_column(BigInteger, default=None)
    image: Mapped[BeforeAfter | None] = mapped_column(Document(BeforeAfter), default=None)
    record: Mapped[RoundRecord | None] = mapped_column(Document(RoundRecord), default=None)
    revised: Mapped[int] = mapped_column(default=0)
    """The number that the journal had reached when it was last changed."""


class IllustrationRow(Row):
    """An entry's picture, as WebP. A campaign file may have had no room for it."""

    __tablename__ = "illustrations"
    __table_args__ = (child_of("journal", "entry", "number"),)
    __mapper_args__ = inserted_after(EntryRow)

    campaign_id: Mapped[int] = mapped_column(BigInteger, primary_key=True)
    entry: Mapped[int] = mapped_column(primary_key=True)
    webp: Mapped[bytes]


class OutboxRow(Row):
    """An entry that has yet to reach Discord. If the entry already has a message, that is edited."""

    __tablename__ = "outbox"
    __table_args__ = (child_of("journal", "entry", "number"),)
    __mapper_args__ = inserted_after(EntryRow)

    campaign_id: Mapped[int] = mapped_column(BigInteger, primary_key=True)
    number: Mapped[int] = mapped_column(primary_key=True)
    """The entry that caused it, which gives the order."""
    entry: Mapped[int]
    address: Mapped[int] = mapped_column(BigInteger, primary_key=True, index=True)
    """A channel, or a user if `direct`. A reaction has its channel's negated: see `Route`."""
    direct: Mapped[bool]
    nonce: Mapped[str]
    created_at: Mapped[datetime]
    parts_sent: Mapped[int] = mapped_column(default=0)


class FactRow(Row):
    """Something that the bot remembers about itself, such as which commands Discord already has."""

    __tablename__ = "facts"

    name: Mapped[str] = mapped_column(primary_key=True)
    value: Mapped[str]
