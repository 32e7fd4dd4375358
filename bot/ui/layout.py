"""Fitting things into Discord's messages. Every size limit and all escaping live here."""

import io
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

import discord

from bot.game.reply import File, Menu, Reply
from bot.store.documents import Button
from bot.ui.controls import Controls, build_view, clip
from rules.catalog import Catalog, Voice

CONTENT_LIMIT = 2000
DESCRIPTION_LIMIT = 4096
FIELD_LIMIT = 1024
TITLE_LIMIT = 256
FOOTER_LIMIT = 1000
"""Less than Discord's 2,048, so that a full description and its footer fit one message."""
GAP = "\u200b"
"""A line that looks empty, and that no client folds away."""
COLOUR = 0x8E6BBF
_EMBEDS_LIMIT = 10
_TOTAL_LIMIT = 5900
"""Discord's 6,000, less room for the courier's mark."""

_MARKUP = re.compile(r"[\\*_~|`\[\]<]|^[>#]|^[-+](?!\d)")
_NUMBERED_LIST = re.compile(r"^(\d+)([.)])(?= |$)")


@lru_cache(maxsize=512)
def escape(text: str) -> str:
    """Make a user's text read as typed: no markup, no mention, and no second line."""
    flat = text.replace("\r", " ").replace("\n", " ")
    escaped = _NUMBERED_LIST.sub(
        lambda found: "\\".join(found.groups()), _MARKUP.sub(lambda found: "\\" + found[0], flat)
    )
    return escaped.replace("@", "@\u200b").replace("://", ":\u200b//")


def discord_voice(catalog: Catalog, language: str, privileged: bool = False) -> Voice:
    """Return a voice for places where Discord renders Markdown."""
    return Voice(catalog, language, escape, privileged)


def plain_voice(voice: Voice) -> Voice:
    """Return the same voice for labels and footers, where Discord renders none."""
    return Voice(voice.catalog, voice.language, str, voice.privileged)


def size(text: str) -> int:
    """Measure text in UTF-16 units, the strictest way that Discord might."""
    return len(text.encode("utf-16", "replace")) // 2 - 1  # Less its byte order mark.


def cut(lines: Iterable[str], limit: int) -> list[str]:
    """Pack lines into as few texts as fit the limit, losing nothing. A long line breaks at a space."""
    texts: list[str] = []
    room = 0
    for line in lines:
        for piece, length in _pieces(line, limit):
            if length < room:
                texts[-1] += "\n" + piece
                room -= length + 1
            elif piece.strip() not in ("", GAP):
                texts.append(piece)
                room = limit - length
    return [text.rstrip() for text in texts]


def _pieces(line: str, limit: int) -> Iterable[tuple[str, int]]:
    while (length := size(line)) > limit:
        head = line[:limit]
        head = head[: len(head) - (size(head) - limit + 1) // 2] if size(head) > limit else head
        head = head if size(head) <= limit else head[: limit // 2]
        head = head[: head.rindex(" ") + 1] if " " in head[1:] else head.rstrip("\\") or head
        yield head, size(head)
        line = line[len(head) :]
    yield line, length


@dataclass(slots=True)
class Page:
    """One message."""

    content: str = ""
    embeds: list[discord.Embed] = field(default_factory=list)
    view: Controls | None = None
    files: list[File] = field(default_factory=list)
    pings: Sequence[int] = ()

    def arguments(self, *, edit: bool = False) -> dict[str, Any]:
        """Return the keyword arguments to send it with, or to edit a message into it."""
        users = [discord.Object(user) for user in self.pings]
        mentions = discord.AllowedMentions(
            everyone=False, roles=False, users=users or False, replied_user=False
        )
        files = [discord.File(io.BytesIO(f.data), f.name, description=f.description) for f in self.files]
        arguments = {"content": self.content or None, "embeds": self.embeds, "allowed_mentions": mentions}
        if edit:
            return arguments | {"view": self.view, "attachments": files}
        return arguments | ({"view": self.view} if self.view else {}) | ({"files": files} if files else {})


def cards(title: str, lines: Iterable[str], colour: int = COLOUR) -> list[discord.Embed]:
    """Return as many embeds as some lines need, the first with the title."""
    embeds = [
        discord.Embed(description=text or None, colour=colour)
        for text in cut(lines, DESCRIPTION_LIMIT) or [""]
    ]
    embeds[0].title = clip(title, TITLE_LIMIT) or None
    return embeds


def paginate(embeds: Iterable[discord.Embed]) -> list[Page]:
    """Spread embeds over as few messages as hold them."""
    pages = [Page()]
    for embed in embeds:
        held = pages[-1].embeds
        if held and (len(held) == _EMBEDS_LIMIT or sum(map(_weight, [*held, embed])) > _TOTAL_LIMIT):
            pages.append(Page())
        pages[-1].embeds.append(embed)
    return pages


def _weight(embed: discord.Embed) -> int:
    fields = (text for each in embed.fields for text in (each.name, each.value))
    return sum(
        size(text or "")
        for text in (embed.title, embed.description, embed.footer.text, embed.author.name, *fields)
    )


def section(heading: str, lines: Iterable[str]) -> list[str]:
    """Return some lines under a heading, or nothing if they are all empty."""
    body = [line for line in lines if line]
    return [GAP, *([f"**{heading}**"] if heading else []), *body] if body else []


def attach_controls(pages: list[Page], controls: Sequence[Button | Menu], voice: Voice) -> None:
    """Put buttons and menus under the last page."""
    if controls:
        pages[-1].view = build_view(controls, plain_voice(voice))


def reply_pages(reply: Reply, voice: Voice) -> list[Page]:
    """Lay out a reply."""
    lines = [text.rstrip() for line in reply.lines if (text := voice(line))]
    for panel in reply.panels:
        lines += section(voice(panel.heading), map(voice, panel.lines))
    if (reply.title or reply.panels or reply.image) and not reply.plain:
        pages = _card_pages(reply, lines, voice)
    else:
        pages = [Page(text) for text in cut(section(voice(reply.title), lines), CONTENT_LIMIT)] or [Page()]
    pages[-1].files += reply.files
    attach_controls(pages, reply.controls, voice)
    return [page for page in pages if page.content or page.embeds or page.files]


def _card_pages(reply: Reply, lines: list[str], voice: Voice) -> list[Page]:
    embeds = cards(voice(reply.title), lines)
    if reply.footer:
        embeds[-1].set_footer(text=clip(plain_voice(voice)(reply.footer), FOOTER_LIMIT))
    pages = paginate(embeds)
    if reply.thumbnail:
        embeds[0].set_thumbnail(url=f"attachment://{reply.thumbnail.name}")
        pages[0].files.append(reply.thumbnail)
    if reply.image:
        embeds[-1].set_image(url=f"attachment://{reply.image.name}")
        pages[-1].files.append(reply.image)
    return pages
