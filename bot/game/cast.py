"""Characters entering and leaving scenes."""

from dataclasses import replace

from bot.game import journal, pacing, queue, staging
from bot.game.table import Table
from bot.store.rows import CharacterRow, SceneRow
from rules.text import Refusal, Text

CAST_LIMIT = 100


def enter(table: Table, scene: SceneRow, row: CharacterRow, *, by_narrator: bool = False) -> None:
    """Bring a character into a scene. Only the narrator's say-so takes it out of a fight elsewhere."""
    if row.scene_id == scene.id:
        return
    if not by_narrator:
        refuse_desertion(table, row)
    others = table.cast(scene)
    if len(others) >= CAST_LIMIT:
        raise Refusal("cast-full", limit=CAST_LIMIT)
    if row.player and (left := staging.scene_of(table, row)):
        reason = Text("sent-back-elsewhere", name=row.who)
        queue.send_back(table, left, dict.fromkeys(queue.lines_by(left, row.id), reason))
    leave(table, row)
    row.scene_id = scene.id
    if not row.npc and all(other.npc for other in others) and scene.pace.deadline is None:
        pacing.restart_clock(table, scene)


def refuse_desertion(table: Table, row: CharacterRow) -> None:
    """Refuse to take a character out of a fight that it is still in."""
    if is_fighting(table, row) and (scene := staging.scene_of(table, row)):
        if scene.channel_id is None:
            raise Refusal("resume-first", name=row.who)
        raise Refusal("in-a-fight", name=row.who, channel=scene.channel_id)


def leave(table: Table, row: CharacterRow) -> None:
    """Take a character out of its scene, with its declarations. Blows aimed at it stay, and will miss it."""
    scene = staging.scene_of(table, row)
    if scene is None:
        return
    for line in queue.lines_by(scene, row.id):
        queue.remove(table, scene, row, line)
    if scene.fight:
        with staging.staged(table, scene) as stage:
            table.system.leave_fight(stage, row.id)
        if stage.events:
            journal.tell(table, stage.events, scene=scene)
    row.scene_id, row.position = None, ""
    rejoin(scene, row)
    remaining = table.cast(scene)
    if not row.npc and all(other.npc for other in remaining):
        pacing.set_deadline(table, scene, None)
    if not remaining:
        scene.fight = None


def rejoin(scene: SceneRow, row: CharacterRow) -> bool:
    """Forget that a character left the scene's fight. Return whether it had."""
    if scene.fight is None or row.id not in scene.fight.out:
        return False
    scene.fight = replace(
        scene.fight, out={one: how for one, how in scene.fight.out.items() if one != row.id}
    )
    return True


def is_busy(table: Table, row: CharacterRow) -> bool:
    """Say whether a character has a fight or a declaration to keep it where it is."""
    scene = staging.scene_of(table, row)
    return bool(scene and queue.lines_by(scene, row.id)) or is_fighting(table, row)


def is_fighting(table: Table, row: CharacterRow) -> bool:
    """Say whether a character is in a fight, standing or not."""
    scene = staging.scene_of(table, row)
    state = table.state(scene) if scene else None
    return bool(state and state.fight and not state.has_left(row.id))
