"""/act beside the baseline: one at a time, many at a time, and all at once."""

import asyncio
import time
from statistics import median, quantiles

from tests.benchmarks.speed.figures import delay, ms
from tests.benchmarks.speed.seats import PLAYERS, Table, share

CLIENTS = 32
_REPEATS = 5
"""Of each of the baseline's passes, which are otherwise too short to even out a machine's noise."""
_PAUSE = 0.012
"""Lets a bot finish with one command before the next is timed."""


async def time_alone(calling):
    call = await calling
    await asyncio.sleep(_PAUSE)
    return delay(call)


async def warm_up(rig, tables):
    await share([(table, player) for player in PLAYERS for table in tables], Table.act, len(tables))
    await rig.settle()


async def latency(workshop, figures):
    """/act, one at a time"""
    async with workshop.narratrice(155) as ours, workshop.baseline(155) as bare:
        times = [], []
        for rig in (ours, bare):
            await warm_up(rig, rig.tables[:5])
        for player in PLAYERS:
            for rig, taken in zip((ours, bare), times, strict=True):
                taken += [await time_alone(table.act(player)) for table in rig.tables[5:]]
                await rig.settle()
    figures.compare("Median acknowledgement", *times, at_most=6)
    figures.note("99th percentile", " against ".join(ms(quantiles(t, n=100)[-1]) for t in times))
    figures.note("Start-up", f"{ours.start_seconds:.1f} s against {bare.start_seconds:.1f} s")


async def throughput(workshop, figures):
    """2,000 /act from 32 clients, each of which waits for its public post"""
    for name, plan in (("Scattered", _scattered), ("By table", _by_table)):
        async with workshop.narratrice(505) as ours, workshop.baseline(505) as bare:
            for rig in (ours, bare):
                await warm_up(rig, rig.tables[:5])
            passes, bare_passes = [], []
            for quarter in range(4):
                passes.append(await _sustain(ours, plan(ours.tables[5:], quarter)))
                bare_passes += [await _sustain(bare, plan(bare.tables[5:], quarter)) for _ in range(_REPEATS)]
        (rate, cpu), (bare_rate, bare_cpu) = _totals(passes), _totals(bare_passes)
        measured = f"{rate:.0f} against {bare_rate:.0f}: {rate / bare_rate:.1%}"
        figures.check(f"{name}: commands a second", measured, "at least 20%", rate >= bare_rate / 5)
        figures.note(f"{name}: processor time a command", f"{ms(cpu)} against {ms(bare_cpu)}")


def _scattered(tables, quarter):
    """Each command comes to another table, whose board is then redrawn for it alone."""
    return [(table, PLAYERS[quarter]) for table in tables]


def _by_table(tables, quarter):
    """A table's four players declare together, so the courier can carry their posts in one round."""
    return [(table, player) for table in tables[quarter::4] for player in PLAYERS]


async def _sustain(rig, commands):
    """The clock stops at the last post. The processor time also covers the boards that are drawn after it."""
    began, cpu = time.perf_counter(), rig.cpu_seconds()
    await share(commands, Table.act, CLIENTS)
    seconds = time.perf_counter() - began
    await rig.settle()
    return len(commands), seconds, rig.cpu_seconds() - cpu


def _totals(passes):
    commands, seconds, cpu = map(sum, zip(*passes, strict=True))
    return commands / seconds, cpu / commands


async def burst(workshop, figures):
    """500 /act at once, on a bot that has just started"""
    async with workshop.narratrice(500) as rig:
        began = time.perf_counter()
        calls = await asyncio.gather(*(table.act(PLAYERS[0]) for table in rig.tables), return_exceptions=True)
        seconds = time.perf_counter() - began
    done = [call for call in calls if not isinstance(call, BaseException)]
    slowest = max(call.acknowledged_at for call in done) - began
    deferred = sum(call.answered_at - call.acknowledged_at > 0.001 for call in done)
    figures.check("Last acknowledgement", ms(slowest), "within 3 s", slowest < 3)
    figures.check("Answered and posted", f"{len(done)} in {seconds:.1f} s", "all", len(done) == len(calls))
    figures.note("Median acknowledgement", f"{ms(median(map(delay, done)))}; {deferred} deferred")
