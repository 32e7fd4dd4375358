"""Reading characters from a grid of cells, one to a row or one to a column."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import islice
from typing import TypeAlias

from bot.formats.sheets.draft import Draft
from bot.formats.sheets.labels import Field, Labels, Meaning
from bot.formats.sheets.records import Roster, located
from rules.names import NAME_LIMIT, fold
from rules.sheet import Section, Stat
from rules.text import Refusal, Text, Wording, listed

Cells: TypeAlias = dict[int, str]
Grid: TypeAlias = dict[int, Cells]
"""The cells that hold something, by row and then column, both in order and counted from 1."""

HEADER_ROWS = 100
CELL_LIMIT = 200_000
_TOTALS = {"total", "totaux", "totals", "somme", "sum"}


class Uncomputed(str):
    """A formula that failed, or that was saved without its result."""


@dataclass(frozen=True, slots=True)
class Layout:
    """Where a grid's labels begin: in a row, or in a column if it is `turned`."""

    start: int
    turned: bool = False
    tab: str = ""

    def place(self, line: int, position: int | None = None, label: str = "") -> Wording:
        """Name a character's row or column, or one cell of it, as a spreadsheet shows it."""
        row, column = (position, line) if self.turned else (line, position)
        parts = [
            Text("sheet-file-tab", name=self.tab) if self.tab else "",
            Text("sheet-file-row", number=row) if row else "",
            Text("sheet-file-column", letters=_letters(column)) if column else "",
        ]
        return listed([listed(parts), f"({label[:NAME_LIMIT]})" if label else ""], " ")


def find_layout(grid: Grid, labels: Labels) -> Layout | None:
    """Find the labels, below any title."""
    top = dict(islice(grid.items(), HEADER_ROWS))
    for turned, lines in ((False, top), (True, _turn(top))):
        for number, cells in islice(lines.items(), HEADER_ROWS):
            if _is_header(cells, labels):
                two_tiers = _is_header(lines.get(number + 1, {}), labels, again=True)
                return Layout(number + two_tiers, turned)
    return None


def read_table(grid: Grid, layout: Layout, labels: Labels, roster: Roster) -> None:
    """Read every character of a grid."""
    for part in _stacked(grid, layout, labels):
        lines = _turn(part) if layout.turned else part
        header = _header(lines, layout, labels)
        _ignore((cells for number, cells in lines.items() if number < layout.start), roster, header)
        table = _Table(header, layout, labels, roster)
        for number, cells in lines.items():
            if number > layout.start and (cells == header or _is_header(cells, labels, again=True)):
                table = _Table(cells, replace(layout, start=number), labels, roster)
            elif number > layout.start:
                table.read(number, cells)


class _Table:
    """The lines under one header."""

    def __init__(self, header: Cells, layout: Layout, labels: Labels, roster: Roster) -> None:
        self._header, self._layout, self._labels, self._roster = header, layout, labels, roster
        self._columns: dict[int, Meaning | tuple[Section, str]] = {}
        self._sums: dict[int, int] = defaultdict(int)
        self._count = 0
        for position, label in header.items():
            if meaning := labels.meaning(label) or labels.entry_column(label):
                self._columns[position] = meaning
            else:
                roster.ignore(label)
        if Field.NAME not in self._columns.values():
            with located(layout.place(layout.start)):
                raise Refusal("sheet-file-no-name-label")

    def read(self, number: int, cells: Cells) -> None:
        """Read one character, unless the line is a note, a subtitle or a total."""
        known = {position: cell for position, cell in cells.items() if position in self._columns}
        if (len(cells) == 1 and not self._is_score(*cells)) or not known or self._is_total(known):
            _ignore([cells], self._roster)
            return
        _ignore(({p: cell} for p, cell in cells.items() if p not in self._header), self._roster)
        draft = Draft(self._labels)
        for position, cell in known.items():
            with located(self._layout.place(number, position, self._header[position])):
                self._put(draft, position, cell)
        with located(self._layout.place(number)):
            self._roster.add(draft.finish())
        self._count += 1

    def _put(self, draft: Draft, position: int, cell: str) -> None:
        column = self._columns[position]
        if isinstance(cell, Uncomputed):
            raise Refusal("sheet-file-formula", typed=cell[:NAME_LIMIT])
        if isinstance(column, tuple):
            draft.tick(*column, cell)
        else:
            draft.put(column, cell)
        if isinstance(column, Stat):
            self._sums[position] += draft.stats.get(column.key, 0)

    def _is_score(self, position: int) -> bool:
        return isinstance(self._columns.get(position), Stat)

    def _is_total(self, cells: Cells) -> bool:
        named = any(self._columns[p] is Field.NAME and fold(cell) in _TOTALS for p, cell in cells.items())
        sums = (
            c == str(self._sums[p]) or isinstance(c, Uncomputed)
            for p, c in cells.items()
            if self._is_score(p)
        )
        return named and self._count > 1 and all(sums)


def _is_header(cells: Cells, labels: Labels, again: bool = False) -> bool:
    """Tell labels from a title. Under a header, a character's name and skills may look like labels too."""
    found = {labels.meaning(cell) for cell in cells.values() if not cell.isdigit()} - {None}
    stats = sum(isinstance(meaning, Stat) for meaning in found)
    if again:
        return stats > 3
    scored = any(cell.isdigit() for cell in cells.values())
    return stats > 2 or (Field.NAME in found and len(found) > 1 and not scored)


def _header(lines: Grid, layout: Layout, labels: Labels) -> Cells:
    """Return the labels. Those missing may be merged with the cell above, and the names' may be blank."""
    header = lines.get(layout.start, {})
    if any(labels.meaning(label) is Field.NAME for label in header.values()):
        return header
    above = lines.get(layout.start - 1, {})
    if any(labels.meaning(label) is Field.NAME for label in above.values()):
        return dict(sorted((above | header).items()))
    first = min(header, default=1)
    return {first - 1: Field.NAME, **header} if first > 1 else header


def _stacked(grid: Grid, layout: Layout, labels: Labels) -> Iterator[Grid]:
    """Cut a turned grid wherever another row of names begins."""
    part: Grid = {}
    named = False
    for number, cells in grid.items():
        if layout.turned and labels.meaning(cells.get(layout.start, "")) is Field.NAME:
            if named:
                yield part
                part = {}
            named = True
        part[number] = cells
    yield part


def _ignore(lines: Iterable[Cells], roster: Roster, header: Cells | None = None) -> None:
    for cells in lines:
        roster.ignore(" ".join(cell for p, cell in cells.items() if not header or header.get(p) != cell))


def _turn(grid: Grid) -> Grid:
    turned: Grid = defaultdict(dict)
    for row, cells in grid.items():
        for column, cell in cells.items():
            turned[column][row] = cell
    return dict(sorted(turned.items()))


def _letters(column: int) -> str:
    return _letters((column - 1) // 26) + chr(ord("A") + (column - 1) % 26) if column else ""
