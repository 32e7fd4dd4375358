"""Workbooks laid out as people lay them out."""

import io
import zipfile

import pytest
import xlwt
from openpyxl import load_workbook

from rules.typed.entries import write_entries
from tests.bot.formats.test_sheets import CASES, HEADER, hero, read, refusal, workbook

AELIS = hero("Aëlis", (8, 7, 6, 5), ("Épée", "Athlétisme"), ("épée", "armure"))
SCORES = [["Physique", 8], ["Action", 7], ["Sensoriel", 6], ["Mental", 5]]
SEVEN = ["FOR", "CON", "TAI", "DEX", "INT", "POU", "APP"]
GUILD = [[*HEADER, "Caché"], ["Assassin", 8, 7, 6, 5, "oui"], ["Espion", 5, 6, 7, 8]]


def saved(name):
    return read((CASES / "workbooks" / name).read_bytes(), "basic-conan" if "conan" in name else "forum")


def merged(rows, *ranges):
    book, out = load_workbook(io.BytesIO(workbook(rows))), io.BytesIO()
    for cells in ranges:
        book.active.merge_cells(cells)
    book.save(out)
    return out.getvalue()


def xls(fill):
    book, out = xlwt.Workbook(), io.BytesIO()
    fill(book.add_sheet("Tab", cell_overwrite_ok=True))
    book.save(out)
    return out.getvalue()


def ods(rows):
    source, out = zipfile.ZipFile(CASES / "workbooks" / "conan-one.ods"), io.BytesIO()
    content = source.read("content.xml").decode()
    start, end = content.index("<table:table-row"), content.index("</table:table>")
    with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as copy:
        for name in source.namelist():
            copy.writestr(
                name, content[:start] + rows + content[end:] if name == "content.xml" else source.read(name)
            )
    return out.getvalue()


def ods_row(*cells, more=""):
    texts = (
        f"<table:table-cell {more if cell == 'oui' else ''}><text:p>{cell}</text:p></table:table-cell>"
        for cell in cells
    )
    return f"<table:table-row>{''.join(texts)}</table:table-row>"


def test_a_merged_cell_counts_for_every_row():
    records = saved("forum-merged-hidden.xlsx").records
    assert [(r.npc, r.hidden, r.side) for r in records] == [(True, True, "Guilde")] * 3


def test_merged_cells_count_in_every_format_and_direction():
    def fill(tab):
        for row, cells in enumerate(GUILD):
            for column, cell in enumerate(cells):
                tab.write(row, column, cell)
        tab.write_merge(1, 2, 5, 5, "oui")

    spanned = "".join(ods_row(*row, more='table:number-rows-spanned="2"') for row in GUILD)
    turned = [["Nom", "Assassin", "Espion"], *([*row, 5] for row in SCORES), ["Caché", "oui"]]
    for data in (xls(fill), ods(spanned), merged(turned, "B6:C6"), merged(GUILD, "F2:F900")):
        assert [(r.name, r.hidden) for r in read(data).records] == [("Assassin", True), ("Espion", True)]


def test_a_merged_name_gathers_its_rows_and_a_merged_title_is_reported_once():
    rows = [["La troupe"], [*HEADER, "Skills", "Gear"], ["Aëlis", 8, 7, 6, 5, "Épée", "épée"]]
    rows += [[None] * 5 + ["Athlétisme", "armure"], ["Les absents"]]
    reading = read(merged(rows, "A1:G1", "A3:A4", "B3:B4", "A5:G5"))
    assert (reading.records, reading.ignored) == ((AELIS,), ("La troupe", "Les absents"))


def test_a_merged_header_covers_its_columns():
    (record,) = saved("forum-merged-header.xlsx").records
    assert write_entries(record.sheet.skills) == "Épée, Athlétisme, Équitation"


def test_averages_are_left_out_but_not_someone_named_max():
    reading = saved("forum-average.xlsx")
    assert [record.name for record in reading.records] == ["Aëlis", "Bran"]
    assert "Moyenne 7 6 7 6" in reading.ignored
    assert (
        len(read(workbook([HEADER, ["A", 1, 2, 3, 4], ["B", 4, 3, 2, 1], ["Max", 5, 5, 5, 5]])).records) == 3
    )


@pytest.mark.parametrize(
    ("name", "ignored"),
    [("forum-one-lists-under.xlsx", ()), ("forum-one-side-by-side.xlsx", ("Joueur : Paul",))],
)
def test_one_character_to_a_tab(name, ignored):
    assert (saved(name).records, saved(name).ignored) == ((AELIS,), ignored)


@pytest.mark.parametrize(
    "rows",
    [
        [["Nom", "Aëlis"], *SCORES, ["Compétences", "Épée", "Athlétisme"], ["Équipement", "épée, armure"]],
        [
            ["Nom", "Aëlis"],
            *SCORES,
            ["Skills", "Épée"],
            [None, "Athlétisme"],
            ["Gear", "épée"],
            [None, "armure"],
        ],
        [
            ["Nom", "Aëlis"],
            [],
            HEADER[1:],
            [8, 7, 6, 5],
            [],
            ["Skills", "Gear"],
            ["Épée", "épée"],
            ["Athlétisme", "armure"],
        ],
        [
            ["Aëlis"],
            [*SCORES[0], *SCORES[1]],
            [*SCORES[2], *SCORES[3]],
            ["Skills"],
            ["Épée", "x"],
            ["Nage", "non"],
            ["Athlétisme", "x"],
            ["Armes"],
            ["épée"],
            ["armure"],
        ],
    ],
)
def test_other_layouts_of_one_character(rows):
    text = "\n".join(";".join("" if cell is None else str(cell) for cell in row) for row in rows)
    for data in (workbook(rows), text):
        assert (read(data).records, read(data).ignored) == ((AELIS,), ())


def test_sheets_one_under_another():
    rows = [["Nom", "A"], *SCORES, ["Skills"], ["Arc"], [], ["Nom", "B"], *SCORES, ["Skills"], ["Nage"]]
    assert read(workbook(rows)).records == (
        hero("A", (8, 7, 6, 5), ["Arc"]),
        hero("B", (8, 7, 6, 5), ["Nage"]),
    )


@pytest.mark.parametrize(
    ("name", "skills", "ignored"),
    [
        ("conan-base-bonus-total.xlsx", "Épée large 70, Esquive 55", ("Base Bonus",)),
        (
            "conan-one.ods",
            "Épée large 70, Esquive 55, Bouclier 65, Hache de bataille 60",
            ("Points de vie 15",),
        ),
        (
            "conan-one.xls",
            "Épée large 70, Esquive 55, Bouclier 65, Hache de bataille 60",
            ("Points de vie 15",),
        ),
    ],
)
def test_scores_beside_their_skills(name, skills, ignored):
    reading = saved(name)
    assert [(r.name, write_entries(r.sheet.skills)) for r in reading.records] == [("Hadrec", skills)]
    assert reading.ignored == ignored


def test_a_table_of_weapons_and_a_sum_that_is_announced():
    rows = [["Nom", "Hadrec"], SEVEN, [12] * 7, ["Compétence", "Base", "Bonus"], ["Esquive", 24, 30], []]
    rows += [["Armes", "%", "Dégâts", "Poids"], ["Hachette", 45, "1d6+1", 2]]
    reading = read(workbook(rows), "basic-conan")
    sheet = reading.records[0].sheet
    assert (write_entries(sheet.skills), write_entries(sheet.gear)) == (
        "Esquive 54, Hachette 45",
        "Hachette (1d6+1)",
    )
    assert "Poids" in reading.ignored
    assert reading.notes[0].args["note"].key == "sheet-file-added-up"


def test_a_wrong_cell_of_a_sheet_is_named():
    assert "row 3, column B (Action)" in refusal(
        workbook([["Nom", "A"], SCORES[0], ["Action", "sept"], *SCORES[2:]])
    )


def sparse(tab):
    for row in range(12_000):
        tab.write(row, 255, 1)


@pytest.mark.parametrize(
    "build",
    [
        lambda: ods(ods_row("oui", more='table:number-columns-repeated="999999999"')),
        lambda: ods(ods_row('a<text:s text:c="999999999"/>')),
        lambda: xls(sparse),
    ],
)
def test_a_small_file_that_stands_for_a_huge_one_is_refused(build):
    assert "too many cells" in refusal(build())


@pytest.mark.parametrize("name", ["conan-one.ods", "conan-one.xls"])
def test_a_cut_workbook_is_refused(name):
    assert "damaged" in refusal((CASES / "workbooks" / name).read_bytes()[:3000])


def test_a_total_is_neither_a_character_nor_a_piece_of_gear():
    table = read(workbook([HEADER, ["A", 8, 7, 6, 5], ["Moyenne", 8, 7, 6, 5], ["Total", 16, 14, 12, 10]]))
    assert [record.name for record in table.records] == ["A"]
    card = read(workbook([["Nom", "A"], *SCORES, ["Équipement"], ["épée"], ["Total", 26]]))
    assert (write_entries(card.records[0].sheet.gear), card.ignored) == ("épée", ("Total 26",))


def test_a_total_is_found_past_a_column_that_is_not_known():
    rows = [["Nom", "A"], *([stat, 10] for stat in SEVEN), ["Compétences", "Base", "Métier", "Total"]]
    reading = read(workbook([*rows, ["Esquive", 20, 35, 55]]), "basic-conan")
    assert (write_entries(reading.records[0].sheet.skills), reading.ignored) == (
        "Esquive 55",
        ("Base Métier",),
    )
