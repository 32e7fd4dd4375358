"""What the process holds after long use, and what it does when nobody plays."""

import asyncio
import time

import psutil

from tests.benchmarks.speed.load import CLIENTS
from tests.benchmarks.speed.seats import NARRATOR, PLAYERS, Table, share

_TABLES, _PASSES, _COMMANDS_A_ROUND = 100, 50, 10
_WARM_PASSES = 10
_IDLE_SECONDS = 20


async def memory(workshop, figures):
    """Resident memory over 50,000 commands"""
    async with workshop.baseline(_TABLES) as bare:
        for _ in range(_WARM_PASSES):
            await share([(table, PLAYERS[0]) for table in bare.tables], Table.act, CLIENTS)
        reference = bare.megabytes()
    async with workshop.narratrice(_TABLES) as rig:
        began, sizes = time.perf_counter(), []
        for _ in range(_PASSES):
            await share([(table,) for table in rig.tables], _play, CLIENTS)
            sizes.append(rig.megabytes())
        seconds = time.perf_counter() - began
    measured = f"{max(sizes):.0f} MB against {reference:.0f} MB: {max(sizes) / reference:.2f} times"
    figures.check("Highest", measured, "under 2.5 times", max(sizes) < 2.5 * reference)
    warm, last = sizes[_WARM_PASSES - 1], sizes[-1]
    measured = f"{warm:.1f} MB, then {last:.1f} MB: {last / warm - 1:+.1%}"
    figures.check("After 10,000 and after 50,000", measured, "flat: within 3%", last < 1.03 * warm)
    figures.note("Commands a second", f"{_TABLES * _PASSES * _COMMANDS_A_ROUND / seconds:.0f}")


async def _play(table):
    for player in PLAYERS:
        await table.run(player, "roll", "2d6", dice=f"2d6+{player}")
        await table.act(player)
    await table.run(PLAYERS[0], "character show", "Aëlis")
    await table.resolve()


async def idle(workshop, figures):
    """20 s with nobody playing, and 100 deadlines set"""
    async with workshop.narratrice(_TABLES) as rig:
        for table in rig.tables:
            await table.run(NARRATOR, "round deadline", when="2h")
        await rig.settle()
        await asyncio.sleep(1)
        before = _activity(rig)
        await asyncio.sleep(_IDLE_SECONDS)
        requests, wakings, cpu = (now - then for now, then in zip(_activity(rig), before, strict=True))
    figures.check("Requests to Discord", str(requests), "none", requests == 0)
    # The gateway's heartbeat and the closing of idle connections each wake it now and then.
    figures.check("Wake-ups, of all threads", str(wakings), "no polling: under 10", wakings < 10)
    figures.note("Processor time", f"{cpu:.2f} s")


def _activity(rig):
    threads = (psutil.Process(thread.id) for thread in rig.process.threads())
    wakings = sum(thread.num_ctx_switches().voluntary for thread in threads)
    return rig.discord.counts.total(), wakings, rig.cpu_seconds()
