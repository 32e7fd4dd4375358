"""The board's buttons that declare nothing, and those under its More button."""

from bot.cogs.base import Cog
from bot.game.board import board_menu, contents, narrator_menu
from bot.game.characters import adjusting, showing
from bot.game.core import pings
from bot.game.scenes import directing, fights
from bot.game.turns import schedule
from bot.ui.handlers import ComponentHandler


class Board(Cog):
    """Playing with no command."""

    handlers = {
        "cast": ComponentHandler(contents.whole_cast),
        "more": ComponentHandler(board_menu.more),
        "check-form": ComponentHandler(board_menu.check_form),
        "check": ComponentHandler(board_menu.check, writes=True),
        "away-form": ComponentHandler(board_menu.away_form),
        "pings": ComponentHandler(pings.choose, writes=True, replaces=True),
        "roster": ComponentHandler(showing.roster),
        "end-fight": ComponentHandler(fights.end, writes=True, replaces=True),
        "direct": ComponentHandler(narrator_menu.form),
        "direct-npc": ComponentHandler(narrator_menu.add_npcs, writes=True),
        "direct-call": ComponentHandler(narrator_menu.call_check, writes=True),
        "direct-adjust": ComponentHandler(adjusting.adjust, writes=True),
        "direct-time": ComponentHandler(directing.pass_time, writes=True),
        "direct-scene": ComponentHandler(directing.new, writes=True),
        "direct-deadline": ComponentHandler(schedule.change_deadline, writes=True),
    }
