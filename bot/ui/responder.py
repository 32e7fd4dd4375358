"""Answering an interaction, whatever comes of its work: a reply, a form, a refusal or an incident."""

import asyncio
import logging
import secrets
from collections.abc import Awaitable, Callable
from dataclasses import replace
from functools import partial
from typing import Any, Concatenate, ParamSpec, Protocol, cast

import aiohttp
import discord
from sqlalchemy.exc import OperationalError

from bot.game.core.context import Caller, CampaignContext, Question
from bot.game.core.fairness import Throttle
from bot.game.core.reply import File, Form, Later, Reply, say
from bot.game.run.game import Answer, Game, UseCase
from bot.store.documents import Button, Tone
from bot.store.sessions import AlreadyApplied
from bot.ui import drafts
from bot.ui.answers import PagedAnswer, lay_out
from bot.ui.controls import build_modal, read_opening
from bot.ui.intake import Intake, Work
from bot.ui.response import Response
from bot.ui.sight import DiscordSight, Threads
from bot.ui.voices import discord_voice
from rules.language.catalog import LANGUAGES, Voice
from rules.text import Refusal, Text

log = logging.getLogger(__name__)

P = ParamSpec("P")

PATIENCE = 1.2
"""Seconds to wait for an answer before deferring. Discord allows 3, the way there and back included."""
CONFIRM = "confirm"
_TYPED_FILE = "text.txt"


class Host(Protocol):
    """What the client provides to those who answer for it."""

    game: Game
    throttle: Throttle
    intake: Intake
    threads: Threads

    async def catch_up(self, caller: Caller) -> None:
        """Read the ordinary posts that were missed in the caller's place."""


def host_of(interaction: discord.Interaction) -> Host:
    """Return the client that an interaction came to."""
    return cast(Host, interaction.client)


def caller_of(interaction: discord.Interaction) -> Caller:
    """Say who is asking, and from where."""
    channel = interaction.channel
    language = interaction.locale.value.partition("-")[0]
    return Caller(
        user_id=interaction.user.id,
        guild_id=interaction.guild_id,
        channel_id=interaction.channel_id or 0,
        parent_id=channel.parent_id if isinstance(channel, discord.Thread) else None,
        language=language if language in LANGUAGES else LANGUAGES[0],
        manages_server=interaction.permissions.manage_guild or interaction.permissions.administrator,
        interaction_id=interaction.id,
        in_private_thread=isinstance(channel, discord.Thread) and channel.is_private(),
        muted=not _can_send(interaction, interaction.permissions),
        bot_muted=not _can_send(interaction, interaction.app_permissions),
        sight=DiscordSight(interaction.client, host_of(interaction).threads, interaction.user),
        thread_name=channel.name if isinstance(channel, discord.Thread) else "",
    )


def _can_send(interaction: discord.Interaction, may: discord.Permissions) -> bool:
    channel = interaction.channel
    if interaction.guild_id is None or may.administrator:
        return True
    if isinstance(channel, discord.Thread):
        return may.send_messages_in_threads and (may.manage_threads or not channel.locked)
    return may.send_messages


def name_of(interaction: discord.Interaction) -> str:
    """Name the command that is running, whether it was typed or came as a form."""
    command = interaction.command or interaction.extras.get("command")
    return command.qualified_name if command else "a button or a form"


def in_campaign(
    use_case: Callable[Concatenate[CampaignContext, P], Reply | Later], /, *args: P.args, **kwargs: P.kwargs
) -> UseCase:
    """Bind a use case to the campaign of the caller's place."""
    return lambda transaction: use_case(transaction.context(), *args, **kwargs)


async def read(
    interaction: discord.Interaction,
    use_case: Callable[Concatenate[CampaignContext, P], Reply | Later],
    /,
    *args: P.args,
    **kwargs: P.kwargs,
) -> None:
    """Answer in private with a use case that changes nothing."""
    await respond(
        interaction, lambda game, caller: game.answer(caller, in_campaign(use_case, *args, **kwargs))
    )


async def write(
    interaction: discord.Interaction,
    use_case: Callable[Concatenate[CampaignContext, P], Reply | Later],
    /,
    *args: P.args,
    **kwargs: P.kwargs,
) -> None:
    """Answer in private with a use case, once its transaction has committed."""
    name = name_of(interaction)
    await respond(
        interaction,
        lambda game, caller: game.answer(caller, in_campaign(use_case, *args, **kwargs), writes=name),
    )


async def respond(
    interaction: discord.Interaction, work: Work, *, public: bool = False, replace: bool = False
) -> None:
    """Do some work and show its answer, deferring if it is late. A refusal is always private."""
    exchange = _Exchange(interaction, public, replace)
    await exchange.run(lambda: exchange.answer(work))


async def fail(interaction: discord.Interaction, error: Exception) -> None:
    """Answer with a refusal, or with an incident for any other error."""

    async def work(*_: object) -> Answer:
        raise error

    await respond(interaction, work)


async def turn_page(interaction: discord.Interaction, answer: PagedAnswer, token: str, index: int) -> None:
    """Show another page of a private answer, in its place."""
    exchange = _Exchange(interaction, replace=True)
    await exchange.run(lambda: exchange.show_page(answer, token, index))


async def reopen(interaction: discord.Interaction, draft: Form, renew: Work | None) -> None:
    """Open a form again as it was typed. `renew` answers with the form as it would be now."""
    exchange = _Exchange(interaction)
    await exchange.run(lambda: exchange.reopen(draft, renew))


async def _confirmed(work: Work, question: str, game: Game, caller: Caller) -> Answer:
    return await work(game, replace(caller, confirmed=caller.confirmed | {question}))


class _Exchange:
    """One interaction, from the question to its answer."""

    def __init__(self, interaction: discord.Interaction, public: bool = False, replace: bool = False) -> None:
        self.interaction = interaction
        self.host = host_of(interaction)
        self.caller = caller_of(interaction)
        self.response = Response(
            interaction,
            discord_voice(self.host.game.services, self.caller.language),
            public and not self.caller.muted,
            replace and interaction.message is not None and interaction.message.flags.ephemeral,
        )
        self.failed = False

    async def run(self, steps: Callable[[], Awaitable[None]]) -> None:
        if self.host.intake.is_echo(self.interaction.id):
            return
        with self.host.intake.answering():
            try:
                await steps()
            except (discord.HTTPException, aiohttp.ClientError, OSError) as error:
                log.warning(
                    "Could not answer interaction %s; what it committed stands: %s",
                    self.interaction.id,
                    error,
                )
            except Exception:
                await self._show(self._incident())

    async def answer(self, work: Work) -> None:
        working = asyncio.create_task(self._work_out(work))
        try:
            if not (await asyncio.wait([working], timeout=PATIENCE))[0]:
                await self.response.defer()
        finally:
            answer = await working
        if answer:
            await self._show(answer)

    async def reopen(self, draft: Form, renew: Work | None) -> None:
        """Whatever refused the form may refuse `renew` too, and the draft must open all the same."""
        answer = Answer(Reply(form=draft))
        if renew:
            working = asyncio.create_task(self._work_out(renew))
            await asyncio.wait([working], timeout=PATIENCE)
            if working.done() and (renewed := working.result()) and renewed.reply.form:
                form = drafts.filled(renewed.reply.form, {box.name: box.value for box in draft.fields})
                answer = replace(renewed, reply=Reply(form=form))
        await self._show(answer)

    async def _work_out(self, work: Work) -> Answer | None:
        throttle = self.host.throttle
        try:
            if self.host.intake.closed:
                raise Refusal("delivery-stopping")
            if not throttle.allows(self.caller.user_id, asyncio.get_running_loop().time()):
                raise Refusal("too-fast", limit=throttle.limit)
            async with throttle.in_order(self.caller):
                await self.host.catch_up(self.caller)
                return await self._attempt(work)
        except Refusal as refusal:
            return Answer(self._refuse(refusal))
        except AlreadyApplied:
            log.info("Interaction %s came twice, and was applied once", self.interaction.id)
            return None
        except OperationalError:
            return self._incident("delivery-storage")
        except Exception:
            return self._incident()

    async def _attempt(self, work: Work) -> Answer:
        try:
            return await work(self.host.game, self.caller)
        except Refusal as refusal:  # The inbox comes with it, since a letter often says why.
            reply = self._refuse(refusal)
            if isinstance(refusal, Question):
                again = partial(_confirmed, work, refusal.text.key)
                token = self.host.intake.questions.keep(
                    self.interaction, again, len(str(self.interaction.data))
                )
                reply = replace(reply, controls=[Button(refusal.yes, CONFIRM, (token,), Tone.DANGER)])
            return await self.host.game.with_inbox(self.caller, reply)

    def _refuse(self, refusal: Refusal) -> Reply:
        self.failed = True
        return say(Text("refused", reason=refusal.text))

    def _incident(self, key: str = "incident") -> Answer:
        incident = secrets.token_hex(4)
        log.exception("Incident %s in %s", incident, name_of(self.interaction))
        self.failed = True
        return Answer(say(Text(key, id=incident)))

    async def _show(self, answer: Answer) -> None:
        services, reply = self.host.game.services, answer.reply
        voice = discord_voice(services, self.caller.language, answer.privileged)
        if reply.form:
            if (obstacle := self._obstacle_to_form()) is None:
                opening = self._keep(reply.form)
                await self.interaction.response.send_modal(build_modal(reply.form, voice, opening))
                return
            reply = say(obstacle, controls=[self._button_to(reply.form, Text("draft-open"))])
        elif self.failed:
            await self.response.turn_private()
            reply = self._with_draft(reply, voice)
        elif self.response.public:
            language = answer.campaign_language or self.caller.language
            for page in lay_out(reply, discord_voice(services, language)).pages:
                await self.response.send(page)
            self.response.public, reply = False, Reply()
        paged = lay_out(reply, voice, answer.entries, answer.letters)
        if paged.pages:
            many = len(paged.pages) > 1
            token = self.host.intake.answers.keep(self.interaction, paged, paged.length) if many else ""
            await self.show_page(paged, token, paged.opening)

    async def show_page(self, answer: PagedAnswer, token: str, index: int) -> None:
        await self.response.send(answer.page(index, token))
        if shown := answer.take_letters(index):
            await self.host.game.clear_letters(self.caller, shown)
        if index >= answer.read_at and (work := answer.once_read):
            answer.once_read = None
            await self.host.game.write(self.caller, work)

    def _obstacle_to_form(self) -> Text | None:
        """Discord opens no form in answer to a form, or after a deferral."""
        if typed := self._submitted():
            return Text("form-next" if drafts.typed_boxes(typed) else "form-blank")
        return Text("form-too-late") if self.interaction.response.is_done() else None

    def _submitted(self) -> Form | None:
        if self.interaction.type is not discord.InteractionType.modal_submit:
            return None
        data: Any = self.interaction.data
        opened = self.host.intake.forms.find(self.interaction, read_opening(data["custom_id"]))
        return drafts.submitted(data, opened, self.host.game.services.catalog)

    def _draft(self) -> Form | None:
        """Return a form that holds what was typed, in a form or in a command with prose."""
        if (typed := drafts.typed_command(self.interaction)) is None:
            return self._submitted()
        token = self.host.intake.commands.keep(self.interaction, typed, len(str(typed.options)))
        return drafts.command_form(typed, token, self.host.game.services.catalog)

    def _keep(self, form: Form) -> str:
        return self.host.intake.forms.keep(self.interaction, form, drafts.length(form))

    def _button_to(self, form: Form, label: Text) -> Button:
        return Button(label, drafts.REOPEN, (self._keep(form),), Tone.MAIN)

    def _with_draft(self, reply: Reply, voice: Voice) -> Reply:
        """Give back what was typed, so that nobody has to write it twice."""
        if (draft := self._draft()) is None:
            return reply
        button = self._button_to(draft, Text("draft-reopen"))
        reply = replace(reply, panels=drafts.readable(draft), controls=[*reply.controls, button])
        if len(lay_out(reply, voice).pages) > 1:  # A restart forgets the other pages, but not a file.
            typed = "\n\n".join(box.value for box in drafts.worth_showing(draft))
            reply = replace(reply, files=[File(_TYPED_FILE, typed.encode(errors="replace"))])
        return reply
