"""`narratrice doctor`: finding out in a minute whether everything works."""

import asyncio
import os
import platform
from collections.abc import AsyncIterator
from importlib.metadata import version
from itertools import groupby
from typing import Annotated

import aiohttp
import discord
import typer
from sqlalchemy import URL

from bot import cogs
from bot.client import Narratrice
from bot.game.core.services import Services
from bot.game.run.game import Game
from bot.host.cli import addresses
from bot.host.cli.setup import private_paths
from bot.host.doctor import application, files, places, samples
from bot.host.doctor.findings import Finding, Verdict, fault, note, ok, reason
from bot.host.settings import Settings, load_settings
from bot.host.terminal import in_words, say
from bot.store import usage
from bot.store.database import Database, is_sqlite
from bot.store.postgres import unmet_safeguards
from bot.store.upkeep.access import describe, file_of, read_url, reading
from bot.store.upkeep.backup import backups_folder
from bot.store.upkeep.revisions import latest_revision, require_sound, revision_of
from bot.ui.timeouts import request_timeout
from rules.language.catalog import Voice
from rules.systems import built_in
from rules.text import Refusal, Text, listed

Channel = Annotated[
    int | None,
    typer.Option(metavar="ID", min=1, help="Also send, edit and delete a sample of each layout there."),
]
_REQUEST_SECONDS = 10


def doctor(channel: Channel = None) -> None:
    """Check the token, the portal's settings, the commands, the database and each campaign's permissions."""
    settings = load_settings()
    addresses.redirect(settings)
    versions = {name: version(name) for name in ("narratrice", "discord.py", "sqlalchemy")}
    versions["Python"] = f"{platform.python_version()} on {platform.platform(terse=True)}"
    say(", ".join(f"{name} {number}" for name, number in versions.items()))
    faults = asyncio.run(_report(settings, channel))
    say(Text("doctor-summary", count=faults))
    raise typer.Exit(1 if faults else 0)


async def _report(settings: Settings, channel: int | None) -> int:
    faults = 0
    async for finding in _examine(settings, channel):
        line = f"{finding.verdict:<5} {in_words(finding.text)}"
        if settings.discord_token:  # A proxy's error may repeat what it was sent.
            line = line.replace(settings.require_token(), "***")
        say(line)
        faults += finding.verdict is Verdict.FAULT
    return faults


async def _examine(settings: Settings, channel: int | None) -> AsyncIterator[Finding]:
    url = read_url(settings.database)
    finding, campaigns = await _check_database(url)
    yield finding
    if unmet := unmet_safeguards(url):
        yield note(Text("database-unmet", names=listed(unmet)))
    yield files.check_modes(private_paths(settings, url))
    backups = backups_folder(url, settings.data_dir)
    yield files.check_backups(url, backups, settings.backup_days, discord.utils.utcnow())
    client = discord.Client(
        intents=discord.Intents(guilds=True), http_trace=request_timeout(_REQUEST_SECONDS)
    )
    try:
        async with client:
            await client.login(settings.require_token())
            yield ok(Text("doctor-token", name=str(client.user)))
            async for finding in _check_discord(client, settings, url, campaigns, channel):
                yield finding
    except Refusal as refusal:
        yield fault(refusal.text)
    except discord.LoginFailure:
        yield fault(Text("token-refused"))
    except discord.HTTPException as error:
        yield fault(Text("discord-unreachable", reason=reason(error)))
    except (aiohttp.ClientError, OSError) as error:
        yield fault(Text("discord-unreachable", reason=str(error) or type(error).__name__))


async def _check_database(url: URL) -> tuple[Finding, list[usage.Placed]]:
    """It is only read: the bot alone creates and upgrades it."""
    blank = note(Text("doctor-database-new", database=describe(url))), list[usage.Placed]()
    if is_sqlite(url) and not file_of(url).exists():
        folder = next(parent for parent in file_of(url).parents if parent.exists())
        if folder.is_dir() and os.access(folder, os.W_OK):
            return blank
        return fault(Text("doctor-database-unwritable", database=describe(url), folder=str(folder))), []
    try:
        async with reading(url) as connection:
            await connection.run_sync(require_sound)
            if (revision := await connection.run_sync(revision_of)) is None:
                return blank
            campaigns = await connection.run_sync(usage.placed_campaigns)
    except Refusal as refusal:
        return fault(refusal.text), []
    if revision != latest_revision():
        return note(Text("database-older", database=describe(url))), campaigns
    return ok(Text("doctor-database", database=describe(url), count=len(campaigns))), campaigns


async def _check_discord(
    client: discord.Client, settings: Settings, url: URL, campaigns: list[usage.Placed], channel: int | None
) -> AsyncIterator[Finding]:
    portal = await client.application_info()
    for finding in application.check_bot_page(portal, settings.read_messages):
        yield finding
    for finding in application.check_installation(portal, settings.read_messages):
        yield finding
    services = Services(built_in(), discord.utils.utcnow)
    payloads = await Narratrice(Game(Database(url), services), cogs.discover()).command_payloads()
    yield await application.check_commands(client, [payload["name"] for payload in payloads])
    yield await application.check_servers(client, portal)
    for server, its_own in groupby(campaigns, lambda campaign: campaign.guild_id):
        async for finding in places.check_server(
            client, portal, server, list(its_own), settings.read_messages
        ):
            yield finding
    if channel:
        async for finding in samples.try_out(
            client.get_partial_messageable(channel), Voice(services.catalog, "en")
        ):
            yield finding
