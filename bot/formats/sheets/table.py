"""Reading characters from a grid of cells, one to a row or one to a column."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from statistics import mean, median

from bot.formats.sheets.cells import Cells, Grid, Spanned, Uncomputed, place, require_result
from bot.formats.sheets.draft import Draft
from bot.formats.sheets.labels import Field, Labels, Meaning
from bot.formats.sheets.records import Roster, located
from rules.language.folding import fold
from rules.sheet import Section, Stat
from rules.text import Refusal, Wording

HEADER_ROWS = 100
_SUMMARIES: dict[str, Callable[[Sequence[int]], float]] = {
    **dict.fromkeys(("", "total", "totaux", "totals", "somme", "sum"), sum),
    **dict.fromkeys(("moyenne", "moyennes", "moy", "average", "averages", "avg", "mean"), mean),
    **dict.fromkeys(("mediane", "median"), median),
    **dict.fromkeys(("maximum", "max"), max),
    **dict.fromkeys(("minimum", "min"), min),
}


@dataclass(frozen=True, slots=True)
class Layout:
    """Where a grid's labels begin: in a row, or in a column if it is `turned`."""

    start: int
    turned: bool = False
    tab: str = ""

    def place(self, line: int, position: int | None = None, label: str = "") -> Wording:
        """Name a character's row or column, or one cell of it."""
        row, column = (position, line) if self.turned else (line, position)
        return place(self.tab, row, column, label)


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
                table.finish()
                table = _Table(cells, replace(layout, start=number), labels, roster)
            elif number > layout.start:
                table.read(number, cells)
        table.finish()


class _Table:
    """The lines under one header."""

    def __init__(self, header: Cells, layout: Layout, labels: Labels, roster: Roster) -> None:
        self._header, self._layout, self._labels, self._roster = header, layout, labels, roster
        self._columns: dict[int, Meaning | tuple[Section, str]] = {}
        self._scores: dict[int, list[int]] = defaultdict(list)
        self._open: tuple[int, Draft] | None = None
        self._count = 0
        for position, label in header.items():
            meaning = labels.meaning(label) or labels.entry_column(label)
            if meaning is None:
                roster.ignore(label)
            elif isinstance(meaning, Section) or not _repeats(header, position):
                self._columns[position] = meaning
        if Field.NAME not in self._columns.values():
            with located(layout.place(layout.start)):
                raise Refusal("sheet-file-no-name-label")

    def read(self, number: int, cells: Cells) -> None:
        """Read one character, unless the line is a note, a subtitle or a total."""
        cells = {p: cell for p, cell in cells.items() if not self._is_copy(cells, p)}
        own = {position: cell for position, cell in cells.items() if not isinstance(cell, Spanned)}
        known = {position: cell for position, cell in cells.items() if position in self._columns}
        name = next((cell for p, cell in known.items() if self._columns[p] is Field.NAME), "")
        is_note = len(own) < 2 and not any(map(self._is_score, known if name else own))
        if self._open and isinstance(name, Spanned):  # A name merged over several lines gathers them.
            self._fill(self._open[1], number, own)
        elif is_note or not known or self._is_summary(name, known):
            _ignore([own], self._roster)
        else:
            self.finish()
            self._open = number, Draft(self._labels)
            self._fill(self._open[1], number, cells)
            self._count += 1

    def finish(self) -> None:
        """Hand over the character being read."""
        if self._open:
            with located(self._layout.place(self._open[0])):
                self._open[1].finish(self._roster)
        self._open = None

    def _fill(self, draft: Draft, number: int, cells: Cells) -> None:
        for position, cell in cells.items():
            if position in self._columns:
                with located(self._layout.place(number, position, self._header[position])):
                    self._put(draft, position, require_result(cell))
            elif position not in self._header or (
                _repeats(self._header, position) and self._labels.meaning(self._header[position])
            ):
                self._roster.ignore(cell)

    def _put(self, draft: Draft, position: int, cell: str) -> None:
        column = self._columns[position]
        if isinstance(column, tuple):
            draft.tick(*column, cell)
        else:
            draft.put(column, cell)
        if isinstance(column, Stat) and column.key in draft.stats:
            self._scores[position].append(draft.stats[column.key])

    def _is_score(self, position: int) -> bool:
        return isinstance(self._columns.get(position), Stat)

    def _is_copy(self, cells: Cells, position: int) -> bool:
        """Say whether a merged cell only repeats its label, or its neighbour for the same purpose."""
        cell, meaning = cells[position], self._columns.get(position)
        if isinstance(cell, Spanned) and cell == self._header.get(position):
            return True
        if not _repeats(cells, position):
            return False
        return not (cell[0].isdigit() if isinstance(meaning, Stat) else meaning in (Field.NPC, Field.HIDDEN))

    def _is_summary(self, name: str, cells: Cells) -> bool:
        """Tell a line of totals or averages, by its name and its figures, from a character named Max."""
        summarise = _SUMMARIES.get(fold(name).partition(" ")[0])
        figures = {position: cell for position, cell in cells.items() if self._is_score(position)}
        if summarise is None or not figures or not self._count:
            return False
        only_figures = len(cells) <= len(figures) + 1
        if name and only_figures and summarise not in (max, min) and fold(name) in _SUMMARIES:
            return True
        if self._count < 2 - (summarise is mean) or (summarise in (max, min) and not only_figures):
            return False
        return all(_shows(cell, summarise(self._scores[p] or [0])) for p, cell in figures.items())


def _shows(cell: str, value: float) -> bool:
    """Say whether a cell holds a value, however it was rounded."""
    try:
        return isinstance(cell, Uncomputed) or abs(float(cell.replace(",", ".")) - value) < 1
    except ValueError:
        return False


def _repeats(cells: Cells, position: int) -> bool:
    """Say whether a cell is merged with the one before it."""
    return isinstance(cells[position], Spanned) and cells.get(position - 1) == cells[position]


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
        label = cells.get(layout.start, "")
        if layout.turned and labels.meaning(label) is Field.NAME and not isinstance(label, Spanned):
            if named:
                yield part
                part = {}
            named = True
        part[number] = cells
    yield part


def _ignore(lines: Iterable[Cells], roster: Roster, header: Cells | None = None) -> None:
    for cells in lines:
        own = {position: cell for position, cell in cells.items() if not isinstance(cell, Spanned)}
        roster.ignore(" ".join(cell for p, cell in own.items() if not header or header.get(p) != cell))


def _turn(grid: Grid) -> Grid:
    turned: Grid = defaultdict(dict)
    for row, cells in grid.items():
        for column, cell in cells.items():
            turned[column][row] = cell
    return dict(sorted(turned.items()))
