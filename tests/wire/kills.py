"""Kills the bot with SIGKILL during an upgrade and again and again in play, then audits every table.

python -m tests.wire.kills [--kills 200] [--seed 1] [--database URL]
"""

import argparse
import asyncio
import random
import tempfile
import time
from collections import Counter
from pathlib import Path

from tests.wire import spec
from tests.wire.process import BotProcess
from tests.wire.server import RESET
from tests.wire.standin import StandIn, until
from tests.wire.table import REPORT, Table, check, let_an_hour_pass
from tests.wire.upgrade import kill_upgrades
from tests.wire.writers import QUESTION, ROLL, Writers

MOMENTS = {
    "between a post and its record": {"operation": "send", "after": True},
    "between a report's commit and its post": {"operation": "send", "containing": REPORT},
    "between a report's post and its record": {
        "operation": "send",
        "after": True,
        "containing": REPORT,
    },
    "between a commit and its answer": {"operation": "callback"},
    "at a random time of play": None,
    "just after an answer": {"operation": "callback", "after": True},
    "between a board and its record": {"operation": "edit", "after": True, "containing": "⏳"},
    "between a ping and its board": {"operation": "send", "after": True, "containing": "your move"},
    "while starting": None,
    "between a reply and its record": {"operation": "send", "after": True, "containing": ROLL},
    "between a question and its record": {"operation": "send", "after": True, "containing": QUESTION},
    "between an edit and its record": {"operation": "edit", "after": True, "containing": "word"},
    "between a deletion and its record": {"operation": "delete", "after": True},
    "while reading the history": {"operation": "history"},
}
QUICK = [*list(MOMENTS)[:5], "between a reply and its record"]
_OFTEN = 3 * ["at a random time of play"]


class Survivor(Table):
    """A table that plays on through kills. An interaction left unanswered is sent again, with its id."""

    async def send(self, user, path, /, **options):
        await until(self._served, 300)
        self._process = self.bot.process
        return await super().send(user, path, **options)

    def _served(self):
        return self.bot.running and self.discord.gateway.connected(self.channel.guild)

    async def see_through(self, call):
        await until(lambda: call.answers or self._process.returncode is not None, 300)
        async with asyncio.timeout(600):
            while not call.answers:
                await until(self._served, 300)
                if self._process is not self.bot.process:
                    self._process, call.acknowledged_at = self.bot.process, None
                    await self.discord.repeat(call)
                await asyncio.sleep(0.1)
                if await self.has_applied(call):  # If it was applied before, no answer will come.
                    return

    async def play_until(self, done):
        while not done.is_set():
            await self.play_round()
            await asyncio.sleep(0.1)


class WritingSurvivor(Writers, Survivor):
    """One that plays by ordinary posts."""


async def kill(bot, moment, chance):
    """Kill the bot at some moment."""
    if MOMENTS[moment]:
        fault = bot.discord.fail(outcome=RESET, then=bot.kill, **MOMENTS[moment])
        await until(lambda: not fault.times, 120)
    elif moment == "while starting":
        bot.kill()
        await bot.wait()
        await bot.launch()
        await asyncio.sleep(chance.uniform(0.5, 3))
    else:
        await asyncio.sleep(chance.uniform(0, 1))
    bot.kill()
    check(await bot.wait() == -9, "it ended by itself", bot.log[-2000:])


async def run(bot, moments, seed, *, tables=3, report=lambda _: None):
    """Play through a kill at each of some moments, a third followed by long downtime. Return the tables."""
    chance, done = random.Random(seed), asyncio.Event()
    kinds = [WritingSurvivor, *[Survivor] * (tables - 1)]
    playing = [await kind(bot, bot.discord.add_channel()).open() for kind in kinds]
    async with asyncio.TaskGroup() as group:
        for table in playing:
            group.create_task(table.play_until(done))
        for number, moment in enumerate(moments):
            await kill(bot, moment, chance)
            if number % 3 == 0:
                await let_an_hour_pass(bot)
            await bot.start()
            report(f"kill {number + 1}: {moment}")
        done.set()
    for table in playing:
        await table.audit()
        moves = Counter(one for one in table.channel.notifications if "your move" in one[1])
        check(max(moves.values(), default=1) == 1, "pinged twice in a round", moves.most_common(3))
    check(not bot.discord.violations, bot.discord.violations)
    check("Traceback" not in bot.log, bot.log[bot.log.find("Traceback") :][:3000])
    return playing


async def main(kills, seed, database):
    moments, started = random.Random(seed).choices([*MOMENTS, *_OFTEN], k=kills), time.monotonic()
    environment = {"DATABASE_URL": database} if database else {}
    folder = tempfile.mkdtemp(prefix="narratrice-kills-")
    print(f"The bot's log is in {folder}", flush=True)
    async with StandIn() as discord:
        await kill_upgrades(discord, Path(folder, "upgrade"), report=print)
    async with StandIn() as discord, BotProcess(discord, folder, READ_MESSAGES="true", **environment) as bot:
        tables = await run(bot, moments, seed, report=lambda line: print(line, flush=True))
        check(await bot.stop() == 0)
    print(f"\nPassed in {time.monotonic() - started:.0f} s: nothing lost, doubled or out of order.")
    figures = {
        **{f"kills {moment}": count for moment, count in Counter(moments).most_common()},
        "commands": sum(len(table.applied) for table in tables),
        "rounds": sum(table.rounds for table in tables),
        "posts": sum(len(table.posts()) for table in tables),
        "ordinary posts": len(tables[0].written),
        "messages sent again, and merged by their nonce": discord.counts["nonce_hit"],
        "payloads checked" + (f" for limits only ({spec.ABSENT})" if spec.ABSENT else ""): discord.counts[
            "validated"
        ],
    }
    for name, figure in figures.items():
        print(f"{figure:>7,} {name}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--database", help="the URL of an empty database, instead of a new SQLite file")
    asyncio.run(main(**vars(parser.parse_args())))
