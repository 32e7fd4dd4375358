"""Making a player's character: from a pregen, typed, rolled, or through a form."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from pydantic import ConfigDict, TypeAdapter

from bot.game import cast, journal
from bot.game.characters import approving, sheets, templates, uploads
from bot.game.characters.register import Register
from bot.game.characters.sheets import TypedSheet
from bot.game.reply import Form, Reply, say
from bot.game.table import Table
from bot.store.documents import Button, Tone
from bot.store.rows import CharacterRow, Status
from rules.names import fold
from rules.sheet import Sheet
from rules.stage import Stage
from rules.state import State
from rules.text import Refusal, Text, Wording

_DRAFT = "create"
NO_DRAFT = "-"


@dataclass(frozen=True, slots=True)
class Request:
    """What a user has said of the character they want."""

    __pydantic_config__ = ConfigDict(ser_json_bytes="base64", val_json_bytes="base64")

    name: str = ""
    typed: TypedSheet = field(default_factory=TypedSheet)
    pregen: str | None = None
    portrait: bytes | None = None


_REQUEST = TypeAdapter(Request)


def create(table: Table, request: Request) -> Reply:
    """Make a character. With no stats and no dice to roll them, open the form instead."""
    if request.pregen or request.typed.stats or table.system.rolls_stats:
        return _make(table, request, _draw_up(table, request))
    Register(table).free_name(request.name, _dead_namesake(table, request.name))
    if request.portrait:  # A form must open within seconds, which the download may have used up.
        return _set_aside(table, request, Text("character-portrait-kept"))
    return _form(table, request, NO_DRAFT)


def open_form(table: Table, token: str = NO_DRAFT) -> Reply:
    """Open the guided form, with what the caller's draft holds."""
    return _form(table, _drafted(table, token), token)


def submit_form(
    table: Table,
    token: str,
    *,
    name: str,
    stats: str = "",
    skills: str = "",
    gear: str = "",
    spells: str = "",
) -> Reply:
    """Make a character from the form. If that is refused, what was typed is kept for another try."""
    request = replace(_drafted(table, token), name=name, typed=TypedSheet(stats, skills, gear, spells))
    try:
        sheet = _draw_up(table, request)
    except Refusal as refusal:
        return _set_aside(table, request, Text("refused", reason=refusal.text))
    if token != NO_DRAFT:
        table.ledger.delete(uploads.draft(table, _DRAFT, token))
    return _make(table, request, sheet)


def reasons_to_wait(table: Table, sheet: Sheet, *, typed_stats: bool) -> list[Text]:
    """Say why the caller's new character must wait for a narrator, if it must."""
    if table.member.narrator:
        return []
    newcomer = [Text("approval-newcomer")] if approving.must_knock(table, table.member) else []
    return [*newcomer, *approving.objections(table, sheet, typed_stats=typed_stats)]


def hand_over(table: Table, row: CharacterRow, reasons: Sequence[Text]) -> None:
    """Make a new character the caller's, and put it in play unless it has reasons to wait."""
    row.owner, table.member.playing = table.member.id, row.id
    if reasons:
        row.status = Status.PENDING
        approving.ask(table, row, reasons)
    else:
        approving.admit(table, row)


def _draw_up(table: Table, request: Request) -> Sheet:
    """Return the sheet asked for, which has no stats if they are to be rolled. Nothing is changed yet."""
    Register(table).free_name(request.name, _dead_namesake(table, request.name))
    sheet = Sheet()
    if request.pregen:
        _, sheet = templates.take(table, templates.pregens(table), request.pregen, Text("what-pregen"))
    sheet = sheets.read(table, request.typed).applied_to(sheet)
    if sheet.stats or not table.system.rolls_stats:
        sheets.check(table, sheet)
    return sheet


def _make(table: Table, request: Request, sheet: Sheet) -> Reply:
    _succeed_the_dead(table, request.name)
    register = Register(table)
    if not request.pregen:
        first = not any(not row.npc and table.system.alive(row.character) for row in register.rows)
        sheet = table.system.outfit(sheet, table.campaign.language, first)
    row = register.enrol(request.name, sheet)
    reasons = _roll(table, row) if table.system.rolls_stats and not sheet.stats else []
    typed_stats = bool(sheet.stats and request.typed.stats)
    reasons += reasons_to_wait(table, row.sheet, typed_stats=typed_stats)
    if request.portrait:
        uploads.set_portrait(table, row, request.portrait)
    hand_over(table, row, reasons)
    advice = [] if request.pregen else table.system.advice(row.sheet, table.campaign.house)
    return _receipt(table, row, reasons, advice)


def _own_dead(table: Table) -> list[CharacterRow]:
    mine = (row for row in table.owned(table.member) if row.owner == table.member.id)
    return [row for row in mine if row.status == Status.ACTIVE and not table.system.alive(row.character)]


def _dead_namesake(table: Table, name: str) -> CharacterRow | None:
    return next((row for row in _own_dead(table) if fold(row.name) == fold(name)), None)


def _succeed_the_dead(table: Table, name: str) -> None:
    """Take the caller's dead off the board. One whose name lives on in the newcomer is retired."""
    for row in _own_dead(table):
        cast.leave(table, row)
    if namesake := _dead_namesake(table, name):
        namesake.status, namesake.borrower, namesake.proposed = Status.RETIRED, None, None


def _roll(table: Table, row: CharacterRow) -> list[Text]:
    """Roll a character's stats in public, and say if its player is shopping for better dice."""
    stage = Stage(State(table.campaign.house, {row.id: row.character}), table.services.fresh_dice)
    row.sheet = replace(row.sheet, stats=table.system.roll_stats(stage, row.id))
    journal.tell(table, stage.events)
    earlier = [other for other in table.owned(table.member) if other.owner == table.member.id]
    if earlier and table.system.alive(earlier[-1].character) and not table.member.narrator:
        return [Text("approval-rolled-again", name=earlier[-1].who)]
    return []


def _receipt(table: Table, row: CharacterRow, reasons: Sequence[Text], advice: Sequence[Text]) -> Reply:
    lines = [Text("character-waits", name=row.who), *reasons] if reasons else [Text("character-ready")]
    if not (row.sheet.skills or row.sheet.gear):
        lines.append(Text("character-bare"))
    lines += advice
    edit = Button(Text("sheet-button-edit"), "edit", (row.id,))
    return Reply(lines, row.name, sheets.explain(table, row.character), [edit])


def _form(table: Table, request: Request, token: str) -> Reply:
    boxes = sheets.boxes(table, request.typed)
    if table.system.rolls_stats:
        boxes[0] = replace(boxes[0], label=Text("sheet-stats-or-dice"))
    fields = [sheets.name_box(request.name), *boxes]
    return Reply(form=Form(Text("character-form-title"), "create", (token,), fields))


def _set_aside(table: Table, request: Request, why: Wording) -> Reply:
    token = uploads.keep_draft(table, _DRAFT, _REQUEST.dump_json(request))
    return say(why, controls=[Button(Text("character-button-form"), "guide", (token,), Tone.MAIN)])


def _drafted(table: Table, token: str) -> Request:
    return (
        Request() if token == NO_DRAFT else _REQUEST.validate_json(uploads.draft(table, _DRAFT, token).data)
    )
