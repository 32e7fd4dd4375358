"""Sheets from a file: shown first, and saved on a confirming tap."""

from collections.abc import Sequence
from dataclasses import dataclass

from pydantic import TypeAdapter

from bot.formats.sheets import Reading, SheetRecord, read_sheets
from bot.game import cast, journal, scenes
from bot.game.characters import creating, sheets, uploads
from bot.game.characters.register import Register, read_side
from bot.game.reply import Panel, Reply, say
from bot.game.table import Table
from bot.store.documents import Button, Tone
from bot.store.rows import CharacterRow
from rules.character import FOES, HEROES, Character
from rules.house import House
from rules.system import System
from rules.text import Refusal, Text, Wording, listed

PLAYER_LIMIT = 10
_SHOWN = 25
_DRAFT = "import"
_AS_HEROES, _AS_NPCS = "pc", "npc"
_RECORDS = TypeAdapter(tuple[SheetRecord, ...])


@dataclass(frozen=True, slots=True)
class Upload:
    """A file that has been read, and its sheets as they are kept until the tap."""

    reading: Reading
    packed: bytes


def unpack(data: bytes, filename: str, system: System, house: House) -> Upload:
    """Read a file. This can take seconds, and needs no database."""
    reading = read_sheets(data, filename, system, house)
    return Upload(reading, _RECORDS.dump_json(reading.records))


def preview(table: Table, upload: Upload) -> Reply:
    """Show what a file holds, and keep it for the caller to confirm."""
    records, ignored = upload.reading.records, upload.reading.ignored
    _check(table, Register(table), records)
    lines: list[Wording] = [Text("import-read", count=sum(record.count for record in records))]
    lines += [Text("import-ignored", ignored=listed(ignored))] if ignored else []
    lines += dict.fromkeys(
        Text("import-will-wait", name=record.name, reason=reason)
        for record in records
        for reason in creating.reasons_to_wait(table, record.sheet, typed_stats=True)
    )
    token = uploads.keep_draft(table, _DRAFT, upload.packed)
    return Reply(lines, Text("import-title"), _panels(table, records), _buttons(table, records, token))


def confirm(table: Table, token: str, unsaid: str) -> Reply:
    """Save the sheets that were shown. `unsaid` is what they are where the file does not say."""
    draft, register = uploads.draft(table, _DRAFT, token), Register(table)
    records = _RECORDS.validate_json(draft.data)
    _check(table, register, records)
    table.ledger.delete(draft)
    default = unsaid == _AS_NPCS and table.member.narrator
    singles_first = sorted(records, key=lambda record: record.count > 1)  # Groups number on from them.
    rows = [row for record in singles_first for row in _enrol(table, register, record, default)]
    return say(Text("import-saved", count=len(rows)), *_place(table, rows))


def _is_npc(record: SheetRecord) -> bool | None:
    return True if record.hidden or record.count > 1 else record.npc


def _check(table: Table, register: Register, records: Sequence[SheetRecord]) -> None:
    if not table.member.narrator:
        if npcs := [record.name for record in records if _is_npc(record)]:
            raise Refusal("import-npc-narrator", name=npcs[0])
        if len(records) > PLAYER_LIMIT:
            raise Refusal("import-too-many", limit=PLAYER_LIMIT)
    register.require_room(sum(record.count for record in records))
    for record in records:
        sheets.check(table, record.sheet)
        if record.count == 1:
            register.free_name(record.name)


def _enrol(table: Table, register: Register, record: SheetRecord, default: bool) -> list[CharacterRow]:
    npc = default if (said := _is_npc(record)) is None else said
    side = FOES if npc else HEROES
    if record.side and table.member.narrator:
        side = read_side(table, record.side, register.rows)
    names = register.numbered(record.name, record.count) if record.count > 1 else [record.name]
    rows = [register.enrol(name, record.sheet) for name in names]
    for row in rows:
        row.npc, row.side, row.hidden = npc, side, record.hidden
    return rows


def _place(table: Table, rows: Sequence[CharacterRow]) -> Sequence[Wording]:
    """Bring the newcomers into this scene, or leave a narrator's offstage if they do not all fit."""
    if not table.member.narrator:
        for row in rows:
            creating.hand_over(table, row, creating.reasons_to_wait(table, row.sheet, typed_stats=True))
        return [Text("character-joins" if row.scene_id else "approval-sheet", name=row.who) for row in rows]
    for row in rows:
        row.owner = None if row.npc else table.member.id
    if len(table.cast(table.scene_here)) + len(rows) > cast.CAST_LIMIT:
        return [Text("import-offstage", limit=cast.CAST_LIMIT)]
    for row in rows:
        cast.enter(table, journal.scene_here(table), row)
    hint = [Text("import-hand-over")] if sum(not row.npc for row in rows) > 1 else []
    return [*scenes.announce_group(table, rows, "enters").lines, *hint]


def _panels(table: Table, records: Sequence[SheetRecord]) -> list[Panel]:
    if len(records) == 1:
        character = Character("", records[0].name, records[0].sheet)
        return [Panel(Text("sheet-name"), [_heading(records[0])]), *sheets.explain(table, character)]
    panels = [
        Panel(
            _heading(record), [part for part in sheets.as_typed(table, record.sheet).parts().values() if part]
        )
        for record in records[:_SHOWN]
    ]
    if rest := records[_SHOWN:]:
        names = listed([*(record.name for record in rest[:_SHOWN]), "…" if len(rest) > _SHOWN else ""])
        panels.append(Panel(Text("import-more", count=len(rest)), [names]))
    return panels


def _heading(record: SheetRecord) -> Wording:
    name = f"{record.name} ×{record.count}" if record.count > 1 else record.name
    marks = (Text("sheet-npc") if _is_npc(record) else "", Text("sheet-hidden") if record.hidden else "")
    return listed((name, *marks), " · ")


def _buttons(table: Table, records: Sequence[SheetRecord], token: str) -> list[Button]:
    if table.member.narrator and any(_is_npc(record) is None for record in records):
        return [
            Button(Text("import-button-heroes"), "import", (token, _AS_HEROES), Tone.MAIN),
            Button(Text("import-button-npcs"), "import", (token, _AS_NPCS), Tone.MAIN),
        ]
    return [Button(Text("import-button-save"), "import", (token, _AS_HEROES), Tone.MAIN)]
