"""What a button, a menu or a form does."""

import inspect
from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass

import discord

from bot.game.core.context import Caller
from bot.game.core.reply import Later, Reply
from bot.game.run.game import Answer, Game
from bot.ui.intake import Work
from bot.ui.responder import in_campaign, respond
from rules.text import Refusal


@dataclass(frozen=True, slots=True)
class ComponentHandler:
    """A use case that takes a table and a control's arguments, or a handler for work in several steps."""

    use_case: Callable[..., Reply | Later] | None = None
    writes: bool = False
    replaces: bool = False
    """The answer takes the place of the private message that was tapped."""
    handler: Callable[..., Awaitable[Answer]] | None = None
    responds: Callable[..., Awaitable[None]] | None = None
    """Takes the interaction and the control's arguments, and answers by itself."""
    renew: Callable[..., Reply] | None = None
    """For a form that can be outdated: takes its arguments, and answers with the form as it would be now."""


async def run_handler(
    interaction: discord.Interaction,
    verbs: Mapping[str, ComponentHandler],
    name: str,
    args: Sequence[str],
    fields: Mapping[str, str],
) -> None:
    """Answer a tap, a choice or a submitted form."""
    verb = verbs.get(name, ComponentHandler())
    if verb.responds and _accepts(verb.responds, interaction, *args, **fields):
        await verb.responds(interaction, *args, **fields)
    else:
        await respond(interaction, work_of(verb, name, args, fields), replace=verb.replaces)


def work_of(verb: ComponentHandler, name: str, args: Sequence[str], fields: Mapping[str, str]) -> Work:
    """Bind a handler to what a control brought."""

    async def work(game: Game, caller: Caller) -> Answer:
        if verb.handler and _accepts(verb.handler, game, caller, *args, **fields):
            return await verb.handler(game, caller, *args, **fields)
        if verb.use_case and _accepts(verb.use_case, None, *args, **fields):
            return await game.answer(
                caller, in_campaign(verb.use_case, *args, **fields), writes=name if verb.writes else ""
            )
        raise Refusal("button-unknown")

    return work


def _accepts(function: Callable[..., object], /, *args: object, **fields: object) -> bool:
    try:
        inspect.signature(function).bind(*args, **fields)
    except TypeError:
        return False
    return True
