"""Telling one reader some entries that their clearance has let through. None of it needs the database."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace

from bot.formats.transcript.passages import is_bookkeeping, without_asides
from bot.game.core.reply import Panel, Prose, first_of, link
from bot.store.documents import Post, Role
from bot.store.rows import EntryRow, Kind, SceneRow
from rules.events import Event
from rules.language.catalog import Catalog
from rules.text import Text, Wording, listed

_LINES_LIMIT, _ACCOUNTS_LIMIT = 40, 30
_ONLY_BRACKETS = re.compile(r"(?:\s*+\[[^][]*+\])+\s*")


@dataclass(frozen=True, slots=True)
class Teller:
    """Tells the story of some scenes, then what was rolled, given and declared in them."""

    catalog: Catalog
    reader: str
    guild: int
    scenes: Mapping[str, SceneRow]
    here: str | None
    known: Mapping[str, int]
    """The entry that the reader had reached in each scene."""

    def tell(self, entries: Sequence[EntryRow]) -> list[Panel]:
        """Tell each scene in one piece, and this one last."""
        panels: list[Panel] = []
        news = [part for entry in entries for part in _parts(entry) if self._is_news(part)]
        mended = _mended(entries)
        story, accounts = list[EntryRow](), list[EntryRow]()
        for entry in news:
            (accounts if is_bookkeeping(entry, self.catalog) else story).append(entry)
        played = dict.fromkeys(entry.scene_id or "" for entry in story)
        told = sorted(played, key=lambda one: one == self.here)
        # A round played again comes before the posts for the next.
        story.sort(key=lambda entry: entry.round or 0)
        for scene in (self.scenes[one] for one in told):
            if told != [self.here]:
                place = Text("mention-channel", id=scene.channel_id) if scene.channel_id else ""
                panels.append(Panel("", [Text("recap-scene", place=listed([place, scene.title], " · "))]))
            panels += [
                self._panel(one, scene, one.number in mended) for one in story if one.scene_id == scene.id
            ]
        return [*panels, *_accounts(accounts)]

    def _panel(self, entry: EntryRow, scene: SceneRow, mended: bool) -> Panel:
        """Tell an entry: its prose whole, then what came of it, unless that no longer holds."""
        marks = [
            Text("recap-changed") if self._was_known(entry) else "",
            Text("recap-mended") if mended else "",
        ]
        return _panel(entry, heading(entry, self.guild, scene), [] if mended else lines(entry), marks)

    def _was_known(self, entry: EntryRow) -> bool:
        return entry.number <= self.known.get(entry.scene_id or "", 0)

    def _is_news(self, entry: EntryRow) -> bool:
        post, is_own = entry.post, entry.member_id == self.reader and not entry.post.written_by
        if post.retracted or (is_own and self._was_known(entry)):
            return False
        prose = prose_of(entry)
        if entry.kind == Kind.DECLARATION and not prose:
            # Once it is played, its report tells it.
            return not is_own and entry.round == self.scenes[entry.scene_id or ""].round
        return bool(prose or post.illustrated or lines(entry))


def with_dice(entry: EntryRow) -> Panel:
    """Tell a secret, whose dice are behind no button."""
    return _panel(entry, heading(entry, None, None), lines(entry, dice=True), [])


def heading(entry: EntryRow, guild: int | None, scene: SceneRow | None, untitled: Wording = "") -> Wording:
    """Say who speaks in an entry or what it is, with a link to its post."""
    title = "" if entry.kind == Kind.ROLL and entry.readers is None else entry.post.title  # Its number.
    name = listed([entry.post.speaker or "", title], " · ") or untitled
    if entry.readers is not None:
        return listed(["🔒", name], " ")
    return (
        link(name, guild, scene.channel_id, entry.message_id) if name and scene and entry.message_id else name
    )


def prose_of(entry: EntryRow) -> str:
    """Return an entry's prose. An aside in a secret is for its readers, who have no post of it to go to."""
    return without_asides(entry) if entry.readers is None else entry.prose


def lines(entry: EntryRow, events: Iterable[Event] | None = None, *, dice: bool = False) -> list[Wording]:
    """Tell an entry's events, or some of them."""
    post, told = entry.post, list[Wording]()
    for event in (*post.events, *post.changes) if events is None else events:
        if event.outcome != "":
            told.append(event.outcome if event.is_public else listed(["🔒", event.outcome], " "))
        told += event.details if dice else ()
    return [Text("spoiler", line=line) for line in told] if post.spoiler else told


def latest(told: Sequence[Wording], limit: int) -> list[Wording]:
    """Return the last of some lines, after the count of the others."""
    earlier = len(told) - limit
    return [Text("recap-earlier", count=earlier), *told[earlier:]] if earlier > 0 else [*told]


def _panel(entry: EntryRow, name: Wording, told: Sequence[Wording], marks: Sequence[Wording]) -> Panel:
    post, told = entry.post, first_of(told, _LINES_LIMIT, "recap-more")
    void = Text("turn-void", take=post.take) if post.void else ""
    marks = [void, *marks, Text("recap-picture") if post.illustrated else ""]
    if entry.kind == Kind.DECLARATION:
        told, marks = [], [*marks, *told]
    aside = Text("recap-aside", line=listed(marks, " · ")) if any(marks) else ""
    return Panel(name, [Prose("" if post.void else prose_of(entry)), *told, aside])


def _parts(entry: EntryRow) -> list[EntryRow]:
    """Take the accounts out of an entry: a post that is only its turn, and what a night uses or restores."""
    post = entry.post
    played = post.origin and post.origin.played
    has_played = played and (played.declared or played.done)  # What it merely asked may hang on a secret.
    if (has_played or entry.kind == Kind.DECLARATION) and _ONLY_BRACKETS.fullmatch(prose_of(entry)):
        return [replace(entry, prose="")]
    if post.role is not Role.TIME_PASSING:
        return [entry]
    headline, rest = replace(post, events=post.events[:1]), Post(events=post.events[1:])
    return [replace(entry, post=headline), replace(entry, post=rest)]


def _accounts(entries: Iterable[EntryRow]) -> list[Panel]:
    """Give the latest of the bookkeeping in small print, a line for each event."""
    told: list[Wording] = []
    for entry in entries:
        name = listed(["" if entry.readers is None else "🔒", entry.post.speaker or ""], " ")
        told += (listed([name, line], " · ") for line in lines(entry))
    told = latest(told, _ACCOUNTS_LIMIT)
    return [Panel(Text("recap-accounts"), [Text("recap-aside", line=line) for line in told])] if told else []


def _mended(entries: Sequence[EntryRow]) -> set[int]:
    """Find the reports that a later entry corrects or undoes."""
    last_reports, mended = dict[str | None, int](), set[int]()
    for entry in entries:
        if entry.post.role in (Role.CORRECTION, Role.REOPENING) and entry.scene_id in last_reports:
            mended.add(last_reports.pop(entry.scene_id))
        if entry.kind == Kind.REPORT:
            last_reports[entry.scene_id] = entry.number
    return mended
