"""Sending and editing pages.

These call discord.py's HTTP client, with its rate limits and retries. `channel.send` and `message.edit`
would also rebuild each answer as a whole `Message`, when at most its id is wanted.
"""

import discord
from discord.http import handle_message_parameters

from bot.courier.failures import Failure, diagnose
from bot.ui.layout import Page


async def send(client: discord.Client, channel: int, page: Page, nonce: str) -> int:
    """Post a page and return its message, or the one that already has this nonce."""
    with handle_message_parameters(**page.arguments(), nonce=nonce) as parameters:
        return int((await client.http.send_message(channel, params=parameters))["id"])


async def edit(client: discord.Client, channel: int, message: int, page: Page) -> bool:
    """Edit a message, or return False if it must be posted anew."""
    try:
        with handle_message_parameters(**page.arguments(edit=True)) as parameters:
            await client.http.edit_message(channel, message, params=parameters)
    except discord.HTTPException as error:
        if diagnose(error) is not Failure.UNEDITABLE:
            raise
        return False
    return True
