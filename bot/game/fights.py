"""Starting, ordering and ending fights."""

from collections.abc import Sequence
from dataclasses import replace

from bot.game import journal, naming, queue, rights, staging
from bot.game.reply import Reply, say
from bot.game.table import Table
from bot.store.rows import SceneRow
from rules import legality
from rules.events import Event
from rules.fight import end_fight
from rules.state import Fight
from rules.text import Refusal, Text, listed


def start(table: Table, first: str | None = None) -> Reply:
    """Start a fight in the caller's scene, with those named striking first."""
    scene = _scene(table)
    if scene.fight:
        raise Refusal("fight-already")
    scene.fight = table.state(scene).fight or Fight()
    if first:
        impose(table, scene, [row.id for row in naming.several(table, first, table.cast(scene))])
    journal.announce(table, Text("event-fight-starts"))
    queue.recheck(table, scene)
    scene.board_epoch += 1
    return say(Text("fight-started"))


def reorder(table: Table, order: str) -> Reply:
    """Put those named at the head of the order."""
    scene = _scene(table)
    impose(table, scene, [row.id for row in naming.several(table, order, table.cast(scene))])
    state = table.state(scene)
    lineup = [state.cast[one] for group in table.system.groups(state) for one in group]
    journal.announce(table, Text("fight-order", names=listed(c.who for c in lineup if not c.hidden)))
    return say(Text("fight-order", names=listed(c.who for c in lineup)))


def impose(table: Table, scene: SceneRow, first: Sequence[str]) -> None:
    """Set who leads the fight's order. Those who led it before come next."""
    fight = table.state(scene).fight
    if fight is None:
        raise Refusal("fight-none")
    rest = fight.first if fight.imposed else ()
    scene.fight = replace(fight, first=tuple(dict.fromkeys([*first, *rest])), imposed=True)


def end(table: Table) -> Reply:
    """End the fight in the caller's scene."""
    scene = _scene(table)
    if table.state(scene).fight is None:
        raise Refusal("fight-none")
    stop(table, scene)
    return say(Text("fight-ended"))


def stop(table: Table, scene: SceneRow) -> None:
    """End a fight, and send back the blows that would start it again."""
    state = table.state(scene)
    blows = (
        line
        for line in (*scene.queue, *scene.held)
        if line.declaration and legality.is_hostile(table.system, state, line.declaration)
    )
    queue.send_back(table, scene, dict.fromkeys(blows, Text("event-fight-ends")))
    with staging.staged(table, scene) as stage:
        if stage.fight:
            end_fight(table.system, stage)
    journal.tell(table, [Event(Text("event-fight-ends")), *stage.events], scene=scene)
    queue.recheck(table, scene)
    scene.board_epoch += 1


def _scene(table: Table) -> SceneRow:
    rights.require_narrator(table)
    if table.scene_here is None or not table.cast(table.scene_here):
        raise Refusal("scene-empty")
    return table.scene_here
