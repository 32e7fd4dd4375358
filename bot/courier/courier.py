"""One worker on each route that has work: its posts in order then its board, or else its reactions."""

import asyncio
import logging
import random
import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache, partial

import aiohttp
import discord

from bot.courier import boards, reactions
from bot.courier.boards import RouteMemory
from bot.courier.posting import Posting
from bot.game.archive import transcribing
from bot.game.core.context import Caller
from bot.game.core.reply import File
from bot.game.run import delivery
from bot.game.run.chore import Chore
from bot.game.run.delivery import DeliveryBatch, PendingPost, Receipts
from bot.game.run.game import Game
from bot.store import pending_work
from bot.store.documents import Role
from bot.store.pending_work import Route
from bot.store.rows import CampaignRow
from bot.store.shards import Shards
from bot.ui.failures import Failure, advice, diagnose

log = logging.getLogger(__name__)

_FIRST_DELAY, _LONGEST_DELAY = 0.5, 60.0
_ROUTES_REMEMBERED = 1024
_HEAD_START = 0.005
"""Seconds for a command's answer to leave before its post is laid out. Only the answer has a deadline."""


class Courier:
    """Delivers what the game has committed. When there is nothing to deliver, it has no task."""

    def __init__(self, client: discord.Client, game: Game, shards: Shards, board_pause: float) -> None:
        self.client, self.game, self.shards, self.board_pause = client, game, shards, board_pause
        self.workers: dict[Route, _Worker] = {}
        self._memory: Callable[[Route], RouteMemory] = lru_cache(_ROUTES_REMEMBERED)(lambda _: RouteMemory())
        self._closed = False

    def wake(self, routes: Mapping[Route, DeliveryBatch | None]) -> None:
        """Have some routes looked at, blocked or not. One that comes with its batch may need no reading."""
        for route, batch in () if self._closed else routes.items():
            if route in self.workers:
                self.workers[route].ring()
            else:
                self.workers[route] = _Worker(self, route, self._memory(route), batch)
                self.workers[route].start(min(_HEAD_START, self.board_pause))

    async def resume(self, guild_id: int | None = None) -> None:
        """Wake every route with something left to deliver, in one guild or in all."""
        unfinished = partial(pending_work.unfinished_routes, shards=self.shards, guild=guild_id)
        self.wake(dict.fromkeys(await self.game.database.read(unfinished)))

    async def close(self) -> None:
        """Stop, and record what went through. The rest is in the outbox for the next start."""
        self._closed = True
        await asyncio.gather(*(worker.close() for worker in self.workers.values()))


class _Worker(Chore):
    """Runs until its route has nothing left, or is blocked."""

    def __init__(
        self, courier: Courier, route: Route, memory: RouteMemory, batch: DeliveryBatch | None
    ) -> None:
        super().__init__("courier")
        self._courier, self._game, self._route, self._memory = courier, courier.game, route, memory
        # A worker that ended since the batch was made may have delivered some of it, or moved the board.
        self._handed = batch if batch and batch.made_at > memory.idle_since else None
        self._caller = Caller(0, None, route.address)
        self._receipts = Receipts()
        self._delay = _FIRST_DELAY

    def ring(self) -> None:
        self._handed = None  # It is no longer all that there is to deliver.
        super().ring()

    async def _run(self, seconds: float | None) -> None:
        try:
            await super()._run(seconds)
        finally:
            del self._courier.workers[self._route]
            self._memory.idle_since = time.perf_counter()

    async def work(self) -> float | None:
        """Deliver, and back off while that fails. No ring cuts that wait short."""
        try:
            pause = await self._deliver_next()
        except Exception as error:
            if _is_cancelled():
                raise
            expected = isinstance(error, discord.HTTPException | aiohttp.ClientError | OSError)
            log.warning("%s failed, and will be tried again: %r", self._route, error, exc_info=not expected)
            await asyncio.sleep(self._delay * random.uniform(0.5, 1))
            self._delay = min(self._delay * 2, _LONGEST_DELAY)
            return 0
        self._delay = _FIRST_DELAY
        return pause

    async def _deliver_next(self) -> float | None:
        """Deliver one batch. If something is left, return the seconds to wait before the next."""
        # If the database would not take the last receipts, nothing is sent again until it has them.
        await self._record()
        batch, self._handed = self._handed or await self._collect(), None
        if batch is None or batch.ctx.campaign.removed_at:
            return None
        if not self._courier.shards.owns(batch.ctx.campaign.guild_id):
            return None
        try:
            if channel := self._route.reacts_in:
                return await self._react(channel, batch)
            return await self._deliver(batch)
        except discord.HTTPException as error:
            if diagnose(error) is Failure.PASSING:
                raise
            await self._park(batch, error.code)
            return 0 if batch.more and _is_direct(batch) else None
        finally:
            await self._record()

    async def _collect(self) -> DeliveryBatch | None:
        async with self._game.database.background:
            return await self._game.read(self._caller, partial(delivery.read_batch, self._route.campaign))

    async def _deliver(self, batch: DeliveryBatch) -> float | None:
        """Send the posts, then the board if it is its turn. Return the seconds until the rest, if any."""
        client, address, ctx = self._courier.client, self._route.address, batch.ctx
        if _is_direct(batch):
            address = (await client.create_dm(discord.Object(address))).id
        channel = client.get_partial_messageable(address)
        posting = Posting(client, channel, self._game.services, ctx.campaign.language, self._receipts)
        for pending in batch.posts:
            await posting.deliver(pending, await self._book(pending, ctx.campaign))
        scene, clock = ctx.scene_here, asyncio.get_running_loop().time
        wait: float | None = 0 if batch.more else None
        if scene and scene.board_is_stale and not batch.more:
            if clock() < self._memory.ready_at:
                wait = self._memory.ready_at - clock()
            else:
                message = await boards.draw(client, channel, ctx, scene, self._memory)
                self._memory.ready_at = clock() + self._courier.board_pause
                drawn = {"drawn_revision": scene.revision, "drawn_epoch": scene.board_epoch}
                self._receipts.note(scene, board_id=message, **drawn)
        if scene and scene.blocked and self._receipts:
            self._receipts.note(scene, blocked=None)
        return wait

    async def _book(self, pending: PendingPost, campaign: CampaignRow) -> Sequence[File]:
        """Return the book that goes with an ending, as all here may read it. Its button can stand in."""
        post = pending.entry.post
        if post.role is not Role.ENDING or post.retracted:
            return ()
        caller = replace(self._caller, guild_id=campaign.guild_id, campaign=campaign.id)
        try:
            return (await transcribing.transcribe(self._game, caller, to_share=True)).reply.files
        except Exception:
            log.exception("The book of campaign %d could not be made", campaign.id)
            return ()

    async def _react(self, channel: int, batch: DeliveryBatch) -> float | None:
        for pending in batch.reactions:
            await reactions.deliver(self._courier.client, channel, pending, self._game.services.clock())
            self._receipts.delivered.append(pending.row)
        return 0 if batch.more else None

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
        elif batch.ctx.scene_here and batch.ctx.scene_here.blocked != code:
            park = partial(delivery.park, self._route.campaign, code, advice(code, self._route.address))
            await self._game.write(self._caller, park)


def _is_cancelled() -> bool:
    """A record that fails while the worker is being stopped hides the cancellation."""
    task = asyncio.current_task()
    return bool(task and task.cancelling())


def _is_direct(batch: DeliveryBatch) -> bool:
    return any(pending.row.direct for pending in batch.posts)
