"""Setting a round's deadline, and working out when a scene next needs the timer."""

from dataclasses import replace
from datetime import datetime, time, timedelta
from functools import partial

from bot.game.clock import time_zones
from bot.game.clock.moments import Moment
from bot.game.core import boards, journal, rights, settings
from bot.game.core.context import CampaignContext
from bot.game.core.reply import Reply, say
from bot.game.turns import asks, awaiting, turn_pings
from bot.store.documents import Button, Pace, Post
from bot.store.rows import Kind, SceneRow
from rules.common import extras
from rules.events import Event
from rules.text import Refusal, Text, listed

GRACE = timedelta(minutes=10)
"""How long after the last declaration a round may resolve itself, so that a typo can be mended."""
SHORT_GRACE = timedelta(minutes=2)
"""The same on autopilot, which waits only if there is a question to answer or an option to add."""
_LONGEST_NOTICE = timedelta(hours=12)
_MINUTE = timedelta(minutes=1)
_END_OF_DAY = time(23, 59)


def change_deadline(ctx: CampaignContext, when: str) -> Reply:
    """Give the open round a deadline, or take it away."""
    rights.require_narrator(ctx)
    if settings.means_off(when):
        return _announce_deadline(ctx, None)
    return deadline_at(ctx, time_zones.Request(time_zones.DEADLINE, when, ctx.now, _open_round_number(ctx)))


def deadline_at(ctx: CampaignContext, request: time_zones.Request) -> Reply:
    """Give the round the deadline that a narrator typed for it, if it is still open."""
    rights.require_narrator(ctx)
    if request.round != _open_round_number(ctx):
        raise Refusal("deadline-round-over", round=request.round)
    return time_zones.with_moment(ctx, request, partial(_announce_deadline, ctx), _END_OF_DAY)


def _open_round_number(ctx: CampaignContext) -> int:
    return ctx.scene_here.round if ctx.scene_here else 1


def _announce_deadline(ctx: CampaignContext, moment: Moment | None) -> Reply:
    rights.require_running(ctx)
    scene = journal.scene_here(ctx)
    line = Text("deadline-off")
    if moment:
        at = int(moment.at.timestamp())
        if (moment.at - ctx.now) // _MINUTE not in settings.DEADLINE_MINUTES:
            raise Refusal("deadline-out-of-range", at=at, notes=listed(moment.notes, " "))
        line = Text("deadline-set", round=scene.round, at=at)
    set_deadline(ctx, scene, moment.at if moment else None, chosen=True)
    journal.record(ctx, Kind.NOTICE, Post(events=(Event(line),)), scene=scene)
    boards.repost(scene)
    paused = Text("deadline-paused") if ctx.campaign.house.on(settings.PAUSED) else ""
    return say(line, *(moment.notes if moment else ()), paused, controls=_offer_every_round(ctx, moment))


def _offer_every_round(ctx: CampaignContext, moment: Moment | None) -> list[Button]:
    """Offer to make a length, or no deadline, the campaign's setting. A date cannot be repeated."""
    if moment and not moment.is_length:
        return []
    length = settings.DEADLINE.tidy(f"{(moment.at - ctx.now) // _MINUTE} min") if moment else ""
    always = Button(Text("button-every-round"), "setting", (settings.DEADLINE.key, length or "off"))
    return [always] if ctx.campaign.house.value(settings.DEADLINE) != length else []


def resolves_at_deadline(ctx: CampaignContext) -> bool:
    """Say whether the campaign lets a deadline resolve the round."""
    opted_in = ctx.campaign.house.value(settings.AUTO_RESOLVE) in (settings.AT_DEADLINE, settings.BOTH)
    return opted_in or ctx.is_on_autopilot


def all_in_resolution(ctx: CampaignContext, scene: SceneRow) -> datetime | None:
    """Return when the round resolves itself because all are in, if it does."""
    if not (scene.queue and scene.pace.declared_at):
        return None
    if ctx.is_on_autopilot:  # Outside a fight, a potion or a spell need not wait for the others.
        is_ready = awaiting.all_in(ctx, scene) or not ctx.state(scene).fight
        wait = SHORT_GRACE if is_ready and _has_afterthoughts(ctx, scene) else timedelta()
        return scene.pace.declared_at + wait if is_ready else None
    opted_in = ctx.campaign.house.value(settings.AUTO_RESOLVE) in (settings.ALL_IN, settings.BOTH)
    return scene.pace.declared_at + GRACE if opted_in and awaiting.all_in(ctx, scene) else None


def bot_goes_on(ctx: CampaignContext) -> bool:
    """Say whether the autopilot is on, and no pause holds it."""
    return ctx.is_on_autopilot and not ctx.campaign.house.on(settings.PAUSED)


def resolves_at_once(ctx: CampaignContext, scene: SceneRow) -> bool:
    """Say whether the autopilot is to resolve the round as this command ends."""
    if not bot_goes_on(ctx):
        return False
    return (when := all_in_resolution(ctx, scene)) is not None and when <= ctx.now


def _has_afterthoughts(ctx: CampaignContext, scene: SceneRow) -> bool:
    """A secret action counts for nothing here, since the wait would tell of it."""
    state = ctx.state(scene)
    actions = (line.declaration for line in scene.queue if line.declaration)
    return any(asks.about(scene, line.actor) for line in scene.queue) or any(
        not (one.secret or state.cast[one.actor].npc) and extras.offered(ctx.system, state, one)
        for one in actions
    )


def set_deadline(
    ctx: CampaignContext, scene: SceneRow, deadline: datetime | None, *, chosen: bool = False
) -> None:
    """Set the open round's deadline, with a reminder a quarter of the time before, or take it away."""
    remind_at = deadline - min((deadline - ctx.now) / 4, _LONGEST_NOTICE) if deadline else None
    called = scene.pace.called and not scene.pace.lapsed
    fresh = Pace(deadline, remind_at, called=called, chosen=chosen, set_at=ctx.now if deadline else None)
    scene.pace = replace(fresh, declared_at=scene.pace.declared_at, held=scene.pace.held)


def restart_clock(ctx: CampaignContext, scene: SceneRow) -> None:
    """Give the open round the campaign's deadline, counted from now, if players are there to meet it."""
    length = str(ctx.campaign.house.value(settings.DEADLINE))
    has_players = any(not row.npc for row in ctx.cast(scene))
    minutes = settings.read_deadline(length) if length and has_players else None
    set_deadline(ctx, scene, ctx.now + minutes * _MINUTE if minutes else None)


def open_round(ctx: CampaignContext, scene: SceneRow) -> None:
    """Start a round, in which nobody has posted yet."""
    scene.turns, held = {}, scene.pace.held
    _start_clock(ctx, scene)
    if held and (held.deadline is None or held.deadline > ctx.now):
        set_deadline(ctx, scene, held.deadline, chosen=True)


def reopen_round(ctx: CampaignContext, scene: SceneRow) -> None:
    """Start a round again, and put by the deadline that a narrator gave to the one after."""
    held = Pace(scene.pace.deadline) if scene.pace.chosen else None
    open_round(ctx, scene)
    # The narrator reopened it to change something, so it must not resolve itself before anyone has.
    scene.pace = replace(scene.pace, declared_at=None, held=held)


def _start_clock(ctx: CampaignContext, scene: SceneRow) -> None:
    scene.pace = Pace(declared_at=ctx.now if scene.queue else None)
    restart_clock(ctx, scene)


def wake(ctx: CampaignContext, scene: SceneRow) -> None:
    """Start the clock again if it was waiting for a sign of life."""
    if scene.pace.dormant:
        _start_clock(ctx, scene)


def note_declaration(ctx: CampaignContext, scene: SceneRow) -> None:
    """Note that someone has just declared."""
    wake(ctx, scene)
    scene.pace = replace(scene.pace, declared_at=ctx.now)


def follow(ctx: CampaignContext, scene: SceneRow) -> None:
    """After any change to a scene: ping whoever it now waits on, and work out when it needs the clock."""
    if ctx.campaign.house.on(settings.PAUSED) or ctx.campaign.ending or scene.channel_id is None:
        scene.due_at = None
        return
    if scene.pace.lapsed and turn_pings.is_fight_news(scene) and ctx.state(scene).fight:
        restart_clock(ctx, scene)
    by_itself = all_in_resolution(ctx, scene)
    turn_pings.call_players(ctx, scene)
    if not scene.pace.called and awaiting.all_in(ctx, scene):
        turn_pings.call_narrators(ctx, scene)
    next_ping = turn_pings.catch_up(ctx, scene)
    away = {m.id: m.away_until for m in ctx.members.values() if m.away_until and m.away_until > ctx.now}
    returns = [away.get(row.player or "") for row in ctx.cast(scene)]
    pace = scene.pace
    moments = [by_itself, next_ping, pace.remind_at, None if pace.lapsed else pace.deadline]
    moments += [ctx.now] if pace.goes_on else []
    scene.due_at = min(filter(None, [*moments, *returns]), default=None)
