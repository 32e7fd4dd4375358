"""Over random play in each game, correcting and reopening lose nothing and duplicate nothing.

The test keeps its own ledger from the commands that it types. Only what a round does is read from the bot.
`MENDING_SEEDS=1-20 pytest tests/e2e/rounds/test_random_mending.py` plays more games.
"""

import os
import random
import re
from collections import Counter
from copy import deepcopy
from dataclasses import dataclass, field

import pytest
from sqlalchemy import select

from bot.store import tables
from rules.character import Character
from rules.systems import built_in
from tests.e2e.steps import as_fact, transcript
from tests.rules.systems.custom.table import as_created

FIRST_SEED, _, LAST_SEED = os.environ.get("MENDING_SEEDS", "1").partition("-")
SEEDS = range(int(FIRST_SEED), int(LAST_SEED or FIRST_SEED) + 1)
ROUNDS = 5
GOODS = ("Gold", "Potion", "Gem")
PLACES = ("the bridge", "the tower")
DRINK = {"forum": "potion", "custom": "Drink"}


@dataclass
class Account:
    """What one character has."""

    goods: Counter = field(default_factory=Counter)
    place: str = ""
    effects: dict = field(default_factory=dict)
    """The rounds that each has left."""


class Story:
    """The order that the transcript must have."""

    def __init__(self):
        self.told, self.undone, self.held, self.narrations = [], [], [], set()
        self.posts, self.last_posts, self.held_posts, self.stale = {}, {}, {}, set()
        self.report = self.count = 0

    def word(self):
        self.count += 1
        return f"Word{self.count}x"

    def add(self, word, is_narration=False):
        self.told.append(word)
        self.narrations |= {word} if is_narration else set()

    def declare(self, name, word):
        """New prose replaces a turn's own. That of an earlier take is undone."""
        old, self.posts[name] = self.posts.get(name), word
        if old and old not in self.stale:
            self.told[self.told.index(old)] = word
            return
        if old:
            self.told.remove(old)
            self.undone.append(old)
        self.add(word)

    def resolve(self, narrations):
        self.report = len(self.told)
        self.told += ["###", *narrations, *self.held]
        self.narrations |= set(narrations)
        self.last_posts, self.posts, self.held, self.held_posts = self.posts, self.held_posts, [], {}

    def reopen(self):
        """Return the narrations that are undone."""
        self.told, later = self.told[: self.report], self.told[self.report + 1 :]
        self.held = [word for word in later if word not in self.narrations]
        self.held_posts, self.posts = self.posts, self.last_posts
        self.stale |= set(self.posts.values())
        self.undone += (undone := [word for word in later if word in self.narrations])
        return undone


class Play:
    def __init__(self, table, system, seed):
        self.table, self.narrator, self.rng = table, table.narrator, random.Random(f"{system} {seed}")
        self.key, self.system = system, as_created(built_in()[system], "en")
        self.heroes = {"Ana": table.alice, "Bran": table.bob}
        self.story, self.seen, self.foes = Story(), Counter(), 0
        self.ledger, self.standing = {}, set()
        self.drinkers = set()

    async def begin(self):
        await self.narrator.do("campaign create", name="Ledger", system=self.key)
        for name, user in self.heroes.items():
            await user.do("character create", name=name, pregen=self.rng.choice(self.system.pregens).key)
        await self.narrator.do("scene places", names=", ".join(PLACES))
        await self.narrator.do("counter", character="heroes", name="Gold", value="20")
        await self.narrator.do("item give", character="heroes", item="Potion", count=2)
        self.ledger = await self.read()

    async def read(self):
        rows, accounts = await self.table.rows(select(tables.characters)), {}
        for row in rows:
            held = {e.name: e.count for e in row.sheet.gear} | {c.name: c.value for c in row.play.counters}
            goods = +Counter({name: held.get(name, 0) for name in GOODS})
            accounts[row.name] = Account(
                goods, row.play.position, {e.name: e.rounds for e in row.play.effects}
            )
        able = (row for row in rows if self.system.can_act(Character("", "", row.sheet).with_play(row.play)))
        self.standing = {row.name for row in able}
        return accounts

    async def round_number(self):
        [(number,)] = await self.table.rows(select(tables.scenes.c.round))
        return number

    def someone(self):
        return self.rng.choice(list(self.ledger))

    # What happens between rounds

    async def foe_arrives(self):
        self.foes += 1
        name, kinds = (
            f"Foe{'abcdefghijklmnopqrstuvwxyz'[self.foes]}",
            [one.key for one in self.system.bestiary],
        )
        await self.narrator.do("npc add", name=name, template="wolf" if "wolf" in kinds else kinds[0])
        await self.narrator.do("counter", character=name, name="Gold", value="9")
        await self.narrator.do("item give", character=name, item="Potion")
        self.ledger[name] = Account(Counter(Gold=9, Potion=1))
        self.standing.add(name)

    async def reward(self):
        name, what = self.someone(), self.rng.choice(GOODS)
        if what == "Gold":
            await self.narrator.do("counter", character=name, name=what, value="+1")
        else:
            await self.narrator.do("item give", character=name, item=what)
        self.ledger[name].goods[what] += 1

    async def spend(self):
        if self.ledger[name := self.rng.choice(list(self.heroes))].goods["Gold"]:
            await self.heroes[name].do("counter", character=name, name="Gold", value="-1")
            self.ledger[name].goods -= Counter(Gold=1)

    async def give(self, giver=None):
        giver = giver or self.rng.choice(list(self.heroes))
        receiver = self.rng.choice([name for name in self.heroes if name != giver])
        if goods := list(self.ledger[giver].goods):
            await self.hand(giver, receiver, what := self.rng.choice(goods))
            self.gifts.append((giver, receiver, what))

    async def hand(self, giver, receiver, what):
        await self.narrator.do("give", character=giver, to=receiver, what=what)
        self.ledger[giver].goods -= Counter([what])
        self.ledger[receiver].goods[what] += 1

    async def loot(self):
        for name in sorted(self.stood - self.standing - self.heroes.keys()):
            await self.give(name)

    async def place(self):
        if not self.ledger[name := self.someone()].place:
            await self.narrator.do("move", character=name, to=(place := self.rng.choice(PLACES)))
            self.ledger[name].place = self.before.get(name, Account()).place = place

    async def effect(self):
        name = self.rng.choice(sorted(self.standing))
        borne, earlier = self.ledger[name].effects, self.before.get(name, Account()).effects
        if borne and self.rng.random() < 0.4:
            await self.narrator.do(
                "effect remove", character=name, name=(gone := self.rng.choice(list(borne)))
            )
            del borne[gone]
            earlier.pop(gone, None)
        else:
            charm, rounds = self.story.word().replace("Word", "Charm"), self.rng.randint(1, 4)
            await self.narrator.do("effect add", character=name, name=charm, rounds=rounds)
            borne[charm] = earlier[charm] = rounds

    async def speak(self):
        await self.rng.choice(list(self.heroes.values())).do("say", text=(word := self.story.word()))
        self.story.add(word)

    async def narrate(self):
        number = await self.round_number()
        await self.narrator.do("narrate", text=(word := self.story.word()))
        self.story.add(word, is_narration=True)
        if await self.round_number() != number:  # It has ended a calm round.
            self.can_mend, self.story.posts, self.ledger = False, {}, await self.read()

    async def declare(self, name=None):
        name = name or self.rng.choice(list(self.heroes))
        user, word, (action, options) = self.heroes[name], self.story.word(), self.action_for(name)
        if not (await user.run("act", action=action, text=word, **options)).refused:
            self.story.declare(name, word)
            if self.rng.random() < 0.2:
                await user.do("move", to=self.rng.choice(PLACES))

    def action_for(self, name):
        foes = sorted(self.standing - self.heroes.keys())
        if self.key in DRINK and self.rng.random() < 0.3:
            self.drinkers.add(name)
            return DRINK[self.key], {"using": "Potion"}
        return ("attack", {"target": self.rng.choice(foes)}) if foes else ("pass", {})

    # Rounds

    async def resolve(self):
        rng, story = self.rng, self.story
        assert await self.read() == self.ledger
        self.before, self.stood = deepcopy(self.ledger), self.standing
        words = [story.word()] if rng.random() < 0.5 else []
        options = {"narration": words[0]} if words else {}
        receipt = await self.narrator.do("round resolve", force=True, repeat=rng.choice([1, 8]), **options)
        if rng.random() < 0.5:
            words.append(story.word())
            await (await receipt.tap("Tell what happened")).submit(text=words[-1])
        story.resolve(words)
        self.drunk, self.gifts, self.can_mend = Counter(), [], True
        await self.note_round()

    async def note_round(self):
        """A round moves people and wears effects out, but takes no goods other than a drinker's potion."""
        now = await self.read()
        for name, account in self.ledger.items():
            unused = account.goods + Counter(Potion=self.drunk[name])
            self.drunk[name] = unused["Potion"] - now[name].goods["Potion"]
            assert self.drunk[name] in ((0, 1) if name in self.drinkers else (0,))
            assert now[name].goods == unused - Counter(Potion=self.drunk[name])
        self.ledger = now

    async def mend(self, command, **options):
        """Return the answer, once the gifts that stand in the way have been handed back."""
        seen = await self.narrator.run(command, **options)
        if seen.refused:
            assert await self.read() == self.ledger
        if seen.refused and "/give" in seen:
            assert self.gifts, seen
            self.seen["refusals"] += 1
            for giver, receiver, what in reversed(self.gifts):
                if self.ledger[receiver].goods[what]:
                    await self.hand(receiver, giver, what)
                    self.gifts.remove((giver, receiver, what))
            seen = await self.narrator.run(command, **options)
        assert self.can_mend or seen.refused
        return seen

    def require_no_loot_kept(self):
        """A looted foe who stands again is short of nothing."""
        for name in {giver for giver, _, _ in self.gifts} & self.standing - self.heroes.keys():
            assert not self.before[name].goods - self.ledger[name].goods

    async def correct_nothing(self):
        seen = await self.mend("round correct")
        assert not seen.refused or "just the same" in seen or not self.can_mend, seen
        assert await self.read() == self.ledger

    async def correct(self):
        action, options = self.action_for(name := self.rng.choice(list(self.heroes)))
        options |= {"modifier": self.rng.choice([-99, 99])} if action == "attack" else {}
        if (await self.mend("round correct", character=name, action=action, **options)).refused:
            return
        earlier = self.ledger
        await self.note_round()
        self.require_no_loot_kept()
        for one, account in self.before.items():
            assert self.ledger[one].place or not account.place
            assert self.ledger[one].effects.keys() >= {k for k, n in account.effects.items() if n > 8}
            given_since = {k for k, n in earlier[one].effects.items() if n == account.effects.get(k)}
            assert given_since <= self.ledger[one].effects.keys()
        self.seen["corrections"] += 1

    async def reopen(self):
        seen = await self.mend("round reopen", force=True)
        if seen.refused:
            assert not self.can_mend or self.gifts, seen
            return
        for name, then in self.before.items():
            goods = self.ledger[name].goods + Counter(Potion=self.drunk[name])
            self.ledger[name] = Account(goods, then.place, then.effects)
        assert await self.read() == self.ledger
        self.require_no_loot_kept()
        assert re.findall(r"Word\d+x", await seen.whole()) == self.story.reopen()
        self.seen["reopenings"] += 1
        await self.rng.choice([self.declare, self.speak])()
        await self.resolve()

    async def play_round(self):
        if not self.standing - self.heroes.keys():
            await self.foe_arrives()
        for name in self.heroes:
            await self.declare(name)
        await self.resolve()
        between = (self.reward, self.spend, self.give, self.place, self.effect, self.speak, self.narrate)
        for mend in self.rng.choices([self.correct_nothing, self.correct, self.reopen], [1, 2, 3], k=2):
            for step in (self.loot, *self.rng.sample([*between, self.declare], 3)):
                await step()
            await mend()


@pytest.mark.slow
@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("system", built_in())
async def test_mending_loses_nothing_duplicates_nothing_and_keeps_the_story_in_order(table, system, seed):
    play = Play(table, system, seed)
    await play.begin()
    for _ in range(ROUNDS):
        await play.play_round()
    story, text = play.story, await transcript(table.alice)
    assert re.findall(r"Word\d+x|###", as_fact(text)) == story.told
    assert sorted(re.findall(r"Word\d+x", text)) == sorted({*story.told, *story.undone} - {"###"})
    recap = await (await table.alice.do("recap", rounds=50)).whole()
    assert sorted(re.findall(r"Word\d+x", recap)) == sorted(set(story.told) - {"###"})
    assert play.seen["reopenings"] + play.seen["corrections"] >= 2, play.seen
