"""Time, doctors and potions."""

import pytest

from tests.rules.systems.forum.table import (
    COMA,
    CONTUSION,
    DAY,
    HOUR,
    LIGHT,
    MODERATE,
    NONE,
    SERIOUS,
    Table,
    act,
    item,
    person,
)

DOC = person("Doc", "Médecine, Chirurgie")
AID, SURGERY = act("Doc", "first-aid", "Ana"), act("Doc", "surgery", "Ana")


def ward(wound, doctor=DOC, **more):
    return Table(person("Ana", wound=wound), doctor, **more)


@pytest.mark.parametrize(("care", "days"), [(0, 30), (1, 7)])
def test_a_level_comes_back_each_month_or_each_week_under_care(care, days):
    table = ward(SERIOUS)
    table.adjust("Ana", "care", care)
    assert table.wait((days - 1) * DAY) == []
    assert "The wound eases by one level in 1 day" in table.remarks("Ana")
    assert table.wait(DAY - 1) == []
    assert table.wait(1) == ["🌱 Ana is mending"]


def test_a_coma_takes_five_months():
    table = ward(COMA)
    table.wait(149 * DAY)
    assert table.wound("Ana") == CONTUSION
    assert table.wait(DAY) == ["💚 Ana has fully recovered"]


@pytest.mark.parametrize(("care", "before", "after"), [(0, 15 * DAY, 84 * HOUR), (1, 84 * HOUR, 15 * DAY)])
def test_half_a_level_is_kept_when_care_starts_or_stops(care, before, after):
    table = ward(LIGHT)
    table.adjust("Ana", "care", care)
    table.wait(before)
    table.adjust("Ana", "care", 1 - care)
    assert not table.wait(after - 1)
    assert table.wait(1)


def test_a_new_wound_restarts_healing():
    table = ward(CONTUSION, person("Orc", npc=True, physique=0))
    table.wait(29 * DAY)
    table.play(act("Orc", "attack", "Ana"), act("Ana", "pass"), dice=[1])
    table.wait(29 * DAY)
    assert table.wound("Ana") == LIGHT


def test_the_dead_do_not_heal():
    table = ward(MODERATE)
    table.adjust("Ana", "dead", 1)
    assert table.wait(300 * DAY) == []
    assert "dead" in table.refusal(SURGERY)


@pytest.mark.parametrize("wound", [CONTUSION, LIGHT])
def test_first_aid_clears_a_small_wound_at_four_hours(wound):
    table = ward(wound)
    table.wait(4 * HOUR)
    table.play(AID)
    assert table.wound("Ana") == NONE


def test_first_aid_is_too_late_at_four_hours_and_a_minute():
    table = ward(LIGHT)
    table.wait(4 * HOUR)
    table.wait(1)
    assert "too late" in table.refusal(AID)


def test_the_four_hours_run_from_the_end_of_the_fight():
    table = ward(NONE, fight=True)
    table.adjust("Ana", "wound", LIGHT)
    table.wait(3 * HOUR)
    table.end_fight()
    table.wait(3 * HOUR)
    assert "Time left for first aid: 1 hour" in table.remarks("Ana")


def test_a_later_fight_does_not_freshen_an_old_wound():
    table = ward(LIGHT, fight=True)
    table.wait(5 * HOUR)
    table.end_fight()
    assert "too late" in table.refusal(AID)


@pytest.mark.parametrize(
    ("table", "action", "cause"),
    [
        (ward(MODERATE), AID, "stops at light wounds"),
        (ward(LIGHT), SURGERY, "moderate wounds and worse"),
        (ward(NONE), AID, "no wound"),
        (ward(LIGHT, fight=True), AID, "fight is over"),
        (ward(COMA, fight=True), SURGERY, "fight is over"),
        (ward(LIGHT, person("Doc")), AID, "no skill in medicine"),
        (ward(LIGHT), act("Doc", "potion", "Ana"), "no healing potion"),
        (ward(LIGHT), act("Doc", "brew"), "/item define"),
    ],
)
def test_a_treatment_that_cannot_work_is_refused(table, action, cause):
    assert cause in table.refusal(action)


@pytest.mark.parametrize("wound", [MODERATE, SERIOUS, COMA])
def test_surgery_takes_off_one_level_once_per_injury(wound):
    table = ward(wound)
    table.play(SURGERY)
    assert table.wound("Ana") == wound - 1
    assert "already had surgery" in table.refusal(SURGERY)
    table.adjust("Ana", "wound", COMA)
    table.play(SURGERY)
    assert table.wound("Ana") == SERIOUS


def test_surgery_does_not_open_the_way_to_first_aid():
    table = ward(MODERATE)
    table.play(SURGERY)
    assert "adds nothing" in table.refusal(AID)


def test_two_surgeons_in_one_round_operate_once():
    table = ward(COMA)
    table.put(person("Vet", "Surgeon"))
    table.play(SURGERY, act("Vet", "surgery", "Ana"))
    assert table.wound("Ana") == SERIOUS


@pytest.mark.parametrize(("die", "wound"), [(4, COMA), (5, SERIOUS)])
def test_a_doctor_who_is_no_surgeon_rolls_one_die(die, wound):
    table = ward(COMA, person("Doc", "Médecine"))
    table.play(SURGERY, dice=[die])
    assert table.wound("Ana") == wound


def test_a_plain_potion_heals_one_level_and_is_used_up():
    table = Table(person("Ana", gear="Potion ×2", wound=SERIOUS))
    for _ in range(2):
        table.play(act("Ana", "potion"))
    assert (table.wound("Ana"), table["Ana"].sheet.gear) == (LIGHT, ())


def test_the_narrator_sets_a_potions_strength_and_side_effect():
    sap = item("Sève", "potion", levels="1d3+1", side_effect="hiccups")
    table = ward(COMA, person("Doc", gear="Sève"), items=[sap])
    report = table.play(act("Doc", "potion", "Ana"), dice=[2])
    assert (table.wound("Ana"), report[-1]) == (LIGHT, "🌀 Ana feels a side effect: hiccups")


@pytest.mark.parametrize(
    ("skills", "dice", "doses"),
    [("Herborisme", [], [3]), ("Guérisseuse Helden", [], [3]), ("", [5], [3]), ("", [4], [])],
)
def test_brewing_is_a_herbalism_test_that_yields_what_the_narrator_set(skills, dice, doses):
    table = Table(person("Ana", skills), items=[item("Thé", "potion"), item("Sève", "potion", doses=3)])
    table.play(act("Ana", "brew", using="Sève"), dice=dice)
    assert [entry.count for entry in table["Ana"].sheet.gear] == doses
