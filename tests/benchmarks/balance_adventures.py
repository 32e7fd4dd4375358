"""How the ready-made heroes fare in the fights and checks of the adventures that ship with the bot.

Run with `python -m tests.benchmarks.balance_adventures`. Fights are the forecast's, on a fixed seed:
everyone starts unhurt and in sight, and the heroes gang up on one foe. Checks are exact.
"""

from dataclasses import replace
from itertools import combinations, product
from math import prod
from statistics import mean

from bot.store.adventures import Part
from rules.action import SKILL
from rules.character import FOES, HEROES, Character
from rules.house import House
from rules.odds.chances import chances
from rules.odds.forecast import forecast
from rules.sheet import Section
from rules.state import Declaration, Fight, State
from rules.typed.entries import read_entries
from tests.shipped_adventures import SHIPPED

TURNS = 100_000
"""Enough for the forecast to play all its 400 fights, which gives figures good to 5 points."""


def parties(system, adventure):
    """Return the table's columns: each hero alone, then every party of each size."""
    heroes = [Character(one.key, one.names["en"], one.sheets["en"]) for one in system.pregens]
    sizes = () if adventure.is_gamebook else range(2, len(heroes) + 1)
    alone = {hero.id: [(hero,)] for hero in heroes}
    return alone | {f"{size} heroes": list(combinations(heroes, size)) for size in sizes}


def npcs(adventure, scene, heroes):
    for extras in scene.cast:
        side = HEROES if extras.part is Part.ALLY else FOES
        for number in range(extras.count * (heroes if extras.per_hero else 1)):
            name = f"{extras.name} {number}"
            yield Character(name, name, adventure.sheets[extras.sheet], side, npc=True)


def fight(system, adventure, scene, party):
    """Return the share of fights won, and their mean rounds."""
    cast = {one.id: one for one in (*party, *npcs(adventure, scene, len(party)))}
    found = forecast(system, State(House(), cast, Fight()), "ad", TURNS)
    return found.wins[HEROES], mean(found.lengths)


def check(system, way, party):
    """Return the chance that half of a party pass."""
    odds = []
    for hero in party:
        test = Declaration(hero.id, SKILL, using=way.skill, difficulty=way.difficulty)
        verdicts = chances(system, State(House(), {hero.id: hero}), {}, test).verdicts
        odds.append(sum(chance for verdict, chance in verdicts.items() if verdict.key.endswith("success")))
    return sum(
        prod(chance if passed else 1 - chance for chance, passed in zip(odds, results, strict=True))
        for results in product((True, False), repeat=len(party))
        if 2 * sum(results) >= len(party)
    )


def found_weapons(adventure):
    """Yield the gear that a scene gives with a score of its own."""
    for thing in (thing for scene in adventure.scenes for thing in (*scene.gain, *scene.loot)):
        yield from (entry for entry in read_entries(thing.name, Section.GEAR) if entry.score)


def armed(party, weapon):
    return [replace(hero, sheet=hero.sheet.gaining(Section.GEAR, weapon, 1)) for hero in party]


def spread(shares):
    return "–".join(dict.fromkeys(f"{float(share):.0%}" for share in (min(shares), max(shares))))


def print_row(*cells):
    print("|", " | ".join(cells), "|", flush=True)


def print_fight(title, system, adventure, scene, columns):
    results = ([fight(system, adventure, scene, party) for party in column] for column in columns)
    cells = (f"{spread([won for won, _ in some])} ({mean(n for _, n in some):.1f})" for some in results)
    print_row(title, *cells)


def print_table(system, adventure):
    named = parties(system, adventure)
    columns = list(named.values())
    print(
        f"\n{adventure.title}: fights won (mean rounds) and checks passed, from the worst party to the best\n"
    )
    print_row("", *named)
    print_row(*["---"] * (len(named) + 1))
    fights = [scene for scene in adventure.scenes if any(one.part is not Part.ALLY for one in scene.cast)]
    for scene in fights:
        print_fight(f"{scene.title}: {scene.cast[0].name}", system, adventure, scene, columns)
    for weapon in found_weapons(adventure):
        holding = [[armed(party, weapon) for party in column] for column in columns]
        print_fight(f"{fights[-1].title}, with the {weapon.name}", system, adventure, fights[-1], holding)
    checks = {
        f"{way.skill} {way.difficulty}": way for one in adventure.scenes for way in one.ways if way.skill
    }
    for name, way in checks.items():
        print_row(name.strip(), *(spread([check(system, way, party) for party in some]) for some in columns))


if __name__ == "__main__":
    for shipped in SHIPPED:
        print_table(shipped.system, shipped.read("en").adventure)
