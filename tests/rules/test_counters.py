"""Counters, and handing things over."""

import pytest

from rules.character import Counter
from rules.common import counters
from rules.common.counters import counter_text, hand_over, only_spends, remove_counter
from rules.sheet import Entry
from rules.systems.forum import SYSTEM
from rules.text import Refusal
from rules.typed.counter_values import read_value
from tests.rules.systems.forum.table import person, say


def set_counter(character, name, typed):
    """Every die shows a 3."""
    return counters.set_counter(character, name, read_value(typed, name, lambda sides: 3))


ANA = set_counter(
    set_counter(person("Ana", gear="Potion ×3, Fang (weapon)"), "Gold", "30"), "Flèches", "3/10"
)
BOB = set_counter(person("Bob", gear="Potion, Fang"), "fleches", "9/10")


def refusal(function, *args):
    with pytest.raises(Refusal) as refused:
        function(*args)
    return say(refused.value.text)


@pytest.mark.parametrize(
    ("name", "typed", "held"),
    [
        ("gold", "+5", "Gold 35, Flèches 3/10"),
        ("Gold", "−30", "Gold 0, Flèches 3/10"),
        ("Gold", "1 200", "Gold 1200, Flèches 3/10"),
        *(("Gold", typed, "Gold 1000, Flèches 3/10") for typed in ("1,000", "1.000", "1\u202f000 po")),
        ("Gold", "-12gp", "Gold 18, Flèches 3/10"),
        ("Gold", "+2d6*10 pièces d’or", "Gold 90, Flèches 3/10"),
        ("Gold", "-1d4+1", "Gold 26, Flèches 3/10"),
        ("Gold", "+d4-5", "Gold 30, Flèches 3/10"),
        ("fleches", "-1 flèche", "Gold 30, Flèches 2/10"),
        ("fleches", "7", "Gold 30, Flèches 7/10"),
        ("fleches", "12 / 20", "Gold 30, Flèches 12/20"),
        ("XP", "+2", "Gold 30, Flèches 3/10, XP 2"),
    ],
)
def test_a_counter_is_set_raised_and_spent(name, typed, held):
    assert ", ".join(say(counter_text(one)) for one in set_counter(ANA, name, typed).counters) == held


@pytest.mark.parametrize(
    ("name", "typed", "cause"),
    [
        ("Gold", "-31", "only 30 in Gold, not 31"),
        ("Flèches", "+8", "to 11 in Flèches, and the most is 10"),
        ("Gold", "11/10", "the most is 10"),
        ("Gold", "+12 sp", "not counted in “sp”"),
        ("Gold", "12k", "not counted in “k”"),
        ("Silver", "-1", "no counter called “Silver”"),
        *(
            ("Gold", typed, "is not a counter's value")
            for typed in ("lots", "+3/10", "1.5", "1,00", "9" * 30, "")
        ),
    ],
)
def test_what_does_not_fit_is_refused_whole(name, typed, cause):
    assert cause in refusal(set_counter, ANA, name, typed)


def test_only_lowering_a_counter_is_spending():
    changes = [("Gold", "-5"), ("Gold", "+1"), ("Flèches", "2/20"), ("XP", "0")]
    assert [only_spends(ANA, set_counter(ANA, *change)) for change in changes] == [True, False, False, False]


def test_there_is_room_for_twenty_counters():
    hoarder = ANA
    for number in range(18):
        hoarder = set_counter(hoarder, f"Debt {number}", "1")
    assert "already has 20 counters" in refusal(set_counter, hoarder, "XP", "1")
    assert set_counter(remove_counter(hoarder, "gold"), "XP", "1").counters[-1] == Counter("XP", 1)


def test_gear_and_money_change_hands():
    gift = hand_over(ANA, BOB, "potion", 3, SYSTEM.catalog)
    assert [entry.name for entry in gift.giver.sheet.gear] == ["Fang"]
    assert gift.receiver.sheet.gear[0] == Entry("Potion", count=4)
    gift = hand_over(ANA, BOB, "gold", 12, SYSTEM.catalog)
    assert (gift.giver.counters[0], gift.receiver.counters[1]) == (Counter("Gold", 18), Counter("Gold", 12))


@pytest.mark.parametrize(
    ("what", "count", "cause"),
    [
        ("Potion", 4, "only 3 × Potion, not 4"),
        ("Gold", 31, "only 30 in Gold"),
        ("Gold", -5, "from 1 to"),
        ("Flèches", 2, "take Bob to 11"),
        ("Fang", 1, "already has a different Fang"),
        ("Rope", 1, "matches no gear or counter"),
    ],
)
def test_a_gift_is_all_or_nothing(what, count, cause):
    assert cause in refusal(hand_over, ANA, BOB, what, count, SYSTEM.catalog)


@pytest.mark.parametrize(
    "line", ["20 gold", "Gold 20", "20 gp", "20 pièces d'or", "Gold coins ×20", "5 po, 15 gold"]
)
def test_money_typed_as_gear_is_one_purse_with_the_counter(line):
    rich = set_counter(person("Cy", gear=f"{line}, 7 silver, Gold ring"), "Or", "10/10")
    gift = hand_over(rich, person("Di", gear="3 gp"), "gold", 25, SYSTEM.catalog)
    assert [entry.name for entry in gift.giver.sheet.gear] == ["silver", "Gold ring"]
    assert (gift.giver.counters, gift.receiver.counters) == ((Counter("Or", 5, 30),), (Counter("Or", 28),))
    assert not gift.receiver.sheet.gear


def test_only_plain_money_is_pooled_and_only_if_there_is_room():
    hoarder = person("Cy", gear="2 potions, 9 gold (cursed), écu, 5 sp")
    assert counters.with_purses(hoarder).counters == (Counter("sp", 5),)
    assert counters.pooled(hoarder, "Potions") == (hoarder, "Potions")
    for number in range(20):
        hoarder = set_counter(hoarder, f"Debt {number}", "1")
    assert counters.with_purses(hoarder) == hoarder


@pytest.mark.parametrize(
    ("gear", "what", "given"),
    [
        ("2 potions", "potion", "potions"),
        ("Potion ×2", "potions", "Potion"),
        ("2 potions de soin", "potion", "potions de soin"),
        ("2 potions, Potion of speed", "potion", "potions"),
    ],
)
def test_a_gift_is_named_in_the_singular_or_the_plural(gear, what, given):
    assert hand_over(person("Cy", gear=gear), person("Di"), what, 1, SYSTEM.catalog).name == given
