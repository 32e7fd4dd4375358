"""What the host has set in Discord's developer portal, and the commands that Discord has."""

from collections.abc import Collection, Iterator

import discord

from bot.host.doctor.findings import Finding, fault, note, ok
from bot.ui.invitation import PERMISSIONS, invite_url, lacking
from rules.text import Text, listed


def check_bot_page(application: discord.AppInfo, reads_messages: bool) -> Iterator[Finding]:
    """Check the intents, and who can add the bot."""
    flags = application.flags
    granted = flags.gateway_message_content or flags.gateway_message_content_limited
    if not reads_messages:
        yield ok(Text("doctor-intent-unneeded"))
    else:
        yield ok(Text("doctor-intent-on")) if granted else fault(Text("doctor-intent-off"))
    yield note(Text("doctor-public")) if application.bot_public else ok(Text("doctor-private"))
    if application.bot_require_code_grant:
        yield fault(Text("doctor-code-grant"))
    if application.interactions_endpoint_url:
        yield fault(Text("doctor-endpoint"))


def check_installation(application: discord.AppInfo, reads_messages: bool) -> Iterator[Finding]:
    """Check what the Add App button installs. A private bot has no such button."""
    on_servers = application.guild_integration_config
    default = on_servers and on_servers.oauth2_install_params
    granted = default.permissions if default and not default.permissions.administrator else PERMISSIONS
    if on_servers is None and application.user_integration_config:
        yield fault(Text("doctor-no-guild-install"))
    elif default and "bot" not in default.scopes:
        yield fault(Text("doctor-install-no-bot"))
    elif missing := lacking(granted):
        yield fault(Text("doctor-install-permissions", permissions=missing))
    elif reads_messages and not granted.add_reactions:
        yield note(Text("doctor-install-reactions"))
    else:
        yield ok(Text("doctor-install"))
    if application.user_integration_config is None:
        yield note(Text("doctor-no-user-install"))


async def check_commands(client: discord.Client, wanted: Collection[str]) -> Finding:
    """Check that Discord has the commands of this version."""
    registered = {one.name for one in await discord.app_commands.CommandTree(client).fetch_commands()}
    if differing := registered.symmetric_difference(wanted):
        return fault(Text("doctor-commands-differ", names=listed(sorted(differing))))
    return ok(Text("doctor-commands", count=len(registered)))


async def check_servers(client: discord.Client, application: discord.AppInfo) -> Finding:
    """Check that the bot has been invited somewhere."""
    if [guild async for guild in client.fetch_guilds(limit=1)]:
        return ok(Text("doctor-invited"))
    return fault(Text("doctor-not-invited", url=invite_url(application.id)))
