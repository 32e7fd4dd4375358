"""Plays through the use cases on a real database, without Discord."""

import gzip
import io
import json
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from random import Random

from PIL import Image
from sqlalchemy import func, select

from bot.game.archive import exporting, importing, transcribing
from bot.game.campaigns import setup
from bot.game.characters import adjusting, creating, items, npcs
from bot.game.characters.sheets import TypedSheet
from bot.game.core.context import Caller
from bot.game.core.services import Services
from bot.game.rounds import declarations, resolving
from bot.game.run.game import Game
from bot.game.scenes import directing
from bot.game.story import checks, writing
from bot.game.turns.slots import Typed
from bot.store import bulk, tables
from bot.store.database import Database
from rules.language.catalog import Voice
from rules.state import Slot
from rules.systems import built_in
from rules.text import Refusal
from tests import blank
from tests.rules.systems.custom.table import as_created

NARRATOR, ALICE, BOB = 700_000_000_000_000_001, 700_000_000_000_000_002, 700_000_000_000_000_003
GUILD, HALL, CELLAR = 800_000_000_000_000_001, 900_000_000_000_000_001, 900_000_000_000_000_002
STATS = "Physique 7, Action 7, Sensoriel 6, Mental 6"


@dataclass(frozen=True)
class Seat:
    """A user in a place."""

    game: Game
    caller: Caller

    def at(self, channel, parent=None, **changes):
        return Seat(self.game, replace(self.caller, channel_id=channel, parent_id=parent, **changes))

    def elsewhere(self, server=1):
        return self.at(1000 + server, guild_id=server)

    async def transaction(self, use_case, *args, **kwargs):
        return (
            await self.game.answer(self.caller, lambda v: use_case(v, *args, **kwargs), writes="test")
        ).reply

    async def do(self, use_case, *args, **kwargs):
        return await self.transaction(lambda transaction: use_case(transaction.context(), *args, **kwargs))

    async def ask(self, handler, *args, **kwargs):
        return (await handler(self.game, self.caller, *args, **kwargs)).reply

    async def act(self, action, text=None, secret=False, character=None, **typed):
        return await self.do(declarations.act, action, Typed(**typed), text, secret, character)

    async def resolve(self, narration=None, repeat=1):
        return await self.do(resolving.resolve, narration, repeat, True)

    async def export(self):
        return (await self.ask(exporting.export)).files[0].data

    async def load(self, data):
        return await self.ask(importing.import_campaign, data)

    async def transcript(self, format="html", secrets=False):
        return (await self.ask(transcribing.transcribe, format, secrets, full=True)).files[0].data.decode()

    async def present(self):
        return await self.game.read(self.caller, lambda v: bulk.present(v.session, v.context().campaign))


class Dice:
    """The same faces at every run, whatever the seed."""

    def __init__(self):
        self._random = Random(1)

    def roll(self, labels, sides, band=None):
        return tuple(self._random.randint(1, sides) for _ in labels)


class OpenServer:
    """Everyone can view every channel."""

    def views(self, guild, channel):
        return True

    def admits(self, guild, channel, user):
        return True

    def is_within(self, guild, channel, other):
        return True


class Club:
    def __init__(self, url):
        self.now = datetime(2026, 3, 1, 20, tzinfo=UTC)
        self.database, dice = Database(url), Dice()
        self.game = Game(self.database, Services(built_in(), lambda: self.now, lambda _: dice, dice))
        self.narrator, self.alice, self.bob = (self.seat(user) for user in (NARRATOR, ALICE, BOB))

    def seat(self, user):
        return Seat(self.game, Caller(user, GUILD, HALL, sight=OpenServer()))

    def words(self, *wordings, language="en"):
        return "\n".join(map(Voice(self.game.services.catalog, language), wordings))

    async def rows(self, query):
        return await self.database.read(lambda connection: connection.execute(query).all())

    async def counts(self):
        """Count the rows of each table that has some."""
        counted = {
            name: await self.rows(select(func.count()).select_from(t))
            for name, t in tables.metadata.tables.items()
        }
        return {name: count for name, [(count,)] in counted.items() if count}

    async def dump(self):
        """Return every stored value, as text."""
        stored = [await self.rows(select(table)) for table in tables.metadata.tables.values()]
        return "\n".join(str(tuple(row)) for rows in stored for row in rows)  # A row's own text is abridged.


@asynccontextmanager
async def open_club(url):
    await blank.prepare(url)
    club = Club(url)
    try:
        yield club
    finally:
        await club.database.close()


def picture(colour="teal", side=64):
    Image.new("RGB", (side, side), colour).save(png := io.BytesIO(), "PNG")
    return png.getvalue()


def unpacked(data):
    return [json.loads(line) for line in gzip.decompress(data).splitlines()]


def packed(records):
    return gzip.compress("\n".join(map(json.dumps, records)).encode(), 1)


async def play_the_ford(club):
    """A forum campaign with a bit of everything. It stops in round 3 of a fight, beside a second scene."""
    narrator, alice, bob = club.narrator, club.alice, club.bob
    await narrator.transaction(setup.create, "The Drowned March", "forum", "en")
    await narrator.do(setup.settings, "deadline", "24h")
    await narrator.do(items.define, "Moonfang", "weapon", "bonus 3")
    aelis = TypedSheet(STATS, "Sword, Magic", "Moonfang, armour", "Firebolt (attack)")
    await alice.do(creating.create, creating.Request("Aëlis", aelis, portrait=picture()))
    await bob.do(creating.create, creating.Request("Bran", TypedSheet(STATS, "Axe, Athletics", "axe")))
    await narrator.do(directing.new, "The ford")
    await narrator.do(
        writing.narrate, text="Rain has swollen the river. On the far bank, *two lanterns* sway."
    )
    await alice.do(writing.speak, text="“We cross **now**, or not at all.”")
    await bob.do(checks.check, checks.Request(Typed(using="Athletics")))
    weak = TypedSheet("Physique 0, Action 0, Sensoriel 0, Mental 0", "Spear", "spear")
    await narrator.do(
        npcs.add, "Guard", TypedSheet("Physique 5, Action 5, Sensoriel 4, Mental 4", "Spear", "spear"), 2
    )
    await narrator.do(npcs.add, "Lurker", weak, hidden=True)
    await narrator.do(npcs.save, "Guard 1", "Sentry")
    await alice.act("attack", "She wades in, blade high.", target="Guard 1")
    await bob.act("other", "He palms the signet.", secret=True, detail="steals the ring")
    await bob.do(declarations.move, "behind the cart")
    await narrator.act("other", secret=True, character="Lurker", detail="bides its time")
    await narrator.resolve("Steel rings over the water.")
    await narrator.do(adjusting.adjust, "Guard 1", "wound", "1", "a second wind")
    await alice.act("defend")
    await narrator.resolve()
    cellar = narrator.at(CELLAR, HALL)
    await cellar.do(directing.new, "The cellar")
    await cellar.do(npcs.add, "Rat", weak)
    await bob.at(CELLAR, HALL).do(
        creating.create, creating.Request("Wren", TypedSheet(STATS, "Knife", "knife"))
    )
    await bob.at(CELLAR, HALL).act("attack", "A squeak, a lunge.", character="Wren", target="Rat")
    await alice.act("attack", "Once more, into the current.", target="Guard 2")


async def play_at_random(club, system, rng, rounds):
    """Play any system with its ready-made sheets, trying every action with what it offers."""
    narrator, language = club.narrator, rng.choice(["en", "fr"])
    system = as_created(club.game.services.systems[system], language)
    await narrator.transaction(setup.create, "Anything", system.key, language)
    for seat, pregen in zip((club.alice, club.bob), system.pregens, strict=False):
        await seat.do(creating.create, creating.Request(f"Hero {pregen.key}", pregen=pregen.key))
    for index, foe in enumerate(rng.sample(system.bestiary, 3)):
        await narrator.do(npcs.add, f"Foe {foe.key}", TypedSheet(), template=foe.key, hidden=not index)
    for number in range(rounds + 1):
        if number:
            await narrator.resolve(repeat=rng.choice([1, 1, 3]))
        for _ in range(12):
            with suppress(Refusal):
                await narrator.do(_act_at_random, rng)


def _act_at_random(table, rng):
    state = table.state(table.scene_here)
    actor, target = rng.choice([*state.cast.values()]), rng.choice([*state.cast])
    action = rng.choice([*table.system.actions, *[table.system.action("attack")] * 5])
    offers = {slot: action.options(state, actor, slot) for slot in Slot}
    typed = {
        s: rng.choice(o).key for s, o in offers.items() if o and (s in action.needs or rng.random() < 0.3)
    }
    typed["target"] = target if action.aim.name != "NONE" else None
    return declarations.act(table, action.key, Typed(**typed), None, rng.random() < 0.2, actor.id)
