"""How long `/recap find:` takes over a long campaign. The exit status is 1 if a search takes over a second.

    python -m tests.benchmarks.finding [--rounds 5000] [--postgres URL]

The campaign is that of `tests.benchmarks.archive`. A search is timed up to its laid-out pages.
"""

import argparse
import asyncio
import os
import sys
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from bot.game.archive import finding
from bot.game.story import writing
from bot.ui.answers import lay_out
from bot.ui.voices import discord_voice
from tests.benchmarks import archive
from tests.benchmarks.speed.figures import Figures, ms
from tests.benchmarks.speed.postgres import temporary_database
from tests.bot.archive.club import Club

TARGET, RUNS = 1.0, 5
SEARCHES = {
    "a rare word": ("ysoltre", "One passage"),
    "a common word": (archive.WORDS[0], "passages"),
    "a word in one post of 40": (next(w for w in archive.WORDS[200:] if len(w) > 5), "passages"),
    "a name in every round": ("guard", "passages"),
    "an absent word": ("xylophone", "Nothing"),
    "an absent word that posts store": ("seal", "Nothing"),
}
"""What is typed, and what the answer must say."""


async def search(seat, typed):
    """Return the seconds that a search takes, those of this process's processor time, and its first page."""
    start, cpu = time.perf_counter(), time.process_time()
    answer = await finding.search(seat.game, seat.caller, find=typed)
    pages = lay_out(answer.reply, discord_voice(seat.game.services, "en", answer.privileged)).pages
    return time.perf_counter() - start, time.process_time() - cpu, "\n".join(pages[0].texts)


async def measure(database, url, figures):
    club = Club(url)
    await club.narrator.do(writing.narrate, text="The ferryman is called Ysoltré.")
    for name, (typed, expected) in SEARCHES.items():
        runs = [await search(seat, typed) for seat in (club.alice, club.narrator) for _ in range(RUNS)]
        seconds, cpu, pages = zip(*runs, strict=True)
        assert all(expected in page for page in pages), pages[0]
        measured = f"{ms(median(seconds))}, at worst {ms(max(seconds))}; CPU {ms(median(cpu))}"
        figures.check(f"{database}: {name}", measured, f"within {TARGET:.0f} s", max(seconds) <= TARGET)
    await club.database.close()


async def main(options, file):
    figures = Figures()
    await archive.build(file, options.rounds)
    print(
        f"{options.rounds} rounds, {file.stat().st_size // 10**6} MB, load average {os.getloadavg()[0]:.1f}"
    )
    if options.postgres:
        async with temporary_database(options.postgres, file) as url:
            await measure("PostgreSQL", url, figures)
    await measure("SQLite", f"sqlite:///{file}", figures)
    return figures.missed


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m tests.benchmarks.finding", description=__doc__)
    parser.add_argument("--rounds", type=int, default=5000)
    parser.add_argument("--postgres", metavar="URL", default=os.environ.get("TEST_POSTGRES_URL"))
    with TemporaryDirectory() as folder:
        sys.exit(bool(asyncio.run(main(parser.parse_args(), Path(folder, "long.db")))))
