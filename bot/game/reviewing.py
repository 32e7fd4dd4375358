"""The narrator's touches on the queue: editing a line, waiving its roll, sending it back, moving it up."""

from dataclasses import replace

from bot.game import declaring, fights, naming, pacing, queue, rights, slots
from bot.game.slots import Typed
from bot.game.table import Table
from bot.store.documents import Line, as_queue
from bot.store.rows import CharacterRow, SceneRow
from rules import legality
from rules.round import plans
from rules.state import Declaration
from rules.text import Refusal, Text


def reviewed(table: Table, ticket: str, actor: str) -> tuple[SceneRow, CharacterRow]:
    """Return the scene and the character that a review's button is about."""
    rights.require_narrator(table)
    scene = declaring.open_scene(table, ticket)
    return scene, naming.one(table, actor, table.cast(scene))


def planned(table: Table, ticket: str, actor: str) -> tuple[SceneRow, CharacterRow, Declaration]:
    """Return what a character will do this round, declared or not."""
    scene, row = reviewed(table, ticket, actor)
    declaration = plans(table.system, table.state(scene), as_queue(scene.queue)).get(row.id)
    if declaration is None:
        raise Refusal("nothing-declared", name=row.who)
    return scene, row, declaration


def edit(table: Table, ticket: str, actor: str, typed: Typed) -> None:
    """Change a line. Its post is marked only if the table can see the difference."""
    scene, row, old = planned(table, ticket, actor)
    state = table.state(scene)
    new = slots.fill(table, state, old, typed)
    legality.check(table.system, state, new)
    line = queue.line_of(scene, row.id)
    if line and slots.summary(table, state, new) == slots.summary(table, state, old):
        scene.queue = tuple(
            replace(other, declaration=new) if other is line else other for other in scene.queue
        )
    else:
        queue.put(table, scene, row, Line(row.id, new), mark="edited")


def waive(table: Table, ticket: str, actor: str) -> None:
    """Let a line succeed without its roll, or take that back."""
    _, _, declaration = planned(table, ticket, actor)
    edit(table, ticket, actor, Typed(waived=not declaration.waived))


def send_back(table: Table, ticket: str, actor: str, note: str, *, move: bool) -> None:
    """Return an action or a move to its player, with a note."""
    scene, row = reviewed(table, ticket, actor)
    line = queue.line_of(scene, row.id, move=move)
    if line is None:
        raise Refusal("nothing-declared", name=row.who)
    reason = Text("sent-back-note", note=note.strip()) if note.strip() else Text("sent-back-plain")
    queue.send_back(table, scene, {line: reason})
    if not pacing.all_in(table, scene):  # The narrator now waits again, and must hear when that is over.
        scene.pace = replace(scene.pace, called=False)


def shift(table: Table, ticket: str, actor: str, step: int) -> None:
    """Move a character one place earlier or later in the fight's order."""
    scene, row = reviewed(table, ticket, actor)
    order = [one for group in table.system.groups(table.state(scene)) for one in group]
    index = order.index(row.id)
    order.insert(max(0, index + step), order.pop(index))
    fights.impose(table, scene, order[: max(index, index + step) + 1])
