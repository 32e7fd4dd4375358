"""The values that are stored whole, as JSON, in one column. Their field names are a stored format."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime
from enum import StrEnum
from typing import ClassVar, TypeAlias

from rules.character import Character, Counter, PlayState
from rules.dice.source import Draw
from rules.events import Event
from rules.reading.intents import Act, Ballot, Calling, Gift, Instant, Pause, Roll, Switch, Withdrawal
from rules.round.plan import Queue
from rules.sheet import Entry, Section, Sheet, merge_lists
from rules.state import Declaration, Fight, Ruling
from rules.text import Text, Who, Wording

StoredDeed: TypeAlias = Instant | Roll | Gift | Withdrawal | Switch | Calling | Pause | Ballot | Act
"""`Act` is last, since any of the others would be read back as an empty one."""
Runs: TypeAlias = tuple[tuple[str, int], ...]
"""The parts of a text in order, each as a member and a number of characters."""


class Tone(StrEnum):
    """How much a button stands out."""

    PLAIN = "plain"
    MAIN = "main"
    DANGER = "danger"


@dataclass(frozen=True, slots=True)
class Button:
    """A button. Its verb picks a use case, which checks the arguments like any other input."""

    label: Wording
    verb: str
    args: tuple[str, ...] = ()
    tone: Tone = Tone.PLAIN


@dataclass(frozen=True, slots=True)
class Line:
    """A line of a scene's queue: an action if it has a declaration, otherwise a move."""

    actor: str
    declaration: Declaration | None = None
    to: str = ""
    entry: int | None = None
    """The journal entry that holds its prose."""
    posted: bool = False

    @property
    def slot(self) -> tuple[str, bool]:
        """What a second line must share with this one to replace it."""
        return self.actor, self.declaration is None

    @property
    def secret(self) -> bool:
        """Whether it is an action declared in secret."""
        return bool(self.declaration and self.declaration.secret)


@dataclass(frozen=True, slots=True)
class Played:
    """What a post has played, so that an edit plays only what it changes. Its intents go by their marks."""

    round: int = 0
    read: tuple[int, ...] = ()
    """The marks of its last version."""
    declared: Mapping[str, Line] = field(default_factory=dict)
    """The lines that it answers for."""
    done: Mapping[int, StoredDeed] = field(default_factory=dict)
    """Its rolls, gifts and ballots."""

    def is_open_in(self, round_number: int) -> bool:
        """Say whether it can still play in a round: it has not yet, or that is its own."""
        return self.round in (0, round_number)


@dataclass(frozen=True, slots=True)
class Origin:
    """Marks a post that someone wrote in Discord's own box. The message is theirs, and not the bot's."""

    checksum: int = 0
    """Of the message's text, since Discord also reports a link's preview or a pin as an edit."""
    acknowledged: int | None = None
    """The message under which the bot shows that it has understood. `journal.acknowledge` sets it."""
    is_vouched: bool = True
    """Its author is certain, so it is played. Otherwise it is only asked about."""
    played: Played | None = None
    declared: Mapping[str, Line] = field(default_factory=dict)
    rolled: bool = False
    refusal: int | None = None
    """These three are release 1.1's: the post's lines, whether it has rolled, and the reply to it."""
    is_kept_out: bool = False
    """Someone took it out of the story, so no edit brings it back."""
    copies: Mapping[int, int] = field(default_factory=dict)
    """The messages that a proxy bot sent it again as, in order, each with its checksum."""


class Role(StrEnum):
    """What a post does in the story, beyond its entry's kind. Code reads this, and never a message's key."""

    NONE = ""
    NARRATION = "narration"
    CURTAIN = "curtain"
    """Its first event only announces a scene."""
    ARRIVAL = "arrival"
    """It brings those whom it names into the scene."""
    FIGHT_START = "fight-start"
    FIGHT_ORDER = "fight-order"
    TIME_PASSING = "time-passing"
    VOTE = "vote"
    """It calls a vote, or casts a ballot."""
    DECISION = "decision"
    """It tells what the table chose by a vote."""
    ENDING = "ending"
    """It closes the campaign. Its prose, if it has any, is the narrator's last word."""
    CORRECTION = "correction"
    """It tells its scene's last round again, with the same dice."""
    REOPENING = "reopening"
    """It undoes its scene's last round."""
    SECRET = "secret"
    """A private turn, whose prose must not come out by itself."""
    SENT_BACK = "sent-back"
    """A public turn whose line was sent back. It takes no other until its prose is written anew."""
    OBJECTION = "objection"
    """The letter with which a narrator sends a line back."""


@dataclass(frozen=True, slots=True)
class Rounds:
    """A round, or a batch of them."""

    first: int
    last: int

    @property
    def title(self) -> Text:
        """What it is called."""
        return Text(
            "report-one" if self.first == self.last else "report-many", first=self.first, last=self.last
        )


@dataclass(frozen=True, slots=True)
class Seal:
    """A commitment to the seed of a round that is still to be played."""

    round: int
    hash: str


@dataclass(frozen=True, slots=True)
class Post:
    """What a journal entry has to say, apart from its prose."""

    title: Wording = ""
    speaker: Who | None = None
    events: tuple[Event, ...] = ()
    changes: tuple[Event, ...] = ()
    notes: tuple[Wording, ...] = ()
    pings: tuple[str, ...] = ()
    """Member ids."""
    buttons: tuple[Button, ...] = ()
    role: Role = Role.NONE
    rounds: Rounds | None = None
    """Those that a report tells."""
    seal: Seal | None = None
    illustrated: bool = False
    take: int = 1
    """Which take of its round a declaration was made in."""
    void: bool = False
    """It belongs to a take that was undone."""
    retracted: bool = False
    """It was deleted or withdrawn, and is no part of the story."""
    keeps_asides: bool = False
    """Someone added it to the story by hand, so all of it is told."""
    origin: Origin | None = None
    reply_to: int | None = None
    """The Discord message that it answers."""
    spoiler: bool = False
    """It tells rolls that were asked for in a spoiler, so a reader must tap to see it."""
    readers_edit: bool = False
    """It is a note that its readers may edit."""
    written_by: Runs = ()
    """Whose words its prose is, if they are not all its author's."""


@dataclass(frozen=True, slots=True)
class Turn:
    """What a character has written in the open round, by the numbers of its journal entries."""

    entries: tuple[int, ...] = ()
    """Those of its declarations. They keep its prose when a line is withdrawn."""
    posts: tuple[int, ...] = ()
    """Those whose prose the table has read."""


@dataclass(frozen=True, slots=True)
class Guess:
    """What a post may have meant."""

    actor: str
    deed: StoredDeed
    label: Wording
    name: Who | None = None
    """Its actor's, unless the post is plainly theirs."""


@dataclass(frozen=True, slots=True)
class Ask:
    """A question about something that was written and not played, or a remark on it."""

    mark: int
    events: tuple[Event, ...]
    """What it says. An event that is `privy` is a reason that the table may not read."""
    guesses: tuple[Guess, ...] = ()
    actors: tuple[str, ...] = ()
    """Whose turn it may be about. A declaration by any of them answers it."""
    is_move: bool = False
    is_owed: bool = False
    """A fight waits for the answer."""
    is_spoiler: bool = False
    id: str = ""
    member: str = ""
    entry: int | None = None
    message: int | None = None
    """The post that it replies to. With none, it was put in private."""

    def yields_to(self, later: "Ask") -> bool:
        """Say whether a question about a later post takes its place."""
        if self.actors or later.actors:
            return not {*self.actors}.isdisjoint(later.actors)
        return self.member == later.member


@dataclass(frozen=True, slots=True)
class Asks:
    """What one take of one round has asked about its posts. It is in no campaign file, as no button is."""

    ticket: str = ""
    open: tuple[Ask, ...] = ()
    replies: Mapping[int, int] = field(default_factory=dict)
    """The entry that replies to each post."""
    wrote: tuple[str, ...] = ()
    """The heroes who wrote while a fight waited for their action."""
    asked: tuple[str, ...] = ()
    """Those who have been asked for it."""
    reported: tuple[str, ...] = ()
    """Those for whom the round was held, and the narrators called."""


def as_queue(lines: Iterable[Line], rulings: Iterable[Ruling] = ()) -> Queue:
    """Return lines as the rules take them."""
    lines = tuple(lines)
    moves = {line.actor: line.to for line in lines if line.declaration is None}
    return Queue([line.declaration for line in lines if line.declaration], moves, tuple(rulings))


@dataclass(frozen=True, slots=True)
class Check:
    """A test made outside the round, with the opponent's if it is opposed."""

    declaration: Declaration
    against: Declaration | None = None

    @property
    def actor(self) -> str:
        """Who makes it."""
        return self.declaration.actor

    @property
    def secret(self) -> bool:
        """Whether it is kept from the table."""
        return self.declaration.secret

    @property
    def involved(self) -> tuple[str, ...]:
        """Everyone who rolls."""
        return (self.actor, self.against.actor) if self.against else (self.actor,)


@dataclass(frozen=True, slots=True)
class Call:
    """The narrator's call for a check, kept until everyone called has rolled."""

    id: str
    owed: tuple[Check, ...]
    card: int | None = None
    """The journal entry that shows the results. A secret call has none."""
    passes: tuple[bool, ...] = ()
    """How the checks rolled so far went."""


@dataclass(frozen=True, slots=True)
class Vote:
    """A question put to the table, kept until it is decided. Its people are members."""

    id: str
    author: str
    question: str
    choices: tuple[str, ...]
    voters: tuple[str, ...]
    ballots: Mapping[str, int] = field(default_factory=dict)
    """Each voter's choice, by its rank from 0."""
    card: int | None = None
    """The journal entry that shows it."""
    reported: bool = False
    """The narrators have been told that all have voted, with no majority."""
    out_of_reach: tuple[str, ...] = ()
    """Choices that are shown, and cannot be had."""


@dataclass(frozen=True, slots=True)
class Pace:
    """Where the open round stands against the clock."""

    deadline: datetime | None = None
    remind_at: datetime | None = None
    declared_at: datetime | None = None
    lapsed: bool = False
    """The deadline has passed, and has been dealt with."""
    called: bool = False
    """The narrators have had their one ping."""
    dormant: bool = False
    """Nobody declared in the last round, so the clock waits for a sign of life."""
    chosen: bool = False
    """A narrator gave this round its deadline, or took it away."""
    held: "Pace | None" = None
    """While a round is reopened, what a narrator had chosen for the one after."""
    set_at: datetime | None = None
    """When the deadline was given."""
    goes_on: bool = False
    """The autopilot has a step left, which needs a transaction of its own."""


@dataclass(frozen=True, slots=True)
class Attendance:
    """How a member has kept up with the table. It is in no campaign file, as no clock is."""

    SCENES_LIMIT: ClassVar[int] = 8

    posted_at: datetime | None = None
    """Their last prose or declaration, wherever it was."""
    is_pinged: bool = False
    """A scene has pinged them, and they have not played since."""
    next_in: tuple[str, ...] = ()
    """The scenes that hold a ping back until they do."""
    missed: int = 0
    """Deadlines in a row."""
    counted_to: datetime | None = None
    """When they last played or missed a deadline. One that was given earlier is not held against them."""
    seen_at: datetime | None = None
    """When the whole table last saw them play."""
    seen_apart: Mapping[str, datetime] = field(default_factory=dict)
    """The same for the readers of some closed scenes, the latest last."""


@dataclass(frozen=True, slots=True)
class Absence:
    """Marks a player who has vanished, until they next play."""

    heroes: tuple[str, ...] = ()
    """Their own that they left unplayed. A loan of these ends when they are back."""
    is_excused: bool = False
    """A narrator has marked them away."""


@dataclass(frozen=True, slots=True)
class News:
    """A line on the board. Its role says how long it holds."""

    line: Wording
    role: Role


@dataclass(frozen=True, slots=True)
class Bulletin:
    """What the board says besides the cast. It holds for one take of one round."""

    round: int = 0
    take: int = 0
    news: tuple[News, ...] = ()
    awaited: tuple[str, ...] = ()
    """The members who were awaited after the last command."""
    pings: Mapping[str, int] = field(default_factory=dict)
    """Each member who was pinged, with the epoch of the board that does it."""
    put_off: tuple[str, ...] = ()
    """The members whose ping is held back, since the scene is calm."""
    was_calm: bool = False
    """There was no fight after the last command. This alone is carried from round to round."""
    has_roused: bool = False
    """A fight's start has pinged the players."""


@dataclass(frozen=True, slots=True)
class Edit:
    """A change to a sheet. It names only what differs, so it can wait for approval while play goes on."""

    stats: Mapping[str, int] = field(default_factory=dict)
    lists: Mapping[Section, tuple[Entry, ...]] = field(default_factory=dict)
    base: Mapping[Section, tuple[Entry, ...]] = field(default_factory=dict)
    """The lists that it was made from. What play has done to them since is kept."""

    def __bool__(self) -> bool:
        return bool(self.stats or self.lists)

    def applied_to(self, sheet: Sheet) -> Sheet:
        """Return the sheet as edited."""
        sheet = Sheet({**sheet.stats, **self.stats}, sheet.skills, sheet.gear, sheet.spells)
        for section, entries in self.lists.items():
            now = sheet.entries(section)
            sheet = sheet.with_entries(section, merge_lists(self.base.get(section, now), entries, now))
        return sheet


@dataclass(frozen=True, slots=True)
class SavedNpc:
    """An entry of a campaign's own bestiary."""

    name: str
    sheet: Sheet


@dataclass(frozen=True, slots=True)
class Sighting:
    """A character as it left a scene or, with none, as everyone had seen it."""

    LIMIT: ClassVar[int] = 8

    scene: str | None
    sheet: Sheet
    play: PlayState


@dataclass(frozen=True, slots=True)
class Snapshot:
    """Some characters, and their scene's fight."""

    cast: Mapping[str, Character]
    fight: Fight | None = None


@dataclass(frozen=True, slots=True)
class PartyChange:
    """The party's counters, before a round and after it."""

    before: tuple[Counter, ...] = ()
    after: tuple[Counter, ...] = ()


@dataclass(frozen=True, slots=True)
class BeforeAfter:
    """What an entry changed."""

    before: Snapshot
    after: Snapshot
    handed: tuple[str, ...] = ()
    """The keys of the gear that has changed hands since a round, which cannot be played again with it."""
    fled: tuple[str, ...] = ()
    """The NPCs who left the scene as the round ended their fight, and whom mending it may bring back."""
    party: PartyChange = PartyChange()
    out: Mapping[str, bool] = field(default_factory=dict)
    """All who had left the fight by the end of a round, and whether they got away."""


@dataclass(frozen=True, slots=True)
class RoundRecord:
    """What it takes to verify, correct or reopen a round, or a `repeat` batch."""

    first: int
    last: int
    take: int
    repeat: int
    lines: tuple[Line, ...]
    seed: str
    secret_seed: str
    """Never shown and never exported."""
    draws: tuple[Draw, ...]
    announced: bool
    """The seed's commitment had reached the channel before the dice were drawn."""
    rulings: tuple[Ruling, ...] = ()
    npcs_press: bool = True
    """NPCs left alone attacked. A correction keeps the rule that its round was played by."""

    @property
    def queue(self) -> Queue:
        """The round as the rules take it."""
        return replace(as_queue(self.lines, self.rulings), npcs_press=self.npcs_press)
