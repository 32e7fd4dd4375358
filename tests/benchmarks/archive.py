"""Time and memory of the heavy commands on a long campaign, and how long others wait meanwhile.

    python -m tests.benchmarks.archive [ROUNDS ...]

Fifty rounds are played for real. Their entries are then repeated, with fresh prose, seeds and dice.
Each command runs in a process of its own, so that its peak memory is its own.
"""

import asyncio
import shutil
import subprocess
import sys
import tempfile
import time
from dataclasses import replace
from functools import partial
from pathlib import Path
from random import Random
from statistics import median

import psutil

from bot.game.archive import deleting, exporting, transcribing
from bot.game.campaigns import setup
from bot.game.characters import adjusting, creating, npcs
from bot.game.characters.sheets import TypedSheet
from bot.game.privacy import erasing
from bot.game.story import writing
from bot.store import bulk
from bot.store.documents import Seal
from bot.store.limits import MEGABYTE
from rules.dice.source import SeededDice, new_seed
from tests.bot.archive.club import ALICE, STATS, Club, open_club

PLAYED = 50
COMMANDS = ("export", "import", "web page", "markdown", "erase", "delete")
_RANDOM = Random(0)
WORDS = ["".join(_RANDOM.choices("eeeeéèaaàisstnrulodcmp", k=_RANDOM.randint(2, 8))) for _ in range(5000)]
_WEIGHTS = [sum(1 / rank for rank in range(1, count + 2)) for count in range(len(WORDS))]


def prose():
    """Fifty words, as frequent as a language's are, and with accents."""
    return " ".join(_RANDOM.choices(WORDS, cum_weights=_WEIGHTS, k=50))


async def play(club):
    players, sheet = (
        [club.seat(ALICE + index) for index in range(4)],
        TypedSheet(STATS, "Sword", "sword, armour"),
    )
    await club.narrator.transaction(setup.create, "Long", "forum")
    for index, player in enumerate(players):
        await player.do(creating.create, creating.Request(f"Héros {'ABCD'[index]}", sheet))
    await club.narrator.do(npcs.add, "Guard", sheet, 4)
    for _ in range(PLAYED):
        for index, player in enumerate(players):
            await player.act("attack", prose(), target=f"Guard {index + 1}")
        await club.narrator.resolve(prose())
        await club.narrator.do(adjusting.adjust, "Guard, Héros A, Héros B, Héros C, Héros D", "wound", "0")


def refreshed(entry, number):
    entry = replace(entry, number=number, prose=entry.prose and prose())
    if record := entry.record:
        dice = SeededDice(new_seed())
        draws = tuple(replace(draw, face=dice.face(draw.label, draw.sides)) for draw in record.draws)
        entry.record, entry.post = (
            replace(record, seed=dice.seed, draws=draws),
            replace(entry.post, seal=Seal(number, new_seed())),
        )
    return bulk.encode(entry)


async def build(file, rounds):
    async with open_club(f"sqlite:///{file}") as club:
        await play(club)
        search = bulk.Search((await club.narrator.present()).campaign.id, without=())
        played = [bulk.decode(row) async for page in search.onward(club.database) for row in page]
        for copy in range(1, rounds // PLAYED):
            rows = [refreshed(entry, copy * len(played) + entry.number) for entry in played]
            await club.database.write(partial(bulk.add_entries, rows=rows))


async def surround(file):
    """Add the campaign's file, and a campaign next door."""
    club = Club(f"sqlite:///{file}")
    file.with_suffix(".gz").write_bytes(await club.narrator.export())
    await club.bob.elsewhere(2).transaction(setup.create, "Next door", "forum")
    await club.database.close()


async def run(club, command, file):
    """Run one command, and return the sizes of its files."""
    narrator, replies = club.narrator, []
    if command == "export":
        replies.append(await narrator.ask(exporting.export))
    elif command == "import":
        await narrator.elsewhere().load(file.with_suffix(".gz").read_bytes())
    elif command == "erase":
        await club.alice.ask(erasing.erase, str(ALICE))
    elif command == "delete":
        await narrator.ask(deleting.delete, str((await narrator.present()).campaign.id))
    else:
        replies.append(await narrator.ask(transcribing.transcribe, command, full=True))
        while replies[-1].controls:
            replies.append(await narrator.ask(transcribing.next_volume, *replies[-1].controls[0].args))
    return [round(len(reply.files[0].data) / MEGABYTE, 1) for reply in replies]


async def measure(command, file):
    club, process, waits = Club(f"sqlite:///{file}"), psutil.Process(), []
    neighbour = partial(club.bob.elsewhere(2).do, writing.narrate, text="Meanwhile.")
    await neighbour()
    base = peak = process.memory_info().rss
    cpu = time.process_time()
    start, work = time.perf_counter(), asyncio.create_task(run(club, command, file))
    while not work.done():
        asked = time.perf_counter()
        await neighbour()
        waits.append(time.perf_counter() - asked)
        for _ in range(10):
            await asyncio.wait([work], timeout=0.02)
            peak = max(peak, process.memory_info().rss)
    seconds, cpu = time.perf_counter() - start, time.process_time() - cpu
    await club.database.close()
    print(
        f"{seconds:.1f} s, {cpu:.1f} s of CPU, +{(peak - base) // MEGABYTE} MB, files of {work.result()} MB;",
        f"next door waits {median(waits) * 1000:.0f} ms, at worst {max(waits) * 1000:.0f}",
    )


def main(sizes):
    for rounds in sizes:
        with tempfile.TemporaryDirectory() as folder:
            file, copy = Path(folder, "long.db"), Path(folder, "long.copy")
            asyncio.run(build(file, rounds))
            asyncio.run(surround(file))
            print(f"{rounds} rounds, database of {file.stat().st_size // MEGABYTE} MB")
            for command in COMMANDS:
                shutil.copy(file, copy)
                print(f"  {command:9}", end=" ", flush=True)
                subprocess.run([sys.executable, "-m", __spec__.name, "--one", command, copy], check=True)


if __name__ == "__main__":
    if sys.argv[1:2] == ["--one"]:
        asyncio.run(measure(sys.argv[2], Path(sys.argv[3])))
    else:
        main([int(size) for size in sys.argv[1:]] or [500, 5000])
