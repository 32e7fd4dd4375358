"""Targets in a player's own words, and a fallback from its declaration to the report."""

from tests.e2e.characters.steps import CONAN_STATS, stored
from tests.e2e.effects.steps import moved_elsewhere
from tests.e2e.steps import NAME

BOTH = "Attack → Garde 1, or else Garde 2"
WORDS = "Garde 1, sinon Garde 2"


async def test_act_takes_the_words_of_a_post_and_gives_no_hidden_name_or_id_away(ambush):
    alice = ambush.alice
    await ambush.narrator.do("item define", name="Trait de feu", kind="spell", properties="attack, targets 2")
    for typed, aimed in {
        "Garde 1 et Garde 2": "Garde 1, Garde 2",
        "gardes 1 & 2": "Garde 1, Garde 2",
        "the second guard": "Garde 2",
        "Garde 1, or Garde 2 if he is down": "Garde 1, or else Garde 2",
        "Garde 2 (s'il est à terre Garde 1)": "Garde 2, or else Garde 1",
    }.items():
        assert f"→ {aimed} (Trait" in await alice.act("cast", using="Trait de feu", target=typed)

    async def refusal(target):
        seen = await alice.run("act", action="attack", target=target)
        assert seen.refused
        return seen.text

    assert "pvp" in await refusal("Garde 1, sinon Bran")
    assert await refusal(f"Garde 1, sinon {NAME}") == (await refusal("Garde 1, sinon Qq")).replace("Qq", NAME)
    first, second, hidden = [(await stored(ambush, name)).id for name in ("Garde 1", "Garde 2", NAME)]
    assert "That could mean Garde 1, Garde 2." in await refusal(f"{first}, {second}")
    assert await refusal(hidden) == await refusal("0123456789")
    assert "secret" in await ambush.narrator.act("attack", character="Garde 1", target=f"Bran, sinon {NAME}")


async def test_and_joins_names_unless_it_is_part_of_one(forum):
    await forum.narrator.do("character edit", character="Garde 2", name="Cric et Croc")
    told = await forum.narrator.do("counter", character="Bran & Cric et Croc and Aëlis", name="XP", value="1")
    assert [line.split(" · ")[0][2:] for line in told.text.splitlines()] == ["Bran", "Cric et Croc", "Aëlis"]


async def test_a_fallback_is_shown_kept_played_corrected_and_repeated(forum):
    narrator, bob = forum.narrator, forum.bob
    await narrator.do("adjust", character="Garde 1", track="wound", value="4")
    await forum.alice.act("attack", target="Garde 1")
    await bob.act("attack", target=WORDS)
    assert BOTH in await (await bob.tap(forum.board(), "Write")).submit(text="Bran charges.")
    line = await (await narrator.do("round review")).choose("Bran")
    review = await (await line.tap("Edit")).submit(modifier="+1")
    assert BOTH in review and "Garde 1: " in review and "Garde 2: " in review
    assert forum.public().count(BOTH) == 2  # The post and the board.

    # Garde 2's defence comes first, then Aëlis's blow against Garde 1's, then Bran's.
    assert "Bran hits Garde 2 (rather than Garde 1)" in await narrator.resolve(dice=[1, 1, 6, 6, 1, 1, 3, 3])
    assert "Bran strikes down Garde 1" in await narrator.posting(
        "round correct", character="Aëlis", action="pass"
    )
    assert "rather than" in await narrator.posting(
        "round correct", character="Aëlis", action="attack", target="Garde 1"
    )
    assert "Attack → Garde 2\n" in await bob.tap(forum.board(), "Again")


async def test_a_line_outlives_its_target_or_its_fallback_and_a_move_to_another_server(forum):
    narrator, bob = forum.narrator, forum.bob
    await bob.act("attack", target=WORDS)
    assert "or else" not in await (await bob.tap(forum.board(), "Write")).submit(target="Garde 2")
    await bob.act("attack", target=WORDS)
    await forum.alice.act("attack", target="Garde 2, sinon Garde 1")
    place = await moved_elsewhere(forum)
    assert BOTH in await narrator.do("round review", place=place)

    await narrator.do("npc remove", character="Garde 1", place=place)
    await narrator.do("adjust", character="Garde 1", track="wound", value="5")
    for board in (forum.board_text(), (await narrator.do("round review", place=place)).text):
        assert board.count("Attack → Garde 2") == 2 and "or else" not in board


async def test_help_warns_if_the_game_cannot_tell_who_needs_it(table):
    narrator = table.narrator
    await narrator.do("campaign create", name="Sands", system="basic-conan")
    await narrator.do("item define", name="Mend", kind="spell", properties="healing 1d6")
    await narrator.do("npc add", name="Scout", count=2, stats=CONAN_STATS, spells="Mend 60", side="heroes")
    told = await narrator.act("cast", character="Scout 1", using="Mend", target="Scout 2, or else Scout 1")
    assert "will not go to Scout 1 just because Scout 2 is better" in told
