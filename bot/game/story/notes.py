"""Clues, handouts, lore and plans. A note is an entry of the journal, which says who may read it."""

import hashlib
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

from bot.game.core import closed_places, journal, viewer
from bot.game.core.context import CampaignContext, Question
from bot.game.core.journal import ERASED
from bot.game.core.reply import Field, File, Form, Menu, Panel, Prose, Reply, say
from bot.game.story import audiences, editing
from bot.game.story.audiences import EVERYONE, NARRATORS
from bot.store import history, queries
from bot.store.documents import Button, Post
from bot.store.limits import CHOICES_LIMIT
from bot.store.rows import EntryRow, IllustrationRow, Kind, SceneRow
from rules.events import Event
from rules.language.catalog import Voice
from rules.language.folding import fold
from rules.language.names import Option, clean_name, is_named, pick
from rules.text import Refusal, Text, Wording, listed

NOTE_LIMIT = 200
"""For each author. A limit for the campaign would tell players how many notes are kept from them."""
_KEY = re.compile(r"[0-9a-f]{10}")


@dataclass(frozen=True, slots=True)
class Note:
    """A note's title, and its entry."""

    title: str
    entry: EntryRow

    @property
    def key(self) -> str:
        """What buttons know it by. Its entry's number would count the secrets made before it."""
        return key_for(self.entry.member_id, self.title)


def key_for(author: str | None, title: str) -> str:
    """Return the key of a member's note."""
    return hashlib.sha256(f"{author} {fold(title)}".encode()).hexdigest()[:10]


def add(
    ctx: CampaignContext,
    title: str,
    text: str | None = None,
    audience: str | None = None,
    webp: bytes | None = None,
) -> Reply:
    """Write a note. Under a title that the caller has used, change what is given and keep the rest."""
    author = audiences.signatory(ctx)
    title, prose, known = clean_name(title), journal.clean_prose(text), readable(ctx)
    old = next((note for note in known if _is_own(ctx, note) and fold(note.title) == fold(title)), None)
    if not (prose or webp or (old and audience)):
        return _form(title, _whole(ctx, old).prose if old else "", _spelled(ctx, old, audience))
    if old:
        return _change(ctx, old, prose, webp, audience)
    if sum(note.entry.member_id == ctx.member.id for note in known) >= NOTE_LIMIT:
        raise Refusal("note-too-many", limit=NOTE_LIMIT)
    post = Post(Text("note-title", title=title), notes=(Text("note-by", name=author.who),) if author else ())
    readers = audiences.widened(ctx, (ctx.member.id,), audience)
    note = Note(title, _write(ctx, post, prose, webp, readers))
    _tell_new_readers(ctx, note, ())
    return _receipt(ctx, "note-added", note)


def submit(ctx: CampaignContext, *, title: str, text: str, audience: str = "") -> Reply:
    """Write the note of a form."""
    if not journal.clean_prose(text):
        raise Refusal("note-empty")
    return add(ctx, title, text, audience)


def share(ctx: CampaignContext, key: str, audience: str) -> Reply:
    """Let more people read a note."""
    return _change(ctx, _controlled(ctx, key), "", None, audience)


def remove(ctx: CampaignContext, title: str) -> Reply:
    """Remove a note, and give its text back in case that was a mistake."""
    note = _controlled(ctx, title)
    entry = _whole(ctx, note)
    former = Panel(Text("note-former-text"), [Prose(entry.prose)])
    _drop(ctx, entry)
    return Reply([Text("note-removed", title=note.title)], panels=[former])


def show(ctx: CampaignContext, title: str | None = None) -> Reply:
    """Show a note, or list those that the caller may read."""
    if not title:
        return _index(ctx)
    note = _named(ctx, title)
    entry = _whole(ctx, note)
    webp, heading = _picture(ctx, entry), entry.post.title
    image = File("note.webp", webp, note.title) if webp else None
    footer = listed([*entry.post.notes, _audience(ctx, note)], " · ")
    return Reply([Prose(entry.prose)], heading, controls=_sharing(ctx, note), image=image, footer=footer)


def options(ctx: CampaignContext, notes: Sequence[Note] | None = None) -> list[Option]:
    """Offer the notes that the caller may read. A title that several have is told apart by its author."""
    notes = readable(ctx) if notes is None else notes
    uses = Counter(fold(note.title) for note in notes)

    def option(note: Note) -> Option:
        author = note.entry.post.notes
        if uses[fold(note.title)] > 1 and not _is_own(ctx, note):
            return Option(note.key, listed([note.title, *(author or [NARRATORS.label])], " · "))
        return Option(note.key, note.title, note=listed(author))

    return list(map(option, notes))


def readable(ctx: CampaignContext) -> list[Note]:
    """Return the notes that the caller may read, newest first and without their text."""
    entries, notes = history.notes(ctx.session, ctx.campaign.id), []
    clearance = viewer.of(ctx).clearance(entry.scene_id for entry in entries)
    for entry in filter(None, map(clearance.entry, entries)):
        title = entry.post.title.args.get("title") if isinstance(entry.post.title, Text) else None
        if isinstance(title, str) and title != ERASED:
            notes.append(Note(title, entry))
    return notes


def _change(ctx: CampaignContext, note: Note, prose: str, webp: bytes | None, audience: str | None) -> Reply:
    entry = _whole(ctx, note)
    before, former = entry.readers, entry.prose
    if audience and _is_apart(ctx, entry) and not is_named(audience, EVERYONE, ctx.catalog):
        raise Refusal("note-in-thread", title=note.title)
    readers = audiences.widened(ctx, before, audience)
    moved = bool(audience) and readers is None and entry.scene_id != journal.scene_to_tell(ctx).id
    if moved and _would_lose_readers(ctx, entry):
        raise Refusal("note-not-into-thread", title=note.title)
    if (prose and prose != former) or webp:
        _ask_if_read_by_others(ctx, note, readers, audience)
        spreads = before != readers or (moved and not viewer.at(ctx).opens(entry.scene_id))
        keeps_some = (former and not prose) or (entry.post.illustrated and not webp)
        if spreads and keeps_some:
            Question("note-ask-kept", Text("note-confirm-kept"), title=note.title).put_to(ctx.caller)
    if webp or moved:
        old, scene = entry, None if moved or not entry.scene_id else ctx.scene_by_id(entry.scene_id)
        entry = _write(ctx, old.post, prose or former, webp or _picture(ctx, old), readers, scene)
        entry.member_id = old.member_id
        _drop(ctx, old)
    elif prose and prose != former:
        journal.revise(ctx, entry, entry.post, prose)
    entry.readers, note = readers, Note(note.title, entry)
    _tell_new_readers(ctx, note, before or ())
    receipt = _receipt(ctx, "note-changed", note)
    lost = former and former not in entry.prose
    return replace(receipt, panels=[Panel(Text("note-former-text"), [Prose(former)])]) if lost else receipt


def _would_lose_readers(ctx: CampaignContext, entry: EntryRow) -> bool:
    """Say whether posting a note here could take it from someone who has it."""
    if entry.readers is None:
        return not viewer.at(ctx, ctx.scene_by_id(entry.scene_id or "")).views(ctx.caller.channel_id)
    return entry.readers != (entry.member_id,) and closed_places.is_apart(ctx, ctx.caller.channel_id)


def _ask_if_read_by_others(
    ctx: CampaignContext, note: Note, readers: tuple[str, ...] | None, audience: str | None
) -> None:
    """New words are for those whom `for` names, whoever was given the last ones under this title."""
    meant = audiences.widened(ctx, (ctx.member.id,), audience)
    if meant is not None and (readers is None or {*readers} - {*meant}):
        Question("note-ask", Text("note-confirm"), title=note.title, readers=_audience(ctx, note)).put_to(
            ctx.caller
        )


def _spelled(ctx: CampaignContext, note: Note | None, audience: str | None) -> str:
    """Return what a form's For box holds: what was typed, or else who reads the note now."""
    if audience or note is None:
        return audiences.spelled(ctx, audience or "")
    if (readers := note.entry.readers) is None:
        is_here = ctx.scene_here and ctx.scene_here.id == note.entry.scene_id
        return Voice(ctx.catalog, ctx.caller.language)(EVERYONE.label) if is_here else ""
    others = {*readers} - {ctx.member.id}
    return ", ".join(row.name for row in audiences.heroes(ctx) if row.player in others)


def _write(
    ctx: CampaignContext,
    post: Post,
    prose: str,
    webp: bytes | None,
    readers: tuple[str, ...] | None,
    scene: SceneRow | None = None,
) -> EntryRow:
    """A note for everyone is posted in a scene, by default this one. Any other belongs to no scene."""
    post = Post(post.title, notes=post.notes, illustrated=bool(webp))
    if readers is None:
        entry = journal.publish(ctx, scene or journal.scene_to_tell(ctx), Kind.NOTE, post, prose)
    else:
        entry = journal.record(ctx, Kind.NOTE, post, prose, readers=readers)
    if webp:
        ctx.add(IllustrationRow(ctx.campaign.id, entry.number, webp))
    return entry


def _drop(ctx: CampaignContext, entry: EntryRow) -> None:
    entry.post = replace(entry.post, title="", notes=())
    editing.remove(ctx, entry)


def _tell_new_readers(ctx: CampaignContext, note: Note, before: tuple[str, ...]) -> None:
    button = Button(Text("note-button-read"), "note", (note.key,))
    letter = Post(events=(Event(Text("note-given", title=note.title)),), buttons=(button,))
    for reader in note.entry.readers or ():
        if reader not in (*before, ctx.member.id):
            journal.send_letter(ctx, [ctx.members[reader]], letter, ping=True)


def _receipt(ctx: CampaignContext, key: str, note: Note) -> Reply:
    return say(Text(key, title=note.title), _audience(ctx, note), controls=_sharing(ctx, note))


def _form(title: str, text: str, audience: str) -> Reply:
    fields = [
        Field("title", Text("note-field-title"), title, required=True),
        Field("text", Text("field-text"), text, required=True, long=True),
        Field("audience", Text("note-field-for"), audience, Text("note-hint-for")),
    ]
    return Reply(form=Form(Text("note-form"), "note-add", (), fields))


def _index(ctx: CampaignContext) -> Reply:
    if not (notes := readable(ctx)):
        return say(Text("note-none"))
    lines = [listed([note.entry.post.title, *note.entry.post.notes, _mark(note)], " · ") for note in notes]
    menu = Menu(Text("note-menu-read"), "note", (), options(ctx, notes)[:CHOICES_LIMIT])
    return Reply(lines, Text("note-index"), controls=[menu])


def _mark(note: Note) -> str:
    return "" if note.entry.readers is None else "🔒"


def _audience(ctx: CampaignContext, note: Note) -> Wording:
    """Say who may read a note. Those who were only given it do not learn who else was."""
    readers = note.entry.readers
    if readers is None:
        return Text("note-for-thread" if _is_apart(ctx, note.entry) else "note-for-all")
    if not _controls(ctx, note):
        return Text("note-for-you")
    names = [row.who for row in audiences.heroes(ctx) if row.player in readers]
    return Text("note-for-some", names=listed(names)) if names else Text("note-for-narrators")


def _sharing(ctx: CampaignContext, note: Note) -> list[Menu]:
    readers = note.entry.readers
    if readers is None or not _controls(ctx, note):
        return []
    others = [Option(row.id, row.name) for row in audiences.heroes(ctx) if row.player not in readers]
    return [Menu(Text("note-menu-share"), "note-share", (note.key,), [EVERYONE, *others][:CHOICES_LIMIT])]


def _named(ctx: CampaignContext, typed: str) -> Note:
    notes = readable(ctx)
    if _KEY.fullmatch(typed) and not any(typed in (note.key, note.title) for note in notes):
        raise Refusal("note-gone")
    chosen = pick(typed, options(ctx, notes), ctx.catalog, Text("what-note"))
    return next(note for note in notes if note.key == chosen.key)


def _controlled(ctx: CampaignContext, typed: str) -> Note:
    if not _controls(ctx, note := _named(ctx, typed)):
        raise Refusal("note-not-yours", title=note.title)
    return note


def _controls(ctx: CampaignContext, note: Note) -> bool:
    return ctx.member.narrator or _is_own(ctx, note)


def _is_apart(ctx: CampaignContext, entry: EntryRow) -> bool:
    return entry.readers is None and closed_places.is_apart(ctx, ctx.place_of(entry.scene_id or ""))


def _is_own(ctx: CampaignContext, note: Note) -> bool:
    return note.entry.member_id == ctx.member.id


def _whole(ctx: CampaignContext, note: Note) -> EntryRow:
    return ctx.session.get_one(EntryRow, (ctx.campaign.id, note.entry.number))


def _picture(ctx: CampaignContext, entry: EntryRow) -> bytes | None:
    row = queries.illustration(ctx.session, entry)
    return row.webp if row else None
