"""Attacks, defences and wounds."""

from dataclasses import replace

import pytest

from rules.state import Fight
from tests.rules.systems.forum.table import (
    COMA,
    CONTUSION,
    LIGHT,
    MODERATE,
    NONE,
    SERIOUS,
    Table,
    act,
    item,
    lines,
    person,
)

ANA = person("Ana", "Escrime", "Épée")
BLOW = act("Ana", "attack", "Orc")
GUARD = act("Orc", "defend")


def orc(skills="", gear="", **more):
    return person("Orc", skills, gear, npc=True, **more)


def margin_of(margin, actor="Ana"):
    """A blow of that margin on someone defenceless, given two 1s."""
    return act(actor, "attack", "Orc", modifier=margin - 11)


WAIT = act("Orc", "pass")


@pytest.mark.parametrize(
    ("margins", "wound"),
    [
        ((-1, 0), NONE),
        ((1, 6), CONTUSION),
        ((7, 10), LIGHT),
        ((11, 14), MODERATE),
        ((15, 18), SERIOUS),
        ((19, 99), COMA),
    ],
)
def test_the_margin_gives_the_wound_and_never_death(margins, wound):
    for margin in margins:
        table = Table(ANA, orc())
        table.play(margin_of(margin), WAIT, dice=[1, 1])
        assert (table.wound("Orc"), table.gauge("Orc", "dead")) == (wound, 0)


@pytest.mark.parametrize(
    ("target", "plan", "ways", "expected"),
    [
        (orc("Athlétisme", "Bouclier"), GUARD, 1296, [721, 540, 35, 0, 0, 0]),
        (orc(action=5), GUARD, 216, [1, 80, 100, 34, 1, 0]),
        (orc(gear="Cuirasse"), WAIT, 36, [0, 0, 3, 18, 14, 1]),
        (orc(), WAIT, 36, [0, 0, 0, 10, 20, 6]),
    ],
)
def test_the_reference_odds(target, plan, ways, expected):
    odds = Table(ANA, target, fight=True).odds(BLOW, plan)
    verdicts = ["no wound", "contusion", "light wound", "moderate wound", "serious wound", "coma"]
    assert [odds.get(verdict, 0) * ways for verdict in verdicts] == expected


@pytest.mark.parametrize(
    ("borne", "margin", "result"),
    [
        (CONTUSION, 1, LIGHT),
        (MODERATE, 1, SERIOUS),
        (MODERATE, 14, SERIOUS),
        (LIGHT, 15, SERIOUS),
        (CONTUSION, 11, MODERATE),
        (SERIOUS, 1, COMA),
        (SERIOUS, 0, SERIOUS),
    ],
)
def test_a_wound_no_worse_raises_the_level_and_a_worse_one_replaces_it(borne, margin, result):
    table = Table(ANA, orc(wound=borne))
    table.play(margin_of(margin), WAIT, dice=[1, 1])
    assert table.wound("Orc") == result


@pytest.mark.parametrize(("first", "result"), [("Ana", MODERATE), ("Bob", SERIOUS)])
def test_wounds_land_in_the_order_of_the_fight(first, result):
    table = Table(ANA, person("Bob", "Escrime", "Épée"), orc())
    table.state = replace(table.state, fight=Fight((first,), imposed=True))
    table.play(margin_of(1), margin_of(11, "Bob"), WAIT, dice=[1] * 4)
    assert table.wound("Orc") == result


@pytest.mark.parametrize(("wound", "total"), [(CONTUSION, 16), (LIGHT, 15), (MODERATE, 14), (SERIOUS, 12)])
def test_a_wound_weighs_on_every_roll(wound, total):
    ana = person("Ana", "Escrime, Magie", "Épée, Casque", "Lumière", wound=wound, mental=9)
    for actions, dice in (
        ([BLOW, WAIT], [3, 4]),
        ([act("Ana", "skill", using="Magie"), WAIT], [3, 4]),
        ([act("Ana", "cast", using="Lumière"), WAIT], [3, 4]),
        ([act("Orc", "attack", "Ana")], [1, 3, 4]),
    ):
        report = Table(ana, orc(), fight=True).play(*actions, dice=dice)
        assert any("2d6 (3, 4)" in line and f"= {total}" in line for line in report)


def test_the_comatose_cannot_act():
    assert Table(person("Ana", wound=COMA), orc()).refusal(BLOW) == "Ana cannot act (coma)."


def test_nobody_is_felled_twice():
    table = Table(ANA, person("Bo", "Escrime", "Épée"), orc(wound=SERIOUS))
    report = table.play(BLOW, act("Bo", "attack", "Orc"), WAIT, dice=[5, 5, 5, 5])
    assert [line[0] for line in report if "**coma**" in line] == ["💥", "🩸"]


@pytest.mark.parametrize("imposed", [False, True])
def test_two_fighters_can_fell_each_other(imposed):
    table = Table(ANA, orc("Escrime", "Hache"))
    table.state = replace(table.state, fight=Fight(("Ana", "Orc"), imposed))
    table.play(BLOW, act("Orc", "attack", "Ana"), dice=[5, 5, 5, 5])
    assert (table.wound("Ana"), table.wound("Orc"), table.state.fight) == (COMA, COMA, None)


@pytest.mark.parametrize(
    ("slots", "formula"),
    [
        ({}, "2d6 + Physique 7 + weapon 2 (Escrime, Dague)"),
        ({"using": "Arc long"}, "2d6 + Physique 7 + weapon 2 (Tir à l'arc, Arc long)"),
        ({"using": "bare-hands", "stat": "action"}, "2d6 + Action 7 (Escrime)"),
        ({"using": "no-skill"}, "1d6 + Physique 7 + weapon 2 (no skill, Dague)"),
    ],
)
def test_any_weapon_adds_two_to_a_fitting_skill(slots, formula):
    table = Table(person("Ana", "Cuisine, Escrime, Tir à l'arc", "Corde, Dague, Arc long"), orc())
    assert table.formula(replace(BLOW, **slots)) == formula


@pytest.mark.parametrize(("skill", "dice"), [("Boxe", "2d6"), ("Athletics", "2d6"), ("Cuisine", "1d6")])
def test_a_style_or_athletics_defends_and_all_armour_together_adds_two(skill, dice):
    assert Table(orc(skill, "Harnois, Bouclier")).formula(GUARD).startswith(f"{dice} + Action 7 + armour 2 (")


def test_what_is_not_on_the_sheet_is_refused():
    table = Table(ANA, orc())
    assert "no weapon or fighting skill" in table.refusal(replace(BLOW, using="Hache"))
    assert "no fighting style" in table.refusal(replace(GUARD, using="Boxe"))


def test_the_campaign_can_give_a_weapon_another_bonus():
    assert "weapon 4" in Table(ANA, orc(), items=[item("Épée", "weapon", bonus=4)]).formula(BLOW)


def test_one_defence_roll_meets_every_attack():
    table = Table(ANA, person("Bob", "Boxe"), orc("Lutte"))
    report = table.play(BLOW, act("Bob", "attack", "Orc"), GUARD, dice=[6, 6, 2, 2, 2, 2])
    assert [line for line in report if "Margin" in line] == ["Margin: 21 − 11 = 10", "Margin: 11 − 11 = 0"]


def test_a_rolled_defence_is_never_below_the_armour():
    report = Table(ANA, orc(gear="Casque", action=1, wound=SERIOUS)).play(BLOW, GUARD, dice=[1, 1, 1])
    assert "Margin: 11 − 2 = 9" in report


def test_with_free_defence_an_attacker_defends_too():
    table = Table(ANA, orc("Lutte"), free_defence=True)
    table.play(BLOW, act("Orc", "attack", "Ana"), dice=[5, 5, 6, 6, 4, 4, 4, 4])
    assert (table.wound("Ana"), table.wound("Orc")) == (NONE, NONE)


def test_a_waived_attack_wounds_and_a_waived_defence_holds():
    table = Table(ANA, orc("Lutte"), fight=True)
    assert table.odds(BLOW, replace(GUARD, waived=True)) == {"no wound": 1}
    table.play(replace(BLOW, waived=True), GUARD, dice=[6, 6])
    assert table.wound("Orc") == CONTUSION


def test_players_read_dice_and_outcomes_but_no_scores():
    table = Table(ANA, orc("Lutte", "Casque"))
    table.play(BLOW, GUARD, dice=[6, 5, 3, 3])
    assert lines(table.result.events[:1], privileged=False) == [
        "🩸 Ana hits Orc: **contusion**",
        "Ana, attack: 2d6 (6, 5)",
        "Orc, defence: 2d6 (3, 3)",
        "Margin of 1 to 6 → contusion",
    ]


def test_a_secret_defence_stays_secret():
    table = Table(ANA, orc("Lutte"))
    table.play(BLOW, replace(GUARD, secret=True), dice=[1, 1], secret_dice=[6, 6])
    public = lines(event for event in table.result.events if event.privy is None)
    assert public == ["💨 Ana misses Orc", "Ana, attack: 2d6 (1, 1) + Physique 7 + weapon 2 = 11"]


def test_a_defence_that_is_shown_comes_from_the_open_dice_even_after_a_secret_blow():
    table = Table(person("Bob"), ANA, orc(), fight=True)
    table.play(act("Bob", "attack", "Orc", secret=True), BLOW, GUARD, dice=[6, 1, 1], secret_dice=[1])
    assert [draw.face for draw in table.result.draws if "Orc" in draw.label] == [6]
