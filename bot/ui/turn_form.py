"""Declaring a whole turn in one form, with a long-form box for prose."""

from dataclasses import replace

from bot.game import declaring, journal, naming, queue, slots, story
from bot.game.reply import Field, Form, Reply
from bot.game.slots import Typed
from bot.game.table import Table
from bot.store.rows import SceneRow
from rules.action import Aim
from rules.names import find, pick
from rules.state import Declaration, Slot
from rules.text import Text


def writing_form(table: Table, ticket: str) -> Reply:
    """Offer one form for a whole turn: an action, a move and prose."""
    scene = declaring.open_scene(table, ticket)
    if table.member.narrator and naming.own(table) is None:
        return story.narrate(table)
    [row] = naming.actors(table, None)
    line, move = queue.line_of(scene, row.id), queue.line_of(scene, row.id, move=True)
    now = (line and line.declaration) or Declaration(row.id, "")
    fields = [
        Field("text", Text("field-text"), queue.prose_of(table, line), long=True),
        Field("action", Text("field-action"), now.action, required=True, options=table.system.action_options),
        Field("target", Text("field-target"), now.target, options=naming.options(table, table.cast(scene))),
        Field("using", Text("field-using"), _using_as_typed(table, scene, now), Text("field-using-hint")),
        Field("to", Text("field-move"), move.to if move else "", Text("field-move-hint")),
    ]
    return Reply(form=Form(Text("form-turn", name=row.who), "written", (ticket, row.id), fields))


def _using_as_typed(table: Table, scene: SceneRow, declaration: Declaration) -> str:
    label = slots.slot_label(table, table.state(scene), declaration, Slot.USING) if declaration.using else ""
    return label if isinstance(label, str) else declaration.using


def written(
    table: Table, ticket: str, actor: str, *, text: str, action: str, target: str, using: str, to: str
) -> Reply:
    """Declare what the form says. What it does not show of the same action is kept, secrecy included."""
    scene = declaring.open_scene(table, ticket)
    rows = naming.actors(table, actor)
    key = pick(action, table.system.action_options, table.catalog, Text("what-action")).key
    line, move = queue.line_of(scene, rows[0].id), queue.line_of(scene, rows[0].id, move=True)
    old = (line and line.declaration) or Declaration("", key)
    draft = old.untouched() if old.action == key else Declaration("", key, secret=old.secret)
    if old.action != key and table.system.action(key).aim is Aim.NONE and target == old.target:
        target = ""
    if old.action != key and using == _using_as_typed(table, scene, old):
        offered = table.system.action(key).options(table.state(scene), rows[0].character, Slot.USING)
        using = using if find(using, offered, table.catalog) else ""
    reply = declaring.declare(
        table, rows, draft, Typed(target=target, using=using), journal.clean_prose(text)
    )
    if to.strip() and not (move and move.to == to):
        reply = replace(reply, lines=[*reply.lines, *declaring.move(table, to, actor).lines])
    return reply


def prose_form(table: Table, ticket: str, actor: str) -> Reply:
    """Ask for the prose of an action that is already declared."""
    scene = declaring.open_scene(table, ticket)
    [row] = naming.actors(table, actor)
    prose = queue.prose_of(table, queue.line_of(scene, row.id))
    return story.prose_form(Text("form-turn", name=row.who), "prosed", ticket, row.id, value=prose)
