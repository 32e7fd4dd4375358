"""Declaring actions and moves."""

from collections.abc import Sequence
from dataclasses import replace

from bot.game.core import boards, journal, naming, staging, viewer
from bot.game.core.context import CampaignContext, Question
from bot.game.core.reply import Menu, Reply, say
from bot.game.rounds import carrying
from bot.game.scenes import cast
from bot.game.turns import awaiting, doubts, former_prose, queue, rulings, schedule, slots, toggles
from bot.game.turns.slots import Typed
from bot.game.turns.turn_posts import TurnPost
from bot.store.documents import Button, Line, Role
from bot.store.rows import CharacterRow, Kind, SceneRow
from rules.common import extras, fallbacks, legality
from rules.effects import visible
from rules.language.names import Option, find
from rules.state import Declaration, State
from rules.text import Refusal, Text, Veiled, Wording, listed

WITHDRAW = Option("withdraw", Text("action-withdraw"))
MOVE = Option("move", Text("line-move"))
"""As the detail of a withdrawal, it takes back the move and not the action."""


def open_scene(ctx: CampaignContext, ticket: str) -> SceneRow:
    """Return the caller's scene if a button was made for its open round, or refuse."""
    if ctx.scene_here is None or awaiting.ticket(ctx.scene_here) != ticket:
        raise Refusal("round-over")
    return ctx.scene_here


def act(
    ctx: CampaignContext,
    action: str,
    typed: Typed,
    text: str | None = None,
    secret: bool = False,
    character: str | None = None,
) -> Reply:
    """Declare an action for one character or several, or withdraw it."""
    rows = naming.actors(ctx, character)
    key = slots.read_action(ctx, action, rows, WITHDRAW)
    if key == WITHDRAW.key:
        return withdraw(ctx, rows, move=bool(find(typed.detail or "", [MOVE], ctx.catalog)))
    prose = journal.clean_prose(text) or None
    before = former_prose.in_turns(ctx, rows) if prose else []
    reply = declare(
        ctx, rows, Declaration("", key, secret=secret), typed, prose, keeps_options=typed.options is None
    )
    return former_prose.hand_back(reply, before, former_prose.in_turns(ctx, rows)) if any(before) else reply


def declare(
    ctx: CampaignContext,
    rows: Sequence[CharacterRow],
    draft: Declaration,
    typed: Typed,
    prose: str | None = None,
    *,
    keeps_options: bool = False,
) -> Reply:
    """Check and queue the same action for some characters. A group shares its targets out.

    If it `keeps_options`, it has those of the action that it replaces, as far as they still apply.
    """
    scene = _enter(ctx, rows)
    before = ctx.state(scene)
    able = ready(ctx, before, rows)
    drafts = [replace(draft, actor=row.id) for row in able]
    if rows[1:]:
        filled = slots.fill_for_group(ctx, scene, drafts, typed)
    else:
        filled = [slots.fill(ctx, before, drafts[0], typed)]
    receipts = []
    for row, aimed in zip(able, filled, strict=True):
        kept = _options_so_far(ctx, scene, aimed) if keeps_options else ()
        declaration = fallbacks.accepted(
            ctx.system, before, extras.carried_over(ctx.system, before, aimed, kept)
        )
        if not declaration.using and (stock := slots.stock(ctx, before, declaration))[1:]:
            raise Refusal("consumable-which", name=row.who, choices=listed(one.label for one in stock))
        if ctx.system.action(declaration.action).instant:
            receipts.append(_perform_now(ctx, scene, declaration, prose or ""))
        else:
            receipts.append(_queue(ctx, scene, row, declaration, prose))
        row.played, prose = True, None
    if before.fight is None and (fight := ctx.state(scene).fight):
        # Not yet part of the story: the blow can still be withdrawn.
        news = Text("fight-started-by", name=before.cast[fight.first[0]].who)
        boards.tell(ctx, news, kind=Kind.NOTICE, role=Role.FIGHT_START)
    # "Withdraw" would take back another action, or come too late.
    final = ctx.system.action(draft.action).instant or schedule.resolves_at_once(ctx, scene)
    return say(*receipts, controls=[] if final else _afterthoughts(ctx, scene, able))


def _options_so_far(ctx: CampaignContext, scene: SceneRow, new: Declaration) -> Sequence[str]:
    """An instant action replaces nothing, and nothing of a secret one comes into the open unasked."""
    line = queue.line_of(scene, new.actor)
    if not (line and line.declaration) or ctx.system.action(new.action).instant or line.secret > new.secret:
        return ()
    return line.declaration.options


def ready(ctx: CampaignContext, state: State, rows: Sequence[CharacterRow]) -> Sequence[CharacterRow]:
    """Return those of a group who are neither down nor stunned. If there is none, one will say why."""
    up = [row for row in rows if legality.standing(ctx.system, state, row.id)]
    awake = [row for row in up if not any(effect.stuns for effect in visible(row.play.effects))]
    return awake or up[:1] or rows[:1]


def _enter(ctx: CampaignContext, rows: Sequence[CharacterRow]) -> SceneRow:
    """Bring those who declare into the scene. If one has a narrator's note unread, show it and ask first."""
    scene = journal.scene_here(ctx)
    for row in rows:
        cast.enter(ctx, scene, row)
    if unread := [row.who for row in rows if queue.has_unread_note(ctx, scene, row)]:
        Question("sent-back-unread", Text("sent-back-confirm"), name=listed(unread)).put_to(ctx.caller)
    return scene


def _queue(
    ctx: CampaignContext, scene: SceneRow, row: CharacterRow, declaration: Declaration, prose: str | None
) -> Wording:
    declaration = rulings.apply(ctx, scene, declaration)
    replaced = queue.put(ctx, scene, row, Line(row.id, declaration), prose)
    state = ctx.state(scene)
    formula = Veiled((row.id,), ctx.system.action(declaration.action).formula(state, declaration))
    key = "declared-secret" if declaration.secret else "declared-again" if replaced else "declared"
    receipt = Text(key, name=row.who, action=slots.summary(ctx, state, declaration))
    exposed = Text("declared-reveals", name=row.who) if row.hidden and not declaration.secret else ""
    warnings = doubts.warnings(ctx, state, declaration)
    return listed([receipt, formula, exposed, *warnings, _unposted(ctx, scene, row)], "\n")


def _unposted(ctx: CampaignContext, scene: SceneRow, row: CharacterRow) -> Wording:
    """Prose written for a secret action, or for one sent back, does not go with this one, so say so."""
    post = TurnPost(ctx, scene, row)
    if post.was_sent_back:
        return Text("sent-back-prose-kept")
    is_kept = post.private_prose and not (post.public_prose or post.is_secret or row.hidden)
    return Text("secret-prose-kept") if is_kept else ""


def _perform_now(ctx: CampaignContext, scene: SceneRow, declaration: Declaration, prose: str) -> Wording:
    action = ctx.system.action(declaration.action)
    if declaration.secret:
        raise Refusal("instant-not-secret", action=action.label)
    with staging.staged(ctx, scene) as stage:
        action.perform(stage, declaration)
    journal.tell(ctx, stage.events).prose = prose
    return listed((event.outcome for event in viewer.of(ctx).events(stage.events)), "\n")


def _afterthoughts(
    ctx: CampaignContext, scene: SceneRow, rows: Sequence[CharacterRow]
) -> list[Button | Menu]:
    line = queue.line_of(scene, rows[0].id)
    if len(rows) > 1 or line is None or line.declaration is None:
        return []
    args = (awaiting.ticket(scene), rows[0].id)
    aims = ctx.system.action(line.declaration.action).aims
    return [
        *toggles.controls(ctx, ctx.state(scene), line.declaration, "option", *args),
        *([Button(Text("button-aim"), "aim", args)] if aims else []),
        Button(Text("button-prose"), "prose", args),
        Button(Text("button-withdraw"), "withdraw", (*args, "action")),
    ]


def add_prose(ctx: CampaignContext, scene: SceneRow, row: CharacterRow, text: str) -> Reply:
    """Give prose to the turn of a character that the caller controls, change it or remove it."""
    if row.scene_id != scene.id:
        raise Refusal("nothing-declared", name=row.who)
    TurnPost(ctx, scene, row).write(prose := journal.clean_prose(text))
    return say(Text("prose-added" if prose else "prose-removed", name=row.who))


def move(ctx: CampaignContext, to: str, character: str | None = None) -> Reply:
    """Declare a move for one character or several, or withdraw it."""
    if to.strip() in ("-", WITHDRAW.key):
        return withdraw(ctx, naming.actors(ctx, character), move=True)
    rows, carried = carrying.party(ctx, character)
    if not (place := slots.free_text(to)):
        raise Refusal("move-empty")
    reply = _queue_moves(ctx, rows, place) if rows else Reply()
    return replace(reply, lines=[*reply.lines, carrying.carry(ctx, carried, place)]) if carried else reply


def _queue_moves(ctx: CampaignContext, rows: Sequence[CharacterRow], place: str) -> Reply:
    scene = _enter(ctx, rows)
    state = ctx.state(scene)
    able = [row for row in rows if legality.standing(ctx.system, state, row.id)] or rows[:1]
    for row in able:
        legality.check_able(ctx.system, state, row.id)
        queue.put(ctx, scene, row, Line(row.id, to=place))
    args = (awaiting.ticket(scene), able[0].id)
    buttons = [Button(Text("button-withdraw"), "withdraw", (*args, "move"))]
    buttons += [
        Button(Text("button-carry", name=row.who), "carry", (*args, row.id))
        for row in carrying.left_behind(ctx, able[0], place)
    ]
    receipt = Text("moved", names=listed(row.who for row in able), to=place)
    return say(receipt, controls=buttons if len(able) == 1 else [])


def carry_along(ctx: CampaignContext, ticket: str, actor: str, fallen: str) -> Reply:
    """Take a fallen friend to where a character is going."""
    scene = open_scene(ctx, ticket)
    [row] = naming.actors(ctx, actor)
    if (line := queue.line_of(scene, row.id, move=True)) is None:
        raise Refusal("nothing-declared", name=row.who)
    if not (friends := [one for one in carrying.portable(ctx) if one.id == fallen]):
        raise Refusal("carry-needless")
    return say(carrying.carry(ctx, friends, line.to))


def withdraw(ctx: CampaignContext, rows: Sequence[CharacterRow], *, move: bool) -> Reply:
    """Take back an action or a move. With no action to take back, the move is meant."""
    scene = ctx.scene_here
    withdrawn = []
    for row in rows:
        line = scene and (queue.line_of(scene, row.id, move=move) or queue.line_of(scene, row.id, move=True))
        if scene and line:
            queue.remove(ctx, scene, row, line)
            withdrawn.append(Text("withdrawn-action" if line.declaration else "withdrawn-move", name=row.who))
    if not withdrawn:
        raise Refusal("nothing-declared", name=listed(row.who for row in rows))
    return say(*withdrawn)


def withdraw_by_button(ctx: CampaignContext, ticket: str, actor: str, what: str) -> Reply:
    """Take back the line that a receipt was given for."""
    scene = open_scene(ctx, ticket)
    [row] = naming.actors(ctx, actor)
    if queue.line_of(scene, row.id, move=what == "move") is None:
        raise Refusal("nothing-declared", name=row.who)
    return withdraw(ctx, [row], move=what == "move")
