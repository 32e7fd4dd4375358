"""The narrator's controls that both the review and the board offer: effects, and the forecast."""

from bot.game.characters import effects
from bot.game.core.context import CampaignContext
from bot.game.core.reply import Menu
from bot.store.documents import Button
from bot.store.rows import SceneRow
from rules.round.fight import contested
from rules.text import Text

REVIEW = "review"


def controls(ctx: CampaignContext, scene: SceneRow, origin: str = "") -> list[Button | Menu]:
    """Return those that apply. `origin` is `REVIEW` for those that lead back to the review."""
    offered: list[Button | Menu] = [Button(Text("button-effect"), "effect-form", (origin,))]
    if endings := effects.endings(ctx, ctx.cast(scene)):
        offered.append(Menu(Text("effect-end-menu"), "effect-end", (origin,), list(endings)))
    if contested(ctx.system, ctx.state(scene)):
        offered.append(Button(Text("forecast-title"), "forecast"))
    return offered
