"""Opening a workbook's ZIP archive without trusting it.

openpyxl and odfdo build an object for each XML element and believe the sizes that an archive declares. So
each part is first streamed through a counting parser, into a fresh archive that they then read. That pass
also notes the merged cells, which openpyxl only gives when it loads a whole workbook into memory.
"""

import io
import zipfile
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from pathlib import PurePosixPath
from xml.parsers import expat

from bot.formats.sheets.cells import CELL_LIMIT, refuse_size
from bot.store.limits import MEGABYTE
from rules.text import Refusal

UNPACKED_LIMIT = 50 * MEGABYTE
_PART_LIMIT = 1000
_CHUNK = 64 * 1024
_DEPTH_LIMIT = 40
_CHILD_LIMIT = 20_000
_CELL_PARTS = {"c", "v", "f", "is", "si", "t"}
_BUDGETS = {
    "cell": 3 * CELL_LIMIT,
    "row": 70_000,
    "other": 50_000,
    "attribute": 1_000_000,
    "text": 10_000_000,
}
_LONG_LISTS = {"sheetData", "sst"}
_OPEN_DOCUMENT = b"application/vnd.oasis.opendocument.spreadsheet"


class Unpacked(io.BytesIO):
    """A checked archive. It can only be read a few times over, since tabs may all point to one part."""

    has_formulas = False
    is_open_document = False
    merged: Mapping[str, Sequence[str]] = {}
    """Each tab's merged cells, such as `F2:F4`."""
    allowance = 0

    def read(self, size: int | None = -1, /) -> bytes:
        data = super().read(size)
        self.allowance -= len(data)
        if self.allowance < 0:
            refuse_size()
        return data


def unpack(data: bytes) -> Unpacked:
    """Return the archive without its pictures and macros, or refuse one that would cost too much."""
    unpacked, census = Unpacked(), _Census()
    with zipfile.ZipFile(io.BytesIO(data)) as source, zipfile.ZipFile(unpacked, "w") as copy:
        parts = {part.filename: part for part in source.infolist()}
        if sum(part.file_size for part in parts.values()) > UNPACKED_LIMIT:
            raise Refusal("sheet-file-unpacks-too-big", limit=UNPACKED_LIMIT // MEGABYTE)
        if len(parts) > _PART_LIMIT:
            refuse_size()
        for name, part in parts.items():
            with copy.open(name, "w") as target:
                if name.endswith((".xml", ".rels")) and name != "xl/calcChain.xml":
                    target.writelines(census.stream(source, part))
                elif name == "mimetype":
                    unpacked.is_open_document = True
                    target.write(_OPEN_DOCUMENT)
    unpacked.merged = census.merged_by_tab()
    unpacked.has_formulas, unpacked.allowance = census.has_formulas, 6 * unpacked.tell() + MEGABYTE
    return unpacked


class _Census:
    """Counts what the parts of an archive hold, and refuses as soon as there is too much."""

    def __init__(self) -> None:
        self.has_formulas = False
        self._seen: Counter[str] = Counter()
        self._room: list[int] = []
        self._since_element = 0
        self._part = ""
        self._merged: dict[str, list[str]] = defaultdict(list)
        self._links: dict[str, str] = {}
        self._tabs: dict[str, str] = {}

    def merged_by_tab(self) -> dict[str, list[str]]:
        """Return the merged cells of each tab, by its title."""
        return {title: self._merged[self._links.get(link, "")] for title, link in self._tabs.items()}

    def stream(self, source: zipfile.ZipFile, part: zipfile.ZipInfo) -> Iterator[bytes]:
        """Yield a part, checked chunk by chunk."""
        if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise zipfile.BadZipFile("Other methods unpack without a bound on memory")
        parser = expat.ParserCreate()
        parser.StartElementHandler, parser.EndElementHandler = self._enter, self._leave
        parser.buffer_text = True
        parser.CharacterDataHandler = lambda text: self._spend("text", len(text))
        parser.StartDoctypeDeclHandler = refuse_size
        self._room, self._part = [1], PurePosixPath(part.filename).name
        with source.open(part) as content:
            while chunk := content.read(_CHUNK):
                self._since_element += len(chunk)
                if self._since_element > MEGABYTE:
                    refuse_size()
                parser.Parse(chunk)
                yield chunk

    def _enter(self, name: str, attributes: dict[str, str]) -> None:
        tag = name.rpartition(":")[2]
        kind = "cell" if tag in _CELL_PARTS else "row" if tag == "row" else "other"
        self.has_formulas |= tag == "f"
        self._since_element = 0
        self._spend(kind, 1)
        self._spend("attribute", len(attributes))
        self._spend("text", sum(map(len, attributes.values())))
        if kind == "other":
            self._note(tag, {key.rpartition(":")[2]: value for key, value in attributes.items()})
        self._room[-1] -= 1
        if self._room[-1] < 0 or len(self._room) > _DEPTH_LIMIT:
            refuse_size()
        self._room.append(CELL_LIMIT if tag in _LONG_LISTS else _CHILD_LIMIT)

    def _note(self, tag: str, attributes: dict[str, str]) -> None:
        if tag == "mergeCell":
            self._merged[self._part].append(attributes["ref"])
        elif tag == "sheet" and self._part == "workbook.xml":
            self._tabs[attributes["name"]] = attributes.get("id", "")
        elif tag == "Relationship" and self._part == "workbook.xml.rels":
            self._links[attributes["Id"]] = PurePosixPath(attributes["Target"]).name
        elif tag == "s" and "c" in attributes:  # OpenDocument writes a run of spaces as its length.
            self._spend("text", abs(int(attributes["c"])))

    def _leave(self, name: str) -> None:
        self._room.pop()

    def _spend(self, kind: str, amount: int) -> None:
        self._seen[kind] += amount
        if self._seen[kind] > _BUDGETS[kind]:
            refuse_size()
