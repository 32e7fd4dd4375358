"""The party is someone to give to, and nobody to aim at."""

import pytest

from rules.character import PARTY
from tests.rules.reading.test_reader import EN, FR, reading


@pytest.mark.parametrize(
    ("view", "post", "meant"),
    [
        (
            EN,
            "[I give 5 gold to the party and attack Guard 1]",
            f"! give 5 gold → {PARTY}; ! attack → Guard 1",
        ),
        (EN, "[I give the party a potion]", f"! give 1 potion → {PARTY}"),
        (EN, "[give potion to party]", f"! give 1 potion → {PARTY}"),
        (EN, "[I give Bran a potion from the party]", "? give 1 potion → Bran"),
        (EN, "[I give 5 gold from the party]", ""),
        (EN, "[I heal the party]", "? cast Heal"),
        (EN, "[I party]", "? defend"),
        (FR, "[Je donne 5 po au groupe]", f"! give 5 po → {PARTY}"),
        (FR, "[Je donne 5 po du groupe]", ""),
        (FR, "[Je soigne le groupe]", "? cast Soin"),
    ],
)
def test_only_a_gift_goes_to_the_party(view, post, meant):
    assert reading(post, view) == meant
