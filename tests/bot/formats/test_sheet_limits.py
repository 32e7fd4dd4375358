"""Files past a limit are refused, in little memory."""

import io
import tracemalloc
import zipfile

import pytest

from bot.formats.sheets import FILE_LIMIT
from tests.bot.formats.test_sheets import HEADER, TOP, hero, read, refusal, workbook

TAB = "xl/worksheets/sheet1.xml"
BOOK = workbook([HEADER, ["A", 1, 2, 3, 4]])


def tampered(old, new, part=TAB):
    out = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(BOOK)) as source, zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as copy:
        assert old in source.read(part)
        for name in source.namelist():
            copy.writestr(name, source.read(name).replace(old, new) if name == part else source.read(name))
    return out.getvalue()


def with_rows(xml):
    return tampered(b"</sheetData>", xml + b"</sheetData>")


def crowd(count):
    return "\n".join([TOP, *(f"Garde {n},1,2,3,4" for n in range(count))])


HOSTILE = {
    "too big": (lambda: b" " * (FILE_LIMIT + 1), "2 MB at most"),
    "bomb": (lambda: with_rows(b" " * 53_000_000), "50 MB at most"),
    "one huge cell": (lambda: tampered(b">A<", b">" + b"A" * 9_000_000 + b"<"), "too many cells"),
    "one huge row": (lambda: with_rows(b"<row>" + b"<c/>" * 500_000 + b"</row>"), "too many cells"),
    "sparse": (
        lambda: with_rows(b"".join(b'<row><c r="XFD%d"/></row>' % n for n in range(999))),
        "too many cells",
    ),
    "long cells": (
        lambda: with_rows(b"<row>" + (b"<c><v>" + b"a" * 900_000 + b"</v></c>") * 50 + b"</row>"),
        "too many cells",
    ),
    "deep XML": (lambda: with_rows(b"<c>" * 100_000), "too many cells"),
    "entities": (
        lambda: tampered(b"<worksheet", b'<!DOCTYPE a [<!ENTITY b "c">]><worksheet'),
        "too many cells",
    ),
    "styles": (
        lambda: tampered(b"</cellXfs>", b"<xf/>" * 300_000 + b"</cellXfs>", "xl/styles.xml"),
        "formatting",
    ),
    "deep JSON": (lambda: b"[" * 1_000_000, "nested too deeply"),
    "many lines": (lambda: b"\n" * 100_001, "lines at most"),
    "count": (lambda: f"{TOP},Nombre\nA,1,2,3,4,2000\nB,1,2,3,4,1", "characters at most"),
}


@pytest.mark.slow
@pytest.mark.parametrize("case", HOSTILE)
def test_refused_in_little_memory(case):
    build, words = HOSTILE[case]
    data = build()
    tracemalloc.start()
    try:
        assert words in refusal(data)
        assert tracemalloc.get_traced_memory()[1] < 30_000_000
    finally:
        tracemalloc.stop()


def test_two_thousand_characters_and_no_more():
    assert len(read(crowd(2000)).records) == 2000
    assert "characters at most" in refusal(crowd(2001))


def test_a_wrong_declared_size_changes_nothing():
    assert read(tampered(b'"A1:E2"', b'"A1:XFD1048576"')).records == (hero("A", (1, 2, 3, 4)),)
