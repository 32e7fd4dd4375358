"""An exported sheet imports unchanged, and users' text stays text."""

import csv
import io

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl import load_workbook

from bot.formats.sheets import FORMATS, Reading, SheetRecord, read_pasted, read_sheets, write_sheets
from rules.house import House
from rules.language.catalog import LANGUAGES
from rules.language.folding import fold
from rules.language.names import one_line
from rules.sheet import Entry, Sheet, Stat
from rules.systems import built_in

SYSTEMS = built_in()
FORUM, GAMEBOOK = SYSTEMS["forum"], SYSTEMS["loup-ardent"]
STATS = {"physique": 8, "action": 7, "sensoriel": 6, "mental": 5}
FORMULAS = ["=1+1", "+Bran", "-2", "@SUM(A1)", "a;=cmd|x", "b,=2", "'=3"]
AWKWARD = [
    *FORMULAS,
    '"Le Borgne"',
    "Bran, fils d'Ulf",
    "**Gras**",
    "[b]x[/b]",
    "#N/A",
    "007",
    "Nom",
    "Aucun",
]
AWKWARD += ["Total", "a, Skills: b", "_x0041_", "a\uffff", "|", "Physique 7"]


def assert_unchanged(records, format, system, language, house=None):
    house = house or House()
    extension, data = write_sheets(records, format, system, house, language)
    assert read_sheets(data, f"export.{extension}", system, house) == Reading(tuple(records))


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("format", FORMATS)
class TestRoundTrips:
    @pytest.mark.parametrize("system", SYSTEMS.values(), ids=SYSTEMS)
    def test_ready_made_characters(self, system, format, language):
        heroes = [SheetRecord(t.names[language], t.sheets[language], False) for t in system.pregens]
        foes = [
            SheetRecord(t.names[language], t.sheets[language], True, "foes", True, 3) for t in system.bestiary
        ]
        assert_unchanged(heroes + foes, format, system, language)

    def test_awkward_names(self, format, language):
        records = [
            SheetRecord(name, Sheet(STATS, (Entry(name),), (Entry(name, 2),)), side=name) for name in AWKWARD
        ]
        assert_unchanged(records, format, FORUM, language)

    def test_a_text_that_looks_like_a_table(self, format, language):
        sheet = Sheet({"pv": 12}, spells=(Entry("1:"),))
        assert_unchanged([SheetRecord(";-:", sheet)], format, GAMEBOOK, language)

    def test_a_tables_own_stats(self, format, language):
        sheet = Sheet({**STATS, "charme": 4, "camp": 3})
        house = House({"potentials": "Charme, Camp, Foi"})
        assert_unchanged([SheetRecord("Bran", sheet, side="Guet")], format, FORUM, language, house)


PIECES = [*"aÉ 1,;:()[]\"'*_-+=@%/|#{>.", "Nom", "Force", "Skills", "aucun", "[b]", ", ", '" ']
NAMES = (
    (st.lists(st.sampled_from(PIECES), max_size=8).map("".join) | st.text(max_size=10))
    .map(one_line)
    .filter(fold)
)
ENTRIES = st.builds(Entry, NAMES, st.none() | st.integers(0, 999), st.sampled_from([(), ("arme", "1d6")]))
LISTS = st.lists(ENTRIES, max_size=2, unique_by=lambda entry: entry.key).map(tuple)
SHEETS = st.builds(Sheet, st.sampled_from([{"pv": 1200}, {"force": 0, "chance": 96}]), LISTS, LISTS, LISTS)
RECORDS = st.builds(SheetRecord, NAMES, SHEETS, st.none() | st.booleans(), st.just("") | NAMES, st.booleans())


@pytest.mark.parametrize("format", FORMATS)
@settings(derandomize=True, deadline=None, max_examples=40)
@given(
    st.lists(RECORDS, min_size=1, max_size=3, unique_by=lambda r: fold(r.name)), st.sampled_from(LANGUAGES)
)
def test_any_sheet_imports_unchanged(format, records, language):
    assert_unchanged(records, format, GAMEBOOK, language)


def export(format, language="en"):
    records = [SheetRecord(name, Sheet(STATS, (Entry(name),)), side=name) for name in FORMULAS]
    return write_sheets(records, format, FORUM, House(), language)[1]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("delimiter", ",;")
def test_no_csv_cell_is_a_formula_under_either_delimiter(language, delimiter):
    rows = list(csv.reader(io.StringIO(export("csv", language).decode("utf-8-sig")), delimiter=delimiter))
    assert len(rows) == len(FORMULAS) + 1
    assert not [cell for row in rows for cell in row if cell.startswith(tuple("=+-@"))]


def test_no_workbook_cell_is_a_formula():
    tab = load_workbook(io.BytesIO(export("xlsx"))).active
    assert [(cell.value, cell.data_type) for cell in tab["A"][1:]] == [(name, "s") for name in FORMULAS]
    assert tab["A2"].quotePrefix
    assert tab["B2"].value == 8


class Signed(type(FORUM)):
    pregens = bestiary = ()

    def stats(self, house):
        return [Stat(name.lower(), name, minimum=-3) for name in ("Cool", "Hard", "Sharp")]


def test_negative_scores_survive_every_format_and_a_printed_block():
    records = (SheetRecord("Dremmer", Sheet({"cool": -1, "hard": 2, "sharp": -2})),)
    for format in FORMATS:
        _, data = write_sheets(records, format, Signed(), House(), "fr")
        assert read_sheets(data, "sheets", Signed(), House()).records == records, format
    for block in (
        "Cool -1 Hard +2 Sharp −2 Harm 0",
        "Cool −1, Hard 2, Sharp −2",
        "Cool-1 Hard+2 Sharp-2 Harm 0",
        "Cool-1, Hard+2, Sharp-2",
        "Cool Hard Sharp\n-1 +2 -2",
    ):
        assert read_pasted(f"Dremmer\n{block}", Signed(), House()).records == records, block
