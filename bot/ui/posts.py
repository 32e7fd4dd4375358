"""A journal entry as messages: prose, then outcomes, then arithmetic, then who changed state."""

from collections.abc import Sequence

import discord

from bot.game.reply import File
from bot.store.documents import Post
from bot.store.rows import EntryRow, Kind
from bot.ui import layout
from bot.ui.controls import clip
from bot.ui.layout import Page
from rules.catalog import Catalog, Voice
from rules.events import Event
from rules.text import Text

_COLOURS = {Kind.REPORT: 0xD9822B, Kind.DECLARATION: 0x4A90D9, Kind.NOTICE: 0x8A8F98, Kind.LETTER: 0x8A8F98}
_PORTRAIT = "portrait.png"
_PINGS_LIMIT = 80
"""As many mentions as a message's content holds."""


def entry_pages(
    entry: EntryRow,
    catalog: Catalog,
    language: str,
    *,
    privileged: bool = False,
    mark: str = "",
    pings: Sequence[int] = (),
    portrait: bytes | None = None,
    plain: bool = False,
) -> list[Page]:
    """Lay out an entry. `mark` signs each page for the courier, and `plain` leaves out prose and buttons."""
    voice, post = layout.discord_voice(catalog, language, privileged), entry.post
    prose, colour = "" if plain else entry.prose, _COLOURS.get(Kind(entry.kind), layout.COLOUR)
    lines = [*post_lines(post, voice), *layout.section("", map(voice, post.notes))]
    embeds = (
        _spoken(post, prose, lines, voice, colour)
        if post.speaker
        else _told(post, prose, lines, voice, colour)
    )
    pages = layout.paginate(embeds)
    pages[0].pings = pings[:_PINGS_LIMIT]
    pages[0].content = " ".join(f"<@{user}>" for user in pages[0].pings)
    if portrait and not plain:
        embeds[0].set_thumbnail(url=f"attachment://{_PORTRAIT}")
        pages[0].files.append(File(_PORTRAIT, portrait))
    for part, page in enumerate(pages if mark else ()):
        page.embeds[-1].set_footer(text=f"{mark}.{part}")
    layout.attach_controls(pages, () if plain else post.buttons, voice)
    return pages


def post_lines(post: Post, voice: Voice) -> list[str]:
    """Return the lines of a post that a reader may see."""
    events = _visible(post.events, voice)
    return [
        *filter(None, (_outcome(event, voice) for event in events)),
        *layout.section(
            voice(Text("report-dice")), (voice(line) for event in events for line in event.details)
        ),
        *layout.section(
            voice(Text("report-changes")), (_outcome(e, voice) for e in _visible(post.changes, voice))
        ),
    ]


def _visible(events: Sequence[Event], voice: Voice) -> list[Event]:
    return [event for event in events if voice.privileged or event.privy is None]


def _outcome(event: Event, voice: Voice) -> str:
    text = voice(event.outcome)
    return f"🔒 {text}" if text and event.privy is not None else text


def _spoken(post: Post, prose: str, lines: list[str], voice: Voice, colour: int) -> list[discord.Embed]:
    """Prose keeps its author's Markdown. It has the description to itself, so it can restyle nothing else."""
    embed = discord.Embed(description=prose or None, colour=colour)
    embed.set_author(name=post.speaker.name if post.speaker else "")
    if layout.size(body := "\n".join(lines)) > layout.FIELD_LIMIT:
        return [embed, *layout.cards(voice(post.title), lines, colour)]
    if body:
        embed.add_field(name=voice(post.title) or "\u200b", value=body, inline=False)
    return [embed]


def _told(post: Post, prose: str, lines: list[str], voice: Voice, colour: int) -> list[discord.Embed]:
    if not prose:
        return layout.cards(voice(post.title), lines, colour)
    story = discord.Embed(
        title=clip(voice(post.title), layout.TITLE_LIMIT) or None, description=prose, colour=colour
    )
    return [story, *(layout.cards("", lines, colour) if lines else ())]
