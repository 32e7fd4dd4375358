"""/effect, items that give effects, several targets and sides."""

from tests.e2e.characters.test_items import defined
from tests.e2e.effects.steps import effects_on
from tests.e2e.steps import NAME, correct_after_a_fix, stored


async def test_a_side_is_blessed_in_one_line_and_a_hidden_curse_tells_nobody(ambush):
    narrator = ambush.narrator
    assert (
        await narrator.posting("effect add", character="heroes", name="Blessed", modifier=2, rounds=2) == ""
    )
    assert "Aëlis, Bran: Blessed +2 (2 left)" in ambush.board_text()
    await narrator.do("effect add", character=f"foes, {NAME}", name="Fog")
    assert "Fog" in ambush.public() and NAME not in ambush.public()
    assert await narrator.posting("effect add", character="Bran", name="Hex", modifier=-1, hidden=True) == ""
    assert (await ambush.bob.run("effect add", character="Bran", name="Might", modifier=9)).refused
    assert await ambush.bob.suggest("effect remove", "name", character="Bran") == {}
    assert "(Bran)" in str(await narrator.suggest("effect remove", "name", "hex", character="heroes"))
    assert await narrator.posting("effect remove", character="heroes", name="hex") == ""
    await narrator.do("effect remove", character="Bran", name="blessed")
    assert "Blessed ends for Bran" in ambush.board_text()
    assert (await effects_on(ambush, "Aëlis"), await effects_on(ambush, "Bran")) == ({"Blessed": 2}, {})
    assert "Hex" not in ambush.public()


async def test_a_refused_effect_names_the_cause_and_changes_nobody(forum):
    for options, cause in [
        ({"each_round": "mana +1"}, "mana"),
        ({"each_round": "wound"}, "a sign and an amount"),
        ({"on": "attack"}, "modifier"),
        ({"on": "luck", "modifier": 1}, "luck"),
        ({"duration": "soon"}, "soon"),
    ]:
        seen = await forum.narrator.run("effect add", character="heroes", name="Odd", **options)
        assert seen.refused and cause in seen, seen
    assert await effects_on(forum, "Aëlis") == {}
    assert "no effect" in await forum.narrator.run("effect remove", character="heroes", name="Odd")


async def test_an_effect_ends_with_story_time_and_a_stun_sends_the_action_back(forum):
    await forum.bob.act("attack", target="Garde 1")
    await forum.narrator.do("effect add", character="Bran", name="Dazed", stuns=True, duration="1 hour")
    assert "has no action this round (Dazed)" in await forum.bob.do("inbox")
    assert "Dazed" not in await forum.narrator.posting("time pass", duration="59 minutes")
    assert "Dazed ends for Bran" in await forum.narrator.posting("time pass", duration="1 minute")


async def test_mending_a_round_undoes_its_effects_and_keeps_what_was_done_since(forum):
    narrator = forum.narrator
    await narrator.do("effect add", character="Bran", name="Poison", each_round="wound +1", rounds=1)
    await narrator.do("effect add", character="Aëlis", name="Cover", modifier=1, rounds=5)
    await narrator.resolve()
    await narrator.do("effect add", character="Bran", name="Blessed", modifier=2, rounds=3)
    await narrator.do("effect remove", character="Aëlis", name="Cover")
    await narrator.do("counter", character="Bran", name="Gold", value="30")
    await correct_after_a_fix(forum)
    assert (await effects_on(forum, "Bran"), (await forum.tracks("Bran"))["wound"]) == ({"Blessed": 3}, 1)
    await narrator.do("round reopen", force=True)
    assert await effects_on(forum, "Bran") == {"Poison": 1, "Blessed": 3}
    assert (await effects_on(forum, "Aëlis"), await forum.tracks("Bran")) == ({}, {})
    assert "30 → 29" in await forum.bob.do("counter", character="Bran", name="gold", value="-1")


async def test_an_undone_spell_does_not_come_back_for_having_aged(forum):
    properties = "effect other, modifier 1, duration 2 hours"
    await forum.narrator.do("item define", name="Ward", kind="spell", properties=properties)
    await forum.narrator.do("item give", character="Aëlis", item="Ward")
    await forum.alice.act("cast", using="Ward")
    await forum.narrator.resolve()
    await forum.narrator.do("time pass", duration="10 minutes")
    assert await effects_on(forum, "Aëlis") == {"Ward": None}
    await forum.narrator.do("round reopen", force=True)
    assert await effects_on(forum, "Aëlis") == {}


async def test_defining_again_keeps_what_is_left_unsaid(forum):
    for properties in ("levels 2, modifier 1", "doses 3", "modifier -"):
        await forum.narrator.do("item define", name="Elixir", kind="potion", properties=properties)
    assert await defined(forum) == {"Elixir": {"levels": "2", "doses": 3}}
    await forum.narrator.do("item define", name="Elixir", kind="weapon")
    assert await defined(forum) == {"Elixir": {}}


async def test_a_spell_takes_a_group_or_a_side_of_those_in_sight_and_standing(ambush):
    narrator, alice = ambush.narrator, ambush.alice
    await narrator.do("npc add", name="Garde")
    await narrator.do("item define", name="Trait de feu", kind="spell", properties="effect attack, targets 2")
    seen = await alice.run("act", action="cast", using="Trait de feu", target="foes")
    assert "Garde 1, Garde 2, Garde 3. This takes 2 targets at most." in seen
    assert "one target" in await alice.run("act", action="attack", target="Gardes")
    await narrator.do("adjust", character="Garde 2", track="wound", value="coma")
    assert (await alice.run("act", action="cast", using="Trait de feu", target="Garde 1, Garde 2")).refused
    assert {"foes", "Garde (×3)"} <= set(await alice.suggest("act", "target", action="cast"))
    for target in ("foes", "Gardes", "Garde 1, Garde 3"):
        seen = await alice.act("cast", using="Trait de feu", target=target)
        assert "→ Garde 1, Garde 3" in seen and "secret" not in seen


async def test_one_doctor_treats_the_whole_party(forum):
    await forum.narrator.do("item give", character="Aëlis", item="Médecine", section="skills")
    await forum.narrator.do("adjust", character="heroes", track="wound", value="light")
    await forum.alice.act("first-aid", target="heroes")
    await forum.narrator.resolve()
    assert [(await forum.tracks(name)).get("wound") for name in ("Aëlis", "Bran")] == [None, None]


async def test_the_forecast_is_the_narrators_and_leaves_the_round_as_it_was(forum):
    await forum.narrator.do("effect add", character="foes", name="Asleep", stuns=True)
    before = await stored(forum)
    seen = await forum.narrator.do("fight forecast")
    assert seen.private and "The heroes: 100% to win" in seen and "Bran: 0% to fall" in seen
    assert await stored(forum) == before
    assert (await forum.alice.run("fight forecast")).refused


async def test_a_round_in_which_every_hero_is_stunned_waits_on_the_narrator(forum):
    await forum.narrator.do("fight start")
    await forum.narrator.do("effect add", character="heroes", name="Sommeil", stuns=True, rounds=1)
    assert "Everyone is in" in forum.board_text()
    assert "Review" in await forum.narrator.do("todo")


async def test_a_secret_spell_does_not_take_an_open_effect_off_the_board(forum):
    await forum.narrator.do("item define", name="Égide", kind="spell", properties="modifier 1, rounds 2")
    await forum.narrator.do("item give", character="Aëlis", item="Égide")
    await forum.narrator.do("effect add", character="Bran", name="Égide", modifier=1, rounds=5)
    await forum.alice.act("cast", using="Égide", target="Bran", secret=True)
    await forum.narrator.resolve()
    assert "Bran · Égide +1 (4 left)" in forum.board_text()
