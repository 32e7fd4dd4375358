"""XLSX workbooks. openpyxl is slow to load, so it is imported on first use."""

import io
import re
from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import replace
from typing import Any

from bot.formats.sheets.archive import Unpacked, unpack
from bot.formats.sheets.labels import Labels
from bot.formats.sheets.records import FILE_LIMIT, Roster
from bot.formats.sheets.table import CELL_LIMIT, Grid, Uncomputed, find_layout, read_table
from rules.text import Refusal

_SLOT_LIMIT = 3_000_000
"""Empty rows and cells count too: a reader walks over them to reach the far corner of a sparse sheet."""
_TEXT_LIMIT = 2 * FILE_LIMIT
_WIDEST = 50
_ESCAPE = re.compile("_x([0-9A-Fa-f]{4})_")
_TO_ESCAPE = re.compile("_(?=x[0-9A-Fa-f]{4})|[\ufffe\uffff]")


def read_xlsx(data: bytes, filename: str, labels: Labels, roster: Roster) -> None:
    """Read every visible tab that has a header."""
    try:
        tabs = _load(unpack(data))
    except Refusal:
        raise
    except Exception as error:  # A damaged workbook makes openpyxl raise almost anything.
        raise Refusal("sheet-file-unreadable", file=filename) from error
    for title, grid in tabs.items():
        if grid and (layout := find_layout(grid, labels)):
            read_table(grid, replace(layout, tab=title if len(tabs) > 1 else ""), labels, roster)
        elif grid != {}:
            roster.ignore(title)


def write_xlsx(table: Sequence[Sequence[str | int]]) -> bytes:
    """Write one tab, with its header and names frozen. Text is stored as text, never as a formula."""
    from openpyxl import Workbook
    from openpyxl.styles import Font
    from openpyxl.utils import get_column_letter

    book, out = Workbook(), io.BytesIO()
    tab = book.worksheets[0]
    tab.title, tab.freeze_panes = "Narratrice", "B2"
    for column, values in enumerate(zip(*table, strict=True), 1):
        tab.column_dimensions[get_column_letter(column)].width = min(
            max(len(str(v)) for v in values) + 3, _WIDEST
        )
        for row, value in enumerate(values, 1):
            if value != "":
                _fill(tab.cell(row, column), value)
        tab.cell(1, column).font = Font(bold=True)
    book.save(out)
    return out.getvalue()


def _fill(cell: Any, value: str | int) -> None:
    if isinstance(value, int):
        cell.value = value
        return
    cell.value = _TO_ESCAPE.sub(lambda found: f"_x{ord(found[0]):04X}_", value)
    cell.data_type = "s"
    if value.startswith(("=", "+", "-", "@", "'")):
        cell.quotePrefix = True  # Keeps it text when someone edits the cell.


def _load(archive: Unpacked) -> dict[str, Grid | None]:
    """Return each tab's cells, or None for a hidden tab."""
    formulas = set()
    if archive.has_formulas:
        cells = _walk(archive, {}, results=False)
        formulas = {(tab, cell.row, cell.column) for tab, cell in cells if cell.data_type == "f"}
    tabs: dict[str, Any] = {}
    count = length = 0
    for tab, cell in _walk(archive, tabs, results=True):
        if text := _show(cell, (tab, cell.row, cell.column) in formulas):
            tabs[tab].setdefault(cell.row, {})[cell.column] = text
            count, length = count + 1, length + len(text)
        if count > CELL_LIMIT or length > _TEXT_LIMIT:
            raise Refusal("sheet-file-too-wide")
    return tabs


def _walk(archive: Unpacked, tabs: dict[str, Grid | None], results: bool) -> Iterator[tuple[str, Any]]:
    """Yield the cells of the visible tabs, as results or as formulas, and list the tabs in `tabs`."""
    from openpyxl import load_workbook
    from openpyxl.cell.read_only import EMPTY_CELL

    slots = 0
    with closing(load_workbook(archive, read_only=True, data_only=results, keep_links=False)) as book:
        sheets: Sequence[Any] = book.worksheets
        tabs.update({tab.title: {} if tab.sheet_state == "visible" else None for tab in sheets})
        for tab in (tab for tab in sheets if tab.sheet_state == "visible"):
            tab.reset_dimensions()  # The declared size is often wrong.
            for row in tab.iter_rows():
                slots += len(row) + 1
                if slots > _SLOT_LIMIT:
                    raise Refusal("sheet-file-too-wide")
                yield from ((tab.title, cell) for cell in row if cell is not EMPTY_CELL)


def _show(cell: Any, formula: bool) -> str:
    """Return a cell as its reader sees it."""
    value = cell.value
    if cell.data_type == "e" or (formula and value is None and cell.data_type != "str"):
        return Uncomputed(value or "=…")
    if value is None:
        return ""
    if isinstance(value, bool) or not isinstance(value, int | float):
        return _ESCAPE.sub(lambda found: chr(int(found[1], 16)), str(value)).strip()
    percent = "%" in re.sub(r'"[^"]*"|\\.', "", cell.number_format[:100])
    return f"{value * 100:.12g} %" if percent else f"{value:.12g}"
