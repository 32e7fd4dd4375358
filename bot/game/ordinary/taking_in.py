"""Ordinary posts: what people write in Discord's own box goes into the story, and the bot adds no message."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from functools import partial

from bot.game.core import journal
from bot.game.core.context import Caller, CampaignContext, Transaction
from bot.game.ordinary import bracket_play
from bot.game.ordinary.bracket_play import BracketRefused, Refusals
from bot.game.run.game import Game
from bot.game.story import editing
from bot.game.turns import calm
from bot.store import history, ordinary_posts, sessions
from bot.store.documents import Origin
from bot.store.limits import TEXT_LIMIT
from bot.store.rows import EntryRow, Kind, MemberRow, SceneRow, Status
from bot.store.sessions import AlreadyApplied
from rules.language.folding import fold
from rules.text import Refusal

OUT_OF_CHARACTER = ("((", "//")
_POSTS_AT_ONCE = 100
_JUST_NOW = timedelta(minutes=1)


@dataclass(frozen=True, slots=True)
class Written:
    """A message, as it now reads."""

    id: int
    text: str
    is_an_update: bool = False
    """It is not new: it was edited or pinned, or a link in it got its preview."""
    edited_at: datetime | None = None
    copies: int | None = None
    """The message that a proxy bot has sent again as this one."""
    is_vouched: bool = True
    """Its author is certain. Otherwise it only bears their character's name, so its brackets do nothing."""


def bookmark(transaction: Transaction) -> int | None:
    """Return the message after which to go on reading the caller's place, unless it is not to be read."""
    ctx = _watched(transaction)
    return _last_read(ctx) if ctx else None


def _last_read(ctx: CampaignContext) -> int:
    return max(ctx.campaign.posts_since or 0, ctx.scene_here.last_read if ctx.scene_here else 0)


async def latest(game: Game, channel: int, before: int | None = None) -> dict[int, int]:
    """Return the last messages of a place whose text is in the story, each with the checksum of that text."""
    query = partial(ordinary_posts.latest, channel=channel, before=before, count=_POSTS_AT_ONCE)
    return await game.database.read(query)


def checksum(text: str) -> int:
    """Return what `latest` gives for a message that still has this text."""
    return journal.checksum(_prose(text))


def _prose(text: str) -> str:
    return text.replace("\0", "").strip()[:TEXT_LIMIT]


def author_of(transaction: Transaction, message: int) -> int | None:
    """Return the user whose post a message is, if it is in the story."""
    ctx = _watched(transaction)
    entry = ctx and history.of_message(ctx.session, ctx.campaign.id, message)
    return ctx.members[entry.member_id].user_id if ctx and entry and entry.member_id else None


def player_of(transaction: Transaction, name: str) -> int | None:
    """Return the user who plays the character of this name here."""
    ctx = _watched(transaction)
    players = (row.player for row in ctx.cast(ctx.scene_here) if fold(row.name) == fold(name)) if ctx else ()
    return next((ctx.members[player].user_id for player in players if ctx and player), None)


async def hear(game: Game, caller: Caller, message: Written) -> bool:
    """Take in a message or its edit, in one commit. Return whether its place is still to be read.

    A refusal rolls everything back, so the message is tried again without the bracket that was refused.
    """
    refused: Refusals = {}
    while True:
        try:
            return await game.write(caller, partial(_hear, message, refused))
        except BracketRefused as error:
            refused[error.bracket] = error.reasons
        except AlreadyApplied:
            return True


async def forget(game: Game, channel: int, messages: Collection[int]) -> None:
    """Take deleted messages out of the story, even if their campaign is no longer read."""

    def remove(campaign: int, numbers: list[int], transaction: Transaction) -> None:
        if ctx := transaction.context_of(campaign):
            for entry in filter(None, map(ctx.entry, numbers)):
                _remove(ctx, entry)

    found = await game.database.read(partial(ordinary_posts.held_by, messages=messages)) if messages else {}
    for campaign, numbers in found.items():
        await game.write(Caller(0, None, channel), partial(remove, campaign, numbers))


async def forget_place(game: Game, channel: int) -> None:
    """Take all the messages of a deleted channel or thread out of the story."""
    before = None
    while messages := await latest(game, channel, before):
        await forget(game, channel, messages)
        before = min(messages)


def _watched(transaction: Transaction) -> CampaignContext | None:
    try:
        ctx = transaction.context_here
    except Refusal:  # The author is banned.
        return None
    return ctx if ctx and ctx.campaign.posts_since else None


def _hear(message: Written, refused: Refusals, transaction: Transaction) -> bool:
    if (ctx := _watched(transaction)) is None:
        return False
    seat = next((one for one in ctx.members.values() if one.user_id == ctx.caller.user_id), None)
    if seat and _is_at_table(ctx, seat) and (entry := _filed(ctx, message)):
        bracket_play.follow(transaction, entry, refused)
    if (scene := ctx.scene_here) and message.id > scene.last_read and not message.is_an_update:
        _turn_page(ctx, scene, message.id)
    return True


def _is_at_table(ctx: CampaignContext, member: MemberRow) -> bool:
    plays = member.narrator or any(row.status != Status.RETIRED for row in ctx.owned(member))
    return plays and not member.banned


def _filed(ctx: CampaignContext, message: Written) -> EntryRow | None:
    """Bring the story in line with a message, and return its entry if it says something new."""
    prose = _prose(message.text)
    is_story = bool(prose) and not prose.startswith(OUT_OF_CHARACTER)
    entry = history.of_message(ctx.session, ctx.campaign.id, message.copies or message.id)
    if entry is None:
        return _add(ctx, message, prose) if is_story and _is_new(ctx, message) else None
    origin = entry.post.origin
    if origin is None or origin.is_kept_out or not (message.copies or _is_rewritten(entry, origin, message)):
        return None
    entry.message_id = message.id
    entry.post = replace(entry.post, origin=replace(origin, checksum=journal.checksum(prose)))
    if not is_story:
        _remove(ctx, entry)
        return None
    scene = journal.scene_here(ctx, quietly=True)
    if entry.post.retracted and entry.round == scene.round:
        calm.count_post(ctx, scene, entry)
    journal.revise(ctx, entry, replace(entry.post, retracted=False), prose)
    return entry


def _is_new(ctx: CampaignContext, message: Written) -> bool:
    """An edit can make a post of a remark, but not of one that the talk has moved on from."""
    if not message.is_an_update:
        return not message.copies
    is_just_edited = message.edited_at is not None and ctx.now - message.edited_at < _JUST_NOW
    return is_just_edited and message.id >= _last_read(ctx)


def _is_rewritten(entry: EntryRow, origin: Origin, message: Written) -> bool:
    if not message.is_an_update:  # It was read from the history first, and may have been edited by then.
        return False
    if origin.checksum:
        return origin.checksum != checksum(message.text)
    return message.edited_at is not None and message.edited_at > entry.at  # It was added by hand.


def _add(ctx: CampaignContext, message: Written, prose: str) -> EntryRow:
    scene, post = journal.scene_here(ctx, quietly=True), editing.signature(ctx, ctx.member)
    origin = Origin(journal.checksum(prose), is_vouched=message.is_vouched)
    entry = journal.record(ctx, Kind.PROSE, replace(post, origin=origin), prose, scene=scene)
    entry.message_id = entry.interaction_id = message.id
    if post.speaker:
        calm.count_post(ctx, scene, entry)
    elif ctx.member.narrator:
        calm.follow_narration(ctx, scene)
    return entry


def _remove(ctx: CampaignContext, entry: EntryRow) -> None:
    bracket_play.drop_refusal(ctx, entry)
    editing.remove(ctx, entry)


def _turn_page(ctx: CampaignContext, scene: SceneRow, message: int) -> None:
    """Move the bookmark. That is no change to the scene, so it redraws no board and outdates no review."""
    if scene in ctx.session.new:
        scene.last_read = message
    else:
        sessions.update_columns(ctx.session, scene, last_read=message)
