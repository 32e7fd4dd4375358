"""Sealing in public the new seeds that a restore gave to open rounds."""

import logging
from functools import partial

from sqlalchemy import select

from bot.game.core import journal
from bot.game.core.context import Caller, Transaction
from bot.game.run.game import Game
from bot.store.documents import Post
from bot.store.rows import Kind
from bot.store.tables import scenes
from rules.events import Event
from rules.text import Text

log = logging.getLogger(__name__)

_UNSEALED = select(scenes.c.campaign_id, scenes.c.channel_id).where(
    scenes.c.sealed_by.is_(None), scenes.c.channel_id.is_not(None)
)


async def seal_restored_rounds(game: Game) -> None:
    """Queue each new seal. Call it before the bot connects, so that the seal precedes any use of its seed."""
    for campaign, channel in await game.database.read(lambda connection: connection.execute(_UNSEALED).all()):
        try:
            await game.write(Caller(0, None, channel), partial(_seal, campaign))
        except Exception:
            log.exception("Could not seal the round in channel %d", channel)


def _seal(campaign: int, transaction: Transaction) -> None:
    ctx = transaction.context_of(campaign)
    if ctx and (scene := ctx.scene_here) and scene.sealed_by is None:
        news = Event(Text("restore-notice", round=scene.round))
        journal.publish_sealed(ctx, scene, Kind.NOTICE, Post(events=(news,)))
