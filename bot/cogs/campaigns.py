"""/campaign."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated

import discord
from discord import Interaction, app_commands

from bot.cogs.base import GroupCog
from bot.cogs.forms import form
from bot.cogs.options import Name, Prose, Suggestions, suggest
from bot.cogs.uploads import download
from bot.game.adventures import loading
from bot.game.archive import deleting, exporting, importing, transcribing
from bot.game.board import guide
from bot.game.campaigns import capacity, ending, members, setup
from bot.game.core.context import Caller, CampaignContext, Transaction
from bot.game.core.reply import Reply
from bot.game.core.settings import LANGUAGE
from bot.game.run.game import Answer, Game
from bot.store.limits import FILE_LIMIT
from bot.ui.handlers import ComponentHandler
from bot.ui.invitation import PERMISSIONS, lacking
from bot.ui.responder import read, respond, write
from rules.language.names import Option
from rules.text import Refusal, Text, Wording


class _Place(app_commands.Transformer):
    """A channel as Discord sent it, since an archived thread is not in the cache."""

    type = discord.AppCommandOptionType.channel
    channel_types = [
        discord.ChannelType.text,
        discord.ChannelType.news,
        discord.ChannelType.forum,
        discord.ChannelType.public_thread,
        discord.ChannelType.private_thread,
    ]

    async def transform(self, interaction: Interaction, value: object, /) -> object:
        return value


async def _require_presence(interaction: Interaction, channel: int, kind: discord.ChannelType | None) -> None:
    """Refuse to put a campaign on a server without the bot's user, or in a private thread without it.

    Discord offers the commands in places where the bot itself cannot go.
    """
    if interaction.guild_id is None:
        return
    guild = interaction.client.get_guild(interaction.guild_id)
    if guild is None:
        raise Refusal("bot-not-invited", id=interaction.application_id, permissions=PERMISSIONS.value)
    if kind is discord.ChannelType.private_thread:
        try:
            await guild.fetch_channel(channel)
        except discord.Forbidden:
            raise Refusal("bot-not-in-thread", channel=channel, bot=guild.me.id) from None


async def _require_presence_here(interaction: Interaction) -> None:
    """Do the same for the place of the command."""
    if channel := interaction.channel:
        await _require_presence(interaction, channel.id, channel.type)


def _missing_permissions(interaction: Interaction) -> Wording:
    missing = lacking(interaction.app_permissions)
    return Text("overview-missing", permissions=missing) if missing else ""


def _values(ctx: CampaignContext, filled: dict[str, str]) -> Sequence[Option]:
    rule = setup.rule_named(ctx, filled.get("rule", ""))
    if isinstance(rule.default, bool):
        return [Option("on", Text("value-on")), Option("off", Text("value-off"))]
    return rule.choices


SystemName = Annotated[str, Suggestions(lambda transaction, _: setup.systems(transaction))]
Language = Annotated[str, Suggestions(lambda *_: LANGUAGE.choices)]
Rule = Annotated[str, suggest(lambda ctx, _: setup.rules_of(ctx))]
RuleValue = Annotated[str, suggest(_values)]
Place = Annotated[app_commands.AppCommandChannel | app_commands.AppCommandThread, _Place()]
Format = Annotated[str, Suggestions(lambda *_: transcribing.FORMATS)]


class Campaign(GroupCog, name="campaign"):
    """Creating a campaign, setting it up, and taking it out."""

    handlers = {
        "setting": ComponentHandler(setup.settings, writes=True),
        "seat": ComponentHandler(members.take_seat, writes=True, replaces=True),
        "seat-leave": ComponentHandler(members.leave_seat, writes=True, replaces=True),
        "retire-banned": ComponentHandler(members.retire_characters, writes=True, replaces=True),
        "export-campaign": ComponentHandler(handler=exporting.export),
        "delete-campaign": ComponentHandler(handler=deleting.delete, replaces=True),
        "transcript": ComponentHandler(handler=transcribing.next_volume),
        "book": ComponentHandler(handler=lambda game, caller: transcribing.transcribe(game, caller)),
        "end-undo": ComponentHandler(ending.undo, writes=True, replaces=True),
    }

    @app_commands.command()
    async def create(
        self, interaction: Interaction, name: Name, system: SystemName, language: Language | None = None
    ) -> None:
        """Create a campaign here."""

        def found(transaction: Transaction) -> Reply:
            reply = setup.create(transaction, name, system, language)
            reply = loading.with_offer(transaction.context(), reply)
            return replace(reply, lines=[*reply.lines, _missing_permissions(interaction)])

        async def work(game: Game, caller: Caller) -> Answer:
            await _require_presence_here(interaction)
            await game.read(caller, capacity.require_space)
            return await game.answer(caller, found, writes="campaign create")

        await respond(interaction, work)

    @app_commands.command()
    async def show(self, interaction: Interaction) -> None:
        """Show the campaign."""
        await read(interaction, guide.overview, _missing_permissions(interaction))

    @app_commands.command()
    async def settings(
        self, interaction: Interaction, rule: Rule | None = None, value: RuleValue | None = None
    ) -> None:
        """List or set house rules and pacing."""
        await (read if value is None else write)(interaction, setup.settings, rule, value)

    @app_commands.command()
    async def narrator(self, interaction: Interaction, user: discord.User, remove: bool = False) -> None:
        """Add or remove a narrator."""

        def appoint(ctx: CampaignContext) -> Reply:
            if user.bot:
                raise Refusal("narrator-bot")
            return members.set_narrator(ctx, user.id, remove)

        await write(interaction, appoint)

    @app_commands.command()
    async def ban(self, interaction: Interaction, user: discord.User, undo: bool = False) -> None:
        """Keep a user out, or let them back in."""
        manages = isinstance(user, discord.Member) and user.guild_permissions.manage_guild
        await write(interaction, members.ban, user.id, undo, manages)

    @app_commands.command()
    async def channel(self, interaction: Interaction, channel: Place, remove: bool = False) -> None:
        """Bind another place to the campaign, or let one go."""
        parent = channel.parent_id if isinstance(channel, app_commands.AppCommandThread) else None
        may_post = channel.permissions.view_channel and (
            channel.permissions.send_messages or channel.permissions.send_messages_in_threads
        )

        def bind(transaction: Transaction) -> Reply:
            if not (remove or may_post):
                raise Refusal("place-closed", channel=channel.id)
            return setup.bind(transaction, channel.id, parent, remove)

        async def work(game: Game, caller: Caller) -> Answer:
            if not remove:
                await _require_presence(interaction, channel.id, channel.type)
            return await game.answer(caller, bind, writes="campaign channel")

        await respond(interaction, work)

    @app_commands.command()
    async def export(self, interaction: Interaction) -> None:
        """Export the whole campaign as one file."""
        await respond(interaction, exporting.export)

    @app_commands.command(name="import")
    async def import_campaign(self, interaction: Interaction, file: discord.Attachment) -> None:
        """Go on here with an exported campaign."""

        async def work(game: Game, caller: Caller) -> Answer:
            await _require_presence_here(interaction)
            await importing.check_place(game, caller)
            data = await download(file, FILE_LIMIT, "archive-too-big", "archive-download-failed")
            return await importing.import_campaign(game, caller, data)

        await respond(interaction, work)

    @app_commands.command()
    async def transcript(
        self, interaction: Interaction, format: Format | None = None, secrets: bool = False
    ) -> None:
        """Get the story as a file to read."""
        await respond(
            interaction, lambda game, caller: transcribing.transcribe(game, caller, format, secrets)
        )

    @form("end", "text", prepare=ending.require_right)
    @app_commands.command()
    async def end(self, interaction: Interaction, text: Prose | None = None, undo: bool = False) -> None:
        """End the campaign and post its book, or take that back."""
        await write(interaction, ending.undo if undo else ending.end, text)

    @app_commands.command()
    async def delete(self, interaction: Interaction) -> None:
        """Delete the campaign, after a confirming tap."""
        await read(interaction, deleting.ask)
