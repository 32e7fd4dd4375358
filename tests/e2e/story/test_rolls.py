"""/roll and /odds, wherever they are typed."""

import json
import re

import pytest

from tests.e2e.table import Seen
from tests.rules.dice.test_notation import FOLDER


async def test_a_roll_outside_a_campaign_is_public_and_shows_each_die(table):
    roll = await table.alice.roll("2D6 + 7 >= 12 esquive", faces=[2, 3])
    assert not roll.private
    assert all(part in roll for part in ("12", "2, 3", "esquive"))
    assert "no." not in roll


async def test_rolls_and_odds_work_in_dms(table):
    table.script.faces = [47]
    assert "47" in Seen(table.alice, await table.alice.actor.user.slash("roll", dice="1D100"))
    assert Seen(table.alice, await table.alice.actor.user.slash("odds", dice="2d6")).messages[0].attachments


async def test_rolls_in_a_campaign_are_numbered_and_kept(forum):
    assert "no. 1" in await forum.alice.roll("1d20", faces=[17])
    secret = await forum.alice.roll("1d100 # en douce", secret=True)
    assert secret.private
    assert "no." not in secret
    assert "en douce" in await forum.narrator.do("help")
    recap = await forum.bob.do("recap")
    assert "Aëlis · 17" in recap
    assert "en douce" not in recap


async def test_a_bad_roll_is_refused_in_private_in_the_user_s_language(forum):
    forum.speak("fr", forum.alice)
    refusal = await forum.alice.roll("2d6 7")
    assert refusal.refused
    assert "«" in refusal
    assert "no. 1" in await forum.bob.roll("d6")


async def test_odds_come_as_a_chart_with_alt_text(table):
    odds = await table.alice.roll("2d6+7>=12", command="odds")
    assert "83.3%" in odds
    assert (await odds.files())["odds.png"].startswith(b"\x89PNG")
    assert "2d6" in odds.messages[0].attachments[0].description


async def test_a_roll_names_the_character_s_scores_and_a_slip_is_caught_in_private(forum):
    assert "14 · 2d6 (3, 4) + 7 [Physique]" in await forum.alice.roll("2d6+physique", faces=[3, 4])
    assert "83.3%" in await forum.alice.roll("2d6+Phy>=12", command="odds")
    assert "7 · 2d6 (3, 4)\n" in await forum.alice.roll("2d6 Physique", faces=[3, 4])
    slip = await forum.alice.roll("2d6+Physiqe")
    assert slip.refused
    assert "“Physique”" in slip


async def test_an_npc_s_scores_are_rolled_by_a_narrator_and_in_secret(forum):
    for user in (forum.narrator, forum.alice):
        assert (await user.roll("2d6+Mental", character="Garde 1")).refused
    assert (await forum.alice.roll("2d6+Mental", command="odds", character="Garde 1")).refused
    assert "6 [Mental]" in await forum.narrator.roll("2d6+Mental", character="Garde 1", secret=True)
    assert "Bran" in await forum.narrator.roll("2d6+Mental", character="Bran")


async def test_a_basic_skill_is_worth_its_base_and_its_points(table):
    await table.narrator.do("campaign create", name="Zamora", system="basic-conan")
    stats = "FOR 12, CON 12, TAI 12, INT 12, POU 12, DEX 12, APP 12"
    await table.narrator.do("character create", name="Taurus", stats=stats, skills="Esquive +30")
    assert "≤ 54 [Esquive] + 12 [STR]" in await table.narrator.roll(
        "d100 <= esquive + str", character="Taurus"
    )


async def test_a_saved_roll_is_used_by_name_by_its_owner_until_forgotten(forum):
    alice = forum.alice
    assert "Saved as Coup d’épée" in await alice.roll("1d20+Physique", faces=[1], save="Coup d’épée")
    await alice.roll("d100<=60", faces=[1], save="climb")
    assert (await alice.roll("2d6 7", save="climb")).refused
    assert (await alice.roll("2d6", save="d20")).refused
    assert list((await alice.suggest("roll", "save")).values()) == ["Coup d’épée", "climb"]
    await forum.narrator.do("character edit", character="Aëlis", stats="Physique 9")
    assert "Coup d’épée\n19 ·" in await alice.roll("coup d'epee", faces=[10])
    assert "48 ·" in await alice.roll("coup d'epee x2 advantage", faces=[3, 15])
    assert "60.0%" in await alice.roll("climb", command="odds")
    assert "alone" in await alice.roll("climb+2")
    assert (await forum.bob.roll("climb")).refused
    forgotten = await alice.roll("-", save="climb")
    assert forgotten.private
    assert "d100<=60" in forgotten
    assert (await alice.roll("climb")).refused


async def test_other_bots_habits_and_plain_words_reach_the_channel_as_they_were_meant(forum):
    for case in json.loads((FOLDER / "dice-habits.json").read_bytes()):
        seen = await forum.alice.roll(case["dice"], faces=case.get("faces", ()))
        if seen.refused or "refused" in case:
            assert seen.refused and ("refused" in case or case.get("or_refused")), case
            continue
        totals = [int(total) for total in re.findall(r"(?m)^(\d+)(?:, success)? ·", seen.text)]
        assert (totals, "success ·" in seen) == (case["totals"], "success" in case), seen
        assert case.get("comment", "") in seen and not forum.script.faces
        assert "warns" not in case or re.search("Dice Maiden|Roll20", seen.text), seen


@pytest.mark.parametrize(
    ("system", "stats", "name", "score"),
    [
        ("forum", "Physique 7, Action 7, Sensoriel 6, Mental 6", "Sensoriel", 6),
        ("basic-conan", "FOR 14, CON 12, TAI 12, INT 12, POU 12, DEX 12, APP 12", "FOR", 14),
        ("loup-ardent", "Force 56", "strength", 56),
        ("custom", "Might 4, Agility 1, Wits 1", "Might", 4),
        ("custom", "Might 4, Agility 1, Wits 1", "Defence", 11),
    ],
)
async def test_scores_counters_and_saved_rolls_work_in_every_game(table, system, stats, name, score):
    player = table.narrator
    await player.do("campaign create", name="Saga", system=system)
    await player.do("character create", name="Ash", stats=stats)
    await player.do("counter", character="Ash", name="Gold", value="30")
    assert f"{7 + score} ·" in await player.roll(f"2d6+{name}", faces=[3, 4], save="feat")
    assert f"{3 + score + 30} ·" in await player.roll("feat + gold", faces=[1, 2])
    assert "50.0%" in await player.roll(f"1d2+{name}>{score + 1}", command="odds")
    for comment in (name, f"{name} test", "feat", "Gold"):
        assert f"{comment}\n7 · 2d6 (3, 4)\n" in await player.roll(f"2d6 {comment}", faces=[3, 4])


async def test_the_numbers_of_open_rolls_tell_nothing_of_the_others(forum):
    await forum.alice.roll("1d6", secret=True)
    await forum.alice.do("check", skill="Mental", secret=True)
    await forum.alice.roll("1d6", place=await forum.thread(private=True))
    assert "Roll no. 1" in await forum.bob.roll("1d6")
