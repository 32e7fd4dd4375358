"""The narrator's touches on the queue: editing a line, waiving its roll, sending it back, moving it up."""

from dataclasses import replace

from bot.game.core import journal, naming, rights, viewer
from bot.game.core.context import CampaignContext
from bot.game.rounds import declarations, last_review
from bot.game.scenes import fights
from bot.game.turns import awaiting, queue, rulings, slots
from bot.game.turns.slots import Typed
from bot.store.documents import Line, Post
from bot.store.rows import CharacterRow, SceneRow
from rules.common import legality
from rules.events import Event
from rules.state import Declaration, Ruling
from rules.text import Refusal, Text, Wording


def reviewed(ctx: CampaignContext, ticket: str, actor: str) -> tuple[SceneRow, CharacterRow]:
    """Return the scene and the character that a review's button is about."""
    rights.require_narrator(ctx)
    scene = declarations.open_scene(ctx, ticket)
    return scene, naming.one(ctx, actor, ctx.cast(scene))


def planned(ctx: CampaignContext, ticket: str, actor: str) -> tuple[SceneRow, CharacterRow, Declaration]:
    """Return what a character will do this round, declared or not."""
    scene, row = reviewed(ctx, ticket, actor)
    declaration = awaiting.plan(ctx, scene).actions.get(row.id)
    if declaration is None:
        raise Refusal("nothing-declared", name=row.who)
    return scene, row, declaration


def waiting_ruling(ctx: CampaignContext, scene: SceneRow, row: CharacterRow) -> Ruling | None:
    """Return the ruling that waits for a player's action, perhaps a blank one. None if there is an action.

    It waits for an NPC's too before an ambush: to queue its standing order would start the fight in public.
    """
    if (row.npc and ctx.state(scene).fight) or queue.line_of(scene, row.id):
        return None
    ruling = rulings.of(scene, row.id)
    return ruling if ruling and not ruling.action else Ruling(row.id)


def edit(ctx: CampaignContext, ticket: str, actor: str, typed: Typed) -> None:
    """Change a line. Its post is marked only if the table can see the difference.

    A player who has not declared keeps their turn: the ruling waits for it.
    """
    scene, row = reviewed(ctx, ticket, actor)
    if ruling := waiting_ruling(ctx, scene, row):
        modifier = ruling.modifier if typed.modifier is None else typed.modifier
        waived = ruling.waived if typed.waived is None else typed.waived
        rulings.keep(scene, replace(ruling, modifier=modifier, waived=waived))
        return
    _, _, old = planned(ctx, ticket, actor)
    state = ctx.state(scene)
    new = slots.fill(ctx, state, old, typed)
    legality.check(ctx.system, state, new)
    rulings.note_edit(scene, old, new)
    line = queue.line_of(scene, row.id)
    if line and slots.summary(ctx, state, new) == slots.summary(ctx, state, old):
        scene.queue = tuple(
            replace(other, declaration=new) if other is line else other for other in scene.queue
        )
    else:
        queue.put(ctx, scene, row, Line(row.id, new), mark="edited")
        _tell_player(ctx, row, slots.summary(ctx, state, new))
    last_review.note_line(ctx, scene, row)


def _tell_player(ctx: CampaignContext, row: CharacterRow, action: Wording) -> None:
    """A line with no prose has no post to mark, and nobody would notice a change on the board."""
    player = ctx.members.get(row.player or "")
    if player and player is not ctx.member and viewer.at(ctx).may_hear(action):
        news = Text("line-edited-letter", name=row.who, action=action)
        journal.send_letter(ctx, [player], Post(events=(Event(news),)))


def waive(ctx: CampaignContext, ticket: str, actor: str) -> None:
    """Let a line succeed without its roll, or take that back."""
    ruled = waiting_ruling(ctx, *reviewed(ctx, ticket, actor)) or planned(ctx, ticket, actor)[2]
    edit(ctx, ticket, actor, Typed(waived=not ruled.waived))


def send_back(ctx: CampaignContext, ticket: str, actor: str, note: str, *, move: bool) -> None:
    """Return an action or a move to its player, with a note."""
    scene, row = reviewed(ctx, ticket, actor)
    line = queue.line_of(scene, row.id, move=move)
    if line is None:
        raise Refusal("nothing-declared", name=row.who)
    reason = Text("sent-back-note", note=note.strip()) if note.strip() else Text("sent-back-plain")
    queue.send_back(ctx, scene, {line: reason}, by_narrator=True)
    if not awaiting.all_in(ctx, scene):  # The narrator now waits again, and must hear when that is over.
        scene.pace = replace(scene.pace, called=False)


def shift(ctx: CampaignContext, ticket: str, actor: str, step: int) -> None:
    """Move a character one place earlier or later in the fight's order."""
    scene, row = reviewed(ctx, ticket, actor)
    order = [one for group in ctx.system.groups(awaiting.plan(ctx, scene).state) for one in group]
    index = order.index(row.id)
    order.insert(max(0, index + step), order.pop(index))
    fights.impose(ctx, scene, order[: max(index, index + step) + 1])
