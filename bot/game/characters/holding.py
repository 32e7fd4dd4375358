"""Storing what a character or the party has, whatever changed it."""

from dataclasses import replace

from bot.game.core import closed_places
from bot.game.core.context import CampaignContext
from bot.store.rows import CharacterRow
from rules.character import Character
from rules.common import counters
from rules.sheet import Section


def keep(ctx: CampaignContext, row: CharacterRow, character: Character) -> None:
    """Store a holder's goods. Its money may have gone from its gear into a counter."""
    if row.is_party:
        closed_places.ask_before_sharing(ctx)
    for line, cash in counters.loose_money(row.sheet):
        if not character.sheet.entry(Section.GEAR, line.name):
            row.played = True  # Or its player could type the same money again.
            if scenes := row.concealed.get(line.key):
                total = closed_places.total_of(counters.pooled(character, cash.name)[1])
                row.concealed = {**row.concealed, total: scenes}
    row.absorb(character)


def bearer(ctx: CampaignContext, row: CharacterRow) -> Character:
    """Return a holder for the rules to judge its gear. They need stats, so the party is lent some."""
    if not row.is_party:
        return row.character
    stats = {stat.key: max(stat.minimum, 1) for stat in ctx.system.stats(ctx.campaign.house)}
    return replace(row.character, sheet=replace(row.sheet, stats=stats))


def gauge_keys(ctx: CampaignContext, row: CharacterRow) -> set[str]:
    """Return the keys of a holder's gauges. One that comes and goes with a thing is that thing's wear."""
    return {gauge.key for gauge in ctx.system.gauges(bearer(ctx, row), ctx.campaign.house)}


def shed_wear(ctx: CampaignContext, row: CharacterRow, had: set[str]) -> dict[str, int]:
    """Take off the wear of what has gone since a holder `had` some gauges, and return it."""
    gone, tracks = had - gauge_keys(ctx, row), row.play.tracks
    row.change_play(tracks={key: value for key, value in tracks.items() if key not in gone})
    return {key: value for key, value in tracks.items() if key in gone}
