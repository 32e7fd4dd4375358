from io import BytesIO

import pytest
from PIL import Image

from bot.store import tables
from tests.e2e.characters.steps import CONAN_STATS, OVER_BUDGET, STATS, names, request, stored
from tests.e2e.table import texts, words


def picture(size=(800, 400)):
    Image.new("RGB", size, "teal").save(data := BytesIO(), "JPEG")
    return ("face.jpg", data.getvalue())


async def test_a_typed_sheet_is_explained_and_joins_the_scene(empty):
    seen = await empty.alice.do("character create", name="Aëlis", stats=STATS, gear="épée, caillou")
    assert seen.private and "Physique 7" in seen and "/act" in seen
    assert "épée: weapon" in seen and "caillou: weapon" not in seen
    assert "Aëlis joins the story" in empty.public()
    assert "Aëlis" in empty.board_text()


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"name": "x" * 61, "stats": STATS}, "60"),
        ({"name": "AELIS", "stats": STATS}, "already has a character called Aëlis"),
        ({"name": "Cy", "stats": "Physique 7, Action 7"}, "lacks Sensoriel, Mental"),
        ({"name": "Cy", "pregen": "astronaut"}, "Orsin the Mage"),
    ],
)
async def test_a_bad_sheet_is_refused_with_its_cause(forum, options, cause):
    seen = await forum.bob.run("character create", **options)
    assert seen.refused and cause in seen
    assert await names(forum) == ["Aëlis", "Bran", "Garde 1", "Garde 2"]


async def test_a_refused_form_keeps_what_was_typed_and_the_portrait(empty):
    seen = await empty.alice.do("character create", name="Aëlis", skills="Escrime", portrait=picture())
    mistake = await (await seen.tap("Fill in")).submit(stats="Physique 7", gear="rapière")
    assert "lacks Action" in mistake and await names(empty) == []
    await (await mistake.tap("Reopen as typed")).submit(stats=STATS)
    sheet = await empty.bob.do("character show", character="aelis")
    assert "Escrime" in sheet and "rapière" in sheet
    portrait = Image.open(BytesIO((await sheet.files())["portrait.png"]))
    assert (portrait.format, portrait.size) == ("PNG", (256, 128))


async def test_a_portrait_is_removed_by_its_owner_and_by_no_other_player(forum):
    await forum.alice.do("character edit", portrait=picture())
    assert (await forum.bob.run("character edit", character="Aëlis", remove_portrait=True)).refused
    await forum.alice.do("say", text="Avec.")
    assert "portrait is removed" in await forum.alice.do("character edit", remove_portrait=True)
    await forum.alice.do("say", text="Sans.")
    shown = {text: len(post.attachments) for post in forum.posts() for text in texts(post)}
    assert (shown["Avec."], shown["Sans."]) == (1, 0)
    assert await (await forum.bob.do("character show", character="Aëlis")).files() == {}
    assert await forum.rows(tables.portraits.select()) == []


async def test_a_name_alone_opens_the_form_in_the_users_language(empty):
    empty.speak("fr", empty.alice)
    form = await empty.alice.do("character create", name="Aëlis")
    assert "Caractéristiques" in str(form.form) and "Physique 7" in str(form.form)
    assert "À vous de jouer" in await form.submit(stats=STATS)


async def test_a_file_that_is_no_picture_creates_nobody(empty):
    seen = await empty.alice.run("character create", name="Aëlis", stats=STATS, portrait=("a.png", b"text"))
    assert seen.refused and "PNG" in seen and await names(empty) == []


@pytest.mark.parametrize("system", ["forum", "basic-conan", "loup-ardent"])
async def test_every_pregen_can_be_taken_from_the_join_button(table, system):
    await table.narrator.do("campaign create", name="Essai", system=system)
    await table.narrator.do("scene new")
    pregens = list(await table.alice.suggest("character create", "pregen"))
    for pregen in pregens:
        offer = await table.alice.tap(table.posts()[0], "Join")
        assert "Ready to play" in await (await offer.choose(pregen)).submit()
        assert pregen in await table.alice.do("character show")
    assert len(pregens) >= 4 and await names(table) == pregens


async def test_a_sheet_over_budget_waits_outside_the_cast(forum):
    cy = forum.user("cy")
    assert "waits for the narrator" in await cy.do("character create", name="Titan", stats=OVER_BUDGET)
    assert "40" in words(request(forum)) and "Titan" not in forum.board_text()
    assert (await cy.run("act", action="pass")).refused
    assert (await cy.tap(request(forum), "Approve")).refused
    await forum.restart()
    await forum.narrator.tap(request(forum), "Approve")
    assert "Titan" in forum.board_text()
    assert (await forum.narrator.tap(request(forum), "Approve")).refused


async def test_an_approve_button_does_not_cover_a_later_edit(empty):
    await empty.alice.do("character create", name="Titan", stats=OVER_BUDGET)
    first = request(empty)
    await empty.alice.do("character edit", stats="Physique 99")
    again = await empty.narrator.tap(first, "Approve")
    assert "Physique 99" in again and (await stored(empty, "Titan")).status == "pending"
    await again.tap("Approve")
    assert (await stored(empty, "Titan")).status == "active"


async def test_a_sheet_brought_back_within_the_rules_needs_no_approval(empty):
    await empty.alice.do("character create", name="Titan", stats=OVER_BUDGET)
    await empty.alice.do("character edit", stats=STATS)
    assert "Titan" in empty.board_text()


async def test_a_refusal_frees_the_name_and_reaches_the_player(empty):
    await empty.alice.do("character create", name="Titan", stats=OVER_BUDGET)
    assert "Titan" in await empty.narrator.do("character approve")
    await empty.narrator.do("character approve", character="Titan", refuse=True, note="Too strong")
    seen = await empty.alice.do("character create", name="Titan", stats=STATS)
    assert "Too strong" in seen and "Ready to play" in seen


async def test_a_narrators_sheet_is_taken_as_typed(empty):
    assert "Ready to play" in await empty.narrator.do("character create", name="Titan", stats=OVER_BUDGET)


async def test_only_a_newcomer_waits_when_joining_is_on_approval(forum):
    await forum.narrator.do("campaign settings", rule="joining", value="approval")
    cy = forum.user("cy")
    assert "newcomer" in await cy.do("character create", name="Cy", pregen="mage")
    assert "newcomer" in await cy.do("character create", name="Cyrielle", pregen="mage")
    assert "Ready to play" in await forum.bob.do("character create", name="Bis", pregen="mage")


async def test_stats_are_rolled_in_public(conan):
    public = await conan.alice.posting("character create", name="Valeria", dice=[6, 5] + [1, 2] * 6)
    assert "2d6 (6, 5)" in public
    assert sorted((await stored(conan, "Valeria")).sheet.stats.values()) == [9] * 6 + [17]
    await conan.alice.do("character edit", skills="Broadsword 70", gear="broadsword")
    assert (await stored(conan, "Valeria")).sheet.skills[0].score == 70


async def test_dice_cannot_be_shopped_for(conan):
    await conan.alice.do("character create", name="One", dice=[1] * 14)
    assert "were typed" in await conan.alice.do("character edit", stats="STR 18")
    assert set((await stored(conan, "One")).sheet.stats.values()) == {8}
    await conan.alice.do("character retire")
    assert "One, the same player's last character" in await conan.alice.do("character create", name="Two")
    await conan.alice.do("character retire")
    await conan.alice.do("character create", name="Three")
    await conan.bob.do("character create", name="Typed", stats=CONAN_STATS)
    assert [(await stored(conan, name)).status for name in ("Three", "Typed")] == ["pending"] * 2


async def test_a_new_incarnation_is_rolled_freely_and_gets_the_first_heros_sword(table):
    await table.narrator.do("campaign create", name="Solo", system="loup-ardent")
    assert "Exterminator" in await table.alice.do("character create", name="Loup")
    await table.narrator.do("adjust", character="Loup", track="pv", value="0")
    reborn = await table.alice.do("character create", name="Loup II")
    assert "Ready to play" in reborn and "Exterminator" in reborn
    assert "Exterminator" not in await table.bob.do("character create", name="Second")


async def test_taking_a_hidden_npcs_name_betrays_nothing(forum):
    await forum.narrator.do("npc add", name="Ombre", stats=STATS, hidden=True)
    seen = await forum.bob.do("character create", name="Ombre", stats=STATS)
    assert "Ready to play" in seen and "Ombre 2" not in seen.text + forum.public()
    assert "now called Ombre 2" in await forum.narrator.do("character list")
