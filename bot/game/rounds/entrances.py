"""The names of hidden NPCs who show themselves by acting: "Assassin 5" would give four others away."""

from bot.game.characters.roster import Roster
from bot.game.core.context import CampaignContext
from bot.game.turns import awaiting
from bot.store.rows import SceneRow
from rules.round.plan import Plan


def names(ctx: CampaignContext, plan: Plan) -> dict[str, str]:
    """Return the new name of each who will have one, by id. Nothing is changed."""
    return Roster(ctx).names_in_sight(ctx.characters(plan.revealed)) if plan.revealed else {}


def rename(ctx: CampaignContext, scene: SceneRow) -> None:
    """Give them those names. It must come before the round is read, since its report keeps the names."""
    if any(row.hidden for row in ctx.cast(scene)) and (revealed := awaiting.plan(ctx, scene).revealed):
        Roster(ctx).renumber(ctx.characters(revealed))
