"""Whose turn it is: who is awaited in the open round."""

from bot.game.core.context import CampaignContext
from bot.game.turns import slots
from bot.store.documents import as_queue
from bot.store.rows import CharacterRow, SceneRow
from rules.common import legality
from rules.effects import visible
from rules.round.plan import Plan, plan_round
from rules.state import Slot
from rules.text import Text, Wording, listed


def ticket(scene: SceneRow) -> str:
    """Return what a button carries to show which round it was made for."""
    return f"{scene.id}.{scene.round}.{scene.take}"


def plan(ctx: CampaignContext, scene: SceneRow) -> Plan:
    """Return the open round as it would be played. Only narrators may be shown it: it has the ambushes."""
    return plan_round(ctx.system, ctx.stored_state(scene), as_queue(scene.queue, scene.rulings))


def had_their_turn(ctx: CampaignContext, scene: SceneRow) -> set[str]:
    """Return the characters who have declared an action or, in a calm scene, posted some prose.

    While the autopilot waits for a vote, only a ballot will do. After the ending, all have played.
    """
    if ctx.is_on_autopilot and scene.bookmark and not ctx.state(scene).fight:
        if scene.bookmark.is_over:
            return {row.id for row in ctx.cast(scene) if not row.npc}
        if vote := scene.vote_on_ways:
            return {row.id for row in ctx.cast(scene) if row.player in vote.ballots}
    declared = {line.actor for line in scene.queue if line.declaration}
    posted = {actor for actor, turn in scene.turns.items() if turn.posts}
    return declared if posted <= declared or ctx.state(scene).fight else declared | posted


def awaited(ctx: CampaignContext, scene: SceneRow) -> list[CharacterRow]:
    """Return the players' characters who can act, are not away, and owe a turn or a called check."""
    return [row for row in wanted(ctx, scene) if not ctx.is_away(row.player)]


def wanted(ctx: CampaignContext, scene: SceneRow) -> list[CharacterRow]:
    """Return those who would be awaited if nobody were away."""
    state = ctx.stored_state(scene)
    done = had_their_turn(ctx, scene)
    called = {check.actor for call in scene.calls for check in call.owed if not check.secret}
    return [
        row
        for row in ctx.cast(scene)
        if not row.npc
        and row.player is not None
        and legality.standing(ctx.system, state, row.id)
        and (row.id in called or (row.id not in done and legality.has_turn(ctx.system, state.cast[row.id])))
    ]


def undeclared(ctx: CampaignContext, scene: SceneRow) -> list[CharacterRow]:
    """Return those who are awaited for their turn, and not for a check alone."""
    done = had_their_turn(ctx, scene)
    waiting = (row for row in awaited(ctx, scene) if row.id not in done)
    return [row for row in waiting if legality.has_turn(ctx.system, row.character)]


def owing_an_action(ctx: CampaignContext, scene: SceneRow) -> list[CharacterRow]:
    """Return the heroes who would follow their standing orders in a fight, be they awaited or away."""
    state, declared = ctx.state(scene), {line.actor for line in scene.queue if line.declaration}
    heroes = (row for row in ctx.cast(scene) if state.fight and not row.npc and row.id not in declared)
    return [
        row
        for row in heroes
        if legality.standing(ctx.system, state, row.id) and legality.has_turn(ctx.system, row.character)
    ]


def owed_checks(ctx: CampaignContext, scene: SceneRow, row: CharacterRow) -> Wording:
    """Name the checks that a character was called to roll in the open, and has not."""
    owed = (one for call in scene.calls for one in call.owed if one.actor == row.id and not one.secret)
    return listed(slots.slot_label(ctx, ctx.state(scene), one.declaration, Slot.USING) for one in owed)


def what_is_awaited(ctx: CampaignContext, scene: SceneRow) -> list[Text]:
    """Tell a narrator who has not declared, and which checks are still to be rolled."""
    by_check: dict[Wording, list[CharacterRow]] = {}
    for row in awaited(ctx, scene):
        if checks := owed_checks(ctx, scene, row):
            by_check.setdefault(checks, []).append(row)
    lines = [
        Text("still-to-roll", names=listed(row.who for row in rows), count=len(rows), checks=checks)
        for checks, rows in by_check.items()
    ]
    if late := undeclared(ctx, scene):
        key = "still-awaited" if plan(ctx, scene).opening.fight else "still-awaited-calm"
        return [*lines, Text(key, names=listed(row.who for row in late), count=len(late))]
    return [*lines, Text("ask-resolve-anyway")] if lines else []


def has_begun(ctx: CampaignContext, scene: SceneRow) -> bool:
    """Say whether any player has had their turn, or lost it to a stun."""
    done = had_their_turn(ctx, scene)
    heroes = (row for row in ctx.cast(scene) if not row.npc)
    return any(row.id in done or any(one.stuns for one in visible(row.play.effects)) for row in heroes)


def all_in(ctx: CampaignContext, scene: SceneRow) -> bool:
    """Say whether the round has begun, and nobody is awaited."""
    return has_begun(ctx, scene) and not awaited(ctx, scene)
