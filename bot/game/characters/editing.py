"""Changing a character. Its tracks are never touched."""

from dataclasses import dataclass

from bot.game import journal, naming, rights, staging
from bot.game.characters import approving, sheets, uploads
from bot.game.characters.register import Register, read_side, side_label
from bot.game.characters.sheets import TypedSheet
from bot.game.reply import Form, Reply
from bot.game.table import Table
from bot.store.rows import CharacterRow, Kind, Status
from rules.sheet import Sheet
from rules.text import Refusal, Text, Wording


@dataclass(frozen=True, slots=True)
class Change:
    """What a user asks to change."""

    typed: TypedSheet
    name: str | None = None
    side: str | None = None
    portrait: bytes | None = None
    remove_portrait: bool = False


def edit(table: Table, character: str | None, change: Change) -> Reply:
    """Change a character. With nothing to change, open its form."""
    if change == Change(TypedSheet()):
        return open_form(table, character)
    row = _editable(table, character)
    lines = [*_rename(table, row, change.name), *_change_side(table, row, change.side)]
    if change.portrait:
        uploads.set_portrait(table, row, change.portrait)
        lines.append(Text("edit-portrait"))
    elif change.remove_portrait and row.has_portrait:
        uploads.drop_portrait(table, row)
        lines.append(Text("edit-portrait-removed"))
    lines += _change_sheet(table, row, change.typed)
    approving.recheck(table, row)
    return Reply(lines or [Text("edit-nothing")], row.name, sheets.explain(table, row.character))


def open_form(table: Table, character: str | None) -> Reply:
    """Open a character's sheet as a form."""
    row = _editable(table, character)
    fields = [sheets.name_box(row.name), *sheets.boxes(table, sheets.as_typed(table, _wanted(table, row)))]
    marks = "".join(sheets.fingerprint(f"{field.name} {field.value}") for field in fields)
    return Reply(form=Form(Text("edit-form-title"), "rewrite", (row.id, marks), fields))


def submit_form(table: Table, character: str, marks: str, **boxes: str) -> Reply:
    """Apply the boxes that were touched. The others may be stale: play goes on while a form is open."""
    touched = {box: text for box, text in boxes.items() if sheets.fingerprint(f"{box} {text}") not in marks}
    name = touched.pop("name", _editable(table, character).name)
    return edit(table, character, Change(TypedSheet(*map(touched.get, TypedSheet().parts())), name))


def _editable(table: Table, character: str | None) -> CharacterRow:
    row = naming.named_or_own(table, character)
    rights.require_ownership(table, row)
    return row


def _wanted(table: Table, row: CharacterRow) -> Sheet:
    """Return the sheet that the caller's change starts from: a player builds on what they have asked for."""
    return row.proposed.applied_to(row.sheet) if row.proposed and not table.member.narrator else row.sheet


def _rename(table: Table, row: CharacterRow, name: str | None) -> list[Wording]:
    old = row.name
    if name is not None:
        Register(table).rename(row, name)
    return [] if row.name == old else [_announce(table, row, Text("edit-renamed", old=old, name=row.who))]


def _change_side(table: Table, row: CharacterRow, side: str | None) -> list[Wording]:
    if side is None:
        return []
    if not table.member.narrator:
        raise Refusal("edit-side-narrator")
    old, row.side = row.side, read_side(table, side, table.roster())
    news = Text("edit-side", name=row.who, side=side_label(row.side))
    return [] if row.side == old else [_announce(table, row, news)]


def _change_sheet(table: Table, row: CharacterRow, typed: TypedSheet) -> list[Wording]:
    before = _wanted(table, row)
    after = sheets.read(table, typed).applied_to(before)
    if after == before:
        return []
    sheets.check(table, after)
    changes = list(sheets.changes(table, row.sheet, after))
    if not table.member.narrator:
        return [*_ask_for(table, row, after), *changes]
    if not row.npc:
        _announce(table, row, Text("edit-by-narrator", name=row.who), *changes)
    row.sheet = after
    return [Text("edit-done"), *changes]


def _ask_for(table: Table, row: CharacterRow, sheet: Sheet) -> list[Text]:
    """Make a player's change, or have it wait for a narrator."""
    if row.status == Status.PENDING and not row.played:
        return _mend(table, row, sheet)
    if sheet != row.sheet and (reasons := _reasons_to_wait(table, row, sheet)):
        row.proposed = sheets.difference(row.sheet, sheet)
        approving.ask(table, row, reasons)
        return [Text("edit-waits"), *reasons]
    row.sheet, row.proposed = sheet, None
    return [Text("edit-done")]


def _reasons_to_wait(table: Table, row: CharacterRow, sheet: Sheet) -> list[Text]:
    if row.played:
        return [Text("approval-played", name=row.who)]
    return approving.objections(table, sheet, typed_stats=sheet.stats != row.sheet.stats)


def _mend(table: Table, row: CharacterRow, sheet: Sheet) -> list[Text]:
    """Change a sheet that waits. Where nothing is rolled, one that is now within the rules joins the game."""
    reasons = approving.objections(table, sheet, typed_stats=sheet.stats != row.sheet.stats)
    row.sheet = sheet
    if reasons or table.system.rolls_stats or approving.must_knock(table, table.member):
        approving.ask(table, row, reasons)
        return [Text("character-waits", name=row.who), *reasons]
    approving.admit(table, row)
    return [Text("character-ready")]


def _announce(table: Table, row: CharacterRow, news: Text, *details: Wording) -> Text:
    if scene := staging.scene_of(table, row):
        journal.announce(table, news, *details, kind=Kind.NOTICE, scene=scene)
    return news
