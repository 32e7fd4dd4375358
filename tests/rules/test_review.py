"""The review's odds are of what will happen."""

from collections import Counter
from fractions import Fraction
from itertools import product

from rules.systems import basic_conan, forum
from tests.e2e.snowball import Snowball
from tests.rules.scene import Scene, kid
from tests.rules.systems.basic_conan import table as conan
from tests.rules.systems.forum.table import SERIOUS, act, person
from tests.rules.test_targets import FIREBALL, forum_fireball

WOUNDS = ["no wound", "contusion", "light wound", "moderate wound", "serious wound", "coma"]


def test_a_blow_at_someone_with_a_serious_wound_is_a_coma():
    scene = Scene(forum.SYSTEM, person("Ana", physique=3), person("Guard", npc=True, wound=SERIOUS))
    assert scene.odds(act("Ana", "attack", "Guard")) == {("Ana", "Guard"): {"coma": 1}}
    assert scene.left_out == {"Ana": ""}


def test_the_third_blow_meets_the_same_defence_and_worsens_the_first_two():
    scene = Scene(forum.SYSTEM, *(person(n, npc=True, physique=10) for n in "ABC"), person("Ana", action=5))
    expected = Counter()
    for defence, *blows in product(range(1, 7), repeat=4):
        borne = 0
        for margin in (blow + 10 - defence - 5 for blow in blows):
            dealt = sum(margin > step for step in (0, 6, 10, 14, 18))
            borne = max(dealt, borne + 1) if dealt else borne
        expected[WOUNDS[borne if dealt else 0]] += Fraction(1, 6**4)
    odds = scene.odds(*(act(one, "attack", "Ana") for one in "ABC"), act("Ana", "defend"))
    assert odds["C", "Ana"] == expected


def test_the_second_and_third_defence_are_harder_in_basic():
    foes = [conan.foe(name, "Dagger 50", "Dagger") for name in "ABC"]
    scene = Scene(basic_conan.SYSTEM, *foes, conan.hero(skills="Dodge 70"))
    blows = [conan.attack(name, "Conan") for name in "ABC"]

    def landing(*more):
        found = scene.odds(*blows, *more).values()
        return [odds["hit"] + odds["critical hit"] for odds in found]

    # Half the blows need a dodge, and each dodge made takes 30 off the next: it fails 30, 60, then 90 in 100.
    assert landing() == [Fraction(15, 100), Fraction(30 + 60, 400), Fraction(30 + 2 * 60 + 90, 800)]
    assert scene.left_out["C"] == "Not counted: damage, ripostes, a fall or a flight earlier in the round"
    assert landing(act("Conan", "defend")) == [Fraction(15, 100)] * 3


def test_the_odds_are_against_the_protector():
    scene = Scene(forum.SYSTEM, person("Guard", npc=True), person("Ana"), person("Orsin"))
    odds = scene.odds(act("Guard", "attack", "Ana"), act("Orsin", "protect", "Ana"))
    assert odds == {("Guard", "Orsin"): {"no wound": Fraction(21, 36), "contusion": Fraction(15, 36)}}


def test_each_target_of_a_spell_has_its_own_odds():
    scene = forum_fireball()
    scene.affect("B", "Cover", modifier=10, on="defence", hidden=True)
    assert scene.odds(FIREBALL) == {
        ("Mage", "A"): {"light wound": Fraction(1, 2), "moderate wound": Fraction(1, 2)},
        ("Mage", "B"): {"no wound": Fraction(1, 2), "contusion": Fraction(1, 2)},
    }


def test_what_a_system_cannot_follow_is_said():
    scene = Scene(Snowball(), kid("A", True), kid("B", True), kid("Ana"))
    scene.affect("Ana", "Sleet", each_round="chill +1")
    scene.odds(act("A", "attack", "Ana"), act("B", "attack", "Ana"))
    assert scene.left_out["A"] == "Not counted: what effects do at the round's end"
    assert "earlier blows at the same target" in scene.left_out["B"]
