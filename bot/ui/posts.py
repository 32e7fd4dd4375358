"""A journal entry as messages: who speaks, their prose, then what the bot has to say."""

import re
from collections.abc import Sequence
from dataclasses import replace

from bot.game.core.reply import File, Prose
from bot.game.rounds import working
from bot.game.rounds.report_lines import has_line
from bot.store.documents import Post, Role
from bot.store.rows import EntryRow, Kind
from bot.ui import markup
from bot.ui.controls import control_rows
from bot.ui.layout import COLOUR, Alert, Divider, Page, Pager, Part, components_of
from rules.events import Event
from rules.language.catalog import Voice
from rules.text import Text, Wording

_COLOURS = {Kind.REPORT: 0xD9822B, Kind.DECLARATION: 0x4A90D9, Kind.NOTICE: 0x8A8F98, Kind.LETTER: 0x8A8F98}
_REPORT_MESSAGES = 3
_REPORT_ROOM = 7500
"""In characters, for a report's lines. They get less if the narration before them leaves less."""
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
    rows = control_rows([*post.buttons, *working.buttons(entry)], voice)
    colour = _COLOURS.get(Kind(entry.kind), COLOUR)
    for room in (_REPORT_ROOM, _REPORT_ROOM // 2, _REPORT_ROOM // 10):
        pager = Pager(markup.heading(entry_title(post, voice)), colour, spare_components=components_of(rows))
        pager.add(*entry_parts(entry, voice, room))
        pager.add(_mentions(pings))
        if entry.kind != Kind.REPORT or len(pager.pages) <= _REPORT_MESSAGES:
            break
    first, last = pager.pages[0], pager.pages[-1]
    first.thumbnail = File(_PORTRAIT, portrait) if portrait else None
    last.rows, last.pings = rows, pings
    return [replace(page, spoiler=post.spoiler) for page in pager.pages if page.body]


def entry_alert(entry: EntryRow, voice: Voice, *, pings: Sequence[int] = (), sender: Wording = "") -> Alert:
    """Say in a few words who is called on, and what for. A notification has no way to hide a spoiler."""
    said: Sequence[Part] = [voice(Text("spoiler-alert"))] if entry.post.spoiler else entry_parts(entry, voice)
    parts = (part.text if isinstance(part, Prose) else part for part in said)
    heading = " · ".join(filter(None, (voice(sender), entry_title(entry.post, voice))))
    lines = [heading, *(part for part in parts if isinstance(part, str))]
    start, rest = markup.take(_LINE_STYLE.sub("", "\n".join(filter(None, lines))), _ALERT_LIMIT)
    pings = pings[:_PINGS_LIMIT]
    return Alert(f"{_mentions(pings)} {markup.safe_prose(start)}{'…' if rest else ''}".strip(), pings)


def _mentions(users: Sequence[int]) -> str:
    return " ".join(f"<@{user}>" for user in users)


def entry_title(post: Post, voice: Voice) -> str:
    """Return who speaks, or else what the post is."""
    return voice(post.speaker or post.title)


def entry_parts(entry: EntryRow, voice: Voice, room: int = _REPORT_ROOM) -> list[Part]:
    """Return what an entry says under its title. It has been through a clearance. `room` is for a report."""
    post = entry.post
    if entry.kind == Kind.REPORT:
        return [Prose(entry.prose), Divider() if entry.prose else "", *_report(post, voice, room)]
    changes = [_outcome(event, voice) for event in post.changes]
    notes = [markup.small(voice(note)) for note in post.notes]
    void = voice(Text("turn-void", take=post.take)) if post.void else ""
    if post.speaker:
        outcomes = (_outcome(event, voice) for event in post.events)
        turn = " · ".join(filter(None, (void, voice(post.title), *outcomes)))
        dice = (voice(line) for event in post.events for line in event.details)
        return [Prose(entry.prose), *map(markup.small, (turn, *dice, *changes)), *notes]
    parts: list[Part] = [Prose(entry.prose), markup.small(void)]
    for event in post.events:
        parts += [_outcome(event, voice), *(markup.small(voice(line)) for line in event.details)]
    if any(changes):
        parts += ["\n" + markup.bold(voice(Text("report-changes"))), *changes]
    return [*parts, *notes]


def _report(post: Post, voice: Voice, room: int) -> list[str]:
    """Return the public lines, as many as there is room for, then the changes of a batch or a correction."""
    changes = _fitting(post.changes, voice, room // 2)
    heading = [] if post.role is Role.CORRECTION else [markup.bold(voice(Text("report-outcome")))]
    ending = ["\n" + "\n".join([*heading, *changes])] if changes else []
    return [*_fitting(post.events, voice, room - sum(map(markup.size, ending))), *ending]


def _fitting(events: Sequence[Event], voice: Voice, room: int) -> list[str]:
    outcomes = [event.outcome for event in events if has_line(event)]
    lines: list[str] = []
    for told, outcome in enumerate(outcomes):
        line = voice(outcome)
        room -= markup.size(line) + 1
        if room < 0:
            return [*lines, voice(Text("report-continues", count=len(outcomes) - told))]
        lines += [line] if line else []
    return lines


def _outcome(event: Event, voice: Voice) -> str:
    text = voice(event.outcome)
    return f"🔒 {text}" if text and not event.is_public else text
