"""A narrator and three players type and tap at random, in each system. Nothing may break or leak.

`WALK_SEEDS=100-140 WALK_STEPS=600 pytest tests/e2e/test_random_play.py` takes longer walks.
"""

import logging
import os
import random
import secrets

import pytest
from sqlalchemy import select

from bot.store import tables
from bot.store.rows import Status
from rules.systems import built_in
from tests.e2e.table import controls, is_board, words
from tests.rules.systems.custom.table import as_created

FIRST_SEED, _, LAST_SEED = os.environ.get("WALK_SEEDS", "1").partition("-")
SEEDS = range(int(FIRST_SEED), int(LAST_SEED or FIRST_SEED) + 1)
STEPS = int(os.environ.get("WALK_STEPS", "60"))

# A weight, a command, and its options in the order they are filled. A `?` marks one that is often left out.
PLAYERS = [
    (14, "act", "action target? using? stat? detail? text? secret?"),
    (3, "move", "to"),
    (2, "check", "skill stat? difficulty? secret?"),
    (2, "orders", "action? target? stance?"),
    (1, "say", "text?"),
    (1, "away", "until?"),
    (1, "recap", "secrets?"),
    (1, "vote", "question choices"),
    (1, "help", ""),
    (1, "campaign show", ""),
    (1, "round verify", ""),
    (1, "character show", "character?"),
    (1, "character list", ""),
    (1, "character create", "name pregen"),
    (1, "character edit", "name? gear? skills? spells?"),
    (1, "character use", "character"),
    (1, "character lend", "user?"),
    (0.3, "character retire", ""),
]
NARRATOR = [
    (10, "act", "character action target? using? detail? text? secret?"),
    (12, "round resolve", "force repeat? narration?"),
    (8, "round review", ""),
    (3, "round correct", ""),
    (3, "round correct", "character target? modifier? waive?"),
    (4, "round reopen", "force?"),
    (1, "round deadline", "when"),
    (1, "round status", ""),
    (1, "campaign end", "undo"),
    (1, "move", "character to"),
    (2, "check", "character skill difficulty? secret? call?"),
    (2, "npc add", "name template count? side?"),
    (1, "npc reveal", "character scores?"),
    (1, "npc remove", "character"),
    (1, "fight start", "first?"),
    (1, "fight order", "order"),
    (1, "fight end", ""),
    (0.5, "scene new", "title? adventure?"),
    (2, "scene add", "character"),
    (1, "scene remove", "character"),
    (1, "time pass", "duration everyone?"),
    (1, "time night", "everyone?"),
    (3, "adjust", "character track value reason?"),
    (3, "campaign settings", "rule value"),
    (1, "character edit", "character side? gear? skills? spells?"),
    (2, "character approve", "character refuse?"),
    (1, "item take", "character item"),
    (1, "orders", "character action? target? stance?"),
    (1, "recap", "secrets?"),
]
NAMES = [
    "Garde",
    "Garde",
    "Loup",
    "🐺",
    "D’Arvor",
    "@everyone **||",
    "Très long nom " + "é" * 43,
    "12",
    "A, B",
]
PROSE = ["Il avance.", "**Gras** <@1> @here", "🔥" * 300, "mot " * 999, " "]
TYPED = {
    "name": NAMES,
    "title": NAMES,
    "text": PROSE,
    "narration": PROSE,
    "to": ["la porte", "-", "🌲" * 200],
    "question": NAMES,
    "choices": ["oui, non", "@here | **a** | 🐺", "seul"],
    "undo": [True],
    "reason": ["oubli", "`"],
    "until": ["2 h", "back", "3 jours"],
    "when": ["10 min", "24h", "off"],
    "duration": ["10 min", "3 h", "40 days"],
    "gear": ["", "potion ×2, armure, bouclier", "épée, arc, dague"],
    "skills": ["", "Magie, Médecine, Épée", "Esquive 50"],
    "spells": ["", "Trait de feu (attaque), Baume (soin)"],
    "count": [1, 2, 9],
    "repeat": [2, 6],
    "modifier": [-999, -2, 5, 999],
    "force": [True, True, True, False],
    **{flag: [True] for flag in ("secret", "secrets", "call", "waive", "adventure", "everyone", "refuse")},
    "scores": [True, False],
}
ODD = ["", "0", "2", "1d6", "12 h", "?"]
SLOTS = ("using", "stat", "detail", "difficulty", "stance")
HIDDEN = "Zyx"


class Walk:
    """Plays at random, and checks after every interaction what must always hold."""

    def __init__(self, table, seed, places):
        self.table, self.random, self.places = table, random.Random(seed), places
        self.players = [table.alice, table.bob, table.user("chloé", "fr")]
        self.unrevealed, self.lurkers = set(), 0
        self.stored = None

    async def begin(self, system):
        narrator, language = self.table.narrator, self.pick(["en", "fr"])
        await narrator.do("campaign create", name="Hasard", system=system, language=language)
        game = as_created(built_in()[system], language)
        foes = [foe.key for foe in game.bestiary]
        self.guard, self.wolf = ("guard", "wolf") if "guard" in foes else foes[:2]
        for player, name in zip(self.players, ("Aëlis", "Bran", "Chloé"), strict=True):
            await player.do("character create", name=name, pregen=self.pick(game.pregens).key)
        await narrator.do("npc add", name="Garde", count=3, template=self.guard)
        await self.hide(self.table.channel)

    def pick(self, choices):
        return self.random.choice(list(choices))

    def chance(self, odds):
        return self.random.random() < odds

    async def step(self):
        user = self.table.narrator if self.chance(0.5) else self.pick(self.players)
        place = self.places[self.chance(0.1)]
        if self.chance(0.03):
            await self.table.wait(minutes=self.pick([11, 25 * 60]))
            await self.check()
        elif self.chance(0.02):
            await self.hide(place)
        elif self.chance(0.15):
            await self.check(await self.strike(user, place))
        else:
            seen = await (self.tap_a_post if self.chance(0.3) else self.type_a_command)(user, place)
            while seen:
                await self.check(seen)
                seen = (
                    await self.go_on(seen)
                    if self.chance(0.4 if seen.text.startswith("✅") else 0.9)
                    else None
                )

    async def strike(self, user, place):
        """Attack the likeliest target, or bring on foes, since chance alone starts few fights."""
        if user is self.table.narrator:
            return await user.run("npc add", place=place, name="Garde", template=self.guard)
        target = next(iter(await user.suggest("act", "target", place=place)), "?")
        return await user.run("act", place=place, action="attack", target=target)

    async def hide(self, place):
        self.lurkers += 1
        name = f"{HIDDEN}{self.lurkers}x"
        seen = await self.table.narrator.run(
            "npc add", place=place, name=name, template=self.wolf, hidden=True
        )
        self.unrevealed.add(name)
        await self.check(seen)

    async def type_a_command(self, user, place):
        recipes = NARRATOR if user is self.table.narrator else PLAYERS
        [(_, command, wanted)] = self.random.choices(recipes, [weight for weight, *_ in recipes])
        options = {}
        for option in wanted.split():
            if option.endswith("?") and self.chance(0.3 if option == "target?" else 0.7):
                continue
            options |= await self.fill(user, place, command, option.rstrip("?"), options)
        print(user.actor.name, place.name, command, repr(options)[:300])
        return await user.run(command, place=place, **options)

    async def fill(self, user, place, command, option, filled):
        if option == "user":
            return {"to": self.pick(self.players).actor}
        if option in TYPED:
            return {option: self.pick(TYPED[option])}
        offered = await user.suggest(command, option, place=place, **filled)
        self.check_secrets(user, "\n".join(offered))
        if not offered:
            return {} if option in SLOTS and self.chance(0.9) else {option: self.pick(ODD[1:])}
        label = (
            next(iter(offered)) if option in ("action", "target") and self.chance(0.4) else self.pick(offered)
        )
        return {option: label if self.chance(0.2) else offered[label]}

    async def tap_a_post(self, user, place):
        posts = [post for post in self.table.posts(place) if controls(post)]
        boards = [post for post in posts if is_board(post)]
        if not boards:
            return None
        return await self.use(user, boards[-1] if self.chance(0.8) else self.pick(posts[-8:]))

    async def go_on(self, seen):
        if seen.form:
            return await self.submit(seen)
        messages = [message for message in seen.messages if controls(message)]
        return await self.use(seen.user, self.pick(messages)) if messages else None

    async def use(self, user, message):
        control = self.pick(controls(message))
        chosen = self.pick(control["options"])["value"] if "options" in control else None
        print(user.actor.name, "taps", control["custom_id"], chosen)
        action = (
            user.actor.select(message, [chosen], custom_id=control["custom_id"])
            if chosen
            else user.actor.click(message, custom_id=control["custom_id"])
        )
        return await user.interact(action, message if hasattr(message, "channel_id") else None)

    async def submit(self, seen):
        self.check_secrets(seen.user, repr(seen.form))
        values = {}
        for box in (row["component"] for row in seen.form["components"]):
            filled = box.get("value") or any(option.get("default") for option in box.get("options", ()))
            if (box.get("required") and not filled) or self.chance(0.3):
                choices = [option["label"] for option in box.get("options", ())]
                values[box["custom_id"]] = self.pick(choices or TYPED.get(box["custom_id"], ODD))
                values[box["custom_id"]] = str(values[box["custom_id"]]) or "x" * box.get("required", 0)
        print(seen.user.actor.name, "submits", seen.form["custom_id"], repr(values)[:300])
        return await seen.submit(**values)

    async def check(self, seen=None):
        scenes = await self.table.rows(select(tables.scenes))
        characters = await self.table.rows(select(tables.characters))
        self.unrevealed -= {row.name for row in characters if not row.play.hidden}
        for scene in scenes:
            cast = {row.id: row for row in characters if row.scene_id == scene.id}
            assert all(row.status == Status.ACTIVE for row in cast.values())
            assert cast or not scene.fight
            for lines in (scene.queue, scene.held):
                assert all(line.actor in cast for line in lines)
                assert len({line.slot for line in lines}) == len(lines)
        assert not await self.table.rows(select(tables.outbox))
        stored = [(s.round, s.queue, s.held, s.fight) for s in scenes], characters
        if seen:
            print("   ", seen.text[:150].replace("\n", " / "))
            assert seen.private
            assert seen.form or seen.text
            assert not seen.refused or stored == self.stored
            self.check_secrets(seen.user, seen.text)
        self.stored = stored
        if self.unrevealed:
            recent = (post for place in self.places for post in self.table.posts(place)[-12:])
            self.check_secrets(None, "\n".join(map(words, recent)))

    def check_secrets(self, reader, text):
        assert reader is self.table.narrator or not [name for name in self.unrevealed if name in text], text


@pytest.mark.slow
@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("system", built_in())
async def test_random_play_breaks_nothing_and_leaks_nothing(table, system, seed, monkeypatch, caplog):
    entropy = random.Random(seed)  # Ids and the rounds' seeds, so that a failing walk can be taken again.
    monkeypatch.setattr(secrets, "token_hex", lambda size: entropy.randbytes(size).hex())
    monkeypatch.setattr(secrets, "randbelow", entropy.randrange)
    walk = Walk(table, f"{system} {seed}", [table.channel, await table.thread()])
    await walk.begin(system)
    for _ in range(STEPS):
        await walk.step()
        assert not [record for record in caplog.records if record.levelno >= logging.WARNING]
    assert any(
        "Round" in words(post) or "Tour" in words(post) for post in table.posts() if not is_board(post)
    )
    assert set(table.pings()) <= {user.id for user in (table.narrator, *walk.players)}
