"""The same commands on a new database, a crowded one and an old one."""

from collections import defaultdict

from tests.benchmarks.speed.load import time_alone
from tests.benchmarks.speed.seats import NARRATOR, PLAYERS

_ROUNDS, _WARM_UP = 60, 5


async def scale(workshop, figures):
    """Against a new database"""
    async with (
        workshop.narratrice() as new,
        workshop.narratrice(10_000) as crowded,
        workshop.narratrice(rounds=5000, npcs=200) as old,
    ):
        rigs = {"new": new, "10,000 campaigns": crowded, "5,000 rounds": old}
        times = {name: defaultdict(list) for name in rigs}
        for number in range(_WARM_UP + _ROUNDS):
            for name, rig in rigs.items():
                table = rig.tables[len(rig.tables) // 2]
                await _time_round(table, times[name] if number >= _WARM_UP else defaultdict(list))
        sizes = {name: rig.bot.file.stat().st_size / 1e6 for name, rig in rigs.items()}
    for name in list(rigs)[1:]:
        for command, reference in times["new"].items():
            figures.compare(f"{name}: {command}", times[name][command], reference, at_most=1.5)
        figures.note(f"{name}: file, start-up", f"{sizes[name]:.0f} MB, {rigs[name].start_seconds:.1f} s")


async def _time_round(table, times):
    for player in PLAYERS:
        times["suggest a target"].append(await time_alone(table.suggest(player, "target", "gar")))
        times["/act"].append(await time_alone(table.act(player)))
    times["suggest an NPC"].append(await time_alone(table.suggest(NARRATOR, "character", "gar")))
    times["/act for an NPC"].append(await time_alone(table.command_guard()))
    times["/round resolve"].append(await time_alone(table.resolve()))
