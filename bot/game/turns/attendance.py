"""Who keeps up with the table: when each member last played, and the deadlines that they have missed."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import datetime, timedelta

from bot.game.core import boards, closed_places, journal, pings, staging
from bot.game.core.context import CampaignContext
from bot.game.turns import awaiting
from bot.store.documents import Absence, Attendance, Button, Post, Role
from bot.store.rows import CharacterRow, EntryRow, Kind, MemberRow, SceneRow, Status
from rules.events import Event
from rules.text import Text, listed, mentions

MISSES_ALLOWED = 2
SILENCE_SHOWN = timedelta(days=3)
"""A table that posts once a day has shorter silences all the time."""
_POSTS = (Kind.PROSE, Kind.DECLARATION)
_PLAY = (*_POSTS, Kind.ROLL, Kind.EVENT, Kind.REPORT, Kind.SCENE, Kind.WHISPER)


def note_play(ctx: CampaignContext) -> bool:
    """After any command: if the caller has played, note it, and say so."""
    own = (one for one in ctx.new_entries() if one.member_id and one.member_id == ctx.member.id)
    played = [one for one in own if one.kind in _PLAY or one.post.role is Role.VOTE]
    if not played:
        return False
    member = ctx.member
    for scene in member.attendance.next_in:
        boards.redraw(ctx.scene_by_id(scene))
    now = replace(member.attendance, is_pinged=False, next_in=(), missed=0, counted_to=ctx.now)
    # Any answer starts the hour if pings were waiting for it, or they would come on its heels.
    if member.attendance.next_in or any(entry.kind in _POSTS for entry in played):
        now = replace(now, posted_at=ctx.now)
    if ctx.scene_here and any(_shows(ctx, entry) for entry in played):
        now = _seen(ctx, now, ctx.scene_here)
    member.attendance = now
    return True


def _shows(ctx: CampaignContext, entry: EntryRow) -> bool:
    """A hero's secret action is ticked on the board like any other. No other secret leaves a trace."""
    if entry.readers is None:
        return True
    actors = ctx.characters([*mentions(entry.post.speaker or "")]) if entry.kind == Kind.DECLARATION else ()
    return any(not row.npc for row in actors)


def _seen(ctx: CampaignContext, before: Attendance, scene: SceneRow) -> Attendance:
    if not closed_places.is_apart(ctx, scene.place):
        return replace(before, seen_at=ctx.now, seen_apart={})
    others = [(one, at) for one, at in before.seen_apart.items() if one != scene.id]
    return replace(before, seen_apart=dict([*others, (scene.id, ctx.now)][-Attendance.SCENES_LIMIT :]))


def silent_since(ctx: CampaignContext, scene: SceneRow, row: CharacterRow) -> datetime | None:
    """Return when a scene's readers last saw a hero's player play, if that is long enough ago to tell."""
    member = None if row.npc else ctx.members.get(row.player or "")
    seen = member and member.attendance.seen_apart.get(scene.id, member.attendance.seen_at)
    return seen if member and seen and (member.absence or ctx.now - seen >= SILENCE_SHOWN) else None


def count_misses(ctx: CampaignContext, scene: SceneRow) -> None:
    """Hold a deadline against those still awaited, unless the whole table let it pass: that is a lull."""
    if not awaiting.has_begun(ctx, scene):
        return
    late, given = awaiting.awaited(ctx, scene), scene.pace.set_at
    for member in (ctx.members[one] for one in dict.fromkeys(row.player for row in late) if one):
        before = member.attendance
        if given and before.counted_to and before.counted_to > given:
            continue
        member.attendance = replace(before, missed=before.missed + 1, counted_to=ctx.now)
        if member.attendance.missed >= MISSES_ALLOWED:
            _stop_waiting(ctx, scene, member, [row for row in late if row.player == member.id])


def _stop_waiting(
    ctx: CampaignContext, scene: SceneRow, member: MemberRow, late: Sequence[CharacterRow]
) -> None:
    member.absence = Absence(tuple(row.id for row in heroes_of(ctx, member) if row.owner == member.id))
    redraw_boards(ctx, member)
    news = Event(Text("absence-begins", names=listed(row.who for row in late)))
    narrators = pings.ring(ctx, scene, pings.reachable(ctx, (one.id for one in ctx.narrators_on_duty)))
    buttons = offer(member) if ctx.narrators else ()
    journal.publish(ctx, scene, Kind.NOTICE, Post(events=(news,), pings=narrators, buttons=buttons))
    boards.repost(scene)


def offer(member: MemberRow) -> tuple[Button, ...]:
    """Return what a narrator can do about a player who has vanished."""
    ways = ("away", "lend", "retire")
    return tuple(Button(Text(f"absence-button-{way}"), f"absence-{way}", (member.id,)) for way in ways)


def heroes_of(ctx: CampaignContext, member: MemberRow) -> list[CharacterRow]:
    """Return the heroes that a member is expected to play."""
    return [row for row in _in_play(ctx.owned(member)) if row.player == member.id]


def _in_play(rows: Iterable[CharacterRow]) -> Iterable[CharacterRow]:
    return (row for row in rows if row.status == Status.ACTIVE and not row.npc)


def redraw_boards(ctx: CampaignContext, member: MemberRow) -> None:
    """Show that a member is no longer awaited, or is awaited again."""
    for row in ctx.owned(member):
        if scene := staging.scene_of(ctx, row):
            boards.redraw(scene)
