"""Clues, handouts, lore and plans. A note is an entry of the journal, which says who may read it."""

import hashlib
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from bot.game.core import closed_places, viewer
from bot.game.core.context import CampaignContext
from bot.game.core.journal import ERASED
from bot.game.core.reply import File, Menu, Prose, Reply, say
from bot.game.story import audiences
from bot.game.story.audiences import EVERYONE, NARRATORS
from bot.store import history, queries
from bot.store.documents import Button
from bot.store.limits import CHOICES_LIMIT
from bot.store.rows import EntryRow
from rules.language.folding import fold
from rules.language.names import Option, pick
from rules.text import Refusal, Text, Wording, listed

ON, OFF = "on", "off"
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


def show(ctx: CampaignContext, title: str | None = None) -> Reply:
    """Show a note, or list those that the caller may read."""
    if not title:
        return _index(ctx)
    note = named(ctx, title)
    entry = whole(ctx, note)
    webp, heading = picture(ctx, entry), entry.post.title
    image = File("note.webp", webp, note.title) if webp else None
    footer = listed([*entry.post.notes, who_reads(ctx, note), _editors(note)], " · ")
    return Reply([Prose(entry.prose)], heading, controls=controls(ctx, note), image=image, footer=footer)


def options(ctx: CampaignContext, notes: Sequence[Note] | None = None) -> list[Option]:
    """Offer the notes that the caller may read. A title that several have is told apart by its author."""
    notes = readable(ctx) if notes is None else notes
    uses = Counter(fold(note.title) for note in notes)

    def option(note: Note) -> Option:
        author = note.entry.post.notes
        if uses[fold(note.title)] > 1 and not is_own(ctx, note):
            return Option(note.key, listed([note.title, *(author or [NARRATORS.label])], " · "))
        return Option(note.key, note.title, note=listed(author))

    return list(map(option, notes))


def menu(ctx: CampaignContext, notes: Sequence[Note]) -> list[Menu]:
    """Offer to open one of some notes, if there are any."""
    return [Menu(Text("note-menu-read"), "note", (), options(ctx, notes)[:CHOICES_LIMIT])] if notes else []


def readable(ctx: CampaignContext) -> list[Note]:
    """Return the notes that the caller may read, newest first and without their text."""
    entries, notes = history.notes(ctx.session, ctx.campaign.id), []
    clearance = viewer.of(ctx).clearance(entry.scene_id for entry in entries)
    for entry in filter(None, map(clearance.entry, entries)):
        title = entry.post.title.args.get("title") if isinstance(entry.post.title, Text) else None
        if isinstance(title, str) and title != ERASED:
            notes.append(Note(title, entry))
    return notes


def who_reads(ctx: CampaignContext, note: Note) -> Wording:
    """Say who may read a note. Those who were only given it do not learn who else was."""
    readers = note.entry.readers
    if readers is None:
        return Text("note-for-thread" if is_apart(ctx, note.entry) else "note-for-all")
    if not may_share(ctx, note):
        return Text("note-for-you")
    names = [row.who for row in audiences.heroes(ctx) if row.player in readers]
    return Text("note-for-some", names=listed(names)) if names else Text("note-for-narrators")


def controls(ctx: CampaignContext, note: Note) -> list[Button | Menu]:
    """Offer what the caller may do with a note."""
    offered: list[Button | Menu] = [*_sharing(ctx, note)]
    if may_edit(ctx, note):
        offered.append(Button(Text("note-button-edit"), "note-edit", (note.key,)))
    if keeps(ctx, note):
        label, wish = ("note-button-close", OFF) if note.entry.post.readers_edit else ("note-button-open", ON)
        offered.append(Button(Text(label), "note-let", (note.key, wish)))
    return offered


def named(ctx: CampaignContext, typed: str) -> Note:
    """Return the note that a title or a key means, among those that the caller may read."""
    notes = readable(ctx)
    if _KEY.fullmatch(typed) and not any(typed in (note.key, note.title) for note in notes):
        raise Refusal("note-gone")
    chosen = pick(typed, options(ctx, notes), ctx.catalog, Text("what-note"))
    return next(note for note in notes if note.key == chosen.key)


def may_edit(ctx: CampaignContext, note: Note) -> bool:
    """Say whether the caller may change a note's text."""
    return note.entry.post.readers_edit or keeps(ctx, note)


def keeps(ctx: CampaignContext, note: Note) -> bool:
    """A note is its author's, but narrators have theirs in common. Only a player's is signed."""
    author = ctx.members.get(note.entry.member_id or "")
    is_a_players = bool(note.entry.post.notes and author and author.user_id)
    return is_own(ctx, note) or (ctx.member.narrator and not is_a_players)


def may_share(ctx: CampaignContext, note: Note) -> bool:
    """Say whether the caller may share a note, or remove it."""
    return ctx.member.narrator or is_own(ctx, note)


def is_apart(ctx: CampaignContext, entry: EntryRow) -> bool:
    """Say whether a note is posted in a closed place."""
    return entry.readers is None and closed_places.is_apart(ctx, ctx.place_of(entry.scene_id or ""))


def is_own(ctx: CampaignContext, note: Note) -> bool:
    """Say whether the caller is a note's author."""
    return note.entry.member_id == ctx.member.id


def whole(ctx: CampaignContext, note: Note) -> EntryRow:
    """Return a note's entry with its text, which can be changed."""
    return ctx.session.get_one(EntryRow, (ctx.campaign.id, note.entry.number))


def picture(ctx: CampaignContext, entry: EntryRow) -> bytes | None:
    """Return a note's picture."""
    row = queries.illustration(ctx.session, entry)
    return row.webp if row else None


def _index(ctx: CampaignContext) -> Reply:
    if not (notes := readable(ctx)):
        return say(Text("note-none"))
    lines = [listed([note.entry.post.title, *note.entry.post.notes, _mark(note)], " · ") for note in notes]
    return Reply(lines, Text("note-index"), controls=menu(ctx, notes))


def _mark(note: Note) -> str:
    return "" if note.entry.readers is None else "🔒"


def _editors(note: Note) -> Wording:
    return Text("note-readers-edit") if note.entry.post.readers_edit else ""


def _sharing(ctx: CampaignContext, note: Note) -> list[Menu]:
    readers = note.entry.readers
    if readers is None or not may_share(ctx, note):
        return []
    others = [Option(row.id, row.name) for row in audiences.heroes(ctx) if row.player not in readers]
    return [Menu(Text("note-menu-share"), "note-share", (note.key,), [EVERYONE, *others][:CHOICES_LIMIT])]
