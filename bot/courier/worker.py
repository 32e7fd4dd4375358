"""The worker of one route: its posts in order, then its board."""

import asyncio
import logging
import random
from dataclasses import dataclass
from functools import partial

import aiohttp
import discord
from sqlalchemy import Connection

from bot.alarm import Alarm
from bot.courier import drawing
from bot.courier.drawing import Easel, Sketch
from bot.courier.failures import Failure, advice, diagnose
from bot.courier.posting import Posting
from bot.game import delivery
from bot.game.delivery import Load, Receipts
from bot.game.game import Effects, Game
from bot.game.table import Caller, Table, Visit
from bot.store.agenda import Route, Shards
from bot.store.ledger import Ledger
from bot.store.rows import CampaignRow

log = logging.getLogger(__name__)

_FIRST_DELAY, _LONGEST_DELAY = 0.5, 60.0


@dataclass(frozen=True, slots=True)
class Depot:
    """What all workers share."""

    client: discord.Client
    game: Game
    shards: Shards
    board_pause: float
    turns: asyncio.Semaphore
    """Few workers read the database at once, so that a backlog does not keep commands waiting."""


class Worker:
    """Runs until its route has nothing left, or is blocked."""

    def __init__(self, depot: Depot, route: Route, easel: Easel, handover: Load | None) -> None:
        self._alarm = Alarm()
        self._depot, self._route, self._easel = depot, route, easel
        self._receipts = Receipts()
        self._handover = handover if handover and handover.table.was_owed_nothing else None
        """All that the route is owed, for the first round. Without it, a round reads the database."""
        self._alarm.ring()

    def wake(self, handover: Load | None) -> None:
        """Say that there is more work. Commands that shared a commit add up to one handover."""
        if self._handover and handover:
            self._handover = Load(handover.table, self._handover.parcels + handover.parcels)
        else:
            self._handover = None
        self._alarm.ring()

    async def run(self) -> None:
        """Deliver, and back off while that fails."""
        delay = _FIRST_DELAY
        while self._alarm.rung:
            self._alarm.rung = False
            try:
                if (pause := await self._make_round()) is not None:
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

    async def _make_round(self) -> float | None:
        """Deliver one load. If something is left, return the seconds to wait before the next."""
        # If the database would not take the last receipts, nothing is sent again until it has them.
        await self._record()
        load = await self._collect()
        if load is None or not self._is_ours(load.table.campaign):
            return None
        try:
            board_owed = await self._deliver(load)
        except discord.HTTPException as error:
            if diagnose(error) is Failure.PASSING:
                raise
            await self._park(load, error.code)
            return None
        finally:
            await self._record()
        if load.more:
            return 0
        return self._board_wait() if board_owed else None

    def _is_ours(self, campaign: CampaignRow) -> bool:
        return not campaign.removed_at and self._depot.shards.owns(campaign.guild_id)

    def _table(self, connection: Connection, *, writing: bool) -> Table | None:
        caller = Caller(0, None, self._route.address)
        visit = Visit(Ledger(connection), self._depot.game.services, caller, writing=writing)
        return visit.table_of(self._route.campaign)

    async def _collect(self) -> Load | None:
        handover, self._handover = self._handover, None
        if handover:
            return handover
        async with self._depot.turns:
            return await self._depot.game.database.read(self._read)

    def _read(self, connection: Connection) -> Load | None:
        table = self._table(connection, writing=False)
        return delivery.read_load(table, self._route) if table else None

    def _board_wait(self) -> float:
        return self._easel.ready_at - asyncio.get_running_loop().time()

    async def _deliver(self, load: Load) -> bool:
        """Send the posts, then the board if it is its turn. Return whether the board is still owed."""
        client, address, table = self._depot.client, self._route.address, load.table
        if _is_direct(load):
            address = (await client.create_dm(discord.Object(address))).id
        channel = client.get_partial_messageable(address)
        posting = Posting(client, channel, self._depot.game.services, table.campaign.language, self._receipts)
        for parcel in load.parcels:
            await posting.deliver(parcel)
        if (scene := table.scene_here) is None:
            return False
        due = scene.board_is_stale and not load.more and self._board_wait() <= 0
        if due:
            await self._draw(channel, drawing.sketch(table, scene))
        if scene.blocked and self._receipts:
            self._receipts.note(scene, blocked=None)
        return scene.board_is_stale and not due

    async def _draw(self, channel: discord.PartialMessageable, sketch: Sketch) -> None:
        scene, message = sketch.scene, await drawing.draw(self._depot.client, channel, sketch, self._easel)
        self._easel.ready_at = asyncio.get_running_loop().time() + self._depot.board_pause
        drawn = {"drawn_revision": scene.revision, "drawn_epoch": scene.board_epoch}
        self._receipts.note(scene, board_id=message, drawn_round=scene.round, **drawn)

    async def _record(self) -> None:
        if self._receipts:
            receipts, database = self._receipts, self._depot.game.database
            await database.change(self._route.campaign, lambda ledger, _: delivery.record(ledger, receipts))
            self._receipts = Receipts()

    async def _park(self, load: Load, code: int) -> None:
        """Leave a blocked channel's posts for the next wake. Drop a closed DM's: the inbox has them."""
        log.info("%s is blocked, with Discord's code %d", self._route, code)
        if _is_direct(load):
            self._receipts = Receipts([parcel.row for parcel in load.parcels])
            self._alarm.rung |= load.more
        elif load.table.scene_here and load.table.scene_here.blocked != code:
            letters = await self._depot.game.database.write(partial(self._tell_narrators, code))
            self._depot.game.notify(Effects(frozenset(letters), None))

    def _tell_narrators(self, code: int, connection: Connection) -> set[Route]:
        table = self._table(connection, writing=True)
        return delivery.park(table, code, advice(code, self._route.address)) if table else set()


def _is_cancelled() -> bool:
    """A record that fails while the worker is being stopped hides the cancellation."""
    task = asyncio.current_task()
    return bool(task and task.cancelling())


def _is_direct(load: Load) -> bool:
    return any(parcel.row.direct for parcel in load.parcels)
