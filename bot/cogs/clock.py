"""/away, and the buttons that ask for a time zone and then carry on with the command that needed it."""

from dataclasses import replace

from discord import Interaction, app_commands

from bot.cogs.base import Cog
from bot.game.campaigns import members
from bot.game.clock import time_zones
from bot.game.core.context import Caller
from bot.game.core.reply import say
from bot.game.run.game import Answer, Game
from bot.game.turns import schedule
from bot.ui.handlers import ComponentHandler
from bot.ui.responder import in_campaign, write

_WAITING = {time_zones.AWAY: members.away_until, time_zones.DEADLINE: schedule.deadline_at}


async def _ask(game: Game, caller: Caller, request: str) -> Answer:
    return Answer(await game.read(caller, lambda transaction: time_zones.ask(transaction, request)))


async def _form(_game: Game, _caller: Caller, request: str) -> Answer:
    return Answer(time_zones.form(request))


async def _choose(game: Game, caller: Caller, packed: str, zone: str) -> Answer:
    """The zone has its own transaction, so that it is kept even if the command is then refused."""
    request = time_zones.Request.unpack(packed)
    kept = await game.write(caller, lambda transaction: time_zones.remember(transaction, zone))
    if (use_case := _WAITING.get(request.command)) is None:
        return Answer(say(kept, controls=[time_zones.change(request)]))
    answer = await game.answer(caller, in_campaign(use_case, request), writes=use_case.__name__)
    return replace(answer, reply=replace(answer.reply, lines=[*answer.reply.lines, kept]))


class Clock(Cog):
    """Leaving the table for a while, and giving the zone that a typed time needs."""

    handlers = {
        "zone": ComponentHandler(handler=_choose, replaces=True),
        "zone-ask": ComponentHandler(handler=_ask, replaces=True),
        "zone-form": ComponentHandler(handler=_form),
        "away-form": ComponentHandler(members.away_form),
        "away": ComponentHandler(members.away, writes=True, replaces=True),
    }

    @app_commands.command()
    async def away(self, interaction: Interaction, until: str | None = None) -> None:
        """Stop being awaited, or come back."""
        await write(interaction, members.away, until)
