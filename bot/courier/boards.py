"""Bringing a scene's board up to date."""

import logging
from collections.abc import AsyncIterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from hashlib import sha256

import discord

from bot.courier.marks import mark_on, send_alert
from bot.courier.messages import custom_ids_of, delete, edit, post, texts_of
from bot.game.core.context import CampaignContext
from bot.game.turns import awaiting
from bot.store.rows import SceneRow
from bot.ui.board import board
from bot.ui.failures import Failure, diagnose
from bot.ui.layout import Alert, Page

log = logging.getLogger(__name__)

_SWEPT = 50
_WRITE = "b:write:"


@dataclass(slots=True)
class RouteMemory:
    """What this process knows of a route."""

    ready_at: float = 0
    """When its board may next be drawn, on the event loop's clock."""
    showing: tuple[int, int] | None = None
    """The board's message and the digest of what that says, if this is certain."""
    idle_since: float = 0
    """When its last worker ended, by `time.perf_counter`."""


def _render(ctx: CampaignContext, scene: SceneRow) -> Page | None:
    """Lay out a scene's board. One that cannot be is left out, rather than hold up the posts."""
    try:
        return board(ctx, scene)
    except Exception:
        log.exception("The board of channel %s could not be laid out", scene.channel_id)
        return None


async def draw(
    client: discord.Client,
    channel: discord.PartialMessageable,
    ctx: CampaignContext,
    scene: SceneRow,
    memory: RouteMemory,
) -> int | None:
    """Edit the board or post it anew, and return its message."""
    page, message = _render(ctx, scene), None
    digest = hash((*page.body, *page.rows, page.image)) if page else 0
    showing, memory.showing = memory.showing, None
    in_place = scene.board_id if scene.board_epoch == scene.drawn_epoch else None
    try:
        if page and in_place and (showing == (in_place, digest) or await edit(channel, in_place, page)):
            message = in_place
        elif page:
            recent = [] if showing else await _recent(channel, client.user)
            async for sent in _tries(channel, scene, page, recent):
                message = sent.id
                if _is_finished(sent, page) or await edit(channel, message, page):
                    break
                await delete(channel, message)
            for other in recent:
                if other.id not in (message, scene.board_id) and _is_board(other, scene):
                    await delete(channel, other.id)
        memory.showing = (message, digest) if message else None
    except discord.HTTPException as error:
        if diagnose(error) is not Failure.REJECTED:
            raise
        log.warning("The board of channel %d was rejected: %s", channel.id, error)
    if scene.board_id and scene.board_id != message:
        await delete(channel, scene.board_id)
    return message


async def _recent(channel: discord.PartialMessageable, bot: discord.abc.User | None) -> list[discord.Message]:
    """Return the bot's latest messages, newest first, for the boards that a crash left unrecorded."""
    with suppress(discord.Forbidden):
        return [message async for message in channel.history(limit=_SWEPT) if message.author == bot]
    return []


async def _tries(
    channel: discord.PartialMessageable, scene: SceneRow, page: Page, recent: Sequence[discord.Message]
) -> AsyncIterator[discord.Message]:
    """Yield a message to make the board of, then another in case that one cannot be. One pings at most."""
    # The same nonce until the board is recorded, so that trying again does not post a second one.
    name = f"{channel.id}.{scene.id}.{scene.board_epoch}.{scene.drawn_revision}"
    nonce = sha256(name.encode()).hexdigest()[:20]
    rang = page.alert and next((one for one in recent if _has_rung(one, scene, page.alert)), None)
    if rang:
        first = rang if rang is recent[0] else None
    elif page.alert:
        first = await send_alert(channel, page.alert, awaiting.ticket(scene), nonce)
    else:
        first = await post(channel, page, nonce)
    if first:
        yield first
    if second := await post(channel, page, f"{nonce}n"):
        yield second


def _is_finished(message: discord.Message, page: Page) -> bool:
    """Only an edit can mention people without pinging them. And a nonce can give back an outdated try."""
    return not page.pings and texts_of(message) == [text.strip() for text in page.texts]


def _has_rung(message: discord.Message, scene: SceneRow, alert: Alert) -> bool:
    """Say whether a message is an unrecorded try at this round's board, which has made the alert's pings."""
    said = "\n".join([message.content, *texts_of(message)])
    is_a_try = message.id > (scene.board_id or 0) and _ticket_on(message) == awaiting.ticket(scene)
    return is_a_try and all(f"<@{user}>" in said for user in alert.users)


def _is_board(message: discord.Message, scene: SceneRow) -> bool:
    return _ticket_on(message).startswith(f"{scene.id}.")


def _ticket_on(message: discord.Message) -> str:
    """Return the round of a board or of its alert. A board has a Write button and, unlike a post, no mark."""
    if isinstance(mark := mark_on(message), str):
        return mark
    buttons = custom_ids_of(message) if mark is None else []
    return next((one.removeprefix(_WRITE) for one in buttons if one.startswith(_WRITE)), "")
