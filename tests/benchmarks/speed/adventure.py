"""Loading and playing an adventure at the limits, while another table plays."""

from functools import partial
from time import perf_counter

from tests.benchmarks.speed.figures import ms
from tests.benchmarks.speed.review import slowest_beside, time_beside
from tests.benchmarks.speed.table import HERO, NARRATOR, PLAYERS
from tests.long_adventure import at_the_limits
from tests.wire.standin import Upload
from tests.wire.world import components

_LOADS, _SCENES = 3, 10
_FIGHTS = [f"The mill {number}" for number in range(7, 1000, 14)]
"""Scenes with places and four foes. Once their fight is stopped, the bot goes on to a vote."""
_WAY = "Knock"


async def adventure(bench, figures):
    """an adventure of 1 MB and 1,000 scenes: the slowest of 3 loads, and of 10 openings and votes"""
    file = Upload("road.md", at_the_limits())
    async with bench.narratrice(empty_channels=1) as bot:
        neighbour, table = bot.tables
        await neighbour.play_round()
        await table.run(NARRATOR, "campaign create", name="La Route", system="forum")
        await table.run(PLAYERS[0], "character create", name="Aëlis", **HERO)
        await bot.settle()
        load = partial(table.run, NARRATOR, "adventure load", file=file)
        alone = max([await _time(load) for _ in range(_LOADS)])
        figures.check("Loading: done", ms(alone), "within 2 s", alone < 2)
        slowest, stall = await slowest_beside(load, neighbour, _LOADS)
        figures.check("Loading: done beside a table that never stops", ms(slowest), "within 2 s", slowest < 2)
        figures.check("Loading: slowest /act meanwhile", ms(stall), "no stall: 100 ms", stall < 0.1)
        await table.run(NARRATOR, "adventure open", scene="The ford 8")
        await table.run(NARRATOR, "campaign settings", rule="autopilot", value="on")
        openings, votes = [], []
        for scene in _FIGHTS[: bench.sized(_SCENES)]:
            opening = table.run(NARRATOR, "adventure open", scene=scene)
            openings.append(await time_beside(opening, neighbour))
            for _ in range(2):  # The hidden foe comes out after the first.
                await table.run(NARRATOR, "fight end")
            await bot.settle()
            card = _vote_card(table)
            votes.append(await time_beside(_vote(table, card), neighbour))
            await bot.settle()
            assert _vote_card(table).id != card.id, "The vote has opened no scene"
        for name, timed in (("Opening", openings), ("Voting", votes)):
            slowest, stall = map(max, zip(*timed, strict=True))
            figures.note(f"{name}: done", ms(slowest))
            figures.check(f"{name}: slowest /act meanwhile", ms(stall), "no stall: 100 ms", stall < 0.1)


async def _time(command):
    start = perf_counter()
    await command()
    return perf_counter() - start


def _vote_card(table):
    cards = reversed(table.channel.messages.values())
    return next(card for card in cards if any(one.get("label") == _WAY for one in components(card.payload)))


async def _vote(table, card):
    return await (await table.discord.tap(table.channel, PLAYERS[0], card, _WAY))
