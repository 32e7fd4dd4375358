"""The buttons and forms for effects, counters, giving and the forecast."""

from bot.cogs.base import Cog
from bot.game.board import bookkeeping
from bot.game.characters import counters
from bot.game.scenes import forecasting
from bot.ui.handlers import ComponentHandler


class Bookkeeping(Cog):
    """What a narrator would keep on paper, from the board and the review."""

    handlers = {
        "effect-form": ComponentHandler(bookkeeping.effect_form),
        "effect-add": ComponentHandler(bookkeeping.add_effect, writes=True, replaces=True),
        "effect-end": ComponentHandler(bookkeeping.end_effect, writes=True, replaces=True),
        "counter-form": ComponentHandler(bookkeeping.counter_form),
        "counter": ComponentHandler(counters.count, writes=True),
        "spend-form": ComponentHandler(bookkeeping.spend_form),
        "spend": ComponentHandler(bookkeeping.spend, writes=True),
        "give-form": ComponentHandler(bookkeeping.give_form),
        "give": ComponentHandler(bookkeeping.give, writes=True),
        "loot-form": ComponentHandler(bookkeeping.loot_form),
        "loot": ComponentHandler(bookkeeping.loot, writes=True),
        "forecast": ComponentHandler(forecasting.forecast_fight),
    }
