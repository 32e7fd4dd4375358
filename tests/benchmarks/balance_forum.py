"""How the first two forum pregens fare against the bestiary, when everyone attacks every round."""

from rules.character import FOES, Character
from rules.dice.source import SeededDice
from rules.house import House
from rules.round.plan import Queue
from rules.round.resolution import resolve
from rules.state import Declaration, Fight, State
from rules.systems.forum import SYSTEM
from rules.systems.forum.magic import spells_left

FIGHTS = 200


def declare(state):
    """Have everyone attack, with their first spell if they have one. Foes spread out; heroes gang up."""
    standing = [one for one in state.cast.values() if SYSTEM.can_act(one)]
    for index, actor in enumerate(standing):
        enemies = [one.id for one in standing if one.side != actor.side]
        target = enemies[index % len(enemies) if actor.npc else 0]
        if actor.sheet.spells and spells_left(actor):
            yield Declaration(actor.id, "cast", target, actor.sheet.spells[0].name)
        else:
            yield Declaration(actor.id, "attack", target)


def fight(foe, count, house, seed):
    """Return whether the heroes win, whether one of them falls, and how many rounds it takes."""
    heroes = [Character(hero.key, hero.key, hero.sheets["en"]) for hero in SYSTEM.pregens[:2]]
    foes = [Character(f"foe{n}", foe.key, foe.sheets["en"], FOES, npc=True) for n in range(count)]
    state, rounds = State(house, {one.id: one for one in heroes + foes}, Fight()), 0
    while state.fight:
        rounds += 1
        state = resolve(
            SYSTEM, state, Queue([*declare(state)]), SeededDice(f"{seed:08x}"), None, rounds
        ).state
    standing = [SYSTEM.can_act(state.cast[hero.id]) for hero in heroes]
    return any(standing), not all(standing), rounds


def summary(foe, count, house):
    results = [fight(foe, count, house, seed) for seed in range(FIGHTS)]
    won, fallen, rounds = (sum(column) / FIGHTS for column in zip(*results, strict=True))
    return f"{won:.0%} | {fallen:.0%} | {rounds:.1f}"


if __name__ == "__main__":
    print("| Foes | Won | A hero falls | Rounds | Won, free defence | A hero falls | Rounds |")
    print("|---" * 7 + "|")
    for index, foe in enumerate(SYSTEM.bestiary):
        count = 2 if index < 3 else 1
        figures = [summary(foe, count, House({"free_defence": free})) for free in (False, True)]
        print(f"| `{foe.key}` ×{count} | {' | '.join(figures)} |")
