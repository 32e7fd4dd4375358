"""A grid of cells, as a spreadsheet shows it."""

import re
from dataclasses import dataclass
from typing import NoReturn, TypeAlias

from bot.formats.sheets.records import FILE_LIMIT
from rules.language.names import NAME_LIMIT
from rules.text import Refusal, Text, Wording, listed

Cells: TypeAlias = dict[int, str]
Grid: TypeAlias = dict[int, Cells]
"""The cells that hold something, by row and then column, both in order and counted from 1."""

CELL_LIMIT = 200_000
SLOT_LIMIT = 3_000_000
"""Empty rows and cells count too: a reader walks over them to reach the far corner of a sparse sheet."""
_TEXT_LIMIT = 2 * FILE_LIMIT


class Uncomputed(str):
    """A formula that failed, or that was saved without its result."""


class Spanned(str):
    """A merged cell's text, in each of the cells that it covers after the first."""


@dataclass(frozen=True, slots=True)
class Span:
    """Merged cells: the first row and column, and the last."""

    top: int
    left: int
    bottom: int
    right: int


class Book:
    """A workbook's tabs by title, None for a hidden one. It refuses as soon as it holds too much."""

    def __init__(self) -> None:
        self.tabs: dict[str, Grid | None] = {}
        self._grid: Grid = {}
        self._count = self._length = 0

    def open(self, title: str, visible: bool) -> bool:
        """Begin a tab, and say whether it is to be read."""
        self._grid = {}
        self.tabs[title] = self._grid if visible else None
        return visible

    def put(self, row: int, column: int, text: str) -> None:
        """Fill a cell of the tab."""
        if text:
            self._grid.setdefault(row, {})[column] = text
            self._count, self._length = self._count + 1, self._length + len(text)
        if self._count > CELL_LIMIT or self._length > _TEXT_LIMIT:
            refuse_size()

    def merge(self, spans: list[Span]) -> None:
        """Repeat each merged cell in the cells that it covers, as far as the tab is filled."""
        height, width = max(self._grid, default=0), max(map(max, self._grid.values()), default=0)
        for span in spans:
            if text := self._grid.get(span.top, {}).get(span.left):
                copy = text if isinstance(text, Uncomputed) else Spanned(text)
                for row in range(span.top, min(span.bottom, height) + 1):
                    for column in range(span.left + (row == span.top), min(span.right, width) + 1):
                        self.put(row, column, copy)
        for row in sorted(self._grid):
            self._grid[row] = dict(sorted(self._grid.pop(row).items()))


def show_number(value: float, number_format: str) -> str:
    """Return a number as its cell shows it: 0.7 is `70 %` in a cell formatted so."""
    percent = "%" in re.sub(r'"[^"]*"|\\.', "", number_format[:100])
    return f"{value * 100:.12g} %" if percent else f"{value:.12g}"


def require_result(cell: str) -> str:
    """Return a cell, unless it is a formula with no result."""
    if isinstance(cell, Uncomputed):
        raise Refusal("sheet-file-formula", typed=cell[:NAME_LIMIT])
    return cell


def place(tab: str, row: int | None, column: int | None, label: str = "") -> Wording:
    """Name a row, a column or a cell as a spreadsheet does."""
    parts = [
        Text("sheet-file-tab", name=tab) if tab else "",
        Text("sheet-file-row", number=row) if row else "",
        Text("sheet-file-column", letters=_letters(column)) if column else "",
    ]
    return listed([listed(parts), f"({label[:NAME_LIMIT]})" if label else ""], " ")


def refuse_size(*_: object) -> NoReturn:
    """Refuse a file that would cost too much to read."""
    raise Refusal("sheet-file-too-wide")


def _letters(column: int) -> str:
    return _letters((column - 1) // 26) + chr(ord("A") + (column - 1) % 26) if column else ""
