"""Sending Discord one message of each layout, to learn what it refuses."""

from collections.abc import AsyncIterator
from dataclasses import replace
from http import HTTPStatus

import discord

from bot.courier.marks import mark_on
from bot.formats.chart import draw_chart
from bot.game.core.reply import File, Menu
from bot.host.doctor.findings import Finding, fault, ok, reason
from bot.store.documents import Button, Tone
from bot.store.limits import TEXT_LIMIT
from bot.ui.controls import control_rows
from bot.ui.layout import COLOUR, COMPONENTS_LIMIT, Page
from rules.dice.notation import parse
from rules.dice.odds import odds
from rules.language.catalog import Voice
from rules.language.names import Option
from rules.text import Text

_MARK = 2**31 - 2**20
"""As high as a post's can be."""
_VERB = "sample"
_LOOKED_BACK = 20


async def try_out(channel: discord.PartialMessageable, voice: Voice) -> AsyncIterator[Finding]:
    """Send each sample, find it in the history, edit it and delete it."""
    for name, page in _samples(voice).items():
        yield await _try(channel, Text(f"doctor-layout-{name}"), replace(page, mark=_MARK))


def _samples(voice: Voice) -> dict[str, Page]:
    text = voice(Text("doctor-sample-prose"))
    chart = draw_chart(odds(parse("2d6")), voice)
    picture = File("sample.png", chart.png, chart.alt)
    buttons = control_rows([Button(tone.name, _VERB, (tone.name,), tone) for tone in Tone], voice)
    menu = control_rows([Menu(text, _VERB, (), [Option(_VERB, text)])], voice)
    share = TEXT_LIMIT // COMPONENTS_LIMIT
    return {
        "plain": Page([text]),
        "post": Page([text, text], buttons, COLOUR, thumbnail=picture),
        "board": Page([text, *buttons], menu, COLOUR),
        "chart": Page([text], colour=COLOUR, image=picture),
        "file": Page([text], files=[File("sample.txt", text.encode())]),
        "largest": Page([text.ljust(share, ".")[:share]] * COMPONENTS_LIMIT),
    }


async def _try(channel: discord.PartialMessageable, layout: Text, page: Page) -> Finding:
    try:
        message = await channel.send(**page.arguments())
    except discord.HTTPException as error:
        return _refused(layout, "send", error)
    finding = await _examine(message, layout, page)
    try:
        await message.delete()
    except discord.HTTPException as error:
        return _refused(layout, "delete", error)
    return finding


async def _examine(message: discord.Message, layout: Text, page: Page) -> Finding:
    step = "read"
    try:
        kept = await discord.utils.get(message.channel.history(limit=_LOOKED_BACK), id=message.id)
        step = "edit"
        await message.edit(**page.arguments(edit=True))
    except discord.HTTPException as error:
        return _refused(layout, step, error)
    if kept is None:
        return fault(Text("doctor-sample-unread", layout=layout))
    if mark_on(kept) != page.mark:
        return fault(Text("doctor-sample-unmarked", layout=layout))
    return ok(Text("doctor-sample", layout=layout))


def _refused(layout: Text, step: str, error: discord.HTTPException) -> Finding:
    key = "doctor-sample-rejected" if error.status == HTTPStatus.BAD_REQUEST else "doctor-sample-blocked"
    return fault(Text(key, layout=layout, step=Text(f"doctor-step-{step}"), reason=reason(error)))
