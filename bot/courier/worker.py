"""The worker of one route: its posts in order, then its board."""

import asyncio
import logging
import random
from dataclasses import dataclass
from functools import partial

import aiohttp
import discord

from bot.courier import boards
from bot.courier.boards import RouteMemory
from bot.courier.posting import Posting
from bot.game.core.context import Caller
from bot.game.run import delivery
from bot.game.run.alarm import Alarm
from bot.game.run.delivery import DeliveryBatch, Receipts
from bot.game.run.game import Game
from bot.store.pending_work import Route
from bot.store.rows import CampaignRow
from bot.store.shards import Shards
from bot.ui.failures import Failure, advice, diagnose

log = logging.getLogger(__name__)

_FIRST_DELAY, _LONGEST_DELAY = 0.5, 60.0
_HEAD_START = 0.005
"""Seconds for a command's answer to leave before its post is laid out. Only the answer has a deadline."""


@dataclass(frozen=True, slots=True)
class WorkerContext:
    """What all workers share."""

    client: discord.Client
    game: Game
    shards: Shards
    board_pause: float


class Worker:
    """Runs until its route has nothing left, or is blocked."""

    def __init__(
        self, context: WorkerContext, route: Route, memory: RouteMemory, batch: DeliveryBatch | None
    ) -> None:
        self._alarm = Alarm()
        self._context, self._route, self._memory = context, route, memory
        self._game = context.game
        # A worker that ended since the batch was made may have delivered some of it, or moved the board.
        self._handed = batch if batch and batch.made_at > memory.idle_since else None
        self._caller = Caller(0, None, route.address)
        self._receipts = Receipts()
        self._alarm.ring()

    def wake(self) -> None:
        """Say that there is more work than it knows of."""
        self._handed = None
        self._alarm.ring()

    async def run(self) -> None:
        """Deliver, and back off while that fails."""
        await asyncio.sleep(min(_HEAD_START, self._context.board_pause))
        delay = _FIRST_DELAY
        while self._alarm.rung:
            self._alarm.rung = False
            try:
                if (pause := await self._deliver_next()) is not None:
                    await self._alarm.sleep(pause)
                    self._alarm.rung = True
                delay = _FIRST_DELAY
            except Exception as error:
                if _is_cancelled():
                    raise
                expected = isinstance(error, discord.HTTPException | aiohttp.ClientError | OSError)
                log.warning(
                    "%s failed, and will be tried again: %r", self._route, error, exc_info=not expected
                )
                await asyncio.sleep(delay * random.uniform(0.5, 1))
                delay, self._alarm.rung = min(delay * 2, _LONGEST_DELAY), True

    async def _deliver_next(self) -> float | None:
        """Deliver one batch. If something is left, return the seconds to wait before the next."""
        # If the database would not take the last receipts, nothing is sent again until it has them.
        await self._record()
        batch, self._handed = self._handed or await self._collect(), None
        if batch is None or not self._is_ours(batch.ctx.campaign):
            return None
        try:
            board_owed = await self._deliver(batch)
        except discord.HTTPException as error:
            if diagnose(error) is Failure.PASSING:
                raise
            await self._park(batch, error.code)
            return None
        finally:
            await self._record()
        if batch.more:
            return 0
        return self._board_wait() if board_owed else None

    def _is_ours(self, campaign: CampaignRow) -> bool:
        return not campaign.removed_at and self._context.shards.owns(campaign.guild_id)

    async def _collect(self) -> DeliveryBatch | None:
        async with self._game.database.background:
            return await self._game.read(self._caller, partial(delivery.read_batch, self._route.campaign))

    def _board_wait(self) -> float:
        return self._memory.ready_at - asyncio.get_running_loop().time()

    async def _deliver(self, batch: DeliveryBatch) -> bool:
        """Send the posts, then the board if it is its turn. Return whether the board is still owed."""
        client, address, ctx = self._context.client, self._route.address, batch.ctx
        if _is_direct(batch):
            address = (await client.create_dm(discord.Object(address))).id
        channel = client.get_partial_messageable(address)
        posting = Posting(client, channel, self._game.services, ctx.campaign.language, self._receipts)
        for pending in batch.posts:
            await posting.deliver(pending)
        if (scene := ctx.scene_here) is None:
            return False
        due = scene.board_is_stale and not batch.more and self._board_wait() <= 0
        if due:
            message = await boards.draw(client, channel, ctx, scene, self._memory)
            self._memory.ready_at = asyncio.get_running_loop().time() + self._context.board_pause
            drawn = {"drawn_revision": scene.revision, "drawn_epoch": scene.board_epoch}
            self._receipts.note(scene, board_id=message, **drawn)
        if scene.blocked and self._receipts:
            self._receipts.note(scene, blocked=None)
        return scene.board_is_stale and not due

    async def _record(self) -> None:
        if self._receipts:
            record = partial(delivery.record, self._route.campaign, self._receipts)
            async with self._game.database.background:
                await self._game.write(self._caller, record)
            self._receipts = Receipts()

    async def _park(self, batch: DeliveryBatch, code: int) -> None:
        """Leave a blocked channel's posts for the next wake. Drop a closed DM's: the inbox has them."""
        log.info("%s is blocked, with Discord's code %d", self._route, code)
        if _is_direct(batch):
            self._receipts = Receipts([pending.row for pending in batch.posts])
            self._alarm.rung |= batch.more
        elif batch.ctx.scene_here and batch.ctx.scene_here.blocked != code:
            park = partial(delivery.park, self._route.campaign, code, advice(code, self._route.address))
            await self._game.write(self._caller, park)


def _is_cancelled() -> bool:
    """A record that fails while the worker is being stopped hides the cancellation."""
    task = asyncio.current_task()
    return bool(task and task.cancelling())


def _is_direct(batch: DeliveryBatch) -> bool:
    return any(pending.row.direct for pending in batch.posts)
