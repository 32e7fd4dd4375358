"""An adventure is moved, told, exported and erased like the rest of a campaign."""

import json

import pytest

from tests.e2e import set_ups
from tests.e2e.adventures.steps import FERRY, choices, choose, fell, hand_over, load, seat_heroes
from tests.e2e.archive.test_moving import exported, move_house
from tests.e2e.own_game.steps import as_file
from tests.e2e.privacy.test_erasure import dump, erase, traces
from tests.e2e.privacy.test_own_data import own_data
from tests.e2e.steps import book, transcript
from tests.e2e.table import controls, words
from tests.rules.systems.custom.table import MIST

AMBUSH = FERRY.replace("Loot:", "Hidden: Wolf\nLoot:")
MARKED = """# Zqtitle

zqnotes

## Zqfirst

> zqprose

- [Zqway](#zqsecond)
- [Zqother](#zqthird)

### Handout: Zqhandout

zqtext

## Zqsecond

> LONG

- [Zqleft](#zqfirst) Check: Climbing 30
- [Zqright](#zqthird)
- [Zqdear](#zqthird) Cost: 9 Gold

## Zqthird

| d6 | Finds |
|---|---|
| 1-6 | zqrow |
""".replace("LONG", "zqlong " * 700)


async def move(table, file=None):
    file = file or await exported(table)
    move_house(table)
    await table.env.settle()
    return await table.narrator.do("campaign import", file=file)


async def play_ready(table):
    """The narrator leaves her seat, for Maëlle."""
    await (await table.narrator.do("campaign create", name="Us", system="forum")).tap("The Toll Bridge")
    await choose(table, "Maëlle", table.narrator)
    await choose(table, "Orsin", table.alice)


# Moving


async def test_a_vote_goes_on_after_an_import(table):
    await hand_over(table)
    await choose(table, "Pay the fare", table.alice)
    offered = choices(table)
    await move(table)
    assert choices(table) == offered and "A bell" not in table.public()
    await choose(table, "Pay the fare", table.bob)
    assert "The road goes on." in table.public() and "The adventure is over." in table.public()


@pytest.mark.parametrize("is_resumed", [False, True])
async def test_a_fight_goes_on_after_an_import_with_its_ambush_still_to_come(table, is_resumed):
    await hand_over(table, AMBUSH)
    for user in (table.alice, table.bob):  # The place has a report, which is of an earlier scene.
        await user.act("pass")
    await choose(table, "Draw your swords")
    await table.alice.act("defend")
    seen = await table.narrator.do("campaign export", place=await table.thread() if is_resumed else None)
    await move(table, *(await seen.files()).items())
    if is_resumed:
        await table.narrator.do("scene resume")
    assert "Wolf" not in table.public() and table.awaited() == ["Bran"]
    await table.bob.act("defend")
    assert "Wolf" in table.board_text() and "The tariff" not in table.public()
    await fell(table, "Rat, Guard, Wolf")
    for user in (table.alice, table.bob):
        if "The road goes on." not in table.public():
            await user.act("pass")
    assert "Seal" in table.public() and "The road goes on." in table.public()


async def test_a_scene_that_waits_for_a_place_goes_on_once_it_is_resumed(table):
    await hand_over(table)
    await choose(table, "Draw your swords", table.alice)
    seen = await table.narrator.do("campaign export", place=await table.thread())
    await move(table, *(await seen.files()).items())
    assert choices(table) == []
    await table.narrator.do("scene resume")
    await choose(table, "Draw your swords", table.bob)
    assert "Rat 2" in table.board_text()


async def test_a_kept_seat_is_kept_and_gives_no_file_unasked(table):
    await play_ready(table)
    assert (await table.alice.run("campaign export")).refused
    asked = await table.narrator.run("campaign export")
    assert "left that seat" in asked and not await asked.files()
    assert "Export" in await table.narrator.do("campaign delete")
    manager = table.user("manager", manages_server=True)
    await manager.do("campaign narrator", user=table.bob.actor)
    [file], offered = (await (await table.bob.do("campaign export")).files()).items(), choices(table)
    move_house(table)
    await table.env.settle()
    assert f"<@{table.narrator.id}>" in await table.bob.do("campaign import", file=file)
    assert "left that seat" in await table.narrator.run("adventure show")
    await choose(table, offered[0], table.narrator, table.alice)
    assert choices(table) != offered


async def test_an_adventure_s_sheets_follow_a_change_of_game(table):
    await set_ups.mist(table)
    await load(table, "## Den\n\nFoes: Ogre (Might 4, Agility 1, Wits 0)\n")
    await (await table.narrator.do("game import", file=as_file(MIST.replace("Wits", "Guile")))).tap("Apply")
    await move(table)
    await table.narrator.do("adventure open")
    assert "Ogre" in table.board_text()


async def test_taking_back_leaves_no_bookmark_on_a_scene_that_is_gone(table):
    await seat_heroes(table)
    await load(table, "# T\n## A\n> One.\n## B\n> Two.\n")
    await table.narrator.do("adventure open")
    opened = await table.narrator.do("adventure open", scene="B")
    await load(table, "# T\n## B\n> Two.\n")
    await opened.tap("Take back")
    await move(table)


# Telling


async def test_an_opened_scene_is_told_and_found_and_one_taken_back_is_not(table):
    await seat_heroes(table)
    await load(table, FERRY.replace("a post.", "a post. ((It is [cracked].))"))
    await table.narrator.do("adventure open")
    await (await table.narrator.do("adventure open", scene="Steel")).tap("Take back")
    await table.alice.do("say", text="Ring it.")
    recap = await table.bob.do("recap")
    told = [await book(table.bob), await transcript(table.bob), await recap.whole()]
    for text in (one.replace("\\", "") for one in told):
        assert text.count("A bell hangs from a post. ((It is [cracked].))") == 1, text
        assert text.index("The landing") < text.index("A bell") < text.index("Ring it."), text
    for text in told:
        assert "The landing" in text and not any(one in text for one in ("Steel", "take it", "Rat")), text
    assert "hangs from a post" in await table.bob.do("recap", find="bell")
    for word in ("come", "Steel", "Rat"):
        assert "passage" not in (found := await table.bob.do("recap", find=word)).text.replace(
            "No passage", ""
        ), found


@pytest.mark.parametrize("is_thread", [True, False])
async def test_an_adventure_in_a_closed_place_shows_nothing_outside_it(table, is_thread):
    await seat_heroes(table)
    place = await (table.thread(private=True) if is_thread else table.private_channel())
    await table.narrator.do("scene add", character="Aëlis", place=place)
    await load(
        table,
        MARKED.replace("> zqprose", "> zqprose\n\nGain: Zqring\nAllies: Zqfriend (Guard)\nPlaces: Zqnook"),
    )
    await table.narrator.do("adventure open", place=place)
    await table.narrator.do("campaign settings", rule="autopilot", value="on")
    card = next(post for post in table.posts(place) if "Zqway" in words(post))
    ballot = next(c["custom_id"] for c in controls(card))
    assert (await table.bob.forge(ballot)).refused
    await table.alice.tap(card, "Zqway")
    assert all(one in table.public(place) for one in ("zqprose", "zqtext", "Zqring", "zqlong", "Zqright"))
    found = [table.public(), await book(table.bob), await transcript(table.bob), await own_data(table.bob)]
    for command in ("recap", "todo", "note show", "campaign show", "character list", "adventure show"):
        found.append(await (await table.bob.run(command)).whole())
    found.append((await table.bob.run("character show", character="Aëlis")).text)
    found.append((await (await table.bob.do("recap")).tap("Story so far")).text)
    found += [(await table.bob.forge("b:ways")).text, *await table.bob.suggest("note show", "title")]
    assert [text for text in found if "zq" in text.lower()] == []
    assert "zqprose" not in (await table.bob.do("recap", find="zqpros")).text


# A user's own data


async def test_only_whoever_brought_an_adventure_has_it_in_their_data(table):
    await seat_heroes(table)
    await table.narrator.do("campaign narrator", user=table.alice.actor)
    await load(table)
    for scene in ("The landing", "The far bank"):
        await table.alice.do("adventure open", scene=scene)
    [hers] = json.loads(await own_data(table.narrator))["campaigns"]
    assert (
        hers["adventure"]["notes"] == "The ferryman is the thief." and len(hers["adventure"]["scenes"]) == 5
    )
    assert "The Ferry" in await table.narrator.do("privacy")
    for user in (table.alice, table.bob):
        [theirs] = json.loads(data := await own_data(user))["campaigns"]
        assert (theirs["adventure"], theirs["unconfirmed_upload"]) == (None, None) and "A bell" not in data
        assert "The Ferry" not in (await user.do("privacy")).text + (await user.forge("b:privacy-ask")).text


async def test_an_adventure_and_its_words_go_with_whoever_brought_it(table):
    await hand_over(table, MARKED)
    await table.narrator.do("campaign narrator", user=table.bob.actor)
    await choose(table, "Zqway")
    await choose(table, "Zqleft")
    await table.bob.roll("Zqthird")
    await table.bob.roll("Zqthird", secret=True)
    await table.bob.do("adventure open", scene="Zqfirst")
    await choose(table, "Zqother", table.alice)
    await table.alice.do("say", text="Onward.")
    assert "Zqtitle" in await table.narrator.forge("b:privacy-ask") and traces(table)
    await erase(table.narrator)
    assert traces(table) == [] and choices(table) == [] and "Onward." in dump(table)
    assert "The adventure stops here" in table.public() and "Zq" not in table.board_text()
    assert "no adventure" in await table.bob.run("adventure show")
    await move(table, *(await (await table.bob.do("campaign export")).files()).items())


async def test_the_words_of_an_adventure_that_was_moved_then_replaced_go_too(table):
    await hand_over(table, MARKED)
    file = await exported(table)
    await (await table.narrator.do("campaign delete")).tap("Delete")
    await move(table, file)
    await table.narrator.do("campaign narrator", user=table.bob.actor)
    await (await table.bob.run("adventure load", file=("ferry.md", FERRY.encode()))).tap("Replace")
    await table.bob.do("scene new", title="Dawn")
    await table.alice.do("say", text="Up.")
    await table.bob.do("adventure open")
    await erase(table.narrator)
    assert traces(table) == [] and "Pay the fare (3 Gold)" in choices(table)
    told = await transcript(table.alice)
    assert all(words in told for words in ("Dawn", "The landing", "A bell"))


async def test_a_ready_made_adventure_outlives_the_narrator_who_opened_it(table):
    await seat_heroes(table)
    await table.narrator.do("adventure load", ready="The Toll Bridge")
    await table.narrator.do("adventure open")
    before = await book(table.alice)
    await erase(table.narrator)
    assert await book(table.alice) == before


async def test_a_kept_seat_counts_as_a_narrator_s_when_someone_is_erased(table):
    await play_ready(table)
    assert "only narrator" in await table.narrator.forge("b:privacy-ask")
    await table.user("manager", manages_server=True).do("campaign narrator", user=table.bob.actor)
    assert "only narrator" not in await table.bob.forge("b:privacy-ask")
    await erase(table.bob)
    assert "no narrator any more" not in table.public()
    await erase(table.narrator)
    assert "no narrator any more" in table.public()


async def test_a_campaign_played_alone_goes_with_its_player(table):
    await (await table.narrator.do("campaign create", name="Us", system="forum")).tap("The Toll Bridge")
    await choose(table, "Maëlle", table.narrator)
    assert "will be deleted" in await table.narrator.forge("b:privacy-ask")
    await erase(table.narrator)
    assert "Toll" not in dump(table)
