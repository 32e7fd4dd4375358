"""Falling, healing, magic and experience."""

from dataclasses import replace

import pytest

from rules.common import legality
from rules.house import House, Item
from rules.state import Declaration
from rules.systems.basic_conan import SYSTEM
from rules.text import Refusal
from tests.rules.systems.basic_conan.table import TRUNK, Table, attack, foe, hero, read

DAY = 24 * 60
SPELLS = (
    Item("Flame", "spell", {"cost": 4, "damage": "1d6", "resisted": True, "score": 50}),
    Item("Balm", "spell", {"cost": 5, "healing": "1d4+1"}),
    Item("Leech", "spell", {"damage": "3", "healing": "2"}),
)


def hurt(*levels, dice=(), **rest):
    table = Table(hero(**rest), hero("Bêlit"), items=SPELLS)
    for level in levels:
        table.run(SYSTEM.adjust, "Conan", "pv", level, dice=dice if level in (1, 2) else ())
    return table


def aid(target="Conan"):
    return Declaration("Bêlit", "first-aid", target)


def cast(spell, target=""):
    return Declaration("Conan", "cast", target, spell)


def mage(**rest):
    return Table(
        hero(spells="Flame, Balm 60, Leech 60, Mist", **rest), foe(gear="cuirasse", pou=12), items=SPELLS
    )


def test_two_pv_is_unconscious_for_1d6_hours():
    assert SYSTEM.can_act(hurt(3)["Conan"])
    table = hurt(2, dice=[4])
    table.run(SYSTEM.pass_time, "Conan", 239, False)
    assert not SYSTEM.can_act(table["Conan"])
    assert "comes round" in table.run(SYSTEM.pass_time, "Conan", 1, False)
    assert SYSTEM.can_act(table["Conan"])


@pytest.mark.parametrize(("blow", "after", "lives"), [([6, 6], [20, 2, 3], True), ([6, 6], [90], False)])
def test_first_aid_before_the_round_ends_saves_the_dying(blow, after, lives):
    table = Table(hero(), hero("Bêlit", dex=5), foe(skills="Hache 50", gear="hache", dex=15))
    table.play(attack("Guard", "Conan"), aid(), dice=[30, 90, TRUNK, *blow, *after])
    assert SYSTEM.alive(table["Conan"]) == lives
    assert not SYSTEM.can_act(table["Conan"])


def test_first_aid_works_once_a_wound_and_for_that_wound_at_most():
    table = hurt(11, 5)
    for dice, pv in (([31], 5), ([30, 3], 8), ([30, 3], 9)):
        table.play(aid(), dice=dice)
        assert table.gauge("Conan") == pv
    with pytest.raises(Refusal, match="no-open-wound"):
        legality.check(SYSTEM, table.state, aid())


def test_two_healers_at_once_treat_one_wound_once():
    table = hurt(5)
    assert "no wound left" in table.play(Declaration("Conan", "first-aid"), aid(), dice=[30, 2])
    assert table.gauge("Conan") == 7


def test_rest_gives_1d3_for_each_full_week():
    table = hurt(4)
    for days, dice, pv in (
        (6, [], 4),
        (1, [2], 6),
        (20, [1, 1], 8),
        (1, [1], 9),
        (700, [2, 3], 12),
        (7, [], 12),
    ):
        table.run(SYSTEM.pass_time, "Conan", days * DAY, True, dice=dice)
        assert table.gauge("Conan") == pv
    assert table["Conan"].tracks == {}


def test_the_dead_stay_dead_until_the_narrator_says_otherwise():
    table = hurt(0)
    table.run(SYSTEM.pass_time, "Conan", 70 * DAY, True)
    with pytest.raises(Refusal, match="patient-dead"):
        legality.check(SYSTEM, table.state, aid())
    table.run(SYSTEM.adjust, "Conan", "pv", 7)
    assert (SYSTEM.can_act(table["Conan"]), table.gauge("Conan")) == (True, 7)


def test_the_narrator_can_knock_someone_out():
    table = hurt()
    table.run(SYSTEM.adjust, "Conan", "unconscious", 2)
    assert read(SYSTEM.condition(table["Conan"], House())) == "HP 12/12, unconscious"


def test_gauges_stay_in_bounds_on_a_lowered_sheet():
    weakened = replace(hurt(3)["Conan"], sheet=hero(con=1, tai=1, pou=2).sheet).with_tracks({"pm-spent": 9})
    assert [gauge.value for gauge in SYSTEM.gauges(weakened, House())[:2]] == [0, 0]


def test_the_odds_of_a_resisted_spell():
    assert mage().odds(cast("flame", "Guard")) == {"works": 2000, "resisted": 3000, "fails": 5000}


@pytest.mark.parametrize(("dice", "pv"), [([51], 12), ([100], 12), ([50, 41], 12), ([50, 40, 5], 7)])
def test_a_spell_is_paid_for_whatever_happens_and_ignores_armour(dice, pv):
    table = mage()
    table.play(cast("flame", "Guard"), dice=dice)
    assert (table.gauge("Guard"), table.gauge("Conan", "pm")) == (pv, 6)


def test_a_resistance_roll_keeps_the_targets_pou_secret():
    table = mage()
    assert "10 vs 12" in table.play(cast("flame", "Guard"), dice=[50, 41])
    assert set(table.events[0].details[1].about) == {"Conan", "Guard"}


def test_no_pm_is_unconscious_until_a_night_has_passed():
    table = hurt(3, spells="Balm 60")
    table.play(cast("balm"), dice=[60, 4])
    table.play(cast("balm"), dice=[1, 4])
    table.run(SYSTEM.pass_time, "Conan", 600, False)
    assert (table.gauge("Conan"), SYSTEM.can_act(table["Conan"])) == (12, False)
    table.run(SYSTEM.pass_time, "Conan", 480, True)
    assert (table.gauge("Conan", "pm"), SYSTEM.can_act(table["Conan"])) == (10, True)


def test_a_spell_that_wounds_and_heals_is_a_drain():
    table = mage()
    table.run(SYSTEM.adjust, "Conan", "pv", 5)
    table.play(cast("leech", "Guard"), dice=[30])
    assert (table.gauge("Conan"), table.gauge("Guard")) == (7, 9)


@pytest.mark.parametrize(
    ("declaration", "key"),
    [
        (cast("balm"), "pm-short"),
        (cast("mist"), "undefined"),
        (cast("frost"), "spell-missing"),
        (cast("flame"), "target-missing"),
    ],
)
def test_an_impossible_spell_is_refused(declaration, key):
    with pytest.raises(Refusal, match=key) as refusal:
        legality.check(SYSTEM, mage(pou=4).state, declaration)
    assert read(refusal.value.text, "fr") != read(refusal.value.text)


def use(table, skill, face, **rest):
    table.run(SYSTEM.action("skill").perform, Declaration("Conan", "skill", using=skill), dice=[face], **rest)


@pytest.mark.parametrize(("dice", "score"), [([45], 45), ([46, 4], 49)])
def test_a_skill_used_with_success_gets_one_chance_an_adventure(dice, score):
    table = Table(hero(skills="Pistage 45"))
    use(table, "track", 20)
    use(table, "pistage", 20)
    table.run(SYSTEM.new_scene, "Conan", False, "fr")
    table.run(SYSTEM.new_scene, "Conan", True, "fr", dice=dice)
    table.run(SYSTEM.new_scene, "Conan", True, "fr")
    assert table["Conan"].sheet.skills[0].score == score


def test_failures_characteristics_and_unasked_checks_teach_nothing():
    table = Table(hero(skills="Pistage 45"))
    use(table, "track", 46)
    use(table, "for", 20)
    use(table, "track", 20, official=False)
    assert table.run(SYSTEM.new_scene, "Conan", True, "fr") == ""


@pytest.mark.parametrize(("language", "names"), [("fr", ["Escalade", "Dague"]), ("en", ["Climb", "Dagger"])])
def test_an_untrained_skill_joins_the_sheet_in_the_campaigns_language(language, names):
    table = Table(hero(gear="dague"), foe())
    use(table, "climb", 40)
    table.play(attack(), dice=[25, 19])
    table.run(SYSTEM.new_scene, "Conan", True, language, dice=[90, 1, 90, 2])
    assert [(e.name, e.score) for e in table["Conan"].sheet.skills] == list(zip(names, (41, 27), strict=True))


def test_a_spell_improves_too():
    table = mage()
    table.play(cast("flame", "Guard"), dice=[50, 90])
    table.run(SYSTEM.new_scene, "Conan", True, "fr", dice=[51, 6])
    assert table["Conan"].sheet.spells[0].score == 56
