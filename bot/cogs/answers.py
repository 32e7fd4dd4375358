"""The buttons that come with any private answer: pages, a confirmation, and the way back to typed text."""

from typing import cast

from discord import Interaction

from bot.client import Narratrice
from bot.cogs.base import Cog
from bot.ui import answers, drafts
from bot.ui.handlers import ComponentHandler, work_of
from bot.ui.responder import CONFIRM, fail, host_of, reopen, respond, turn_page
from rules.text import Refusal


async def _turn_page(interaction: Interaction, token: str, index: str) -> None:
    answer = host_of(interaction).intake.answers.find(interaction, token)
    if answer and index in map(str, range(len(answer.pages))):
        await turn_page(interaction, answer, token, int(index))
    else:
        await fail(interaction, Refusal("page-expired"))


async def _reopen(interaction: Interaction, token: str) -> None:
    if (draft := host_of(interaction).intake.forms.find(interaction, token)) is None:
        await fail(interaction, Refusal("draft-expired"))
        return
    renew = cast(Narratrice, interaction.client).handlers.get(draft.verb, ComponentHandler()).renew
    await reopen(interaction, draft, renew and work_of(ComponentHandler(renew), draft.verb, draft.args, {}))


async def _run_again(interaction: Interaction, token: str, **boxes: str) -> None:
    """Run a refused command again, with its options as its form has changed them."""
    if (typed := host_of(interaction).intake.commands.find(interaction, token)) is None:
        await fail(interaction, Refusal("draft-expired"))
    else:
        await typed.run(interaction, boxes)


async def _confirm(interaction: Interaction, token: str) -> None:
    """Do the work that asked first, once however often it is tapped."""
    if (work := host_of(interaction).intake.questions.take(interaction, token)) is None:
        await fail(interaction, Refusal("question-expired"))
    else:
        await respond(interaction, work, replace=True)


class Answers(Cog):
    """Turning pages and reopening forms. What they show is kept in memory, so a restart forgets it."""

    handlers = {
        CONFIRM: ComponentHandler(responds=_confirm),
        answers.TURN_PAGE: ComponentHandler(responds=_turn_page),
        drafts.REOPEN: ComponentHandler(responds=_reopen),
        drafts.RUN_AGAIN: ComponentHandler(responds=_run_again),
    }
