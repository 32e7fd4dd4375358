"""From a file's lines to its records."""

from functools import cache
from itertools import islice

from pydantic import TypeAdapter, ValidationError
from pydantic_core import from_json

from bot.formats.campaign.packing import is_in_bounds, unpack
from bot.formats.campaign.records import FORMAT, VERSION, Record
from bot.formats.campaign.upgrading import Upgrade
from bot.formats.campaign.wordings import Invalid, Wordings
from rules.language.catalog import Catalog
from rules.text import Refusal

_HEADER_LIMIT = 10_000
_BLANK_LINES = 20


class Scanner:
    """Holds the record being read, its line's number, and how many bytes came before it."""

    def __init__(self, data: bytes, catalog: Catalog) -> None:
        self._lines, self._wordings = unpack(data), Wordings(catalog)
        self._upgrade = Upgrade(unpack(data)) if _version(next(self._lines, b"")) == 1 else None
        self.line, self.offset, self.size = 1, 0, 0
        self.record: Record

    def advance(self) -> None:
        """Go on to the next record."""
        if (line := next(self._lines, None)) is None:
            raise Refusal("archive-damaged")
        self.line, self.offset, self.size = self.line + 1, self.offset + self.size, len(line)
        if not is_in_bounds(line):
            raise Invalid("line length")
        self._wordings.allow(self.size)
        line = self._upgrade(line) if self._upgrade else line
        try:
            self.record = _adapter().validate_json(line, context=self._wordings)
        except ValidationError as error:
            first = error.errors(include_url=False, include_context=False, include_input=False)[0]
            whole = "type" if first["type"].startswith("union_tag") else "JSON"
            raise Invalid(".".join(map(str, first["loc"])) or whole) from None

    def is_exhausted(self) -> bool:
        """Say whether nothing follows but a few empty lines."""
        only_blank = not any(map(bytes.strip, islice(self._lines, _BLANK_LINES)))
        return only_blank and next(self._lines, None) is None


@cache
def _adapter() -> TypeAdapter[Record]:
    return TypeAdapter(Record)


def _version(line: bytes) -> int:
    try:
        header = from_json(line.removeprefix(b"\xef\xbb\xbf")[:_HEADER_LIMIT])
    except ValueError:
        header = None
    if not isinstance(header, dict) or header.get("format") != FORMAT:
        raise Refusal("archive-other-format")
    version = header.get("version")
    if type(version) is not int or not 1 <= version < 10**9:
        raise Refusal("archive-damaged")
    if version > VERSION:
        raise Refusal("archive-newer", format=FORMAT, found=version, version=VERSION)
    return version
