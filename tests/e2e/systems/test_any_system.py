"""In every system, a round can be mended: seeded games played through the use cases, on a real database."""

from collections import Counter
from contextlib import suppress
from datetime import UTC, datetime
from random import Random

import pytest

from bot.game.campaigns import setup
from bot.game.characters import adjusting, creating, npcs
from bot.game.characters.sheets import TypedSheet
from bot.game.core.context import Caller
from bot.game.core.services import Services
from bot.game.rounds import corrections, declarations, resolving
from bot.game.rulebook import changing
from bot.game.run.game import Game
from bot.game.scenes import directing
from bot.game.turns.slots import Typed
from bot.store.database import Database
from bot.store.upkeep.migrate import migrate
from rules.action import ATTACK, Aim
from rules.dice.source import SeededDice
from rules.state import Slot
from rules.systems import built_in
from rules.text import Refusal
from rules.written import WrittenSystem
from tests.e2e.snowball import Snowball
from tests.rules.systems.custom.table import other_games

SYSTEMS = {**built_in(), "snowball": Snowball(), **other_games()}
GAMES, ROUNDS = 6, 5


class RandomGame:
    """A campaign in a channel of its own, where the narrator declares anything for anyone."""

    def __init__(self, game, system, channel, rng):
        self.game, self.system, self.rng = game, system, rng
        self.caller = Caller(user_id=1, guild_id=1, channel_id=channel)

    async def do(self, use_case, *args, **options):
        await self.game.write(
            self.caller, lambda transaction: use_case(transaction.context(), *args, **options), "test"
        )

    async def stored(self):
        def read(transaction):
            table = transaction.context()
            scene = table.scene_here
            cast = {row.id: row.character for row in table.cast(scene)}
            return {"cast": cast, "fight": scene.fight, "queue": scene.queue, "round": scene.round}

        return await self.game.read(self.caller, read)

    async def begin(self, pregens):
        rng, system = self.rng, self.system
        await self.game.write(self.caller, lambda transaction: setup.create(transaction, "Saga", system.key))
        if isinstance(system, WrittenSystem):
            await self.do(changing.propose, system.text, changing.REPLACED)
        for rule in system.house_rules:
            if isinstance(rule.default, bool):
                await self.do(setup.settings, rule.key, rng.choice(["on", "off"]))
        for name, pregen in zip(("Ana", "Bo"), pregens, strict=True):
            await self.do(creating.create, creating.Request(name, pregen=pregen.key))
        for name, hidden in (("Grub", False), ("Lurk", rng.random() < 0.5)):
            await self.do(
                npcs.add, name, TypedSheet(), template=rng.choice(system.bestiary).key, hidden=hidden
            )
        for hero in ("Ana", "Bo"):  # So that heroes have wounds to heal, and fall within a few rounds.
            await self.do(self._shift_first_gauge, hero)

    def _shift_first_gauge(self, table, hero):
        row = next(row for row in table.roster() if row.name == hero)
        gauge = adjusting.gauges(table, row)[0]
        adjusting.adjust(table, hero, gauge.key, str(self.rng.randint(1, gauge.high // 2 + 1)))

    async def declare(self):
        """Give most characters an action: the first of ten random ones that is legal."""

        def for_each(table):
            for actor in table.state(table.scene_here).cast:
                for _ in range(self.rng.choice([0, 10, 10, 10])):
                    with suppress(Refusal):
                        self._declare_something(table, actor)
                        break

        await self.do(for_each)

    def _declare_something(self, table, actor):
        rng, state = self.rng, table.state(table.scene_here)
        action = rng.choice([*self.system.actions, *[self.system.action(ATTACK)] * 2])
        slots = {slot: action.options(state, state.cast[actor], slot) for slot in Slot}
        typed = {
            s: rng.choice(o).key for s, o in slots.items() if o and (s in action.needs or rng.random() < 0.2)
        }
        if action.aim is not Aim.NONE:
            typed["target"] = rng.choice([*state.cast, "", ""])
        declarations.act(table, action.key, Typed(**typed), secret=rng.random() < 0.15, character=actor)
        if rng.random() < 0.2:
            declarations.move(table, rng.choice(["the bridge", "the well"]), actor)


@pytest.fixture
async def database(tmp_path):
    url = f"sqlite:///{tmp_path / 'table.db'}"
    await migrate(url)
    database = Database(url)
    yield database
    await database.close()


def what_changed(before, after):
    fled = before["cast"].keys() - after["cast"].keys()
    assert not fled or (after["fight"] is None and all(before["cast"][one].npc for one in fled))
    pairs = [(before["cast"][one], after["cast"][one]) for one in after["cast"]]
    parts = ("tracks", "sheet", "position", "hidden")
    changed = {part for part in parts for old, new in pairs if getattr(old, part) != getattr(new, part)}
    return changed | ({"fight"} if before["fight"] != after["fight"] else set())


@pytest.mark.slow
@pytest.mark.parametrize("system", SYSTEMS.values(), ids=SYSTEMS)
async def test_correcting_nothing_changes_nothing_and_reopening_restores_all(system, database, monkeypatch):
    rng, seen = Random(1), Counter()
    # Ids and seeds decide the dice.
    monkeypatch.setattr("secrets.token_hex", lambda size: rng.randbytes(size).hex())
    game = Game(
        database, Services(SYSTEMS, lambda: datetime(2030, 1, 1, tzinfo=UTC), fresh_dice=SeededDice("00"))
    )
    for number in range(GAMES):
        play = RandomGame(game, system, number + 1, rng)
        await play.begin([system.pregens[(number + step) % len(system.pregens)] for step in (0, 1)])
        for _ in range(ROUNDS):
            await play.declare()
            before = await play.stored()
            await play.do(resolving.resolve, repeat=rng.choice([1, 1, 4]), force=True)
            after = await play.stored()
            with pytest.raises(Refusal, match="correct-nothing"):  # The same dice, report and outcome.
                await play.do(corrections.correct, None, Typed())
            assert await play.stored() == after
            await play.do(corrections.reopen, force=True)
            assert await play.stored() == before
            await play.do(resolving.resolve, force=True)
            seen.update(what_changed(before, after))
            with suppress(Refusal):
                await play.do(directing.pass_time, rng.choice(["1h", "1 day"]))
    # The games must have given reopening something to undo. Only the forum's rounds use up gear.
    assert seen.keys() >= {
        "tracks",
        "position",
        "hidden",
        "fight",
        *(["sheet"] if system.key == "forum" else []),
    }
