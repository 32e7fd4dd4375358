"""Only a narrator creates wealth."""

import pytest

from tests.e2e.characters.steps import STATS, stored


@pytest.fixture
def reads_messages():
    return True


async def say(table):
    await table.bob.do("say", text="Bran waits.")


async def post(table):
    await table.narrator.do("campaign settings", rule="posts", value="on")
    await table.bob.post("Bran waits.")


async def write(table):
    await (await table.bob.tap(table.board(), "Write")).submit(text="Bran waits.")


async def move(table):
    await table.bob.do("move", to="the door")


@pytest.mark.parametrize("take_part", [say, post, write, move])
async def test_a_sheet_is_settled_once_its_character_has_taken_part(forum, take_part):
    await take_part(forum)

    assert "already played" in await forum.bob.do("character edit", gear="hache, potion")
    assert len((await stored(forum, "Bran")).sheet.gear) == 1


# The forum's healer, the best stocked of its ready-made heroes, has three potions.
@pytest.mark.parametrize(("potions", "status"), [(3, "active"), (4, "pending"), (50, "pending")])
async def test_a_new_sheet_with_a_hoard_waits(forum, potions, status):
    await forum.bob.do("character create", name="Mule", stats=STATS, gear=f"potion ×{potions}")
    assert (await stored(forum, "Mule")).status == status


async def test_a_hoard_cannot_be_typed_in_before_playing_or_imported(forum):
    assert "3 at most" in await forum.bob.do("character edit", gear="hache, potion ×2, potion de soin ×2")
    assert len((await stored(forum, "Bran")).sheet.gear) == 1

    pasted = f"Name: Mule\n{STATS}\nGear: potion ×99".encode()
    await (await forum.bob.do("character import", file=("mule.txt", pasted))).tap("Save")
    assert (await stored(forum, "Mule")).status == "pending"


async def test_what_a_narrator_gave_does_not_hold_up_another_change(forum):
    await forum.narrator.do("item give", character="Bran", item="potion", count=9)
    await forum.bob.do("character edit", skills="Hache")
    assert len((await stored(forum, "Bran")).sheet.skills) == 1


@pytest.mark.parametrize(("gear", "status"), [("flèche ×20", "active"), ("diamant ×99", "pending")])
async def test_a_new_sheet_with_a_pile_of_anything_waits(forum, gear, status):
    await forum.bob.do("character create", name="Mule", stats=STATS, gear=gear)
    assert (await stored(forum, "Mule")).status == status


async def test_potions_cannot_be_farmed_by_retiring_one_hero_after_another(forum):
    await forum.bob.do("character create", name="Mule", pregen="healer")
    await forum.bob.do("give", character="Mule", to="Bran", what="everything")
    await forum.bob.do("character retire", character="Mule")

    assert "retired Mule alive" in await forum.bob.do("character create", name="Mulet", pregen="healer")
    assert (await stored(forum, "Mulet")).status == "pending"


async def test_a_gift_that_hampers_another_players_hero_takes_pvp(table):
    await table.narrator.do("campaign create", name="Trial", system="basic-conan")
    for player, name in ((table.alice, "Aëlis"), (table.bob, "Bran")):
        await player.do("character create", name=name, pregen="thief")
    await table.narrator.do(
        "item define", name="Coffin", kind="armour", properties="protection 6, penalty 50"
    )
    for item in ("Coffin", "Rope"):
        await table.narrator.do("item give", character="Aëlis", item=item)

    await table.alice.do("give", to="Bran", what="Rope")
    assert "would hamper Bran" in await table.alice.run("give", to="Bran", what="Coffin")

    await table.narrator.do("campaign settings", rule="pvp", value="on")
    await table.alice.do("give", to="Bran", what="Coffin")


async def test_money_is_one_pile_however_it_is_written(forum):
    for gear in ("500 gp", "Gold 500", "20 gold, 20 po"):
        assert "20 of one thing" in await forum.bob.do("character edit", gear=f"hache, {gear}")
