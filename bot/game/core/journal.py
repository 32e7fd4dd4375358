"""Writing the journal, and the outbox rows that carry its entries to Discord."""

import secrets
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace

from bot.game.core import closed_places, pings, rights, viewer
from bot.game.core.clearance import Clearance
from bot.game.core.context import CampaignContext, new_id
from bot.store import queries
from bot.store.documents import Button, Post, Role, Seal, Tone
from bot.store.limits import TEXT_LIMIT
from bot.store.pending_work import Route
from bot.store.rows import EntryRow, Kind, MemberRow, OutboxRow, SceneRow, Status
from rules.dice.source import commitment, new_seed
from rules.events import Event
from rules.language.folding import fold
from rules.language.names import NAME_LIMIT, one_line
from rules.text import Refusal, Text, Wording, listed, mentions, nodes, veiled_about
from rules.written import WrittenSystem

ERASED = "…"
"""What is left of the words of a user who was erased."""
_UNOPENED = 0
"""In place of the entry that seals a scene, until its first post. No entry has this number."""


def clean_prose(typed: str | None) -> str:
    """Return prose fit to store, or refuse it."""
    prose = (typed or "").replace("\0", "").strip()
    if len(prose) > TEXT_LIMIT:
        raise Refusal("text-too-long", length=len(prose), limit=TEXT_LIMIT)
    return prose


def checksum(prose: str) -> int:
    """Return a number that tells later whether some prose is still the same."""
    return zlib.crc32(prose.encode(errors="replace"))


def entry_number(typed: str) -> int:
    """Read the number of an entry from a button. No entry has the number 0."""
    return int(typed) if typed.isascii() and typed.isdecimal() and len(typed) < 10 else 0


def scene_here(ctx: CampaignContext, *, quietly: bool = False) -> SceneRow:
    """Return the scene of the caller's place, opening it if this is the first thing to happen there.

    Prose alone opens it `quietly`: its first post, with the seal, waits until there is something to play.
    """
    if (scene := ctx.scene_here) is None:
        scene = ctx.scene_here = new_scene(ctx, ctx.caller.channel_id)
        scene.private = ctx.caller.in_private_thread
    # A campaign that is made in a thread has a name of its own.
    if scene.sealed_by == _UNOPENED and ctx.last_entry and not scene.title:
        scene.title = _title(ctx.caller.thread_name)
    if scene.sealed_by == _UNOPENED and not quietly:
        begin_reading(ctx, scene)
        may_change = isinstance(ctx.system, WrittenSystem)  # Its starter is chosen after this post.
        game = Event(Text("table-opens") if may_change else Text("scene-opens", system=ctx.system.label))
        join = Button(Text("button-join"), "join", tone=Tone.MAIN)
        post = Post(scene.title or ctx.campaign.name, events=(game,), buttons=(join,), role=Role.CURTAIN)
        publish_sealed(ctx, scene, Kind.SCENE, post)
    return scene


def new_scene(ctx: CampaignContext, channel: int) -> SceneRow:
    """Give a place a scene, in which nothing has been played."""
    return ctx.add(SceneRow(ctx.campaign.id, new_id(), channel, new_seed(), new_seed(), sealed_by=_UNOPENED))


def _title(thread_name: str) -> str:
    title = one_line(thread_name)[:NAME_LIMIT].strip()
    return title if fold(title) else ""


def is_chat(ctx: CampaignContext) -> bool:
    """Say whether the caller is in a thread where nobody has played, and whose posts were never read."""
    scene = ctx.scene_here
    if ctx.caller.parent_id is None or (scene and (scene.sealed_by != _UNOPENED or scene.last_read)):
        return False
    return queries.place(ctx.session, ctx.caller.channel_id) is None


def begin_reading(ctx: CampaignContext, scene: SceneRow) -> None:
    """Call it before a scene opens in the caller's place: what a chat thread held until now stays out."""
    if is_chat(ctx):
        scene.last_read, ctx.has_opened_thread = ctx.caller.interaction_id or 0, True


def scene_to_tell(ctx: CampaignContext) -> SceneRow:
    """Return the caller's scene for what is not play, and so leaves a chat thread as it is."""
    return scene_here(ctx, quietly=is_chat(ctx))


def publish(ctx: CampaignContext, scene: SceneRow, kind: Kind, post: Post, prose: str = "") -> EntryRow:
    """Record something for the whole table, and have it posted in a scene."""
    entry = record(ctx, kind, post, prose, scene=scene)
    if scene.channel_id is not None:
        _dispatch(ctx, entry.number, entry, scene.channel_id)
    return entry


def publish_sealed(
    ctx: CampaignContext, scene: SceneRow, kind: Kind, post: Post, prose: str = ""
) -> EntryRow:
    """Publish a post that also commits to the open round's seed."""
    entry = publish(ctx, scene, kind, replace(post, seal=Seal(scene.round, commitment(scene.seed))), prose)
    scene.sealed_by = entry.number
    return entry


def publish_for(ctx: CampaignContext, author: str, scene: SceneRow, kind: Kind, post: Post) -> EntryRow:
    """Publish words that a member typed for a scene. They stay theirs, whoever causes this and where."""
    entry = publish(ctx, scene, kind, Post())
    entry.post, entry.member_id = post, author or None
    return entry


def announce(
    ctx: CampaignContext, *lines: Wording, kind: Kind = Kind.EVENT, scene: SceneRow | None = None
) -> None:
    """Post some lines, in the caller's place unless told where."""
    tell(ctx, [Event(line) for line in lines], kind=kind, scene=scene)


def tell(
    ctx: CampaignContext,
    events: Iterable[Event],
    *,
    kind: Kind = Kind.EVENT,
    scene: SceneRow | None = None,
    role: Role = Role.NONE,
) -> EntryRow:
    """Post some events, and return their entry. If the table may see none of them, they are only recorded.

    One that is only about someone in a place closed to this scene's readers is told in that place.
    """
    table, told = viewer.at(ctx, scene), dict[str | None, list[Event]]()
    for event in events:
        told.setdefault(_elsewhere(table, event), []).append(event)
    here = told.pop(None, [])
    for home, some in told.items():
        tell(ctx, some, kind=kind, scene=ctx.scene_by_id(home or ""))
    post = Post(events=table.screened(here), role=role)
    if any(event.is_public for event in post.events):
        return publish(ctx, scene or scene_to_tell(ctx), kind, post)
    return record(ctx, kind, post, scene=scene or ctx.scene_here, readers=())


def record(
    ctx: CampaignContext,
    kind: Kind,
    post: Post,
    prose: str = "",
    *,
    scene: SceneRow | None = None,
    readers: tuple[str, ...] | None = None,
) -> EntryRow:
    """Add an entry to the journal without posting it."""
    if kind in (Kind.DECLARATION, Kind.REPORT):
        rights.require_running(ctx)
    if scene and readers is None:
        _ask_if_told_elsewhere(ctx, scene.id, post, prose)
    if kind in (Kind.PROSE, Kind.DECLARATION):
        _settle_sheets(ctx, post)
    ctx.last_entry += 1
    post = _disclosed(ctx, post, readers or ())
    entry = EntryRow(ctx.campaign.id, ctx.last_entry, kind, ctx.now, post, prose, readers)
    entry.member_id = ctx.member.id or None
    if scene:
        entry.scene_id, entry.round = scene.id, scene.round
    stands_alone = post.buttons or post.role is Role.TIME_PASSING
    if ctx.gathered is not None and kind in (Kind.ROLL, Kind.EVENT) and readers is None and not stands_alone:
        ctx.gathered[entry.number] = entry
    return ctx.add(entry)


@contextmanager
def gathering(ctx: CampaignContext, *, spoiler: bool = False) -> Iterator[dict[int, EntryRow]]:
    """Record public rolls and events without posting them, and give them by number, for one post to tell.

    If that post is a `spoiler`, they must be too: a recap tells them, and not the post.
    """
    ctx.gathered = gathered = dict[int, EntryRow]()
    try:
        yield gathered
        for entry in gathered.values() if spoiler else ():
            entry.post = replace(entry.post, spoiler=True)
    finally:
        ctx.gathered = None


def amend(ctx: CampaignContext, entry: EntryRow, post: Post, prose: str) -> None:
    """Rewrite a character's turn. Its earlier version is kept, for its author alone."""
    editor = ctx.member.id or None
    record(ctx, Kind.AUDIT, entry.post, entry.prose, readers=()).member_id = entry.member_id
    # Prose stays under its author's id, whoever amends the post, so that its author alone can erase it.
    if prose != entry.prose:
        entry.member_id = editor
    revise(ctx, entry, post, prose)


def revise(ctx: CampaignContext, entry: EntryRow, post: Post, prose: str) -> None:
    """Change an entry, and have its message edited if the bot posted one."""
    if entry.scene_id and entry.readers is None and prose not in ("", entry.prose):
        _ask_if_told_elsewhere(ctx, entry.scene_id, post, prose)
    cause = record(ctx, Kind.AUDIT, Post("amend"), readers=())
    entry.post, entry.prose, entry.revised = _disclosed(ctx, post), prose, cause.number
    channel = ctx.scene_by_id(entry.scene_id).channel_id if entry.scene_id else None
    if channel and entry.readers is None and not post.origin:
        _dispatch(ctx, cause.number, entry, channel)


def retract(ctx: CampaignContext, entry: EntryRow) -> None:
    """Take an entry's prose out of the story, and its message out of the channel."""
    post = replace(entry.post, retracted=True, illustrated=False)
    if entry.kind == Kind.DECLARATION and not (entry.prose or entry.message_id):  # It was never posted.
        entry.post = post
    elif not entry.post.retracted:
        revise(ctx, entry, post, "")


def acknowledge(ctx: CampaignContext, entry: EntryRow, on: bool) -> None:
    """Have the bot's tick put under an ordinary post, or taken away. Nothing is sent if it is already so.

    This changes the entry's `origin`, so an earlier copy of that must not be written back.
    """
    origin, message = entry.post.origin, entry.message_id if on else None
    if origin is None or origin.acknowledged == message:
        return
    entry.post = replace(entry.post, origin=replace(origin, acknowledged=message))
    if entry.scene_id and (channel := ctx.scene_by_id(entry.scene_id).channel_id):
        cause = record(ctx, Kind.AUDIT, Post("acknowledge"), readers=())
        _dispatch(ctx, cause.number, entry, Route.for_reactions(ctx.campaign.id, channel).address)


def send_letter(
    ctx: CampaignContext,
    members: Iterable[MemberRow],
    post: Post,
    prose: str = "",
    kind: Kind = Kind.LETTER,
    *,
    ping: bool = False,
) -> None:
    """Tell some members something in private: at their next command, and by DM if they asked for that.

    A `ping` goes by DM too, since one in the channel would show that there is a secret.
    """
    readers = [member for member in members if member.user_id]
    if not readers:
        return
    entry = record(ctx, kind, post, prose, scene=ctx.scene_here, readers=tuple(m.id for m in readers))
    pinged = pings.for_turn(ctx, (member.id for member in readers)) if ping else ()
    for member in readers:
        if not (prose and member is ctx.member):  # Nobody needs to be told what they have just written.
            member.inbox += (entry.number,)
        is_sent = (member.wants_dm or member.id in pinged) and member is not ctx.member
        if is_sent and member.user_id and _may_read(ctx, member, member.user_id, entry):
            _dispatch(ctx, entry.number, entry, member.user_id, direct=True)


def _may_read(ctx: CampaignContext, member: MemberRow, user: int, letter: EntryRow) -> bool:
    """Hold a direct message to what the inbox would show. Discord is asked only if its answer matters."""
    scene = ctx.scene_here
    if scene is None or scene.place is None:
        return True
    kept_out = Clearance(member.id, member.narrator, frozenset([scene.id]))
    return (
        kept_out.allows(letter.kind, letter.readers, scene.id)
        or ctx.caller.sight.admits(ctx.campaign.guild_id, scene.place, user) is not False
    )


def _dispatch(
    ctx: CampaignContext, order: int, entry: EntryRow, address: int, *, direct: bool = False
) -> None:
    if entry.number not in (ctx.gathered or ()):
        nonce = secrets.token_hex(8)
        ctx.add(OutboxRow(ctx.campaign.id, order, entry.number, address, direct, nonce, ctx.now))


def _elsewhere(table: viewer.Viewer, event: Event) -> str | None:
    """Return the closed scene where the characters of an event are, if none is in sight."""
    named = table.ctx.characters([*mentions(event.outcome)])
    return named[0].home if named and not any(table.opens(row.home) for row in named) else None


def _ask_if_told_elsewhere(ctx: CampaignContext, scene: str, post: Post, prose: str) -> None:
    said = listed([post.title, *(event.outcome for event in post.events if event.is_public)])
    is_elsewhere = ctx.scene_here is None or scene != ctx.scene_here.id
    if is_elsewhere and (prose or any(map(_is_typed_words, nodes(said)))):
        closed_places.ask_before_telling(ctx, [scene])


def _is_typed_words(node: Wording) -> bool:
    return isinstance(node, str) and any(map(str.isalpha, node))


def _settle_sheets(ctx: CampaignContext, post: Post) -> None:
    """Whoever a post is signed by has taken part, so a change to their sheet now waits for a narrator."""
    for row in ctx.characters([*mentions(post.speaker or post.title)]):
        row.played |= row.status == Status.ACTIVE


def _disclosed(ctx: CampaignContext, post: Post, readers: tuple[str, ...] = ()) -> Post:
    """Settle now which scores are public, so that the entry reads the same whenever it is shown."""
    said = (wording for event in (*post.events, *post.changes) for wording in (event.outcome, *event.details))
    if not (about := veiled_about(listed(said))):
        return post
    lift = viewer.settled(ctx, ctx.characters([*about]), readers).event
    return replace(post, events=tuple(map(lift, post.events)), changes=tuple(map(lift, post.changes)))
