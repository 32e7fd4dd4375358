"""The story alone: its cast, chapters, days and ending."""

import re

import pytest

from bot.game.core import journal
from bot.game.core.context import Caller
from bot.game.core.reply import say
from bot.store.documents import Post, Role
from bot.store.rows import Kind
from rules.events import Event
from rules.text import Text
from tests.bot.archive.club import OpenServer
from tests.catalogs import arguments
from tests.e2e import set_ups
from tests.e2e.steps import book, transcript

FEEBLE = "Physique 0, Action 0, Sensoriel 0, Mental 0"


@pytest.fixture
def reads_messages():
    return True


def chapters(story):
    """Return the lines that follow the title page."""
    return [line for line in story[story.index("\n## ") :].splitlines() if line]


def days(story):
    return re.findall(r"(?m)^(?:### |\*)(Day \d+|.* later.*?|The next day)\*?$", story)


async def publish(table, kind, post, prose=""):
    def use_case(transaction):
        ctx = transaction.context()
        journal.publish(ctx, journal.scene_here(ctx), kind, post, prose)
        return say("Done")

    caller = Caller(table.narrator.id, table.guild.id, table.channel.id, sight=OpenServer())
    await table.game.answer(caller, use_case, writes="test")
    await table.delivered()


async def test_a_campaign_reads_as_a_book_and_its_accounts_are_one_tap_away(forum):
    narrator, alice, bob = forum.narrator, forum.alice, forum.bob
    await narrator.do("campaign settings", rule="posts", value="on")
    await narrator.do("scene new", title="The inn")
    await alice.roll("2d6", save="luck")
    await alice.post("She knocks. [luck] ((brb)) Nobody [sic].")
    await bob.post("He climbs. ||[Athlétisme]||")
    await narrator.do("item give", character="Bran", item="ration ×3")
    await (await bob.do("character retire")).tap("back")
    await narrator.do("character approve", character="Bran")
    await publish(forum, Kind.EVENT, Post(events=(Event("🗳️ They go north."),), role=Role.DECISION))
    await narrator.do("time night")
    await narrator.do("time pass", duration="2 days")
    await narrator.post("The road ends.")
    mill = await forum.thread(name="The mill")
    await narrator.do("scene add", character="Aëlis, Bran", place=mill)
    await narrator.post("Its sails turn.", mill)
    await narrator.do("npc add", name="Rat", count=3, stats=FEEBLE, place=mill)
    await alice.post("[attack Rat 1]", mill)
    await narrator.act("flee", character="Rat", place=mill)
    await narrator.resolve(place=mill, dice=[6, 6])
    await narrator.do("round correct", character="Aëlis", target="Rat 3", place=mill)
    await narrator.do("character retire", character="Bran", place=mill)
    await narrator.do("time pass", duration="1 year", place=mill)
    await publish(forum, Kind.PROSE, Post(Text("narration-title"), role=Role.ENDING), "So it goes.")
    await narrator.do("item take", character="Aëlis", item="épée", place=mill)
    story = await book(bob)
    assert "**Aëlis**  \n**Bran** · *left the story*\n" in story
    assert chapters(story) == [
        "## Chapter 1 · The inn",
        "*Day 1*",
        "**Aëlis**",
        "> She knocks. Nobody [sic].",
        "**Bran**",
        "> He climbs.",
        "||*Bran succeeds (Athlétisme).*|| *They go north.*",
        "### 3 days later · Day 4",
        "The road ends.",
        "## Chapter 2 · The mill",
        "*Day 4*",
        "Its sails turn.",
        "*Aëlis strikes down Rat 3.* *Rat 1 to 3 flee.* *The fight is over.* *Bran leaves the story.* "
        "*Time passes: 1 year.*",
        "---",
        "So it goes.",
        "*The End*",
    ]
    whole = await transcript(bob)
    assert [
        piece for piece in ("[luck]", "ration", "2d6 (6, 6)", "strikes down Rat 1") if piece not in whole
    ] == []
    await narrator.do("scene new", title="The cellar", place=mill)
    await narrator.post("Or does it?", mill)
    story = await book(bob)
    assert "The End" not in story and story.index("So it goes.") < story.index("Its sails turn.")
    assert re.findall("(?m)^## (.*)", story) == [
        "Chapter 1 · The inn",
        "Chapter 2 · The mill",
        "Chapter 3 · The cellar",
    ]


async def test_days_lose_their_numbers_once_the_party_has_slept_apart(forum):
    narrator, cave = forum.narrator, await forum.thread()
    await narrator.do("scene add", character="Bran", place=cave)
    for place, span in ((None, {"duration": "4h"}), (None, {}), (cave, {}), (None, {"duration": "1 week"})):
        await narrator.do("time pass" if span else "time night", place=place, **span)
        await narrator.do("narrate", text="Rain.", place=place)
    assert days(await book(forum.bob)) == ["Day 1", "4 hours later", "Day 2", "1 week later", "The next day"]


@pytest.mark.parametrize("doubt", ["long march", "closed place"])
async def test_a_day_that_may_be_another_has_no_number(forum, doubt):
    narrator = forum.narrator
    if doubt == "long march":
        await narrator.do("time pass", duration="20h")
    else:
        await narrator.do("scene add", character="Aëlis", place=(away := await forum.thread(private=True)))
        await narrator.do("time night", place=away)
        await narrator.do("scene add", character="Aëlis")
    await narrator.do("time night")
    await narrator.do("narrate", text="Rain.")
    assert days(await book(forum.bob)) == ["The next day"]


async def test_a_table_s_own_game_tells_a_check_and_a_fall_without_figures(table):
    mist = await table.set_up(set_ups.mist)
    await mist.alice.do("check", skill="Might", dice=[6])
    await mist.narrator.do("adjust", character="Bandit", track="Health", value="1")
    await mist.narrator.act("pass", character="Bandit")
    await mist.alice.act("attack", target="Bandit")
    await mist.narrator.resolve(dice=[19, 19, 19])
    assert chapters(await book(mist.alice))[1:] == [
        "*Ana (Might): failure.* *Bandit falls.* *The fight is over.*"
    ]


def test_the_book_s_wording_of_a_message_needs_no_argument_that_the_message_lacks():
    needs = arguments()
    told = {key: re.fullmatch(r"(.+)-story(-of)?", key) for key in needs}
    told = {key: found for key, found in told.items() if found and found[1] in needs}
    assert len(told) > 50
    assert [key for key, it in told.items() if needs[key] - ({"name"} if it[2] else needs[it[1]])] == []


async def test_a_bracket_meant_as_play_goes_even_if_nothing_came_of_it(forum):
    await forum.narrator.do("campaign settings", rule="posts", value="on")
    await forum.alice.post("“We want the ledger.” [I try to win Zoé over]")
    await forum.narrator.post("A bell rings. [Alarm +1] The door says [ROOM 1-2].")
    story = await book(forum.bob)
    assert "ledger.”\n" in story and "A bell rings. The door says [ROOM 1-2]." in story
