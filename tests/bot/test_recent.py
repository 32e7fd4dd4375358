"""What the bot keeps in memory for the next tap."""

from types import SimpleNamespace

from bot.ui.intake import Recent


def interaction(number, user=1):
    return SimpleNamespace(id=number, user=SimpleNamespace(id=user))


def test_a_value_is_its_user_s_alone_and_is_taken_once():
    recent = Recent()
    token = recent.keep(interaction(1), "work", 4)
    assert recent.take(interaction(2, user=2), token) is None
    assert [recent.take(interaction(number), token) for number in (3, 4)] == ["work", None]


def test_what_was_left_unused_the_longest_makes_room_even_for_more_than_the_budget():
    recent, tap = Recent(), interaction(0)
    first, second = (recent.keep(interaction(number), number, 900_000) for number in (1, 2))
    recent.find(tap, first)
    third = recent.keep(interaction(3), 3, 900_000)
    assert [recent.find(tap, token) for token in (first, second, third)] == [1, None, 3]
    huge = recent.keep(interaction(4), 4, 10_000_000)
    assert [recent.find(tap, token) for token in (first, third, huge)] == [None, None, 4]
