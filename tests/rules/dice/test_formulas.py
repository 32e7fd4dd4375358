from collections import Counter
from fractions import Fraction

import icepool
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from icepool import d

from rules.dice.formula import parse_condition, parse_formula
from rules.dice.vocabulary import Vocabulary
from rules.language.catalog import Catalog, Voice
from rules.text import Refusal, public_side, unveil
from tests.rules.dice.test_notation import refusal
from tests.rules.dice.test_properties import every_way, joined, seeded

NAMES = Vocabulary(
    ["Might", "Sang-froid", "Force", "Force d'âme", "target.Guard", "using.damage", "margin", "natural"],
    aliases={"marge": "margin"},
)
VALUES = {"Might": 3, "Sang-froid": -1, "Force": 5, "Force d'âme": 7, "using.damage": parse_formula("1d4")}


@pytest.mark.parametrize(
    ("typed", "value"),
    [
        ("10 + 2 * might", 16),
        ("FORCE D’AME - force", 2),
        ("sang froid x Might", -3),
        ("max(1, Sang-froid) + min(Might, Force, 4)", 4),
        ("Force / target.Guard", 0),
    ],
)
def test_names_are_found_in_any_spelling(typed, value):
    assert parse_formula(typed, NAMES).value(VALUES) == value


@pytest.mark.parametrize(
    ("typed", "holds"),
    [
        ("natural = 20 or marge >= 0 and Might > 3", False),
        ("(natural = 7 ou margin > 9) et Might != 2", True),
        ("7 <= natural <= 9", True),
        ("3 < natural < 7", False),
    ],
)
def test_conditions(typed, holds):
    assert parse_condition(typed, NAMES).value(VALUES | {"natural": 7, "margin": 0}) == holds


@pytest.mark.parametrize(
    ("typed", "die"),
    [
        ("2 * using.damage + Might", 2 * d(4) + 3),
        ("(Might + 1)d6kh2", d(6).highest(4, 2)),
        ("(Might)d10 >= Force d'âme", 3 @ d(10).map(lambda face: int(face >= 7))),
        ("max(1d8, 2d4) - 1", icepool.highest(d(8), 2 @ d(4)) - 1),
        ("(Sang-froid)d6 + 1", icepool.Die([1])),
    ],
)
def test_odds_agree_with_icepool(typed, die):
    totals = Counter()
    for result, chance in parse_formula(typed, NAMES).distribution(VALUES).items():
        totals[result.total] += chance
    assert totals == {total: Fraction(ways, die.denominator()) for total, ways in die.items()}


@pytest.mark.parametrize("typed", ["2d6! =- 41", "2timesd6! =- 41", "(Might)d6! = 6", "3d6!! = Force"])
def test_the_echo_of_exploding_dice_that_are_counted_reads_back(typed):
    formula = parse_formula(typed, NAMES)
    assert parse_formula(str(formula), NAMES) == formula


TERMS = st.sampled_from(
    ["1d3", "2d2kh", "Might", "Sang-froid", "using.damage", "(Might)d2", "2d2>=Might", "2"]
)
FORMULAS = st.recursive(
    TERMS,
    lambda inner: (
        joined(["("], inner, [") + (", ") - (", ") * (", ") / ("], inner, [")"])
        | joined(["min(", "max("], inner, [", "], inner, [")"])
    ),
    max_leaves=3,
)


@settings(seeded, max_examples=60)
@given(FORMULAS, st.integers(-1, 2))
def test_odds_and_bounds_agree_with_every_way_of_rolling(typed, might):
    formula, values, results = parse_formula(typed, NAMES), VALUES | {"Might": might}, Counter()
    for rolled, chance in every_way(lambda draw: formula.roll(values, draw)):
        results[rolled.total, rolled.natural] += chance
    assert formula.distribution(values) == results
    bounds = formula.bounds({name: [value] for name, value in VALUES.items()} | {"Might": [-1, 2]})
    assert all(bounds.low <= total <= bounds.high for total, _ in results)
    assert len(results) <= bounds.outcomes
    assert parse_formula(str(formula), NAMES) == formula


def test_the_working_names_each_value_and_veils_a_foes():
    rolled = parse_formula("1d20 + Might - target.Guard", NAMES).roll(
        VALUES | {"target.Guard": 12}, lambda sides: 14
    )
    working, voice = rolled.working(lambda name: ("foe",) * ("." in name)), Voice(Catalog(["rules"]), "en")
    assert (rolled.total, rolled.natural) == (5, 14)
    assert voice(unveil(working, ())) == "1d20 (14) + 3 [Might] - 12 [target.Guard]"
    assert voice(public_side(working)) == "1d20 (14) + 3 [Might] - ? [target.Guard]"


def test_a_roll_ends_whatever_the_dice_give():
    assert parse_formula("1d6!").roll({}, lambda sides: sides).total == 60
    assert parse_formula("1d6rr1").roll({}, lambda sides: 1).total == 2


def test_an_unknown_name_is_refused_with_the_nearest():
    assert refusal(parse_formula, "1d20 + Migth", NAMES).args["nearest"] == "Might"
    assert refusal(parse_formula, "Force d'arme", NAMES).args["nearest"] == "Force d'âme"


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("__import__('os')", "expected"),
        ("1d20 + Might >= 10", "formula-compares"),
        ("1d20 dodge", "formula-stray"),
        ("(1d4)d6", "count-rolled"),
        ("(using.damage)d6", "formula-count-rolled"),
        ("(Might * 100)d6", "formula-too-many"),
        ("1d5000 * 1d5000", "odds-costly"),
        ("Might * 999999999999", "formula-too-large"),
        ("max(1," * 21 + "2" + ")" * 21, "nesting"),
    ],
    ids=lambda value: value[:20],
)
def test_a_mistake_is_refused_before_play(typed, cause):
    def read():
        parse_formula(typed, NAMES).bounds({"Might": [0, 20], "using.damage": [VALUES["using.damage"]]})

    assert refusal(read).key == f"dice-{cause}"


def test_a_condition_must_compare():
    with pytest.raises(Refusal, match="dice-condition"):
        parse_condition("margin >= 0 and natural", NAMES)
