from pathlib import Path

import pytest

from tests.e2e.characters.steps import STATS, names, stored

CASES = Path(__file__).parents[2] / "cases" / "sheets"
HEADER = "name,Physique,Action,Sensoriel,Mental"


def case(name):
    return name, (CASES / name).read_bytes()


def csv(*rows, columns=""):
    return "sheets.csv", "\n".join([HEADER + columns, *rows]).encode()


async def test_a_file_is_saved_on_the_tap_and_only_once(empty):
    preview = await empty.alice.do("character import", file=case("clean.csv"))
    assert "D'Arvor" in preview and await names(empty) == []
    await empty.restart()
    await preview.tap("Save")
    assert await names(empty) == ["Aëlis", "D'Arvor"] and "D'Arvor" in empty.board_text()


async def test_a_newer_file_replaces_the_one_that_waited(empty):
    first = await empty.alice.do("character import", file=csv("Ancien,7,7,6,6"))
    await empty.alice.do("character import", file=csv("Nouveau,7,7,6,6"))
    assert (await first.tap("Save")).refused and await names(empty) == []


async def test_an_imported_sheet_obeys_the_creation_rules(empty):
    preview = await empty.alice.do("character import", file=csv("Titan,10,10,10,10,x", columns=",hair"))
    assert "Titan will wait" in preview and "Left out: hair" in preview
    await preview.tap("Save")
    assert (await stored(empty, "Titan")).status == "pending"


@pytest.mark.parametrize(
    ("file", "cause"),
    [
        (case("refused.csv"), "huit?"),
        (csv("Bran,7,7,6,6"), "already has a character called Bran"),
        (csv("Rat,3,3,3,3,yes", columns=",npc"), "only a narrator"),
        (csv(*(f"Clone{n},7,7,6,6" for n in range(11))), "10 sheets"),
        (("big.csv", b" " * (2 * 1024 * 1024 + 1)), "2 MB"),
    ],
    ids=["wrong", "taken", "npc", "many", "big"],
)
async def test_a_file_that_cannot_be_taken_is_refused_whole(forum, file, cause):
    seen = await forum.alice.run("character import", file=file)
    assert seen.refused and cause in seen


async def test_a_pasted_stat_block_is_shown_with_what_was_left_out_then_mended_and_saved(table):
    await table.narrator.do("campaign create", name="Hyborie", system="basic-conan")
    block = "Bandit\nSTR 13 CON 12 SIZ 12 INT 9 POW 10 DEX 60 APP 10 Move 8\nSkills: Dodge 45%. Listen 55%."
    preview = await (await table.narrator.do("character import")).submit(text=block)
    assert "Left out: Move 8" in preview and "divide them by 5" in preview
    form = await preview.tap("Mend the text")
    assert "DEX 60" in repr(form)
    preview = await form.submit(text=block.replace("60", "12"))
    assert "divide" not in preview
    await preview.tap("Save as NPCs")
    bandit = await stored(table, "Bandit")
    assert bandit.npc and bandit.sheet.stats["dex"] == 12
    assert [(skill.name, skill.score) for skill in bandit.sheet.skills] == [("Dodge", 45), ("Listen", 55)]


async def test_a_name_that_exists_is_updated_as_shown_and_only_if_asked(forum):
    narrator, before = forum.narrator, (await stored(forum, "Bran")).sheet
    file = csv("bran,3,3,3,3", "Orsin,7,7,6,6")
    await (await narrator.do("character import", file=file)).tap("Save as NPCs, with no update")
    assert (await stored(forum, "Bran")).sheet == before and "Orsin" in await names(forum)
    preview = await narrator.do("character import", file=file)
    assert f"Physique: {before.stats['physique']} → 3" in preview and "kept as they are: Skills" in preview
    await narrator.do("character edit", character="Bran", stats="Physique 10")
    again = await preview.tap("Update")
    assert "Nothing is saved yet" in again and "Physique: 10 → 3" in again
    await again.tap("Update")
    after = (await stored(forum, "Bran")).sheet
    assert set(after.stats.values()) == {3} and after.skills == before.skills


async def test_a_players_update_waits_like_any_change(forum):
    await forum.bob.act("pass")
    preview = await forum.bob.do("character import", file=csv("Bran,3,3,3,3"))
    assert "waits for the narrator" in await preview.tap("Update")
    assert (await stored(forum, "Bran")).proposed.stats["physique"] == 3


async def test_a_long_list_of_npcs_waits_offstage(forum):
    preview = await forum.narrator.do(
        "character import", file=csv(*(f"Villageois{n},4,4,4,4" for n in range(300)))
    )
    assert "/scene add" in await preview.tap("Save as NPCs")
    last = await stored(forum, "Villageois299")
    assert (last.npc, last.side, last.scene_id) == (True, "foes", None)


@pytest.mark.slow
async def test_a_campaign_holds_two_thousand_characters(empty):
    preview = await empty.narrator.do("character import", file=csv("Rat,3,3,3,3,2000", columns=",count"))
    await preview.tap("Save")
    assert "2000" in await empty.alice.run("character create", name="Aëlis", stats=STATS)
    assert len(await names(empty)) == 2000


@pytest.mark.parametrize("format", ["text", "csv", "xlsx", "json"])
async def test_exported_sheets_import_unchanged(forum, format):
    narrator, elsewhere = forum.narrator, forum.guild.create_text_channel("elsewhere")
    await narrator.do("npc add", name="Ombre", stats=STATS, hidden=True, side="La Guilde")
    [file] = (await (await narrator.do("character export", format=format)).files()).items()
    await narrator.do("campaign create", name="Copie", system="forum", place=elsewhere)
    await (await narrator.do("character import", file=file, place=elsewhere)).tap("Save")
    exports = [
        await narrator.do("character export", format="json", everyone=True, place=p)
        for p in (None, elsewhere)
    ]
    [original], [copy] = [(await seen.files()).values() for seen in exports]
    assert b"La Guilde" in original and copy == original
