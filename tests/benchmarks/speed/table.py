"""The table that the benchmarks play at.

A refusal would be quick, so every answer is checked not to be one, and prose must reach the channel.
Nothing else is assumed about the wording or the layout of answers.
"""

import asyncio
import itertools
from functools import partial

from rules.language.catalog import Catalog

NARRATOR, PLAYERS = 1, (11, 12, 13, 14)
HEROES = ("Aëlis", "Bran", "Cyrielle", "Doran")
GUARDS = tuple(f"Garde {number}" for number in range(1, 5))
HERO = {
    "stats": "Physique 7, Action 7, Sensoriel 6, Mental 6",
    "skills": "Épée, Athlétisme, Magie",
    "gear": "épée, armure, corde",
    "spells": "Trait de feu (attaque)",
}
EQUAL_GUARD = {"stats": HERO["stats"], "skills": "Lance", "gear": "lance, corde"}
UNBEATABLE_GUARD = EQUAL_GUARD | {"stats": "Physique 30, Action 30, Sensoriel 30, Mental 30"}
"""For a fight that lasts as long as it is needed."""
PROSE = "Elle contourne le puits, feinte à gauche et frappe sous la garde. " * 3
_REFUSAL_START = Catalog(["bot"]).format("en", "refused", {"reason": "\0"}).partition("\0")[0]
_serial = itertools.count()


class Refused(AssertionError):
    pass


class Messages(dict):
    """A channel's messages, which can be waited for without polling."""

    def __init__(self, messages):
        super().__init__(messages)
        self._awaited = {}

    def expect(self, word):
        return self._awaited.setdefault(word, asyncio.get_running_loop().create_future())

    def __setitem__(self, key, message):
        super().__setitem__(key, message)
        for word in [word for word in self._awaited if word in str(message.payload)]:
            self._awaited.pop(word).set_result(None)


class Table:
    """Four players and a narrator in one channel."""

    def __init__(self, discord, channel):
        self.discord, self.channel = discord, channel
        channel.messages = Messages(channel.messages)

    async def run(self, user, path, /, **options):
        """Send a command, and return its call once it is answered."""
        call = await (await self.discord.command(self.channel, user, path, **options))
        if call.text.startswith(_REFUSAL_START):
            raise Refused(f"/{path}: {call.text}")
        return call

    async def post(self, user, path, prose_option, /, **options):
        """Send a command with prose, and return its call once that prose is in the channel."""
        word = f"mot{next(_serial)}x"
        posted = self.channel.messages.expect(word)
        call = await self.run(user, path, **options, **{prose_option: PROSE + word})
        await asyncio.wait_for(posted, 60)
        return call

    async def act(self, player, target=GUARDS[0], **options):
        return await self.post(player, "act", "text", action="attack", target=target, **options)

    async def defend_with_guard(self):
        return await self.run(NARRATOR, "act", action="defend", character=GUARDS[1])

    async def suggest(self, user, option, typed):
        call = await (await self.discord.autocomplete(self.channel, user, "act", option, **{option: typed}))
        assert call.answers[0]["choices"], f"no {option} suggested"
        return call

    async def resolve(self, **options):
        return await self.post(NARRATOR, "round resolve", "narration", **options)

    async def play_round(self):
        """The heroes attack, and the guards follow their orders."""
        for player in PLAYERS:
            await self.act(player)
        await self.resolve(force=True)

    async def set_up(self, guard):
        """Make a forum campaign with four heroes and four guards."""
        await self._check_that_refusals_are_seen()
        await self.run(NARRATOR, "campaign create", name="La Marche", system="forum")
        for player, name in zip(PLAYERS, HEROES, strict=True):
            await self.run(player, "character create", name=name, **HERO)
        await self.run(NARRATOR, "npc add", name="Garde", count=len(GUARDS), **guard)

    async def _check_that_refusals_are_seen(self):
        try:
            await self.run(NARRATOR, "round review")  # There is no campaign yet.
        except Refused:
            return
        raise AssertionError("The benchmark no longer recognises a refusal")


ROUND = [
    *(partial(Table.act, player=player, target=guard) for player, guard in zip(PLAYERS, GUARDS, strict=True)),
    *(
        partial(Table.act, player=NARRATOR, character=guard, target=hero)
        for guard, hero in zip(GUARDS, HEROES, strict=True)
    ),
    Table.resolve,
]
"""The nine commands of a round of four against four, all with prose. Each takes a table."""
