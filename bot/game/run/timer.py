"""Keeps the scenes' time: it sleeps until the next one is due, and never polls."""

import logging
from collections.abc import Awaitable, Callable
from datetime import datetime, timedelta
from functools import partial

from bot.game.core.context import Caller, Transaction
from bot.game.run import expiry
from bot.game.run.chore import Chore
from bot.game.run.game import Game
from bot.store import pending_work
from bot.store.pending_work import Route
from bot.store.rows import SceneRow
from bot.store.shards import Shards

log = logging.getLogger(__name__)

_BATCH = 20
_RETRY = timedelta(minutes=1)


class DeadlineTimer(Chore):
    """Ticks each scene of these shards when its time comes."""

    def __init__(self, game: Game, shards: Shards, before_tick: Callable[[int], Awaitable[bool]]) -> None:
        """`before_tick` reads a channel's posts before its round closes. If it cannot, the tick waits."""
        super().__init__("deadlines")
        self._game, self._shards, self._before_tick = game, shards, before_tick
        self._asleep_until: datetime | None = None
        self._retries: dict[tuple[datetime, Route], datetime] = {}

    def wake(self, due: datetime) -> None:
        """Take note that a scene is due at some time."""
        if self._asleep_until is None or due < self._asleep_until:
            self.ring()

    async def resume(self) -> None:
        """Catch up with the times that are stored."""
        self.ring()

    async def work(self) -> float | None:
        self._asleep_until = None
        try:
            due = await self._tick_due()
        except Exception:
            log.exception("Could not read which scenes are due")
            due = self._game.services.clock() + _RETRY
        self._asleep_until = due
        return (due - self._game.services.clock()).total_seconds() if due else None

    async def _tick_due(self) -> datetime | None:
        """Tick what is due, and return when to look again."""
        soonest = partial(pending_work.next_scenes, shards=self._shards, count=_BATCH + len(self._retries))
        scenes = await self._game.database.read(soonest)
        # A scene that a tick did not move on is put off, so that it neither spins nor holds up the others.
        self._retries = {scene: self._retries[scene] for scene in scenes if scene in self._retries}
        now = self._game.services.clock()
        times = {scene: self._retries.get(scene, scene[0]) for scene in scenes}
        for scene in (scene for scene, time in times.items() if time <= now):
            self._retries[scene] = now + _RETRY
            if await self._tick(scene[1]):
                del self._retries[scene]
        return min(times.values(), default=None)

    async def _tick(self, route: Route) -> bool:
        """Say whether the scene has moved on to another round."""

        def tick(transaction: Transaction) -> tuple[SceneRow, int] | None:
            ctx = transaction.context_of(route.campaign)
            if not (ctx and ctx.scene_here):
                return None
            before = ctx.scene_here.round
            expiry.tick(ctx)
            return ctx.scene_here, before

        try:
            if await self._before_tick(route.address):
                ticked = await self._game.write(Caller(0, None, route.address), tick)
                return bool(ticked and ticked[0].round != ticked[1])
        except Exception:
            log.exception("Could not keep the time of %s", route)
        return False
