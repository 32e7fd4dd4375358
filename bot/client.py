"""The Discord client: it connects the cogs, the courier and the timers to one game."""

import asyncio
import hashlib
import json
import logging
from collections.abc import Callable, Iterable
from http import HTTPStatus
from typing import Any

import discord
from discord import app_commands
from discord.ext import commands

from bot.courier.courier import Courier
from bot.game.core.context import Caller
from bot.game.core.fairness import Throttle
from bot.game.run.game import Effects, Game
from bot.game.run.purge import Purge
from bot.game.run.timer import DeadlineTimer
from bot.reader import Reader
from bot.store import pending_work
from bot.store.shards import Shards
from bot.ui.controls import Pick, Tap, form_values, read_id
from bot.ui.failures import refuse_spent_quota
from bot.ui.handlers import ComponentHandler, run_handler
from bot.ui.intake import Intake
from bot.ui.responder import fail
from bot.ui.sight import DiscordSight, Threads
from bot.ui.timeouts import request_timeout
from bot.ui.translation import Translator, command_mentions, describe
from rules.text import Refusal

log = logging.getLogger(__name__)

ALL_SHARDS = Shards()
_REQUEST_SECONDS = 10
_ENTRY_POINT = 4
"""The type of the command that Discord makes for an application whose Activities are on."""

# discord.py warns at each start that its voice libraries are missing, and the bot has no use for them.
logging.getLogger("discord.client").addFilter(lambda record: "voice will NOT" not in record.getMessage())


class Tree(app_commands.CommandTree["Narratrice"]):
    """The command tree. What fails before a command's own code runs is answered like any other error."""

    async def on_error(
        self, interaction: discord.Interaction, error: app_commands.AppCommandError, /
    ) -> None:
        outdated = isinstance(error, app_commands.CommandNotFound | app_commands.CommandSignatureMismatch)
        await fail(interaction, Refusal("command-outdated") if outdated else error)


class Narratrice(commands.AutoShardedBot):
    """The bot. Whoever makes it also opens and closes the game's database."""

    def __init__(
        self,
        game: Game,
        cogs: Iterable[Callable[["Narratrice"], commands.Cog]],
        *,
        shards: Shards = ALL_SHARDS,
        rate_limit: int = 60,
        board_pause: float = 1.0,
    ) -> None:
        sharding: dict[str, Any] = {"shard_count": shards.count, "shard_ids": shards.ids and list(shards.ids)}
        trace = request_timeout(_REQUEST_SECONDS)
        trace.on_request_end.append(refuse_spent_quota)
        reads = game.services.reads_messages
        super().__init__(
            command_prefix=(),
            help_command=None,
            tree_cls=Tree,
            allowed_installs=app_commands.AppInstallationType(guild=True, user=False),
            intents=discord.Intents(guilds=True, guild_messages=reads, message_content=reads),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            http_trace=trace,
            **sharding,
        )
        self.game = game
        self._to_load = cogs
        self.throttle = Throttle(rate_limit)
        self.intake = Intake()
        self.threads: Threads = {}
        game.own_sight = lambda: DiscordSight(self, self.threads)
        self.courier = Courier(self, game, shards, board_pause)
        self.reader = Reader(self, game)
        self.timer = DeadlineTimer(game, shards, self.reader.catch_up_anew)
        self.purge = Purge(game, shards)
        self._syncs_commands = shards.leads
        self.handlers: dict[str, ComponentHandler] = {}

    async def setup_hook(self) -> None:
        await self._load_cogs()
        self.add_dynamic_items(Tap, Pick)
        await self.tree.set_translator(Translator(self.game.services.catalog))
        if self._syncs_commands:
            await self._sync_commands()
        registered = await self.tree.fetch_commands()
        services = self.game.services
        services.command_mentions.update(command_mentions(self.tree, registered, services.catalog))
        self.game.listeners.append(self._follow)
        await self.courier.resume()
        await self.timer.resume()

    async def connect(self, *, reconnect: bool = True) -> None:
        """discord.py can swallow a cancellation while it opens the gateway, and SIGTERM would go unheard."""
        connection = asyncio.create_task(super().connect(reconnect=reconnect))
        try:
            await asyncio.shield(connection)
        finally:
            connection.cancel()

    async def close(self) -> None:
        await self.intake.close()
        await self.purge.close()
        await self.timer.close()
        await self.courier.close()
        await super().close()

    async def _load_cogs(self) -> None:
        if self.cogs:
            return
        for cog in self._to_load:
            await self.add_cog(cog(self))
        describe(self.tree, self.game.services.catalog)
        for command in self.tree.get_commands():
            if command.allowed_contexts is None:  # It is for servers only, unless it says otherwise.
                command.guild_only = True
                command.allowed_contexts = app_commands.AppCommandContext(guild=True)
        portal = self.application
        if portal and portal.guild_integration_config and not portal.user_integration_config:
            # The host has turned User Install off, and a command may not offer more than its application.
            for command in self.tree.get_commands():
                command.allowed_installs = None

    async def catch_up(self, caller: Caller) -> None:
        """Read the posts that were missed in a caller's place, since they came before the command."""
        if not await self.reader.catch_up(caller.channel_id, caller):
            raise Refusal("posts-unread")

    def _follow(self, effects: Effects) -> None:
        self.courier.wake(effects.routes)
        if effects.due:
            self.timer.wake(effects.due)

    async def command_payloads(self) -> list[dict[str, Any]]:
        """Return the commands as Discord is sent them."""
        await self._load_cogs()
        translator = Translator(self.game.services.catalog)
        return [
            await command.get_translated_payload(self.tree, translator)
            for command in self.tree.get_commands()
        ]

    async def _sync_commands(self) -> None:
        """Send the commands only if they changed or are missing: Discord allows 200 creations a day."""
        application, payloads = self.application_id or 0, await self.command_payloads()
        name = f"commands:{application}"
        digest = hashlib.sha256(json.dumps(payloads, sort_keys=True).encode()).hexdigest()
        sent = await self.game.database.read(lambda connection: pending_work.fact(connection, name))
        # Discord refuses a list that lacks the Entry Point, which discord.py's tree cannot hold.
        listed: list[Any] = await self.http.get_global_commands(application)
        entry_points = [one for one in listed if one.get("type") == _ENTRY_POINT]
        ours = {one["name"] for one in listed if one not in entry_points}
        if sent == digest and ours == {one["name"] for one in payloads}:
            return
        try:
            await self.http.bulk_upsert_global_commands(application, [*payloads, *entry_points])
        except discord.HTTPException as error:
            if error.status >= HTTPStatus.INTERNAL_SERVER_ERROR and not ours:
                raise
            log.error(
                "Discord refused the commands, so it keeps the %d that it had until the next start: %s",
                len(ours),
                error,
            )
        else:
            await self.game.database.write(lambda connection: pending_work.remember(connection, name, digest))
            log.info("Sent the commands to Discord")

    async def on_ready(self) -> None:
        log.info("Ready as %s, on %d servers", self.user, len(self.guilds))

    async def on_message(self, message: discord.Message, /) -> None:
        """Do nothing, where discord.py would look for a prefix command. Cogs still hear the message."""

    async def on_verb(
        self, interaction: discord.Interaction, name: str, args: list[str], fields: dict[str, str]
    ) -> None:
        await run_handler(interaction, self.handlers, name, args, fields)

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type is discord.InteractionType.modal_submit:
            data: Any = interaction.data
            await self.on_verb(interaction, *read_id(data["custom_id"]), form_values(data))
