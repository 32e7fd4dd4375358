"""Sheets as a file."""

import re

from bot.formats.sheets import FORMATS, SheetRecord, write_sheets
from bot.game.core import naming, viewer
from bot.game.core.context import CampaignContext
from bot.game.core.reply import File, Later, Reply
from bot.game.core.sight import sift
from bot.store.rows import CharacterRow
from rules.character import FOES, HEROES
from rules.language.names import Option, fold, pick
from rules.text import Refusal, Text

FORMAT_OPTIONS = [Option(key, Text(f"export-format-{key}")) for key in FORMATS]


def export(ctx: CampaignContext, character: str | None, format: str | None, everyone: bool) -> Later:
    """Write the sheets named, the caller's own, or all that the caller may read."""
    chosen = pick(format or FORMATS[0], FORMAT_OPTIONS, ctx.catalog, Text("what-export-format")).key
    records = [_record(ctx, row) for row in _wanted(ctx, character, everyone)]
    title = records[0].name if len(records) == 1 else ctx.campaign.name
    stem = "-".join(re.findall(r"[a-z0-9]+", fold(title))) or "narratrice"
    system, house, language = ctx.system, ctx.campaign.house, ctx.caller.language

    def write() -> Reply:
        extension, data = write_sheets(records, chosen, system, house, language)
        return Reply([Text("export-sheets", count=len(records))], files=[File(f"{stem}.{extension}", data)])

    return write


def _wanted(ctx: CampaignContext, character: str | None, everyone: bool) -> list[CharacterRow]:
    if not character and (everyone or (ctx.member.narrator and not ctx.owned(ctx.member))):
        return sift(ctx.roster(), viewer.of(ctx).sees_scores)
    rows = naming.several(ctx, character, ctx.roster()) if character else [naming.named_or_own(ctx, None)]
    for row in rows:
        if not viewer.of(ctx).sees_scores(row):
            raise Refusal("export-secret-sheet", name=row.who)
    return rows


def _record(ctx: CampaignContext, row: CharacterRow) -> SheetRecord:
    side = "" if row.side == (FOES if row.npc else HEROES) else row.side
    return SheetRecord(row.name, viewer.of(ctx).sheet(row).sheet, row.npc, side, row.hidden)
