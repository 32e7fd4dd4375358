"""Catching up: the story since a member last played a turn or read it, and their secrets."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice

from bot.formats.transcript.passages import without_asides
from bot.game.core import journal, viewer
from bot.game.core.context import CampaignContext
from bot.game.core.reply import Later, Panel, Prose, Reply, link
from bot.game.story import todo
from bot.store import bulk, history, queries, story
from bot.store.documents import Button, Role
from bot.store.rows import EntryRow, Kind, MemberRow, SceneRow
from rules.events import Event
from rules.text import Text, Wording, listed

ENTRY_LIMIT, SIZE_LIMIT = 200, 400_000
"""For one recap, in entries and in stored characters. Past either, the oldest are left to the transcript."""
ROUNDS_LIMIT = 50
_LINES_LIMIT, _SCENES_LIMIT = 40, 200
_SECRETS_SEARCHED, _SECRETS_SHOWN = 300, 40
_STEP_BACK = 3


def recap(ctx: CampaignContext, rounds: int | None = None) -> Later:
    """Tell what the caller has missed, or else the last few rounds, then what is awaited of them."""
    member, played = ctx.member, story.last_turns(ctx.session, ctx.member)
    scenes = _followed(ctx, played)
    if rounds:
        picks = [
            story.last_rounds(scene, rounds) for scene in ([ctx.scene_here] if ctx.scene_here else scenes)
        ]
        known = {}
    else:
        known = {one.id: max(played.get(one.id, 0), member.recapped.get(one.id, 0)) for one in scenes}
        picks = [story.changed_since(scene, known[scene.id]) for scene in scenes]
        member.recapped = {**member.recapped, **dict.fromkeys(known, ctx.last_entry)}
    clearance = viewer.of(ctx).clearance(scene.id for scene in scenes)
    picked = story.newest_first(ctx.session, ctx.campaign.id, picks, ENTRY_LIMIT + 1)
    allowed = (one for one in picked if clearance.allows(one["kind"], story.readers_of(one), one["scene_id"]))
    found = list(islice(allowed, ENTRY_LIMIT + 1))
    kept, teller = _fitting(found), _Teller(member, ctx.campaign.guild_id, {s.id: s for s in scenes}, known)
    tasks, here = todo.tasks(ctx), ctx.scene_here.id if ctx.scene_here else None
    awaited = Panel(Text("recap-awaited"), [task.line for task in tasks] or [todo.standing(ctx)])
    back = min((rounds or 0) + _STEP_BACK, ROUNDS_LIMIT)
    controls = [*todo.buttons(tasks), Button(Text("recap-button-back", count=back), "recap", (str(back),))]
    title = Text("recap-title-rounds", count=rounds) if rounds else Text("recap-title")

    def tell() -> Reply:
        panels = teller.tell(
            [*filter(None, (clearance.entry(bulk.decode(one)) for one in reversed(kept)))], here
        )
        lines = [Text("recap-cut") if len(kept) < len(found) else "", "" if panels else Text("recap-nothing")]
        return Reply(lines, title, [*panels, awaited], controls)

    return tell


def by_button(ctx: CampaignContext, rounds: str = "") -> Later:
    """Give the recap that a button offers."""
    return recap(ctx, min(journal.entry_number(rounds), ROUNDS_LIMIT))


def secrets(ctx: CampaignContext) -> Reply:
    """Show the latest things that the caller was told, or did, in secret."""
    member, latest = ctx.member, history.latest(ctx.session, ctx.campaign.id, _SECRETS_SEARCHED, private=True)
    clearance = viewer.of(ctx).clearance(entry.scene_id for entry in latest)
    private = [
        entry
        for entry in filter(None, map(clearance.entry, latest))
        if entry.readers and not entry.post.retracted
        if member.id in entry.readers or entry.kind != Kind.LETTER
    ]
    teller = _Teller(member, None, {}, {}, with_dice=True)
    panels = [teller.panel(entry) for entry in private[-_SECRETS_SHOWN:]]
    lines = ["" if panels else Text("recap-no-secret")]
    calls = [task for task in todo.tasks(ctx) if task.is_a_check]
    return Reply(lines, Text("recap-secrets"), panels, todo.buttons(calls), opens_at=-1)


def _followed(ctx: CampaignContext, played_in: Collection[str]) -> list[SceneRow]:
    """A player follows this scene, their characters', and the end of those that the party has left."""
    theirs = {ctx.scene_here and ctx.scene_here.id, *(row.scene_id for row in ctx.owned(ctx.member))}
    theirs |= set(played_in) - queries.scenes_with_heroes(ctx.session, ctx.campaign.id)
    scenes = (scene for scene in ctx.scenes() if ctx.member.narrator or scene.id in theirs)
    readable = viewer.of(ctx).scenes(scenes)
    return sorted(readable, key=lambda s: (s is ctx.scene_here, s.channel_id or 0))[-_SCENES_LIMIT:]


def _fitting(newest_first: Sequence[bulk.Stored]) -> Sequence[bulk.Stored]:
    size = 0
    for count, stored in enumerate(newest_first):
        if count == ENTRY_LIMIT or size > SIZE_LIMIT:
            return newest_first[:count]
        size += len(stored["post"]) + len(stored["prose"])
    return newest_first


def _prose(entry: EntryRow) -> str:
    """An aside in a secret is for its readers, who have no post of it to go back to."""
    return without_asides(entry) if entry.readers is None else entry.prose


def _mended(entries: Sequence[EntryRow]) -> set[int]:
    """Find the reports that a later entry corrects or undoes."""
    last_reports, mended = dict[str | None, int](), set[int]()
    for entry in entries:
        if entry.post.role in (Role.CORRECTION, Role.REOPENING) and entry.scene_id in last_reports:
            mended.add(last_reports.pop(entry.scene_id))
        if entry.kind == Kind.REPORT:
            last_reports[entry.scene_id] = entry.number
    return mended


@dataclass(frozen=True, slots=True)
class _Teller:
    """Tells one reader the entries that their clearance has let through. It needs no database."""

    reader: MemberRow
    guild: int | None
    scenes: Mapping[str, SceneRow]
    known: Mapping[str, int]
    """The entry that the reader had reached in each scene."""
    with_dice: bool = False

    def tell(self, entries: Sequence[EntryRow], here: str | None) -> list[Panel]:
        """Tell each scene in one piece, and this one last, next to what it awaits."""
        panels: list[Panel] = []
        news, mended = [entry for entry in entries if self._is_news(entry)], _mended(entries)
        told = sorted(dict.fromkeys(entry.scene_id or "" for entry in news), key=lambda scene: scene == here)
        news.sort(key=lambda entry: entry.round or 0)  # A round played again comes before posts for the next.
        for scene in (self.scenes[one] for one in told):
            if told != [here]:
                place = Text("mention-channel", id=scene.channel_id) if scene.channel_id else ""
                panels.append(Panel("", [Text("recap-scene", place=listed([place, scene.title], " · "))]))
            panels += [self.panel(one, one.number in mended) for one in news if one.scene_id == scene.id]
        return panels

    def panel(self, entry: EntryRow, mended: bool = False) -> Panel:
        """Tell an entry: its prose whole, then what came of it, unless that no longer holds."""
        post, scene = entry.post, self.scenes.get(entry.scene_id or "")
        name: Wording = listed([post.speaker or "", post.title], " · ") if post.speaker or post.title else ""
        if name and scene and entry.message_id:
            name = link(name, self.guild, scene.channel_id, entry.message_id)
        marks: list[Wording] = [
            Text("turn-void", take=post.take) if post.void else "",
            Text("recap-changed") if self._was_known(entry) else "",
            Text("recap-mended") if mended else "",
            Text("recap-picture") if post.illustrated else "",
        ]
        lines = [] if mended else list(self._lines((*post.events, *post.changes)))
        if post.spoiler:
            lines = [Text("spoiler", line=line) for line in lines]
        if len(lines) > _LINES_LIMIT:
            lines[_LINES_LIMIT:] = [Text("recap-more", count=len(lines) - _LINES_LIMIT)]
        if entry.kind == Kind.DECLARATION:
            lines, marks = [], [*marks, *lines]
        aside = Text("recap-aside", line=listed(marks, " · ")) if any(marks) else ""
        heading = listed(["" if entry.readers is None else "🔒", name], " ")
        return Panel(heading, [Prose("" if post.void else _prose(entry)), *lines, aside])

    def _was_known(self, entry: EntryRow) -> bool:
        return entry.number <= self.known.get(entry.scene_id or "", 0)

    def _is_news(self, entry: EntryRow) -> bool:
        is_own = entry.member_id == self.reader.id
        if entry.post.retracted or (is_own and self._was_known(entry)):
            return False
        prose = _prose(entry)
        if entry.kind == Kind.DECLARATION and not prose:  # Once it is played, its report tells it.
            return not is_own and entry.round == self.scenes[entry.scene_id or ""].round
        post = entry.post
        return bool(prose or post.illustrated or any(self._lines((*post.events, *post.changes))))

    def _lines(self, events: Sequence[Event]) -> Iterator[Wording]:
        for event in events:
            if event.outcome != "":
                yield event.outcome if event.is_public else listed(["🔒", event.outcome], " ")
            yield from event.details if self.with_dice else ()
