"""Following an ordinary post as it is written, edited and deleted: what it plays, and who signs it."""

from dataclasses import replace

from bot.game.core import journal
from bot.game.core.context import CampaignContext
from bot.game.core.reply import Reply, say
from bot.game.prose.playing import Playing
from bot.game.prose.reading import Reading
from bot.game.story import editing
from bot.game.turns import asks, calm
from bot.store.documents import Origin, Played
from bot.store.rows import EntryRow, SceneRow
from rules.reading.intents import Ballot
from rules.text import Refusal, mentions


def follow(ctx: CampaignContext, message: int, text: str, entry: EntryRow | None) -> None:
    """Play a post that is new or edited. One that is all aside has no entry, and is only asked about."""
    if (scene := ctx.scene_here) is None:
        return
    post = entry.post if entry else editing.signature(ctx, ctx.member)
    signers = ctx.characters([*mentions(post.speaker or post.title)])
    reading = Reading(ctx, scene, text, entry.prose if entry else "", signers, in_public=True)
    if entry is None:
        Playing(ctx, scene, reading, Played(), message).play(is_trusted=False)
        return
    origin = entry.post.origin or Origin()
    before = origin.played or _played_unread(ctx, scene, entry, reading)
    if before.is_open_in(scene.round) and not post.retracted:
        _sign(ctx, scene, entry, reading)
    playing = Playing(ctx, scene, reading, before, message, entry.number)
    played = playing.play(is_trusted=origin.is_vouched and not post.retracted)
    _drop_former_reply(ctx, entry)
    _note(entry, played)
    has_voted = any(isinstance(deed, Ballot) for deed in played.done.values())
    journal.acknowledge(ctx, entry, (has_voted or bool(played.declared)) and not playing.asks)


def forget(ctx: CampaignContext, entry: EntryRow) -> None:
    """Take back a deleted post's questions. They are put again if a proxy bot sends it anew."""
    _drop_former_reply(ctx, entry)
    scene, played = ctx.scene_by_id(entry.scene_id or ""), entry.post.origin and entry.post.origin.played
    now = asks.of(scene)
    if played and (gone := [ask for ask in now.open if ask.entry == entry.number]):
        marks, actors = {ask.mark for ask in gone}, {actor for ask in gone for actor in ask.actors}
        _note(entry, replace(played, read=tuple(mark for mark in played.read if mark not in marks)))
        asked = tuple(actor for actor in now.asked if actor not in actors)
        asks.keep(ctx, scene, replace(now, open=tuple(a for a in now.open if a not in gone), asked=asked))


def why(ctx: CampaignContext, number: str) -> Reply:
    """Give the reasons that the table may not read, from a reply that release 1.1 posted."""
    entry = ctx.entry(journal.entry_number(number))
    reply = entry and _former_reply(ctx, entry)
    if entry is None or reply is None:
        raise Refusal("button-unknown")
    if not (ctx.member.narrator or entry.member_id == ctx.member.id):
        raise Refusal("asked-not-yours")
    return say(*(event.outcome for event in reply.post.events if not event.is_public))


def _sign(ctx: CampaignContext, scene: SceneRow, entry: EntryRow, reading: Reading) -> None:
    """Put a player's post under the one of their characters that it is for."""
    is_unsigned = entry.post.speaker is None
    actors = {
        intent.actor for intent in reading.shown.values() if intent.actor and (intent.words or is_unsigned)
    }
    rows = ctx.characters([*actors])
    if reading.signers and len(rows) == 1 and rows != reading.signers and not rows[0].npc:
        reading.signers = rows
        calm.discount_post(scene, entry)
        entry.post = replace(entry.post, speaker=rows[0].who, title="")
        calm.count_post(ctx, scene, entry)


def _played_unread(ctx: CampaignContext, scene: SceneRow, entry: EntryRow, reading: Reading) -> Played:
    """Stand in for the record of a post that is new, that was added by hand, or that release 1.1 read."""
    if entry in ctx.session.new:  # A narration may just have ended its own round.
        return Played()
    origin = entry.post.origin or Origin()
    is_past = entry.round != scene.round and not origin.refusal
    done = reading.at_once() if origin.rolled else {}
    return Played(entry.round or 0, (*reading.shown,) if is_past else (), origin.declared, done)


def _note(entry: EntryRow, played: Played) -> None:
    entry.post = replace(entry.post, origin=replace(entry.post.origin or Origin(), played=played))


def _former_reply(ctx: CampaignContext, entry: EntryRow) -> EntryRow | None:
    return ctx.entry(entry.post.origin.refusal) if entry.post.origin else None


def _drop_former_reply(ctx: CampaignContext, entry: EntryRow) -> None:
    if reply := _former_reply(ctx, entry):
        journal.retract(ctx, reply)
