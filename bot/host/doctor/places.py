"""Whether the bot can post wherever a campaign is played."""

from collections.abc import AsyncIterator, Sequence

import discord

from bot.host.doctor.findings import Finding, fault, note, ok
from bot.store.usage import Placed
from bot.ui.invitation import invite_url, lacking
from rules.text import Text


async def check_server(
    client: discord.Client,
    application: discord.AppInfo,
    server: int,
    campaigns: Sequence[Placed],
    reacts: bool,
) -> AsyncIterator[Finding]:
    """Check each place of one server's campaigns. The bot `reacts` if the host lets it read posts."""
    assert client.user is not None
    try:
        guild = await client.fetch_guild(server)
        member = await guild.fetch_member(client.user.id)
    except (discord.NotFound, discord.Forbidden):
        for campaign in campaigns:
            url = invite_url(application.id)
            yield fault(Text("doctor-server-left", name=campaign.name, server=str(server), url=url))
        return
    for campaign in campaigns:
        found = [await _check_place(member, campaign.name, channel, reacts) for channel in campaign.channels]
        for finding in [one for one in found if one] or [ok(Text("doctor-campaign", name=campaign.name))]:
            yield finding


async def _check_place(member: discord.Member, name: str, channel: int, reacts: bool) -> Finding | None:
    try:
        place = await member.guild.fetch_channel(channel)
        thread = isinstance(place, discord.Thread)
        above = (
            await member.guild.fetch_channel(place.parent_id) if isinstance(place, discord.Thread) else place
        )
    except discord.NotFound:
        return note(Text("doctor-place-gone", name=name, channel=str(channel)))
    except discord.Forbidden:
        return fault(Text("doctor-place-unseen", name=name, channel=str(channel)))
    granted = above.permissions_for(member)
    if (thread or isinstance(place, discord.ForumChannel)) and not granted.send_messages:
        # Threads do not need it, and discord.py drops the other two along with it.
        granted.update(send_messages=True, embed_links=True, attach_files=True)
    if missing := lacking(granted):
        return fault(Text("doctor-place-lacks", name=name, channel=place.name, permissions=missing))
    if isinstance(place, discord.Thread) and place.locked:
        return note(Text("doctor-place-locked", name=name, channel=place.name))
    if reacts and not granted.add_reactions:
        return note(Text("doctor-place-reactions", name=name, channel=place.name))
    return None
