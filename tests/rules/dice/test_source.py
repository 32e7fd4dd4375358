"""The vectors are the first 16 hex digits, modulo the sides, plus one, of:

printf %s LABEL/ATTEMPT | openssl dgst -sha256 -mac HMAC -macopt hexkey:SEED
"""

from collections import Counter

import pytest

from rules.dice.source import SeededDice, commitment

SEED = bytes(range(32)).hex()
DICE = SeededDice(SEED)


@pytest.mark.parametrize(
    ("label", "sides", "face"),
    [
        ("1/a/attack/0", 6, 3),
        ("1/a/attack/1", 6, 1),
        ("2/b/parry/0", 100, 81),
        ("3/é/damage/0", 1000000, 958112),
    ],
)
def test_faces_agree_with_openssl(label, sides, face):
    assert DICE.roll([label], sides) == (face,)


def test_a_digest_that_would_favour_low_faces_is_drawn_again():
    # Half of all digests are rejected for such a die, and this label's first is one of them.
    assert DICE.face("retry/2", 2**63 + 1) == 2999236324619555139


def test_the_commitment_agrees_with_openssl():
    assert commitment(SEED) == "630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd"


def chi_squared(draws, classes):
    counts, expected = Counter(draws), len(draws) / classes
    assert len(counts) == classes
    return sum((count - expected) ** 2 / expected for count in counts.values())


# The bounds are those of the chi-squared tables at 0.001.
@pytest.mark.parametrize(("sides", "bound"), [(6, 20.52), (20, 43.82), (100, 148.23)])
def test_faces_are_even(sides, bound):
    assert chi_squared(DICE.roll([f"1/a/attack/{n}" for n in range(20_000)], sides), sides) < bound


def test_neighbouring_labels_are_independent():
    pairs = [DICE.roll([f"{n}/a/attack/0", f"{n}/a/attack/1"], 6) for n in range(10_000)]
    assert chi_squared(pairs, 36) < 66.62
