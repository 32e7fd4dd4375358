"""Lines in and out of gzip, within the limits of a campaign file."""

import gzip
import io
import re
import zlib
from collections.abc import Iterator

from bot.store.limits import FILE_LIMIT, MEGABYTE
from rules.text import Refusal

UNPACKED_LIMIT = 200 * MEGABYTE
LINE_LIMIT = MEGABYTE
ADVENTURE_LINE_LIMIT = 10 * MEGABYTE
"""As JSON, an adventure can be several times the size of its Markdown."""
PART_LIMIT = 20 * MEGABYTE
"""For what is held in memory whole: all that comes before the portraits, and any one entry."""
PORTRAIT_LIMIT = MEGABYTE // 2

_GZIP = 16 + zlib.MAX_WBITS
_MAGIC = b"\x1f\x8b"
_LAST_LINE = 1024
_ADVENTURE = re.compile(rb'\{\s*"type"\s*:\s*"adventure"')
_STRING = re.compile(rb'"(?:[^"\\]++|\\.)*+"?', re.DOTALL)


def is_in_bounds(line: bytes) -> bool:
    """Say whether a line may be read. Only strings may make a long one: other values take far more memory."""
    if len(line) <= LINE_LIMIT:
        return True
    is_adventure = len(line) <= ADVENTURE_LINE_LIMIT and _ADVENTURE.match(line)
    return bool(is_adventure) and len(_STRING.sub(b"", line, count=LINE_LIMIT)) <= 2 * LINE_LIMIT


class Packer:
    """Compresses lines for as long as they fit."""

    def __init__(self) -> None:
        self._stream = zlib.compressobj(wbits=_GZIP)
        self._packed = io.BytesIO()
        self._unpacked = 0

    def add(self, lines: bytes, share: float = 1.0) -> bool:
        """Add lines, unless they would take the file past a share of its limits. Say whether they fit."""
        if self._unpacked + len(lines) > UNPACKED_LIMIT * share - _LAST_LINE:
            return False
        stream = self._stream.copy()
        packed = stream.compress(lines) + stream.flush(zlib.Z_SYNC_FLUSH)
        if self._packed.tell() + len(packed) > FILE_LIMIT * share - _LAST_LINE:
            return False
        self._stream = stream
        self._packed.write(packed)
        self._unpacked += len(lines)
        return True

    def finish(self, last_line: bytes) -> bytes:
        """Return the file."""
        self._packed.write(self._stream.compress(last_line) + self._stream.flush())
        return self._packed.getvalue()


def unpack(data: bytes) -> Iterator[bytes]:
    """Yield a file's lines, gzipped or not. A bomb is refused before any of them is read."""
    unpacked_size(data)
    with gzip.open(io.BytesIO(data)) if data.startswith(_MAGIC) else io.BytesIO(data) as stream:
        while line := stream.readline(ADVENTURE_LINE_LIMIT + 1):
            yield line


def unpacked_size(data: bytes) -> int:
    """Return the bytes that a file unpacks to, or refuse it as too big or damaged."""
    if len(data) > FILE_LIMIT:
        raise Refusal("archive-too-big", limit=FILE_LIMIT // MEGABYTE)
    if not data.startswith(_MAGIC):
        return len(data)
    stream, size = zlib.decompressobj(_GZIP), 0
    try:
        while chunk := stream.decompress(data, MEGABYTE):
            data, size = stream.unconsumed_tail, size + len(chunk)
            if size > UNPACKED_LIMIT:
                raise Refusal("archive-unpacks-too-big", limit=UNPACKED_LIMIT // MEGABYTE)
    except zlib.error:
        raise Refusal("archive-damaged") from None
    if not stream.eof or stream.unused_data:
        raise Refusal("archive-damaged")
    return size
