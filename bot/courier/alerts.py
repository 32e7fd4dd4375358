"""Giving a notification its text. A phone shows none for a message in Components V2.

So a message that notifies is first sent as a plain one, its alert, and then edited into its page. An edit
notifies nobody. Until then the alert has a disabled button, by whose id it is found again after a crash.
"""

from typing import Any

import discord
from discord import ui

from bot.courier.messages import custom_ids_of
from bot.ui.layout import Alert, allowing

_PREFIX = "alert:"


def arguments(alert: Alert, tag: str) -> dict[str, Any]:
    """Return the keyword arguments to send an alert with."""
    view = ui.View(timeout=None).add_item(ui.Button(label="…", custom_id=_PREFIX + tag, disabled=True))
    view.stop()
    return {"content": alert.text, "view": view, "allowed_mentions": allowing(alert.users)}


def tag_on(message: discord.Message) -> str | None:
    """Return the tag that a message was sent with, if it is still an alert."""
    return next(
        (one.removeprefix(_PREFIX) for one in custom_ids_of(message) if one.startswith(_PREFIX)), None
    )
