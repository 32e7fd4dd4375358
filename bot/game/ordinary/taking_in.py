"""Ordinary posts: what people write in Discord's own box goes into the story, and the bot adds no message."""

from collections.abc import Collection, Iterator
from dataclasses import replace
from datetime import timedelta
from enum import Enum, auto
from functools import partial
from itertools import groupby

from bot.game.campaigns import absences, threads
from bot.game.core import journal
from bot.game.core.context import Caller, CampaignContext, Transaction
from bot.game.core.reply import Reply
from bot.game.ordinary import following, proxy_tags
from bot.game.ordinary.recent import Message, Posted
from bot.game.run.game import Game
from bot.game.story import editing
from bot.game.turns import asks, calm
from bot.store import history, ordinary_posts, sessions
from bot.store.documents import Ask, Origin
from bot.store.limits import TEXT_LIMIT
from bot.store.ordinary_posts import Held
from bot.store.rows import CharacterRow, EntryRow, Kind, MemberRow, SceneRow, Status
from bot.store.sessions import AlreadyApplied
from rules.language.folding import fold
from rules.reading.asides import story_of
from rules.text import Refusal

_POSTS_AT_ONCE = 100
_JUST_NOW = timedelta(minutes=1)


class Change(Enum):
    """Why a post is heard."""

    NEW = auto()
    TOUCHED = auto()
    """It was never edited, but it was pinned, or a link in it got its preview."""
    EDITED = auto()
    """It has been edited, though perhaps long before this pin or preview."""
    RESENT = auto()
    """A message of it was deleted, and a proxy bot's copies hold all of it, or what is left of it."""


def bookmark(transaction: Transaction) -> int | None:
    """Return the message after which to go on reading the caller's place, unless it is not to be read."""
    ctx = _watched(transaction)
    return _last_read(ctx) if ctx else None


def _last_read(ctx: CampaignContext) -> int:
    return max(ctx.campaign.posts_since or 0, ctx.scene_here.last_read if ctx.scene_here else 0)


async def latest(game: Game, channel: int, before: int | None = None) -> list[Held]:
    """Return the last posts of a place whose text is in the story."""
    query = partial(ordinary_posts.latest, channel=channel, before=before, count=_POSTS_AT_ONCE)
    return await game.database.read(query)


async def held_by(game: Game, channel: int, messages: Collection[int]) -> list[Held]:
    """Return the posts of the story that some messages hold."""
    return await game.database.read(partial(ordinary_posts.held_by, channel=channel, messages=messages))


def checksum(text: str) -> int:
    """Return what is stored to tell whether a message still has this text, asides and all."""
    return journal.checksum(_storable(text))


def _storable(text: str) -> str:
    return text.replace("\0", "").strip()[:TEXT_LIMIT]


def player_of(transaction: Transaction, name: str) -> int | None:
    """Return the user who plays the character of this name here."""
    ctx = _watched(transaction)
    players = (row.player for row in ctx.cast(ctx.scene_here) if fold(row.name) == fold(name)) if ctx else ()
    return next((ctx.members[player].user_id for player in players if ctx and player), None)


async def hear(game: Game, caller: Caller, post: Posted, change: Change) -> bool:
    """Take in a post or its edit, in one commit. Return whether its place is still to be read."""
    try:
        return await game.write(caller, partial(_hear, post, change))
    except AlreadyApplied:
        return True


async def forget(game: Game, channel: int, posts: Collection[Held]) -> None:
    """Take deleted posts out of the story, even if their campaign is no longer read."""

    def remove(campaign: int, transaction: Transaction) -> None:
        if ctx := transaction.context_of(campaign):
            for entry in filter(
                None, (ctx.entry(post.number) for post in posts if post.campaign == campaign)
            ):
                _remove(ctx, entry)

    for campaign in {post.campaign for post in posts}:
        await game.write(Caller(0, None, channel), partial(remove, campaign))


async def forget_asides(game: Game, caller: Caller, messages: Collection[int]) -> None:
    """Take back the questions about deleted messages that were all aside, and so have no entry."""

    def find(transaction: Transaction) -> list[Ask]:
        scene = ctx.scene_here if (ctx := _watched(transaction)) else None
        asked = asks.of(scene).open if scene else ()
        return [ask for ask in asked if not ask.entry and ask.message in messages]

    def drop(transaction: Transaction) -> None:
        if (ctx := _watched(transaction)) and ctx.scene_here:
            asks.drop(ctx, ctx.scene_here, find(transaction))

    if await game.read(caller, find):
        await game.write(caller, drop)


async def forget_place(game: Game, channel: int) -> None:
    """Take all the posts of a deleted channel or thread out of the story."""
    before = None
    while posts := await latest(game, channel, before):
        await forget(game, channel, posts)
        before = posts[-1].first


def offer_scene(message: int, text: str, transaction: Transaction) -> tuple[Reply, str] | None:
    """Return what to answer to a post in a chat thread, if anything, and in which language."""
    ctx = _with_posts_on(transaction)
    offer = threads.offer(ctx, message, _storable(text)) if ctx and journal.is_chat(ctx) else None
    return (offer, ctx.campaign.language) if ctx and offer else None


def _watched(transaction: Transaction) -> CampaignContext | None:
    ctx = _with_posts_on(transaction)
    return None if ctx is None or journal.is_chat(ctx) else ctx


def _with_posts_on(transaction: Transaction) -> CampaignContext | None:
    try:
        ctx = transaction.context_here
    except Refusal:  # The author is banned.
        return None
    return ctx if ctx and ctx.campaign.posts_since else None


def _hear(post: Posted, change: Change, transaction: Transaction) -> bool:
    if (ctx := _watched(transaction)) is None:
        return False
    seat = next((one for one in ctx.members.values() if one.user_id == ctx.caller.user_id), None)
    if seat and _is_at_table(ctx, seat):
        entry = history.of_message(ctx.session, ctx.campaign.id, post.known_as)
        text, story = _read(ctx, post, keeps_asides=bool(entry and entry.post.keeps_asides))
        if _is_rewritten(entry, post, change) if entry else _is_new(ctx, post, change, story):
            filed = _rewrite(ctx, entry, post, story) if entry else _add(ctx, post, story)
            # What a deleted message declared stands, so a post that lacks one is not played again.
            if (filed or entry is None) and not post.deleted:
                following.follow(ctx, post.id, text, filed)
    elif seat and seat.absence and change is Change.NEW and _read(ctx, post, keeps_asides=False)[1]:
        absences.greet_without_hero(ctx, post.id)
    if change is Change.NEW and (scene := ctx.scene_here) and post.id > scene.last_read:
        _turn_page(ctx, scene, post.id)
    return True


def _is_at_table(ctx: CampaignContext, member: MemberRow) -> bool:
    plays = member.narrator or any(row.status != Status.RETIRED for row in ctx.owned(member))
    return plays and not member.banned


def _read(ctx: CampaignContext, post: Posted, *, keeps_asides: bool) -> tuple[str, str]:
    """Return a post's whole text, and what the story keeps of it."""
    voices = [
        (voice, _storable("\n".join(message.text for message in run)))
        for voice, run in groupby(post.standing, partial(_voice, ctx))
    ]
    whole, story = [], []
    for voice, text in voices:
        # A copy has lost the tag that said who speaks. Where the signature does not say it, `Name: ` does.
        label = f"{voice}: " if len(voices) > 1 or _is_another(ctx, voice) else ""
        is_tagged_aside = not voice and proxy_tags.is_tagged_aside(text)
        kept = text if keeps_asides else "" if is_tagged_aside else story_of(text)
        whole.append(label + text if kept else text)
        story += [label + kept] if kept else []
    return _storable("\n".join(whole)), _storable("\n".join(story))


def _voice(ctx: CampaignContext, message: Message) -> str:
    """Return whom a copy speaks as. Proxy bots let people add to a character's name."""
    words = f" {fold(message.name)} "
    named = (row.name for row in _parts_played(ctx) if f" {fold(row.name)} " in words)
    return message.name and max(named, key=len, default=message.name)


def _is_another(ctx: CampaignContext, voice: str) -> bool:
    """Say whether a name is one of the author's characters, but not the one who signs their posts."""
    row = next((row for row in _parts_played(ctx) if row.name == voice), None)
    return row is not None and row.who != editing.signature(ctx, ctx.member).speaker


def _parts_played(ctx: CampaignContext) -> Iterator[CharacterRow]:
    member, seen = ctx.member, (row for row in ctx.cast(ctx.scene_here) if not row.hidden)
    return (row for row in seen if row.player == member.id or (row.npc and member.narrator))


def _is_new(ctx: CampaignContext, post: Posted, change: Change, story: str) -> bool:
    """An edit can make a post of a remark, but not of one that the talk has moved on from."""
    if ctx.campaign.ending:  # The table's farewells are no part of the story.
        return False
    if change is not Change.EDITED:
        return change is not Change.TOUCHED
    since = _last_read(ctx) if story else ctx.campaign.posts_since or 0
    return post.id >= since and any(ctx.now - message.at < _JUST_NOW for message in post.standing)


def _is_rewritten(entry: EntryRow, post: Posted, change: Change) -> bool:
    """A new message that has an entry was read from the history first, and may have been edited by then."""
    origin = entry.post.origin
    if origin is None or change is Change.NEW:
        return False
    if change is Change.RESENT or origin.is_kept_out:
        return change is Change.RESENT
    if origin.checksum:
        return [*(origin.copies.values() or [origin.checksum])] != [one.checksum for one in post.standing]
    return change is Change.EDITED and post.standing[0].at > entry.at  # It was added by hand.


def _checked(origin: Origin, post: Posted) -> Origin:
    copies = {message.id: message.checksum for message in post.standing if message.is_copy}
    return replace(origin, checksum=post.standing[0].checksum, copies=copies)


def _add(ctx: CampaignContext, post: Posted, story: str) -> EntryRow | None:
    if not story:
        return None
    scene, signed = journal.scene_here(ctx, quietly=True), editing.signature(ctx, ctx.member)
    origin = _checked(Origin(is_vouched=post.is_vouched), post)
    entry = journal.record(ctx, Kind.PROSE, replace(signed, origin=origin), story, scene=scene)
    entry.message_id = entry.interaction_id = post.id
    if signed.speaker:
        calm.count_post(ctx, scene, entry)
    elif ctx.member.narrator:
        calm.follow_narration(ctx, scene)
    return entry


def _rewrite(ctx: CampaignContext, entry: EntryRow, post: Posted, story: str) -> EntryRow | None:
    origin = _checked(entry.post.origin or Origin(), post)
    entry.message_id, entry.post = post.id, replace(entry.post, origin=origin)
    if origin.is_kept_out:
        return None
    if not story:
        editing.remove(ctx, entry)
        return entry
    scene = journal.scene_here(ctx, quietly=True)
    if entry.post.retracted and entry.round == scene.round:
        calm.count_post(ctx, scene, entry)
    if entry.post.retracted or story != entry.prose:
        journal.revise(ctx, entry, replace(entry.post, retracted=False), story)
    return entry


def _remove(ctx: CampaignContext, entry: EntryRow) -> None:
    following.forget(ctx, entry)
    editing.remove(ctx, entry)


def _turn_page(ctx: CampaignContext, scene: SceneRow, message: int) -> None:
    """Move the bookmark. That is no change to the scene, so it redraws no board and outdates no review."""
    if scene in ctx.session.new:
        scene.last_read = message
    else:
        sessions.update_columns(ctx.session, scene, last_read=message)
