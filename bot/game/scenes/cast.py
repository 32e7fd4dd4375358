"""Characters entering and leaving scenes."""

from collections.abc import Collection
from dataclasses import replace

from bot.game.core import closed_places, journal, staging
from bot.game.core.context import CampaignContext, Question
from bot.game.rolls import calls
from bot.game.turns import queue, rulings, schedule
from bot.store.limits import CAST_LIMIT
from bot.store.rows import CharacterRow, SceneRow
from rules import lasting
from rules.round.fight import has_had_two_sides
from rules.text import Refusal, Text


def enter(ctx: CampaignContext, scene: SceneRow, row: CharacterRow, *, by_narrator: bool = False) -> None:
    """Bring a character into a scene. Only the narrator's say-so takes it out of a fight elsewhere."""
    if row.scene_id == scene.id:
        return
    if not by_narrator:
        refuse_desertion(ctx, row)
        _ask_before_cancelling(ctx, row)
    others = ctx.cast(scene)
    if len(others) >= CAST_LIMIT:
        raise Refusal("cast-full", limit=CAST_LIMIT)
    if row.player and (left := staging.scene_of(ctx, row)):
        reason = Text("sent-back-elsewhere", name=row.who)
        queue.send_back(ctx, left, dict.fromkeys(queue.lines_by(left, row.id), reason))
    leave(ctx, row)
    row.scene_id = scene.id
    closed_places.arrive(ctx, row, scene)
    if not row.npc and all(other.npc for other in others) and scene.pace.deadline is None:
        schedule.restart_clock(ctx, scene)


def _ask_before_cancelling(ctx: CampaignContext, row: CharacterRow) -> None:
    left = staging.scene_of(ctx, row)
    if left and left.channel_id and queue.lines_by(left, row.id):
        Question("elsewhere-ask", Text("elsewhere-confirm"), name=row.who, channel=left.channel_id).put_to(
            ctx.caller
        )


def refuse_desertion(ctx: CampaignContext, row: CharacterRow) -> None:
    """Refuse to take a character out of a fight that it is still in."""
    if is_fighting(ctx, row) and (scene := staging.scene_of(ctx, row)):
        if scene.channel_id is None:
            raise Refusal("resume-first", name=row.who)
        raise Refusal("in-a-fight", name=row.who, channel=scene.channel_id)


def leave(ctx: CampaignContext, row: CharacterRow) -> None:
    """Take a character out of its scene, with its declarations. A blow at it with no fallback will miss."""
    scene = staging.scene_of(ctx, row)
    if scene is None:
        return
    for line in queue.lines_by(scene, row.id):
        queue.remove(ctx, scene, row, line)
    rulings.drop(scene, row.id)
    calls.release(ctx, scene, row.id)
    if scene.fight:
        with staging.staged(ctx, scene) as stage:
            lasting.end_fight(stage, [row.id])
            ctx.system.leave_fight(stage, row.id)
        scene.fight = replace(scene.fight, had_two_sides=has_had_two_sides(stage.state))
        if stage.events:
            journal.tell(ctx, stage.events, scene=scene)
    row.scene_id = None
    row.change_play(position="")
    rejoin(scene, row)
    queue.settle(ctx, scene)
    remaining = ctx.cast(scene)
    if not row.npc and all(other.npc for other in remaining):
        schedule.set_deadline(ctx, scene, None)
    if not remaining:
        scene.fight = None


def dismiss(ctx: CampaignContext, scene: SceneRow, ids: Collection[str]) -> None:
    """Take these characters out of a scene, if they are still in it."""
    for row in ctx.cast(scene):
        if row.id in ids:
            leave(ctx, row)


def rejoin(scene: SceneRow, row: CharacterRow) -> bool:
    """Forget that a character left the scene's fight. Return whether it had."""
    if scene.fight is None or row.id not in scene.fight.out:
        return False
    scene.fight = replace(
        scene.fight, out={one: how for one, how in scene.fight.out.items() if one != row.id}
    )
    return True


def is_busy(ctx: CampaignContext, row: CharacterRow) -> bool:
    """Say whether a character has a fight or a declaration to keep it where it is."""
    scene = staging.scene_of(ctx, row)
    return bool(scene and queue.lines_by(scene, row.id)) or is_fighting(ctx, row)


def is_fighting(ctx: CampaignContext, row: CharacterRow) -> bool:
    """Say whether a character is in a fight, standing or not."""
    scene = staging.scene_of(ctx, row)
    state = ctx.state(scene) if scene else None
    return bool(state and state.fight and not state.has_left(row.id))
