"""What a newcomer meets first: the guides' examples, a calm board, a death."""

from tests.e2e.table import controls


def buttons(message):
    return [control["label"] for control in controls(message)]


async def open_solo(table):
    await table.narrator.do("campaign create", name="The Toll Bridge", system="loup-ardent")
    await table.narrator.do("character create", name="Wolf")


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
    assert "action annulée" in await mj.act("Annuler")
    await mj.do("orders", action="Attaquer", target="Garde 2")
    assert "Garde 2" in await mj.act("Attaquer", target="Loup", character="Garde")
    assert "24 h" in await mj.do("campaign settings", rule="Échéance", value="24h")
    assert "absence est notée" in await mj.do("away", until="14/03")


async def test_the_board_offers_an_attack_only_with_a_foe_in_sight(table):
    await open_solo(table)
    await table.narrator.do("npc add", name="Guard", hidden=True)
    assert buttons(table.board())[:2] == ["🎭 Act…", "✍️ Write"]
    assert "What does Wolf do?" in await (await table.narrator.tap(table.board(), "Act…")).tap("Wolf")
    await table.narrator.do("npc reveal", character="Guard")
    assert buttons(table.board())[:3] == ["⚔️ Attack", "More…", "✍️ Write"]


async def test_a_player_whose_hero_died_is_led_to_the_next_and_taps_for_it(table):
    await table.narrator.do("campaign create", name="The Toll Bridge", system="loup-ardent")
    await table.alice.do("character create", name="Wolf")
    await table.narrator.do("adjust", character="Wolf", track="PV", value="0")
    assert "Your character is dead" in await table.alice.do("help")
    await table.alice.do("character create", name="Cub")
    assert "What does Cub do?" in await table.alice.tap(table.board(), "Act…")


async def test_a_sound_campaign_has_nothing_to_fix(table):
    await open_solo(table)
    overview = await table.narrator.do("campaign show")
    assert "Wolf" in overview
    assert "To fix" not in overview


async def test_a_players_transcript_has_the_scenes_of_other_threads(table):
    await open_solo(table)
    await table.narrator.do("narrate", text="The duke is the traitor.", place=await table.thread())
    [story] = (await (await table.alice.do("campaign transcript", format="markdown")).files()).values()
    assert b"The duke is the traitor." in story


async def test_what_is_done_at_once_offers_no_withdrawal(table):
    await open_solo(table)
    assert "Withdraw" in await table.narrator.act("pass")
    assert "Withdraw" not in await table.narrator.act("trade", detail="20")
