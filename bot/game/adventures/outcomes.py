"""How a prepared fight has ended, and its loot."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from bot.game.adventures import goods, opening
from bot.game.characters import npcs
from bot.game.core.context import CampaignContext
from bot.game.core.reply import Reply
from bot.game.scenes import fights
from bot.store.adventures import Bookmark, Outcome, Prepared
from bot.store.documents import Role
from bot.store.rows import CharacterRow, SceneRow
from rules.character import FOES


def judge(ctx: CampaignContext, scene: SceneRow, mark: Bookmark, prepared: Prepared) -> None:
    """Keep a scene's outcome true to its fight, which a narrator may mend after it has ended."""
    if scene.fight and not mark.fought and mark.outcome is Outcome.PENDING:
        opening.mark(scene, fought=True)
    if not mark.fought:
        return
    now = _outcome(ctx, scene)
    # What is healed or started afterwards changes nothing: only a mended round does.
    if now is mark.outcome or not (mark.outcome is Outcome.PENDING or _is_mended(ctx)):
        return
    if mark.outcome is Outcome.WON:
        prep = opening.loaded(ctx)
        prep.progress = replace(prep.progress, won=tuple(k for k in prep.progress.won if k != prepared.key))
        goods.apply(ctx, scene, lose=[one for one in prepared.loot if one.amount.isdecimal()])
    opening.withdraw_vote(ctx, scene)
    opening.mark(scene, outcome=now)
    if now is Outcome.WON:
        win(ctx, scene, prepared)


def win(ctx: CampaignContext, scene: SceneRow, prepared: Prepared) -> None:
    """Note that a scene's fight is won, and give its loot if it never was."""
    prep = opening.loaded(ctx)
    if prepared.key not in prep.progress.won:
        prep.progress = replace(prep.progress, won=(*prep.progress.won, prepared.key))
        goods.apply(ctx, scene, gain=prepared.loot)


def _is_mended(ctx: CampaignContext) -> bool:
    """Say whether this command has corrected or reopened a round."""
    return any(entry.post.role in (Role.CORRECTION, Role.REOPENING) for entry in ctx.new_entries())


def lurking(ctx: CampaignContext, scene: SceneRow, mark: Bookmark) -> list[CharacterRow]:
    """Return a scene's NPCs that are still hidden."""
    return [row for row in ctx.characters(mark.extras) if row.hidden and row.scene_id == scene.id]


def bring_out(ctx: CampaignContext, scene: SceneRow, hidden: Sequence[CharacterRow]) -> Reply:
    """Reveal some foes, who start a fight if there is none."""
    reply = npcs.reveal(ctx, ", ".join(row.id for row in hidden), None)
    if not scene.fight:
        fights.start(ctx)
    return reply


def still_in(ctx: CampaignContext, scene: SceneRow) -> list[CharacterRow]:
    """Return those who are on their feet, and had not left the fight by the end of the last round."""
    out = _out(ctx, scene)
    return [row for row in ctx.cast(scene) if row.id not in out and ctx.system.can_act(row.character)]


def _out(ctx: CampaignContext, scene: SceneRow) -> Mapping[str, bool]:
    report = ctx.entry(scene.last_report)
    return report.image.out if report and report.image else {}


def _outcome(ctx: CampaignContext, scene: SceneRow) -> Outcome:
    """With both sides on their feet, a narrator has stopped the fight, and nobody has won it."""
    if scene.fight:
        return Outcome.PENDING
    up, out = still_in(ctx, scene), _out(ctx, scene)
    if not any(row.side != FOES and not (row.hidden or row.character.is_neutral) for row in up):
        living = [row for row in goods.heroes(ctx, scene) if ctx.system.alive(row.character)]
        return Outcome.FLED if living and all(out.get(row.id) for row in living) else Outcome.LOST
    return Outcome.NONE if any(row.side == FOES and not row.hidden for row in up) else Outcome.WON
