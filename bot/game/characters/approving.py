"""Sheets and changes that wait for a narrator."""

from collections.abc import Sequence

from bot.game import cast, journal, naming, queue, rights, slots, staging
from bot.game.characters import sheets
from bot.game.reply import Menu, Reply, say
from bot.game.table import Table
from bot.game.table_rules import APPROVAL, JOINING
from bot.store.documents import Button, Post, Tone
from bot.store.rows import CharacterRow, Kind, MemberRow, Status
from rules.events import Event
from rules.sheet import Sheet
from rules.text import Refusal, Text, Wording


def must_knock(table: Table, member: MemberRow) -> bool:
    """Say whether a member is a newcomer, in a campaign where those wait for the narrator."""
    if member.narrator or table.campaign.house.value(JOINING) != APPROVAL:
        return False
    return not any(row.status == Status.ACTIVE or row.played for row in table.owned(member))


def objections(table: Table, sheet: Sheet, *, typed_stats: bool) -> list[Text]:
    """Say how a player's sheet is outside the creation rules."""
    typed = [Text("approval-typed")] if typed_stats and table.system.rolls_stats else []
    return [*typed, *table.system.objections(sheet, table.campaign.house)]


def is_waiting(row: CharacterRow) -> bool:
    """Say whether a character, or a change to it, waits for a narrator."""
    return row.status == Status.PENDING or bool(row.proposed)


def proposal(table: Table, row: CharacterRow) -> list[Text]:
    """Say what a character's waiting change would do to its sheet as it is now."""
    return list(sheets.changes(table, row.sheet, row.proposed.applied_to(row.sheet))) if row.proposed else []


def buttons(row: CharacterRow) -> tuple[Button, ...]:
    """Return the narrator's two answers. They hold only for the sheet that they were shown with."""
    args = (row.id, _version(row))
    return (
        Button(Text("approval-button-yes"), "approve", args, Tone.MAIN),
        Button(Text("approval-button-no"), "refuse", args),
    )


def ask(table: Table, row: CharacterRow, reasons: Sequence[Wording]) -> None:
    """Tell the table that something waits for a narrator, and why."""
    request = tuple(map(Event, (_headline(row), *proposal(table, row), *reasons)))
    look = Button(Text("sheet-button-show"), "sheet", (row.id,))
    post = Post(events=request, buttons=(*buttons(row), look))
    journal.publish(table, journal.scene_here(table), Kind.NOTICE, post)


def admit(table: Table, row: CharacterRow) -> None:
    """Put a character in play, in the caller's scene."""
    row.status = Status.ACTIVE
    cast.enter(table, journal.scene_here(table), row)
    journal.announce(table, Text("character-joins", name=row.who))


def recheck(table: Table, row: CharacterRow) -> None:
    """Send back the lines that a change to a character has made illegal."""
    if scene := staging.scene_of(table, row):
        queue.recheck(table, scene)


def decide(
    table: Table, character: str | None = None, refuse: bool = False, note: str | None = None
) -> Reply:
    """Approve or refuse what waits for a character. With no character, list what waits."""
    rights.require_narrator(table)
    if character:
        return _decide(table, naming.anywhere(table, character), refuse, slots.free_text(note or ""))
    waiting = [row for row in table.roster() if is_waiting(row)]
    if not waiting:
        return say(Text("approval-none"))
    menu = Menu(Text("approval-menu"), "sheet", (), naming.options(table, waiting[:25]))
    return say(*map(_headline, waiting), controls=[menu])


def decide_by_button(table: Table, character: str, version: str, *, refuse: bool = False) -> Reply:
    """Approve or refuse, unless the sheet has changed since the button was shown."""
    rights.require_narrator(table)
    row = table.character(character)
    if row is None or row.status == Status.RETIRED:
        raise Refusal("approval-gone")
    if is_waiting(row) and version != _version(row):
        lines = [Text("approval-stale", name=row.who), *proposal(table, row)]
        return Reply(lines, row.name, sheets.explain(table, row.character), buttons(row))
    return _decide(table, row, refuse, "")


def _decide(table: Table, row: CharacterRow, refuse: bool, note: str) -> Reply:
    if not is_waiting(row):
        raise Refusal("approval-nothing", name=row.who)
    what = "sheet" if row.status == Status.PENDING else "change"
    verdict = Text(f"approval-{what}-{'refused' if refuse else 'granted'}", name=row.who)
    lines: list[Wording] = [verdict, *proposal(table, row), note]
    said = tuple(Event(line) for line in lines if line)
    journal.tell(table, said, kind=Kind.NOTICE)
    if not refuse:
        _grant(table, row)
    elif player := table.members.get(row.owner or ""):
        journal.send_letter(table, [player], Post(events=said))
    if refuse and row.status == Status.PENDING:
        row.status = Status.RETIRED
    row.proposed = None
    return say(verdict)


def _grant(table: Table, row: CharacterRow) -> None:
    if row.proposed:
        row.sheet = row.proposed.applied_to(row.sheet)
    sheets.check(table, row.sheet)
    if row.status == Status.PENDING:
        admit(table, row)
    recheck(table, row)


def _headline(row: CharacterRow) -> Text:
    return Text("approval-sheet" if row.status == Status.PENDING else "approval-change", name=row.who)


def _version(row: CharacterRow) -> str:
    versions = (row.sheet, row.proposed.applied_to(row.sheet) if row.proposed else row.sheet)
    return sheets.fingerprint(repr([(sorted(s.stats.items()), s.skills, s.gear, s.spells) for s in versions]))
