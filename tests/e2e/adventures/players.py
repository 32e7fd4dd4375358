"""Players with no narrator, who tap at random. What must always hold is checked after all that they do."""

import logging
import random
from datetime import timedelta

from sqlalchemy import select

from bot.game.adventures.autopilot import UNAIDED_LIMIT
from bot.game.turns.schedule import SHORT_GRACE
from bot.store import tables
from bot.store.rows import Status
from tests.e2e.table import controls, is_board, words

POSTS_AT_ONCE = 4 * UNAIDED_LIMIT
"""A step that needs no player may post a scene, its time, its gains and a report."""
POSTS_UNASKED = 3
"""A reminder, a notice that someone is absent, and the board."""
MONTH = 30 * 24
PROSE = [
    "I look around.",
    "Elle serre les dents.",
    "I attack! ((sorry, late))",
    "Je fuis.",
    "@everyone **" * 30,
]
PLAY = {
    "ballot",
    "tap",
    "tap-action",
    "again",
    "fight-on",
    "resolve",
    "withdraw",
    "ways",
    "move",
    "move-who",
    "move-to",
    "hero",
    "guess",
}
"""The verbs that are tapped again when they are stale."""


def verb(control):
    return control["custom_id"].split(":")[1]


class Players:
    """Some users at a table whose adventure is about to open. The first joins at once, the others in time."""

    def __init__(self, table, seed, users, caplog):
        self.table, self.random, self.caplog = table, random.Random(seed), caplog
        self.users, self.late, self.silent = [], list(users), set()
        self.stale, self.posted, self.taps = [], 0, 0
        self.scene, self.heroes = None, []
        table.script.reseed(seed)
        table.env.backend.subscribers.append(self._count)

    def _count(self, event, payload):
        is_ours = event == "MESSAGE_CREATE" and payload["author"].get("bot")
        self.posted += bool(is_ours and not payload.get("flags", 0) & 64)

    def pick(self, choices):
        return self.random.choice(list(choices))

    def chance(self, odds):
        return self.random.random() < odds

    @property
    def is_over(self):
        return bool(self.scene and self.scene.bookmark and self.scene.bookmark.is_over)

    async def arrive(self):
        await self.join()
        while self.late and self.chance(0.7):
            await self.join()

    async def play(self, taps):
        """Play until the adventure ends, or until so many taps and waits in all."""
        moves = {self.go_on: 60, self.improvise: 14, self.vote: 4, self.write: 4, self.tap_stale: 4}
        moves |= {self.join: 4, self.leave: 3, self.wait: 4, self.restart: 1, self.desert: 1}
        while not self.is_over and self.taps < taps:
            [move] = self.random.choices(list(moves), list(moves.values()))
            await move()

    # What a player does.

    async def join(self):
        if self.late:
            self.users.append(user := self.late.pop(0))
            await self.take_hero(user)

    async def take_hero(self, user):
        seen = await self.tap(user, *self.pick(self.offered("hero")))
        if seen.form:  # Someone else has that hero's name.
            await self.checked(seen.submit(name=f"Hero {user.actor.name}"))

    async def go_on(self):
        """Do what the bot is waiting for. If it waits for nobody who is here, someone comes back."""
        awaited = [user for user in self.awaited() if user not in self.silent]
        if awaited and self.scene.fight:
            await self.strike(self.pick(awaited))
        elif awaited:
            await self.vote(self.pick(awaited))
        elif self.is_due():
            await self.wait(minutes=3)
        elif self.silent and self.chance(0.5):
            await self.wait(minutes=25 * 60)
        else:
            await self.come_back(self.pick(self.users))

    async def vote(self, user=None):
        if ballots := self.offered("ballot"):
            await self.tap(user or self.pick(self.users), *self.pick(ballots))

    async def strike(self, user):
        board = self.table.board()
        blows = [
            c for c in controls(board) if verb(c) in ("again", "fight-on") or ":attack" in c["custom_id"]
        ]
        assert blows, words(board)
        await self.follow(await self.tap(user, board, self.pick(blows)))

    async def improvise(self):
        """Defend, flee, cast, drink, move: anything that the board or `/act` offers."""
        user, board = self.pick(self.users), self.table.board()
        if self.chance(0.4):
            buttons = [c for c in controls(board) if verb(c) not in ("write", "more")]
            if buttons:
                await self.follow(await self.tap(user, board, self.pick(buttons)))
        elif actions := await user.suggest("act", "action"):
            options = {"action": self.pick(actions.values())}
            for option in ("using", "target"):
                if (offered := await user.suggest("act", option, **options)) and self.chance(0.8):
                    options[option] = self.pick(offered.values())
            print(user.actor.name, "acts", options)
            await self.follow(await self.checked(user.run("act", **options)))

    async def write(self):
        user, board = self.pick(self.users), self.table.board()
        seen = await self.tap(user, board, next(c for c in controls(board) if verb(c) == "write"))
        if seen.form:
            await self.follow(await self.checked(seen.submit(text=self.pick(PROSE))))

    async def tap_stale(self):
        if self.stale:
            user, custom_id = self.pick(self.users), self.pick(self.stale)
            print(user.actor.name, "taps the old", custom_id)
            await self.checked(user.forge(custom_id))

    async def leave(self):
        self.silent.add(user := self.pick(self.users))
        if self.chance(0.5):
            print(user.actor.name, "is away")
            await self.checked(user.run("away", until=self.pick(["2 h", "3 days"])))

    async def come_back(self, user):
        print(user.actor.name, "is back")
        self.silent.discard(user)
        await self.checked(user.run("away", until="back"))

    async def follow(self, seen):
        """Answer what a tap asks, such as whom to strike."""
        for _ in range(4):
            asked = [(m, c) for m in seen.messages for c in controls(m) if verb(c) in PLAY - {"hero"}]
            if not asked or (seen.text.startswith("✅") and self.chance(0.9)):
                return
            seen = await self.tap(seen.user, *self.pick(asked))

    async def tap(self, user, message, control):
        custom_id = control["custom_id"]
        print(user.actor.name, "taps", control.get("label"), custom_id)
        if "options" in control:
            action = user.actor.select(message, [self.pick(control["options"])["value"]], custom_id=custom_id)
        else:
            action = user.actor.click(message, custom_id=custom_id)
            self.stale += [custom_id] * (verb(control) in PLAY)
        return await self.checked(user.interact(action, message if hasattr(message, "channel_id") else None))

    # What happens to a table.

    async def wait(self, minutes=None):
        minutes = minutes or self.pick([3, 7 * 60, 25 * 60])
        print(minutes, "minutes pass")
        await self.checked(self.table.wait(minutes=minutes))

    async def restart(self):
        downtime = self.pick([0, 60, 3 * 24 * 3600])
        print("The bot is down for", downtime, "seconds")
        await self.checked(self.table.restart(downtime))

    async def desert(self):
        """What the players had set going is played out within days. After that, the bot falls silent."""
        print("The table is left alone")
        for hours, most in ((4 * 24, POSTS_AT_ONCE), (MONTH, POSTS_UNASKED), (MONTH, 0)):
            await self.checked(self.table.wait(hours=hours), most)

    # What is seen, and what must hold.

    def offered(self, wanted):
        """Return the buttons with some verb on the last post that has any, each with that post."""
        for post in reversed(self.table.posts()):
            if found := [(post, c) for c in controls(post) if verb(c) == wanted and c["label"] != "forged"]:
                return found
        return []

    def is_due(self):
        return bool(self.scene.due_at and self.scene.due_at <= self.table.env.now() + SHORT_GRACE)

    def present(self):
        now = self.table.env.now() + timedelta(seconds=1)
        here = {m.id: m.user_id for m in self.members if not (m.absence or (m.away_until or now) > now)}
        by_id = {user.id: user for user in self.users}
        return [(by_id[here[row.owner]], row) for row in self.heroes if row.owner in here]

    def awaited(self):
        """Return the users who are here, and whose tap the board or the vote asks for."""
        if self.scene.fight:
            lines = [line for line in self.table.board_text().splitlines() if "⏳" in line]
            return [user for user, row in self.present() if any(row.name in line for line in lines)]
        votes = self.scene.votes
        return [user for user, row in self.present() if any(row.owner not in one.ballots for one in votes)]

    async def checked(self, happening, most=POSTS_AT_ONCE):
        self.posted = 0
        seen = await happening
        self.taps += 1
        [self.scene] = await self.table.rows(select(tables.scenes))
        self.members = await self.table.rows(select(tables.members))
        self.characters = await self.table.rows(select(tables.characters))
        cast = (row for row in self.characters if row.scene_id == self.scene.id)
        self.heroes = [row for row in cast if not row.npc and row.status == Status.ACTIVE]
        print("   ", repr(seen)[:160].replace("\n", " / "), f"[{self.posted} posts]", self.scene.bookmark)
        assert self.posted <= most, self.last_posts()
        self.check()
        return seen

    def check(self):
        assert not [record for record in self.caplog.records if record.levelno >= logging.WARNING]
        if not self.scene.bookmark:  # It is played again, and no hero is on their feet.
            assert self.offered("hero") and not self.awaited(), self.last_posts()
            return
        assert not self.scene.bookmark.is_halted, self.last_posts()
        if self.is_over:
            assert self.offered("adventure-again") and not self.scene.votes, self.last_posts()
        elif self.present():
            assert self.awaited() or self.is_due(), self.last_posts()
            assert self.scene.fight or self.is_due() or self.offered("ballot"), self.last_posts()

    def last_posts(self):
        posts = [post for post in self.table.posts()[-12:] if not is_board(post)]
        return "\n--\n".join(words(post)[:600] for post in [*posts, self.table.board()])
