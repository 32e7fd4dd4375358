"""The table that the benchmarks play at. Every answer is checked, since a refusal would be quick."""

import asyncio
import itertools

NARRATOR, PLAYERS = 1, (11, 12, 13, 14)
HEROES = ("Aëlis", "Bran", "Cyrielle", "Doran")
HERO = {
    "stats": "Physique 7, Action 7, Sensoriel 6, Mental 6",
    "skills": "Épée, Athlétisme, Magie",
    "gear": "épée, armure, corde",
    "spells": "Trait de feu (attaque)",
}
# Nobody can wound these guards, and they only defend, so the fight lasts as long as it is needed.
GUARD = {
    "stats": "Physique 30, Action 30, Sensoriel 30, Mental 30",
    "skills": "Lance",
    "gear": "lance, corde",
}
PROSE = "Elle contourne le puits, feinte à gauche et frappe sous la garde. " * 3
_FAILURES = ("⚠", "Something went wrong")
_serial = itertools.count()


class Messages(dict):
    """A channel's messages, which can be waited for without polling."""

    def __init__(self, messages):
        super().__init__(messages)
        self._awaited = {}

    def expect(self, text):
        return self._awaited.setdefault(text, asyncio.get_running_loop().create_future())

    def __setitem__(self, key, message):
        super().__setitem__(key, message)
        for text in [text for text in self._awaited if text in message.text]:
            self._awaited.pop(text).set_result(None)


class Table:
    """Four players and a narrator in one channel."""

    def __init__(self, discord, channel):
        self.discord, self.channel = discord, channel
        channel.messages = Messages(channel.messages)

    async def run(self, user, path, expected="", /, **options):
        """Send a command, and return its call once it is answered."""
        call = await (await self.discord.command(self.channel, user, path, **options))
        del self.discord.calls[call.event["token"]]
        assert expected in call.text and not call.text.startswith(_FAILURES), f"/{path}: {call.text}"
        return call

    async def post(self, user, path, expected, prose_option, /, **options):
        """Send a command with prose, and return its call once that prose is in the channel."""
        mark = f"n°{next(_serial)}."
        posted = self.channel.messages.expect(mark)
        call = await self.run(user, path, expected, **options, **{prose_option: PROSE + mark})
        await asyncio.wait_for(posted, 60)
        return call

    async def act(self, player):
        return await self.post(player, "act", "Attack → Garde 1", "text", action="attack", target="Garde 1")

    async def command_guard(self):
        return await self.run(NARRATOR, "act", "Defend", action="defend", character="Garde 2")

    async def suggest(self, user, option, typed):
        call = await (await self.discord.autocomplete(self.channel, user, "act", option, **{option: typed}))
        assert call.answers[0]["choices"], f"no {option} suggested"
        return call

    async def resolve(self):
        return await self.post(NARRATOR, "round resolve", "Round", "narration", force=True)

    async def play_round(self):
        for player in PLAYERS:
            await self.act(player)
        await self.resolve()

    async def set_up(self):
        """Make a forum campaign, and play the first round of a fight."""
        await self.run(NARRATOR, "campaign create", name="La Marche", system="forum")
        for player, name in zip(PLAYERS, HEROES, strict=True):
            await self.run(player, "character create", name, name=name, **HERO)
        await self.run(NARRATOR, "npc add", "Garde", name="Garde", count=4, **GUARD)
        await self.run(NARRATOR, "orders", "Defend", action="defend", character="Garde")
        await self.play_round()


async def share(items, work, clients):
    """Have some clients work through the items, each taking the next when it is done with one."""
    waiting = iter(items)

    async def client():
        for item in waiting:
            await work(*item)

    await asyncio.gather(*(client() for _ in range(clients)))
