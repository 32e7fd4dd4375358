"""The bot's tick under an ordinary post. It is a courtesy: the board shows the turn in any case."""

import logging
from datetime import datetime, timedelta

import aiohttp
import discord

from bot.game.run.delivery import PendingReaction
from bot.ui.failures import Failure, diagnose

log = logging.getLogger(__name__)

TICK = "✅"
_PATIENCE = timedelta(minutes=10)
"""An older reaction is tried once more at most."""


async def deliver(client: discord.Client, channel: int, pending: PendingReaction, now: datetime) -> None:
    """Add a post's tick or take it away. Raise only what is worth another try."""
    if not (pending.message and client.user) or _is_forbidden(client, channel, pending.is_on):
        return
    message = client.get_partial_messageable(channel).get_partial_message(pending.message)
    try:
        await (message.add_reaction(TICK) if pending.is_on else message.remove_reaction(TICK, client.user))
    except (discord.HTTPException, aiohttp.ClientError, OSError) as error:
        is_passing = not isinstance(error, discord.HTTPException) or diagnose(error) is Failure.PASSING
        if is_passing and now - pending.row.created_at < _PATIENCE:
            raise
        log.debug("The reaction to message %d was dropped: %r", pending.message, error)


def _is_forbidden(client: discord.Client, channel: int, is_on: bool) -> bool:
    """Say whether the cache foresees a refusal. Discord bans a host that is refused too often."""
    place = client.get_channel(channel)
    if isinstance(place, discord.Thread):
        if place.archived:
            return True
        place = place.parent
    if not isinstance(place, discord.abc.GuildChannel):
        return False
    granted = place.permissions_for(place.guild.me)
    reads = granted.view_channel and granted.read_message_history
    return not reads or (is_on and not granted.add_reactions)
