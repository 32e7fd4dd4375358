"""Answers `narratrice health`. Nothing is checked until someone asks, so an idle bot stays idle."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from http import HTTPStatus

import discord
from aiohttp import web
from sqlalchemy import select

from bot.store.database import Database
from bot.store.tables import campaigns
from rules.text import Refusal

log = logging.getLogger(__name__)

_DATABASE_SECONDS = 3


@asynccontextmanager
async def answering(client: discord.AutoShardedClient, database: Database, port: int) -> AsyncIterator[None]:
    """Serve `/health` on loopback: 200 and `ok`, or 503 and the part that fails."""

    async def answer(_request: web.Request) -> web.Response:
        state = await _examine(client, database)
        return web.Response(text=state, status=200 if state == "ok" else HTTPStatus.SERVICE_UNAVAILABLE)

    application = web.Application()
    application.router.add_get("/health", answer)
    runner = web.AppRunner(application, access_log=None)
    await runner.setup()
    try:
        await _listen(runner, port)
        yield
    finally:
        await runner.cleanup()


async def _listen(runner: web.AppRunner, port: int) -> None:
    try:
        await web.TCPSite(runner, "127.0.0.1", port).start()
    except OSError:
        raise Refusal("health-port-taken", port=port) from None


async def _examine(client: discord.AutoShardedClient, database: Database) -> str:
    if not client.is_ready() or any(shard.is_closed() for shard in client.shards.values()):
        return "gateway"
    try:
        async with asyncio.timeout(_DATABASE_SECONDS):
            # As a write, so that a locked file or a stuck writer shows too. It changes nothing.
            await database.write(lambda connection: connection.scalar(select(campaigns.c.id).limit(1)))
    except Exception as error:
        log.warning("The health check could not use the database: %r", error)
        return "database"
    return "ok"
