"""Simulate Loup*Ardent's ready-made heroes against its bestiary, through the real round resolver.

Run with `python -m tests.benchmarks.balance_loup_ardent [FIGHTS]`. Seeds are fixed; nobody casts or flees.
"""

import hashlib
import sys
from dataclasses import replace
from statistics import mean
from time import perf_counter

from rules.character import FOES, Character
from rules.dice.source import SeededDice
from rules.house import House
from rules.odds.chances import chances
from rules.round.plan import Queue
from rules.round.resolution import resolve
from rules.state import Declaration, Fight, State
from rules.systems.loup_ardent import SYSTEM


def line_up(heroes, foes):
    cast = [Character(f"h{n}", hero.key, hero.sheets["en"]) for n, hero in enumerate(heroes)]
    cast += [Character(f"f{n}", foe.key, foe.sheets["en"], FOES, npc=True) for n, foe in enumerate(foes)]
    return State(House(), {character.id: character for character in cast}, Fight())


def without_magic(state):
    """Take the spells away, since an NPC on standing orders would cast them."""
    cast = {one.id: replace(one, sheet=replace(one.sheet, spells=())) for one in state.cast.values()}
    return replace(state, cast=cast)


def fight(state, seed):
    """Play a fight out on standing orders. Return whether the heroes won, and the rounds it took."""
    dice, rounds = SeededDice(hashlib.sha256(str(seed).encode()).hexdigest()), 0
    while state.fight:
        rounds += 1
        state = resolve(SYSTEM, state, Queue(), dice, number=rounds).state
    return any(SYSTEM.alive(character) for character in state.cast.values() if not character.npc), rounds


def summary(heroes, foes, fights):
    state = without_magic(line_up(heroes, foes))
    wins, rounds = zip(*(fight(state, seed) for seed in range(fights)), strict=True)
    return f"{mean(wins):.0%} ({mean(rounds):.0f})"


def time_review():
    state = line_up(SYSTEM.pregens, SYSTEM.bestiary)
    start = perf_counter()
    for _ in range(20):
        chances(SYSTEM, state, {}, Declaration("h1", "attack", "f6"))
    return perf_counter() - start


def main(fights):
    print(f"Heroes' wins (mean rounds), {fights} fights each")
    print("| Foe |", " | ".join(hero.key for hero in SYSTEM.pregens), "| all four |")
    for foe in SYSTEM.bestiary:
        parties = [*([hero] for hero in SYSTEM.pregens), SYSTEM.pregens]
        print(f"| {foe.key} |", " | ".join(summary(party, [foe], fights) for party in parties), "|")
    print(
        "First two heroes against two guards:", summary(SYSTEM.pregens[:2], SYSTEM.bestiary[:1] * 2, fights)
    )
    print(f"Odds of 20 attacks: {time_review() * 1000:.0f} ms")


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 200)
