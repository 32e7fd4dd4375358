"""A character's sheet, and the campaign's list of characters."""

from bot.game import naming, rights
from bot.game.characters import adjusting, approving, orders, sheets
from bot.game.characters.register import side_label
from bot.game.reply import File, Menu, Panel, Reply, say
from bot.game.table import Table
from bot.store import queries
from bot.store.documents import Button
from bot.store.rows import CharacterRow, Status
from rules.character import Gauge
from rules.text import Text, Wording, listed

_BAR_CELLS = 10
_LISTED = 100
_MENU_LIMIT = 25


def sheet(table: Table, character: str | None = None) -> Reply:
    """Show a character: all of it, or only what anyone can see if its scores are secret."""
    row = naming.named_or_own(table, character)
    lines = [listed((side_label(row.side), *_marks(table, row)), " · "), _condition(table, row)]
    lines += [Text("sheet-position", position=row.position)] if row.position else []
    if not rights.sees_scores(table, row):
        return Reply([*lines, Text("sheet-secret")], row.name, thumbnail=_portrait(table, row))
    return Reply(lines, row.name, _panels(table, row), _controls(table, row), thumbnail=_portrait(table, row))


def roster(table: Table) -> Reply:
    """List the characters that exist for the caller, players' first."""
    seen = sorted((row for row in table.roster() if rights.sees(table, row)), key=lambda row: row.npc)
    if not seen:
        return say(Text("roster-empty"))
    by_side: dict[str, list[Wording]] = {}
    for row in seen[:_LISTED]:
        about = listed((_condition(table, row), *_marks(table, row), _elsewhere(table, row)), " · ")
        by_side.setdefault(row.side, []).append(Text("roster-line", name=row.who, about=about))
    more = [Text("roster-more", count=len(seen) - _LISTED)] if len(seen) > _LISTED else []
    panels = [Panel(side_label(side), lines) for side, lines in by_side.items()]
    menu = Menu(Text("roster-menu"), "sheet", (), naming.options(table, seen[:_MENU_LIMIT]))
    return Reply(more, Text("roster-title"), panels, [menu])


def bar(gauge: Gauge) -> str:
    """Draw a gauge. It looks full or empty only when it is."""
    span, value = gauge.high - gauge.low, gauge.value - gauge.low
    cells = min(span, _BAR_CELLS)
    filled = cells if value >= span else 0 if value <= 0 else max(1, value * cells // span)
    return "▰" * filled + "▱" * (cells - filled)


def _panels(table: Table, row: CharacterRow) -> list[Panel]:
    panels = [
        Panel(Text("sheet-state"), [_gauge_line(g) for g in adjusting.gauges(table, row) if g.shown]),
        *sheets.explain(table, row.character),
        Panel(Text("sheet-remarks"), table.system.remarks(row.character, table.campaign.house)),
        Panel(Text("sheet-orders"), orders.describe(table, row) if rights.controls(table, row) else []),
        Panel(Text("sheet-proposed"), approving.proposal(table, row)),
    ]
    return [panel for panel in panels if panel.lines]


def _gauge_line(gauge: Gauge) -> Text:
    if not gauge.levels:
        return Text("sheet-gauge", name=gauge.label, bar=bar(gauge), value=gauge.value, high=gauge.high)
    drawn = bar(gauge) if len(gauge.levels) > 2 else ""
    return Text("sheet-level", name=gauge.label, level=listed((drawn, adjusting.level(gauge)), " "))


def _condition(table: Table, row: CharacterRow) -> Wording:
    return table.system.condition(row.character, table.campaign.house)


def _marks(table: Table, row: CharacterRow) -> list[Text]:
    marks = {
        "npc": row.npc,
        "hidden": row.hidden,
        "yours": table.member.id in (row.owner, row.borrower),
        "lent": row.borrower is not None,
        "pending": row.status == Status.PENDING,
    }
    return [Text(f"sheet-{mark}") for mark, applies in marks.items() if applies]


def _elsewhere(table: Table, row: CharacterRow) -> Wording:
    here = table.scene_here is not None and row.scene_id == table.scene_here.id
    return "" if here or row.status != Status.ACTIVE else Text("roster-elsewhere")


def _controls(table: Table, row: CharacterRow) -> list[Button]:
    narrator = table.member.narrator
    buttons = list(approving.buttons(row)) if narrator and approving.is_waiting(row) else []
    if narrator or row.owner == table.member.id:
        buttons.append(Button(Text("sheet-button-edit"), "edit", (row.id,)))
    return buttons


def _portrait(table: Table, row: CharacterRow) -> File | None:
    stored = queries.portrait(table.ledger, table.campaign.id, row.id) if row.has_portrait else None
    return File("portrait.png", stored.png, row.name) if stored else None
