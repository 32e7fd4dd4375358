"""How new heroes fare against the BaSIC Conan bestiary, and how long a review's odds take.

Run with `python -m tests.benchmarks.balance_basic_conan`.
"""

from statistics import mean
from time import perf_counter

from rules.character import FOES, Character, Orders
from rules.dice.source import SeededDice
from rules.house import House
from rules.odds.chances import chances
from rules.round.plan import Queue, plan_round
from rules.round.resolution import resolve
from rules.state import Fight, State
from rules.systems.basic_conan import SYSTEM

FIGHTS = 300
ROUND_LIMIT = 200
ATTACKING = Orders("attack")


def line_up(heroes, foes):
    cast = [Character(f"h{i}", t.key, t.sheets["en"], orders=ATTACKING) for i, t in enumerate(heroes)]
    for i, foe in enumerate(foes):
        orders = Orders("attack", f"h{i % len(heroes)}")
        cast.append(Character(f"f{i}", foe.key, foe.sheets["en"], FOES, npc=True, orders=orders))
    return State(House(), {character.id: character for character in cast}, Fight())


def fight(state, seed):
    """Return whether the heroes won, whether one of them died, and the number of rounds."""
    dice, number = SeededDice(f"{seed:064x}"), 0
    while state.fight and number < ROUND_LIMIT:
        number += 1
        state = resolve(SYSTEM, state, Queue(), dice, number=number).state
    heroes = [character for character in state.cast.values() if not character.npc]
    won = state.fight is None and any(map(SYSTEM.can_act, heroes))
    return won, not all(map(SYSTEM.alive, heroes)), number


def report(heroes, foe, count):
    state = line_up(heroes, [foe] * count)
    won, died, rounds = map(mean, zip(*(fight(state, seed) for seed in range(FIGHTS)), strict=True))
    side = heroes[0].names["en"] if len(heroes) == 1 else "First two"
    print(f"| {side} | {count} × {foe.names['en']} | {won:.0%} | {died:.0%} | {rounds:.1f} |")


def time_review():
    state = line_up(SYSTEM.pregens * 2, [SYSTEM.bestiary[-1]] * 10)
    orders, start = plan_round(SYSTEM, state, Queue()).actions, perf_counter()
    for declaration in orders.values():
        chances(SYSTEM, state, orders, declaration)
    print(f"Odds of {len(orders)} attacks: {(perf_counter() - start) * 1000:.0f} ms")


if __name__ == "__main__":
    time_review()
    print("| Heroes | Foes | Heroes win | A hero dies | Rounds |\n|---|---|---|---|---|")
    for rank, template in enumerate(SYSTEM.bestiary):
        report(SYSTEM.pregens[:2], template, 2 if rank < 6 else 1)
    for pregen in SYSTEM.pregens:
        report([pregen], SYSTEM.bestiary[0], 1)
