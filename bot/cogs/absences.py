"""The buttons that a narrator is offered when a player vanishes."""

from bot.cogs.base import Cog
from bot.game.campaigns import absences
from bot.ui.handlers import ComponentHandler


class Absences(Cog):
    """Away, lend or retire."""

    handlers = {
        "absence-away": ComponentHandler(absences.excuse, writes=True),
        "absence-lend": ComponentHandler(absences.lend, writes=True),
        "absence-retire": ComponentHandler(absences.retire, writes=True),
    }
