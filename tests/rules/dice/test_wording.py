from fractions import Fraction

import pytest

from rules.dice.notation import parse
from rules.dice.odds import odds
from rules.dice.rolling import roll_faces
from rules.dice.wording import decimal, odds_lines, percent, roll_lines
from rules.language.catalog import Catalog, Voice

EN, FR = (Voice(Catalog(["rules"]), code, lambda text: text.replace("*", r"\*")) for code in ("en", "fr"))


@pytest.mark.parametrize(
    ("typed", "faces", "line"),
    [
        ("2d6+7>=12 esquive", "2,3", "**12, success** · 2d6 (2, 3) + 7 ≥ 12"),
        ("(4d6k3+1)*2", "1,5,3,6", "**30** · (4d6kh3 (~~1~~, 5, 3, 6) + 1) × 2"),
        ("2d6ro1!", "1,6,4,2", "**12** · 2d6ro1! (~~1~~↻, 6!, 4, 2)"),
        ("2d10cs>=7>1", "7,6", "**1, failure** · 2d10cs>=7 (7✓, 6) > 1"),
        ("3dF[**a**]", "1,2,3", r"**0** · 3dF (-1, 0, +1) [\*\*a\*\*]"),
    ],
)
def test_a_roll_shows_each_die(typed, faces, line):
    assert [EN(one) for one in roll_lines(roll_faces(parse(typed), faces))] == [line]


def test_odds_in_words():
    lines = [EN(line) for line in odds_lines(odds(parse("2d6>=9")))]
    assert lines == ["Odds of **2d6>=9**", "Mean: 7", "Range: 2 to 12", "Chance of success: **27.8%**"]
    assert "9 explosions" in FR(odds_lines(odds(parse("1d6!")))[-1])


@pytest.mark.parametrize(
    ("wording", "english", "french"),
    [
        (percent(Fraction(5, 18)), "27.8%", "27,8\u00a0%"),
        (percent(Fraction(1, 16)), "6.3%", "6,3\u00a0%"),
        (percent(Fraction(0)), "0.0%", "0,0\u00a0%"),
        (percent(Fraction(1)), "100.0%", "100,0\u00a0%"),
        (percent(Fraction(1, 9999)), "under 0.1%", "moins de 0,1\u00a0%"),
        (percent(Fraction(9998, 9999)), "over 99.9%", "plus de 99,9\u00a0%"),
        (decimal(Fraction(-1, 2)), "-0.5", "-0,5"),
        (decimal(Fraction(-1, 999)), "0", "0"),
        (decimal(Fraction(20001, 20)), "1000.05", "1000,05"),
    ],
)
def test_numbers_in_each_language(wording, english, french):
    assert (EN(wording), FR(wording)) == (english, french)


def test_a_roll_longer_than_a_fluent_argument_is_still_worded():
    # Found by fuzzing.
    (line,) = roll_lines(roll_faces(parse("999d699"), "699," * 999))
    assert EN(line) == f"**698301** · 999d699 ({', '.join(['699'] * 999)})"
