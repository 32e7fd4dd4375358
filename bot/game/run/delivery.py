"""What the courier reads and records. Its records change no revision, so they make no button stale."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from sqlalchemy.orm import Session

from bot.game.core import journal, viewer
from bot.game.core.clearance import Clearance
from bot.game.core.context import CampaignContext
from bot.store import history, pending_work, queries, sessions
from bot.store.documents import Post
from bot.store.pending_work import Route
from bot.store.rows import EntryRow, OutboxRow, SceneRow
from rules.events import Event
from rules.text import Text, Who

_LETTERS_RECALLED = 100


@dataclass(frozen=True, slots=True)
class PendingPost:
    """An outbox row, with all that it takes to post it."""

    row: OutboxRow
    entry: EntryRow
    pings: Sequence[int]
    portrait: bytes | None
    privileged: bool
    illustration: bytes | None
    campaign_name: str


@dataclass(frozen=True, slots=True)
class Unshown:
    """A picture that Discord refused, of a post that went out without it."""

    entry: EntryRow
    is_portrait: bool


@dataclass(frozen=True, slots=True)
class DeliveryBatch:
    """What a route has to deliver, as of one transaction."""

    ctx: CampaignContext
    """It holds the rows that the board needs. Once the transaction is over, it can read no more."""
    posts: list[PendingPost]
    more: bool = False
    """There may be posts after these."""


@dataclass(slots=True)
class Receipts:
    """What has reached Discord and is not yet recorded."""

    delivered: list[OutboxRow] = field(default_factory=list)
    begun: tuple[OutboxRow, int] | None = None
    """A row that stopped part of the way, and how many of its parts went."""
    messages: dict[int, tuple[EntryRow, int]] = field(default_factory=dict)
    """Each entry's new message, by the entry's number."""
    scene: tuple[SceneRow, dict[str, Any]] | None = None
    unshown: list[Unshown] = field(default_factory=list)

    def __bool__(self) -> bool:
        return bool(self.delivered or self.begun or self.messages or self.scene or self.unshown)

    def message_of(self, entry: EntryRow) -> int | None:
        """Return an entry's message, recorded or not."""
        return self.messages[entry.number][1] if entry.number in self.messages else entry.message_id

    def note(self, scene: SceneRow, **columns: Any) -> None:
        """Note new values for some of a scene's columns."""
        self.scene = scene, (self.scene[1] if self.scene else {}) | columns


def read_batch(ctx: CampaignContext, route: Route) -> DeliveryBatch:
    """Return a route's next posts, in order."""
    posts, more = pending_work.waiting(ctx.session, route)
    if ctx.scene_here and ctx.scene_here.board_is_stale:
        ctx.cast(ctx.scene_here)  # Read now, for the board.
    return DeliveryBatch(ctx, [_pack(ctx, row, entry) for row, entry in posts], more)


def _pack(ctx: CampaignContext, row: OutboxRow, entry: EntryRow) -> PendingPost:
    pinged = (ctx.members.get(member) for member in entry.post.pings)
    pings = [member.user_id for member in pinged if member and member.user_id and not member.unseen]
    privileged = row.direct and any(member.user_id == row.address for member in ctx.narrators)
    clearance = Clearance(secrets=privileged) if row.direct else viewer.at(ctx).clearance()
    entry = replace(entry, post=clearance.post(entry.post))
    if row.direct and entry.post.buttons:  # A tap in a DM would find no campaign.
        entry = replace(entry, post=replace(entry.post, buttons=(), notes=(Text("inbox-answer-there"),)))
    picture = queries.illustration(ctx.session, entry)
    portrait = _portrait(ctx, entry.post.speaker)
    webp = picture.webp if picture else None
    return PendingPost(row, entry, pings, portrait, privileged, webp, ctx.campaign.name)


def _portrait(ctx: CampaignContext, speaker: Who | None) -> bytes | None:
    if speaker is None:
        return None
    if (row := ctx.character(speaker.id)) is None:
        return queries.voice_portrait(ctx.session, ctx.campaign.id, speaker.id)
    portrait = queries.portrait(ctx.session, ctx.campaign.id, row.id) if row.has_portrait else None
    return portrait.png if portrait else None


def record(session: Session, campaign: int, receipts: Receipts) -> None:
    """Write down what was delivered. Only the courier's own columns are written, so nothing is read."""
    queries.lock_campaign(session, campaign)
    if receipts.scene:
        sessions.update_columns(session, receipts.scene[0], **receipts.scene[1])
    if receipts.begun:
        sessions.update_columns(session, receipts.begun[0], parts_sent=receipts.begun[1])
    for entry, message in receipts.messages.values():
        sessions.update_columns(session, entry, message_id=message)
    for row in receipts.delivered:
        sessions.delete_if_there(session, row)


def park(ctx: CampaignContext, code: int, advice: Text) -> None:
    """Mark the scene here as blocked, and tell its narrators."""
    if ctx.scene_here and ctx.scene_here.blocked != code:
        ctx.scene_here.blocked = code
        post = Post(Text("delivery-blocked"), events=(Event(advice), Event(Text("delivery-kept"))))
        journal.send_letter(ctx, ctx.narrators, post)


def tell_authors(ctx: CampaignContext, unshown: Sequence[Unshown]) -> None:
    """Say that some posts went out without a picture. A portrait is not brought up again at every post."""
    letters = history.latest(ctx.session, ctx.campaign.id, _LETTERS_RECALLED, private=True)
    told = [(letter.readers, letter.post) for letter in letters]
    for one in unshown:
        author, channel = ctx.members.get(one.entry.member_id or ""), ctx.caller.channel_id
        key = "delivery-no-portrait" if one.is_portrait else "delivery-no-picture"
        post = Post(events=(Event(Text(key, channel=channel)),))
        if author and not (one.is_portrait and ((author.id,), post) in told):
            told.append(((author.id,), post))
            journal.send_letter(ctx, [author], post, ping=True)
