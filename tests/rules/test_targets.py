"""Spells with several targets, and protecting an ally."""

from dataclasses import replace

from pydantic import TypeAdapter

from rules.round.plan import Queue
from rules.round.resolution import resolve
from rules.sheet import Entry
from rules.state import Declaration
from rules.systems import basic_conan, forum, loup_ardent
from tests.e2e.snowball import Snowball
from tests.rules.scene import Scene, kid
from tests.rules.scripted import ScriptedDice
from tests.rules.systems.basic_conan import table as conan
from tests.rules.systems.forum.table import COMA, CONTUSION, LIGHT, MODERATE, NONE, act, person
from tests.rules.systems.loup_ardent import table as loup

FIREBALL = act("Mage", "cast", using="Fireball").aimed_at(["A", "B"])


def forum_fireball(**more):
    scene = Scene(forum.SYSTEM, person("Mage", spells="Fireball"), *(person(n, npc=True) for n in "ABC"))
    scene.define("Fireball", "spell", effect="attack", targets=2, **more)
    return scene


def test_a_fireball_is_rolled_and_spent_once_and_each_target_defends():
    scene = forum_fireball(gives="Burning", rounds=1)
    scene.play(FIREBALL, act("B", "defend"), dice=[4, 4])
    assert [scene.gauge(one) for one in "ABC"] == [MODERATE, NONE, NONE]
    assert [scene.badges(one) for one in "AB"] == [["Burning (1 left)"], []]
    assert scene["Mage"].track("spells-cast") == 1


def test_too_many_targets_are_refused():
    scene = forum_fireball()
    assert scene.refusal(scene.play, FIREBALL.aimed_at("ABC")) == "This takes 2 targets at most, not 3."
    assert scene.refusal(scene.play, act("Mage", "attack").aimed_at("AB")) == "This takes one target, not 2."


def test_a_fireball_still_reaches_the_target_who_is_left():
    state = forum_fireball().state
    state = replace(state, cast={**state.cast, "A": person("A", npc=True, wound=COMA)})
    result = resolve(
        forum.SYSTEM, state, Queue([FIREBALL, act("B", "pass"), act("C", "pass")]), ScriptedDice([1])
    )
    assert (result.state.cast["B"].track("wound"), result.state.cast["Mage"].track("spells-cast")) == (
        LIGHT,
        1,
    )


def test_in_basic_each_target_resists_alone():
    scene = Scene(
        basic_conan.SYSTEM, conan.hero("Mage", spells="Fireball 80"), conan.foe("A"), conan.foe("B")
    )
    scene.define("Fireball", "spell", damage="1d6", resisted="yes", cost=3, targets=2)
    full = scene.gauge("A")
    scene.play(FIREBALL, dice=[50, 90, 20, 4])
    assert (scene.gauge("A"), scene.gauge("B"), scene["Mage"].track("pm-spent")) == (full, full - 4, 3)


def test_in_the_gamebook_one_casting_burns_and_slows_both():
    mage = loup.hero(name="Mage", spells=(Entry("Fireball"),), mood=1)
    scene = Scene(loup_ardent.SYSTEM, mage, loup.foe(name="A"), loup.foe(name="B"))
    scene.define("Fireball", "spell", effect="damage", amount=30, cost=10, targets=2, modifier=-1)
    scene.play(FIREBALL, dice=[4, 4])
    assert (scene.gauge("A"), scene.gauge("B"), scene["Mage"].track("pouvoir-spent")) == (170, 170, 10)
    assert scene.badges("A") == scene.badges("B") == ["Fireball −1"]


def test_several_targets_are_stored_and_a_declaration_stored_with_one_still_reads():
    stored = TypeAdapter(Declaration)
    assert stored.validate_json(stored.dump_json(FIREBALL)) == FIREBALL
    older = b'{"actor":"Mage","action":"cast","target":"A","using":"Fireball"}'
    assert stored.validate_json(older) == FIREBALL.aimed_at("A")


def test_a_protector_takes_the_blow_and_defends():
    scene = Scene(forum.SYSTEM, person("Guard", npc=True), person("Ana"), person("Orsin"))
    report = scene.play(act("Guard", "attack", "Ana"), act("Orsin", "protect", "Ana"), dice=[5, 2])
    assert report.startswith("🩸 Guard hits Orsin (in place of Ana): **contusion**")
    assert (scene.gauge("Ana"), scene.gauge("Orsin")) == (NONE, CONTUSION)


def test_once_the_protector_falls_the_blows_reach_the_ally():
    scene = Scene(Snowball(), kid("A", True), kid("B", True), kid("Ana"), kid("Orsin", warmth=1))
    scene.play(
        act("A", "attack", "Ana"), act("B", "attack", "Ana"), act("Orsin", "protect", "Ana"), dice=[1, 1]
    )
    assert (scene.gauge("Ana"), scene.gauge("Orsin")) == (1, 1)


def test_a_stunned_protector_covers_nobody_and_nobody_protects_themselves():
    scene = Scene(Snowball(), kid("A", True), kid("Ana"), kid("Orsin"))
    assert "cannot be their own target" in scene.refusal(scene.play, act("Ana", "protect", "Ana"))
    scene.affect("Orsin", "Hex", stuns=True, hidden=True)
    scene.play(act("A", "attack", "Ana"), act("Orsin", "protect", "Ana"), dice=[1])
    assert (scene.gauge("Ana"), scene.gauge("Orsin")) == (1, 0)


def test_a_hidden_protector_covers_nobody_since_the_blow_would_show_them():
    scene = Scene(Snowball(), kid("Ana"), kid("A", True), replace(kid("Shade", True), hidden=True))
    scene.play(act("Ana", "attack", "A"), replace(act("Shade", "protect", "A"), secret=True), dice=[1])
    assert (scene.gauge("A"), scene.gauge("Shade")) == (1, 0)
