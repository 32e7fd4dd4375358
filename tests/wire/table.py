"""A campaign played over the wire, which knows what it did and can check that against both ends.

Heroes hit a golem that only waits. Every line of prose is a word used once, so the channel shows what
was lost, doubled or reordered. The blows that the reports tell of must add up to the golem's stored damage.
"""

import asyncio
import hashlib
import re
from datetime import timedelta

from sqlalchemy import func, select

from bot.store.database import Database
from bot.store.tables import campaigns, characters, journal, outbox, scenes
from tests.wire.world import BOT_ID, components, is_v2

NARRATOR = 1
_WORD = re.compile(r"\bword\d+\b")
_BLOW = re.compile(r"hits Golem for \*\*(\d+)")
REPORT = "### Round "
"""What the messages of a report start with."""
_REPORT = re.compile(r"### Rounds? (\d+)")


def check(holds, *context):
    if not holds:
        raise AssertionError(*context)


async def on_database(bot, work, *, write=False):
    """Open the bot's database for one moment only, so as to play no part in its recovery from a kill."""
    database = Database(bot.environment["DATABASE_URL"])
    try:
        return await (database.write if write else database.read)(work)
    finally:
        await database.close()


async def let_an_hour_pass(bot):
    """Make it look to a stopped bot as if it had long been down: its rows are old, its nonces forgotten."""

    def age(connection):
        for row in connection.execute(select(outbox)).all():
            older = outbox.update().values(created_at=row.created_at - timedelta(hours=1))
            connection.execute(older.filter_by(nonce=row.nonce))

    await on_database(bot, age, write=True)
    bot.discord.nonces.clear()


def seal_on(message):
    """Return the seal that a message's Dice button holds, if any."""
    ids = (control["custom_id"] for control in components(message.payload))
    return next((one.rpartition(":")[2] for one in ids if one.startswith("b:dice:")), "")


class Table:
    def __init__(self, bot, channel, players=(2, 3)):
        self.bot, self.discord, self.channel, self.players = bot, bot.discord, channel, players
        self.words, self.applied, self.rounds = [], [], 0

    async def open(self):
        await self.do(NARRATOR, "campaign create", name="Wire", system="loup-ardent")
        for player in self.players:
            await self.do(player, "character create", name=f"Hero {player}", pregen="shieldbearer")
        await self.do(NARRATOR, "npc add", name="Golem", stats="PV 99999, Force 8, Endurance 50")
        return self

    def word(self):
        self.words.append(f"word{len(self.words)}")
        return self.words[-1]

    async def send(self, user, path, /, **options):
        return await self.discord.command(self.channel, user, path, **options)

    async def do(self, user, path, /, **options):
        """Run a command that must be applied."""
        call = await self.send(user, path, **options)
        await self.see_through(call)
        check("⚠️" not in call.text and "incident" not in call.text, path, call.text)
        self.applied.append(call.id)
        return call

    async def see_through(self, call):
        await call

    async def say(self):
        return await self.do(NARRATOR, "narrate", text=self.word())

    async def attack(self, player):
        return await self.do(player, "act", action="attack", target="Golem", text=self.word())

    async def declare(self):
        for player in self.players:
            await self.attack(player)
        await self.do(NARRATOR, "act", action="pass", character="Golem")

    async def play_round(self):
        await self.declare()
        await self.do(NARRATOR, "round resolve", narration=self.word(), force=True)
        self.rounds += 1

    # What Discord shows

    def posts(self):
        return [message for message in self.channel.messages.values() if message.mark]

    def boards(self):
        return [m for m in self.channel.messages.values() if re.match(r"### \S+ Round \d+\n", m.text)]

    def shown_words(self):
        return _WORD.findall("\n".join(self.channel.texts()))

    def shown_reports(self):
        """Return the round of each report whose last message is there."""
        headings = (_REPORT.match(message.text) for message in self.posts() if seal_on(message))
        return [int(heading[1]) for heading in headings if heading]

    # What the database holds

    async def rows(self, source, *columns, where=()):
        campaign = select(campaigns.c.id).filter_by(guild_id=self.channel.guild).scalar_subquery()
        query = select(*(columns or [source])).select_from(source)
        query = query.where(source.c.campaign_id == campaign, *where)
        return await on_database(self.bot, lambda connection: connection.execute(query).all())

    async def scene(self):
        return (await self.rows(scenes, where=[scenes.c.channel_id == self.channel.id]))[0]

    async def has_applied(self, call):
        return bool(await self.rows(journal, journal.c.number, where=[journal.c.interaction_id == call.id]))

    async def waiting(self):
        return (await self.rows(outbox, func.count()))[0][0]

    async def delivered(self):
        """Wait until every post is delivered and recorded."""
        async with asyncio.timeout(90):
            while await self.waiting():  # noqa: ASYNC110
                await asyncio.sleep(0.05)

    async def parked(self):
        """Wait until the channel is marked as blocked, and return Discord's code."""
        async with asyncio.timeout(30):
            while not (code := (await self.scene()).blocked):  # noqa: ASYNC110
                await asyncio.sleep(0.05)
        return code

    async def settle(self):
        """Wait until every post and the board are delivered and recorded."""
        async with asyncio.timeout(90):
            while await self.waiting() or (scene := await self.scene()).revision != scene.drawn_revision:  # noqa: ASYNC110
                await asyncio.sleep(0.1)

    async def audit(self):
        """Check that all that was done is stored once, and shown once and in order."""
        await self.settle()
        check(self.shown_words() == self.words, self.shown_words(), self.words)
        check(self.shown_reports() == list(range(1, self.rounds + 1)), self.shown_reports(), self.rounds)
        scene = await self.scene()
        check(scene.round == self.rounds + 1, scene.round)
        open_boards = [m.id for m in self.boards() if f" Round {scene.round}\n" in m.text]
        check(open_boards == [scene.board_id], "boards of the open round", open_boards)
        for report in await self.entries("report"):
            check(len(report.record.lines) == len(self.players) + 1, report.record)
        plain = [
            m.text for m in self.channel.messages.values() if m.author == BOT_ID and not is_v2(m.payload)
        ]
        check(not plain, "alerts left behind", plain)
        rung = self.channel.notifications
        check(all(text for _, text in rung), "notifications with no text", rung)
        await self.audit_seals()
        await self.audit_journal()
        await self.audit_damage()

    async def entries(self, kind):
        return await self.rows(journal, where=[journal.c.kind == kind])

    async def audit_seals(self):
        """Each round's seed, then the open round's, was sealed by the post before it, which is unedited."""
        reports = sorted(await self.entries("report"), key=lambda entry: entry.number)
        seeds = [*(report.record.seed for report in reports), (await self.scene()).seed]
        sealing = [message for message in self.posts() if seal_on(message)]
        seals = [hashlib.sha256(bytes.fromhex(seed)).hexdigest() for seed in seeds]
        check(list(map(seal_on, sealing)) == seals, "seals", seals)
        check(not any(message.edits for message in sealing), "a seal was edited")

    async def audit_journal(self):
        entries = sorted(
            await self.rows(
                journal, journal.c.number, journal.c.interaction_id, journal.c.message_id, journal.c.post
            )
        )
        lost = set(self.applied) - {entry.interaction_id for entry in entries}
        check(not lost, "acknowledged and lost", lost)
        marks = [message.mark for message in self.posts()]
        check(len(marks) == len(set(marks)), "posted twice", marks)
        first_parts = [message.id for message in self.posts() if message.mark - 1 not in marks]
        shown = (entry for entry in entries if not (entry.post.origin or entry.post.retracted))
        check(first_parts == [entry.message_id for entry in shown if entry.message_id], "out of order")

    async def audit_damage(self):
        [[golem]] = await self.rows(characters, characters.c.id, where=[characters.c.npc])
        [[play]] = await self.rows(characters, characters.c.play, where=[characters.c.id == golem])
        stored = play.tracks.get("damage", 0)
        told = sum(map(int, _BLOW.findall("\n".join(self.channel.texts()))))
        check(stored == told, "damage stored and told", stored, told)
        return stored
