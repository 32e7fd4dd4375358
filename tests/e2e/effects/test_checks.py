"""/check: opposed, as a group, and called for. Everyone in this campaign has 7 in Physique and Action."""

from tests.e2e.characters.steps import stored
from tests.e2e.effects.steps import moved_elsewhere
from tests.e2e.steps import NAME
from tests.e2e.table import controls, words


def card(table, place=None):
    return [message for message in table.posts(place) if "calls for a check" in words(message)][-1]


async def rolls(table, user, *faces, place=None):
    table.script.faces = list(faces)
    return await user.tap(card(table, place), "Roll")


async def test_the_better_roll_wins_an_opposed_check_and_an_npc_s_scores_stay_veiled(forum):
    options = {"skill": "Athlétisme", "stat": "Physique", "against": "Garde 1"}
    # Bran has the skill and rolls two dice. The guard has not, and rolls one.
    told = await forum.bob.posting("check", dice=[3, 3, 5], **options)
    assert "Bran gets the better of Garde 1" in told
    assert told.count("Physique 7") == 1
    assert "evenly matched" in await forum.bob.posting("check", dice=[3, 3, 6], **options)
    told = await forum.bob.posting(
        "check", skill="Action", against="Aëlis", against_skill="Mental", dice=[1, 3]
    )
    assert "Action against Aëlis (Mental)" in told and "Aëlis gets the better of Bran" in told


async def test_a_refused_opposed_check_names_the_cause_and_no_secret(ambush):
    bob = ambush.bob
    await ambush.narrator.do("character edit", character="Garde 1", spells="Foudre")
    assert "Name the opponent" in await bob.run("check", skill="Action", against_skill="Mental")
    assert "own opponent" in await bob.run("check", skill="Action", against="Bran")
    assert (await bob.run("check", skill="Action", against=NAME)).refused
    assert "spell" not in await bob.run("check", skill="Action", against="Garde 1", against_skill="Foudre")
    assert "Lance" not in await bob.suggest("check", "against_skill", against="Garde 1")
    assert "Lance" in await ambush.narrator.suggest("check", "against_skill", against="Garde 1")
    options = {"skill": "Action", "character": "Bran", "against": NAME}
    assert "give" in await ambush.narrator.run("check", call=True, **options)
    assert await ambush.narrator.posting("check", **options) == ""


async def test_a_group_s_check_is_one_post_with_a_tally_and_counts_effects(forum):
    narrator = forum.narrator
    await narrator.do("effect add", character="Bran", name="Blessed", modifier=2, on="checks")
    await narrator.do("effect add", character="Aëlis", name="Hex", modifier=-1, hidden=True)
    before = len(forum.posts())
    told = await narrator.posting("check", skill="Action", difficulty="12", character="heroes", dice=[5, 3])
    assert "❌ Aëlis" in told and "✅ Bran" in told and "1 of 2 succeeds" in told
    assert len(forum.posts()) == before + 1
    assert "Hex" not in told + (await forum.alice.do("check", skill="Action")).text


async def test_a_call_to_several_is_one_card_that_fills_in_and_is_awaited(forum):
    narrator, alice, bob = forum.narrator, forum.alice, forum.bob
    for user in (alice, bob):
        await user.act("pass")
    await forum.wait(hours=2)
    before = forum.pings()
    await narrator.do("check", skill="Action", difficulty="12", character="heroes", call=True)
    assert forum.pings() - before == {alice.id: 1, bob.id: 1}
    first = card(forum).id
    assert "Aëlis, Bran" in await narrator.run("round resolve")
    assert "✅ Aëlis" in await rolls(forum, alice, 5)
    assert "1 of 1 succeeds · ⏳ Bran" in words(card(forum))
    assert (await rolls(forum, alice)).refused
    assert "check from Bran: Action" in await bob.do("todo") and "check" not in await alice.do("todo")
    await forum.restart()
    # Typing the test answers the call, on the narrator's terms.
    assert "❌ Bran" in await bob.do("check", skill="action", modifier=9, dice=[4])
    assert card(forum).id == first and not controls(card(forum))
    assert "1 of 2 succeeds" in words(card(forum)) and "⏳" not in words(card(forum))
    assert "Round 1" in await narrator.resolve(force=False)


async def test_the_narrator_rolls_for_the_absent_or_calls_it_off(forum):
    narrator = forum.narrator
    await narrator.do("check", skill="Action", character="heroes", against="Garde 1", call=True)
    offer = await rolls(forum, narrator, 6, 1, 1, 6)
    assert "Garde 1 gets the better of Bran" in await offer.tap("Roll for them")
    assert "1 of 2 succeeds" in words(card(forum))
    await narrator.do("check", skill="Mental", character="Bran", call=True)
    await (await rolls(forum, narrator)).tap("Call it off")
    assert "Called off" in words(card(forum)) and not controls(card(forum))


async def test_a_call_ends_when_it_is_made_again_or_someone_leaves_or_a_scene_begins(forum):
    narrator = forum.narrator
    for difficulty in ("20", "8"):
        await narrator.do("check", skill="Action", difficulty=difficulty, character="Bran", call=True)
    assert "✅ Bran" in await forum.bob.do("check", skill="Action", dice=[1])
    await narrator.do("check", skill="Action", character="Aëlis", against="Garde 1", call=True)
    await narrator.do("npc remove", character="Garde 1")
    await narrator.do("check", skill="Mental", character="heroes", call=True)
    await narrator.do("scene remove", character="Bran")
    assert words(card(forum)).count("⏳ Aëlis\n") == 1
    await narrator.do("scene new")
    assert forum.public().count("Called off") == 3 and "🎲 Roll" not in forum.public()


async def test_a_secret_call_shows_nowhere(forum):
    await forum.bob.act("pass")
    before = forum.public()
    await forum.narrator.do("check", skill="Action", character="Bran", call=True, secret=True)
    assert "Bran" in await (await forum.bob.do("inbox")).tap("Roll")
    assert forum.public() == before


async def test_a_call_travels_in_the_campaign_file(forum):
    await forum.narrator.do("check", skill="Action", difficulty="12", character="heroes", call=True)
    await rolls(forum, forum.alice, 6)
    place = await moved_elsewhere(forum)
    await forum.bob.do("check", skill="Action", dice=[6], place=place)
    assert "2 of 2 succeed" in words(card(forum, place))


async def test_rolling_or_calling_from_another_place_moves_nobody(forum):
    await forum.bob.act("skill", using="Natation")
    home, aside = (await stored(forum, "Bran")).scene_id, await forum.thread()
    await forum.bob.roll("2d6+Physique", place=aside)
    assert "Bran" in await forum.bob.posting("check", skill="Action", place=aside)
    await forum.narrator.do("check", skill="Mental", character="Bran", call=True, place=aside)
    assert "Mental" in words(card(forum))
    assert (await stored(forum, "Bran")).scene_id == home
    assert "Natation" in await forum.narrator.do("round review")


async def test_the_stunned_are_not_awaited_but_can_be_called_on_to_come_round(forum):
    await forum.narrator.do("effect add", character="Bran", name="Dazed", stuns=True)
    assert "Bran" not in await forum.narrator.run("round resolve")
    await forum.narrator.do("check", skill="Physique", character="Bran", call=True)
    assert "Bran" in await forum.narrator.run("round resolve")
    assert "✅ Bran" in await rolls(forum, forum.bob, 6)


async def test_a_secret_check_does_not_answer_an_open_call(forum):
    await forum.narrator.do("check", skill="Mental", character="Aëlis", call=True)
    before = forum.public()
    await forum.alice.do("check", skill="Mental", secret=True)
    assert forum.public() == before
