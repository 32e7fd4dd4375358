"""Files that users attach. Nothing is downloaded for someone whose command would be refused."""

from collections.abc import Callable

import aiohttp
from discord import Attachment, HTTPException

from bot.formats.pictures import PICTURE_LIMIT
from bot.game.campaigns import capacity
from bot.game.core.context import Caller, CampaignContext, Transaction
from bot.game.core.fairness import in_turn
from bot.game.run.game import Game
from bot.store.limits import MEGABYTE
from rules.text import Refusal


async def read_picture(
    game: Game,
    caller: Caller,
    upload: Attachment | None,
    convert: Callable[[bytes], bytes],
    check: Callable[[CampaignContext], object],
) -> bytes | None:
    """Return an attached picture as `convert` makes it, unless `check` refuses or the server is full."""
    if upload is None:
        return None

    def admit(transaction: Transaction) -> None:
        check(transaction.context())
        capacity.require_space(transaction)

    await game.read(caller, admit)
    return await in_turn(caller, convert, await download(upload, PICTURE_LIMIT, "portrait-too-big"))


async def download(
    upload: Attachment, limit: int, too_big: str, lost: str = "character-upload-lost"
) -> bytes:
    """Return an attachment's bytes. `too_big` and `lost` are the keys of its refusals."""
    if upload.size > limit:
        raise Refusal(too_big, limit=limit // MEGABYTE)
    try:
        return await upload.read()
    except (HTTPException, aiohttp.ClientError, OSError):
        raise Refusal(lost) from None
