"""A narrator plays from her file."""

import pytest

from tests.e2e.adventures.steps import FERRY, choices, choose, fell, load, seat_heroes, story
from tests.e2e.steps import book


@pytest.fixture
async def ferry(table):
    await seat_heroes(table)
    await load(table)
    return table


async def win(table):
    await fell(table, "Rat")
    await table.alice.act("attack", target="Guard")
    await table.narrator.resolve(dice=[6, 6])


async def test_one_tap_opens_a_scene_with_places_two_kinds_of_foe_and_a_handout(ferry):
    landing = await ferry.narrator.do("adventure open")
    steel = await landing.tap("Draw your swords")
    board = ferry.board_text()
    assert all(part in board for part in ("Steel", "Rat 1", "Rat 2", "Guard", "Attack", "★ Adventure"))
    assert [*await ferry.alice.suggest("move", "to")] == ["the jetty", "the boat"]
    assert story(ferry)[-1] == 'Steel\n"Then come and take it."'
    assert steel.private and "Three crowns" in steel and "Three crowns" not in ferry.public()
    assert "Share" not in await steel.tap("Share: The tariff")
    assert "Three crowns a head." in await ferry.bob.do("note show", title="The tariff")
    assert "rather be paid" in landing and "rather be paid" not in ferry.public()


async def test_the_board_leads_a_narrator_to_the_scene_and_no_player(ferry):
    await ferry.narrator.do("adventure open")
    shown = await ferry.narrator.tap(ferry.board(), "Adventure")
    assert "costs 50 Gold · they lack 50 Gold" in shown and "else → The reeds" in shown
    assert (await ferry.alice.tap(ferry.board(), "Adventure")).refused
    assert await ferry.alice.suggest("adventure open", "scene") == {}


async def test_a_way_is_paid_for_and_its_old_button_does_nothing(ferry):
    landing = await ferry.narrator.do("adventure open")
    await landing.tap("Pay the fare")
    assert "Gold 1" in ferry.board_text() and "The road goes on." in ferry.public()
    assert "moved on" in await landing.tap("Pay the fare")
    assert "The adventure is over" not in ferry.public()


async def test_a_narrator_is_asked_before_a_way_that_they_cannot_afford(ferry):
    asked = await (await ferry.narrator.do("adventure open")).tap("Buy the boat")
    assert "lack 50 Gold" in asked and "The road" not in ferry.public()
    await asked.tap("Go anyway")
    assert "Gold 0" in ferry.board_text() and "The road" in ferry.public()


@pytest.mark.parametrize(("faces", "then"), [((5, 1), "The road goes on"), ((1, 1), "You wake in the mud")])
async def test_a_check_passes_if_half_of_the_heroes_do(ferry, faces, then):
    """Unskilled, each needs 12 on 1d6 + 10 or + 7, whichever potential is taken: 5 passes and 1 fails."""
    landing = await ferry.narrator.do("adventure open")
    ferry.script.faces = list(faces)
    await landing.tap("Swim")
    assert then in ferry.public()


async def test_the_way_that_the_table_votes_for_opens(ferry):
    await (await ferry.narrator.do("adventure open")).tap("Let them choose")
    assert choices(ferry) == ["Pay the fare (3 Gold)", "Swim (Climbing 12)", "Draw your swords"]
    await choose(ferry, "Pay the fare")
    assert "The road goes on." in ferry.public() and "Gold 1" in ferry.board_text()
    assert not choices(ferry)


async def test_a_narrator_breaks_a_tie_on_the_ways(ferry):
    await (await ferry.narrator.do("adventure open")).tap("Let them choose")
    await choose(ferry, "Pay the fare", ferry.alice)
    await choose(ferry, "Draw", ferry.bob)
    assert "Then come" not in ferry.public()
    await (await choose(ferry, "Close", ferry.narrator)).tap("Draw")
    assert "Then come" in ferry.public()


async def test_loot_comes_with_the_victory_and_goes_if_the_round_is_undone(ferry):
    await ferry.narrator.do("adventure open", scene="Steel")
    await win(ferry)
    assert "Gold 12 · Seal" in ferry.board_text()
    await ferry.narrator.do("round reopen", force=True)
    assert "Gold 0" in ferry.board_text() and "Seal" not in ferry.board_text()
    await ferry.narrator.resolve(dice=[6, 6])
    await (await ferry.narrator.do("adventure show")).tap("Won")
    assert "Gold 12 · Seal" in ferry.board_text()


async def test_a_fight_that_a_narrator_stops_gives_no_loot_unless_she_says_that_it_is_won(ferry):
    steel = await ferry.narrator.do("adventure open", scene="Steel")
    await ferry.narrator.do("fight end")
    assert "Gold" not in ferry.board_text()
    await steel.tap("Won")
    assert "Gold 12" in ferry.board_text()


async def test_a_scene_opened_by_mistake_is_taken_back_whole(ferry):
    await ferry.narrator.do("adventure open", scene="Steel")
    await ferry.narrator.do("adjust", character="Aëlis, Guard", track="wound", value="2")
    before = story(ferry), await ferry.tracks("Aëlis"), await ferry.tracks("Guard")
    for scene in ("The reeds", "The landing"):
        asked = await ferry.narrator.run("adventure open", scene=scene)
        wrong = await ferry.narrator.tap(asked.messages[0], "")
        assert story(ferry) != before[0]
        await ferry.restart()
        assert "Steel" in await (await ferry.narrator.do("adventure show")).tap("Take back")
        assert (story(ferry), await ferry.tracks("Aëlis"), await ferry.tracks("Guard")) == before
        assert all(part in ferry.board_text() for part in ("Steel", "Rat 1–2", "Attack"))
        assert "Gold" not in ferry.board_text() and (await wrong.tap("Take back")).refused
    assert "mud" not in await book(ferry.alice)
    await win(ferry)
    await ferry.narrator.do("adventure open")
    assert "Gold 16" in ferry.board_text()


async def test_a_scene_that_has_been_played_in_is_not_taken_back(ferry):
    steel = await ferry.narrator.do("adventure open", scene="Steel")
    await fell(ferry, "Rat 1")
    assert "Rat 1 has changed" in await steel.tap("Take back")
    await ferry.narrator.resolve()
    assert "A round has been played" in await steel.tap("Take back")


async def test_hidden_foes_wait_for_the_narrator(table):
    await seat_heroes(table)
    await load(table, "## Wood\n\n> Trees.\n\nHidden: 2 Bandit\n")
    wood = await table.narrator.do("adventure open")
    assert "Bandit" in wood and "Bandit" not in table.public() and "Attack" not in table.board_text()
    await wood.tap("Reveal")
    assert "Bandit 2" in table.board_text() and "Attack" in table.board_text()


async def test_foes_keep_their_names_from_scene_to_scene_and_the_campaign_s_own_npc_is_used(table):
    await seat_heroes(table)
    await table.narrator.do("npc add", name="Soldier")
    await table.narrator.do("adjust", character="Soldier", track="wound", value="2")
    await load(table, "## One\n\nFoes: 2 Guard\n\n## Two\n\nFoes: 2 Guard\nAllies: Soldier\n")
    await table.narrator.do("adventure open")
    await table.narrator.do("fight end")
    await table.narrator.do("adventure open", scene="Two")
    board = table.board_text()
    assert "Guard 2" in board and "Guard 3" not in board and "Soldier · light wound" in board


async def test_a_table_is_rolled_by_its_name_for_a_narrator_alone(ferry):
    assert "A boot" in await ferry.narrator.roll("flotsam", [5])
    assert "Flotsam" in await ferry.narrator.suggest("roll", "dice")
    assert (await ferry.alice.roll("Flotsam")).refused
    ferry.script.faces = [2]
    secret = await (await ferry.narrator.do("adventure show")).choose("Flotsam")
    assert "Weed" in secret and "Weed" not in ferry.public()


async def test_loading_again_keeps_the_place_even_under_a_new_heading(ferry):
    await ferry.narrator.do("adventure open")
    again = FERRY.replace("The landing", "The quay").replace("the-landing", "the-quay")
    assert "keeps its place" in await load(ferry, again.replace("rather be paid", "rather sleep"))
    assert "rather sleep" in await ferry.narrator.do("adventure show")
    await ferry.narrator.do("adventure open")
    assert "Gold 4" in ferry.board_text()


async def test_another_adventure_replaces_one_under_way_only_if_she_says_so(ferry):
    await (await ferry.narrator.do("adventure open")).tap("Let them choose")
    asked = await ferry.narrator.run("adventure load", ready="toll bridge")
    assert "in the middle of The Ferry" in asked and choices(ferry)
    await asked.tap("Replace")
    assert not choices(ferry)
    await ferry.narrator.do("adventure open")
    assert "Sergeant Brask" in ferry.public()


async def test_a_file_with_a_mistake_is_refused_and_the_last_one_stays(ferry):
    broken = FERRY.replace("[[The reeds]]\n- [Show", "[[Nowhere]]\n- [Show")
    refused = await ferry.narrator.run("adventure load", file=("prep.md", broken.encode()))
    assert refused.refused and "Nowhere" in refused and "16" in refused
    assert "The landing" in await ferry.narrator.do("adventure open")
    assert (await ferry.alice.run("adventure load", file=("prep.md", FERRY.encode()))).refused


async def test_a_file_with_none_of_our_labels_shows_only_its_quotations(table):
    await seat_heroes(table)
    text = """---
tags: [prep]
---
## The mayor lies

> [!quote] Read aloud
> [[Vampire lord|A tall man]] opens the door. %%he is hungry%%
He has the key.

- [[Session 3]]

## The crypt

> It is cold.

| d4 | Noise |
|---|---|
| 1-4 | Drip |
"""
    loaded = await load(table, text)
    assert all(part in loaded for part in ("The mayor lies", "The crypt", "Roll on a table"))
    await (await loaded.tap("The mayor lies")).tap("The crypt")
    assert story(table)[-2:] == ["A new scene\nA tall man opens the door.", "A new scene\nIt is cold."]
    seen = table.public() + await book(table.alice) + (await table.alice.do("recap")).text
    assert not any(word in seen for word in ("mayor", "Vampire", "hungry", "key", "crypt", "Drip"))
    await table.narrator.do("campaign settings", rule="autopilot", value="on")
    assert "is over" not in table.public()


async def test_a_file_s_words_stay_text_and_ping_nobody(table):
    await seat_heroes(table)
    call = f"@everyone <@{table.bob.id}> <@&{table.guild.id}>"
    await load(
        table,
        f"## **@here** $x\n\n> {call} {{ $name }} [attack Bran] ((aside))\n> -# small\n\nGain: @everyone\n\n"
        f"- [@everyone](#end)\n\n### Handout: @here\n\n{call}\n\n## End\n",
    )
    await table.narrator.do("campaign settings", rule="turn_ping", value="off")
    before = table.pings()
    await table.narrator.do("campaign settings", rule="autopilot", value="on")
    assert table.pings() == before
    assert "{ $name } [attack Bran] ((aside))" in table.public() and "((aside))" in await book(table.alice)
    assert not any(message.mentions for message in table.posts() if "everyone" in str(message.components))
    assert "Attack" not in table.board_text()


async def test_loot_with_no_fight_waits_for_the_narrator_or_the_autopilot(table):
    await seat_heroes(table)
    await load(table, "## To do\n\nMaps.\n\n## Attic\n\n> Dust.\n\nLoot: Ring\n\n## Well\n\nLoot: Rope\n")
    attic = await table.narrator.do("adventure open")
    assert "Dust." in table.public() and "Ring" not in table.public()
    assert "Give the loot" not in await attic.tap("Give the loot") and "Ring" in table.board_text()
    await table.narrator.do("adventure open", scene="Well")
    await table.narrator.do("campaign settings", rule="autopilot", value="on")
    assert "Ring · Rope" in table.board_text()


async def test_she_can_read_all_that_the_table_will_see_and_nothing_else(ferry):
    preview = await (await (await ferry.narrator.do("adventure show")).tap("What the table")).whole()
    assert all(part in preview for part in ("A bell hangs", "Three crowns", "Swim (Climbing 12)", "12 Gold"))
    assert not any(part in preview for part in ("thief", "rather be paid", "A boot"))
