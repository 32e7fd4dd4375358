"""The review of a 20-character round in each system, while another table plays."""

import asyncio
import re
import time
from itertools import cycle

from rules.systems import built_in
from tests.benchmarks.speed.figures import delay, ms
from tests.benchmarks.speed.seats import NARRATOR, PLAYERS
from tests.wire.standin import until

_SIDE, _REVIEWS = 10, 5
_HEADING = re.compile(r"^\*\*\d+\. ", re.MULTILINE)


async def review(workshop, figures):
    """/round review of 20 attacks, with their odds: the slowest of 5"""
    systems = list(built_in())
    async with workshop.narratrice(empty_channels=len(systems)) as rig:
        neighbour, *tables = rig.tables
        await neighbour.play_round()
        for system, table in zip(systems, tables, strict=True):
            await _declare_battle(table, system)
            await rig.settle()
            timed = [await _review_beside(table, neighbour) for _ in range(_REVIEWS)]
            slowest, stall = map(max, zip(*timed, strict=True))
            figures.check(f"{system}: ready", ms(slowest), "within 1 s", slowest < 1)
            figures.check(f"{system}: slowest /act meanwhile", ms(stall), "no stall: 100 ms", stall < 0.1)


async def _declare_battle(table, system):
    await table.run(NARRATOR, "campaign create", name="La Mêlée", system=system)
    pregens = await _choices(table, "character create", "pregen")
    templates = await _choices(table, "npc add", "template")
    for n, pregen, template in zip(range(_SIDE), cycle(pregens), cycle(templates)):
        await table.run(100 + n, "character create", name=f"Héros {n}", pregen=pregen)
        await table.run(NARRATOR, "npc add", name=f"Ennemi {n}", template=template)
    for n in range(_SIDE):
        await table.run(100 + n, "act", "→", action="attack", target=f"Ennemi {n}")
        await table.run(NARRATOR, "act", "→", action="attack", character=f"Ennemi {n}", target=f"Héros {n}")


async def _choices(table, path, option):
    call = await (await table.discord.autocomplete(table.channel, NARRATOR, path, option))
    return [choice["value"] for choice in call.answers[0]["choices"]]


async def _review_beside(table, neighbour):
    """Return the seconds until the whole review is shown, and the slowest /act at another table meanwhile."""
    call, delays = await table.discord.command(table.channel, NARRATOR, "round review"), []
    shown = asyncio.create_task(_time_shown(call))
    while not shown.done():
        delays.append(delay(await neighbour.run(PLAYERS[0], "act", "→", action="attack", target="Garde 1")))
    return await shown, max(delays)


async def _time_shown(call):
    await until(lambda: sum("%" in panel for panel in _HEADING.split(call.text)) >= 2 * _SIDE, 10)
    return time.perf_counter() - call.sent_at
