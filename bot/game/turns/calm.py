"""Calm scenes, where prose is a turn and a narration opens the next round."""

from dataclasses import replace
from functools import partial

from bot.game.core import boards, journal, staging
from bot.game.core.context import CampaignContext
from bot.game.turns import schedule
from bot.store.documents import Turn
from bot.store.rows import EntryRow, SceneRow
from rules import lasting
from rules.text import Text


def count_post(ctx: CampaignContext, scene: SceneRow, entry: EntryRow) -> None:
    """Count some prose as its speaker's turn, if they are a hero of this scene and there is no fight."""
    speaker = entry.post.speaker
    if speaker and speaker.id in _heroes(ctx, scene) and not ctx.state(scene).fight:
        turn = scene.turns.get(speaker.id, Turn())
        scene.turns = {**scene.turns, speaker.id: replace(turn, posts=(*turn.posts, entry.number))}
        schedule.wake(ctx, scene)


def discount_post(scene: SceneRow, entry: EntryRow) -> None:
    """No longer count a post that was deleted."""
    scene.turns = {
        actor: replace(turn, posts=tuple(number for number in turn.posts if number != entry.number))
        for actor, turn in scene.turns.items()
    }


def awaits_narration(ctx: CampaignContext, scene: SceneRow) -> bool:
    """Say whether players have posted, and there is nothing to resolve."""
    posted = {actor for actor, turn in scene.turns.items() if turn.posts}
    return not (scene.queue or scene.take > 1 or scene.fight) and bool(posted & _heroes(ctx, scene))


def follow_narration(ctx: CampaignContext, scene: SceneRow) -> None:
    """Bring the board back under a narration, in the next round if this one has nothing to resolve."""
    if awaits_narration(ctx, scene):
        _count_round(ctx, scene)
        # No die was drawn from them, so the seed and its seal serve for the next round.
        scene.round, scene.take, scene.last_report = scene.round + 1, 1, None
        scene.rulings = tuple(ruling for ruling in scene.rulings if not ruling.action)  # These still wait.
        schedule.open_round(ctx, scene)
    boards.repost(scene)


def _count_round(ctx: CampaignContext, scene: SceneRow) -> None:
    """Let the effects act and grow older, as at the end of a round that is resolved."""
    bearers = [row for row in ctx.cast(scene) if row.play.effects]
    if bearers and (events := staging.play(ctx, None, bearers, partial(lasting.end_round, ctx.system))):
        journal.tell(ctx, events, scene=scene)
        staging.tell_narrators(ctx, Text("report-one", first=scene.round), events)


def _heroes(ctx: CampaignContext, scene: SceneRow) -> set[str]:
    return {row.id for row in ctx.cast(scene) if not row.npc}
