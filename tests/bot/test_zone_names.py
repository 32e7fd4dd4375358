"""Countries, as answers to the question of the time zone."""

from datetime import UTC, datetime

import pytest

from bot.game.clock.zone_names import read_zone
from rules.text import Refusal

NOW = datetime(2027, 3, 1, tzinfo=UTC)


@pytest.mark.parametrize(
    ("country", "language", "some"),
    [
        ("Canada", "en", {"Vancouver", "Winnipeg", "Toronto", "Halifax"}),
        ("United States", "en", {"Los Angeles", "Denver", "Chicago", "New York"}),
        ("Russie", "fr", {"Moscou", "Vladivostok"}),
    ],
)
def test_a_country_with_several_zones_names_a_city_that_will_do_for_each(country, language, some):
    with pytest.raises(Refusal) as refusal:
        read_zone(country, NOW, language=language)
    cities = refusal.value.text.args["cities"].parts
    assert some <= set(cities) and all(read_zone(city, NOW) for city in cities)


def test_a_country_whose_zones_agree_will_do_and_an_unknown_name_is_none():
    assert str(read_zone("Malaisie", NOW)) == "Asia/Kuala_Lumpur"
    assert read_zone("Narnia", NOW) is None
