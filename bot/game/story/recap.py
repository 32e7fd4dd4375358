"""Catching up: the story since a member last played a turn or read it, or before, and their secrets."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial

from sqlalchemy import ColumnElement

from bot.formats.transcript.passages import is_bookkeeping
from bot.game.core import journal, viewer
from bot.game.core.context import CampaignContext, Transaction
from bot.game.core.reply import Field, Form, Later, Panel, Reply
from bot.game.story import bearings, telling, todo
from bot.store import bulk, history, queries, story
from bot.store.documents import Button, Tone
from bot.store.rows import Kind, SceneRow
from rules.text import Refusal, Text

ENTRY_LIMIT, SIZE_LIMIT, ACCOUNTS_LIMIT = 200, 400_000, 1000
"""For one recap: the story's entries, their stored characters, and the others. The rest is for the next."""
ROUNDS_LIMIT = 50
FIND = Button(Text("find-button"), "find-form")
_SO_FAR = Button(Text("recap-button-so-far"), "so-far")
_SCENES_LIMIT = 200
_SECRETS_SEARCHED, _SECRETS_SHOWN = 300, 40
_STEP_BACK = 3
_FIRST_ROUNDS = 10
"""What is told of a scene that the reader has neither read nor played in."""


@dataclass(frozen=True, slots=True)
class _Part:
    """As much of the story as one recap tells."""

    entries: Sequence[bulk.Stored]
    rest: int | None
    """The entry that the next part starts at."""


def missed(ctx: CampaignContext, start: int = 0) -> Later:
    """Tell what the caller has missed. Their mark moves as far as it tells, once they reach its last page."""
    member, played = ctx.member, story.last_turns(ctx.session, ctx.member)
    scenes, skipped = _followed(ctx, played), min(start - 1, ctx.last_entry)
    known = {one.id: max(played.get(one.id, 0), member.recapped.get(one.id, 0), skipped) for one in scenes}
    picks = [
        story.changed_since(one, known[one.id]) if known[one.id] else story.last_rounds(one, _FIRST_ROUNDS)
        for one in scenes
    ]
    part = _read(ctx, scenes, picks, known=known)
    if member.recapped or start or (member.narrator and any(played.values())):
        is_late = any(not known[one.id] and one.round > _FIRST_ROUNDS + 1 for one in scenes)
        frame = Reply([Text("recap-joined-late") if is_late else ""], Text("recap-title"))
    else:
        frame = bearings.gather(ctx)
        part = replace(part, entries=[one for one in part.entries if one["kind"] != Kind.NOTE])
        frame = replace(frame, panels=[*frame.panels, Panel("", [Text("recap-lately")])])
    reached = part.rest - 1 if part.rest else ctx.last_entry
    frame = replace(frame, once_read=partial(_mark, ctx.campaign.id, [*known], reached))
    return _tell(ctx, frame, scenes, part, ("recap", "0", str(part.rest)), known)


def last_rounds(ctx: CampaignContext, rounds: int, start: int = 0) -> Later:
    """Tell the last few rounds, whatever the caller has read."""
    scenes = [ctx.scene_here] if ctx.scene_here else _followed(ctx, story.last_turns(ctx.session, ctx.member))
    part = _read(ctx, scenes, [story.last_rounds(scene, rounds) for scene in scenes], start)
    frame = Reply(title=Text("recap-title-rounds", count=rounds))
    return _tell(ctx, frame, scenes, part, ("recap", str(rounds), str(part.rest)), {}, rounds)


def by_button(ctx: CampaignContext, rounds: str = "", start: str = "") -> Later:
    """Give the recap that a button offers."""
    count, first = min(journal.entry_number(rounds), ROUNDS_LIMIT), journal.entry_number(start)
    return last_rounds(ctx, count, first) if count else missed(ctx, first)


def from_entry(ctx: CampaignContext, number: str) -> Later:
    """Tell a scene from an earlier point, whatever the caller has read."""
    found = history.entries(ctx.session, ctx.campaign.id, [journal.entry_number(number)])
    if not (found and found[0].scene_id and viewer.of(ctx).entry(found[0])):
        raise Refusal("recap-gone")
    scene = ctx.scene_by_id(found[0].scene_id)
    part = _read(ctx, [scene], [story.onward(scene, found[0].number)])
    return _tell(
        ctx, Reply(title=Text("recap-title-earlier")), [scene], part, ("recap-from", str(part.rest)), {}
    )


def so_far(ctx: CampaignContext) -> Reply:
    """Give again what a first recap opens on."""
    reply = bearings.gather(ctx)
    return replace(reply, controls=[*reply.controls, FIND])


def find_form(_ctx: CampaignContext) -> Reply:
    """Ask what to look for."""
    box = Field("find", Text("find-field"), hint=Text("find-hint"), required=True)
    return Reply(form=Form(FIND.label, "find", (), [box]))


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
    panels = [telling.with_dice(entry) for entry in private[-_SECRETS_SHOWN:]]
    lines = ["" if panels else Text("recap-no-secret")]
    calls = [task for task in todo.tasks(ctx) if task.is_a_check]
    return Reply(lines, Text("recap-secrets"), panels, todo.buttons(calls), opens_at=-1)


def _mark(campaign: int, scenes: Sequence[str], reached: int, transaction: Transaction) -> None:
    if ctx := transaction.context_of(campaign):
        marks = ctx.member.recapped
        ctx.member.recapped = {**marks, **{one: max(marks.get(one, 0), reached) for one in scenes}}


def _followed(ctx: CampaignContext, played_in: Collection[str]) -> list[SceneRow]:
    """A player follows this scene, their characters', and the end of those that the party has left."""
    theirs = {ctx.scene_here and ctx.scene_here.id, *(row.scene_id for row in ctx.owned(ctx.member))}
    theirs |= set(played_in) - queries.scenes_with_heroes(ctx.session, ctx.campaign.id)
    scenes = (scene for scene in ctx.scenes() if ctx.member.narrator or scene.id in theirs)
    readable = viewer.of(ctx).scenes(scenes)
    return sorted(readable, key=lambda s: (s is ctx.scene_here, s.channel_id or 0))[-_SCENES_LIMIT:]


def _read(
    ctx: CampaignContext,
    scenes: Sequence[SceneRow],
    picks: Sequence[ColumnElement[bool]],
    start: int = 0,
    known: Mapping[str, int] | None = None,
) -> _Part:
    """Take entries until a recap is full. Edits of `known` ones are extra, so that each gains ground."""
    clearance = viewer.of(ctx).clearance(scene.id for scene in scenes)
    taken, told, size, accounts = list[bulk.Stored](), 0, 0, 0
    for stored in story.in_order(ctx.session, ctx.campaign.id, picks, start):
        if not clearance.allows(stored["kind"], story.readers_of(stored), stored["scene_id"]):
            continue
        if stored["number"] > (known or {}).get(stored["scene_id"], 0):
            # A report can be very long, so it is left for a thread to decode.
            if stored["kind"] != Kind.REPORT and is_bookkeeping(bulk.decode(stored), ctx.catalog):
                accounts += 1
            else:
                told += 1
            if told > ENTRY_LIMIT or size > SIZE_LIMIT or accounts > ACCOUNTS_LIMIT:
                return _Part(taken, stored["number"])
            size += len(stored["prose"]) + (len(stored["post"]) if stored["kind"] == Kind.REPORT else 0)
        taken.append(stored)
    return _Part(taken, None)


def _tell(
    ctx: CampaignContext,
    frame: Reply,
    scenes: Sequence[SceneRow],
    part: _Part,
    sequel: tuple[str, ...],
    known: Mapping[str, int],
    rounds: int = 0,
) -> Later:
    """Add a part of the story to a frame, then what is awaited. `sequel` is the button that reads on."""
    clearance = viewer.of(ctx).clearance(scene.id for scene in scenes)
    here, by_id = ctx.scene_here.id if ctx.scene_here else None, {scene.id: scene for scene in scenes}
    teller = telling.Teller(ctx.catalog, ctx.member.id, ctx.campaign.guild_id, by_id, here, known)
    tasks, back = todo.tasks(ctx), min(rounds + _STEP_BACK, ROUNDS_LIMIT)
    ending = [Panel(Text("recap-awaited"), [task.line for task in tasks] or [todo.standing(ctx)])]
    controls = [*todo.buttons(tasks), Button(Text("recap-button-back", count=back), "recap", (str(back),))]
    controls += [FIND] if frame.controls else [_SO_FAR, FIND]
    if part.rest:
        ending.insert(0, Panel("", [Text("recap-cut")]))
        controls.insert(0, Button(Text("recap-button-on"), sequel[0], sequel[1:], Tone.MAIN))

    def tell() -> Reply:
        told = teller.tell([*filter(None, (clearance.entry(bulk.decode(one)) for one in part.entries))])
        panels = [
            *frame.panels,
            *(told or [Panel("", ["" if part.rest else Text("recap-nothing")])]),
            *ending,
        ]
        return replace(frame, panels=panels, controls=[*frame.controls, *controls])

    return tell
