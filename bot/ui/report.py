"""A round's report as the channel reads it: the narration, then a line an action. Dice has the rest."""

from collections.abc import Sequence

from bot.game.rounds.report_lines import has_line
from bot.store.documents import Post
from bot.ui import markup
from rules.events import Event
from rules.language.catalog import Voice
from rules.text import Text

MESSAGES_LIMIT = 3
LINES_ROOM = 7500
"""In characters. They get less if the narration before them leaves less."""


def report_lines(post: Post, voice: Voice, room: int = LINES_ROOM) -> list[str]:
    """Return the public lines, as many as there is room for, then the changes of a batch or a correction."""
    changes = _public(post.changes, voice, room // 2)
    is_a_correction = any(event.outcome == Text("correct-since") for event in post.changes)
    heading = [markup.bold(voice(Text("report-outcome")))] if changes and not is_a_correction else []
    ending = ["\n" + "\n".join([*heading, *changes])] if changes else []
    return [*_public(post.events, voice, room - sum(map(markup.size, ending))), *ending]


def _public(events: Sequence[Event], voice: Voice, room: int) -> list[str]:
    outcomes = [event.outcome for event in events if has_line(event)]
    lines: list[str] = []
    for told, outcome in enumerate(outcomes):
        line = voice(outcome)
        room -= markup.size(line) + 1
        if room < 0:
            return [*lines, voice(Text("report-continues", count=len(outcomes) - told))]
        lines += [line] if line else []
    return lines
