"""The demo's table: its opening round, then an adventure to play in a browser."""

import asyncio
import re
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import discord
import simcord

from bot import cogs
from bot.client import Narratrice
from bot.courier.messages import texts_of
from bot.game.adventures.loading import Ready, ready_for
from bot.game.core.services import Services
from bot.game.core.settings import DEADLINE, POSTS
from bot.game.run.game import Game
from bot.host.demo.patches import lock_actions, users_speaking
from bot.host.demo.terminal_view import TerminalView
from bot.store.database import Database
from bot.store.rows import Kind
from bot.store.tables import journal
from bot.store.upkeep.access import file_url
from bot.store.upkeep.migrate import migrate
from rules.action import ATTACK
from rules.language.catalog import Voice
from rules.system import System, Template
from rules.systems import built_in
from rules.text import Refusal, Text
from rules.written import WrittenSystem

_LOCALES = {"en": "en-US", "fr": "fr"}
_TICK_SECONDS = 2
_SETTLE_SECONDS = 60
_COUNTDOWN = re.compile(r"<t:(\d+):R>")


class Demo:
    """A narrator and two players. `channel` is where they now play."""

    def __init__(self, env: simcord.Env, game: Game, language: str) -> None:
        self.env, self.game, self.language = env, game, language
        self.say = say = Voice(game.services.catalog, language)
        env.backend.bot_user.name = Narratrice.__name__
        names = [Text("demo-narrator"), *(Text("demo-player", number=number) for number in (1, 2))]
        users = [env.create_user(say(name)) for name in names]
        self.guild = guild = env.create_guild(say(Text("demo-campaign")))
        self.channel = guild.create_text_channel(say(Text("demo-channel")))
        self.narrator, *self.players = (guild.add_member(user) for user in users)
        self.view = TerminalView(say, {user.id: user.name for user in users}, env.now)

    async def play_opening(self, system: System) -> None:
        """Play a first round. Show it as the channel reads, then what the bot did behind it."""
        heroes, foes = await self._set_up(system)
        self.view.skip(self._public())
        await self._declare(system, heroes, foes)
        odds = await self._type(self.narrator, "round review")
        forecast = await self._type(self.narrator, "fight forecast")
        await self._type(self.narrator, "round resolve", narration=self.say(Text("demo-narration")))
        await self._require_report()
        proof = await self._type(self.players[-1], "round verify")
        self.view.show(Text("demo-story", channel=str(self.channel.name)), self._public())
        self.view.show(Text("demo-odds"), odds)
        self.view.show(Text("demo-forecast"), forecast)
        self.view.show(Text("demo-proof"), proof)

    async def _set_up(self, system: System) -> tuple[list[str], list[str]]:
        """Open the campaign, and return the names of its heroes and of their foes."""
        await self._create(system, self.say(Text("demo-campaign")))
        await self._type(self.narrator, "campaign settings", rule=DEADLINE.key, value="48h")
        heroes = [await self._join(*seat) for seat in zip(self.players, system.pregens, strict=False)]
        foe = system.bestiary[0]
        name = foe.names[self.language]
        await self._type(self.narrator, "npc add", name=name, count=len(heroes), template=foe.key)
        return heroes, [f"{name} {number}" for number in range(1, len(heroes) + 1)]

    async def _create(self, system: System, title: str) -> list[discord.Message]:
        """Create a campaign that reads ordinary posts, and return what its narrator is offered."""
        options = {"name": title, "system": system.key, "language": self.language}
        offer = await self._type(self.narrator, "campaign create", **options)
        await self._type(self.narrator, "campaign settings", rule=POSTS.key, value="on")
        return offer

    async def _join(self, player: simcord.MemberActor, pregen: Template) -> str:
        """Give a player a ready-made hero, and return its name."""
        name = pregen.names[self.language]
        await self._type(player, "character create", name=name, pregen=pregen.key)
        return name

    async def _declare(self, system: System, heroes: list[str], foes: list[str]) -> None:
        """One player uses a command, and the other an ordinary post."""
        say, (first, second) = self.say, self.players
        await self._type(self.narrator, "narrate", text=say(Text("demo-opening")))
        await self._type(first, "act", action=ATTACK, target=foes[0], text=say(Text("demo-prose", number=1)))
        bracket = f"[{say(system.action(ATTACK).label).lower()} {foes[1]}]"
        await second.send(self.channel, f"{say(Text('demo-prose', number=2))} {bracket}")
        for npc, hero in zip(foes, heroes, strict=True):
            await self._type(self.narrator, "act", action=ATTACK, target=hero, character=npc)

    async def start_adventure(self, ready: Ready) -> Text:
        """Open an adventure's first scene in a new channel, and return how to play it."""
        system, adventure = ready.system, ready.read(self.language).adventure
        self.channel = self.guild.create_text_channel(self.say(Text("demo-channel-adventure")))
        offer, *_ = await self._create(system, adventure.title)
        # The heroes come first, so that the story is what the page ends on.
        visitor, companion = self.players
        hero = await self._join(visitor, system.pregens[0])
        if adventure.is_gamebook:
            how = Text("demo-how-gamebook", hero=hero)
        else:
            how = Text("demo-how-adventure", hero=hero, other=await self._join(companion, system.pregens[-1]))
            await self._type(companion, "orders", action=ATTACK)
            await self._type(companion, "away")
        await self.narrator.click(offer, label=self.say(Text("adventure-button-play", title=adventure.title)))
        return Text("demo-how-ways", who=how, way=adventure.scenes[0].ways[0].label)

    async def reinforce(self, system: System) -> Text:
        """Bring on one more foe, since the dice may have left none standing, and return how to fight it."""
        foe = system.bestiary[0]
        name = f"{foe.names[self.language]} {len(self.players) + 1}"
        await self._type(self.narrator, "npc add", name=name, template=foe.key)
        return Text("demo-how-fight", foe=name)

    async def serve(self, port: int, how: Text) -> None:
        """Let a browser sit at the table, as any of the three."""
        viewers, locale = [*self.players, self.narrator], _LOCALES[self.language]
        preview = self.env.preview(self.channel, viewers=viewers, layout="channel", locale=locale, port=port)
        try:
            await preview.__aenter__()
        except simcord.SetupError as error:
            raise Refusal("demo-unserved", reason=str(error)) from None
        self.view.tell(Text("demo-invitation", url=preview.url, how=how))
        closing, lock = asyncio.ensure_future(preview.wait_closed()), lock_actions(preview)
        try:
            while not (await asyncio.wait([closing], timeout=_TICK_SECONDS))[0]:
                async with lock:
                    with suppress(simcord.SetupError):  # The browser is taking a capture.
                        await self._tick(preview)
        finally:
            await preview.close()

    async def _tick(self, preview: simcord.Preview) -> None:
        """Keep the simulated clock going, and the page in step with it."""
        before = self._on_show()
        await self.env.advance_time(_TICK_SECONDS)
        if self._on_show() != before:  # A needless refresh would void a tap that is under way.
            await preview.refresh()

    def _on_show(self) -> list[tuple[int, list[str]]]:
        """Return what the channel says, with each countdown as precise as a reader sees it."""

        def time_left(countdown: re.Match[str]) -> str:
            minutes = round((int(countdown[1]) - self.env.now().timestamp()) / 60)
            return str(minutes if abs(minutes) < 60 else 60 * round(minutes / 60))

        return [
            (one.id, [_COUNTDOWN.sub(time_left, text) for text in texts_of(one)]) for one in self._public()
        ]

    def _public(self) -> list[discord.Message]:
        return [message for message in self.channel.history() if not message.flags.ephemeral]

    async def _type(self, user: simcord.MemberActor, command: str, **options: Any) -> list[discord.Message]:
        """Type a command, and return its private answer."""
        result = await user.slash(self.channel, command, **options)
        return [answer.message for answer in (result.response, *result.followups) if answer]

    async def _require_report(self) -> None:
        """The round is not forced, so it has a report only if the steps before it worked."""
        reports = journal.select().filter_by(kind=Kind.REPORT)
        if not await self.game.database.read(lambda connection: connection.execute(reports).first()):
            for user in (*self.players, self.narrator):
                self.view.show(user.name, self.channel.history(viewer=user))
            raise RuntimeError("The opening round was not resolved: see the private replies above")


async def play(system: System, language: str, port: int | None) -> None:
    """Play an opening round in the terminal and, given a port, serve the table until it is closed."""
    if isinstance(system, WrittenSystem):
        system = system.first_game(language)
    async with _temporary_game() as game:
        # No rate limit: it guards a shared host, and here one person plays everyone.
        bot = Narratrice(game, cogs.discover(), rate_limit=0, board_pause=0)
        with users_speaking(_LOCALES[language]):
            async with simcord.run(bot, shard_count=1, settle_timeout=_SETTLE_SECONDS) as env:
                demo = Demo(env, game, language)
                await demo.play_opening(system)
                if port is not None:
                    shelf = ready_for(system)
                    how = await (demo.start_adventure(shelf[0]) if shelf else demo.reinforce(system))
                    await demo.serve(port, how)


@asynccontextmanager
async def _temporary_game() -> AsyncIterator[Game]:
    with TemporaryDirectory(prefix="narratrice-demo-") as folder:
        url = file_url(Path(folder, "demo.db"))
        await migrate(url)
        database = Database(url)
        try:
            yield Game(database, Services(built_in(), discord.utils.utcnow, reads_messages=True))
        finally:
            await database.close()
