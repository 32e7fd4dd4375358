from collections import Counter
from fractions import Fraction
from math import prod

from hypothesis import given, settings
from hypothesis import strategies as st

from rules.dice.echo import spell
from rules.dice.notation import parse
from rules.dice.odds import odds
from rules.dice.rolling import roll
from rules.dice.wording import roll_lines
from rules.language.catalog import Catalog, Voice
from rules.text import Refusal

VOICE = Voice(Catalog(["rules"]), "fr")
seeded = settings(derandomize=True, deadline=None, max_examples=150, database=None)


def joined(*parts):
    return st.tuples(*(st.sampled_from(p) if isinstance(p, list) else p for p in parts)).map("".join)


def formulas(pools, leaves):
    terms = st.recursive(
        pools | st.sampled_from(["2", "7", "3[épée]"]),
        lambda inner: joined(inner, ["+", " - ", "x", "/2+"], inner) | joined(["(", "-("], inner, [")"]),
        max_leaves=leaves,
    )
    return joined(pools, ["+", "−", "*"], terms, ["", " >= 4", " =3", " < d2"])


KEEPS, COUNTS = ["", "kh", "kl1", "d1", "dh1"], ["", "cs>=2", "cs=-1"]
SMALL = joined(["2d2", "2D3", "2dF"], ["", "ro1", "ro<1"], KEEPS, COUNTS)
ANY = joined(["2d6", "5 d 10", "3d%", "4dF"], ["", "ro1", "rr<0", "rr2"], ["", "!"], KEEPS, COUNTS)
SCRAPS = st.lists(st.sampled_from([*"dD0126%F+-x/()[]#;!<=≥ kr,é²", "2d6", "ro", "cs", "kh"])).map("".join)


@seeded
@given(st.text() | SCRAPS | joined(ANY, SCRAPS))
def test_any_text_gives_a_result_or_a_refusal(typed):
    try:
        lines = roll_lines(roll(parse(typed), lambda sides: (sides + 1) // 2))
    except Refusal as refusal:
        lines = [refusal.text]
    assert lines
    assert all(VOICE(line) for line in lines)


@seeded
@given(formulas(ANY, 6))
def test_the_echo_parses_to_the_same_thing(typed):
    request = parse(typed)
    assert parse(spell(request.formulas[0])) == request


def every_way(throw):
    """Turn the dice like an odometer, yielding each result with its chance."""
    path = []

    def draw(sides):
        nonlocal drawn
        drawn += 1
        if drawn > len(path):
            path.append([1, sides])
        return path[drawn - 1][0]

    while True:
        drawn = 0
        yield throw(draw), Fraction(1, prod(sides for _, sides in path))
        while path and path[-1][0] == path[-1][1]:
            path.pop()
        if not path:
            return
        path[-1][0] += 1


@settings(seeded, max_examples=60)
@given(formulas(SMALL, 1))
def test_odds_equal_brute_force(typed):
    request, totals, verdicts = parse(typed), Counter(), Counter()
    for rolled, chance in every_way(lambda draw: roll(request, draw).rolls[0]):
        totals[rolled.total] += chance
        verdicts[rolled.success] += chance
    result = odds(request)
    assert result.distribution == totals
    assert result.mean == sum(total * chance for total, chance in totals.items())
    assert result.success == (None if None in verdicts else verdicts[True])
