"""Files and tables that the autopilot must get past."""

from tests.e2e.adventures.steps import choices, choose, fell, hand_over

YARD = "## Gate\n\n- [[Yard|Enter]]\n\n## Yard\n\nFoes: {}\n"
HERO = {"name": "Aëlis", "stats": "Physique 10, Action 7, Sensoriel 5, Mental 4"}


async def test_a_gift_that_the_first_hero_cannot_hold_does_not_keep_her_out(table):
    await hand_over(table, "## Beach\n\nGain: 999999 Pebble\n\n- [[Beach|Stay]]\n", players=0)
    await table.alice.do("character create", gear="Pebble", **HERO)
    assert choices(table) == ["Stay"] and "The party gains Pebble" in table.public()


async def test_a_long_fight_that_opens_with_nobody_to_wait_for_is_played(table):
    await hand_over(table, YARD.format("12 Guard"))
    await fell(table, "Bran")
    await table.alice.do("away", until="3 days")
    await choose(table, "Enter", table.bob)
    await table.wait(minutes=1)
    assert "The adventure ends in defeat" in table.public()


async def test_move_asks_a_player_with_two_heroes_which_where_there_is_no_map(table):
    await hand_over(table)
    await table.alice.do("character create", name="Cyrielle", stats=HERO["stats"])
    await table.alice.act("pass", character="Cyrielle")
    asked = await table.alice.tap(table.board(), "Move")
    assert "Who moves?" in asked and "the jetty" in await asked.choose("Cyrielle")


async def test_a_foe_comes_on_though_a_hidden_npc_has_its_name(table):
    await hand_over(table, YARD.format("Guard"))
    await table.narrator.do("npc add", name="Guard", hidden=True)
    await choose(table, "Enter")
    assert "Guard enters" in table.board_text() and "cannot go on" not in table.public()


async def test_playing_again_meets_fresh_foes(table):
    await hand_over(table, "## Yard\n\nFoes: Guard\n", players=1)
    await table.narrator.do("adjust", character="Guard", track="wound", value="1")
    assert "contusion" in table.board_text()
    await table.alice.act("surrender")
    await choose(table, "Play again", table.alice)
    assert "Guard enters" in table.board_text() and "contusion" not in table.board_text()
