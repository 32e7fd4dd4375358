"""Measure the real process against its targets: `python -m tests.benchmarks.speed [PART ...]`.

The exit status is 1 if a target is missed. Set TMPDIR to choose the disk that the databases are on.
"""

import asyncio
import os
import platform
import sqlite3
import sys
from tempfile import TemporaryDirectory

from tests.benchmarks.speed.endurance import idle, memory
from tests.benchmarks.speed.figures import Figures
from tests.benchmarks.speed.load import burst, latency, throughput
from tests.benchmarks.speed.review import review
from tests.benchmarks.speed.rig import Workshop
from tests.benchmarks.speed.scale import scale

PARTS = {part.__name__: part for part in (latency, throughput, burst, scale, review, idle, memory)}


async def measure(names, folder):
    workshop, figures = Workshop(folder), Figures()
    print(f"Python {platform.python_version()}, SQLite {sqlite3.sqlite_version}, {os.cpu_count()} cores")
    await workshop.prepare()
    for name in names:
        print(f"\n{name}: {PARTS[name].__doc__} (load average {os.getloadavg()[0]:.1f})", flush=True)
        await PARTS[name](workshop, figures)
    return figures.missed


if __name__ == "__main__":
    if unknown := [name for name in sys.argv[1:] if name not in PARTS]:
        sys.exit(f"There is no part called {unknown[0]}. Choose among: {', '.join(PARTS)}.")
    with TemporaryDirectory() as scratch:
        missed = asyncio.run(measure(sys.argv[1:] or PARTS, scratch))
    print(f"\nMissed: {'; '.join(missed)}" if missed else "\nEvery target is met.")
    sys.exit(bool(missed))
