"""`pvp` covers harm, whatever gives it, and a harmful effect on a foe is an attack."""

from dataclasses import replace

import pytest

from rules import lasting
from rules.action import Action, Aim
from rules.character import FOES, Character, Effect
from rules.common import harm, legality
from rules.common.harm import Intent
from rules.dice.source import SeededDice
from rules.house import PVP, Item
from rules.round.plan import Queue
from rules.round.resolution import resolve
from rules.sheet import Entry, Section
from rules.state import Declaration
from rules.systems import built_in
from rules.text import Text
from tests.e2e.snowball import Snowball
from tests.rules.scene import Scene, kid

GAME = """format: 1
name: Hexes
stats: [Might]
pools:
  Health: {max: 10, down: 0}
effects:
  Dazed: {stuns: yes}
  Blessed: {modifier: 1}
actions:
  attack: {results: [{say: hit, target_loses: {Health: 1}}]}
  cast: {targets: 3, using: {charge: 0}, results: [{say: done}]}
  Daze: {results: [{say: done, effect: Dazed}]}
  Leech: {results: [{say: done, target_loses: {Health: 1}}]}
  Lull: {hostile: no, results: [{say: done, effect: Dazed}]}
  Bless: {results: [{say: done, effect: Blessed}]}
  Climb:
    roll: 1d6
    results: [{when: roll > 1, say: up}, {say: down, effect: Dazed}]
  Gamble:
    roll: 1d6
    results: [{when: roll > 1, say: luck, effect: Blessed}, {say: mishap, effect: Dazed}]
"""
SYSTEMS = built_in() | {"custom": built_in()["custom"].read(GAME)}
# The kind of item, what else it needs, and the steps that harm and that heal.
SPELLS = {
    "forum": ("spell", {}, "wound +1", "wound -1"),
    "basic-conan": ("spell", {}, "pv -1", "pv +1"),
    "loup-ardent": ("spell", {}, "pv -1", "pv +1"),
    "custom": ("item", {"charge": 1}, "Health -1", "Health +1"),
}


def table(game, *, kind="", pvp=False, **properties):
    """Ana has Hex. Bo is another hero, Squire an ally and Foe a foe, and there is no fight."""
    system, (usual, needed, _, _) = SYSTEMS[game], SPELLS[game]
    kind = kind or usual
    sheet = system.pregens[0].sheets["en"] if system.pregens else replace(kid("").sheet, stats={"might": 1})
    armed = sheet.gaining(Section.SPELLS if kind == "spell" else Section.GEAR, Entry("Hex"), 1)
    npcs = Character("Squire", "Squire", sheet, npc=True), Character("Foe", "Foe", sheet, FOES, npc=True)
    scene = Scene(system, Character("Ana", "Ana", armed), Character("Bo", "Bo", sheet), *npcs, fight=False)
    scene.define("Hex", kind, **needed, **properties, **({"targets": 3} if kind == "spell" else {}))
    scene.state = replace(scene.state, house=replace(scene.state.house, rules={PVP.key: pvp}))
    return scene


def hex_at(*targets, action="cast", **details):
    return Declaration("Ana", action, using="Hex", **details).aimed_at(targets)


def verdict(scene, declaration):
    if refusal := legality.objection(scene.system, scene.state, declaration):
        return refusal.text.key
    return "hostile" if legality.is_hostile(scene.system, scene.state, declaration) else "calm"


def harms(game):
    return [
        {"stuns": "yes"},
        {"modifier": -1},
        {"each_round": SPELLS[game][2]},
        {"modifier": -1, "hidden": "yes"},
    ]


@pytest.mark.parametrize("game", SPELLS)
def test_harm_is_refused_on_a_hero_and_is_an_attack_on_a_foe(game):
    for properties in harms(game):
        scene = table(game, **properties)
        for declaration in (hex_at("Bo"), hex_at("Bo", secret=True), hex_at("Foe", "Bo")):
            assert verdict(scene, declaration) == "target-player", properties
        assert (verdict(scene, hex_at("Foe")), verdict(scene, hex_at("Ana"))) == ("hostile", "calm")
        assert verdict(scene, hex_at()) == "target-missing"
        assert verdict(table(game, pvp=True, **properties), hex_at("Bo")) == "hostile"
        after = resolve(
            scene.system, scene.state, Queue([hex_at("Foe", waived=True)]), SeededDice("00")
        ).state
        assert after.fight and after.cast["Foe"].effects


@pytest.mark.parametrize("game", SPELLS)
def test_help_is_for_anyone_and_starts_no_fight(game):
    for properties in ({"modifier": 1}, {"each_round": SPELLS[game][3]}):
        scene = table(game, **properties)
        assert {verdict(scene, hex_at(*targets)) for targets in ((), ["Bo"], ["Foe"])} == {"calm"}
        assert harm.intent(scene.system, scene.state, hex_at()) is Intent.HELP


@pytest.mark.parametrize("game", SPELLS)
def test_a_gift_with_a_price_is_harm_to_a_hero_but_no_attack_on_an_ally(game):
    scene = table(game, modifier=2, each_round=SPELLS[game][2])
    found = [verdict(scene, hex_at(*targets)) for targets in ((), ["Bo"], ["Squire"], ["Foe"])]
    assert found == ["calm", "target-player", "calm", "hostile"]


def test_a_harmful_potion_may_be_drunk_but_not_given_to_a_hero():
    scene = table("forum", kind="potion", stuns="yes")
    found = [verdict(scene, Declaration("Ana", "potion", one, "Hex")) for one in ("", "Bo", "Foe")]
    assert found == ["calm", "target-player", "hostile"]


@pytest.mark.parametrize(
    ("action", "on_hero", "on_foe"),
    [
        ("daze", "target-player", "hostile"),
        ("gamble", "target-player", "hostile"),
        ("leech", "target-player", "calm"),
        ("lull", "target-player", "calm"),
        ("bless", "calm", "calm"),
    ],
)
def test_any_result_of_a_game_file_counts(action, on_hero, on_foe):
    scene = table("custom")
    assert [verdict(scene, Declaration("Ana", action, one)) for one in ("Bo", "Foe")] == [on_hero, on_foe]


def test_a_game_file_s_curse_needs_a_target_and_a_mishap_does_not():
    found = [verdict(table("custom"), Declaration("Ana", action)) for action in ("daze", "climb")]
    assert found == ["target-missing", "calm"]


@pytest.mark.parametrize("pvp", [False, True])
def test_a_hero_who_protects_a_foe_takes_another_hero_s_curse_only_with_pvp(pvp):
    scene = table("forum", stuns="yes", pvp=pvp)
    scene.play(hex_at("Foe", waived=True), Declaration("Bo", "protect", "Foe"))
    assert [one for one in scene.state.cast if scene[one].effects] == ["Bo" if pvp else "Foe"]


class Prank(Action):
    """A third party's action, which tells the core nothing of what it gives."""

    key, aim, label = "prank", Aim.REQUIRED, "Prank"

    def perform(self, stage, declaration):
        stage.tell(Text("event-pass", actor=stage[declaration.actor].who))
        if stage.roll(declaration.actor, "prank", 1, 6).total == 1:
            lasting.give(stage, declaration.target, Effect("Wet", modifier=int(declaration.detail or 0)))


def test_the_core_finds_out_what_a_third_party_s_action_gives():
    system = Snowball()
    system.actions = (*system.actions, Prank())
    scene = Scene(system, kid("Ana"), kid("Bo"), kid("Foe", npc=True), fight=False)
    found = [verdict(scene, Declaration("Ana", "prank", "Bo", detail=modifier)) for modifier in ("-1", "1")]
    assert found == ["target-player", "calm"]
    for step, expected in (("+", ["target-player", "hostile"]), ("-", ["calm", "calm"])):
        slush = Item("Slush", "toy", {"each_round": f"chill {step}1"})
        scene.state = replace(scene.state, house=replace(scene.state.house, items={"slush": slush}))
        assert [
            verdict(scene, Declaration("Ana", "prank", one, "Slush")) for one in ("Bo", "Foe")
        ] == expected
