"""One user repeats the heaviest commands that the limits allow, while another server plays."""

import asyncio
import gzip
import itertools
import json
import time
from functools import partial
from io import BytesIO
from statistics import median

from PIL import Image

from tests.benchmarks.speed.figures import mb, ms
from tests.benchmarks.speed.table import HERO, NARRATOR, PLAYERS, PROSE, Refused
from tests.wire.standin import Upload

_SECONDS = 10
_RATE_LIMIT = 60
"""The default: so many commands a user in 10 seconds. They are all sent at once."""
_KEYSTROKE = 0.03
_FIGHTER = {"stats": "PV 99999, Force 8, Endurance 50"}
_LETTERS = "ABCDEFGHIJKL"
_HAIL = """format: 1
name: Hail
stats: [Might]
pools:
  Health: {max: 999999, down: 0}
actions:
  attack:
    targets: 20
    results:
      - say: hit
        target_loses: {Health: 100d2}
        target_gains: {Health: 100d2}
"""


async def neighbours(bench, figures):
    """another server's /act, while one user repeats a heavy command as fast as they may"""
    for name in bench.loads or LOADS:
        async with bench.narratrice(empty_channels=1) as bot:
            quiet, noisy = bot.tables
            await quiet.play_round()
            await bot.settle()
            idle = bot.memory()
            command = await LOADS[name](noisy)
            await bot.settle()
            usual = median([await _acknowledgement(quiet) for _ in range(30)])
            waits, done = await _play_beside(quiet, command, name, _SECONDS * bench.size)
            figures.compare(f"{name}: slowest acknowledgement", max(waits), usual, ms, at_most=50)
            figures.compare(f"{name}: peak memory", bot.peak_memory(), idle, mb, at_most=3)
            figures.note(f"{name}: done meanwhile", f"{done}, and {len(waits)} at the other server")


async def _acknowledgement(table):
    call = await table.run(PLAYERS[0], "act", action="attack", target="Garde 1")
    await asyncio.sleep(0.02)
    return call.acknowledged_at - call.sent_at


async def _play_beside(quiet, command, name, seconds):
    """Play for some seconds, and until the heavy command has been answered twice. Return the waits.

    The bot's own rate limit is off, for the sake of the quiet table, so this keeps to it.
    """
    count, pause = (1, _KEYSTROKE) if name == "autocomplete" else (_RATE_LIMIT, 10)
    sent, waits, began = [], [], time.perf_counter()
    try:
        while (elapsed := time.perf_counter() - began) < seconds or not sent[1].done():
            while len(sent) < count * (1 + min(elapsed, seconds) // pause):
                sent.append(asyncio.create_task(command()))
            waits.append(await _acknowledgement(quiet))
        return waits, len([task.result() for task in sent if task.done()])
    finally:
        for task in sent:
            task.cancel()


def _repeated(table, user, path, /, **options):
    return partial(table.run, user, path, **options)


def _corrections(table, character):
    """Each changes a modifier, since a correction that changes nothing posts nothing."""
    modifiers = itertools.cycle((1, 2))
    return lambda: table.run(NARRATOR, "round correct", character=character, modifier=next(modifiers))


async def _battle(table):
    """100 fighters, whom 50 rounds cannot kill."""
    await table.run(NARRATOR, "campaign create", name="La Mêlée", system="loup-ardent")
    await table.run(NARRATOR, "npc add", name="Loup", count=50, side="heroes", **_FIGHTER)
    await table.run(NARRATOR, "npc add", name="Golem", count=50, **_FIGHTER)
    await table.run(NARRATOR, "act", action="attack", character="Loup", target="Golem 1")
    await table.run(NARRATOR, "act", action="attack", character="Golem", target="Loup 1")


async def batch(table):
    await _battle(table)
    return _repeated(table, NARRATOR, "round resolve", repeat=50, force=True)


def _after_batch(user, path):
    async def prepare(table):
        await (await batch(table))()
        return _repeated(table, user, path)

    return prepare


async def correction(table):
    await (await batch(table))()
    return _corrections(table, "Loup 1")


async def _laden(table):
    """100 fighters who share no line of the board, each with 12 effects at the limit, that cancel out."""
    rows = (f"{_LETTERS[n // 10]}{_LETTERS[n % 10]}{'x' * 50},99999,8,50,yes" for n in range(100))
    await table.run(NARRATOR, "campaign create", name="Le Fléau", system="loup-ardent")
    await _import(table, "name,PV,Force,Endurance,npc", rows)


async def _afflict(table, gauge):
    for n in range(12):
        effect = {"name": _LETTERS[n] * 60, "each_round": f"{gauge} {'-+'[n % 2]}100d2", "rounds": 999}
        await table.run(NARRATOR, "effect add", character="foes", **effect)


async def effects(table):
    await _laden(table)
    await _afflict(table, "pv")
    await table.run(NARRATOR, "fight start")
    return _repeated(table, NARRATOR, "round resolve", repeat=50, force=True)


async def own_game(table):
    """The same effects, on 100 fighters who each roll 200 dice at each of 20 targets."""
    await table.run(NARRATOR, "campaign create", name="La Grêle", system="custom")
    await table.run(NARRATOR, "game import", file=Upload("hail.yaml", _HAIL.encode()))
    await table.run(NARRATOR, "npc add", name="Cible", count=20, stats="Might 1")
    await table.run(NARRATOR, "npc add", name="Archer", count=80, stats="Might 1")
    await _afflict(table, "Health")
    await table.run(NARRATOR, "act", action="attack", character="Archer", target="Cible")
    await table.run(NARRATOR, "round resolve", force=True)
    return _corrections(table, "Archer 1")


async def time_passing(table):
    await _laden(table)
    await _afflict(table, "pv")

    async def command():
        asked = await (await table.discord.command(table.channel, NARRATOR, "time pass", duration="1 minute"))
        await (await table.discord.tap(table.channel, NARRATOR, asked.message(), "Let the time pass"))

    return command


async def review(table):
    await _battle(table)
    return _repeated(table, NARRATOR, "round review")


async def forecast(table):
    await _battle(table)
    return _repeated(table, NARRATOR, "fight forecast")


async def odds(table):
    return _repeated(table, PLAYERS[0], "odds", dice="1d600*1d600")


async def _crowd(table):
    """2,000 sheets of 100 skills, each its own."""
    await table.run(NARRATOR, "campaign create", name="La Foule", system="forum")
    for part in range(4):
        rows = (
            f"Figurant {part}-{n},7,7,6,6,yes," + ";".join(f"Art {n}x{skill}" for skill in range(100))
            for n in range(500)
        )
        await _import(table, "name,Physique,Action,Sensoriel,Mental,npc,skills", rows)


async def _import(table, heading, rows):
    sheets = Upload("crowd.csv", "\n".join([heading, *rows]).encode())
    preview = await table.run(NARRATOR, "character import", file=sheets)
    await (await table.discord.tap(table.channel, NARRATOR, preview.message(), "Save"))


def _in_a_crowd(user, path, /, **options):
    async def prepare(table):
        await _crowd(table)
        return _repeated(table, user, path, **options)

    return prepare


async def autocomplete(table):
    await _crowd(table)

    async def command():
        call = await table.discord.autocomplete(table.channel, PLAYERS[0], "character show", "character")
        await call

    return command


async def portrait(table):
    await table.run(NARRATOR, "campaign create", name="La Galerie", system="forum")
    await table.run(PLAYERS[0], "character create", name="Modèle", **HERO)
    Image.new("RGBA", (4000, 4000), (9, 9, 9, 9)).save(png := BytesIO(), "PNG")
    padded = png.getvalue().ljust(10 * 2**20, b"\0")
    return _repeated(table, PLAYERS[0], "character edit", portrait=Upload("face.png", padded))


async def campaign_import(table):
    """A small file of 44,000 long entries, each time in another channel, until the server is full."""
    await table.run(NARRATOR, "campaign create", name="Le Pavé", system="forum")
    await table.post(NARRATOR, "narrate", "text")
    [file] = (await table.run(NARRATOR, "campaign export")).files.values()
    *records, end = map(json.loads, gzip.decompress(file).splitlines())
    entry = next(record for record in records if record.get("kind") == "prose")
    more = (entry | {"number": 100 + n, "prose": (PROSE * 20)[:3900]} for n in range(44_000))
    lines = "\n".join(json.dumps(record, ensure_ascii=False) for record in (*records, *more, end))
    upload = Upload("campaign.jsonl.gz", gzip.compress(lines.encode(), 6))

    async def command():
        elsewhere = type(table)(table.discord, table.discord.add_channel(table.channel.guild))
        try:
            await elsewhere.run(NARRATOR, "campaign import", file=upload)
        except Refused as refused:
            assert "500 MB" in str(refused), refused

    return command


LOADS = {
    "batch": batch,
    "effects": effects,
    "own-game": own_game,
    "time": time_passing,
    "night": _in_a_crowd(NARRATOR, "time night", everyone=True),
    "recap": _after_batch(PLAYERS[0], "recap"),
    "verification": _after_batch(PLAYERS[0], "round verify"),
    "correction": correction,
    "transcript": _after_batch(PLAYERS[0], "campaign transcript"),
    "review": review,
    "forecast": forecast,
    "odds": odds,
    "list": _in_a_crowd(PLAYERS[0], "character list"),
    "export": _in_a_crowd(NARRATOR, "campaign export"),
    "autocomplete": autocomplete,
    "portrait": portrait,
    "import": campaign_import,
}
