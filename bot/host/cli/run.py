"""`narratrice run`: starting the bot, and stopping it cleanly."""

import asyncio
import gc
import logging
import sys
from contextlib import AsyncExitStack, suppress
from importlib.metadata import version

import aiohttp
import discord
from sqlalchemy import URL

from bot import cogs
from bot.client import Narratrice
from bot.game.core.services import Services
from bot.game.run.game import Game
from bot.game.run.resealing import seal_restored_rounds
from bot.host.cli import addresses
from bot.host.cli.process import start_logging, until_stopped
from bot.host.cli.setup import open_setup
from bot.host.clock_watch import watching
from bot.host.daily_backups import DailyBackups
from bot.host.settings import Settings
from bot.host.terminal import in_words
from bot.store.database import Database
from bot.store.limits import Quota
from bot.store.postgres import unmet_safeguards
from bot.store.shards import Shards
from bot.store.upkeep.access import describe
from bot.store.upkeep.backup import backups_folder, clear_leftovers
from bot.store.upkeep.lock import serving
from bot.store.upkeep.migrate import migrate
from bot.store.upkeep.shard_lock import holding
from rules.systems import built_in
from rules.text import Refusal, Text, listed

log = logging.getLogger(__name__)

_AUTHENTICATION_FAILED = 4004
_WRONG_SHARDS = (4010, 4011)
_THREAD_SWITCH_SECONDS = 0.0002
_OBJECTS_A_COLLECTION = 10_000
"""By default, a collection comes every 700 new objects, which is in the middle of most commands."""


def run() -> None:
    """Connect to Discord and run the games, until stopped."""
    settings, url = open_setup()
    start_logging(settings.log_level, secrets=[settings.require_token()])
    if unmet := unmet_safeguards(url):
        log.warning("%s", in_words(Text("database-unmet", names=listed(unmet))))
    addresses.redirect(settings)
    with serving(url), suppress(KeyboardInterrupt):
        asyncio.run(until_stopped(_serve(settings, url)))
    log.info("Stopped")


async def _serve(settings: Settings, url: URL) -> None:
    backups, shards = backups_folder(url, settings.data_dir), Shards(settings.shard_count, settings.shard_ids)
    async with holding(url, shards), AsyncExitStack() as stack:
        clear_leftovers(url, backups)
        await migrate(url, backups)
        database = Database(url)
        stack.push_async_callback(database.close)
        client = await stack.enter_async_context(_build(settings, database, shards))
        clock = client.game.services.clock
        daily = DailyBackups(database, backups, settings.backup_days if shards.leads else 0, clock)
        await stack.enter_async_context(daily.running())
        await seal_restored_rounds(client.game)
        timers = client.timer.resume, client.purge.look_again, daily.look_again
        await stack.enter_async_context(watching(clock, *timers))
        if settings.health_port:
            from bot.host.health import answering  # Imported here, since a web server takes memory.

            await stack.enter_async_context(answering(client, database, settings.health_port))
        _shorten_pauses()
        await _connect(client, settings, url)


def _shorten_pauses() -> None:
    """Keep the interpreter from holding up commands."""
    # What is loaded by now is never freed, so garbage collections need not stop the bot to look through it.
    gc.collect()
    gc.freeze()
    gc.set_threshold(_OBJECTS_A_COLLECTION)
    # While a thread computes odds, a command waits this long after each system call: by default, 5 ms.
    sys.setswitchinterval(_THREAD_SWITCH_SECONDS)


def _build(settings: Settings, database: Database, shards: Shards) -> Narratrice:
    quota = Quota(settings.server_campaign_limit, settings.server_storage_mb)
    services = Services(
        built_in(),
        discord.utils.utcnow,
        quota=quota,
        reads_messages=settings.read_messages,
        backup_days=settings.backup_days,
    )
    return Narratrice(
        Game(database, services), cogs.discover(), shards=shards, rate_limit=settings.command_rate_limit
    )


async def _connect(client: Narratrice, settings: Settings, url: URL) -> None:
    try:
        await client.login(settings.require_token())
        log.info("Narratrice %s signed in as %s, on %s", version("narratrice"), client.user, describe(url))
        await addresses.keep_gateway(client, settings)
        await client.connect()
    except discord.LoginFailure:
        raise Refusal("token-refused") from None
    except discord.PrivilegedIntentsRequired:
        raise Refusal("discord-intent") from None
    except discord.ConnectionClosed as error:
        raise _explain_closing(error.code) from None
    except (discord.HTTPException, discord.GatewayNotFound, aiohttp.ClientError, OSError) as error:
        raise Refusal("discord-unreachable", reason=str(error)[:200] or type(error).__name__) from None


def _explain_closing(code: int) -> Refusal:
    if code == _AUTHENTICATION_FAILED:
        return Refusal("token-refused")
    return Refusal("discord-shards" if code in _WRONG_SHARDS else "discord-closed", code=code)
