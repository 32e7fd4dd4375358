"""Mending a round loses nothing: what happened since is kept, undone with it, or the reason for a refusal."""

import re

import pytest

from tests.e2e.characters.steps import stored
from tests.e2e.effects.steps import effects_on, holdings, moved_elsewhere
from tests.e2e.steps import NAME, STRONG_STATS, as_fact, correct_after_a_fix, transcript
from tests.e2e.table import words

MISS = [1, 1, 6, 6]


async def place_of(table, name):
    return (await stored(table, name)).play.position


async def reopen(table):
    return await table.narrator.run("round reopen", force=True)


async def tell(receipt, text):
    await (await receipt.tap("Tell what happened")).submit(text=text)


def offered(seen):
    return seen.form["components"][0]["component"].get("value") or ""


def in_order(text, *pieces):
    return re.findall("|".join(map(re.escape, pieces)), text) == list(pieces)


async def fell_a_guard_who_carries_loot(table):
    await table.narrator.do("counter", character="Garde 1", name="Gold", value="30")
    await table.narrator.do("item give", character="Garde 1", item="potion", count=2)
    await table.narrator.do("adjust", character="Garde 1", track="wound", value="4")
    await table.alice.act("attack", target="Garde 1")
    await table.narrator.resolve(dice=[6, 6, 1, 1])


async def test_places_given_since_are_kept_and_the_round_s_own_moves_are_undone(forum):
    narrator = forum.narrator
    await forum.bob.do("move", to="le puits")
    await narrator.resolve()
    await narrator.do("scene places", names="le pont, la tour")
    await narrator.do("move", character="Aëlis", to="la tour")
    assert "No difference shows" in await correct_after_a_fix(forum)
    assert [await place_of(forum, name) for name in ("Aëlis", "Bran")] == ["la tour", "le puits"]
    await reopen(forum)
    assert [await place_of(forum, name) for name in ("Aëlis", "Bran")] == ["la tour", ""]


async def test_a_correction_that_only_changes_an_effect_says_so(forum):
    await forum.narrator.do("item define", name="Ward", kind="spell", properties="modifier 1, rounds 3")
    await forum.narrator.do("item give", character="Aëlis", item="Ward")
    await forum.narrator.resolve()
    report = await forum.narrator.posting("round correct", character="Aëlis", action="cast", using="Ward")
    assert "Aëlis: no effect → Ward +1" in report and "No difference" not in report


@pytest.mark.parametrize(("what", "count"), [("Gold", 30), ("potion", 2)])
async def test_a_looted_foe_does_not_stand_again_until_the_loot_is_given_back(forum, what, count):
    narrator = forum.narrator
    await fell_a_guard_who_carries_loot(forum)
    await narrator.do("give", character="Garde 1", to="Bran", what=what, count=count)
    await correct_after_a_fix(forum)  # He stays down, so the loot stays, and is not forgotten.
    assert (await holdings(forum, "Bran"))[what] == count
    for seen in (
        await narrator.run("round reopen"),
        await narrator.run("round correct", character="Aëlis", action="pass"),
    ):
        assert seen.refused and f"{what} ×{count}" in seen
    await narrator.do("give", character="Bran", to="Garde 1", what=what, count=count)
    assert not (await reopen(forum)).refused
    assert await holdings(forum, "Garde 1") == {"lance": 1, "potion": 2, "Gold": 30}
    assert not (await holdings(forum, "Bran")).get(what)


async def test_removing_a_looted_foe_does_not_give_him_his_gold_again(forum):
    await fell_a_guard_who_carries_loot(forum)
    await forum.narrator.do("give", character="Garde 1", to="Bran", what="Gold", count=30)
    await forum.narrator.do("npc remove", character="Garde 1")
    await correct_after_a_fix(forum)
    assert "removed, after losing: Gold ×30" in await reopen(forum)


async def test_a_foe_who_surrendered_does_not_fight_on_without_his_purse(forum):
    narrator = forum.narrator
    await narrator.do("counter", character="Garde 1", name="Gold", value="30")
    await narrator.do("fight start")
    await narrator.act("surrender", character="Gardes")
    await narrator.resolve()
    await narrator.do("give", character="Garde 1", to="Bran", what="Gold", count=5)
    assert "Gold ×5" in await reopen(forum)


async def test_a_potion_given_since_cannot_be_drunk_in_a_correction_by_either(forum):
    narrator = forum.narrator
    await narrator.do("item give", character="Bran", item="potion")
    await narrator.do("adjust", character="heroes", track="wound", value="2")
    await narrator.resolve()
    await forum.bob.do("give", to="Aëlis", what="potion")
    assert "short of “potion”" in await narrator.run("round correct", character="Bran", action="potion")
    assert (await narrator.run("round correct", character="Aëlis", action="potion")).refused
    await reopen(forum)
    assert [(await holdings(forum, name)).get("potion") for name in ("Aëlis", "Bran")] == [1, None]


async def test_potions_brewed_then_given_away_are_not_brewed_twice(forum):
    narrator = forum.narrator
    await narrator.do("item define", name="Elixir", kind="potion", properties="doses 3")
    await forum.alice.act("brew")
    await narrator.resolve(dice=[6])
    await forum.alice.do("give", to="Bran", what="Elixir", count=2)
    await correct_after_a_fix(forum)
    assert [(await holdings(forum, name))["Elixir"] for name in ("Aëlis", "Bran")] == [1, 2]
    assert "short of “Elixir”" in await reopen(forum)


async def test_a_correction_drinks_the_same_potion_after_the_bag_has_changed(forum):
    narrator = forum.narrator
    for item in ("potion rouge", "potion bleue"):
        await narrator.do("item define", name=item, kind="potion")
    await narrator.do("item give", character="Bran", item="potion rouge")
    await narrator.do("adjust", character="Bran", track="wound", value="2")
    await forum.bob.act("potion")
    await narrator.do("item give", character="Bran", item="potion bleue")
    await narrator.resolve()
    await narrator.do("item give", character="Bran", item="corde")
    await narrator.do("round correct")
    assert await holdings(forum, "Bran") == {"hache": 1, "potion bleue": 1, "corde": 1}


async def test_time_that_has_passed_is_not_taken_back_from_an_effect(forum):
    narrator = forum.narrator
    await narrator.do("effect add", character="Bran", name="Dazed", modifier=-1, rounds=1)
    await narrator.resolve()
    await narrator.do("time pass", duration="30 days")
    await correct_after_a_fix(forum)
    assert "Story time has passed" in await reopen(forum)
    assert await effects_on(forum, "Bran") == {}


@pytest.mark.parametrize("format", ["markdown", "html"])
async def test_an_undone_take_is_folded_with_its_narration_and_the_next_round_waits(forum, format):
    narrator = forum.narrator
    await forum.alice.act("attack", target="Garde 1", text="Charge.")
    await tell(await narrator.do("round resolve", force=True, narration="Thunder.", dice=MISS), "Misses.")
    await forum.bob.act("attack", target="Garde 2", text="Later.")
    await narrator.do("narrate", text="Laughter.")
    await reopen(forum)
    assert "Laughter.\n⏪ Take 1, undone" in forum.public()
    await forum.alice.do("say", text="Again.")
    await tell(await narrator.do("round resolve", force=True, dice=MISS), "Parried.")
    await narrator.resolve(narration="Finally.")
    pieces = ("Charge.", "Again.", "Round 1", "Parried.", "Later.", "Round 2", "Finally.")
    recap = await (await forum.bob.do("recap", rounds=5)).whole()
    assert in_order(recap, *(piece for piece in pieces if piece.endswith(".")))
    assert not re.search("Thunder|Misses|Laughter", recap)
    for place in (None, await moved_elsewhere(forum)):
        answer = await forum.bob.do("campaign transcript", format=format, place=place)
        if format == "markdown":
            [data] = (await answer.files()).values()
            assert re.findall(r"(?m)^(?:> )?(\w+\.)$", data.decode()) == [p for p in pieces if "." in p]
            answer = await answer.tap("With dice")
        [data] = (await answer.files()).values()
        assert in_order(as_fact(data.decode()), *pieces)
        assert data.decode().count("An earlier take") == 1
        assert not re.search("Thunder|Misses|Laughter", as_fact(data.decode()))
        assert re.search(r"(?s)Thunder\..*Misses\..*Laughter\.", data.decode())


async def test_the_undone_narration_is_handed_back_and_offered_but_never_posted_unasked(forum):
    narrator = forum.narrator
    await tell(await narrator.do("round resolve", force=True, narration="Thunder."), "Rain.")
    await narrator.do("round resolve", narration="For round two.")
    asked = await narrator.do("round reopen")
    assert "handed back" in asked
    handed = await asked.tap("Reopen")
    assert in_order(handed.text, "Thunder.", "Rain.", "For round two.")
    assert offered(await handed.tap("Narrate and resolve")) == "Thunder.\n\nRain."
    assert "already open again" in await reopen(forum)
    receipt = await narrator.do("round resolve", force=True)
    assert not re.search("Thunder|Rain|For round", as_fact(await transcript(narrator)))
    form = await receipt.tap("Tell what happened")
    assert offered(form) == "Thunder.\n\nRain."
    await form.submit()
    assert offered(await receipt.tap("Tell what happened")) == ""


async def test_posts_count_as_turns_in_their_own_round_through_a_second_take(forum):
    await forum.alice.do("say", text="Before.")
    await forum.narrator.resolve()
    await forum.bob.do("say", text="After.")
    await reopen(forum)
    assert forum.awaited() == ["Bran"]
    await forum.narrator.do("narrate", text="One moment.")
    assert "Round 1, take 2" in await forum.narrator.resolve()
    assert forum.awaited() == ["Aëlis"]


async def test_telling_what_happened_does_not_end_the_calm_round_that_follows(forum):
    receipt = await forum.narrator.do("round resolve", force=True)
    await forum.bob.do("say", text="Too quick.")
    await tell(receipt, "As I was saying.")
    assert "Round 2" in forum.board_text() and forum.awaited() == ["Aëlis"]


async def test_an_ambusher_s_entrance_is_in_the_story_once(ambush):
    await ambush.narrator.act("attack", character=NAME, target="Bran", text="From the shadows.")
    await ambush.narrator.resolve()
    await reopen(ambush)
    await ambush.narrator.resolve()
    assert as_fact(await transcript(ambush.bob)).count("From the shadows.") == 1


async def test_a_correction_gives_an_action_to_someone_who_fell_back_on_defend(forum):
    narrator = forum.narrator
    await forum.alice.act("attack", target="Garde 1")
    assert "Bran" in await narrator.resolve(dice=MISS)
    assert "character" in await narrator.run("round correct", action="attack")
    await narrator.do(
        "round correct", character="Bran", action="attaque", target="Garde 2", dice=[6, 6, 1, 1]
    )
    assert (await forum.tracks("Garde 2"))["wound"] == 3
    await narrator.do("round correct", character="Bran", action="withdraw")
    assert await forum.tracks("Garde 2") == {}


async def test_someone_who_did_nothing_needs_an_action_to_be_corrected(forum):
    await forum.narrator.resolve()
    assert "`action` option" in await forum.narrator.run("round correct", character="Bran", target="Garde 1")
    await forum.narrator.do("round correct", character="Bran", action="attack", target="Garde 1")
    await reopen(forum)
    assert "Attack → Garde 1" in await forum.narrator.do("round review")


async def test_the_post_the_transcript_and_the_recap_tell_the_corrected_declaration(forum):
    await forum.alice.act("attack", target="Garde 1", text="She lunges.")
    await forum.bob.act("attack", target="Garde 1")
    await forum.narrator.resolve()
    for name in ("Aëlis", "Bran"):
        await forum.narrator.do("round correct", character=name, action="protect", target="Garde 2")
    [post] = [words(message) for message in forum.posts() if "She lunges." in words(message)]
    recap = await (await forum.bob.do("recap", rounds=2)).whole()
    for told in (post, recap, as_fact(await transcript(forum.bob))):
        assert "She lunges." in told and "Protect → Garde 2" in told and "Attack" not in told


async def test_a_corrected_post_does_not_name_a_hidden_target(forum):
    await forum.narrator.do("npc add", name=NAME, stats=STRONG_STATS, hidden=True)
    await forum.alice.act("attack", target="Garde 1", text="She lunges.")
    await forum.bob.act("attack", target="Garde 1", secret=True, text="He creeps.")
    await forum.narrator.resolve()
    for name in ("Aëlis", "Bran"):
        await forum.narrator.do("round correct", character=name, target=NAME)
    recap = await (await forum.bob.do("recap", rounds=2)).whole()
    assert "He creeps." in recap
    assert NAME not in forum.public() + recap + await transcript(forum.bob)


async def test_a_hidden_npc_that_a_correction_brings_out_does_not_give_the_others_away(forum):
    await forum.narrator.do("npc add", name="Assassin", count=5, stats=STRONG_STATS, hidden=True)
    await forum.narrator.resolve()
    report = await forum.narrator.posting("round correct", character="Assassin 5", action="pass")
    assert re.search("Assassin( 1)? appears", report) and "Assassin 5" not in forum.public()
