import json
from pathlib import Path

import pytest

from rules.dice.amount import Amount, roll_amount, tidy_amount
from rules.dice.echo import spell
from rules.dice.notation import parse
from rules.dice.rolling import roll, roll_faces
from rules.language.catalog import LANGUAGES, Catalog, Voice
from rules.text import Refusal

FOLDER = Path(__file__).parents[2] / "cases"
CASES = [
    case for name in ("dice.json", "dice-habits.json") for case in json.loads((FOLDER / name).read_bytes())
]


def refusal(action, *args):
    with pytest.raises(Refusal) as caught:
        action(*args)
    for language in LANGUAGES:
        assert Voice(Catalog(["rules"]), language)(caught.value.text)
    return caught.value.text


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["dice"])
def test_the_reference_cases(case):
    if "refused" in case:
        assert "place" in refusal(parse, case["dice"]).args
        return
    try:
        request = parse(case["dice"])
    except Refusal:
        assert case.get("or_refused")
        return
    outcome = roll_faces(request, ",".join(map(str, case["faces"])))
    assert bool(outcome.notes) or "warns" not in case
    assert [rolled.total for rolled in outcome.rolls] == case["totals"]
    assert (outcome.rolls[0].success, outcome.comment) == (case.get("success"), case.get("comment"))


@pytest.mark.parametrize(
    ("typed", "faces", "echo", "total"),
    [
        ("4 D 6 K 3", "1,5,3,6", "4d6kh3", 14),
        ("2\u202fd6\u00a0–\u200b1", "3,4", "2d6-1", 6),
        ("4d6dh1", "1,5,3,6", "4d6dh1", 9),
        ("2d20KHx2", "3,9", "2d20kh1×2", 18),
        ("d6xd6", "3,4", "1d6×1d6", 12),
        ("1d6-+-2", "5", "1d6--2", 7),
        ("10-1d6-2", "3", "10-1d6-2", 5),
        ("(1-1d6)/2", "4", "(1-1d6)/2", -2),
        ("1d6/2*2", "5", "1d6/2×2", 4),
        ("2d6ro<3", "2,3,1", "2d6ro<3", 4),
        ("2d6rr1", "1,4,1,1,5", "2d6rr1", 9),
        ("1d6ro1!", "6,1,1", "1d6ro1!", 7),
        ("2d6!+1d4", "6,2,3,4", "2d6!+1d4", 15),
        ("2d6!kh2", "6,2,3", "2d6!kh2", 9),
        ("3d6ro1dl1", "1,4,5,2", "3d6ro1dl1", 9),
        ("2d10!cs≥7", "10,3,8", "2d10!cs>=7", 2),
        ("2dFro<0", "1,3,2", "2dFro<0", 1),
        ("1d8[feu]+2 [épée +1]", "5", "1d8[feu]+2[épée +1]", 7),
    ],
)
def test_each_form_rolls_what_it_means(typed, faces, echo, total):
    (rolled,) = roll_faces(parse(typed), faces).rolls
    assert (spell(rolled.formula), rolled.total) == (echo, total)


@pytest.mark.parametrize(
    ("typed", "success"),
    [("d6>4", False), ("d6≥4", True), ("d6<4", False), ("d6≤4", True), ("d6=4", True), ("d6>=d6+1", False)],
)
def test_comparisons_at_their_boundary(typed, success):
    assert roll(parse(typed), lambda sides: 4).rolls[0].success is success


@pytest.mark.parametrize("dice", ["2d6", "2d6+7"])
@pytest.mark.parametrize(
    "comment",
    ["xp", "d'esquive", "d’abord", "Khan", "K.O.", "D&D", "rouge", "de feu", "à 3 mètres", "(discret)", "🎲"],
)
def test_a_word_that_starts_like_notation_is_a_comment(dice, comment):
    request = parse(f"{dice} {comment}")
    assert (spell(request.formulas[0]), request.comment) == (dice, comment)


REFUSED = {
    "stray": ["2d6 y12", "2d6 (3)", "2d6 ＋2", "2d6²", "2d6—1", "2d20+5 kh"],
    "in-comment": ["2d6 garde − 2", "d20 épée; d8 dégâts", "2d6 feu x2", "2d6 saut >= 8", "2d6 a+2 # b"],
    "expected": ["", "2d6+", "2d6**2", "2d6;", "esquive", "d", "2d6>="],
    "none": ["0d6", "2d6;3", "12<=2d6", "3#4"],
    "sides": ["d00", "1d1000001"],
    "sides-missing": ["2d", "1d(6)", "1d-6"],
    "decimal": ["d6x1.5", "2d6,1d6"],
    "endless": ["1d6rr<7", "1d1rr1", "1d6rr<6!", "1dFrr<=1"],
    "zero": ["1d6/(2-2)", "1d6/(1/2)"],
    "bare-reroll": ["2d6r<3", "2d6 R 1"],
    "faces-missing": ["2d6ro", "2d6ro+1", "5d10cs"],
    "keep-missing": ["4d6k"],
    "keep-range": ["2d6kh3", "2d6kl0", "2d6d2"],
    "drop-or-die": ["8d6 d4"],
    "modifier-order": ["3d6!!!", "4d6kh3kl1", "4d6kh3ro1"],
    "not-equal": ["1d6!=3"],
    "advantage": ["3d6 adv", "1d100 avantage", "1d20 stealth with advantage", "2d8 adv1", "(adv) 1d20"],
    "no-such-face": ["2d6 t12"],
    "count-rolled": ["(1d4)d6"],
    "label": ["2d6[feu", "2d6[]"],
    "unclosed": ["(2d6"],
}


@pytest.mark.parametrize(("typed", "cause"), [(one, cause) for cause in REFUSED for one in REFUSED[cause]])
def test_what_could_give_a_wrong_number_is_refused(typed, cause):
    assert refusal(parse, typed).key == f"dice-{cause}"


def test_a_refusal_gives_the_place_and_an_example():
    sentence = Voice(Catalog(["rules"]), "en")(refusal(parse, "2D6 Esquive +2"))
    assert sentence.startswith("At character 13 (“+2”)")
    assert "`2d6+2 dodge`" in sentence


@pytest.mark.parametrize(
    ("last", "past", "cause"),
    [
        ("d6 " + "a" * 497, "d6 " + "a" * 498, "too-long"),
        ("500d6;500d6", "500d6;501d6", "too-many"),
        ("50#20d6", "50#21d6", "too-many"),
        ("49#d6;d6", "50#d6;d6", "rolls"),
        ("d1000000", "d1000001", "sides"),
        ("d6+" + "9" * 12, "d6+" + "9" * 13, "number-too-long"),
        ("(" * 20 + "d6" + ")" * 20, "(" * 21 + "d6" + ")" * 21, "nesting"),
    ],
    ids=lambda value: value[:16],
)
def test_limits(last, past, cause):
    assert roll(parse(last), lambda sides: 1).rolls
    assert refusal(parse, past).key == f"dice-{cause}"


def test_explosions_count_towards_the_limit():
    assert roll_faces(parse("1d6!"), "6," * 999 + "1").rolls[0].total == 5995
    assert refusal(roll, parse("1d6!"), lambda sides: 6).key == "dice-ran-over"


def test_a_divisor_that_comes_up_zero_is_refused():
    assert refusal(roll, parse("6/(1d2-1)"), lambda sides: 1).key == "dice-rolled-zero"


def test_amounts():
    assert [tidy_amount(typed) for typed in (" 3 ", "D8 + 1", "-2")] == ["3", "1d8+1", "-2"]
    assert roll_amount("1d8+1", lambda sides: 5) == Amount(6, "1d8 (5) + 1")
    assert roll_amount("3", lambda sides: 5) == Amount(3, "3")


@pytest.mark.parametrize("typed", ["", "1d8 feu", "1d8>=4", "2#1d8", "1d8;1d4", "1,5", "6/(1d2-1)"])
def test_what_is_not_an_amount(typed):
    assert refusal(tidy_amount, typed).key in ("dice-expected", "dice-amount", "dice-amount-divisor")
