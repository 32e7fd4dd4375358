"""Starting, ordering, forecasting and ending fights."""

from collections.abc import Sequence
from dataclasses import replace

from bot.game.core import boards, journal, naming, rights, staging
from bot.game.core.context import CampaignContext
from bot.game.core.reply import Later, Reply, say
from bot.game.scenes import cast
from bot.game.turns import asks, awaiting, queue
from bot.store.documents import Role
from bot.store.rows import SceneRow
from rules import lasting
from rules.action import Flee
from rules.common import legality
from rules.events import Event
from rules.odds.forecast import forecast
from rules.round.fight import end_fight, runaways
from rules.state import Declaration, Fight, State
from rules.system import System
from rules.text import Refusal, Text, Who, listed


def start(ctx: CampaignContext, first: str | None = None) -> Reply:
    """Start a fight in the caller's scene, with those named striking first."""
    scene = _scene(ctx)
    if scene.fight:
        raise Refusal("fight-already")
    scene.fight = ctx.state(scene).fight or Fight()
    if first:
        impose(ctx, scene, [row.id for row in naming.several(ctx, first, ctx.cast(scene))])
    boards.tell(ctx, Text("event-fight-starts"), role=Role.FIGHT_START)
    queue.recheck(ctx, scene)
    return say(Text("fight-started"))


def reorder(ctx: CampaignContext, order: str) -> Reply:
    """Put those named at the head of the order."""
    scene = _scene(ctx)
    impose(ctx, scene, [row.id for row in naming.several(ctx, order, ctx.cast(scene))])
    state = ctx.state(scene)
    lineup = [state.cast[one] for group in ctx.system.groups(state) for one in group]
    seen = listed(c.who for c in lineup if not c.hidden)
    boards.tell(ctx, Text("fight-order", names=seen), role=Role.FIGHT_ORDER)
    return say(Text("fight-order", names=listed(c.who for c in lineup)))


def impose(ctx: CampaignContext, scene: SceneRow, first: Sequence[str]) -> None:
    """Set who leads the fight's order. Those who led it before come next."""
    fight = ctx.state(scene).fight
    if fight is None:
        raise Refusal("fight-none")
    rest = fight.first if fight.imposed else ()
    scene.fight = replace(fight, first=tuple(dict.fromkeys([*first, *rest])), imposed=True)


def end(ctx: CampaignContext) -> Reply:
    """End the fight in the caller's scene."""
    scene = _scene(ctx)
    if ctx.state(scene).fight is None:
        raise Refusal("fight-none")
    dropped = stop(ctx, scene)
    return say(Text("fight-ended-dropping", names=listed(dropped)) if dropped else Text("fight-ended"))


def stop(ctx: CampaignContext, scene: SceneRow) -> list[Who]:
    """End a fight. Return those whose action goes with it."""
    fled = runaways(ctx.system, ctx.stored_state(scene), scene.fight.out if scene.fight else {})
    with staging.staged(ctx, scene) as stage:
        lasting.end_fight(stage, stage.cast)
        if stage.fight:
            end_fight(ctx.system, stage)
    asks.clear(ctx, scene)
    journal.tell(ctx, [Event(Text("event-fight-ends")), *stage.events], scene=scene)
    staging.tell_narrators(ctx, Text("event-fight-ends"), stage.events)
    dropped = wind_up(ctx, scene, fled)
    queue.recheck(ctx, scene)
    boards.repost(scene)
    return dropped


def wind_up(ctx: CampaignContext, scene: SceneRow, fled: Sequence[str]) -> list[Who]:
    """Once a fight is over, drop the actions that were for it, and let those who `fled` be gone.

    Nothing is sent back: the table has been told, and nobody has a turn to mend. Return whose they were.
    """
    state, dropped = ctx.stored_state(scene), []
    for row in ctx.cast(scene):
        for line in queue.lines_by(scene, row.id):
            if line.declaration and _is_for_a_fight(ctx.system, state, line.declaration):
                queue.remove(ctx, scene, row, line)
                dropped.append(row.who)
    cast.dismiss(ctx, scene, fled)
    return list(dict.fromkeys(dropped))


def _is_for_a_fight(system: System, state: State, action: Declaration) -> bool:
    """Say whether it would start the fight again, or cannot be done without one."""
    return legality.is_hostile(system, state, action) or isinstance(system.action(action.action), Flee)


def _scene(ctx: CampaignContext) -> SceneRow:
    rights.require_narrator(ctx)
    if ctx.scene_here is None or not ctx.cast(ctx.scene_here):
        raise Refusal("scene-empty")
    return ctx.scene_here


def forecast_fight(ctx: CampaignContext) -> Later:
    """Play the fight out on throwaway dice, once the transaction is over."""
    rights.require_narrator(ctx)
    if ctx.scene_here is None:
        raise Refusal("scene-empty")
    system, state = ctx.system, ctx.stored_state(ctx.scene_here)
    state = replace(state, fight=awaiting.plan(ctx, ctx.scene_here).opening.fight)

    def tell() -> Reply:
        *figures, assumption = forecast(system, state).lines
        return Reply([*figures, Text("review-small", line=assumption)], Text("forecast-title"))

    return tell
