"""The narrator sets a track, in public."""

import re
from collections.abc import Sequence

from bot.game.characters.telling import because, tell_scenes
from bot.game.core import naming, rights, staging, viewer
from bot.game.core.context import CampaignContext
from bot.game.core.reply import Reply, say
from bot.game.turns import slots
from bot.store.rows import CharacterRow
from rules.character import Gauge
from rules.events import Event
from rules.house import read_flag
from rules.language.names import pick
from rules.text import Text, Veiled, Wording, for_owner
from rules.typed.numbers import read_number

_FIGURE = re.compile(r"([+−–-]?) ?(\d.*)")
_STEP_LIMIT = 999_999


def adjust(
    ctx: CampaignContext,
    character: str,
    track: str,
    value: str,
    reason: str | None = None,
    by: str = "adjust",
) -> Reply:
    """Set a gauge of one character or several. `by` "story" tells it as an event, and not a ruling."""
    rows, why = naming.for_narrator(ctx, character), slots.free_text(reason or "")
    for row in rows:
        rights.require_active(row)
    rows = [row for row in rows if _differs(ctx, row, track, value.strip())] or rows
    receipt: list[Event] = []
    news: list[tuple[CharacterRow, Event]] = []
    for row in rows:
        events, new_state = _set(ctx, row, track, value.strip(), why, by)
        receipt += events
        # The change of visible state is for those who cannot read the figures.
        news += [(row, event) for event in events + ([] if viewer.has_open_scores(ctx, row) else new_state)]
    tell_scenes(ctx, news)
    return say(*(event.outcome for event in receipt))


def gauges(ctx: CampaignContext, row: CharacterRow) -> Sequence[Gauge]:
    """Return a character's gauges."""
    return ctx.system.gauges(row.character, ctx.campaign.house)


def find_gauge(ctx: CampaignContext, row: CharacterRow, typed: str) -> Gauge:
    """Return the gauge named."""
    return pick(typed, gauges(ctx, row), ctx.catalog, Text("what-track"))


def level(gauge: Gauge) -> Wording:
    """Put a gauge's value into words."""
    rank = gauge.value - gauge.low
    return gauge.levels[rank].label if 0 <= rank < len(gauge.levels) else gauge.value


def _differs(ctx: CampaignContext, row: CharacterRow, track: str, typed: str) -> bool:
    """Leaving out a private gauge that is already at the value would tell the table what it holds."""
    gauge = find_gauge(ctx, row, track)
    return gauge.private or _read_value(ctx, gauge, typed) != gauge.value


def _set(
    ctx: CampaignContext, row: CharacterRow, track: str, typed: str, why: str, by: str
) -> tuple[list[Event], list[Event]]:
    """Return what tells the change with its consequences, and what tells the new visible state."""
    before = find_gauge(ctx, row, track)
    with staging.staged(ctx, staging.scene_of(ctx, row), [row]) as stage:
        ctx.system.adjust(stage, row.id, before.key, _read_value(ctx, before, typed))
        consequences = list(stage.events)
    after = next((gauge for gauge in gauges(ctx, row) if gauge.key == before.key), before)
    full: Wording = Text(
        f"{by}-done", name=row.who, track=before.label, before=level(before), after=level(after)
    )
    if before.private:
        full = for_owner(row.id, full, Text(f"{by}-private", name=row.who, track=before.label))
    # Even the gauge's name is veiled: it can be that of a spell or an item.
    line = Veiled((row.id,), full, Text("adjust-veiled", name=row.who))
    return [Event(because(line, why)), *consequences], [*stage.events[len(consequences) :]]


def _read_value(ctx: CampaignContext, gauge: Gauge, typed: str) -> int:
    """Read a number, a step such as `-3`, which stops at the gauge's ends, or the name of a level."""
    figure = _FIGURE.fullmatch(typed)
    if figure and figure[1]:
        step = read_number(figure[2], gauge.label, high=_STEP_LIMIT)
        return max(gauge.low, min(gauge.high, gauge.value + (step if figure[1] == "+" else -step)))
    if figure or not gauge.levels:
        return read_number(typed, gauge.label, gauge.low, gauge.high)
    if [named.key for named in gauge.levels] == ["off", "on"]:
        return gauge.low + read_flag(typed, gauge.label)
    return gauge.low + gauge.levels.index(pick(typed, gauge.levels, ctx.catalog, Text("what-level")))
