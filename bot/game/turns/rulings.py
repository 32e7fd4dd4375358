"""The narrator's rulings on the open round, which outlive the declarations that they were made on."""

from bot.game.core import journal
from bot.game.core.context import CampaignContext
from bot.game.turns import slots
from bot.store.documents import Post
from bot.store.rows import SceneRow
from rules.action import ATTACK
from rules.events import Event
from rules.state import Declaration, Ruling
from rules.text import Text, Wording, listed


def of(scene: SceneRow, actor: str) -> Ruling | None:
    """Return the ruling on a character's action."""
    return next((ruling for ruling in scene.rulings if ruling.actor == actor), None)


def keep(scene: SceneRow, ruling: Ruling) -> None:
    """Store a ruling in place of the character's last. One that decides nothing is none."""
    others = tuple(other for other in scene.rulings if other.actor != ruling.actor)
    decides = ruling != Ruling(ruling.actor, ruling.action, ruling.using)
    scene.rulings = (*others, ruling) if decides else others


def drop(scene: SceneRow, actor: str) -> None:
    """Forget the ruling on a character's action."""
    keep(scene, Ruling(actor))


def note_edit(scene: SceneRow, old: Declaration, new: Declaration) -> None:
    """Keep what the narrator has just decided about a declared action."""
    earlier = of(scene, new.actor)
    chose_stat = new.stat != old.stat or bool(earlier and earlier.stat and covers(earlier, old))
    stat = new.stat if chose_stat else ""
    keep(scene, Ruling(new.actor, new.action, new.using, stat, new.difficulty, new.modifier, new.waived))


def covers(ruling: Ruling, declaration: Declaration) -> bool:
    """Say whether it is the action ruled on. Another skill or spell is another action; a weapon is not."""
    return ruling.action == declaration.action and (
        ruling.action == ATTACK or ruling.using == declaration.using
    )


def apply(ctx: CampaignContext, scene: SceneRow, declaration: Declaration) -> Declaration:
    """Return a new declaration as ruled. If the ruling was on another action, tell the narrators."""
    queued = next((line.declaration for line in scene.queue if line.slot == (declaration.actor, False)), None)
    if queued and (queued.modifier or queued.waived) and of(scene, queued.actor) is None:
        note_edit(scene, queued, queued)  # A correction wrote it on the line alone.
    ruling = of(scene, declaration.actor)
    if ruling is None:
        return declaration
    if not ruling.action:
        ruled = ruling.applied_to(declaration)
        note_edit(scene, ruled, ruled)
        return ruled
    if covers(ruling, declaration):
        return ruling.applied_to(declaration)
    if queued is None or covers(ruling, queued):
        state = ctx.state(scene)
        news = Text(
            "ruling-lapsed",
            name=state.cast[ruling.actor].who,
            action=slots.summary(ctx, state, declaration),
            ruling=describe(ctx, ruling),
        )
        journal.send_letter(ctx, ctx.narrators, Post(events=(Event(news),)))
    return declaration


def describe(ctx: CampaignContext, ruling: Ruling) -> Wording:
    """Put a ruling into a few words: "Attack −4"."""
    action = ctx.system.action(ruling.action).label if ctx.system.has_action(ruling.action) else ""
    return listed(filter(None, (action, *touches(ruling))), " ")


def touches(ruled: Ruling | Declaration) -> list[Wording]:
    """Return the modifier and the waiver, for those that there are."""
    modifier = f"{ruled.modifier:+}".replace("-", "−")
    return [*([modifier] if ruled.modifier else []), *([Text("review-waived")] if ruled.waived else [])]
