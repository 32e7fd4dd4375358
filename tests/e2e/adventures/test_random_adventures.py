"""Players with no narrator tap at random through the ready-made adventures, and through random files.

`ADVENTURE_SEEDS=100-120 pytest tests/e2e/adventures/test_random_adventures.py` plays more tables.
"""

import os
import random
from collections import Counter

import pytest

from rules.systems import built_in
from tests.e2e.adventures.players import Players
from tests.e2e.adventures.random_files import PRIZES, random_file
from tests.e2e.adventures.steps import load
from tests.e2e.table import controls
from tests.rules.systems.custom.table import game
from tests.sampling import sampled

FIRST_SEED, _, LAST_SEED = os.environ.get("ADVENTURE_SEEDS", "1").partition("-")
SEEDS = range(int(FIRST_SEED), int(LAST_SEED or FIRST_SEED) + 1)
READY = ("bees-en", "toll-bridge-fr", "bees-fr", "toll-bridge-en")
STARTERS = ("2d6", "srd5")
TAPS_TO_AN_ENDING, TAPS_IN_A_RANDOM_FILE = 600, 50


def users(table, count, language="en"):
    """The first is whoever created the campaign."""
    everyone = [table.narrator, table.alice, table.bob, table.user("chloé")][:count]
    table.speak(language if language == "fr" else "en-US", *everyone)
    return everyone


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("ready", sampled(READY))
async def test_a_ready_made_adventure_always_reaches_an_ending(table, ready, seed, caplog):
    name, _, language = ready.rpartition("-")
    count = 1 if name == "bees" else 1 + (seed + 2 * (language == "fr")) % 4
    players = Players(table, f"{ready} {seed}", users(table, count, language), caplog)
    created = await table.narrator.do("campaign create", name="Us", system="forum", language=language)
    [button] = (c for c in controls(created.messages[-1]) if c["custom_id"].endswith(f":{name}"))
    await created.tap(button["label"])
    await players.arrive()
    await players.play(TAPS_TO_AN_ENDING)
    assert players.is_over, players.last_posts()
    await players.desert()


class Hoarders(Players):
    """They bring their own heroes, and count each prize as it comes."""

    def __init__(self, *arguments, pregens):
        super().__init__(*arguments)
        self.pregens, self.held, self.had = pregens, Counter(), Counter()

    async def take_hero(self, user):
        pregen, name = self.pick(self.pregens).key, f"{user.actor.name} the {self.taps}th"
        await self.checked(user.do("character create", name=name, pregen=pregen))

    async def play_again(self):
        """What was had only once can then be had once more. The fallen are left where they lie."""
        self.had.clear()
        await self.tap(self.pick(self.users), *self.pick(self.offered("adventure-again")))
        if not self.scene.bookmark:
            await self.take_hero(self.pick(self.users))

    def check(self):
        super().check()
        gear = (entry for row in self.characters for entry in row.sheet.gear)
        held = sum((Counter({entry.name: entry.count}) for entry in gear), Counter())
        self.had += held - self.held
        self.held = held
        assert all(self.had[prize] <= 1 for prizes in PRIZES.values() for prize in prizes), self.had


@pytest.mark.slow
@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("key", [*(key for key in built_in() if key != "custom"), *STARTERS])
async def test_no_file_halts_the_bot_floods_a_table_or_gives_twice(table, key, seed, caplog):
    source, system = random.Random(f"{key} {seed}"), game(key) if key in STARTERS else built_in()[key]
    await table.narrator.do("campaign create", name="Us", system=system.key)
    if key in STARTERS:
        await table.narrator.do("game use", starter=key)
    print(text := random_file(source, system))
    await load(table, text)
    await table.narrator.do("campaign settings", rule="autopilot", value="on")
    if source.random() < 0.7:
        await table.narrator.do("campaign settings", rule="deadline", value="24h")
    seated = users(table, source.randint(2, 4))[1:]
    players = Hoarders(table, f"{key} {seed}", seated, caplog, pregens=system.pregens)
    await players.arrive()
    await players.play(TAPS_IN_A_RANDOM_FILE)
    while players.taps < TAPS_IN_A_RANDOM_FILE:
        await players.play_again()
        await players.play(TAPS_IN_A_RANDOM_FILE)
    await players.desert()
