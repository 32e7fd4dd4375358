"""Putting things on sheets, and taking them off."""

from collections.abc import Sequence
from dataclasses import replace

from bot.game.characters import adjusting, approving
from bot.game.core import journal, naming, staging, viewer
from bot.game.core.context import CampaignContext
from bot.game.core.reply import Reply, say
from bot.store.rows import CharacterRow
from rules.events import Event
from rules.language.names import Option, pick
from rules.sheet import Entry, Section, Sheet
from rules.text import Refusal, Text, Wording
from rules.typed.entries import COUNT_LIMIT, distinct, read_entries, write_entry

SECTIONS = [Option(section, Text(f"sheet-{section}")) for section in Section]


def give(
    ctx: CampaignContext, character: str, item: str, count: int | None = None, section: str | None = None
) -> Reply:
    """Give something to one character, or to each of several."""
    rows = _recipients(ctx, character, count)
    place, entry = _read_item(ctx, item, section)
    entry = replace(entry, count=count or entry.count)
    ctx.system.check_sheet(Sheet(rows[0].sheet.stats).gaining(place, entry, 1), ctx.campaign.house)
    for row in rows:
        _add(row, place, entry)
    _tell(ctx, rows, [Text("item-given", name=row.who, item=write_entry(entry)) for row in rows])
    return say(*(_receipt(ctx, row, place, entry) for row in rows))


def take(ctx: CampaignContext, character: str, item: str, count: int | None = None) -> Reply:
    """Take something from one character, or from each of several."""
    rows = _recipients(ctx, character, count)
    lines = [_remove(ctx, row, item, count or 1) for row in rows]
    _tell(ctx, rows, lines)
    return say(*lines)


def belongings(ctx: CampaignContext, row: CharacterRow) -> dict[Option, tuple[Section, Entry]]:
    """Return what the caller knows to be on a character's lists, gear first."""
    sheet = viewer.of(ctx).seen(row).sheet
    return {
        Option(f"{section}:{entry.name}", entry.name, note=Text(f"sheet-{section}")): (section, entry)
        for section in (Section.GEAR, Section.SPELLS, Section.SKILLS)
        for entry in sheet.entries(section)
    }


def _recipients(ctx: CampaignContext, character: str, count: int | None) -> list[CharacterRow]:
    rows = naming.for_narrator(ctx, character)
    if count is not None and not 1 <= count <= COUNT_LIMIT:
        raise Refusal("item-count", limit=COUNT_LIMIT)
    return rows


def _read_item(ctx: CampaignContext, typed: str, section: str | None) -> tuple[Section, Entry]:
    """Return a thing, and the list it goes on: the one named, that of its definition, or the gear."""
    house = ctx.campaign.house
    entries = (Entry(known.name),) if (known := house.item(typed)) else read_entries(typed, Section.GEAR)
    if len(entries) != 1:
        raise Refusal("item-one-at-a-time")
    if section:
        return Section(pick(section, SECTIONS, ctx.catalog, Text("what-section")).key), entries[0]
    known = house.item(entries[0].name)
    places = (kind.section for kind in ctx.system.item_kinds if known and kind.key == known.kind)
    return next(places, Section.GEAR), entries[0]


def _add(row: CharacterRow, section: Section, entry: Entry) -> None:
    held = row.sheet.entry(section, entry.name)
    total = entry.count + (held.count if held else 0)
    if held and (entry.score not in (None, held.score) or entry.tags not in ((), held.tags)):
        raise Refusal("item-differs", name=row.who, item=write_entry(held))
    if section is not Section.GEAR and total > 1:
        raise Refusal("item-known-once", item=entry.name)
    if total > COUNT_LIMIT:
        raise Refusal("item-count", limit=COUNT_LIMIT)
    row.sheet = row.sheet.gaining(section, entry, entry.count)
    distinct(row.sheet.entries(section))


def _remove(ctx: CampaignContext, row: CharacterRow, typed: str, count: int) -> Text:
    held = belongings(ctx, row)
    section, entry = held[pick(typed, list(held), ctx.catalog, Text("what-belonging", name=row.who))]
    if count > entry.count:
        raise Refusal("item-too-few", name=row.who, item=entry.name, count=entry.count)
    before = {gauge.key for gauge in adjusting.gauges(ctx, row)}
    row.sheet = row.sheet.gaining(section, entry, -count)
    # A gauge that goes with the thing was its wear, which the next one of that name must not inherit.
    gone = before - {gauge.key for gauge in adjusting.gauges(ctx, row)}
    row.change_play(tracks={track: value for track, value in row.play.tracks.items() if track not in gone})
    return Text("item-taken", name=row.who, item=write_entry(replace(entry, count=count)))


def _receipt(ctx: CampaignContext, row: CharacterRow, section: Section, entry: Entry) -> Wording:
    held = row.sheet.entry(section, entry.name) or entry
    meaning = ctx.system.understand(row.character, section, held, ctx.campaign.house)
    return Text("item-now-has", name=row.who, item=write_entry(held), meaning=meaning)


def _tell(ctx: CampaignContext, rows: Sequence[CharacterRow], lines: Sequence[Text]) -> None:
    """Tell each scene, but not what an NPC with a secret sheet carries."""
    told: dict[str | None, list[Event]] = {}
    for row, line in zip(rows, lines, strict=True):
        privy = None if viewer.has_open_scores(ctx, row) else ()
        told.setdefault(row.scene_id, []).append(Event(line, privy=privy))
    for row in {row.scene_id: row for row in rows}.values():
        journal.tell(ctx, told[row.scene_id], scene=staging.scene_of(ctx, row))
        approving.recheck(ctx, row)
