"""XLSX workbooks, in and out."""

import io
import re
from collections.abc import Iterator, Sequence
from contextlib import closing
from typing import Any

from bot.formats.sheets.archive import Unpacked
from bot.formats.sheets.cells import SLOT_LIMIT, Book, Span, Uncomputed, refuse_size, show_number

_WIDEST = 50
_ESCAPE = re.compile("_x([0-9A-Fa-f]{4})_")
_TO_ESCAPE = re.compile("_(?=x[0-9A-Fa-f]{4})|[\ufffe\uffff]")


def load_xlsx(archive: Unpacked) -> Book:
    """Return the cells of each tab."""
    formulas = set()
    if archive.has_formulas:
        for title, _, cells in _tabs(archive, results=False):
            formulas |= {(title, cell.row, cell.column) for cell in cells if cell.data_type == "f"}
    book = Book()
    for title, visible, cells in _tabs(archive, results=True):
        if book.open(title, visible):
            for cell in cells:
                book.put(cell.row, cell.column, _show(cell, (title, cell.row, cell.column) in formulas))
            book.merge([_span(cells) for cells in archive.merged.get(title, ())])
    return book


def write_xlsx(table: Sequence[Sequence[str | int]]) -> bytes:
    """Write one tab, with its header and names frozen. Text is stored as text, never as a formula."""
    from openpyxl import Workbook
    from openpyxl.styles import Font
    from openpyxl.utils import get_column_letter

    book, out = Workbook(), io.BytesIO()
    tab = book.worksheets[0]
    tab.title, tab.freeze_panes = "Narratrice", "B2"
    for column, values in enumerate(zip(*table, strict=True), 1):
        longest = max(len(str(value)) for value in values)
        tab.column_dimensions[get_column_letter(column)].width = min(longest + 3, _WIDEST)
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


def _tabs(archive: Unpacked, results: bool) -> Iterator[tuple[str, bool, Iterator[Any]]]:
    """Yield each tab's title, whether it is visible, and its cells as results or as formulas."""
    from openpyxl import load_workbook
    from openpyxl.cell.read_only import EMPTY_CELL

    slots = 0

    def cells(tab: Any) -> Iterator[Any]:
        nonlocal slots
        tab.reset_dimensions()  # The declared size is often wrong.
        for row in tab.iter_rows():
            slots += len(row) + 1
            if slots > SLOT_LIMIT:
                refuse_size()
            yield from (cell for cell in row if cell is not EMPTY_CELL)

    with closing(load_workbook(archive, read_only=True, data_only=results, keep_links=False)) as book:
        for tab in book.worksheets:
            visible = tab.sheet_state == "visible"
            yield tab.title, visible, cells(tab) if visible else iter(())


def _span(reference: str) -> Span:
    from openpyxl.utils import range_boundaries

    left, top, right, bottom = range_boundaries(reference)
    return Span(top or 1, left or 1, bottom or SLOT_LIMIT, right or SLOT_LIMIT)


def _show(cell: Any, formula: bool) -> str:
    """Return a cell as its reader sees it."""
    value = cell.value
    if cell.data_type == "e" or (formula and value is None and cell.data_type != "str"):
        return Uncomputed(value or "=…")
    if value is None:
        return ""
    if isinstance(value, bool) or not isinstance(value, int | float):
        return _ESCAPE.sub(lambda found: chr(int(found[1], 16)), str(value)).strip()
    return show_number(value, cell.number_format)
