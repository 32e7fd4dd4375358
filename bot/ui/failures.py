"""What each of Discord's refusals calls for."""

from enum import Enum, auto
from http import HTTPStatus

import aiohttp
import discord

from rules.text import Text


class Failure(Enum):
    """Why a request failed."""

    PASSING = auto()
    """Discord or the network is unwell, and the request may or may not have gone through."""
    BLOCKED = auto()
    """Nothing can be posted there until someone acts."""
    UNEDITABLE = auto()
    """The message is gone, has been edited too often, or is in an archived thread."""
    REJECTED = auto()
    """AutoMod or Discord itself will not have this payload."""


UNKNOWN_CHANNEL, UNKNOWN_MESSAGE, REPLY_WITHOUT_HISTORY = 10003, 10008, 160002
_EDITED_TOO_OFTEN, _COMMANDS_CREATED_TOO_OFTEN = 30046, 30034
_ADVICE = {
    UNKNOWN_CHANNEL: "delivery-gone",
    10004: "delivery-gone",
    50001: "delivery-no-access",
    50013: "delivery-no-permission",
    50083: "delivery-locked",
    160005: "delivery-locked",
}
_BY_CODE = {
    **dict.fromkeys((*_ADVICE, 50007, 50008), Failure.BLOCKED),
    **dict.fromkeys((UNKNOWN_MESSAGE, _EDITED_TOO_OFTEN, 50083), Failure.UNEDITABLE),
    **dict.fromkeys((200000, 240000, 20009, 400001, 50035, 50006, 40005), Failure.REJECTED),
}
_BY_STATUS: dict[int, Failure] = {
    HTTPStatus.BAD_REQUEST: Failure.REJECTED,
    HTTPStatus.REQUEST_ENTITY_TOO_LARGE: Failure.REJECTED,
    HTTPStatus.FORBIDDEN: Failure.BLOCKED,
    HTTPStatus.NOT_FOUND: Failure.BLOCKED,
}


def diagnose(error: discord.HTTPException) -> Failure:
    """Classify a refusal. One with no code comes from a proxy on the way, and says nothing of the post."""
    if not error.code and error.status != HTTPStatus.REQUEST_ENTITY_TOO_LARGE:
        return Failure.PASSING
    return _BY_CODE.get(error.code) or _BY_STATUS.get(error.status, Failure.PASSING)


def advice(code: int, channel: int) -> Text:
    """Tell the narrators what to do about a blocked channel."""
    return Text(_ADVICE.get(code, "delivery-refused"), channel=channel, code=str(code))


async def refuse_spent_quota(_session: object, _context: object, end: aiohttp.TraceRequestEndParams) -> None:
    """Raise codes 30046 and 30034 at once. They come as a 429, which discord.py would wait out for hours.

    This is for the `on_request_end` signal of the client's `http_trace`.
    """
    response = end.response
    if response.status == HTTPStatus.TOO_MANY_REQUESTS and response.content_type == "application/json":
        refusal = await response.json()
        if refusal.get("code") in (_EDITED_TOO_OFTEN, _COMMANDS_CREATED_TOO_OFTEN):
            raise discord.HTTPException(response, refusal)
