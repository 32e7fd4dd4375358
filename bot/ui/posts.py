"""A journal entry as messages: who speaks, their prose, then what the bot has to say."""

import re
from collections.abc import Sequence

from bot.game.core.reply import File, Prose
from bot.game.rounds import working
from bot.store.documents import Button, Post
from bot.store.rows import EntryRow, Kind
from bot.ui import markup
from bot.ui.controls import control_rows
from bot.ui.layout import COLOUR, Alert, Divider, Page, Pager, Part, components_of
from bot.ui.report import LINES_ROOM, MESSAGES_LIMIT, report_lines
from rules.events import Event
from rules.language.catalog import Voice
from rules.text import Text, Wording

_COLOURS = {Kind.REPORT: 0xD9822B, Kind.DECLARATION: 0x4A90D9, Kind.NOTICE: 0x8A8F98, Kind.LETTER: 0x8A8F98}
_PORTRAIT = "portrait.png"
_PINGS_LIMIT = 75
"""Each takes room from the 2,000 characters of an alert."""
_ALERT_LIMIT = 150
"""A phone shows little more."""
_LINE_STYLE = re.compile(r"^(?:###|-#) ", re.MULTILINE)


def entry_pages(
    entry: EntryRow, voice: Voice, *, pings: Sequence[int] = (), portrait: bytes | None = None
) -> list[Page]:
    """Lay out an entry for a channel. Every page has the heading, so no prose is ever without its author."""
    post, pings = entry.post, pings[:_PINGS_LIMIT]
    rows = control_rows(entry_buttons(entry), voice)
    colour = _COLOURS.get(Kind(entry.kind), COLOUR)
    for room in (LINES_ROOM, LINES_ROOM // 2, LINES_ROOM // 10):
        pager = Pager(markup.heading(entry_title(post, voice)), colour, spare_components=components_of(rows))
        pager.add(*entry_parts(entry, voice, room))
        pager.add(_mentions(pings))
        if entry.kind != Kind.REPORT or len(pager.pages) <= MESSAGES_LIMIT:
            break
    first, last = pager.pages[0], pager.pages[-1]
    first.thumbnail = File(_PORTRAIT, portrait) if portrait else None
    last.rows, last.pings = rows, pings
    return [page for page in pager.pages if page.body]


def entry_alert(entry: EntryRow, voice: Voice, *, pings: Sequence[int] = (), sender: Wording = "") -> Alert:
    """Say in a few words who is called on, and what for."""
    parts = (part.text if isinstance(part, Prose) else part for part in entry_parts(entry, voice))
    heading = " · ".join(filter(None, (voice(sender), entry_title(entry.post, voice))))
    lines = [heading, *(part for part in parts if isinstance(part, str))]
    start, rest = markup.take(_LINE_STYLE.sub("", "\n".join(filter(None, lines))), _ALERT_LIMIT)
    pings = pings[:_PINGS_LIMIT]
    return Alert(f"{_mentions(pings)} {markup.safe_prose(start)}{'…' if rest else ''}".strip(), pings)


def _mentions(users: Sequence[int]) -> str:
    return " ".join(f"<@{user}>" for user in users)


def entry_buttons(entry: EntryRow) -> list[Button]:
    """Return an entry's own buttons, and Dice if it has a working or a seal."""
    return [*entry.post.buttons, *working.buttons(entry)]


def entry_title(post: Post, voice: Voice) -> str:
    """Return who speaks, or else what the post is."""
    return voice(post.speaker or post.title)


def entry_parts(entry: EntryRow, voice: Voice, room: int = LINES_ROOM) -> list[Part]:
    """Return what an entry says under its title. It has been through a clearance. `room` is for a report."""
    post = entry.post
    if entry.kind == Kind.REPORT:
        return [Prose(entry.prose), Divider() if entry.prose else "", *report_lines(post, voice, room)]
    events = post.events
    outcomes = [_outcome(event, voice) for event in events]
    dice = [voice(line) for event in events for line in event.details]
    changes = [_outcome(event, voice) for event in post.changes]
    notes = [markup.small(voice(note)) for note in post.notes if not working.is_seal(note)]
    void = voice(Text("turn-void", take=post.take)) if post.void else ""
    if post.speaker:
        turn = " · ".join(filter(None, (void, voice(post.title), *outcomes)))
        return [Prose(entry.prose), *map(markup.small, (turn, *dice, *changes)), *notes]
    worked_out = (line for event in events for line in _with_working(event, voice))
    return [
        Prose(entry.prose),
        markup.small(void),
        *worked_out,
        *_section(voice(Text("report-changes")), changes),
        *notes,
    ]


def _with_working(event: Event, voice: Voice) -> list[str]:
    return [_outcome(event, voice), *(markup.small(voice(line)) for line in event.details)]


def _section(heading: str, lines: Sequence[str]) -> list[str]:
    return ["\n" + markup.bold(heading), *lines] if any(lines) else []


def _outcome(event: Event, voice: Voice) -> str:
    text = voice(event.outcome)
    return f"🔒 {text}" if text and not event.is_public else text
