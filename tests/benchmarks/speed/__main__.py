"""Measure the real process against its targets. The exit status is 1 if one is missed.

Set TMPDIR to choose the disk that the SQLite files are on.
"""

import argparse
import asyncio
import os
import platform
import sqlite3
import sys
import time
from tempfile import TemporaryDirectory

from tests.benchmarks.speed.adventure import adventure
from tests.benchmarks.speed.burst import burst
from tests.benchmarks.speed.endurance import idle, memory
from tests.benchmarks.speed.figures import Figures
from tests.benchmarks.speed.forecast import forecast
from tests.benchmarks.speed.neighbours import LOADS, neighbours
from tests.benchmarks.speed.processes import Bench
from tests.benchmarks.speed.review import review
from tests.benchmarks.speed.rounds import rounds
from tests.benchmarks.speed.scale import scale

PARTS = {
    part.__name__: part
    for part in (rounds, burst, scale, review, forecast, adventure, neighbours, idle, memory)
}


def read_options():
    parser = argparse.ArgumentParser(prog="python -m tests.benchmarks.speed", description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"among {', '.join(PARTS)}; all by default")
    parser.add_argument(
        "--postgres",
        metavar="URL",
        default=os.environ.get("TEST_POSTGRES_URL"),
        help="also measure on this PostgreSQL server, in temporary databases; TEST_POSTGRES_URL by default",
    )
    parser.add_argument("--size", type=float, default=1, help="multiplies the number of tables or rounds")
    parser.add_argument("--load", action="append", choices=LOADS, help="for neighbours: only this load")
    options = parser.parse_args()
    if unknown := [name for name in options.parts if name not in PARTS]:
        parser.error(f"there is no part called {unknown[0]}: choose among {', '.join(PARTS)}")
    if options.size <= 0:
        parser.error("--size must be above 0")
    return options


async def measure(options, folder):
    bench, figures = Bench(folder, options.postgres, options.size, options.load), Figures()
    print(f"Python {platform.python_version()}, SQLite {sqlite3.sqlite_version}, {os.cpu_count()} cores")
    if not options.postgres:
        print("PostgreSQL is not measured: name a server with --postgres.")
    for name in options.parts or PARTS:
        print(f"\n{name}: {PARTS[name].__doc__} (load average {os.getloadavg()[0]:.1f})", flush=True)
        began = time.perf_counter()
        await PARTS[name](bench, figures)
        figures.note("This part took", f"{time.perf_counter() - began:.0f} s")
    return figures.missed


if __name__ == "__main__":
    options = read_options()
    with TemporaryDirectory() as scratch:
        missed = asyncio.run(measure(options, scratch))
    print(f"\nMissed: {'; '.join(missed)}" if missed else "\nEvery target that was measured is met.")
    if options.size < 1:
        print("The targets are for the full size: this run only shows that the benchmark works.")
    sys.exit(bool(missed))
