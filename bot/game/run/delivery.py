"""What the courier reads and records. Its records change no revision, so they make no button stale."""

import time
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from operator import attrgetter
from typing import Any

from bot.game.core import journal, viewer
from bot.game.core.clearance import Clearance
from bot.game.core.context import CampaignContext, Transaction
from bot.game.core.sight import Blind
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
class PendingReaction:
    """An outbox row for the tick under an ordinary post, with what that post now calls for."""

    row: OutboxRow
    message: int | None
    is_on: bool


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
    more: bool
    """There may be others after these."""
    reactions: Sequence[PendingReaction] = ()
    made_at: float = field(default_factory=time.perf_counter)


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


def read_batch(campaign: int, transaction: Transaction) -> DeliveryBatch | None:
    """Return a campaign's next posts or reactions for the caller's address, in order."""
    if (ctx := transaction.context_of(campaign)) is None:
        return None
    route = Route(campaign, ctx.caller.channel_id)
    waiting, more = pending_work.waiting(ctx.session, route)
    if route.reacts_in:
        return DeliveryBatch(ctx, [], more, [_reaction(row, entry) for row, entry in waiting])
    return DeliveryBatch(ctx, [_pack(ctx, row, entry) for row, entry in waiting], more)


def hand_over(ctx: CampaignContext, route: Route, added: Iterable[object]) -> DeliveryBatch | None:
    """Return what the courier would read, if this transaction has written all that a route has to post."""
    scene = ctx.scene_here
    if ctx.has_backlog or scene is None or route != Route(scene.campaign_id, scene.channel_id or 0):
        return None
    rows = [row for row in added if isinstance(row, OutboxRow) and Route.of(row) == route]
    rows.sort(key=attrgetter("number"))
    ctx = ctx.for_the_bot()
    posts = [_pack(ctx, row, ctx.session.get_one(EntryRow, (route.campaign, row.entry))) for row in rows]
    return DeliveryBatch(ctx, posts, more=False)


def _reaction(row: OutboxRow, entry: EntryRow) -> PendingReaction:
    return PendingReaction(row, entry.message_id, bool(entry.post.origin and entry.post.origin.acknowledged))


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


def record(campaign: int, receipts: Receipts, transaction: Transaction) -> None:
    """Write down what was delivered. Only the courier's own columns are written, so they need no reading."""
    session = transaction.session
    queries.lock_campaign(session, campaign)
    if receipts.scene:
        sessions.update_columns(session, receipts.scene[0], **receipts.scene[1])
    if receipts.begun:
        sessions.update_columns(session, receipts.begun[0], parts_sent=receipts.begun[1])
    for entry, message in receipts.messages.values():
        sessions.update_columns(session, entry, message_id=message)
    for row in receipts.delivered:
        sessions.delete_if_there(session, row)
    if receipts.unshown and (ctx := _for_letters(campaign, transaction)):
        _tell_authors(ctx, receipts.unshown)


def park(campaign: int, code: int, advice: Text, transaction: Transaction) -> None:
    """Mark the scene here as blocked, and tell its narrators. A redraw would only try the channel again."""
    ctx = _for_letters(campaign, transaction)
    if ctx and ctx.scene_here and ctx.scene_here.blocked != code:
        sessions.update_columns(ctx.session, ctx.scene_here, blocked=code)
        post = Post(Text("delivery-blocked"), events=(Event(advice), Event(Text("delivery-kept"))))
        journal.send_letter(ctx, ctx.narrators, post)


def _for_letters(campaign: int, transaction: Transaction) -> CampaignContext | None:
    """Discord may not say who views a place that fails, and these letters give nothing of it away."""
    transaction.caller = replace(transaction.caller, sight=Blind())
    return transaction.context_of(campaign)


def _tell_authors(ctx: CampaignContext, unshown: Sequence[Unshown]) -> None:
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
