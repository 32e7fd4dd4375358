"""Files as people save them."""

import io
import json
from datetime import date
from pathlib import Path

import pytest
from openpyxl import Workbook

from bot.formats.sheets import SheetRecord, read_sheets
from rules.house import House
from rules.language.catalog import Catalog, Voice
from rules.sheet import Entry, Sheet
from rules.systems import built_in
from rules.text import Refusal

CASES = Path(__file__).parents[2] / "cases" / "sheets"
SYSTEMS = built_in()
CLEAN = (CASES / "clean.csv").read_text("utf-8")
HEADER = ["Nom", "Physique", "Action", "Sensoriel", "Mental"]
TOP = ",".join(HEADER)
SCORES = "Physique 8, Action 7, Sensoriel 6, Mental 5"


def hero(name, scores, skills=(), gear=()):
    stats = dict(zip(("physique", "action", "sensoriel", "mental"), scores, strict=True))
    return SheetRecord(name, Sheet(stats, tuple(map(Entry, skills)), tuple(map(Entry, gear))))


PAIR = (
    hero("Aëlis", (8, 7, 6, 5), ("Épée", "Athlétisme"), ("épée", "armure")),
    hero("D'Arvor", (5, 6, 7, 8), ("Médecine", "Chirurgie"), ("dague",)),
)


def read(content, system="forum"):
    data = content.encode() if isinstance(content, str) else content
    return read_sheets(data, "sheets.dat", SYSTEMS[system], House())


def refusal(content, system="forum"):
    with pytest.raises(Refusal) as caught:
        read(content, system)
    catalog = Catalog(["bot", SYSTEMS[system].package, "rules"])
    english, french = (Voice(catalog, language)(caught.value.text) for language in ("en", "fr"))
    assert english != french
    return english


def workbook(*tabs, formats=None):
    book, out = Workbook(), io.BytesIO()
    book.remove(book.active)
    for number, rows in enumerate(tabs, 1):
        tab = book.create_sheet(f"Tab {number}")
        for row in rows:
            tab.append(row)
    for cell, number_format in (formats or {}).items():
        tab[cell].number_format = number_format
    book.save(out)
    return out.getvalue()


@pytest.mark.parametrize(
    "name", sorted(p.name for p in CASES.iterdir() if p.stem not in ("README", "refused", "workbooks"))
)
def test_the_samples_hold_the_same_two_characters(name):
    assert read((CASES / name).read_bytes()).records == PAIR


def test_a_wrong_cell_refuses_the_file_and_is_named():
    assert refusal((CASES / "refused.csv").read_bytes()) == (
        "At row 3, column B (Physique): Physique takes a whole number from 0 to 999, not “huit?”."
    )


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r", "\r\r\n"])
@pytest.mark.parametrize(
    "encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252", "mac_roman", "cp850"]
)
def test_encodings_and_line_ends(encoding, end):
    assert read(CLEAN.replace("\n", end).encode(encoding)).records == PAIR


@pytest.mark.parametrize(
    "text",
    [
        "sep=,\n" + CLEAN,
        CLEAN.replace(",8,", ',"8,0",').replace(",7,", ",7 %,"),
        CLEAN.replace('",', '" , ').replace(',"', ', "'),
        CLEAN.replace("name", "[b]NOM[/b]").replace("skills", "**Competences :**"),
        CLEAN.replace("name", ""),
        CLEAN.replace("D'Arvor", CLEAN.splitlines()[0] + "\nD'Arvor"),
        CLEAN.replace("Épée, Athlétisme", "- Épée\n- Athlétisme"),
        CLEAN + "Total,13,13,13,13,,\n",
        "Nom,Potentiels,,,,Compétences,Équipement\n,Physique,Action,Sensoriel,Mental,,\n"
        + CLEAN.partition("\n")[2],
    ],
)
def test_untidy_tables(text):
    assert read(text).records == PAIR


def test_what_is_left_out_is_reported():
    reading = read(f"Ma table\n{TOP},Âge,\nBran,8,7,6,5,31,à revoir\nLes absents\n")
    assert reading.records == (hero("Bran", (8, 7, 6, 5)),)
    assert reading.ignored == ("Ma table", "Âge", "à revoir", "Les absents")


def test_a_column_for_each_skill():
    text = f"{TOP},Athlétisme,Compétence : Poterie,Skill 1,Skill 2,Macramé\nBran,8,7,6,5,x,non,Arc,Nage,x"
    reading = read(text)
    assert reading.records == (hero("Bran", (8, 7, 6, 5), ("Athlétisme", "Arc", "Nage")),)
    assert reading.ignored == ("Macramé",)


def test_a_percentage_cell_is_read_as_shown():
    header = ["Nom", "FOR", "CON", "TAI", "DEX", "INT", "POU", "APP", "Esquive"]
    data = workbook([header, ["Conan", *[15.0] * 7, 0.57]], formats={"I2": "0%"})
    assert read(data, "basic-conan").records[0].sheet.skills == (Entry("Esquive", 57),)


def test_every_tab_with_a_header_is_read():
    reading = read(workbook([["Lisez-moi"]], [HEADER, ["A", 1, 2, 3, 4]], [[], HEADER, ["B", 5, 6, 7, 8]]))
    assert reading.records == (hero("A", (1, 2, 3, 4)), hero("B", (5, 6, 7, 8)))
    assert reading.ignored == ("Tab 1",)


def test_a_list_of_foes():
    records = read("Nom;PV;PNJ;Camp;Caché;Nombre\nGarde;1 200;oui;Guet;x;8", "loup-ardent").records
    assert records == (SheetRecord("Garde", Sheet({"pv": 1200}), True, "Guet", True, 8),)


@pytest.mark.parametrize(
    "text",
    [
        f"Nom : Bran, {SCORES} ; Compétences : Hache, Nage",
        f"Bran : {SCORES}. Compétences : Hache, Nage",
        f"## Bran\n{SCORES}\n### Compétences\n* Hache\n\n* Nage",
        f"**Nom : Bran**\nCaractéristiques : {SCORES}\n**Compétences :** Hache,\nNage",
        f"[b]Nom :[/b] [color=red]Bran[/color]\n{SCORES}\n"
        "[u]Compétences[/u]\n[list]\n[*]Hache\n[*]Nage\n[/list]",
        f"Nom : Bran\nPhysique : grand et brun\n{SCORES}\nCompétences :\nHache\nNage\nHistoire : longue",
        "Nom :\tBran\nPhysique :\t8\nAction :\t7\nSensoriel :\t6\nMental :\t5\n"
        "Compétences :\n- Hache\n- Nage",
        "- Nom : Bran\n- Physique : 8 - Action : 7\n- 6 en Sensoriel\n- Mental = 5\n"
        "- Compétences : Hache / Nage",
        f'```json\n{{"name": "Bran", "stats": "{SCORES}", "skills": "Hache, Nage"}}\n```',
        json.dumps({"Nom": "Bran", "stats": SCORES, "skills": ["Hache", {"name": "Nage"}], "gear": None}),
    ],
)
def test_ways_to_post_a_sheet(text):
    assert read(text).records == (hero("Bran", (8, 7, 6, 5), ("Hache", "Nage")),)


def test_prose_in_a_post_is_reported():
    reading = read(f"Salut !\nNom : Bran\nÂge : 31\n{SCORES}\nCompétences : Hache\nIl aime la mer.")
    assert reading.records == (hero("Bran", (8, 7, 6, 5), ("Hache",)),)
    assert reading.ignored == ("Salut !", "Âge : 31", "Il aime la mer.")


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (f"{TOP}\nBran,8,7,,5", "At row 2: Nothing is given for Sensoriel"),
        (f"{TOP}\n,8,7,6,5", "At row 2: Nothing is given for Name"),
        (f"{TOP},PHY\nBran,8,7,6,5,9", "At row 2, column F (PHY): Physique is given twice"),
        (f"{TOP}\nBran,8,7,6,5\n\nBRAN,8,7,6,5", "At row 4: BRAN is already"),
        (f"{TOP},Skills\nBran,8,7,6,5,Hache, Nage", "At row 2: There are more cells"),
        (f'{TOP},Skills\nBran,8,7,6,5,"Hache\nAnn,8,7,6,5,Arc', "At row 2: A double quote"),
        ("Physique,Action,Sensoriel,Mental\n8,7,6,5", "At row 1: No label says"),
        ("Nom;A;B\nPhysique;1;2\nAction;1;2,5\nSensoriel;1;2\nMental;1;2", "At row 3, column C (Action)"),
        (workbook([HEADER, ["A", "=4+4", 2, 3, 4]]), "At row 2, column B (Physique): The formula"),
        (workbook([], [HEADER, ["A", 1, date(2020, 8, 1), 3, 4]]), "At tab “Tab 2”, row 2, column C"),
        (workbook([HEADER])[:-30], "damaged"),
        ("Nom : Bran\nPhysique : huit\nAction 7 Sensoriel 6 Mental 5", "At line 2: Physique takes"),
        (f"Nom : Bran\n{SCORES}\n\n{SCORES}", "At line 4: Physique is given twice"),
        (f"{SCORES}\nNom : Bran", "At line 1: This comes before any name"),
        (CLEAN.replace("Aëlis", "Aë\alis"), "Line 2 holds an invisible"),
        ('// mine\n{"name": "A"}', "not valid at line 1"),
        (b"%PDF-1.7", "another kind"),
        (b"", "No character found"),
        (TOP, "No character found"),
        ('{"name": "A",\n}', "not valid at line 2"),
        ('{"name": "A", "name": "B"}', "name is given twice"),
        ('[{"name": ["A"]}]', "At character 1 (name): Expected a text"),
        ('[{"name": "A", "Physique": 1e999}]', "At character 1 (Physique)"),
        ('[{"gear": [{"name": "A", "tags": ["b, c"]}]}]', "A tag of A"),
        ('{"format": "narratrice-sheets", "version": 2}', "“narratrice-sheets” version 2"),
        ('{"format": "narratrice-sheets", "system": "loup-ardent"}', "are for “loup-ardent”"),
        ('{"format": "narratrice-campaign"}', "`/campaign import`"),
    ],
    ids=lambda value: value[:30] if isinstance(value, str) else "bytes",
)
def test_refusals_say_what_and_where(content, words):
    assert words in refusal(content)


def test_the_system_has_its_say():
    class Picky(type(SYSTEMS["forum"])):
        def check_sheet(self, sheet, house):
            raise Refusal("name-empty")

    with pytest.raises(Refusal) as caught:
        read_sheets(CLEAN.encode(), "a.csv", Picky(), House())
    assert caught.value.text.args["problem"].key == "name-empty"


@pytest.mark.parametrize("padding", [b"\x1a", b"\0" * 100])
def test_padding_at_the_end_of_a_file_is_not_text(padding):
    assert read(CLEAN.encode() + padding).records == PAIR
