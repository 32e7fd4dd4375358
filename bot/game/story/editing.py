"""The message menu: taking a post into the story, editing it and deleting it."""

from dataclasses import dataclass, replace

from bot.game.core import journal, naming, rights, viewer
from bot.game.core.context import CampaignContext
from bot.game.core.reply import Panel, Prose, Reply, say
from bot.game.story import writing
from bot.game.turns import asks, authors, calm, former_prose
from bot.store import history, queries
from bot.store.documents import Origin, Post, Role
from bot.store.rows import EntryRow, Kind, MemberRow, Status
from rules.reading.asides import story_of
from rules.text import Refusal, Text, listed


@dataclass(frozen=True, slots=True)
class Chosen:
    """The message that the menu was opened on."""

    id: int
    is_ours: bool
    """The bot posted it."""


def take_in(ctx: CampaignContext, message: int, author: int, text: str) -> Reply:
    """Put an ordinary post into the story, as its author's. Narrators may take in anyone's."""
    if author != ctx.caller.user_id:
        rights.require_narrator(ctx)
    known = history.of_any_part(ctx.session, ctx.campaign.id, message)
    prose, is_absent = journal.clean_prose(text), known is None or known.post.retracted
    if known and not (is_absent or _lacks_asides(known, prose)):
        raise Refusal("story-already")
    if not prose:
        raise Refusal("story-empty")
    scene = journal.scene_here(ctx, quietly=True)
    if entry := known:
        origin = entry.post.origin and replace(entry.post.origin, is_kept_out=False)
        journal.revise(
            ctx, entry, replace(entry.post, retracted=False, keeps_asides=True, origin=origin), prose
        )
    else:
        member = ctx.member_for(author)
        post = replace(signature(ctx, member), keeps_asides=True)
        entry = journal.record(ctx, Kind.PROSE, post, prose, scene=scene)
        entry.member_id, entry.message_id = member.id, message
    if is_absent:
        calm.count_post(ctx, scene, entry)
    return say(Text("story-added"))


def _lacks_asides(entry: EntryRow, prose: str) -> bool:
    return bool(entry.post.origin) and entry.prose != prose and entry.prose == story_of(prose)


def signature(ctx: CampaignContext, member: MemberRow) -> Post:
    """Return a member's ordinary post, under their character. A narrator with none here narrates."""
    kept = [row for row in ctx.owned(member) if not (row.npc or naming.only_minds(member, row))]
    active, waiting = ([row for row in kept if row.status == one] for one in (Status.ACTIVE, Status.PENDING))
    heroes = active or waiting
    here = [row for row in heroes if row in ctx.cast(ctx.scene_here) and row.player == member.id]
    if member.narrator and not here:
        return Post(writing.NARRATION, role=Role.NARRATION, origin=Origin())
    theirs = [row for row in here or heroes if row.id == member.playing] or here or heroes
    if len(theirs) == 1:
        return Post(speaker=theirs[0].who, origin=Origin())
    return Post(listed(row.who for row in theirs), origin=Origin())


def edit(ctx: CampaignContext, message: Chosen) -> Reply:
    """Offer a post's prose in a form."""
    return edit_form(ctx, str(_chosen(ctx, message).number))


def edit_form(ctx: CampaignContext, number: str) -> Reply:
    """Offer an entry's prose in a form."""
    entry = _numbered(ctx, number)
    shown = former_prose.mark(entry.prose)
    return writing.prose_form(
        Text("form-edit-post"), "post-edited", number, shown, value=entry.prose, required=False
    )


def save(ctx: CampaignContext, number: str, shown: str = "", *, text: str) -> Reply:
    """Give a post new prose. With none and no picture, the post is deleted."""
    entry, prose = _numbered(ctx, number), journal.clean_prose(text)
    if not (prose or entry.post.illustrated):
        return _delete(ctx, entry)
    if prose != (before := entry.prose):
        authors.tell_of_change(ctx, entry, prose)
        journal.revise(ctx, entry, entry.post, prose)
    reply = say(Text("post-edited-in-story" if entry.post.origin else "post-edited"))
    return former_prose.hand_back(reply, [before], [prose], shown)


def delete(ctx: CampaignContext, message: Chosen) -> Reply:
    """Delete a post, and give its prose back in case that was a mistake."""
    return _delete(ctx, _chosen(ctx, message))


def remove(ctx: CampaignContext, entry: EntryRow) -> None:
    """Take a post out of the story. What it declared or rolled stands."""
    if picture := queries.illustration(ctx.session, entry):
        ctx.session.delete(picture)
    journal.retract(ctx, entry)
    if entry.scene_id:
        calm.discount_post(ctx.scene_by_id(entry.scene_id), entry)


def _delete(ctx: CampaignContext, entry: EntryRow) -> Reply:
    prose = Panel(Text("post-deleted-text"), [Prose(entry.prose)])
    lines = [Text("post-deleted-in-story" if entry.post.origin else "post-deleted")]
    lines += [Text("post-declaration-stands")] if entry.post.events else []
    if origin := entry.post.origin:
        entry.post = replace(entry.post, origin=replace(origin, is_kept_out=True))
    if scene := ctx.scene_here:
        asks.drop(ctx, scene, (ask for ask in asks.of(scene).open if ask.entry == entry.number))
    authors.tell_of_change(ctx, entry, "")
    remove(ctx, entry)
    return Reply(lines, panels=[prose])


def _chosen(ctx: CampaignContext, message: Chosen) -> EntryRow:
    entry = history.of_any_part(ctx.session, ctx.campaign.id, message.id)
    if entry is None and not message.is_ours:
        raise Refusal("post-not-in-story")
    return _editable(ctx, entry)


def _numbered(ctx: CampaignContext, number: str) -> EntryRow:
    return _editable(ctx, ctx.entry(journal.entry_number(number)))


def _editable(ctx: CampaignContext, entry: EntryRow | None) -> EntryRow:
    if entry and entry.kind == Kind.REPORT:
        raise Refusal("post-is-report")
    if entry is None or not viewer.of(ctx).opens(entry.scene_id):
        raise Refusal("post-not-prose")
    if entry.readers is not None or entry.kind not in (Kind.PROSE, Kind.DECLARATION):
        raise Refusal("post-not-prose")
    if entry.post.retracted:
        raise Refusal("post-not-in-story")
    if not (ctx.member.narrator or entry.member_id == ctx.member.id):
        raise Refusal("post-not-yours")
    return entry
