"""Effects, counters, loot, several targets and the forecast, from the board and the review."""

from tests.e2e.characters.steps import stored
from tests.e2e.effects.steps import effects_on, holdings
from tests.e2e.steps import NAME
from tests.e2e.table import controls


async def more(table, user, label):
    return await (await user.tap(table.board(), "More")).tap(label)


async def test_an_effect_is_put_on_and_ended_from_the_review_whose_odds_follow(forum):
    await forum.bob.act("attack", target="Garde 1")
    plain = await forum.narrator.tap(forum.board(), "Review")
    form = await plain.tap("Effect")
    blessed = await form.submit(character="heroes", name="Blessed", amount="+20", lasts="2 rounds")
    assert "Blessed +20 (2 left)" in blessed and "coma" in blessed and "coma" not in plain
    assert "Blessed +20" in forum.board_text()
    after = await blessed.choose("Blessed · Bran")
    assert "coma" not in after
    assert (await effects_on(forum, "Aëlis"), await effects_on(forum, "Bran")) == ({"Blessed": 2}, {})


async def test_the_form_gives_each_kind_of_effect_and_comes_back_as_typed_if_refused(forum):
    narrator = forum.narrator
    form = await more(forum, narrator, "Effect")
    refused = await form.submit(character="Bran", name="Poison", does="Harms each round: Wound")
    assert "how much" in refused
    again = await refused.tap(controls(refused.messages[0])[0]["label"])
    assert "Wound +1 each round" in await again.submit(amount="1", lasts="3")
    form = await more(forum, narrator, "Effect")
    await form.submit(character="Garde", name="Asleep", does="Takes the action away", lasts="1 hour")
    [asleep] = (await stored(forum, "Garde 2")).play.effects
    assert (asleep.stuns, asleep.minutes, asleep.rounds) == (True, 60, None)
    assert await effects_on(forum, "Bran") == {"Poison": 3}
    assert "to win" in await more(forum, narrator, "Forecast")


async def test_a_player_gets_none_of_the_narrator_s_buttons(forum):
    await forum.narrator.do("effect add", character="Bran", name="Hex", hidden=True)
    assert "Hex" not in await forum.bob.tap(forum.board(), "More")
    for button in ("effect-form:", "effect-end::0", "counter-form", "loot-form", "forecast"):
        assert "narrator" in await forum.bob.forge(f"b:{button}"), button
    guard = await stored(forum, "Garde 1")
    assert (await forum.bob.forge(f"b:give-form:{guard.id}")).refused


async def test_the_fallen_are_looted_together(forum):
    narrator = forum.narrator
    await narrator.do("counter", character="Gardes", name="Gold", value="5")
    assert "Loot" not in await narrator.tap(forum.board(), "More")
    await narrator.do("adjust", character="Gardes", track="wound", value="coma")
    assert "only 10" in await (await more(forum, narrator, "Loot")).submit(to="Bran", what="Gold", count="11")
    await (await more(forum, narrator, "Loot")).submit(to="Bran", what="Gold", count="7")
    form = await more(forum, narrator, "Loot")
    await form.submit(to="Aëlis", what="everything")
    assert await holdings(forum, "Bran") == {"hache": 1, "Gold": 7}
    assert await holdings(forum, "Aëlis") == {"épée": 1, "armure": 1, "lance": 2, "Gold": 3}
    assert "Loot" not in await narrator.tap(forum.board(), "More")


async def test_a_player_spends_and_gives_from_the_board(ambush):
    form = await more(ambush, ambush.narrator, "Counter")
    await form.submit(character="heroes", name="Gold", value="30")
    assert "30 → 26" in await (await more(ambush, ambush.bob, "Spend")).submit(count="4", reason="Ale")
    form = await more(ambush, ambush.bob, "Give")
    assert NAME not in str(form.form)
    await form.submit(to="Aëlis", what="Gold", count="6")
    assert [(await holdings(ambush, name))["Gold"] for name in ("Aëlis", "Bran")] == [36, 20]


async def test_several_targets_and_an_ally_to_protect_are_chosen_by_taps(ambush):
    narrator, alice = ambush.narrator, ambush.alice
    await narrator.do("item define", name="Trait de feu", kind="spell", properties="effect attack, targets 2")

    async def casting():
        return await (await (await alice.tap(ambush.board(), "More")).choose("Cast")).tap("Trait de feu")

    assert "→ Garde 1, Garde 2" in await (await casting()).tap("foes")
    await narrator.do("npc add", name="Garde")
    assert "foes" not in await casting()
    form = await (await casting()).tap("Several")
    assert "→ Garde 1, Garde 3" in await form.submit(typed="garde 1, garde 3")
    assert "Protect → Aëlis" in await (await ambush.bob.tap(ambush.board(), "More")).choose("Protect")
