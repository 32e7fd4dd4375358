"""CSV, with commas, semicolons or tabs, and Markdown's tables."""

import csv
import io
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice

from bot.formats.sheets.card import find_cards, read_cards
from bot.formats.sheets.cells import CELL_LIMIT, Cells, Grid
from bot.formats.sheets.labels import Labels
from bot.formats.sheets.records import Roster, located
from bot.formats.sheets.table import HEADER_ROWS, Layout, find_layout, read_table
from rules.text import Refusal, Text

_DELIMITERS = ",;\t|"
# A spreadsheet that expects the other delimiter begins a cell after a comma or a semicolon too.
_FORMULA = re.compile(r"(?:^|(?<=[,;]))(?='*+[=+\-@＝＋－＠])")
_GUARD = re.compile(r"(?:^|(?<=[,;]))'(?='*+[=+\-@＝＋－＠])")
_RULE = re.compile(r"sep=.|[|: ]*+-[-|: ]*+")


def find_delimiter(text: str, labels: Labels) -> tuple[str, Layout] | None:
    """Return the delimiter under which the text has labels, and where they are."""
    for delimiter in _DELIMITERS:
        top: Grid = {}
        with suppress(Refusal):  # A fault further down is reported once the delimiter is known.
            for number, row in islice(_rows(text, delimiter), HEADER_ROWS):
                top[number] = _cells(row)
        if all(len(cells) < 2 for cells in top.values()):
            continue
        if layout := find_layout(top, labels):
            return delimiter, layout
        if find_cards(top, labels):
            return delimiter, Layout(1, turned=True)
    return None


def read_csv(text: str, delimiter: str, layout: Layout, labels: Labels, roster: Roster) -> None:
    """Read every character of a delimited text."""
    grid: Grid = {}
    width = size = 0
    for number, row in _rows(text, delimiter):
        grid[number] = _cells(row)
        size += len(grid[number]) + 1
        if size > CELL_LIMIT:
            raise Refusal("sheet-file-too-wide")
        if number == layout.start and not layout.turned:
            width = len(row)
    if read_cards(grid, labels, roster):
        return
    for number, cells in grid.items():
        if width and number > layout.start and max(cells, default=0) > width:
            with located(layout.place(number)):
                raise Refusal("sheet-file-overflow", delimiter=delimiter)
    read_table(grid, layout, labels, roster)


def write_csv(table: Sequence[Sequence[str | int]], language: str) -> bytes:
    """Write what Excel opens with a double click: a byte order mark, and the language's delimiter."""
    out = io.StringIO()
    writer = csv.writer(out, delimiter=";" if language == "fr" else ",")
    writer.writerows([_FORMULA.sub("'", str(cell)) for cell in row] for row in table)
    return out.getvalue().encode("utf-8-sig")


def _rows(text: str, delimiter: str) -> Iterator[tuple[int, list[str]]]:
    """Yield the rows that hold something, numbered as a spreadsheet would."""
    # Strict parsing catches a quote left open, which would swallow the rows after it.
    # It also refuses spaces after a closing quote, so those go first.
    cell = rf'("(?:[^"]++|"")*+") *+(?=[{delimiter}\n]|$)|("(?s:.*)|[^{delimiter}\n ][^{delimiter}\n]*+)'
    if '" ' in text:
        text = re.sub(cell, r"\1\2", text)
    number = 0
    try:
        rows = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=True)
        for number, row in enumerate(rows, 1):
            if "".join(row).strip() and not _RULE.fullmatch(delimiter.join(row)):
                yield number, row
    except csv.Error:
        with located(Text("sheet-file-row", number=number + 1)):
            raise Refusal("sheet-file-quotes") from None


def _cells(row: Sequence[str]) -> Cells:
    if len(row) > CELL_LIMIT:
        raise Refusal("sheet-file-too-wide")
    return {column: _GUARD.sub("", cell.strip()) for column, cell in enumerate(row, 1) if cell.strip()}
