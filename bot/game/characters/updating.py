"""Imported sheets for characters who are already in the campaign."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from bot.formats.sheets import SheetRecord
from bot.game.characters import approving, editing, sheets
from bot.game.characters.roster import read_side
from bot.game.core import rights, viewer
from bot.game.core.context import CampaignContext
from bot.store.documents import Edit
from bot.store.rows import CharacterRow
from rules.language.folding import fold
from rules.sheet import Section
from rules.text import Text, Wording, listed


@dataclass(frozen=True, slots=True)
class Update:
    """A character, and the imported sheet that bears its name."""

    row: CharacterRow
    record: SheetRecord

    @property
    def edit(self) -> Edit:
        """What the sheet gives. A list that it leaves out is kept: many files hold the scores alone."""
        sheet = self.record.sheet
        return Edit(sheet.stats, {s: sheet.entries(s) for s in Section if sheet.entries(s)})


def sort_out(
    ctx: CampaignContext, rows: Sequence[CharacterRow], records: Sequence[SheetRecord]
) -> tuple[list[SheetRecord], list[Update]]:
    """Tell the new characters from those that the caller has already, and may change."""
    own = (row for row in rows if ctx.member.narrator or row.owner == ctx.member.id)
    named = {fold(row.name): row for row in sorted(viewer.of(ctx).among(own), key=lambda row: row.npc)}
    found = [(named.get(fold(record.name)) if record.count == 1 else None, record) for record in records]
    new = [record for row, record in found if not row]
    return new, [Update(row, record) for row, record in found if row]


def describe(ctx: CampaignContext, update: Update) -> Iterator[Wording]:
    """Say what an update would change, and what it would not."""
    rights.require_in_view(ctx, update.row)
    row, record = viewer.of(ctx).seen(update.row), update.record
    changes = list(sheets.changes(ctx, row.sheet, update.edit.applied_to(row.sheet)))
    yield Text("import-exists" if changes else "import-exists-same", name=row.who)
    yield from changes
    if kept := [s for s in Section if row.sheet.entries(s) and not record.sheet.entries(s)]:
        yield Text("import-lists-kept", lists=listed(Text(f"sheet-{section}") for section in kept))
    other_side = record.side and read_side(ctx, record.side, [row]) != row.side
    if other_side or (record.hidden and not row.hidden) or record.npc not in (None, row.npc):
        yield Text("import-sheet-only")


def fingerprint(updates: Sequence[Update]) -> str:
    """Return a mark of the sheets that would be replaced, to tell at the tap whether they are those shown."""
    return sheets.fingerprint(repr([(update.row.id, update.row.sheet) for update in updates]))


def apply(ctx: CampaignContext, updates: Sequence[Update]) -> Iterator[Wording]:
    """Change each sheet as an edit would, so that a player's change may have to wait."""
    for update in updates:
        rights.require_in_view(ctx, update.row)
        outcome = editing.change_sheet(ctx, update.row, update.edit) or [Text("edit-nothing")]
        yield Text("sheet-file-note", name=update.row.who, note=outcome[0])
        yield from outcome[1:] if len(updates) == 1 else ()
    for row in {update.row.scene_id: update.row for update in updates}.values():
        approving.recheck(ctx, row)
