"""Time rolls beside `d20`, then the costliest odds: `python -m tests.benchmarks.dice`."""

import random
import time
from contextlib import suppress

import d20

from rules.dice.notation import parse
from rules.dice.odds import odds
from rules.dice.rolling import roll
from rules.dice.wording import roll_lines
from rules.language.catalog import Catalog, Voice
from rules.text import Refusal

VOICE = Voice(Catalog(["rules"]), "en")
SHAPES = ["1d20+{}", "2d6+{}>=12", "4d6kh3+{}", "2d20kl1+{}", "(2d6+{})*8", "8d6+1d4+{}", "2d6ro1+{}"]
GROWING = ["1d{}", "{}d6", "{}d100", "{}d6!", "{}d20dl1", "{}d6!kh2", "2d{}kh", "1d{0}*1d{0}", "2d{}ro1"]


def roll_ours(typed):
    outcome = roll(parse(typed), lambda sides: random.randrange(sides) + 1)
    return VOICE(roll_lines(outcome)[0])


def roll_theirs(typed):
    return str(d20.roll(typed))


def clock(action, items):
    start = time.process_time()
    for item in items:
        action(item)
    return (time.process_time() - start) / len(items)


def compare_rolls():
    """Both draw from `random`. No formula comes twice, so no cache helps. The best of 30 passes counts."""
    ours, theirs = [], []
    for start in range(0, 3000, 100):
        formulas = [shape.format(n) for n in range(start, start + 100) for shape in SHAPES]
        ours.append(clock(roll_ours, formulas))
        theirs.append(clock(roll_theirs, formulas))
    ratio = min(theirs) / min(ours)
    print(f"Narratrice {min(ours) * 1e6:.0f} µs, d20 {min(theirs) * 1e6:.0f} µs: {ratio:.2f} times as fast")


def find_slowest_odds(shape):
    """Grow a formula until it is refused."""
    size, slowest, largest = 2, 0, None
    with suppress(Refusal):
        while True:
            start = time.process_time()
            try:
                odds(parse(shape.format(size)))
            finally:
                slowest = max(slowest, time.process_time() - start)
            largest, size = shape.format(size), size * 4 // 3 + 1
    print(f"Odds up to {largest}: {slowest * 1000:.0f} ms at worst, the refusal included")


if __name__ == "__main__":
    compare_rolls()
    for growing in GROWING:
        find_slowest_odds(growing)
