"""A table whose first header is dice."""

import re
from collections.abc import Sequence

from bot.formats.adventure.lines import Line
from bot.formats.adventure.prose import plain
from rules.dice.amount import tidy_amount
from rules.language.names import NAME_LIMIT, one_line
from rules.text import Refusal

ROW_LIMIT = 500
ROWS_LIMIT = 1000

_DICE = re.compile(
    r"(?:(?:dice|roll|jet|d[eé]s?) ?:? ?)?\(?(\d{0,2})d(%|\d{1,4})(?: ?([+-]) ?(\d{1,3}))?\)?(?: roll)?",
    re.IGNORECASE,
)
_RANGE = re.compile(r"(\d{1,4})(?: ?(?:[-–—−,]|to|à) ?(\d{1,4})|( ?\+| or more| ou plus| et plus))?\.?")


def read_table(lines: Sequence[Line]) -> tuple[str, tuple[tuple[int, str], ...]] | None:
    """Return a table's dice and rows, or None if it is not one to roll on. Refuse one that is unclear."""
    header = _DICE.fullmatch(one_line(plain(lines[0].cells[0][:NAME_LIMIT])))
    if not header:
        return None
    count, sides = int(header[1] or 1), 100 if header[2] in ("%", "00") else int(header[2])
    bonus = int(header[3] + header[4]) if header[3] else 0
    dice = tidy_amount(f"{count}d{sides}{bonus:+}" if bonus else f"{count}d{sides}")
    if len(lines) - 2 > ROWS_LIMIT:
        raise Refusal("list-too-long", limit=ROWS_LIMIT)
    highest = count * sides + bonus
    rows = sorted(_row(line, sides, highest) for line in lines[2:])
    expected = min([count + bonus, *(low for low, _, _ in rows)])
    for low, high, _ in rows:
        if low != expected:
            raise Refusal("adventure-file-table-total", total=min(low, expected))
        expected = high + 1
    if expected <= highest:
        raise Refusal("adventure-file-table-total", total=expected)
    return dice, tuple((high, text) for _, high, text in rows)


def _row(line: Line, sides: int, highest: int) -> tuple[int, int, str]:
    first, *others = (" ".join(plain(cell).split()) for cell in line.cells)
    text = " · ".join(filter(None, others)) or "—"
    if len(text) > ROW_LIMIT:
        raise Refusal("text-too-long", length=len(text), limit=ROW_LIMIT)
    if found := _RANGE.fullmatch(first):
        ends = (found[1], found[2] or found[1])
        low, high = (sides if end == "00" or (end, sides) == ("0", 10) else int(end) for end in ends)
        if low <= high:
            return low, max(high, highest) if found[3] else high, text
    raise Refusal("adventure-file-table-row", typed=first[:NAME_LIMIT])
