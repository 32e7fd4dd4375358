"""One character's sheet, laid out freely: each label has its value to its right, or its list below it."""

import re
from collections.abc import Iterator
from itertools import count, islice, takewhile
from typing import TypeAlias

from bot.formats.sheets.cells import Grid, Spanned, Uncomputed, place, require_result
from bot.formats.sheets.draft import Draft, is_tick
from bot.formats.sheets.labels import Column, Field, Labels, Meaning
from bot.formats.sheets.records import Roster, located
from rules.sheet import Section, Stat
from rules.text import Text
from rules.typed.entries import DAMAGE
from rules.typed.numbers import read_number

At: TypeAlias = tuple[int, int]
_ROWS_SEARCHED = 200
_FIGURE = re.compile(r"[+−-]?\d[\d.,/ ]*+%?")


def find_cards(grid: Grid, labels: Labels) -> list[Grid]:
    """Return the sheets that a grid holds one under another, or none if it is a table or something else."""
    if not _Card(dict(islice(grid.items(), _ROWS_SEARCHED)), labels).is_sheet():
        return []
    whole = _Card(grid, labels)
    names, first_stat = whole.labelled(Field.NAME), whole.meanings[whole.stats[0]]
    starts = sorted({row for row, _ in names if row > whole.stats[0][0]})
    if len(starts) + 1 != len(whole.labelled(first_stat)):
        starts = []
    cards: list[Grid] = [{}]
    cuts = set(starts)
    for row, cells in grid.items():
        if row in cuts:
            cards.append({})
        cards[-1][row] = cells
    return cards if all(_Card(card, labels).is_sheet() for card in cards) else []


def read_cards(grid: Grid, labels: Labels, roster: Roster, tab: str = "") -> bool:
    """Read a grid's sheets, and report each cell that they do not use. Say whether there were any."""
    cards = find_cards(grid, labels)
    for card in cards:
        _Reader(card, labels, roster, tab).read()
    return bool(cards)


class _Card:
    """A grid's cells and what they mean as labels."""

    def __init__(self, grid: Grid, labels: Labels) -> None:
        self.labels = labels
        self.every = {(row, column): cell for row, cells in grid.items() for column, cell in cells.items()}
        self.cells = {at: cell for at, cell in self.every.items() if not isinstance(cell, Spanned)}
        found = ((at, labels.meaning(cell)) for at, cell in self.cells.items() if not _is_figure(cell))
        self.meanings = {at: meaning for at, meaning in found if meaning}
        self.stats = [at for at, meaning in self.meanings.items() if isinstance(meaning, Stat)]

    def labelled(self, meaning: Meaning) -> list[At]:
        """Return the cells that bear a label."""
        return [at for at, found in self.meanings.items() if found == meaning]

    def beside(self, at: At) -> At:
        """Return the cell to the right, past the cells merged with this one."""
        return next(to for to in ((at[0], column) for column in count(at[1] + 1)) if not self._merged(at, to))

    def under(self, at: At) -> At:
        """Return the cell below, past the cells merged with this one."""
        return next(to for to in ((row, at[1]) for row in count(at[0] + 1)) if not self._merged(at, to))

    def has_figure(self, at: At) -> bool:
        """Say whether a cell holds a number."""
        return _is_figure(self.cells.get(at, ""))

    def is_label(self, at: At) -> bool:
        """Say whether a cell is a label, known or not."""
        cell = self.cells.get(at, "")
        return at in self.meanings or cell.endswith(":") or self.labels.column(cell) is Column.ASIDE

    def is_sheet(self) -> bool:
        """Tell one character's sheet from a table, which has a character to each row or column."""
        names = self.labelled(Field.NAME)
        scored = {row for row, column in self.cells if self.has_figure((row, column))}
        if not self.stats or {row for row, _ in names} & {row for row, _ in self.stats} - scored:
            return False
        if beside := [at for at in self.stats if self.has_figure(self.beside(at))]:
            return self._names_over(beside, names[0][0] if names else beside[0][0] - 1) < 2
        scores = self.under(self.stats[0])
        named = any(self.beside(at) in self.cells and not self.is_label(self.beside(at)) for at in names)
        return named and self.has_figure(scores) and not self.has_figure(self.under(scores))

    def _names_over(self, stats: list[At], row: int) -> int:
        """Count the cells of a row that head a column of scores."""
        heads = (at for at, cell in self.cells.items() if at[0] == row and not self.labels.column(cell))
        lines = {line for line, column in stats if column == stats[0][1]}
        own_label = {self.beside(at) for at in self.cells if at[1] > stats[0][1] and not self.has_figure(at)}
        scored = {
            column
            for (line, column), cell in self.every.items()
            if line in lines and _is_figure(cell) and (line, column) not in own_label
        }
        return sum(head[1] in scored for head in heads if not self.cells[head].endswith(":"))

    def _merged(self, at: At, to: At) -> bool:
        return isinstance(self.every.get(to), Spanned) and self.every[to] == self.every.get(at)


class _Reader:
    """Takes a card's cells label by label."""

    def __init__(self, grid: Grid, labels: Labels, roster: Roster, tab: str) -> None:
        self._card, self._labels, self._roster, self._tab = _Card(grid, labels), labels, roster, tab
        self._left = dict(self._card.cells)
        self._draft = Draft(labels)

    def read(self) -> None:
        card = self._card
        if not card.labelled(Field.NAME):
            self._read_title()
        for at, cell in card.cells.items():
            meaning = card.meanings.get(at)
            if at not in self._left:
                continue
            if isinstance(meaning, Section):
                self._read_list(at, meaning)
            elif meaning:
                self._read_field(at, meaning)
            elif (entry := self._labels.entry_column(cell)) and self._is_value(card.beside(at)):
                with located(place(self._tab, *at)):
                    self._draft.tick(*entry, self._take(card.beside(at)))
                del self._left[at]
        self._report()
        with located(place(self._tab, card.stats[0][0], None)):
            self._draft.finish(self._roster)

    def _read_title(self) -> None:
        """With no label for it, the name is the cell over the scores, or else the sheet's title."""
        card = self._card
        row, column = card.beside(card.stats[0])
        above = (at for at in ((row - 1, column), *card.cells) if at[0] < row and at in card.cells)
        titles = (at for at in above if not (card.is_label(at) or self._labels.column(card.cells[at])))
        if title := next(titles, None):
            self._put(title, Field.NAME)
            self._draft.notes.append(Text("sheet-file-name-guessed"))

    def _read_field(self, at: At, meaning: Meaning) -> None:
        card = self._card
        right, below = card.beside(at), card.under(at)
        is_heading = right not in self._left or self._labels.column(self._left[right])
        if meaning is Field.STATS and is_heading:
            del self._left[at]
            return
        stacked = isinstance(meaning, Stat) and not card.has_figure(right) and card.has_figure(below)
        value = right if right in self._left and not stacked and not self._is_next_label(right) else below
        found = value in self._left and (value == right or stacked or self._stands_alone(value))
        if found and (meaning is not Field.NAME or not self._draft.named):
            self._put(self._total(at, value) if isinstance(meaning, Stat) else value, meaning, self._left[at])
            del self._left[at]

    def _total(self, label: At, value: At) -> At:
        """Return a stat's cell under `Total`, where its row has a base and a bonus too."""
        first = min(row for row, column in self._card.stats if column == label[1])
        for column in takewhile(lambda n: (first - 1, n) in self._card.cells, count(value[1])):
            if self._labels.column(self._card.cells[first - 1, column]) is Column.TOTAL:
                return (label[0], column) if (label[0], column) in self._left else value
        return value

    def _read_list(self, at: At, section: Section) -> None:
        card, first = self._card, self._card.beside(at)
        del self._left[at]
        columns = self._columns_from(first)
        if columns or first not in self._left or self._is_next_label(first):
            # The list is under its heading, in each of the columns that the heading is merged over.
            width = range(at[1], card.beside(at)[1])
            starts = [start for column in width for start in self._down((card.under(at)[0], column))]
        else:
            rows = (row for row, _ in self._down(card.under(first), 0))
            further = takewhile(lambda row: (row, at[1]) not in card.cells, rows)
            starts = [start for row in (at[0], *further) for start in self._along((row, first[1]))]
        for start in starts:
            if start in self._left:
                with located(place(self._tab, *start)):
                    self._read_entry(start, section, columns)
        for column, kind in columns.items():
            if kind not in (Column.ASIDE, Column.PART):
                del self._left[at[0], column]

    def _columns_from(self, first: At) -> dict[int, Column]:
        """Return the headings beside a list's own. An unknown one counts if a known one follows it."""
        card, at = self._card, first
        row: dict[int, Column | None] = {}
        while at in self._left and (self._labels.column(self._left[at]) or (row and at not in card.meanings)):
            row[at[1]], at = self._labels.column(self._left[at]), card.beside(at)
        last = max((column for column, kind in row.items() if kind), default=0)
        return {column: kind or Column.ASIDE for column, kind in row.items() if column <= last}

    def _read_entry(self, at: At, section: Section, columns: dict[int, Column]) -> None:
        name, cells = self._take(at), {(at[0], column): kind for column, kind in columns.items()}
        if not columns:
            for cell in takewhile(self._is_value, self._along(self._card.beside(at))):
                kind = Column.DAMAGE if DAMAGE.fullmatch(self._left[cell]) else Column.SCORE
                cells[cell] = Column.ASIDE if kind in cells.values() else kind
        given = {kind: [c for c, k in cells.items() if k is kind and c in self._left] for kind in Column}
        name += "".join(f" ({self._take(cell)})" for cell in given[Column.DAMAGE])
        name += "".join(f" ×{self._take(cell)}" for cell in given[Column.COUNT])
        if scores := given[Column.TOTAL] or given[Column.SCORE]:
            self._draft.put_valued(section, name, self._take(scores[0]), scored=bool(columns))
        elif parts := given[Column.PART]:
            total = sum(read_number(self._take(cell), name, -999) for cell in parts)
            self._draft.put_valued(section, name, str(total), scored=True)
            self._draft.notes.append(Text("sheet-file-added-up"))
        else:
            self._draft.put(section, name)
        for cell in cells:  # A column that is not used is reported once, by its heading.
            if columns and cells[cell] in (Column.ASIDE, Column.PART):
                self._left.pop(cell, None)

    def _down(self, at: At, gap: int = 1) -> Iterator[At]:
        """Yield a list's cells, down to a blank or the next label. A blank may come first."""
        at = at if at in self._left else (at[0] + gap, at[1])
        while at in self._left and not self._is_next_label(at):
            yield at
            at = self._card.under(at)

    def _along(self, at: At) -> Iterator[At]:
        while at in self._left and not self._is_next_label(at):
            yield at
            at = self._card.beside(at)

    def _is_next_label(self, at: At) -> bool:
        """Tell a label from a value that reads like one, such as the gear `armure` or the skill `Force`."""
        card, meaning = self._card, self._card.meanings.get(at)
        if isinstance(meaning, Stat):
            scored = card.has_figure(card.beside(at)) or card.has_figure(card.under(at))
            return scored and meaning.key not in self._draft.stats
        if self._labels.column(card.cells[at]) is Column.TOTAL:
            return True
        if meaning is None or card.cells[at].endswith(":") or self._labels.is_heading(card.cells[at]):
            return card.is_label(at)
        right = card.beside(at)
        return right in card.cells and not card.is_label(right) and not self._is_value(right)

    def _is_value(self, at: At) -> bool:
        cell = self._left.get(at, "")
        return bool(_is_figure(cell) or is_tick(cell) or DAMAGE.fullmatch(cell))

    def _stands_alone(self, at: At) -> bool:
        return not self._card.is_label(at) and not self._card.has_figure(self._card.beside(at))

    def _put(self, at: At, meaning: Meaning, label: str = "") -> None:
        with located(place(self._tab, *at, label)):
            self._draft.put(meaning, self._take(at))

    def _take(self, at: At) -> str:
        return require_result(self._left.pop(at))

    def _report(self) -> None:
        """Report the cells that are left, with their neighbours: `Joueur : Paul`."""
        run: list[str] = []
        for at, cell in self._left.items():
            run.append(cell)
            if self._card.beside(at) not in self._left:
                self._roster.ignore(" ".join(run))
                run = []


def _is_figure(cell: str) -> bool:
    return isinstance(cell, Uncomputed) or bool(_FIGURE.fullmatch(cell))
