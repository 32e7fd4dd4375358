"""Effects that last, and the items that give them."""

from dataclasses import replace

import pytest

from rules import lasting
from rules.character import Change
from rules.common import legality
from rules.effect_text import describe
from rules.systems import basic_conan, forum, loup_ardent
from tests.e2e.snowball import Snowball
from tests.rules.scene import Scene, kid
from tests.rules.systems.basic_conan import table as conan
from tests.rules.systems.forum.table import COMA, LIGHT, MODERATE, SERIOUS, act, person
from tests.rules.systems.loup_ardent import table as loup

BLOW = act("Ana", "attack", "Guard")


def duel(**ana):
    return Scene(forum.SYSTEM, person("Ana", **ana), person("Guard", npc=True))


def test_a_blessing_is_named_in_the_working_and_lasts_its_two_rounds():
    scene = duel()
    assert scene.affect("Ana", "Blessed", modifier=2, rounds=2) == "🌀 Ana: Blessed +2 (2 left)"
    report = scene.play(replace(BLOW, modifier=-1), dice=[3])
    assert "1d6 (3) + Physique 7 − modifier 1 + Blessed 2 = 11" in report
    assert (scene.gauge("Guard"), scene.badges("Ana")) == (MODERATE, ["Blessed +2 (1 left)"])
    assert "🌀 Blessed ends for Ana" in scene.play()
    assert scene.badges("Ana") == []


@pytest.mark.parametrize(
    ("who", "on", "wound"),
    [
        ("Ana", "attack", MODERATE),
        ("Ana", "dégâts", MODERATE),
        ("Ana", "checks", LIGHT),
        ("Ana", "defence", LIGHT),
        ("Guard", "défense", 1),
        ("Guard", "all", LIGHT),
    ],
)
def test_a_modifier_counts_only_for_its_own_rolls(who, on, wound):
    scene = duel()
    scene.affect(who, "Charm", modifier=3, on=on)
    scene.play(BLOW, dice=[2])  # A margin of 9 against no defence.
    assert scene.gauge("Guard") == wound


def test_more_damage_does_not_turn_a_miss_into_a_hit():
    scene = duel()
    scene.affect("Ana", "Rage", modifier=9, on="damage")
    assert "misses" in scene.play(BLOW, act("Guard", "defend"), dice=[1, 1])


def test_the_same_name_replaces_and_removal_ends():
    scene = duel()
    scene.affect("Ana", "Béni", modifier=2)
    scene.affect("Ana", "beni", modifier=1, duration="2 heures")
    assert scene.badges("Ana") == ["beni +1 (2 hours)"]
    assert scene.run(lasting.remove_effect, "Ana", "BÉNI") == "🌀 beni ends for Ana"
    assert scene.refusal(scene.run, lasting.remove_effect, "Ana", "Béni") == "Ana bears no effect."


def test_a_fight_s_round_takes_six_seconds_off_story_time():
    scene = duel()
    scene.affect("Ana", "Light", duration="1 hour")
    scene.play()
    scene.run(lasting.pass_time, "Ana", 59, False)
    assert scene.badges("Ana") == ["Light (54 seconds)"]
    assert scene.run(lasting.pass_time, "Ana", 1, False) == "🌀 Light ends for Ana"


def test_poison_fells_the_last_foe_and_ends_the_fight():
    scene = Scene(forum.SYSTEM, person("Ana"), person("Guard", npc=True, wound=SERIOUS))
    scene.affect("Guard", "Poison", each_round="blessure +1")
    assert scene.play().splitlines()[-3:] == [
        "🌀 Poison works on Guard: coma",
        "Wound +1: serious wound → coma",
        "🕊️ The fight is over",
    ]
    assert scene.gauge("Guard") == COMA


def test_burning_kills_in_basic():
    scene = Scene(basic_conan.SYSTEM, conan.hero(), conan.foe().with_tracks({"damage": 9}))
    scene.affect("Guard", "Fire", each_round="PV -1d4+1", rounds=3)
    assert scene["Guard"].effects[0].each_round == Change("pv", "1d4+1", lowers=True)
    scene.play(dice=[4])
    assert not scene.system.alive(scene["Guard"])
    assert scene.state.fight is None


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ({"each_round": "wound"}, "needs a track, a sign and an amount"),
        ({"each_round": "pv -1"}, "“pv” matches no track"),
        ({"rounds": 0}, "from 1 to 999"),
        ({"modifier": 1000}, "from -999 to 999"),
        ({"modifier": 1, "on": "luck"}, "“luck” matches no kind of roll"),
        ({"on": "attack"}, "Give a `modifier` too"),
    ],
)
def test_a_mistyped_effect_is_refused_with_its_cause(typed, cause):
    scene = duel()
    assert cause in scene.refusal(scene.affect, "Ana", "Charm", **typed)


def test_the_thirteenth_effect_is_refused_but_one_can_still_be_replaced():
    scene = duel()
    for number in [*range(12), 3]:
        scene.affect("Ana", f"Charm {number}")
    assert "already bears 12 effects" in scene.refusal(scene.affect, "Ana", "One more")


def test_the_sheet_says_all_that_an_effect_does():
    scene = duel()
    scene.affect("Ana", "Venin", modifier=-2, on="attack", rounds=3, each_round="wound +1", stuns=True)
    told = describe(scene["Ana"].effects[0], scene.system.gauges(scene["Ana"], scene.state.house))
    assert scene.say(told) == "Venin −2 to attack (no action, Wound +1 each round, 3 left)"
    assert scene.say(told, "fr") == "Venin −2 en attaque (pas d’action, Blessure +1 par tour, encore 3 tours)"


def test_the_stunned_are_not_awaited_do_not_defend_and_stay_targets():
    scene = duel()
    scene.affect("Guard", "Dazed", stuns=True, rounds=1)
    assert not legality.has_turn(scene.system, scene["Guard"])
    assert scene.refusal(scene.play, act("Guard", "defend")) == "Guard has no action this round (Dazed)."
    assert "💫 Guard loses the action (Dazed)" in scene.play(BLOW, dice=[2])
    assert legality.has_turn(scene.system, scene["Guard"])


def test_a_hidden_stun_shows_only_when_the_action_fails():
    scene = duel()
    assert scene.affect("Ana", "Hex", stuns=True, hidden=True) == ""
    assert legality.has_turn(scene.system, scene["Ana"])
    assert scene.play(BLOW).startswith("💫 Ana fails to act\n")
    assert (scene.badges("Ana"), scene.badges("Ana", narrator=True)) == ([], ["Hex (hidden)"])


def test_a_hidden_curse_changes_the_wound_and_not_the_working():
    scene = duel()
    scene.affect("Ana", "Curse", modifier=-3, hidden=True)
    cursed, plain = scene.play(BLOW, dice=[2]), duel().play(BLOW, dice=[2])
    owned_up = plain.replace("9 − 0 = 9", "9 − 0 = 9 (something unseen also counted)")
    assert cursed == owned_up.replace("light wound", "contusion") != owned_up
    assert "Curse −3" in scene.secrets


def test_a_hidden_poison_rolls_in_secret_and_is_told_only_once_it_shows():
    scene = Scene(loup_ardent.SYSTEM, loup.hero(), loup.foe(damage=10))
    scene.affect("Orc", "Venom", each_round="pv -1d6", hidden=True)
    assert scene.play(secret_dice=[4]) == "⏸️ Wolf waits\n⏸️ Orc waits"
    assert scene.gauge("Orc") == 186


def test_basic_counts_effects_in_the_attack_the_dodge_and_the_damage():
    scene = Scene(basic_conan.SYSTEM, conan.hero(skills="Brawl 50"), conan.foe(skills="Dodge 40, Brawl 0"))
    scene.affect("Conan", "Blessed", modifier=20)
    scene.affect("Conan", "Rage", modifier=2, on="damage")
    scene.affect("Guard", "Mud", modifier=-10, on="defence")
    before, report = scene.gauge("Guard"), scene.play(conan.attack(), dice=[70, 31, 1, 3])
    assert all(part in report for part in ("50 + 20 Blessed", "40 − 10 Mud", "+ Rage 2 = 5"))
    assert scene.gauge("Guard") == before - 5


def test_in_the_gamebook_cover_is_taken_off_the_blow():
    scene = Scene(loup_ardent.SYSTEM, loup.hero(), loup.foe())
    scene.affect("Wolf", "Blessed", modifier=1)
    scene.affect("Orc", "Cover", modifier=2, on="defence")
    report = scene.play(loup.attack(), dice=[3, 4])
    assert "2d6 (3, 4) + Blessed 1 − Cover 2 = 6, needs 7" in report
    assert scene.gauge("Orc") == 200


def test_a_game_that_knows_nothing_of_effects_gets_them():
    scene = Scene(Snowball(), kid("Ana"), kid("Guard", npc=True))
    scene.affect("Ana", "Gloves", modifier=3)
    scene.affect("Guard", "Wall", modifier=1, on="defence")
    scene.affect("Guard", "Sleet", each_round="chill +1", rounds=1)
    report = scene.play(BLOW, dice=[5])
    assert "splatters Guard\n1d6 (5) under 5\nAna, counted in the roll: + Gloves 3 − Wall 1" in report
    assert scene.gauge("Guard") == 2
    assert "no modifier to damage" in scene.refusal(scene.affect, "Ana", "Ice", modifier=1, on="damage")


def test_such_a_game_does_not_give_a_hidden_modifier_away():
    scene = Scene(Snowball(), kid("Ana"), kid("Guard", npc=True))
    scene.affect("Ana", "Luck", modifier=2, hidden=True)
    assert "splatters Guard\n1d6 (2) under 3\n" in scene.play(BLOW, dice=[2])
    assert "under 5" in scene.secrets


def test_a_mace_stuns_for_the_whole_next_round_and_only_if_it_hurts():
    scene = duel(gear="Mace")
    scene.define("Mace", "weapon", gives="Dazed", stuns="oui", rounds=1)
    assert "Dazed" not in scene.play(BLOW, act("Guard", "defend"), dice=[1, 6])
    assert "🌀 Guard: Dazed (1 left)\n⏸️ Guard waits" in scene.play(BLOW, dice=[1])
    assert "loses the action" in scene.play()
    assert "Guard waits" in scene.play()


def test_a_potion_of_strength_is_drunk_unhurt_and_heals_nothing():
    scene = duel(gear="Brew ×2")
    scene.define("Brew", "potion", modifier="+2", on="attack", duration="1 h")
    scene.play(act("Ana", "potion"))
    assert scene.badges("Ana") == ["Brew +2 (1 hour)"]
    scene.run(lambda system, stage: system.adjust(stage, "Ana", "wound", LIGHT))
    scene.play(act("Ana", "potion"))
    assert (scene.gauge("Ana"), scene["Ana"].sheet.gear) == (LIGHT, ())


def test_what_a_secret_action_gives_stays_off_the_board():
    scene = duel(gear="Brew")
    scene.define("Brew", "potion", modifier=2)
    assert scene.play(act("Ana", "potion", secret=True)) == "⏸️ Guard waits"
    assert (scene.badges("Ana"), scene.badges("Ana", narrator=True)) == ([], ["Brew +2 (hidden)"])


def test_an_items_track_is_checked_when_it_is_defined():
    scene = duel()
    assert "“pv” matches no track" in scene.refusal(scene.define, "Dart", "weapon", each_round="pv -1")


def test_a_poisoned_blade_in_basic_and_in_the_gamebook():
    scene = Scene(basic_conan.SYSTEM, conan.hero(skills="Fang 90", gear="Fang"), conan.foe())
    scene.define("Fang", "weapon", damage="2", gives="Poison", each_round="hit points -1", rounds=2)
    full = scene.gauge("Guard")
    scene.play(conan.attack(waived=True), dice=[1])
    for _ in range(3):
        scene.play()
    assert scene.gauge("Guard") == full - 4
    scene = Scene(loup_ardent.SYSTEM, loup.hero(gear="Fang"), loup.foe())
    scene.define("Fang", "weapon", gives="Poison", each_round="pv -5", rounds=2)
    scene.play(loup.attack(), dice=[4, 4])
    assert scene.badges("Orc") == ["Poison (2 left)"]
