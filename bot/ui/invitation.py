"""What the bot asks of a server."""

import discord

from rules.text import Text, Wording, listed

_NEEDED = (
    "view_channel",
    "send_messages",
    "send_messages_in_threads",
    "embed_links",
    "attach_files",
    "read_message_history",
)
PERMISSIONS = discord.Permissions(**dict.fromkeys(_NEEDED, True), add_reactions=True)
"""Add Reactions is for the tick under an ordinary post, which the bot can do without."""


def invite_url(application: int) -> str:
    """Return the link that adds the bot to a server."""
    return discord.utils.oauth_url(application, permissions=PERMISSIONS)


def lacking(granted: discord.Permissions) -> Wording:
    """Name the permissions that the bot needs and was not granted, or return an empty text."""
    missing = [Text(f"permission-{name}") for name in _NEEDED if not getattr(granted, name)]
    return listed(missing) if missing else ""
