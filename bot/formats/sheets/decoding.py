"""From bytes to text, whatever program saved them."""

import codecs
import re

from rules.text import Refusal

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_LEGACY = ("cp1252", "mac_roman", "cp850")
"""Excel's "CSV", "CSV (Macintosh)" and "CSV (MS-DOS)" in western Europe."""
_OTHER_KINDS = (b"%PDF", b"{\\rtf", b"\xd0\xcf\x11\xe0", b"\x1f\x8b")
_STRAY_CONTROLS = 10
_CONTROLS = re.compile("[\x00-\x08\x0e-\x19\x1b]")


def decode(data: bytes) -> str | None:
    """Return a file's text with plain line ends, or None if it is not text."""
    if data.startswith(_OTHER_KINDS):
        return None
    wide = _wide_encoding(data)
    try:
        text = data.decode(wide) if wide else _decode_narrow(data)
    except UnicodeDecodeError:
        return None
    text = text.replace("\ufeff", "").rstrip("\x00\x1a")
    text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    if len(_CONTROLS.findall(text[:1000])) > _STRAY_CONTROLS:
        return None
    if found := _CONTROLS.search(text):
        raise Refusal("sheet-file-control", line=text.count("\n", 0, found.start()) + 1)
    return text


def _wide_encoding(data: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    start = data[:200]
    for offset, encoding in ((1, "utf-16-le"), (0, "utf-16-be")):
        if start[offset::2].count(0) > len(start) / 4:
            return encoding
    return None


def _decode_narrow(data: bytes) -> str:
    try:
        return data.decode()
    except UnicodeDecodeError as error:
        if re.search("[À-ÿ]", data.decode(errors="replace")):
            raise Refusal("sheet-file-encodings", line=data.count(b"\n", 0, error.start) + 1) from None
    readings = (data.decode(encoding, errors="replace") for encoding in _LEGACY)
    return max(readings, key=lambda text: sum(map(text.count, "éèêçÉ")) - text.count("\ufffd"))
