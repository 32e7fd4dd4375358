"""What a newcomer reads first, and whether its examples work."""

from tests.e2e.steps import open_solo


async def test_the_narrators_guide_reaches_a_report_in_five_commands(table):
    await open_solo(table)
    await table.narrator.do("npc add", name="Guard", count=2)
    await table.narrator.act("attack", target="Guard 1")
    assert "Round 1" in await table.narrator.posting("round resolve")
    assert "Round 2" in table.board_text()


async def test_the_french_guides_examples_are_accepted(table):
    mj = table.narrator
    table.speak("fr", mj)
    await mj.do("campaign create", name="Le Pont du péage", system="loup-ardent")
    await mj.do("character create", name="Loup")
    await mj.do("npc add", name="Garde", count=2)
    await mj.act("Attaquer", target="Garde 1")
    assert "Tour 1" in await mj.posting("round resolve")
    assert "mêmes dés" in await mj.posting("round correct", character="Garde 1", target="Loup")
    await mj.act("Passer")
    assert "est annulée" in await mj.act("Annuler")
    await mj.do("orders", action="Attaquer", target="Garde 2")
    assert "Garde 2" in await mj.act("Attaquer", target="Loup", character="Garde")
    assert "24 h" in await mj.do("campaign settings", rule="Échéance", value="24h")
    assert "absence est notée" in await (await mj.do("away", until="14/03")).tap("Paris")


async def test_a_sound_campaign_has_nothing_to_fix(table):
    await open_solo(table)
    overview = await table.narrator.do("campaign show")
    assert "Wolf" in overview
    assert "To fix" not in overview
