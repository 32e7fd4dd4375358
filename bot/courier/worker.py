"""The worker of one route: its posts in order, then its board."""

import asyncio
import logging
import random
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import aiohttp
import discord
from sqlalchemy import Connection

from bot.courier import boards
from bot.courier.boards import BoardCache, RenderedBoard
from bot.courier.failures import Failure, advice, diagnose
from bot.courier.posting import Posting
from bot.game.core.context import Caller, CampaignContext, Transaction
from bot.game.run import delivery
from bot.game.run.alarm import Alarm
from bot.game.run.delivery import DeliveryBatch, Receipts
from bot.game.run.game import Effects, Game
from bot.store import sessions
from bot.store.pending_work import Route
from bot.store.rows import CampaignRow, OutboxRow
from bot.store.shards import Shards

log = logging.getLogger(__name__)

_FIRST_DELAY, _LONGEST_DELAY = 0.5, 60.0


@dataclass(frozen=True, slots=True)
class WorkerContext:
    """What all workers share."""

    client: discord.Client
    game: Game
    shards: Shards
    board_pause: float


class Worker:
    """Runs until its route has nothing left, or is blocked."""

    def __init__(self, context: WorkerContext, route: Route, board_cache: BoardCache) -> None:
        self._alarm = Alarm()
        self._context, self._route, self._board_cache = context, route, board_cache
        self._database = context.game.database
        self._caller = Caller(0, None, route.address)
        self._receipts = Receipts()
        self._alarm.ring()

    def wake(self) -> None:
        """Say that there is more work."""
        self._alarm.ring()

    async def run(self) -> None:
        """Deliver, and back off while that fails."""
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
        batch = await self._collect()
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
        def read(transaction: Transaction) -> DeliveryBatch | None:
            ctx = transaction.context_of(self._route.campaign)
            return delivery.read_batch(ctx, self._route) if ctx else None

        async with self._database.background:
            return await self._context.game.read(self._caller, read)

    def _board_wait(self) -> float:
        return self._board_cache.ready_at - asyncio.get_running_loop().time()

    async def _deliver(self, batch: DeliveryBatch) -> bool:
        """Send the posts, then the board if it is its turn. Return whether the board is still owed."""
        client, address, ctx = self._context.client, self._route.address, batch.ctx
        if _is_direct(batch):
            address = (await client.create_dm(discord.Object(address))).id
        channel = client.get_partial_messageable(address)
        posting = Posting(client, channel, self._context.game.services, ctx.campaign.language, self._receipts)
        for pending in batch.posts:
            await posting.deliver(pending)
        if (scene := ctx.scene_here) is None:
            return False
        due = scene.board_is_stale and not batch.more and self._board_wait() <= 0
        if due:
            await self._draw(channel, boards.render(ctx, scene))
        if scene.blocked and self._receipts:
            self._receipts.note(scene, blocked=None)
        return scene.board_is_stale and not due

    async def _draw(self, channel: discord.PartialMessageable, rendered: RenderedBoard) -> None:
        scene, message = (
            rendered.scene,
            await boards.draw(self._context.client, channel, rendered, self._board_cache),
        )
        self._board_cache.ready_at = asyncio.get_running_loop().time() + self._context.board_pause
        drawn = {"drawn_revision": scene.revision, "drawn_epoch": scene.board_epoch}
        self._receipts.note(scene, board_id=message, **drawn)

    async def _record(self) -> None:
        receipts = self._receipts

        def record(connection: Connection) -> set[Route]:
            with sessions.open_session(connection) as session:
                delivery.record(session, self._route.campaign, receipts)
            tell = partial(delivery.tell_authors, unshown=receipts.unshown)
            return self._write_letters(tell, connection) if receipts.unshown else set()

        if receipts:
            async with self._database.background:
                letters = await self._database.write(record)
            self._receipts = Receipts()
            self._context.game.notify(Effects(frozenset(letters), None))

    async def _park(self, batch: DeliveryBatch, code: int) -> None:
        """Leave a blocked channel's posts for the next wake. Drop a closed DM's: the inbox has them."""
        log.info("%s is blocked, with Discord's code %d", self._route, code)
        if _is_direct(batch):
            self._receipts = Receipts([pending.row for pending in batch.posts])
            self._alarm.rung |= batch.more
        elif batch.ctx.scene_here and batch.ctx.scene_here.blocked != code:
            park = partial(delivery.park, code=code, advice=advice(code, self._route.address))
            letters = await self._database.write(partial(self._write_letters, park))
            self._context.game.notify(Effects(frozenset(letters), None))

    def _write_letters(self, write: Callable[[CampaignContext], None], connection: Connection) -> set[Route]:
        """Return their routes. `Game.write` would redraw the board, and so try a blocked channel again."""
        with sessions.open_session(connection) as session:
            transaction = Transaction(session, self._context.game.services, self._caller, writing=True)
            if ctx := transaction.context_of(self._route.campaign):
                write(ctx)
            letters = {Route(row.campaign_id, row.address) for row in sessions.added(session, OutboxRow)}
            session.flush()
            return letters


def _is_cancelled() -> bool:
    """A record that fails while the worker is being stopped hides the cancellation."""
    task = asyncio.current_task()
    return bool(task and task.cancelling())


def _is_direct(batch: DeliveryBatch) -> bool:
    return any(pending.row.direct for pending in batch.posts)
