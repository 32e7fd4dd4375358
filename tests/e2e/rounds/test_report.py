"""The round's report in the channel, and its working under Dice."""

import re

import pytest

from tests.e2e.steps import NAME, STRONG_STATS, open_solo
from tests.e2e.table import dice_id, is_board, texts, words

BASIC_STATS = "STR 16, CON 14, SIZ 14, DEX 12, INT 12, POW 12, APP 12"


def lines(report):
    return report.splitlines()[1:-1]


async def test_each_action_has_one_line_with_its_state_and_faces_and_alike_lines_fold(forum):
    await forum.narrator.do("npc add", name="Garde", count=4)
    await forum.alice.act("attack", target="Garde 1")
    await forum.alice.do("move", to="le parapet")
    await forum.bob.act("defend")
    await forum.narrator.act("attack", character="Garde 3, Garde 4, Garde 5, Garde 6", target="Bran")
    # 6 + 5 + 9 against 1 + 1 + 7 is a moderate wound. Bran's 6 + 6 + 7 then meets four times 1 + 1 + 9.
    report = await forum.narrator.resolve(dice=[6, 5, 1, 1, 1, 1, 6, 6, *[1] * 6])
    assert lines(report) == [
        "🩸 Aëlis hits Garde 1: moderate wound · 👣 le parapet · 🎲 6 5 vs 1 1",
        "🛡️ Bran, Garde 1 and Garde 2 defend",
        "💨 Garde 3 to 6 miss Bran",
    ]
    assert not re.search("[0-9a-f]{8}", re.sub("<.*?>", "", forum.public()))  # A mention shows as a name.
    forum.speak("fr", forum.bob)
    working = await forum.bob.dice()
    assert working.private and "Garde 3 à 6 manquent Bran" in working
    assert all(f"Garde {n}, attaque" in working for n in (3, 4, 5, 6))
    assert "2d6 (6, 6) + Action 7 = 19" in working


async def test_dice_gives_players_no_score_or_secret_and_a_narrator_all(ambush):
    await ambush.narrator.do("npc add", name="Ogre", stats="Physique 913, Action 1, Sensoriel 1, Mental 1")
    await ambush.narrator.act("attack", character="Ogre", target="Bran")
    await ambush.narrator.act("pass", character=NAME, secret=True)
    await ambush.bob.act("other", detail="palms the ring", secret=True)
    await ambush.narrator.resolve()
    secrets = ("Physique 913", NAME, "palms the ring")
    for_alice, whole = await ambush.alice.dice(), await ambush.narrator.dice()
    assert [secret for secret in secrets if secret in for_alice or secret in ambush.public()] == []
    assert [secret for secret in secrets if secret not in whole] == []


async def test_dice_of_a_private_thread_opens_only_there(forum):
    thread = await forum.thread(private=True)
    await forum.alice.act("other", detail="opens the vault", place=thread)
    await forum.narrator.resolve(place=thread)
    button = dice_id(forum.with_dice(thread)[-1])
    assert "opens the vault" in await forum.alice.forge(button, thread)
    assert (await forum.bob.forge(button)).refused


async def test_a_hit_player_can_add_up_the_damage_of_a_critical(table):
    await table.narrator.do("campaign create", name="Zamora", system="basic-conan")
    await table.alice.do("character create", name="Conan", stats=BASIC_STATS, gear="hard leather")
    await table.narrator.do("character approve", character="Conan")
    await table.narrator.do("npc add", name="Thug", stats=BASIC_STATS, skills="Spear 77", gear="spear")
    await table.narrator.act("attack", character="Thug", target="Conan")
    await table.alice.act("pass")
    report = await table.narrator.resolve(dice=[1, 90, 4, 3, 4])
    assert "Thug hits Conan in the trunk, a critical: −8 HP" in report and "🎲 1 vs 90" in report
    working = await table.alice.dice()
    assert "Thug, damage: 1d6 (3) × 2 + 1d4 (4) = 10" in working
    assert "Conan, armour: 10 − 2 → 8" in working
    assert "77" not in working


async def test_a_narrator_who_plays_alone_sees_the_scores_everywhere_until_someone_joins(table):
    await open_solo(table)
    await table.narrator.do("npc add", name="Troll", stats="Strength 16, PV 777")
    await table.narrator.act("attack", target="Troll")
    assert "/777" in await table.narrator.resolve(dice=[6, 6, 1, 1, 6, 6])
    assert "/777" in table.board_text()
    await table.alice.do("character create", name="Fox")
    assert "777" not in table.board_text()


async def test_the_narrator_is_offered_a_form_to_tell_what_the_dice_gave(forum):
    await forum.alice.act("attack", target="Garde 1")
    form = await (await forum.narrator.do("round resolve", force=True)).tap("Tell what happened")
    await form.submit(text="Le garde recule.")
    assert "Le garde recule." in forum.public()


async def start_duel(table, troll_pv):
    await table.narrator.do("campaign create", name="The Toll Bridge", system="loup-ardent")
    await table.narrator.do("npc add", name="Troll", stats=f"Strength 16, PV {troll_pv}")
    await table.narrator.do("npc add", name="Giant", stats="Strength 16, PV 5000", side="heroes")
    await table.narrator.do("fight start")


async def test_a_long_batch_is_told_by_its_turning_points_and_its_outcome(table):
    await start_duel(table, troll_pv=500)
    report = await table.narrator.resolve(repeat=50)
    rounds = int(re.search(r"Rounds 1 to (\d+)", report)[1])
    # Each is first hurt, the troll is then failing, and it falls.
    assert rounds > 10 and report.count("⚔️") == 4
    assert all(part in report for part in ("Troll falls", "The fight is over", "In the end", "unhurt → dead"))
    working = await (await table.alice.dice()).whole()
    assert working.count("Giant, blow: 2d6") == rounds
    assert report.count("Turning points only") == 1 and "Turning points only" not in working


async def test_a_batch_that_is_told_whole_does_not_say_that_it_is_abridged(table):
    await start_duel(table, troll_pv=5000)
    report = await table.narrator.resolve(repeat=3)
    assert "Rounds 1 to 3" in report and "Turning points only" not in report


@pytest.mark.slow
@pytest.mark.parametrize(("repeat", "word"), [(1, "word"), (3, "word"), (1, "🐉🐉🐉🐉")])
async def test_the_largest_round_takes_three_messages_and_dice_has_all_of_it(table, repeat, word):
    await table.narrator.do("campaign create", name="La Marche", system="forum")
    await table.narrator.do("npc add", name="*" * 50 + "a", count=50, stats=STRONG_STATS)
    await table.narrator.do("npc add", name="_" * 50 + "b", count=50, stats=STRONG_STATS, side="heroes")
    await table.narrator.do("orders", character="*" * 50 + "a", action="attack")
    await table.narrator.do("orders", character="_" * 50 + "b", action="attack")
    await table.narrator.do("fight start")
    before = {message.id for message in table.posts()}
    await table.narrator.resolve(narration=f"{word} " * 799 + "end", repeat=repeat)
    report = [m for m in table.posts() if m.id not in before and not is_board(m)]
    assert len(report) <= 3 and all(sum(map(len, texts(message))) <= 4000 for message in report)
    assert "".join(map(words, report)).count(word) == 799
    assert (await (await table.alice.dice()).whole()).count(", attack: ") >= 75


async def test_dice_shows_what_a_character_has_left_to_its_player_alone(table):
    await table.narrator.do("campaign create", name="The Toll Bridge", system="loup-ardent")
    await table.alice.do("character create", name="Wolf")
    await table.bob.do("character create", name="Fox")
    await table.alice.act("cast", using="Armour")
    report = await table.narrator.resolve(dice=[3, 3, 3, 3])
    assert "left: 25" in await table.alice.dice()
    assert "left" not in report and "left" not in await table.bob.dice()


async def test_effects_fold_by_what_the_table_sees_and_a_protector_comes_first(table):
    await table.narrator.do("campaign create", name="Zamora", system="basic-conan")
    await table.alice.do("character create", name="Ilse", pregen="healer")
    await table.bob.do("character create", name="Orsin", pregen="healer")
    quick = BASIC_STATS.replace("DEX 12", "DEX 20")
    await table.narrator.do("npc add", name="Thug", count=3, stats=quick, skills="Spear 50", gear="spear")
    await table.narrator.do("effect add", character="Thug", name="Poison", each_round="pv -1d4", rounds=1)
    await table.narrator.do("orders", character="Thug", action="pass")
    await table.narrator.act("attack", character="Thug 1", target="Ilse")
    await table.bob.act("protect", target="Ilse")
    await table.alice.act("attack", target="Thug 2")
    await table.alice.do("move", to="the well")
    # 70 misses 50%. Ilse's 9 hits, and the thug's 20 parries. Then the poison takes 1, 2 and 3.
    protects, miss, waits, _, poison, ends = lines(await table.narrator.resolve(dice=[70, 9, 20, 1, 2, 3]))
    assert protects == "🛡️ Orsin protects Ilse" and "misses Orsin (in place of Ilse)" in miss
    assert waits == "⏸️ Thug 2 and Thug 3 wait"
    assert (poison, ends) == ("🌀 Poison works on Thug 1 to 3: wounded", "🌀 Poison ends for Thug 1 to 3")
    assert "Thug 3: HP 11/14" in await table.narrator.dice()
