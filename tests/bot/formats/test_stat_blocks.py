"""Stat blocks pasted as books print them. The layouts are those of published games, the blocks our own."""

import pytest

from bot.formats.sheets import read_pasted
from rules.house import House
from rules.language.catalog import Catalog, Voice
from rules.typed.entries import write_entries
from tests.bot.formats.test_sheets import SYSTEMS, read, refusal

SEVEN = {"for": 13, "con": 12, "tai": 14, "dex": 11, "int": 9, "pou": 8, "app": 10}
LINE = "STR 13 CON 12 SIZ 14 INT 9 POW 8 DEX 11 APP 10"
SKILLS = "Dodge 45%, Spot Hidden 50%"


def paste(text, system="basic-conan"):
    return read_pasted(text, SYSTEMS[system], House())


def notes(reading):
    say = Voice(Catalog(["bot", SYSTEMS["basic-conan"].package, "rules"]), "en")
    return "\n".join(map(say, reading.notes))


@pytest.mark.parametrize(
    ("text", "ignored"),
    [
        (f"Toll Keeper\n{LINE} HP 12 Move 8\nSkills: {SKILLS}.", ["HP 12 Move 8"]),
        (f"Toll Keeper {LINE} HP 12 Skills: {SKILLS}", ["HP 12"]),
        (f"Toll Keeper: {LINE}. Skills: {SKILLS}. Sanity Loss: none.", ["Sanity Loss: none."]),
        (
            "Toll Keeper, age 52, cheat\nHe has held the bridge for years.\n\n"
            "STR 13\tCON 12\tSIZ 14\tINT 9\tPOW 8\nDEX 11\tAPP 10\tEDU 6\tSAN 40\tHP 13\n"
            "Damage Bonus: +1D4.\nSkills: Dodge 45%, Spot\nHidden 50%.",
            [
                "age 52, cheat",
                "He has held the bridge for years.",
                "EDU 6 SAN 40 HP 13",
                "Damage Bonus: +1D4.",
            ],
        ),
        (f"Toll Keeper\nSTR CON SIZ INT POW DEX APP HP\n13 12 14 9 8 11 10 13\nSkills: {SKILLS}", ["HP 13"]),
        (
            "**Toll Keeper**\n**STR** 13, **CON** 12, **SIZ** 14, **INT** 9\nEDU 6, POW 8, DEX 11, CHA 10\n\n"
            "Move 8\n**Skills:** Dodge 45%\nSpot Hidden 50%",
            ["EDU 6", "Move 8"],
        ),
        (
            "Toll Keeper\nFOR : 13 (65 %)\nCON : 12\nTAI : 14\nINT : 9\nPOU : 8\nDEX : 11\nAPP : 10\n"
            "Points de vie : 13\nCompétences : Dodge 45 %. Spot Hidden 50 %.",
            ["(65 %)", "Points de vie : 13"],
        ),
        (f"Toll Keeper\n{LINE}\n\nCombat\nDodge 45%\nSkills\nDodge 45%, Spot Hidden\n50%", ["Combat"]),
    ],
)
def test_a_block_goes_in_and_the_rest_is_reported(text, ignored):
    reading = paste(text)
    (record,) = reading.records
    assert (record.name, record.sheet.stats) == ("Toll Keeper", SEVEN)
    assert write_entries(record.sheet.skills) == "Dodge 45, Spot Hidden 50"
    assert list(reading.ignored) == ignored
    assert read(text, "basic-conan") == reading


def test_weapons_come_with_their_skill_dice_and_armour():
    reading = paste(
        f"Raider\n{LINE}\nWeapons: Hand Axe 35%, 1d6+1+1d4\nDagger 40%, damage 1D4 + db\nArmor: 2 points\n"
        "Equipment: dagger, rope\nSkills: Climb 60%"
    )
    sheet = reading.records[0].sheet
    assert write_entries(sheet.skills) == "Climb 60, Hand Axe 35, Dagger 40"
    assert (
        write_entries(sheet.gear) == "Hand Axe (1d6+1+1d4), Dagger (damage 1D4 + db), Armor (2 points), rope"
    )
    assert "read as skills too: Hand Axe 35, Dagger 40" in notes(reading)


@pytest.mark.parametrize(
    ("line", "gear"),
    [
        ("Armor: 2", "Armor (2 points)"),
        ("Armor = 2", "Armor (2 points)"),
        ("**Armor:** Leather (2)", "Leather (2 points)"),
        ("Armour: 2 (leather).", "leather (2 points)"),
        ("Armure : cuir 2", "cuir (2 points)"),
        ("Armour: Chain mail (5), shield", "Chain mail (5 points), shield"),
        ("Armour: Chain mail", "Chain mail"),
    ],
)
def test_a_number_on_the_armours_line_is_its_protection(line, gear):
    assert write_entries(paste(f"Raider\n{LINE}\n{line}").records[0].sheet.gear) == gear


def test_a_beast_has_average_scores_and_no_looks():
    reading = paste(
        "Marsh Cat\nSTR 3D6+6 16-17\nCON 3D6 (11)\nSIZ 2D6+6 13\nINT — POW 10 DEX 19\nAttacks: Bite 40% 1D8\n"
        "Armor: 1-point fur; no blade that was forged under the open sky has ever cut it in any way"
    )
    stats = reading.records[0].sheet.stats
    assert stats == {"for": 16, "con": 11, "tai": 13, "dex": 19, "int": 0, "pou": 10, "app": 0}
    assert "“STR 3D6+6 16-17” is read as 16" in notes(reading) and "No APP" in notes(reading)
    assert reading.ignored[0].startswith("no blade")


def test_scores_out_of_a_hundred_are_pointed_out():
    reading = paste(
        "Clerk\nSTR 50 CON 60 SIZ 80 DEX 70 INT 65\nAPP 45 POW 55 EDU 70 SAN 55 HP 14\nDB: +1D4 Build: 1"
    )
    assert "Clerk — STR 50, CON 60" in notes(reading) and "divide them by 5" in notes(reading)


@pytest.mark.parametrize("gap", ["\n", "\n\n"])
def test_blocks_one_after_another(gap):
    text = gap.join(f"{name}\n{LINE} HP 13\nSkills: {SKILLS}." for name in ("Guard 1", "Guard 2", "Old Tam"))
    assert [record.name for record in paste(text).records] == ["Guard 1", "Guard 2", "Old Tam"]


def test_a_gamebook_s_foes():
    text = "OGRE\nFORCE 80 RAPIDITÉ 24 P.V. 287\n\nWitch\nSTRENGTH: 32\nLIFE POINTS: 150\nPOWER: 75"
    ogre, witch = paste(text, "loup-ardent").records
    assert ogre.sheet.stats == {"force": 80, "rapidite": 24, "pv": 287}
    assert witch.sheet.stats == {"force": 32, "pv": 150, "pouvoir": 75}


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (f"Tam\n{LINE.replace('13', '13,5')} HP 12", "At line 2: STR takes a whole number"),
        (f"Tam\n{LINE.replace('13', '3D6')} HP 12", "At line 2: STR takes a whole number"),
        (f"Tam\n{LINE.replace('STR', 'SRT')}", "Nothing is given for STR"),
        (LINE, "before any name"),
    ],
)
def test_a_wrong_score_is_never_left_out(text, words):
    assert words in refusal(text, "basic-conan")


def test_skills_beside_the_scores_and_rows_of_weapons_are_read():
    scores = LINE.replace(" CON", " Dodge 45%\nCON")
    reading = paste(f"Toll Keeper\n{scores}\nWeapon % Damage SR\nSpear 35 1D6+1+1D4 6")
    assert write_entries(reading.records[0].sheet.skills) == "Dodge 45, Spear (1D6+1+1D4) 35"
    assert reading.ignored == ("Weapon % Damage SR", "6")


def test_scores_under_their_labels_may_be_aligned_with_tabs():
    reading = paste("Toll Keeper\nSTR\tCON\tSIZ\tINT\tPOW\tDEX\tAPP\n13\t12\t14\t9\t8\t11\t10")
    assert [(r.name, r.sheet.stats) for r in reading.records] == [("Toll Keeper", SEVEN)]


def test_a_sentence_that_brings_in_the_scores_is_no_part_of_the_name():
    reading = paste("Le Démon. Ses caractéristiques sont : Force 100, PV 380.", "loup-ardent")
    assert [record.name for record in reading.records] == ["Le Démon"]


def test_a_fighter_with_a_weapons_skill_and_no_weapon_gets_a_warning():
    assert "Broadsword" in notes(paste(f"Toll Keeper\n{LINE}\nSkills: Broadsword 60%"))
    assert not notes(paste(f"Toll Keeper\n{LINE}\nSkills: Broadsword 60%, Dagger 40%\nGear: broadsword"))
