"""Keeps one worker on each route that has work."""

import asyncio
from collections.abc import Callable, Iterable
from functools import lru_cache, partial

import discord

from bot.courier.boards import BoardCache
from bot.courier.worker import Worker, WorkerContext
from bot.game.run.game import Game
from bot.store import pending_work
from bot.store.pending_work import Route
from bot.store.shards import Shards

_BOARDS_REMEMBERED = 1024


class Courier:
    """Delivers what the game has committed. When there is nothing to deliver, it has no task."""

    def __init__(self, client: discord.Client, game: Game, shards: Shards, board_pause: float) -> None:
        self._context = WorkerContext(client, game, shards, board_pause)
        self._workers: dict[Route, tuple[Worker, asyncio.Task[None]]] = {}
        self._board_cache: Callable[[Route], BoardCache] = lru_cache(_BOARDS_REMEMBERED)(
            lambda _: BoardCache()
        )
        self._closed = False

    def wake(self, routes: Iterable[Route]) -> None:
        """Have some routes looked at, blocked or not."""
        for route in () if self._closed else routes:
            if route in self._workers:
                self._workers[route][0].wake()
            else:
                worker = Worker(self._context, route, self._board_cache(route))
                self._workers[route] = worker, asyncio.create_task(self._run(route, worker), name="courier")

    async def resume(self, guild_id: int | None = None) -> None:
        """Wake every route with something left to deliver, in one guild or in all."""
        unfinished = partial(pending_work.unfinished_routes, shards=self._context.shards, guild=guild_id)
        self.wake(await self._context.game.database.read(unfinished))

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
