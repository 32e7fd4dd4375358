"""An action's fallback, in every game."""

from dataclasses import replace

import pytest

from rules.common import fallbacks, legality
from rules.dice.source import SeededDice
from rules.round.plan import Queue
from rules.round.resolution import resolve, resolve_batch
from rules.state import Declaration
from rules.systems import built_in, forum
from tests.e2e.snowball import Snowball
from tests.rules.games import recruit
from tests.rules.scene import Scene, kid
from tests.rules.systems.custom.table import other_games
from tests.rules.systems.forum.table import COMA, CONTUSION, LIGHT, NONE, act, person

SYSTEMS = {**built_in(), **other_games(), "snowball": Snowball()}
BLOW = Declaration("Bo", "attack", "G1", fallback="G2")


def skirmish(system):
    heroes = [replace(recruit(system.pregens[0], one), name=one) for one in ("Al", "Bo")]
    foes = [replace(recruit(system.bestiary[0], one, npc=True), name=one) for one in ("G1", "G2")]
    return Scene(system, *heroes, *foes)


@pytest.mark.parametrize("system", SYSTEMS.values(), ids=SYSTEMS)
def test_a_blow_goes_to_its_fallback_once_an_earlier_one_has_felled_its_target_and_not_before(system):
    state, went_to = skirmish(system).state, []
    first = Declaration("Al", "attack", "G1")
    idle = [Declaration(one, "pass") for one in ("G1", "G2")]
    for number in range(1, 80):
        # The same dice without Bo tell whether Al alone fells the guard.
        alone, both = (
            resolve(system, state, Queue([first, second, *idle]), SeededDice("0a"), number=number)
            for second in (Declaration("Bo", "pass"), BLOW)
        )
        fell = not legality.standing(system, alone.state, "G1")
        went_to.append({one for event in both.events if event.turn == "Bo" for one in event.about} - {"Bo"})
        assert went_to[-1] == {"G2" if fell else "G1"}
        if fell:
            assert both.state.fight is None or both.state.fight.attacks["Bo"] == BLOW.aimed_at(["G2"])
            break
        state = replace(alone.state, cast={**state.cast, "G1": alone.state.cast["G1"]})
    assert went_to[-1] == {"G2"}


def test_the_report_names_the_first_target_or_else_the_protector_and_the_review_has_foreseen_it():
    def scene():
        return Scene(Snowball(), kid("G1", True), kid("Bo"), kid("G2", True), kid("G3", True))

    flight, cover = Declaration("G1", "flee"), Declaration("G3", "protect", "G2")
    system = scene().system
    system.actions = (*system.actions, forum.SYSTEM.action("flee"))
    for actions, target, told in (
        ([flight, BLOW], "G2", "G2 (rather than G1)"),
        ([flight, BLOW, cover], "G3", "G3 (in place of G2)"),
    ):
        played = scene()
        played.system = system
        assert [*played.odds(*actions)] == [("Bo", target)]
        assert told in played.play(*actions, dice=[1])
    calm = scene()
    assert [*calm.odds(BLOW)] == [("Bo", "G1"), ("Bo", "G2")]
    assert "go to its fallback" in calm.left_out["Bo"]


def test_a_spell_with_several_targets_gives_the_fallback_the_place_of_one():
    foes = [person(one, npc=True, wound=COMA if one in "AB" else NONE) for one in "ABCD"]
    scene = Scene(forum.SYSTEM, person("Mage", spells="Fireball"), *foes)
    scene.define("Fireball", "spell", effect="attack", targets=3)
    spell = act("Mage", "cast", using="Fireball")
    assert fallbacks.accepted(scene.system, scene.state, spell.aimed_at("CA", "D")) == spell.aimed_at("CD")
    refusal = scene.refusal(fallbacks.accepted, scene.system, scene.state, spell.aimed_at("CAB", "D"))
    assert refusal.startswith("B is already out")


def test_help_goes_to_the_fallback_only_once_the_game_refuses_it_on_the_first():
    for wound, left in ((LIGHT, [NONE, NONE]), (COMA, [CONTUSION, LIGHT])):
        healers = (person(one, gear="Potion") for one in ("Al", "Bo"))
        scene = Scene(
            forum.SYSTEM, *healers, person("Cy", wound=wound), person("Di", wound=LIGHT), fight=False
        )
        scene.define("Potion", "potion", levels=2)
        scene.play(act("Al", "potion").aimed_at(["Cy"]), act("Bo", "potion").aimed_at(["Cy"], "Di"))
        assert [scene.gauge("Cy"), scene.gauge("Di")] == left


def test_an_illegal_target_or_fallback_is_refused_with_its_reason():
    scene = Scene(forum.SYSTEM, person("Al"), person("Bo"), person("G1", npc=True))
    for target, fallback in (("G1", "Al"), ("Al", "G1")):
        blow = BLOW.aimed_at([target], fallback)
        assert "Al" in scene.refusal(fallbacks.accepted, scene.system, scene.state, blow)
    assert fallbacks.accepted(scene.system, scene.state, BLOW.aimed_at(["G1"], "G1")).fallback == ""


def test_a_batch_keeps_the_fallback_until_the_round_in_which_it_serves():
    scene = Scene(Snowball(), kid("Al", aim=6), kid("Bo", aim=6), kid("G1", True, warmth=3), kid("G2", True))
    queue, dice = Queue([Declaration("Al", "attack", "G1"), BLOW]), SeededDice("0a")
    rounds = resolve_batch(scene.system, scene.state, queue, dice, dice, 1, 9)
    assert [one.state.fight.attacks["Bo"].target for one in rounds] == ["G1", "G2"]


def test_the_open_dice_of_a_forum_round_do_not_show_a_secret_blow_at_a_fallback():
    lurker = replace(person("Spy", npc=True), hidden=True, side="spies")
    scene = Scene(forum.SYSTEM, lurker, person("Bo"), person("G1", npc=True), person("G2", npc=True))
    known = [BLOW, act("G1", "defend"), act("G2", "defend")]
    without, beside = (
        resolve(scene.system, scene.state, Queue([*known, *more]), SeededDice("0a"), SeededDice("0b")).draws
        for more in ([], [Declaration("Spy", "attack", "G2", secret=True)])
    )
    assert without == beside and any("/G2/" in draw.label for draw in without)


def test_the_odds_at_a_fallback_are_those_of_the_same_blow_aimed_there():
    scene = Scene(forum.SYSTEM, person("Al"), person("Bo"), person("G1", npc=True), person("G2", npc=True))
    others = act("Al", "attack").aimed_at(["G2"]), act("G2", "defend")
    assert scene.odds(*others, BLOW)["Bo", "G2"] == scene.odds(*others, BLOW.aimed_at(["G2"]))["Bo", "G2"]
