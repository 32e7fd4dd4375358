"""What the game has to say, as data."""

from rules.text import Text


def test_the_order_of_its_arguments_does_not_make_a_text_another():
    assert Text("roll", count=2, sides=6) in {Text("roll", sides=6, count=2)}
