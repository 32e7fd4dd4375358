"""The forecast of a twelve-fighter battle in each system, while another table plays."""

from functools import partial

from rules.systems import built_in
from tests.benchmarks.speed.figures import ms
from tests.benchmarks.speed.review import declare_battle, slowest_beside
from tests.benchmarks.speed.table import NARRATOR

_SIDE, _FORECASTS = 6, 3


async def forecast(bench, figures):
    """/fight forecast of six against six: the slowest of 3"""
    systems = list(built_in())
    async with bench.narratrice(empty_channels=len(systems)) as bot:
        neighbour, *tables = bot.tables
        await neighbour.play_round()
        for system, table in zip(systems, tables, strict=True):
            await declare_battle(table, system, _SIDE)
            await bot.settle()
            command = partial(table.run, NARRATOR, "fight forecast")
            slowest, stall = await slowest_beside(command, neighbour, _FORECASTS)
            figures.check(f"{system}: ready", ms(slowest), "within 2 s", slowest < 2)
            figures.check(f"{system}: slowest /act meanwhile", ms(stall), "no stall: 100 ms", stall < 0.1)
