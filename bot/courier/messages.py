"""Sending, editing, deleting and reading back the bot's messages."""

from collections.abc import Awaitable, Callable, Iterable, Iterator
from dataclasses import replace
from typing import Any, TypeVar

import discord

from bot.ui.failures import REPLY_WITHOUT_HISTORY, UNKNOWN_MESSAGE, Failure, diagnose
from bot.ui.layout import Page

T = TypeVar("T")


async def send(channel: discord.PartialMessageable, nonce: str, **arguments: Any) -> discord.Message | None:
    """Post a message. Discord answers a known nonce with its message: None if that has been deleted since."""
    try:
        message: discord.Message = await channel.send(**arguments, nonce=nonce)
    except discord.NotFound as error:
        if error.code != UNKNOWN_MESSAGE:
            raise
        return None
    return message


async def post(
    channel: discord.PartialMessageable, page: Page, nonce: str, *, silent: bool = False
) -> discord.Message | None:
    """Post a page, as a reply if it is one and the bot may. It pings nobody: that is for its alert."""

    async def attempt(page: Page) -> discord.Message | None:
        reference = page.reply_to and discord.MessageReference(
            message_id=page.reply_to, channel_id=channel.id, fail_if_not_exists=False
        )
        try:
            return await send(channel, nonce, **page.arguments(), reference=reference, silent=silent)
        except discord.HTTPException as error:
            if not (reference and error.code == REPLY_WITHOUT_HISTORY):
                raise
        return await attempt(replace(page, reply_to=None))

    return await _sparing_uploads(attempt, replace(page, pings=()))


async def edit(channel: discord.PartialMessageable, message: int, page: Page) -> discord.Message | None:
    """Edit a message, or return None if it must be posted anew."""

    async def attempt(page: Page) -> discord.Message | None:
        try:
            edited: discord.Message = await channel.get_partial_message(message).edit(
                **page.arguments(edit=True)
            )
        except discord.HTTPException as error:
            if diagnose(error) is not Failure.UNEDITABLE:
                raise
            return None
        return edited

    return await _sparing_uploads(attempt, page)


async def _sparing_uploads(attempt: Callable[[Page], Awaitable[T]], page: Page) -> T:
    """Try a page with ever fewer pictures and files while it is refused.

    Discord has many codes for a picture, and shares some with other causes: only trying without it can tell.
    """
    large = [(page.image, (*page.files,)), (None, ())]
    choices = [(thumbnail, image, files) for image, files in large for thumbnail in (page.thumbnail, None)]
    for thumbnail, image, files in filter(any, dict.fromkeys(choices)):
        try:
            return await attempt(replace(page, thumbnail=thumbnail, image=image, files=files))
        except discord.HTTPException as error:
            if diagnose(error) is Failure.PASSING:
                raise
    return await attempt(replace(page, thumbnail=None, image=None, files=()))


async def delete(channel: discord.PartialMessageable, message: int) -> None:
    """Delete a message, unless it is gone or Discord will never allow it."""
    try:
        await channel.get_partial_message(message).delete()
    except discord.HTTPException as error:
        if diagnose(error) is Failure.PASSING:
            raise


def texts_of(message: discord.Message) -> list[str]:
    """Return the texts of a message's components."""
    return [part.content for part in parts_of(message) if isinstance(part, discord.TextDisplay)]


def custom_ids_of(message: discord.Message) -> list[str]:
    """Return the custom ids of a message's buttons."""
    return [part.custom_id or "" for part in parts_of(message) if isinstance(part, discord.Button)]


def shows(message: discord.Message, kind: type[discord.Component]) -> bool:
    """Say whether a message has a component of some kind."""
    return any(isinstance(part, kind) for part in parts_of(message))


def parts_of(message: discord.Message) -> Iterator[discord.Component]:
    """Yield a message's components, each before those that it holds."""
    return _walk(message.components)


def _walk(components: Iterable[discord.Component]) -> Iterator[discord.Component]:
    for component in components:
        yield component
        if isinstance(component, discord.Container | discord.SectionComponent | discord.ActionRow):
            yield from _walk(component.children)
        if isinstance(component, discord.SectionComponent):
            yield component.accessory
