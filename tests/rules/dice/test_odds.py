from collections import Counter
from fractions import Fraction
from itertools import product

import pytest
from icepool import d

from rules.dice.notation import parse
from rules.dice.odds import odds
from rules.text import Refusal

ORACLE = {
    "30d12": lambda: 30 @ d(12),
    "9d1": lambda: 9 @ d(1),
    "8d10kh3": lambda: d(10).highest(8, 3),
    "7d6dh2": lambda: d(6).lowest(7, 5),
    "3d6!": lambda: 3 @ d(6).explode(depth=9),
    "4d6rr3": lambda: 4 @ d(6).reroll([3], depth="inf"),
    "2d6rr6!": lambda: 2 @ d(5),
    "2d6ro<3!": lambda: 2 @ d(6).reroll([1, 2], depth=1).explode(depth=9),
    "12d10cs>=7": lambda: 12 @ d(10).map(lambda face: int(face >= 7)),
    "1d20/1d4": lambda: d(20) // d(4),
}


@pytest.mark.parametrize("typed", ORACLE)
def test_odds_agree_with_icepool(typed):
    die = ORACLE[typed]()
    expected = {total: Fraction(ways, die.denominator()) for total, ways in die.items()}
    assert odds(parse(typed)).distribution == expected


@pytest.mark.parametrize(
    ("typed", "total"),
    [
        ("2d3!kh2", lambda faces: sum(faces[-2:])),
        ("2d3!kl2", lambda faces: sum(faces[:2])),
        ("2d3!dl1", lambda faces: sum(faces[1:])),
        ("2d3!dh1", lambda faces: sum(faces[:-1])),
        ("2d3!cs>=2", lambda faces: sum(face >= 2 for face in faces)),
        ("2d3!dl1cs2", lambda faces: faces[1:].count(2)),
    ],
)
def test_exploded_dice_are_kept_and_counted_one_by_one(typed, total):
    runs = [[3] * tops + [last] for tops in range(10) for last in (1, 2)] + [[3] * 10]
    expected = Counter()
    for one, other in product(runs, runs):
        expected[total(sorted(one + other))] += Fraction(1, 3 ** len(one + other))
    result = odds(parse(typed))
    assert (result.distribution, result.depth) == (expected, 9)


def test_large_sums_are_exact():
    result = odds(parse("100d100>=10000"))
    assert (result.mean, result.success) == (5050, Fraction(1, 100**100))


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("1000d1000000", "costly"),
        ("1d1000000", "costly"),
        ("1000d6!kh500", "costly"),
        ("d5000*d5000", "costly"),
        ("d50000*(1073741824*2147483648-1)", "costly"),
        ("2d6;1d6", "several"),
        ("6/(1d2-1)", "zero"),
    ],
)
def test_odds_that_cannot_be_given_are_refused(typed, cause):
    with pytest.raises(Refusal) as caught:
        odds(parse(typed))
    assert caught.value.text.key == f"dice-odds-{cause}"
