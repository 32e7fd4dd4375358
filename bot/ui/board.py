"""Fitting a scene's board into one message."""

from collections.abc import Iterable

from bot.game.board import contents
from bot.game.core.context import CampaignContext
from bot.store.documents import Button
from bot.store.rows import SceneRow
from bot.ui import markup
from bot.ui.controls import control_rows
from bot.ui.layout import COLOUR, Alert, Page
from bot.ui.voices import discord_voice
from rules.text import Text

_CAST_ROOM, _NEWS_ROOM = 2000, 200
"""For all the cast's lines and for each line of news, so that the board stays one message."""


def board(ctx: CampaignContext, scene: SceneRow) -> Page | None:
    """Draw a scene's board, if it has one."""
    said, voice = contents.board(ctx, scene), discord_voice(ctx.services, ctx.campaign.language)
    if said is None:
        return None
    cast = _fitting(map(voice, said.cast))
    *groups, last = said.buttons
    if left_out := len(said.cast) - len(cast):
        cast.append(voice(Text("board-more", count=left_out)))
        last = [*last, Button(Text("button-cast"), "cast")]
    news = [markup.small(line) for line in map(voice, said.news) if markup.size(line) <= _NEWS_ROOM]
    text = [
        markup.heading(voice(said.heading)),
        *news,
        *cast,
        voice(said.goods),
        *map(voice, said.call.lines),
    ]
    text.append(markup.small(voice(said.hint)))
    rows = [row for group in (*groups, last) for row in control_rows(group, voice)]
    alert = Alert(_joined(map(voice, said.alert.lines)), said.alert.users) if said.alert else None
    return Page([_joined(text)], rows, COLOUR, pings=said.call.users, alert=alert)


def _joined(lines: Iterable[str]) -> str:
    return "\n".join(filter(None, lines))


def _fitting(lines: Iterable[str]) -> list[str]:
    """Stop at the first line that does not fit: wording all of a large cast's effects takes long."""
    used, shown = 0, []
    for line in lines:
        used += markup.size(line) + 1
        if used > _CAST_ROOM:
            break
        shown.append(line)
    return shown
