"""Measure the reader of posts, for truth and for time: `python -m tests.benchmarks.reading [FILE…]`."""

import statistics
import sys
import time
from collections import defaultdict
from dataclasses import replace
from itertools import product
from random import Random

from rules.character import FOES, Character
from rules.language.catalog import LANGUAGES
from rules.reading.reader import read
from tests.rules.reading import judging
from tests.rules.reading.scenes import outlook

LENGTH, CAST, TARGET_MS, RUNS = 4000, 100, 20, 9
LETTERS = "abcdefghijklmnopqrstuvwxyzéèàç"


def word(random):
    return "".join(random.choices(LETTERS, k=random.randint(4, 9)))


def texts(random):
    """Return ways to fill a post, each made to burden one step."""
    samples = [post["text"] for post in judging.load(judging.SETS / "first.json") if post["kind"] != "aside"]
    same = {
        "turns": "[attack Guard 1 with my sword] ",
        "a turn's words": "I attack the guards and heal Bran, ",
        "names": "Guard 1, ",
        "one letter": "a ",
        "commas": "x,",
        "numbers": "guard 1 2 3 ",
        "ranks": "first and ",
        "labels": "Action: x\n",
        "lists": "- x\n",
        "asides": "((x)) ",
        "dice": "[1d6] ",
    }
    openers = {
        f"unclosed {sign!r}": sign for sign in ("[", "(", "((", "||", "`", "«", "*", "[ooc]", "\n", " ", "1")
    }
    return {
        "sample posts": lambda: random.choice(samples) + "\n",
        "prose": lambda: random.choice([one for one in samples if one.replace(" ", "")[:-1].isalpha()]) + " ",
        "unknown words": lambda: word(random) + " ",
        "slips in marks": lambda: f"[{' '.join(word(random) for _ in range(20))}] ",
        "long marks": lambda: f"[{'I attack the guards or heal Bran, ' * 8}] ",
        "a line an NPC": lambda: f"Guard {random.randint(1, 50)}: [attack Bran]\n",
        **{name: lambda piece=piece: piece for name, piece in (same | openers).items()},
    }


def filled(piece, number):
    post = ""
    while len(post) < LENGTH:
        post += piece()
    return f"{number}. {post}"[:LENGTH]


def crowded(view, random):
    """Return a scene of 100: fifty guards, and strangers with three words to their names."""
    sheet = view.state.cast[view.speaker].sheet
    names = [f"Guard {n}" for n in range(1, 51)] + [f"{word(random)} the {word(random)}" for _ in range(CAST)]
    cast = dict(view.state.cast)
    for name in names:
        if len(cast) < CAST:
            cast[name] = Character(name, name, sheet, FOES, npc=True)
    return replace(view, state=replace(view.state, cast=cast))


def views(random):
    """Yield each game's scene of 100, as a player and as the narrator see it."""
    for scene in ("bridge", "crypt", "marsh"):
        player = crowded(outlook(scene), random)
        npcs = [one.id for one in player.state.cast.values() if one.npc]
        yield from (player, replace(player, speaker="", others=npcs))


def slowest():
    """Return each text's median time where it is slowest. Runs take turns, to spread a busy spell."""
    random, times = Random(1), defaultdict(list)
    cases = list(product(enumerate(views(random)), texts(random).items()))
    for run, ((scene, view), (name, piece)) in product(range(RUNS), cases):
        post = filled(piece, run)
        start = time.process_time()
        read(post, view)
        times[name, scene].append(1000 * (time.process_time() - start))
    medians = sorted((statistics.median(taken), name) for (name, _), taken in times.items())
    return {name: median for median, name in medians}


def print_figures(file):
    posts = judging.load(file)
    by_language = [judging.figures([one for one in posts if one["language"] == each]) for each in LANGUAGES]
    print(f"\n{file}", *LANGUAGES, sep="\t")
    for name in by_language[0]:
        cells = (f"{part}/{whole} ({part / whole:.1%})" for part, whole in (one[name] for one in by_language))
        print(f"  {name:32}", *cells, sep="\t")


if __name__ == "__main__":
    for file in sys.argv[1:] or sorted(judging.SETS.glob("*.json")):
        print_figures(file)
    times = slowest()
    print(f"\nA post of {LENGTH} characters in a scene of {CAST}; the target is {TARGET_MS} ms")
    for name, taken in sorted(times.items(), key=lambda pair: -pair[1]):
        print(f"  {name:32}{taken:6.1f} ms")
    sys.exit(max(times.values()) >= TARGET_MS)
