"""Every round counts however it ends, and so does story time."""

import pytest

from rules.systems import built_in
from tests.e2e.characters.steps import STATS, stored
from tests.e2e.effects.steps import effects_on, moved_elsewhere
from tests.e2e.own_game.steps import edit
from tests.e2e.table import controls
from tests.sampling import sampled

CONFIRM = "Let the time pass"


async def calm_round(table):
    await table.bob.do("say", text="Bran waits.")
    return await table.narrator.posting("narrate", text="The road goes on.")


async def wound(table, name):
    return (await table.tracks(name)).get("wound", 0)


async def stun_and_poison(table):
    await table.narrator.do("fight start")
    await table.narrator.do("effect add", character="Bran", name="Dazed", stuns=True, rounds=2)
    await table.narrator.do("effect add", character="Bran", name="Poison", each_round="wound +1", rounds=3)
    await table.narrator.do("fight end")


async def test_narrated_rounds_count_and_tell_what_effects_do(forum):
    await stun_and_poison(forum)
    told = [await calm_round(forum) for _ in range(5)]
    assert ["Poison works on Bran" in one for one in told] == [True, True, True, False, False]
    assert "Dazed ends for Bran" in told[1] and "Poison ends for Bran" in told[2]
    assert (await wound(forum, "Bran"), await effects_on(forum, "Bran")) == (3, {})
    assert not (await forum.narrator.do("time pass", duration="1 month")).refused


async def test_a_duration_in_seconds_is_spent_once_between_narrations_and_time(forum):
    narrator = forum.narrator
    await narrator.do(
        "effect add", character="Bran", name="Rot", each_round="wound +1", duration="18 seconds"
    )
    await calm_round(forum)
    await calm_round(forum)
    assert "Rot (6 seconds)" in forum.board_text()
    await (await narrator.run("time pass", duration="1 minute")).tap(CONFIRM)
    assert (await wound(forum, "Bran"), await effects_on(forum, "Bran")) == (3, {})


async def test_the_form_and_a_game_file_take_seconds(table):
    narrator = table.narrator
    await narrator.do("campaign create", name="Marches", system="custom")
    await edit(narrator, "effects", "rounds: 2", "duration: 12 seconds")
    await narrator.do("npc add", name="Goblin")
    assert "12 seconds" in await narrator.do("effect add", character="Goblin", name="Burning")
    form = await (await narrator.tap(table.board(), "More")).tap("Effect")
    assert "30 seconds" in await form.submit(character="Goblin", name="Ward", amount="1", lasts="30 s")
    form = await (await narrator.tap(table.board(), "More")).tap("Effect")
    assert "The modifier takes" in await form.submit(character="Goblin", name="Ward", amount="a lot")


async def test_a_narration_that_ends_no_round_counts_none(forum):
    await stun_and_poison(forum)
    await forum.narrator.do("narrate", text="Nobody has posted.")
    assert await effects_on(forum, "Bran") == {"Dazed": 2, "Poison": 3}


@pytest.mark.parametrize("reads_messages", [True])
async def test_an_ordinary_narration_counts_a_hidden_effect_in_secret(forum):
    await forum.narrator.do("campaign settings", rule="posts", value="on")
    await forum.narrator.do("effect add", character="Bran", name="Hex", modifier=-1, rounds=1, hidden=True)
    await forum.bob.post("Bran waits.")
    await forum.narrator.post("The road goes on.")
    assert await effects_on(forum, "Bran") == {}
    assert "Hex" not in forum.public() and "Hex ends for Bran" in await forum.narrator.do("inbox")


async def test_a_deadline_and_each_round_of_a_batch_count(timed):
    await timed.narrator.do("campaign settings", rule="auto_resolve", value="deadline")
    await timed.narrator.do("fight start")
    await timed.narrator.do("effect add", character="Bran", name="Light", rounds=9, duration="1 minute")
    await timed.bob.act("defend")
    await timed.wait(hours=25)
    assert "Light (8 left, 54 seconds)" in timed.board_text()
    await timed.narrator.resolve(repeat=3)
    assert "Light (5 left, 36 seconds)" in timed.board_text()
    await timed.narrator.do("round reopen", force=True)
    assert "Light (8 left, 54 seconds)" in timed.board_text()


async def test_time_asks_before_it_hurts_and_then_plays_the_rounds_left(forum):
    await stun_and_poison(forum)
    asked = await forum.narrator.run("time night")
    assert "Bran: Poison" in asked and "3 times" in asked and "Dazed" not in asked
    assert (await wound(forum, "Bran"), await effects_on(forum, "Bran")) == (0, {"Dazed": 2, "Poison": 3})
    await asked.tap(CONFIRM)
    assert (await wound(forum, "Bran"), await effects_on(forum, "Bran")) == (3, {})
    assert forum.public().count("Poison works on Bran") == 1
    assert "Poison works on Bran: moderate wound" in forum.public()


async def test_healing_and_stuns_run_out_unasked_and_an_endless_effect_waits(forum):
    narrator = forum.narrator
    await narrator.do("adjust", character="Bran", track="wound", value="serious")
    await narrator.do("effect add", character="Bran", name="Balm", each_round="wound -1", rounds=2)
    await narrator.do("effect add", character="Bran", name="Dazed", stuns=True, rounds=25)
    await narrator.do("effect add", character="Bran", name="Curse", each_round="wound +1")
    told = await narrator.do("time pass", duration="2 minutes")
    assert "🌀 Curse did not act in that time" in told and "did not act" not in forum.public()
    assert (await wound(forum, "Bran"), await effects_on(forum, "Bran")) == (2, {"Dazed": 5, "Curse": None})


async def test_a_hidden_poison_is_asked_about_and_its_name_is_kept(forum):
    await forum.narrator.do(
        "effect add", character="Bran", name="Venom", each_round="wound +1", rounds=2, hidden=True
    )
    asked = await forum.narrator.run("time pass", duration="1 hour")
    assert "Venom" in asked
    await asked.tap(CONFIRM)
    assert "Venom" not in forum.public() and forum.public().count("Something unseen befalls Bran") == 1
    assert await wound(forum, "Bran") == 2


async def test_time_that_fells_someone_sends_their_action_back(forum):
    await forum.bob.act("other", detail="climbs")
    await forum.narrator.do("effect add", character="Bran", name="Poison", each_round="wound +3", rounds=2)
    declared = await forum.narrator.run("time pass", duration="1 minute")
    assert "already declared for Bran" in declared
    hurts = await declared.tap(CONFIRM)
    assert "Poison" in hurts and "climbs" in forum.board_text()
    await hurts.tap(CONFIRM)
    assert "climbs" not in forum.board_text()


async def test_time_reaches_those_in_no_scene_and_other_scenes_only_for_everyone(forum):
    narrator, cellar = forum.narrator, await forum.thread(name="cellar", private=True)
    await narrator.do("scene remove", character="Bran")
    await narrator.do("scene add", character="Aëlis", place=cellar)
    await narrator.do("effect add", character="Bran", name="Dazed", stuns=True, rounds=2)
    await narrator.do("effect add", character="Aëlis", name="Possessed", stuns=True, rounds=2, place=cellar)
    await narrator.do("time night")
    assert (await effects_on(forum, "Bran"), await effects_on(forum, "Aëlis")) == ({}, {"Possessed": 2})
    await narrator.do("time night", everyone=True)
    assert "Possessed ends" in forum.public(cellar) and "Possessed" not in forum.public()


async def fall(table):
    await table.narrator.do("adjust", character="Gardes", track="wound", value="coma")
    await table.narrator.resolve()


async def new_scene(table):
    await (await table.narrator.run("scene new")).tap("Begin the new scene")


ENDINGS = {
    "the foes fall": fall,
    "the narrator ends it": lambda table: table.narrator.do("fight end"),
    "a new scene": new_scene,
    "leaving it": lambda table: table.narrator.do("scene remove", character="Bran"),
}


@pytest.mark.parametrize("ending", ENDINGS)
async def test_an_effect_for_the_fight_ends_however_the_fight_does(forum, ending):
    told = await forum.narrator.do("effect add", character="Bran", name="Rage", modifier=2, duration="fight")
    assert "for the fight" in told and "/effect remove" not in told
    await calm_round(forum)
    await forum.narrator.do("fight start")
    await forum.narrator.resolve()
    assert "Rage +2 (for the fight)" in forum.board_text()
    await ENDINGS[ending](forum)
    assert await effects_on(forum, "Bran") == {} and "Rage ends for Bran" in forum.public()


async def test_a_secret_blow_that_nobody_notices_takes_no_time_and_ends_no_fight(forum):
    narrator = forum.narrator
    await narrator.do("npc remove", character="Gardes")
    await narrator.do("npc add", name="Rôdeur", stats=STATS, hidden=True)
    await narrator.do("effect add", character="Aëlis", name="Light", duration="1 minute")
    await narrator.do("effect add", character="Aëlis", name="Ready", duration="fight")
    await narrator.act("attack", character="Rôdeur", target="Bran", secret=True)
    await narrator.resolve()
    assert "Light (1 minute) · Ready (for the fight)" in forum.board_text()


async def test_the_form_an_item_and_an_export_keep_the_fight_and_the_seconds(forum):
    narrator = forum.narrator
    await narrator.do("item define", name="Hydromel", kind="potion", properties="modifier 1, durée combat")
    await narrator.do("item define", name="Tonic", kind="potion", properties="modifier 1, duration 30 s")
    await narrator.do("item give", character="Bran", item="Hydromel")
    await narrator.do("fight start")
    form = await (await narrator.tap(forum.board(), "More")).tap("Effect")
    await form.submit(character="Aëlis", name="Ward", amount="1", lasts="jusqu’à la fin du combat")
    await narrator.do("effect add", character="Aëlis", name="Light", duration="2 min")
    await forum.bob.act("potion")
    await narrator.resolve()
    board = forum.board_text(await moved_elsewhere(forum))
    assert "Ward +1 (for the fight) · Light (1 minute 54 seconds)" in board
    assert "Hydromel +1 (for the fight)" in board


async def test_a_game_file_s_effect_can_last_for_the_fight(table):
    narrator = table.narrator
    await narrator.do("campaign create", name="Marches", system="custom")
    await edit(narrator, "effects", "rounds: 2", "duration: fight")
    await narrator.do("npc add", name="Goblin")
    assert "for the fight" in await narrator.do("effect add", character="Goblin", name="Burning")
    assert "fight" not in await narrator.do("effect add", character="Goblin", name="Burning", rounds=1)
    assert "`fight`" in await narrator.run("effect add", character="Goblin", name="Hex", duration="soon")


@pytest.mark.parametrize("game", sampled(built_in()))
async def test_harm_from_the_form_never_heals_whatever_sign_is_typed(table, game):
    narrator = table.narrator
    await narrator.do("campaign create", name="Anywhere", system=game)
    await narrator.do("npc add", name=table.systems[game].bestiary[-1].names["en"])

    async def after(kind, amount):
        form = await (await narrator.tap(table.board(), "More")).tap("Effect")
        boxes = {row["component"]["custom_id"]: row["component"] for row in form.form["components"]}
        does = next(one["label"] for one in boxes["does"]["options"] if one["label"].startswith(kind))
        who = boxes["character"]["options"][-1]["label"]
        seen = await form.submit(character=who, name="Draught", does=does, amount=amount, lasts="1")
        assert not seen.refused, seen
        await narrator.resolve()
        return (await stored(table, who)).play.tracks

    for amount in ("-1", "+1", "1"):
        assert await after("Harms", amount) != {}
        assert await after("Heals", amount) == {}


async def test_the_command_says_when_a_minus_heals_and_suggests_which_way_harms(forum):
    narrator = forum.narrator
    heals = await narrator.do("effect add", character="Bran", name="Poison", each_round="Wound -1")
    assert "heals each round" in heals and "“Wound +1”" in heals and not controls(heals.messages[0])
    assert "heals" not in await narrator.do(
        "effect add", character="Bran", name="Poison", each_round="Wound +1"
    )
    offered = await narrator.suggest("effect add", "each_round", character="Aëlis")
    assert [offered[label] for label in offered if "harms" in label] == ["Wound +1", "Spells left today -1"]


@pytest.mark.parametrize(("command", "options"), [("time pass", {"duration": "1 h"}), ("scene new", {})])
async def test_the_board_drops_its_news_once_the_story_has_moved_on(forum, command, options):
    await forum.narrator.do("effect add", character="Bran", name="Blessed", modifier=1, rounds=2)
    assert "🌀" in forum.board_text()
    await forum.narrator.do(command, **options)
    assert "🌀" not in forum.board_text()
