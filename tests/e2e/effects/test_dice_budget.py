"""A stored formula has 100 dice by any door, and heavy play leaves the write's transaction."""

import threading
from dataclasses import replace

import pytest
from sqlalchemy import select, update

from bot.game.core import workload
from bot.store import tables
from rules.character import Change, Effect
from rules.house import Item
from rules.sheet import Entry
from rules.stage import DRAW_LIMIT, Stage
from tests.e2e.characters.steps import CONAN_STATS, stored
from tests.e2e.effects.steps import moved_elsewhere
from tests.e2e.own_game.steps import edit
from tests.e2e.steps import correct_after_a_fix


@pytest.fixture
async def conan(table):
    await table.narrator.do("campaign create", name="Hyboria", system="basic-conan")
    await table.narrator.do("npc add", name="Thug", stats=CONAN_STATS)
    return table


@pytest.fixture
def threads(monkeypatch):
    """The threads in which the rules have rolled dice, with how many times."""
    seen, roll = {}, Stage.roll

    def watched(*args, **options):
        name = threading.current_thread().name.rstrip("_0123456789")
        seen[name] = seen.get(name, 0) + 1
        return roll(*args, **options)

    monkeypatch.setattr(Stage, "roll", watched)
    return seen


def is_over(seen, count):
    return seen.refused and f"{count} dice" in seen and "100" in seen


async def test_each_door_takes_100_dice_and_refuses_101(conan):
    narrator = conan.narrator

    def doors(dice):
        sheet = f'name,STR,CON,SIZ,DEX,INT,POW,APP,gear\nImp,9,9,9,9,9,9,9,"Axe ({dice})"'
        yield narrator.run("effect add", character="Thug", name="Rot", each_round=f"pv -{dice}")
        yield narrator.run("item define", name="Maul", kind="weapon", properties=f"damage {dice}")
        yield narrator.run("item define", name="Balm", kind="spell", properties=f"healing {dice}")
        yield narrator.run("item define", name="Rot", kind="spell", properties=f"each round pv -{dice}")
        yield narrator.run("npc add", name="Ogre", stats=CONAN_STATS, gear=f"Club ({dice})")
        yield narrator.run("character edit", character="Thug", gear=f"Club ({dice})")
        yield narrator.run("character edit", character="Thug", skills=f"Bite 40 ({dice})")
        yield narrator.run("item give", character="Thug", item=f"Flail ({dice})")
        yield narrator.roll(dice, save="volley")
        yield narrator.run("character import", file=("imp.csv", sheet.encode()))

    for door in doors("60d6+41d4"):
        seen = await door
        assert "101 dice" in seen, seen
    for door in doors("60d6+40d4"):
        seen = await door
        assert not seen.refused and "may roll" not in seen, seen


async def test_a_game_of_one_s_own_has_the_same_budget(table):
    narrator = table.narrator
    await narrator.do("campaign create", name="Marches", system="custom")
    await narrator.do("npc add", name="Goblin")
    fangs = await narrator.run(
        "npc add", name="Wolf", stats="Might 1, Agility 1, Wits 1", gear="Fangs (damage 999d999)"
    )
    assert fangs.refused and "Fangs" in fangs
    rot = await narrator.run("effect add", character="Goblin", name="Rot", each_round="Health -1000d2")
    assert is_over(rot, 1000) and "1000d2" in rot
    assert is_over(await edit(narrator, "effects", "-1d4", "-101d2"), 101)
    assert is_over(
        await narrator.run("item define", name="Maul", kind="item", properties="damage 101d2"), 101
    )
    claws = await narrator.run("character edit", character="Goblin", gear="Claws (damage 101d2)")
    assert is_over(claws, 101) and "Claws" in claws


async def put(table, where, **values):
    await table.database.write(lambda connection: connection.execute(update(where).values(**values)))


async def test_more_dice_stored_by_an_earlier_release_still_play_and_travel(conan, threads):
    thug = await stored(conan, "Thug")
    rot = Effect("Rot", each_round=Change("pv", "1000d2/1000", lowers=True))
    sheet = replace(thug.sheet, gear=(Entry("Club", tags=("999d2",)),))
    await put(conan, tables.characters, play=replace(thug.play, effects=(rot,)), sheet=sheet)
    [[house]] = await conan.rows(select(tables.campaigns.c.house))
    maul = Item("Maul", "weapon", {"damage": "1000d2"})
    await put(conan, tables.campaigns, house=replace(house, items={"maul": maul}))
    place = await moved_elsewhere(conan)
    assert "999d2" in await conan.narrator.do("character show", character="Thug", place=place)
    threads.clear()
    assert "Rot works on Thug" in await conan.narrator.resolve(place=place)
    assert (await conan.tracks("Thug"))["damage"] == 1
    assert threads == {"MainThread": workload.LIGHT_DICE + 1, "slow work": 1000}


async def test_an_ordinary_round_is_played_inside_its_one_transaction(forum, threads):
    await forum.narrator.do("effect add", character="foes", name="Rot", each_round="wound +1d2", rounds=5)
    await forum.bob.act("attack", target="Garde 1")
    await forum.narrator.resolve()
    assert list(threads) == ["MainThread"]


@pytest.fixture
async def plagued(table):
    """30 foes who each bear 10 effects of 100 dice: more than a record lists."""
    narrator = table.narrator
    await narrator.do("campaign create", name="Plague", system="loup-ardent")
    await narrator.do("npc add", name="Golem", count=30, stats="PV 99999, Force 8")
    for name in "ABCDEFGHIJ":
        await narrator.do("effect add", character="foes", name=name * 60, each_round="pv -100d2", rounds=1)
    return table


async def calm(table):
    await table.bob.do("character create", name="Bran")
    await table.bob.do("say", text="Bran waits.")
    await table.narrator.do("narrate", text="The plague spreads.")


async def deadline(table):
    await table.bob.do("character create", name="Bran")
    await table.narrator.do("campaign settings", rule="auto_resolve", value="deadline")
    await table.narrator.do("campaign settings", rule="deadline", value="1h")
    await table.bob.act("pass")
    await table.wait(hours=2)


async def corrected(table):
    await table.narrator.resolve()
    await correct_after_a_fix(table, "Golem 1")


async def time(table):
    await (await table.narrator.run("time pass", duration="1 minute")).tap("Let the time pass")


@pytest.mark.slow
@pytest.mark.parametrize("ending", [calm, corrected, deadline, time])
async def test_a_heavy_round_is_played_in_a_thread_and_stores_little(plagued, threads, ending):
    await ending(plagued)
    assert threads["slow work"] >= 30_000 and threads.get("MainThread", 0) < 100
    for name in ("Golem 1", "Golem 30"):
        row = await stored(plagued, name)
        assert not row.play.effects and 1000 <= row.play.tracks["damage"] <= 2000
    entries = await plagued.rows(select(tables.journal.c["post", "record"]))
    assert all(len(record.draws) <= DRAW_LIMIT for _, record in entries if record)
    assert max(len(repr(post)) for post, _ in entries) < 400_000
    if ending in (calm, time):
        assert "more lines, too long to tell" in plagued.public() and len(plagued.posts()) < 40


@pytest.mark.slow
async def test_a_batch_stops_before_its_record_would_be_full(table):
    narrator = table.narrator
    await narrator.do("campaign create", name="Plague", system="loup-ardent")
    await narrator.do("npc add", name="Golem", count=30, stats="PV 99999, Force 8")
    await narrator.do("effect add", character="foes", name="Rot", each_round="pv -100d2")
    await narrator.do("fight start")
    await narrator.resolve(repeat=50)
    [[record]] = await table.rows(select(tables.journal.c.record).where(tables.journal.c.record.is_not(None)))
    assert 1 < record.last < 50 and len(record.draws) == 3000 * record.last


@pytest.mark.slow
async def test_play_past_all_bounds_is_refused_with_its_cause(plagued, monkeypatch):
    monkeypatch.setattr(workload, "DICE_LIMIT", 1000)
    assert "over 1000 dice" in await plagued.narrator.run("round resolve", force=True)
    assert len((await stored(plagued, "Golem 1")).play.effects) == 10
