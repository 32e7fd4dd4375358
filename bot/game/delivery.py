"""What the courier reads and records. Its records change no revision, so they make no button stale."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from bot.game import journal
from bot.game.table import Table
from bot.store import agenda, queries
from bot.store.agenda import Route
from bot.store.documents import Post
from bot.store.ledger import Ledger
from bot.store.rows import EntryRow, OutboxRow, SceneRow
from rules.events import Event
from rules.text import Text, Who


@dataclass(frozen=True, slots=True)
class Parcel:
    """An outbox row, with all that it takes to post it."""

    row: OutboxRow
    entry: EntryRow
    pings: Sequence[int]
    portrait: bytes | None
    privileged: bool


@dataclass(frozen=True, slots=True)
class Load:
    """What a route has to deliver, as of one transaction."""

    table: Table
    """It holds the rows that the board needs. Once the transaction is over, it can read no more."""
    parcels: list[Parcel]
    more: bool = False
    """There may be posts after these."""

    @property
    def route(self) -> Route:
        """Where it goes."""
        return Route(self.table.campaign.id, self.table.caller.channel_id)


@dataclass(slots=True)
class Receipts:
    """What has reached Discord and is not yet recorded."""

    delivered: list[OutboxRow] = field(default_factory=list)
    begun: tuple[OutboxRow, int] | None = None
    """A row that stopped part of the way, and how many of its parts went."""
    messages: dict[int, tuple[EntryRow, int]] = field(default_factory=dict)
    """Each entry's new message, by the entry's number."""
    scene: tuple[SceneRow, dict[str, Any]] | None = None

    def __bool__(self) -> bool:
        return bool(self.delivered or self.begun or self.messages or self.scene)

    def message_of(self, entry: EntryRow) -> int | None:
        """Return an entry's message, recorded or not."""
        return self.messages[entry.number][1] if entry.number in self.messages else entry.message_id

    def note(self, scene: SceneRow, **columns: Any) -> None:
        """Note new values for some of a scene's columns."""
        self.scene = scene, (self.scene[1] if self.scene else {}) | columns


def read_load(table: Table, route: Route) -> Load:
    """Return a route's next posts, in order."""
    return _load(table, *agenda.waiting(table.ledger.connection, route))


def hand_over(table: Table) -> Load:
    """Return what this transaction adds to the caller's place, so that the courier need not read it back."""
    entries = {entry.number: entry for entry in table.ledger.held(EntryRow)}
    rows = (row for row in table.ledger.held(OutboxRow) if row.address == table.caller.channel_id)
    return _load(table, [(row, entries[row.entry]) for row in rows], more=False)


def _load(table: Table, posts: Sequence[tuple[OutboxRow, EntryRow]], more: bool) -> Load:
    if table.scene_here and table.scene_here.board_is_stale:
        table.cast(table.scene_here)  # Read now, for the board.
    return Load(table, [_pack(table, row, entry) for row, entry in posts], more)


def _pack(table: Table, row: OutboxRow, entry: EntryRow) -> Parcel:
    pinged = (table.members.get(member) for member in entry.post.pings)
    pings = [member.user_id for member in pinged if member and member.user_id and not member.unseen]
    privileged = row.direct and any(member.user_id == row.address for member in table.narrators)
    if row.direct and entry.post.buttons:  # A tap in a DM would find no campaign.
        entry = replace(entry, post=replace(entry.post, buttons=(), notes=(Text("inbox-answer-there"),)))
    return Parcel(row, entry, pings, _portrait(table, entry.post.speaker), privileged)


def _portrait(table: Table, speaker: Who | None) -> bytes | None:
    row = table.character(speaker.id) if speaker else None
    portrait = queries.portrait(table.ledger, table.campaign.id, row.id) if row and row.has_portrait else None
    return portrait.png if portrait else None


def record(ledger: Ledger, receipts: Receipts) -> None:
    """Write down what was delivered. Only the courier's own columns are written, so nothing is read."""
    if receipts.scene:
        ledger.amend(receipts.scene[0], **receipts.scene[1])
    if receipts.begun:
        ledger.amend(receipts.begun[0], parts_sent=receipts.begun[1])
    for entry, message in receipts.messages.values():
        ledger.amend(entry, message_id=message)
    for row in receipts.delivered:
        ledger.discard(row)


def park(table: Table, code: int, advice: Text) -> set[Route]:
    """Mark the scene here as blocked, tell its narrators, and return the routes of their letters."""
    if table.scene_here is None or table.scene_here.blocked == code:
        return set()
    table.scene_here.blocked = code
    post = Post(Text("delivery-blocked"), events=(Event(advice), Event(Text("delivery-kept"))))
    journal.send_letter(table, table.narrators, post)
    table.ledger.flush()
    return {Route(row.campaign_id, row.address) for row in table.ledger.held(OutboxRow)}
