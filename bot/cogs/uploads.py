"""Files that users attach. Nothing is downloaded for someone whose command would be refused."""

from collections.abc import Callable

import aiohttp
from discord import Attachment, HTTPException, Interaction

from bot.formats.pictures import PICTURE_LIMIT
from bot.game.campaigns import capacity
from bot.game.core.context import Caller, CampaignContext, Transaction
from bot.game.core.fairness import in_turn
from bot.game.core.reply import Reply
from bot.game.run.game import Answer, Game
from bot.store.limits import MEGABYTE
from bot.ui.responder import in_campaign, name_of, respond
from rules.text import Refusal


async def write_with_picture(
    interaction: Interaction,
    upload: Attachment | None,
    convert: Callable[[bytes], bytes],
    check: Callable[[CampaignContext], object],
    use_case: Callable[[CampaignContext, bytes | None], Reply],
) -> None:
    """Run a use case with any attached picture as `convert` makes it, unless `check` refuses."""

    def admit(transaction: Transaction) -> None:
        check(transaction.context())
        capacity.require_space(transaction)

    async def work(game: Game, caller: Caller) -> Answer:
        picture = None
        if upload:
            await game.read(caller, admit)
            data = await download(upload, PICTURE_LIMIT, "portrait-too-big")
            picture = await in_turn(caller, convert, data)
        return await game.answer(caller, in_campaign(use_case, picture), writes=name_of(interaction))

    await respond(interaction, work)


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
