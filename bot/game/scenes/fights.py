"""Starting, ordering, forecasting and ending fights."""

from collections.abc import Sequence
from dataclasses import replace

from bot.game.core import boards, journal, naming, rights, staging
from bot.game.core.context import CampaignContext
from bot.game.core.reply import Later, Reply, say
from bot.game.turns import asks, awaiting, queue
from bot.store.documents import Role
from bot.store.rows import SceneRow
from rules import lasting
from rules.common import legality
from rules.events import Event
from rules.odds.forecast import forecast
from rules.round.fight import end_fight
from rules.state import Fight
from rules.text import Refusal, Text, listed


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
    stop(ctx, scene)
    return say(Text("fight-ended"))


def stop(ctx: CampaignContext, scene: SceneRow) -> None:
    """End a fight, and send back the blows that would start it again."""
    state = ctx.state(scene)
    blows = (
        line
        for line in (*scene.queue, *scene.held)
        if line.declaration and legality.is_hostile(ctx.system, state, line.declaration)
    )
    queue.send_back(ctx, scene, dict.fromkeys(blows, Text("event-fight-ends")))
    asks.clear(ctx, scene)
    with staging.staged(ctx, scene) as stage:
        lasting.end_fight(stage, stage.cast)
        if stage.fight:
            end_fight(ctx.system, stage)
    journal.tell(ctx, [Event(Text("event-fight-ends")), *stage.events], scene=scene)
    staging.tell_narrators(ctx, Text("event-fight-ends"), stage.events)
    queue.recheck(ctx, scene)
    boards.repost(scene)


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
