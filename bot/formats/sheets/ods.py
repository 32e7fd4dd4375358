"""LibreOffice's ODS workbooks."""

from collections.abc import Iterator, Sequence
from typing import Any

from bot.formats.sheets.archive import Unpacked
from bot.formats.sheets.cells import Book, Span, Uncomputed, show_number

_NUMBERS = {"float": "", "currency": "", "percentage": "%"}


def load_ods(archive: Unpacked) -> Book:
    """Return the cells of each tab."""
    from odfdo import Document

    document, book = Document(archive), Book()
    for index, table in enumerate(document.body.get_elements("table:table")):
        if not book.open(table.get_attribute_string("table:name") or "", document.get_table_displayed(index)):
            continue
        spans = []
        for rows, row in _repeated(table.get_elements("descendant::table:table-row")):
            filled = [
                (columns, cell, text) for columns, cell in _repeated(row.children) if (text := _show(cell))
            ]
            for columns, cell, text in filled:
                height, width = (_number(cell, f"table:number-{way}-spanned") for way in ("rows", "columns"))
                for number, column in ((number, column) for number in rows for column in columns):
                    book.put(number, column, text)
                    if height * width > 1:
                        spans.append(Span(number, column, number + height - 1, column + width - 1))
        book.merge(spans)
    return book


def _repeated(elements: Sequence[Any]) -> Iterator[tuple[range, Any]]:
    """Yield each row or cell with the numbers that it stands for: a run of equal ones is stored once."""
    start = 1
    for element in elements:
        end = start + (element.repeated or 1)
        yield range(start, end), element
        start = end


def _number(cell: Any, attribute: str) -> int:
    return max(1, cell.get_attribute_integer(attribute) or 1)


def _show(cell: Any) -> str:
    text = "\n".join(paragraph.inner_text.strip() for paragraph in cell.get_elements("text:p")).strip()
    has_no_result = cell.formula and not cell.type and not cell.children
    if has_no_result or cell.attributes.get("calcext:value-type") == "error":
        return Uncomputed(text or "=…")
    if cell.type == "boolean":
        return str(cell.value)
    return show_number(float(cell.value), _NUMBERS[cell.type]) if cell.type in _NUMBERS else text
