"""Writing the journal, and the outbox rows that carry its entries to Discord."""

import secrets
from collections.abc import Iterable
from dataclasses import replace

from bot.game import rights
from bot.game.table import Table, new_id
from bot.store import history
from bot.store.documents import Button, Post, Tone
from bot.store.rows import EntryRow, Kind, MemberRow, OutboxRow, SceneRow
from rules.dice.source import commitment, new_seed
from rules.events import Event
from rules.text import Phrase, Refusal, Text, Wording, is_veiled

PROSE_LIMIT = 4000


def clean_prose(typed: str | None) -> str:
    """Return prose fit to store, or refuse it."""
    prose = (typed or "").replace("\0", "").strip()
    if len(prose) > PROSE_LIMIT:
        raise Refusal("text-too-long", length=len(prose), limit=PROSE_LIMIT)
    return prose


def entry_number(typed: str) -> int:
    """Read the number of an entry from a button. No entry has the number 0."""
    return int(typed) if typed.isascii() and typed.isdecimal() and len(typed) < 10 else 0


def scene_here(table: Table) -> SceneRow:
    """Return the scene of the caller's place, opening it if this is the first thing to happen there."""
    if table.scene_here is None:
        scene = SceneRow(table.campaign.id, new_id(), table.caller.channel_id, new_seed(), new_seed())
        scene.private = table.caller.in_private_thread
        table.scene_here = table.ledger.add(scene)
        game = Event(Text("scene-opens", system=table.system.label))
        join = Button(Text("button-join"), "join", tone=Tone.MAIN)
        publish_sealed(table, scene, Kind.SCENE, Post(table.campaign.name, events=(game,), buttons=(join,)))
    return table.scene_here


def publish(table: Table, scene: SceneRow, kind: Kind, post: Post, prose: str = "") -> EntryRow:
    """Record something for the whole table, and have it posted in a scene."""
    entry = record(table, kind, post, prose, scene=scene)
    if scene.channel_id is not None:
        _dispatch(table, entry.number, entry, scene.channel_id)
    return entry


def publish_sealed(table: Table, scene: SceneRow, kind: Kind, post: Post, prose: str = "") -> EntryRow:
    """Publish a post that also commits to the open round's seed."""
    seal = Text("seal-next", round=scene.round, hash=commitment(scene.seed))
    entry = publish(table, scene, kind, replace(post, notes=(*post.notes, seal)), prose)
    scene.sealed_by = entry.number
    return entry


def announce(table: Table, *lines: Wording, kind: Kind = Kind.EVENT, scene: SceneRow | None = None) -> None:
    """Post some lines, in the caller's place unless told where."""
    tell(table, [Event(line) for line in lines], kind=kind, scene=scene)


def tell(
    table: Table, events: Iterable[Event], *, kind: Kind = Kind.EVENT, scene: SceneRow | None = None
) -> EntryRow:
    """Post some events. If the table may see none of them, they are only recorded."""
    post = Post(events=tuple(_screened(table, event) for event in events))
    if any(event.privy is None for event in post.events):
        return publish(table, scene or scene_here(table), kind, post)
    return record(table, kind, post, scene=scene or table.scene_here, readers=())


def record(
    table: Table,
    kind: Kind,
    post: Post,
    prose: str = "",
    *,
    scene: SceneRow | None = None,
    readers: tuple[str, ...] | None = None,
) -> EntryRow:
    """Add an entry to the journal without posting it."""
    table.last_entry += 1
    entry = EntryRow(
        table.campaign.id, table.last_entry, kind, table.now, _disclosed(table, post), prose, readers
    )
    entry.member_id = table.member.id or None
    if scene:
        entry.scene_id, entry.round = scene.id, scene.round
    return table.ledger.add(entry)


def amend(table: Table, scene: SceneRow, number: int, post: Post, prose: str) -> None:
    """Rewrite a published entry, and have its message edited."""
    if entry := history.entry(table.ledger, table.campaign.id, number):
        cause = record(table, Kind.AUDIT, entry.post, entry.prose, scene=scene, readers=())
        # Prose stays under its author's id, whoever amends the post, so that its author alone can erase it.
        editor, cause.member_id = cause.member_id, entry.member_id
        if editor != entry.member_id:
            record(table, Kind.AUDIT, Post("amend"), scene=scene, readers=())
        if not prose or prose != entry.prose:
            entry.member_id = editor
        entry.post, entry.prose = _disclosed(table, post), prose
        if scene.channel_id is not None:
            _dispatch(table, cause.number, entry, scene.channel_id)


def send_letter(table: Table, members: Iterable[MemberRow], post: Post) -> None:
    """Tell some members something in private: at their next command, and by DM if they asked for that."""
    readers = [member for member in members if member.user_id]
    if not readers:
        return
    entry = record(table, Kind.LETTER, post, scene=table.scene_here, readers=tuple(m.id for m in readers))
    for member in readers:
        member.inbox += (entry.number,)
        if member.wants_dm and member.user_id and member is not table.member:
            _dispatch(table, entry.number, entry, member.user_id, direct=True)


def _dispatch(table: Table, order: int, entry: EntryRow, address: int, *, direct: bool = False) -> None:
    nonce = secrets.token_hex(8)
    table.ledger.add(OutboxRow(table.campaign.id, order, entry.number, address, direct, nonce, table.now))


def _screened(table: Table, event: Event) -> Event:
    hidden = rights.names_someone_hidden(table, Phrase((event.outcome, *event.details)))
    return replace(event, privy=()) if hidden else event


def _disclosed(table: Table, post: Post) -> Post:
    """Settle now which scores are public, so that the entry reads the same whenever it is shown."""
    said = (wording for event in (*post.events, *post.changes) for wording in (event.outcome, *event.details))
    if not any(map(is_veiled, said)):
        return post
    lift = rights.guarded(table).disclose

    def events(some: tuple[Event, ...]) -> tuple[Event, ...]:
        return tuple(Event(lift(e.outcome), tuple(map(lift, e.details)), e.privy) for e in some)

    return replace(post, events=events(post.events), changes=events(post.changes))
