"""What happens to a scene when its time comes: a reminder, a call to the narrators, or the resolution."""

from dataclasses import replace
from datetime import timedelta

from bot.game.core import boards
from bot.game.core.context import CampaignContext
from bot.game.rounds import resolving
from bot.game.story import votes
from bot.game.turns import asks, attendance, awaiting, calm, schedule, turn_pings
from bot.store.documents import Pace
from bot.store.rows import Kind, SceneRow
from rules.text import Text, listed

_DOWNTIME = timedelta(minutes=15)


def tick(ctx: CampaignContext) -> None:
    """Do what is due in a scene. However long the bot was down, that is one post at most."""
    scene = ctx.scene_here
    if scene is None or scene.due_at is None or scene.due_at > ctx.now:
        return
    boards.redraw(scene)
    pace, by_itself = scene.pace, schedule.all_in_resolution(ctx, scene)
    if by_itself and by_itself <= ctx.now:
        if _holds_for_writers(ctx, scene):
            is_late = bool(pace.deadline and pace.deadline <= ctx.now)
            scene.pace = replace(scene.pace, declared_at=None, lapsed=is_late)
        else:
            resolving.play(ctx, scene)
    elif pace.deadline and pace.deadline <= ctx.now and not pace.lapsed:
        _lapse(ctx, scene, after_downtime=ctx.now - pace.deadline > _DOWNTIME)
    elif pace.deadline and pace.remind_at and pace.remind_at <= ctx.now:
        scene.pace = replace(pace, remind_at=None)
        turn_pings.ping(ctx, scene, (row.player for row in awaiting.awaited(ctx, scene)))


def _holds_for_writers(ctx: CampaignContext, scene: SceneRow) -> bool:
    """Call the narrators rather than play a standing order over a written turn, unless they know of it."""
    if ctx.is_on_autopilot:
        return False
    now, declared = asks.of(scene), {line.actor for line in scene.queue if line.declaration}
    rows = [row for row in asks.unheard(ctx, scene) if row.id not in {*declared, *now.reported}]
    if rows:
        asks.keep(ctx, scene, replace(now, reported=(*now.reported, *(row.id for row in rows))))
        news = Text("held-for-writers", names=listed(row.who for row in rows), count=len(rows))
        boards.tell(ctx, news, scene, Kind.NOTICE)
        scene.pace = replace(scene.pace, called=False)
        turn_pings.call_narrators(ctx, scene)
    return bool(rows)


def _lapse(ctx: CampaignContext, scene: SceneRow, *, after_downtime: bool) -> None:
    """Nobody could declare while the bot was down, so it does not resolve over their heads afterwards."""
    unfair = after_downtime and bool(awaiting.awaited(ctx, scene))
    if not unfair:
        attendance.count_misses(ctx, scene)
    if ctx.is_on_autopilot and (unfair or not scene.queue):
        _wait_for_players(ctx, scene, unfair=unfair)
        return
    is_due = schedule.resolves_at_deadline(ctx) and not unfair and not calm.awaits_narration(ctx, scene)
    if is_due and not _holds_for_writers(ctx, scene):
        silent = not scene.queue
        resolving.play(ctx, scene)
        if silent:
            scene.pace = scene.pace if scene.pace.chosen else Pace(dormant=True)
            turn_pings.call_narrators(ctx, scene)
        return
    scene.pace = replace(scene.pace, remind_at=None, lapsed=True)
    if unfair:
        boards.tell(ctx, Text("deadline-missed", round=scene.round), scene, Kind.NOTICE)
    turn_pings.call_narrators(ctx, scene)


def _wait_for_players(ctx: CampaignContext, scene: SceneRow, *, unfair: bool) -> None:
    """The autopilot goes by the ballots that there are, and plays nothing for a table that is silent."""
    if unfair:
        schedule.restart_clock(ctx, scene)
    else:
        scene.pace = Pace(dormant=True)
        votes.close_overdue(ctx, scene)
