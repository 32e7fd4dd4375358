"""Beginning scenes, setting their cast, and letting story time pass."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import islice

from bot.game.core import boards, journal, naming, pings, rights, staging, viewer
from bot.game.core.context import Caller, CampaignContext, Question
from bot.game.core.reply import Reply, say
from bot.game.rolls import calls
from bot.game.scenes import cast, fights
from bot.game.turns import asks, queue, schedule
from bot.store.adventures import Outcome
from bot.store.documents import Button, Post, Role
from bot.store.rows import CharacterRow, EntryRow, Kind, SceneRow, Status
from rules import lasting
from rules.effect_text import describe
from rules.events import Event
from rules.language.names import Option, clean_name, find, is_named
from rules.stage import Stage
from rules.system import Rest, System
from rules.text import Refusal, Text, Wording, listed, mentions
from rules.typed.duration import DAY, HOUR, duration_text, read_duration

NIGHT = 8 * HOUR
_EFFECTS_SHOWN = 10
_REST_BUTTONS = 3


def new(ctx: CampaignContext, title: str | None = None, adventure: bool = False) -> Reply:
    """Begin a fresh scene here. The players' characters stay, and the NPCs leave."""
    rights.require_narrator(ctx)
    scene = journal.scene_here(ctx)
    opening = Event(Text("adventure-begins" if adventure else "scene-begins"))
    role = Role.NONE if adventure else Role.CURTAIN
    begin(ctx, scene, clean_name(title) if title else "", Post(events=(opening,), role=role), adventure)
    if scene.bookmark and scene.bookmark.outcome is Outcome.PENDING:  # Its foes are gone, and not beaten.
        scene.bookmark = replace(scene.bookmark, outcome=Outcome.NONE)
    return say(Text("scene-begun"))


def begin(
    ctx: CampaignContext, scene: SceneRow, title: str, post: Post, adventure: bool, prose: str = ""
) -> EntryRow:
    """Clear the stage, and open the next scene with a post, which gets its title."""
    _ask_before_cutting_short(ctx, scene)
    if ctx.state(scene).fight:
        fights.stop(ctx, scene)
    calls.end_all(ctx, scene)
    turning = _turning(ctx, ctx.cast(scene), adventure)
    with staging.staged(ctx, None, turning) as stage:
        for row in turning:
            ctx.system.new_scene(stage, row.id, adventure, ctx.campaign.language)
    events = stage.events
    for row in ctx.cast(scene):
        row.change_play(position="")
        if row.npc:
            cast.leave(ctx, row)
            if not ctx.system.alive(row.character):
                row.status = Status.RETIRED
    scene.title, scene.last_report = title, None
    scene.places, scene.map_entry = (), None
    scene.turns = {}
    asks.clear(ctx, scene)
    boards.drop_news(scene)
    pings.renew(ctx, boards.bulletin(scene).put_off)  # The talk that they sat out is over.
    post = replace(post, title=title or Text("scene-untitled"), events=(*post.events, *events))
    entry = journal.publish(ctx, scene, Kind.SCENE, post, prose)
    queue.recheck(ctx, scene)
    schedule.restart_clock(ctx, scene)
    boards.repost(scene)
    return entry


def _ask_before_cutting_short(ctx: CampaignContext, scene: SceneRow) -> None:
    """A new scene ends the fight, and the NPCs take with them what was declared by them or at them."""
    state, confirm = ctx.state(scene), Text("scene-new-confirm")
    if state.fight:
        Question("scene-new-in-fight", confirm).put_to(ctx.caller)
        return
    npcs = {one.id for one in state.cast.values() if one.npc}
    lost = dict.fromkeys(
        state.cast[line.actor].who
        for line in (*scene.queue, *scene.held)
        if npcs & {line.actor, *(line.declaration.targets if line.declaration else ())}
    )
    if lost:
        Question("scene-new-drops", confirm, names=listed(lost)).put_to(ctx.caller)


def _turning(ctx: CampaignContext, here: list[CharacterRow], adventure: bool) -> list[CharacterRow]:
    """An adventure begun where no hero stands yet, as in a fresh thread, is for all who are not fighting."""
    if not adventure or any(not row.npc for row in here):
        return here
    heroes = (row for row in ctx.roster() if not row.npc and row.status == Status.ACTIVE)
    return [*here, *(row for row in heroes if not cast.is_fighting(ctx, row))]


def add(ctx: CampaignContext, character: str) -> Reply:
    """Bring characters into this scene, from another or back into its fight."""
    rights.require_narrator(ctx)
    scene = journal.scene_here(ctx)
    rows = naming.several(ctx, character, ctx.roster(), everywhere=True)
    arrivals = [row for row in rows if row.scene_id != scene.id or cast.rejoin(scene, row)]
    if not arrivals:
        raise Refusal("already-here", names=listed(row.who for row in rows))
    for row in arrivals:
        rights.require_active(row)
        cast.enter(ctx, scene, row, by_narrator=True)
    return announce_arrival(ctx, arrivals)


def come(ctx: CampaignContext, character: str) -> Reply:
    """Bring one's own hero into this scene, as declaring something here would."""
    row = naming.actors(ctx, character)[0]
    rights.require_running(ctx)
    rights.require_active(row)
    if row.scene_id == (scene := journal.scene_here(ctx)).id:
        raise Refusal("already-here", names=row.who)
    cast.enter(ctx, scene, row)
    return announce_arrival(ctx, [row])


def remove(ctx: CampaignContext, character: str) -> Reply:
    """Take characters out of this scene. They stay in the campaign."""
    rights.require_narrator(ctx)
    rows = naming.several(ctx, character, ctx.cast(ctx.scene_here))
    for row in rows:
        cast.leave(ctx, row)
    return _announce(ctx, rows, "leaves", Role.NONE)


def announce_arrival(ctx: CampaignContext, rows: Sequence[CharacterRow]) -> Reply:
    """Tell the table about those it can see, and the narrator about all."""
    return _announce(ctx, rows, "enters", Role.ARRIVAL)


def _announce(ctx: CampaignContext, rows: Sequence[CharacterRow], key: str, role: Role) -> Reply:
    if seen := [row for row in rows if not row.hidden]:
        boards.tell(ctx, Text(key, names=listed(row.who for row in seen), count=len(seen)), role=role)
    hidden = Text("kept-hidden") if len(seen) < len(rows) else ""
    return say(Text(key, names=listed(row.who for row in rows), count=len(rows)), hidden)


def pass_time(ctx: CampaignContext, duration: str, everyone: bool = False) -> Reply:
    """Let story time pass for this cast, or for the whole campaign. A rest's name stands for its length."""
    rights.require_narrator(ctx)
    minutes = _read_span(ctx, duration)
    if isinstance(minutes, Rest):
        return _rest(ctx, minutes, everyone)
    return _let_pass(ctx, minutes, minutes >= DAY, everyone, Text("time-passes", span=duration_text(minutes)))


def night(ctx: CampaignContext, everyone: bool = False) -> Reply:
    """Let a night's sleep pass."""
    rights.require_narrator(ctx)
    return _let_pass(ctx, NIGHT, True, everyone, Text("night-passes"))


def rest_options(ctx: CampaignContext) -> list[Option]:
    """Return the game's rests, each with its length."""
    return [replace(one, note=duration_text(one.minutes)) for one in ctx.system.rests]


def rest_buttons(ctx: CampaignContext) -> list[Button]:
    """Offer the game's first rests in one tap."""
    rests = ctx.system.rests[:_REST_BUTTONS]
    return [
        Button(Text("button-rest", name=one.label), "rest", (str(journal.checksum(one.key)),))
        for one in rests
    ]


def rest_by_button(ctx: CampaignContext, mark: str) -> Reply:
    """Let this cast take a rest."""
    rights.require_narrator(ctx)
    for rest in ctx.system.rests:
        if str(journal.checksum(rest.key)) == mark:
            return _rest(ctx, rest, everyone=False)
    raise Refusal("button-unknown")


def _read_span(ctx: CampaignContext, typed: str) -> Rest | int:
    """Part of a rest's name will do, unless it is a length of time."""
    rests = ctx.system.rests
    if named := next((rest for rest in rests if is_named(typed, rest, ctx.catalog)), None):
        return named
    try:
        return read_duration(typed)
    except Refusal as refusal:
        if not rests:
            raise
        if named := find(typed, rests, ctx.catalog):
            return named
        raise Refusal("time-or-rest", reason=refusal.text, rests=listed(one.label for one in rests)) from None


def _rest(ctx: CampaignContext, rest: Rest, everyone: bool) -> Reply:
    """The headline of a single night has no length, which is how a transcript counts it as one."""
    if rest.night and rest.minutes < DAY:
        headline = Text("rest-night", name=rest.label)
    else:
        headline = Text("rest-passes", name=rest.label, span=duration_text(rest.minutes))
    return _let_pass(ctx, rest.minutes, rest.night or rest.minutes >= DAY, everyone, headline, rest.key)


def _let_pass(
    ctx: CampaignContext, minutes: int, slept: bool, everyone: bool, headline: Text, rest: str = ""
) -> Reply:
    active = [row for row in ctx.roster() if row.status == Status.ACTIVE]
    named = filter(_time_matters, active) if everyone else ctx.cast(ctx.scene_here)
    rows = [row for row in named if row.status == Status.ACTIVE]
    scenes = list(filter(None, {row.scene_id: staging.scene_of(ctx, row) for row in rows}.values()))
    for scene in scenes:
        if ctx.state(scene).fight:
            if scene.channel_id is None:
                raise Refusal("resume-before-time")
            raise Refusal("time-in-fight", channel=scene.channel_id)
    # Those who are in no scene have no rounds of their own, so their effects follow any scene's time.
    adrift = [] if everyone else [row for row in active if row.scene_id is None and row.play.effects]
    system, caller, living_it = ctx.system, ctx.caller, {row.id for row in rows}
    declared = {line.actor for scene in scenes for line in scene.queue if line.declaration}
    if late := [row.who for row in rows if row.id in declared]:
        Question("time-before-actions", Text("time-confirm"), names=listed(late)).put_to(caller)

    def script(stage: Stage) -> None:
        _ask_before_harm(caller, system, stage, minutes)
        for one in list(stage.cast):
            if one in living_it:
                lasting.pass_time(system, stage, one, minutes, slept)
            else:
                lasting.run_course(system, stage, one, minutes)
        for one in list(stage.cast) if rest else ():
            if one in living_it and system.alive(stage[one]):
                system.rest(stage, one, rest)

    _tell_time(ctx, headline, scenes, staging.play(ctx, None, [*rows, *adrift], script))
    for scene in scenes:
        boards.drop_news(scene)
        queue.recheck(ctx, scene)
        asks.drop(ctx, scene, asks.rests(scene))
    return say(headline, _left_waiting(ctx, [*rows, *adrift]))


def _left_waiting(ctx: CampaignContext, rows: Sequence[CharacterRow]) -> Wording:
    """Name the effects that act each round and have no length, since time does not play them."""
    living = (row for row in rows if row.play.effects and ctx.system.alive(row.character))
    names = list({e.name: e for row in living for e in row.play.effects if e.each_round and e.endless})
    return Text("time-effects-wait", effects=listed(_first(names)), count=len(names)) if names else ""


def _first(effects: Iterable[Wording]) -> list[Wording]:
    shown = list(islice(effects, _EFFECTS_SHOWN + 1))
    return [*shown[:_EFFECTS_SHOWN], "…"] if shown[_EFFECTS_SHOWN:] else shown


def _time_matters(row: CharacterRow) -> bool:
    """Leave out the NPCs who wait untouched for a scene: reading thousands of sheets would hold others up."""
    return bool(not row.npc or row.scene_id or row.play.tracks or row.play.effects)


def _ask_before_harm(caller: Caller, system: System, stage: Stage, minutes: int) -> None:
    found = (
        Text(
            "time-danger", name=one.who, effect=describe(effect, system.gauges(one, stage.house)), count=count
        )
        for one in stage.cast.values()
        for effect, count in lasting.dangers(system, stage.house, one, minutes).items()
    )
    if lines := _first(found):
        Question("time-would-hurt", Text("time-confirm"), dangers=listed(lines, "\n")).put_to(caller)


def _tell_time(
    ctx: CampaignContext, headline: Text, scenes: Sequence[SceneRow], events: Sequence[Event]
) -> None:
    """Tell it all here, but for what befalls those in a scene closed to this one: that is told there."""
    for scene in (scene for scene in scenes if scene is not ctx.scene_here):
        cast_there = set() if viewer.at(ctx).opens(scene.id) else {row.id for row in ctx.cast(scene)}
        if theirs := [event for event in events if not cast_there.isdisjoint(mentions(event.outcome))]:
            journal.tell(ctx, [Event(headline), *theirs], scene=scene, role=Role.TIME_PASSING)
            staging.tell_narrators(ctx, headline, theirs)
            events = [event for event in events if cast_there.isdisjoint(mentions(event.outcome))]
        elif scene.last_report:  # Mending that round must know that time has passed.
            post = Post(events=(Event(headline),), role=Role.TIME_PASSING)
            journal.record(ctx, Kind.NOTICE, post, scene=scene, readers=())
    journal.tell(ctx, [Event(headline), *events], role=Role.TIME_PASSING)
    staging.tell_narrators(ctx, headline, events)


def repost_board(ctx: CampaignContext) -> Reply:
    """Have the board posted anew, at the bottom of the channel."""
    rights.require_running(ctx)
    scene = ctx.scene_here
    if scene is None or all(row.hidden for row in ctx.cast(scene)):
        raise Refusal("scene-empty")
    boards.repost(scene)
    return say(Text("board-reposted"))
