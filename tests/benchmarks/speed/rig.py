"""Real processes, each with a stand-in for Discord of its own."""

import asyncio
import sqlite3
import sys
import time
from contextlib import asynccontextmanager, closing
from dataclasses import dataclass, replace
from pathlib import Path
from tempfile import mkdtemp

import psutil

from tests.benchmarks.speed import baseline, copies
from tests.benchmarks.speed.seats import Table
from tests.wire.process import BotProcess
from tests.wire.standin import StandIn, until

_UNFINISHED = "SELECT 1 FROM outbox UNION ALL SELECT 1 FROM scenes WHERE revision != drawn_revision"
_READY_SECONDS = 2.5
"""discord.py waits 2 s for more guilds before it is ready."""


@dataclass
class Rig:
    discord: StandIn
    bot: BotProcess
    tables: list
    start_seconds: float

    @property
    def process(self):
        return psutil.Process(self.bot.process.pid)

    def megabytes(self):
        return self.process.memory_info().rss / 1e6

    def cpu_seconds(self):
        return sum(self.process.cpu_times()[:2])

    async def settle(self):
        """Wait until every post is delivered and every board drawn."""
        if self.bot.file.exists():
            with closing(sqlite3.connect(self.bot.file)) as database:
                await until(lambda: not database.execute(_UNFINISHED).fetchall())


class Workshop:
    """Starts bots. Narratrice's databases all come from one campaign, which is played first."""

    def __init__(self, folder):
        self.folder = folder

    async def prepare(self):
        async with StandIn(validate=False) as discord:
            self.channel = discord.add_channel()
            async with self._running(discord, BotProcess(discord, self._new_folder()), [self.channel]) as rig:
                await rig.tables[0].set_up()
                await rig.settle()
                await rig.bot.stop()
        self.original = rig.bot.file

    @asynccontextmanager
    async def baseline(self, campaigns=1):
        async with StandIn(validate=False) as discord:
            bot = BotProcess(discord, self._new_folder(), command=(sys.executable, baseline.__file__))
            async with self._running(discord, bot, self._channels(discord, campaigns)) as rig:
                yield rig

    @asynccontextmanager
    async def narratrice(self, campaigns=1, *, rounds=1, npcs=0, empty_channels=0):
        async with StandIn(validate=False) as discord:
            bot = BotProcess(discord, self._new_folder())
            with (
                closing(sqlite3.connect(self.original)) as source,
                closing(sqlite3.connect(bot.file)) as copy,
            ):
                source.backup(copy)
                if rounds > 1:
                    copies.copy_round(copy, rounds - 1, npcs)
                if campaigns > 1:
                    copies.copy_campaign(copy, campaigns - 1)
                copy.commit()
            async with self._running(
                discord, bot, self._channels(discord, campaigns + empty_channels)
            ) as rig:
                yield rig

    def _new_folder(self):
        return Path(mkdtemp(dir=self.folder))

    def _channels(self, discord, count):
        first, channels = self.channel, []
        board = first.messages[max(first.messages)]
        for n in range(count):
            channel = discord.add_channel(first.guild + n // copies.CAMPAIGNS_PER_GUILD, id=first.id + n)
            channel.messages[board.id] = replace(board, channel=channel.id)
            channels.append(channel)
        return channels

    @asynccontextmanager
    async def _running(self, discord, bot, channels):
        began = time.perf_counter()
        async with bot:
            started = time.perf_counter() - began
            await asyncio.sleep(_READY_SECONDS)
            yield Rig(discord, bot, [Table(discord, channel) for channel in channels], started)
            assert "Traceback" not in bot.log, bot.log[:5000]
