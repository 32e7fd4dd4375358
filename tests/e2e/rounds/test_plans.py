"""What the review, the forecast and the questions show is what is played."""

import re

import pytest

from tests.e2e.steps import NAME, PROSE, STRONG_STATS, transcript
from tests.sampling import sampled


def line_of(seen, name):
    """Return a character's line of a review, with its odds."""
    return re.search(rf"(?m)^(?:⏳ )?{name}\b.*(?:\n.*%.*)?", seen.text)[0]


async def test_the_review_of_an_ambush_is_of_the_round_that_is_played(forum):
    await forum.narrator.do("npc remove", character="Garde")
    await forum.narrator.do("npc add", name="Bandit", stats=STRONG_STATS, skills="Dague", hidden=True)
    board = forum.board_text()
    await forum.narrator.act("attack", character="Bandit", target="Bran")
    review = await forum.narrator.do("round review")
    assert "Defend (standing order)" in line_of(review, "Bran")
    # Both have 2d6 + 7, and a tie is no wound: (1296 + 146) / 2 throws in 1296.
    assert "55.6% no wound" in line_of(review, "Bandit")
    assert "Earlier" not in (line := await review.choose("Bran")) and "Later" not in line
    assert "would follow standing orders" in await forum.narrator.do("round resolve")
    assert forum.board_text() == board
    report = await forum.narrator.resolve(dice=[1, 1, 6, 6])
    assert "Bandit misses Bran" in report
    assert "defend (standing order)" in report


async def test_a_ruling_on_a_foe_who_joins_an_ambush_does_not_give_it_away(ambush):
    await ambush.narrator.do("orders", character="Garde 1", action="default")
    await ambush.narrator.act("attack", character=NAME, target="Bran")
    board = ambush.board_text()
    line = await (await ambush.narrator.do("round review")).choose("Garde 1")
    await (await line.tap("Edit")).submit(modifier="-20")
    assert ambush.board_text() == board
    assert "100.0% no wound" in line_of(await ambush.narrator.do("round review"), "Garde 1")
    assert "Garde 1 misses Aëlis" in await ambush.narrator.resolve()


async def test_a_secret_blow_finds_nobody_on_guard_in_the_review_either(forum):
    await forum.narrator.do("npc add", name="Bandit", stats=STRONG_STATS, hidden=True)
    await forum.narrator.act("attack", character="Bandit", target="Bran", secret=True)
    review = await forum.narrator.do("round review")
    assert "No action" in line_of(review, "Bran")
    assert "no wound" not in line_of(review, "Bandit")
    assert "befalls Bran" in await forum.narrator.resolve()


async def test_the_review_promises_no_blow_at_someone_who_will_have_fled(table):
    await table.narrator.do("campaign create", name="Cimmeria", system="basic-conan")
    templates = await table.narrator.suggest("npc add", "template")
    for name in ("Hare", "Hound"):
        await table.narrator.do("npc add", name=name, template=next(iter(templates.values())), side=name)
    await table.narrator.do("fight start", first="Hare")
    await table.narrator.act("flee", character="Hare")
    review = await table.narrator.do("round review")
    assert "Too late: Hare will have left" in review
    assert "%" not in review
    assert "Hound is too late: Hare has left" in await table.narrator.resolve()


@pytest.mark.parametrize("ordered", sampled([False, True]))
async def test_foes_spread_out_and_cast_as_the_forecast_says(forum, ordered):
    await forum.narrator.do("npc add", name="Sorcier", stats=STRONG_STATS, spells="Flamme (attaque)")
    await forum.narrator.do("npc add", name="Loup", stats=STRONG_STATS)
    await forum.narrator.do("orders", character="Garde", action="default")
    assert "spread out, use their best attack" in await forum.narrator.do("fight forecast")
    if ordered:
        await forum.narrator.do("orders", character="foes", action="attack")
    await forum.narrator.do("fight start")
    review = await forum.narrator.do("round review")
    assert sorted(re.findall(r"→ (\w+)", review.text)) == ["Aëlis", "Aëlis", "Bran", "Bran"]
    assert "Flamme" in line_of(review, "Sorcier")
    assert "Flamme" in await forum.narrator.resolve()
    assert (await forum.tracks("Sorcier"))["spells-cast"] == 1


async def test_the_fifth_hidden_assassin_gives_no_others_away(forum):
    narrator = forum.narrator
    await narrator.do("npc add", name="Assassin", count=5, stats=STRONG_STATS, hidden=True)
    await narrator.act("attack", character="Assassin 5", target="Bran", text=PROSE)
    assert "Assassin 5 (comes out of hiding as Assassin)" in await narrator.do("round review")
    assert "Assassin appears" in await narrator.resolve()
    for read in (forum.public(), (await forum.bob.dice()).text, await transcript(forum.bob)):
        assert "Assassin" in read
        assert not re.search(r"Assassin \d", read)
    assert PROSE in forum.public()
    await narrator.act("pass", character="Assassin 4")
    assert "Assassin 2 appears" in await narrator.resolve()
    assert "Assassin 3 appears" in await narrator.do("npc reveal", character="Assassin 5")


async def test_the_first_to_be_revealed_is_named_as_if_it_had_acted(forum):
    await forum.narrator.do("npc add", name="Assassin", count=5, stats=STRONG_STATS, hidden=True)
    assert "Assassin appears" in await forum.narrator.do("npc reveal", character="Assassin 5")


async def test_a_fight_is_started_by_someone_in_sight(forum):
    await forum.narrator.do("npc add", name="Assassin", count=2, stats=STRONG_STATS, hidden=True)
    await forum.narrator.act("attack", character="Assassin 2, Garde 1", target="Bran")
    assert "Garde 1 starts a fight" in forum.public()
    assert "Assassin" not in forum.public()


async def test_a_check_that_is_owed_is_named_wherever_its_player_is_awaited(forum):
    await forum.alice.act("attack", target="Garde 1")
    await forum.narrator.do("check", skill="Athlétisme", character="Aëlis", call=True)
    question = await forum.narrator.do("round resolve")
    assert "Aëlis has yet to roll: Athlétisme" in question
    assert "⏳ Bran has not declared" in question
    await forum.bob.act("defend")
    question = await forum.narrator.do("round resolve")
    assert "Resolve anyway?" in question
    assert "not declared" not in question
    assert "to roll: Athlétisme" in line_of(await forum.narrator.do("round review"), "Aëlis")
    assert re.search("⏳ Aëlis.*to roll: Athlétisme", forum.board_text())
    assert "Aëlis has a check to roll" in await forum.alice.do("help")


async def test_a_secret_check_is_not_named_on_the_board(forum):
    await forum.narrator.do("check", skill="Athlétisme", character="Aëlis", call=True, secret=True)
    assert "Athlétisme" not in forum.public()
