"""Keeps one worker on each route that has work."""

import asyncio
import time
from collections.abc import Callable, Mapping
from functools import lru_cache, partial

import discord

from bot.courier.boards import RouteMemory
from bot.courier.worker import Worker, WorkerContext
from bot.game.run.delivery import DeliveryBatch
from bot.game.run.game import Game
from bot.store import pending_work
from bot.store.pending_work import Route
from bot.store.shards import Shards

_ROUTES_REMEMBERED = 1024


class Courier:
    """Delivers what the game has committed. When there is nothing to deliver, it has no task."""

    def __init__(self, client: discord.Client, game: Game, shards: Shards, board_pause: float) -> None:
        self._context = WorkerContext(client, game, shards, board_pause)
        self._workers: dict[Route, tuple[Worker, asyncio.Task[None]]] = {}
        self._memory: Callable[[Route], RouteMemory] = lru_cache(_ROUTES_REMEMBERED)(lambda _: RouteMemory())
        self._closed = False

    def wake(self, routes: Mapping[Route, DeliveryBatch | None]) -> None:
        """Have some routes looked at, blocked or not. One that comes with its batch may need no reading."""
        for route, batch in () if self._closed else routes.items():
            if route in self._workers:
                self._workers[route][0].wake()
            else:
                worker = Worker(self._context, route, self._memory(route), batch)
                self._workers[route] = worker, asyncio.create_task(self._run(route, worker), name="courier")

    async def resume(self, guild_id: int | None = None) -> None:
        """Wake every route with something left to deliver, in one guild or in all."""
        unfinished = partial(pending_work.unfinished_routes, shards=self._context.shards, guild=guild_id)
        self.wake(dict.fromkeys(await self._context.game.database.read(unfinished)))

    async def close(self) -> None:
        """Stop, and record what went through. The rest is in the outbox for the next start."""
        self._closed = True
        tasks = [task for _, task in self._workers.values()]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    async def _run(self, route: Route, worker: Worker) -> None:
        try:
            await worker.run()
        finally:
            del self._workers[route]
            self._memory(route).idle_since = time.perf_counter()
