"""Writing notes: adding, editing, sharing and removing them."""

from collections.abc import Sequence
from dataclasses import replace

from bot.game.core import closed_places, journal, viewer
from bot.game.core.context import CampaignContext, Question
from bot.game.core.reply import Field, Form, Panel, Prose, Reply, say
from bot.game.story import audiences, authorship, editing, notes
from bot.game.story.audiences import EVERYONE
from bot.game.story.notes import Note
from bot.game.turns import former_prose
from bot.store.documents import Button, Post
from bot.store.rows import EntryRow, IllustrationRow, Kind, SceneRow
from rules.events import Event
from rules.language.catalog import Voice
from rules.language.folding import fold
from rules.language.names import clean_name, is_named
from rules.text import Refusal, Text

NOTE_LIMIT = 200
"""For each author. A limit for the campaign would tell players how many notes are kept from them."""


def add(
    ctx: CampaignContext,
    title: str,
    text: str | None = None,
    audience: str | None = None,
    webp: bytes | None = None,
) -> Reply:
    """Write a note. Under the title of one that the caller may edit, change only what is given."""
    author = audiences.signatory(ctx)
    title, prose, known = clean_name(title), journal.clean_prose(text), notes.readable(ctx)
    old = _namesake(ctx, known, title)
    if not (prose or webp or (old and audience)):
        return edit_form(ctx, old.key) if old else _form(title, audiences.spelled(ctx, audience or ""))
    if old:
        return _change(ctx, old, prose, webp, audience, by_title=True)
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


def edit_form(ctx: CampaignContext, key: str, _shown: str = "") -> Reply:
    """Offer a note's text in a form, which says who will read it."""
    note = _editable(ctx, key)
    entry = notes.whole(ctx, note)
    box = Field(
        "text", Text("field-text"), entry.prose, required=True, long=True, note=notes.who_reads(ctx, note)
    )
    return Reply(form=Form(note.title, "note-edited", (note.key, _version(ctx, note)), [box]))


def save(ctx: CampaignContext, key: str, shown: str, *, text: str) -> Reply:
    """Give a note the text of its form. If its text or its readers have changed meanwhile, ask first."""
    note = _editable(ctx, key)
    if not (prose := journal.clean_prose(text)):
        raise Refusal("note-empty")
    entry = notes.whole(ctx, note)
    former, is_stale = entry.prose, shown != _version(ctx, note)
    if is_stale:
        now = {"title": note.title, "readers": notes.who_reads(ctx, note)}
        Question("note-ask-stale", Text("note-confirm-stale"), **now).put_to(ctx.caller)
    _reword(ctx, entry, prose)
    return _changed(ctx, Note(note.title, entry), former)


def let_edit(ctx: CampaignContext, key: str, allowed: str) -> Reply:
    """Let a note's readers edit it, or take that back."""
    if not notes.keeps(ctx, note := notes.named(ctx, key)):
        raise Refusal("note-not-author", title=note.title)
    entry = notes.whole(ctx, note)
    entry.post = replace(entry.post, readers_edit=allowed == notes.ON)
    return _receipt(ctx, "note-opened" if allowed == notes.ON else "note-closed", Note(note.title, entry))


def share(ctx: CampaignContext, key: str, audience: str) -> Reply:
    """Let more people read a note."""
    return _change(ctx, _controlled(ctx, key), "", None, audience, by_title=False)


def remove(ctx: CampaignContext, title: str) -> Reply:
    """Remove a note, and give its text back in case that was a mistake."""
    note = _controlled(ctx, title)
    entry = notes.whole(ctx, note)
    former = Panel(Text("note-former-text"), [Prose(entry.prose)])
    _drop(ctx, entry)
    return Reply([Text("note-removed", title=note.title)], panels=[former])


def _namesake(ctx: CampaignContext, known: Sequence[Note], title: str) -> Note | None:
    """Return the note that a title means: the caller's own, or else the one that they may edit."""
    alike = [note for note in known if fold(note.title) == fold(title) and notes.may_edit(ctx, note)]
    alike = [note for note in alike if notes.is_own(ctx, note)] or alike
    if len(alike) > 1:
        raise Refusal("note-several", title=title)
    return alike[0] if alike else None


def _change(
    ctx: CampaignContext, note: Note, prose: str, webp: bytes | None, audience: str | None, *, by_title: bool
) -> Reply:
    entry, is_own = notes.whole(ctx, note), notes.is_own(ctx, note)
    before, former = entry.readers, entry.prose
    if webp and not is_own:  # A picture is erased with the note's author.
        raise Refusal("note-picture-not-yours", title=note.title)
    if not notes.may_share(ctx, note):
        if before is not None and audiences.widened(ctx, (ctx.member.id,), audience) != (ctx.member.id,):
            raise Refusal("note-not-yours", title=note.title)
        audience = None
    if audience and notes.is_apart(ctx, entry) and not is_named(audience, EVERYONE, ctx.catalog):
        raise Refusal("note-in-thread", title=note.title)
    readers = audiences.widened(ctx, before, audience)
    moved = bool(audience) and readers is None and entry.scene_id != journal.scene_to_tell(ctx).id
    if moved and _would_lose_readers(ctx, entry):
        raise Refusal("note-not-into-thread", title=note.title)
    if by_title and not is_own:  # They may have meant to write a note of their own.
        told = {"title": note.title, "readers": notes.who_reads(ctx, note)}
        Question("note-ask-theirs", Text("note-confirm-theirs"), **told).put_to(ctx.caller)
    if (prose and prose != former) or webp:
        if is_own:
            _ask_if_read_by_others(ctx, note, readers, audience)
        spreads = before != readers or (moved and not viewer.at(ctx).opens(entry.scene_id))
        keeps_some = (former and not prose) or (entry.post.illustrated and not webp)
        if spreads and keeps_some:
            Question("note-ask-kept", Text("note-confirm-kept"), title=note.title).put_to(ctx.caller)
    if webp or moved:
        old, scene = entry, None if moved or not entry.scene_id else ctx.scene_by_id(entry.scene_id)
        post = _signed(ctx, old, prose or former)
        entry = _write(ctx, post, prose or former, webp or notes.picture(ctx, old), readers, scene)
        entry.member_id = old.member_id
        _drop(ctx, old)
    elif prose:
        _reword(ctx, entry, prose)
    entry.readers, note = readers, Note(note.title, entry)
    _tell_new_readers(ctx, note, before or ())
    return _changed(ctx, note, former)


def _reword(ctx: CampaignContext, entry: EntryRow, prose: str) -> None:
    if prose != entry.prose:
        journal.revise(ctx, entry, _signed(ctx, entry, prose), prose)


def _signed(ctx: CampaignContext, entry: EntryRow, prose: str) -> Post:
    return replace(entry.post, written_by=authorship.after_edit(entry, prose, ctx.member.id))


def _version(ctx: CampaignContext, note: Note) -> str:
    """Mark a note's text and its readers, as far as the caller may know who they are."""
    readers = Voice(ctx.catalog, ctx.campaign.language)(notes.who_reads(ctx, note))
    return former_prose.mark(f"{note.entry.scene_id} {readers} {notes.whole(ctx, note).prose}")


def _changed(ctx: CampaignContext, note: Note, former: str) -> Reply:
    receipt = _receipt(ctx, "note-changed", note)
    lost = former and former not in note.entry.prose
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
        Question(
            "note-ask", Text("note-confirm"), title=note.title, readers=notes.who_reads(ctx, note)
        ).put_to(ctx.caller)


def _write(
    ctx: CampaignContext,
    post: Post,
    prose: str,
    webp: bytes | None,
    readers: tuple[str, ...] | None,
    scene: SceneRow | None = None,
) -> EntryRow:
    """A note for everyone is posted in a scene, by default this one. Any other belongs to no scene."""
    post = replace(post, illustrated=bool(webp))
    if readers is None:
        entry = journal.publish(ctx, scene or journal.scene_to_tell(ctx), Kind.NOTE, post, prose)
    else:
        entry = journal.record(ctx, Kind.NOTE, post, prose, readers=readers)
    if webp:
        ctx.add(IllustrationRow(ctx.campaign.id, entry.number, webp))
    return entry


def _drop(ctx: CampaignContext, entry: EntryRow) -> None:
    entry.post = replace(entry.post, title="", notes=(), written_by=())
    editing.remove(ctx, entry)


def _tell_new_readers(ctx: CampaignContext, note: Note, before: tuple[str, ...]) -> None:
    button = Button(Text("note-button-read"), "note", (note.key,))
    letter = Post(events=(Event(Text("note-given", title=note.title)),), buttons=(button,))
    for reader in note.entry.readers or ():
        if reader not in (*before, ctx.member.id):
            journal.send_letter(ctx, [ctx.members[reader]], letter, ping=True)


def _receipt(ctx: CampaignContext, key: str, note: Note) -> Reply:
    return say(Text(key, title=note.title), notes.who_reads(ctx, note), controls=notes.controls(ctx, note))


def _form(title: str, audience: str) -> Reply:
    fields = [
        Field("title", Text("note-field-title"), title, required=True),
        Field("text", Text("field-text"), required=True, long=True),
        Field("audience", Text("note-field-for"), audience, Text("note-hint-for")),
    ]
    return Reply(form=Form(Text("note-form"), "note-add", (), fields))


def _controlled(ctx: CampaignContext, typed: str) -> Note:
    if not notes.may_share(ctx, note := notes.named(ctx, typed)):
        raise Refusal("note-not-yours", title=note.title)
    return note


def _editable(ctx: CampaignContext, key: str) -> Note:
    if not notes.may_edit(ctx, note := notes.named(ctx, key)):
        raise Refusal("note-not-editable", title=note.title)
    if not notes.is_own(ctx, note):
        audiences.signatory(ctx)  # Any passer-by can read a public note.
    return note
