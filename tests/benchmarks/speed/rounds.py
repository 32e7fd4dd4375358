"""A round of four against four, played on Narratrice and on the bare bot in turn."""

from statistics import median, quantiles

from tests.benchmarks.speed.figures import mb, ms, time_alone
from tests.benchmarks.speed.table import EQUAL_GUARD, ROUND

_TABLES, _WARM_UP_TABLES = 40, 3
_ANSWER_TARGET, _CPU_TARGET, MEMORY_TARGET = 7, 12, 3


async def rounds(bench, figures):
    """four against four, beside the bare bot"""
    count = bench.sized(_TABLES)
    for database in bench.databases:
        async with (
            bench.narratrice(0, empty_channels=_WARM_UP_TABLES + count, database=database) as ours,
            bench.baseline(_WARM_UP_TABLES + count) as bare,
        ):
            for table in ours.tables:
                await table.set_up(EQUAL_GUARD)
            await _play((ours, bare), slice(_WARM_UP_TABLES))
            before = [bot.cpu_seconds() for bot in (ours, bare)]
            server_before = ours.server and ours.server.cpu_seconds()
            times = await _play((ours, bare), slice(_WARM_UP_TABLES, None))
            cpu, bare_cpu = (bot.cpu_seconds() - then for bot, then in zip((ours, bare), before, strict=True))
            server_cpu = ours.server.cpu_seconds() - server_before if ours.server else 0

            figures.compare(
                f"{database}: median time to answer", *map(median, times), ms, at_most=_ANSWER_TARGET
            )
            name = f"{database}: processor time a round"
            if database == "PostgreSQL" and not ours.server:
                figures.check(
                    name, "the server is not on this machine", f"at most {_CPU_TARGET} times", False
                )
            else:
                figures.compare(name, (cpu + server_cpu) / count, bare_cpu / count, ms, at_most=_CPU_TARGET)
            figures.compare(f"{database}: memory", ours.memory(), bare.memory(), mb, at_most=MEMORY_TARGET)
            if ours.server:
                figures.note(f"{database}: the server's share of a round", ms(server_cpu / count))
            slowest = " against ".join(ms(quantiles(each, n=20)[-1]) for each in times)
            figures.note(f"{database}: 95th percentile", slowest)
            figures.note(
                f"{database}: start-up", f"{ours.start_seconds:.1f} s against {bare.start_seconds:.1f} s"
            )


async def _play(bots, tables):
    """Play one round at some tables, and return each bot's times to answer.

    Every table gets a command before any gets the next. The board is then redrawn after each command, as
    it is when people post minutes apart, where a quick round at one table would need only a few redraws.
    """
    times = [[] for _ in bots]
    for command in ROUND:
        for bot, taken in zip(bots, times, strict=True):
            taken += [await time_alone(command(table)) for table in bot.tables[tables]]
            await bot.settle()
    return times
