"""The forecast of the fight in a scene."""

from dataclasses import replace

from bot.game.core import rights
from bot.game.core.context import CampaignContext
from bot.game.core.reply import Later, Reply
from bot.game.turns import awaiting
from rules.odds.forecast import forecast
from rules.text import Refusal, Text


def forecast_fight(ctx: CampaignContext) -> Later:
    """Play the fight out on throwaway dice, once the transaction is over."""
    rights.require_narrator(ctx)
    if ctx.scene_here is None:
        raise Refusal("scene-empty")
    system, state = ctx.system, ctx.stored_state(ctx.scene_here)
    state = replace(state, fight=awaiting.plan(ctx, ctx.scene_here).opening.fight)

    def tell() -> Reply:
        *figures, assumption = forecast(system, state).lines
        return Reply([*figures, Text("review-small", line=assumption)], Text("forecast-title"))

    return tell
