"""Excel's older XLS workbooks."""

import io
import struct
from typing import Any

from bot.formats.sheets.cells import SLOT_LIMIT, Book, Span, Uncomputed, refuse_size, show_number

# Kinds of record, as the format's specification [MS-XLS] numbers them.
_NEW_TAB, _TAB_NAME = 0x0809, 0x0085
_ONE_CELL = {0x0006, 0x00D6, 0x00FD, 0x0201, 0x0203, 0x0204, 0x0205, 0x027E}
_CELL_RUNS = {0x00BD, 0x00BE}
_TAB_LIMIT = 1000


def load_xls(data: bytes) -> Book:
    """Return the cells of each tab."""
    import olefile
    import xlrd

    # xlrd can open the container too, but loops for ever on some damaged ones.
    with olefile.OleFileIO(io.BytesIO(data), raise_defects=olefile.DEFECT_INCORRECT) as container:
        stream = container.openstream("Workbook" if container.exists("Workbook") else "Book").read()
    _check_size(stream)
    book, slots = Book(), 0
    with xlrd.open_workbook(
        file_contents=stream, logfile=io.StringIO(), formatting_info=True, on_demand=True, ragged_rows=True
    ) as source:
        for index in range(source.nsheets):
            tab = source.sheet_by_index(index)
            slots += tab.nrows + sum(map(tab.row_len, range(tab.nrows)))
            if slots > SLOT_LIMIT:
                refuse_size()
            if book.open(tab.name, not tab.visibility):
                for row, cells in enumerate(tab.get_rows(), 1):
                    for column, cell in enumerate(cells, 1):
                        book.put(row, column, _show(cell, source) if cell.value != "" else "")
                book.merge([Span(top + 1, left + 1, end, side) for top, end, left, side in tab.merged_cells])
            source.unload_sheet(index)
    return book


def _check_size(stream: bytes) -> None:
    """Refuse a sparse workbook before xlrd pads each of its rows up to the last cell."""
    widths: dict[tuple[int, int], int] = {}
    at = tab = named = 0
    while at + 8 <= len(stream):
        kind, size, row, column = struct.unpack_from("<4H", stream, at)
        at += 4 + size
        tab, named = tab + (kind == _NEW_TAB), named + (kind == _TAB_NAME)
        if kind in _CELL_RUNS:
            (column,) = struct.unpack_from("<H", stream, at - 2)
        if kind in _ONE_CELL | _CELL_RUNS:
            widths[tab, row] = max(widths.get((tab, row), 0), column + 1)
    # Each tab is stored once. More names than tabs would have one of them read over and over.
    if sum(widths.values()) > SLOT_LIMIT or named > min(tab, _TAB_LIMIT):
        refuse_size()


def _show(cell: Any, source: Any) -> str:
    import xlrd

    match cell.ctype:
        case xlrd.XL_CELL_ERROR:
            return Uncomputed(xlrd.error_text_from_code.get(cell.value, "=…"))
        case xlrd.XL_CELL_BOOLEAN:
            return str(bool(cell.value))
        case xlrd.XL_CELL_DATE:
            return str(xlrd.xldate_as_datetime(cell.value, source.datemode))
        case xlrd.XL_CELL_NUMBER:
            number_format = source.format_map[source.xf_list[cell.xf_index].format_key]
            return show_number(cell.value, number_format.format_str)
    return str(cell.value).strip()
