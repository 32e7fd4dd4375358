"""The review of a 20-character round in each system, while another table plays."""

import asyncio
from functools import partial
from itertools import cycle

from rules.systems import built_in
from tests.benchmarks.speed.figures import delay, ms
from tests.benchmarks.speed.table import NARRATOR, PLAYERS

_SIDE, _REVIEWS = 10, 5
_FIFTH_EDITION = (
    # A hero, with its action, options and targets by rank. Then a foe, the same way.
    ("Fighter", "attack", "Action Surge, With advantage", [0], "Owlbear", "Multiattack", "", [3]),
    ("Rogue", "attack", "Sneak Attack, Off-hand attack", [0], "Bandit captain", "Multiattack", "", [3]),
    ("Cleric", "Sacred Flame", "", [1], "Thug", "attack", "Pack Tactics", [7]),
    ("Wizard", "Burning Hands", "At second level", [2, 3, 4], "Wolf", "attack", "Pack Tactics", [0]),
    ("Fighter", "attack", "", [1], "Goblin", "attack", "", [7]),
    ("Rogue", "attack", "Sneak Attack, With advantage", [5], "Ogre", "attack", "", [4]),
    ("Cleric", "Hold Person", "", [7], "Hell hound", "Fire Breath", "", [0, 1, 2]),
    ("Wizard", "Scorching Ray", "", [6], "Knight", "attack", "", [8]),
    ("Cleric", "Guiding Bolt", "", [8], "Zombie", "attack", "With disadvantage", [5]),
    ("Wizard", "Magic Missile", "", [9], "Ettin", "Multiattack", "", [9]),
)


async def review(bench, figures):
    """/round review of 20 attacks, with their odds: the slowest of 5"""
    systems = [*built_in(), "srd5"]
    async with bench.narratrice(empty_channels=len(systems)) as bot:
        neighbour, *tables = bot.tables
        await neighbour.play_round()
        for system, table in zip(systems, tables, strict=True):
            await (
                _declare_fifth_edition(table) if system == "srd5" else declare_battle(table, system, _SIDE)
            )
            await bot.settle()
            command = partial(table.run, NARRATOR, "round review")
            slowest, stall = await slowest_beside(command, neighbour, _REVIEWS)
            figures.check(f"{system}: ready", ms(slowest), "within 1 s", slowest < 1)
            figures.check(f"{system}: slowest /act meanwhile", ms(stall), "no stall: 100 ms", stall < 0.1)


async def declare_battle(table, system, side):
    """Make a campaign in which so many heroes and as many foes attack each other."""
    await table.run(NARRATOR, "campaign create", name="La Mêlée", system=system)
    pregens = await _choices(table, "character create", "pregen")
    templates = await _choices(table, "npc add", "template")
    for n, pregen, template in zip(range(side), cycle(pregens), cycle(templates)):
        await table.run(100 + n, "character create", name=f"Héros {n}", pregen=pregen)
        await table.run(NARRATOR, "npc add", name=f"Ennemi {n}", template=template)
    for n in range(side):
        await table.run(100 + n, "act", action="attack", target=f"Ennemi {n}")
        await table.run(NARRATOR, "act", action="attack", character=f"Ennemi {n}", target=f"Héros {n}")


async def _declare_fifth_edition(table):
    """Six of the heroes are blessed, and the wizards are ready to cast Shield."""
    await table.run(NARRATOR, "campaign create", name="La Mêlée", system="custom")
    await table.run(NARRATOR, "game use", starter="srd5")
    pregens = await _choices(table, "character create", "pregen")
    for n, (hero, _, _, _, foe, *_) in enumerate(_FIFTH_EDITION):
        pregen = next(key for key in pregens if hero.lower() in key)
        await table.run(100 + n, "character create", name=f"Héros {n}", pregen=pregen)
        await table.run(NARRATOR, "npc add", name=f"Ennemi {n}", template=foe)
        if hero == "Wizard":
            await table.run(100 + n, "orders", reaction="Shield on")
        if n in (0, 1, 3, 4, 5, 7):
            await table.run(NARRATOR, "effect add", character=f"Héros {n}", name="Blessed")
    for n, row in enumerate(_FIFTH_EDITION):
        sides = (100 + n, "Héros", "Ennemi", row[1:4]), (NARRATOR, "Ennemi", "Héros", row[5:])
        for user, side, other, (action, options, ranks) in sides:
            aim = {"character": f"{side} {n}", "target": ", ".join(f"{other} {rank}" for rank in ranks)}
            await table.run(user, "act", action=action, options=options or "none", **aim)


async def _choices(table, path, option):
    call = await (await table.discord.autocomplete(table.channel, NARRATOR, path, option))
    return [choice["value"] for choice in call.answers[0]["choices"]]


async def slowest_beside(command, neighbour, times):
    """Return the worst of both figures, over several runs of a command."""
    timed = [await time_beside(command(), neighbour) for _ in range(times)]
    return map(max, zip(*timed, strict=True))


async def time_beside(calling, neighbour):
    """Return the seconds until a command is answered, and the slowest /act at another table meanwhile."""
    running, delays = asyncio.create_task(calling), []
    await asyncio.sleep(0)  # The command is sent first.
    while not (delays and running.done()):
        delays.append(delay(await neighbour.run(PLAYERS[0], "act", action="attack", target="Garde 1")))
    return delay(await running), max(delays)
