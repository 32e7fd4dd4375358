"""Counters, and handing things over."""

import pytest

from rules.character import Counter
from rules.common.counters import counter_text, hand_over, only_spends, remove_counter, set_counter
from rules.sheet import Entry
from rules.systems.forum import SYSTEM
from rules.text import Refusal
from tests.rules.systems.forum.table import person, say

ANA = set_counter(
    set_counter(person("Ana", gear="Potion ×3, Fang (weapon)"), "Gold", "30"), "Flèches", "3/10"
)
BOB = set_counter(person("Bob", gear="Potion, Fang"), "fleches", "9/10")


def refusal(function, *args):
    with pytest.raises(Refusal) as refused:
        function(*args)
    return say(refused.value.text)


@pytest.mark.parametrize(
    ("name", "typed", "counters"),
    [
        ("gold", "+5", "Gold 35, Flèches 3/10"),
        ("Gold", "−30", "Gold 0, Flèches 3/10"),
        ("Gold", "1 200", "Gold 1200, Flèches 3/10"),
        ("fleches", "7", "Gold 30, Flèches 7/10"),
        ("fleches", "12 / 20", "Gold 30, Flèches 12/20"),
        ("XP", "+2", "Gold 30, Flèches 3/10, XP 2"),
    ],
)
def test_a_counter_is_set_raised_and_spent(name, typed, counters):
    assert ", ".join(say(counter_text(one)) for one in set_counter(ANA, name, typed).counters) == counters


@pytest.mark.parametrize(
    ("name", "typed", "cause"),
    [
        ("Gold", "-31", "only 30 in Gold, not 31"),
        ("Flèches", "+8", "to 11 in Flèches, and the most is 10"),
        ("Gold", "11/10", "the most is 10"),
        ("Silver", "-1", "no counter called “Silver”"),
        *(("Gold", typed, "is not a counter's value") for typed in ("lots", "+3/10", "1.5", "9" * 30, "")),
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
