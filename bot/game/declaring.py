"""Declaring actions and moves."""

from collections.abc import Sequence
from dataclasses import replace

from bot.game import cast, journal, naming, pacing, queue, rights, slots, staging
from bot.game.reply import Reply, say
from bot.game.slots import Typed
from bot.game.table import Table
from bot.store.documents import Button, Line
from bot.store.rows import CharacterRow, SceneRow
from rules import legality
from rules.names import Option, find, pick
from rules.state import Declaration
from rules.text import Refusal, Text, Veiled, Wording, listed

WITHDRAW = Option("withdraw", Text("action-withdraw"))


def open_scene(table: Table, ticket: str) -> SceneRow:
    """Return the caller's scene if a button was made for its open round, or refuse."""
    if table.scene_here is None or pacing.ticket(table.scene_here) != ticket:
        raise Refusal("round-over")
    return table.scene_here


def act(
    table: Table,
    action: str,
    typed: Typed,
    text: str | None = None,
    secret: bool = False,
    character: str | None = None,
) -> Reply:
    """Declare an action for one character or several, or withdraw it."""
    rows = naming.actors(table, character)
    key = pick(action, [*table.system.action_options, WITHDRAW], table.catalog, Text("what-action")).key
    if key == WITHDRAW.key:
        return withdraw(table, rows, move=_means_move(table, typed.detail or ""))
    return declare(table, rows, Declaration("", key, secret=secret), typed, journal.clean_prose(text))


def declare(
    table: Table, rows: Sequence[CharacterRow], draft: Declaration, typed: Typed, prose: str = ""
) -> Reply:
    """Check and queue the same action for some characters. In a group, those who are down sit it out."""
    scene = journal.scene_here(table)
    for row in rows:
        cast.enter(table, scene, row)
    before = table.state(scene)
    able = [row for row in rows if legality.standing(table.system, before, row.id)] or rows[:1]
    receipts = []
    for row in able:
        declaration = slots.fill(table, before, replace(draft, actor=row.id), typed)
        legality.check(table.system, before, declaration)
        if table.system.action(declaration.action).instant:
            receipts.append(_perform_now(table, scene, declaration, prose))
        else:
            receipts.append(_queue(table, scene, row, declaration, prose))
        row.played, prose = True, ""
    if before.fight is None and table.state(scene).fight:
        journal.announce(table, Text("fight-started-by", name=able[0].who))
        scene.board_epoch += 1
    final = table.system.action(draft.action).instant  # "Withdraw" would take back another action.
    return say(*receipts, controls=[] if final else _afterthoughts(scene, able))


def _queue(table: Table, scene: SceneRow, row: CharacterRow, declaration: Declaration, prose: str) -> Wording:
    replaced = queue.put(table, scene, row, Line(row.id, declaration), prose)
    state = table.state(scene)
    formula = Veiled((row.id,), table.system.action(declaration.action).formula(state, declaration))
    key = "declared-secret" if declaration.secret else "declared-again" if replaced else "declared"
    receipt = Text(key, name=row.who, action=slots.summary(table, state, declaration))
    exposed = Text("declared-reveals", name=row.who) if row.hidden and not declaration.secret else ""
    return listed([receipt, formula, exposed], "\n")


def _perform_now(table: Table, scene: SceneRow, declaration: Declaration, prose: str) -> Wording:
    action = table.system.action(declaration.action)
    if declaration.secret:
        raise Refusal("instant-not-secret", action=action.label)
    with staging.staged(table, scene) as stage:
        action.perform(stage, declaration)
    journal.tell(table, stage.events).prose = prose
    return Text("done-at-once", action=action.label)


def _afterthoughts(scene: SceneRow, rows: Sequence[CharacterRow]) -> list[Button]:
    if len(rows) > 1 or queue.line_of(scene, rows[0].id) is None:
        return []
    args = (pacing.ticket(scene), rows[0].id)
    return [
        Button(Text("button-prose"), "prose", args),
        Button(Text("button-withdraw"), "withdraw", (*args, "action")),
    ]


def add_prose(table: Table, ticket: str, actor: str, *, text: str) -> Reply:
    """Give prose to an action that is already declared."""
    scene = open_scene(table, ticket)
    [row] = naming.actors(table, actor)
    line = queue.line_of(scene, row.id)
    if line is None:
        raise Refusal("nothing-declared", name=row.who)
    queue.put(table, scene, row, line, journal.clean_prose(text))
    return say(Text("prose-added", name=row.who))


def move(table: Table, to: str, character: str | None = None) -> Reply:
    """Declare a move for one character or several, or withdraw it."""
    rows = naming.actors(table, character)
    if to.strip() in ("-", WITHDRAW.key):
        return withdraw(table, rows, move=True)
    if not (place := slots.free_text(to)):
        raise Refusal("move-empty")
    scene = journal.scene_here(table)
    for row in rows:
        cast.enter(table, scene, row)
    state = table.state(scene)
    able = [row for row in rows if legality.standing(table.system, state, row.id)] or rows[:1]
    for row in able:
        legality.check_able(table.system, state, row.id)
        queue.put(table, scene, row, Line(row.id, to=place))
    undo = Button(Text("button-withdraw"), "withdraw", (pacing.ticket(scene), able[0].id, "move"))
    receipt = Text("moved", names=listed(row.who for row in able), to=place)
    return say(receipt, controls=[undo] if len(able) == 1 else [])


def withdraw(table: Table, rows: Sequence[CharacterRow], *, move: bool) -> Reply:
    """Take back an action or a move. With no action to take back, the move is meant."""
    scene = table.scene_here
    withdrawn = []
    for row in rows:
        line = scene and (queue.line_of(scene, row.id, move=move) or queue.line_of(scene, row.id, move=True))
        if scene and line:
            queue.remove(table, scene, row, line)
            withdrawn.append(Text("withdrawn-action" if line.declaration else "withdrawn-move", name=row.who))
    if not withdrawn:
        raise Refusal("nothing-declared", name=listed(row.who for row in rows))
    return say(*withdrawn)


def withdraw_by_button(table: Table, ticket: str, actor: str, what: str) -> Reply:
    """Take back the line that a receipt was given for."""
    scene = open_scene(table, ticket)
    [row] = naming.actors(table, actor)
    if queue.line_of(scene, row.id, move=what == "move") is None:
        raise Refusal("nothing-declared", name=row.who)
    return withdraw(table, [row], move=what == "move")


def _means_move(table: Table, typed: str) -> bool:
    return find(typed, [Option("move", Text("line-move"))], table.catalog) is not None


def repeat_last(table: Table, ticket: str) -> Reply:
    """Declare again what the caller's character did in its last round."""
    open_scene(table, ticket)
    if table.member.narrator and naming.own(table) is None:
        raise Refusal("again-narrator")
    row = naming.named_or_own(table, None)
    rights.require_control(table, row)
    if row.last_action is None:
        raise Refusal("nothing-to-repeat", name=row.who)
    return declare(table, [row], row.last_action, Typed())
