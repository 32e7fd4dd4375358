"""A table of people playing with the real bot and a real database, on a simulated Discord.

This is the only test module that knows simcord.
"""

import asyncio
import pickle
import random
import re
from collections import Counter, defaultdict
from contextlib import asynccontextmanager
from pathlib import Path
from unittest.mock import patch

import discord
import simcord
from simcord.backend.models import Overwrite
from simcord.enums import OverwriteType
from sqlalchemy import select

from bot import cogs
from bot.client import Narratrice
from bot.game.core.services import Services
from bot.game.run.game import Game
from bot.store import tables
from bot.store.database import Database
from bot.store.shards import Shards
from rules.dice.source import SeededDice
from rules.systems import built_in
from tests import blank
from tests.wire.world import walk


class Script:
    """Dice that give the scripted faces first. A round's die keeps its face, as with a real seed."""

    def __init__(self):
        self.faces = []
        self._given = {}
        self._random = random.Random(0)

    def reseed(self, seed):
        self._random.seed(seed)

    def roll(self, labels, sides, band=None):
        return tuple(self._next(sides) or self._random.randint(1, sides) for _ in labels)

    def _next(self, sides):
        face = self.faces.pop(0) if self.faces else None
        assert face is None or face <= sides, f"The script gives {face} for a d{sides}"
        return face

    def seeded(self, seed):
        script = self

        class Dice:
            def roll(self, labels, sides, band=None):
                for label in labels:
                    if (seed, label) not in script._given:
                        script._given[seed, label] = script._next(sides) or SeededDice(seed).face(
                            label, sides
                        )
                return tuple(script._given[seed, label] for label in labels)

        return Dice()


def components(message):
    """Return all a message's components as Discord holds them, each before those inside it."""
    return list(walk(one if isinstance(one, dict) else one.to_dict() for one in message.components))


def texts(message):
    """Return a message's texts, with their Markdown."""
    assert not message.embeds, "Some readers would not see an embed"
    return [*filter(None, [message.content]), *(c["content"] for c in components(message) if "content" in c)]


def words(message):
    """Return everything that can be read on a message, without Markdown's bold, headings and escapes.

    A command's mention reads as `/name`, between backticks.
    """
    parts = texts(message)
    for control in controls(message):
        parts += [control.get("label"), control.get("placeholder")]
        parts += [f"{o['label']} {o.get('description') or ''}" for o in control.get("options", ())]
    text = re.sub(r"(?m)^(?:###|-#) ", "", "\n".join(filter(None, parts)))
    text = re.sub(r"🎲\u00a0[\w\u00a0]+", lambda faces: faces[0].replace("\u00a0", " "), text)
    return re.sub(r"<(/[\w -]+):\d+>", r"`\1`", text).replace("**", "").replace("\\", "")


def controls(message):
    """Return a message's buttons and menus."""
    return [component for component in components(message) if "custom_id" in component]


class Seen:
    """What an interaction showed its user. `"text" in seen` searches all of it."""

    def __init__(self, user, result, edited=None):
        self.user, self.result = user, result
        self.messages = [m for m in (result.response or edited, *result.followups) if m]
        self.text = "\n".join(map(words, self.messages))
        self.form = result.modal
        assert sum(message.flags.ephemeral for message in self.messages) <= 1, self.text
        assert user.table.expects_incident or "incident" not in self.text, self.text

    def __contains__(self, text):
        return text in self.text

    def __repr__(self):
        return self.text or f"<form {self.form}>"

    @property
    def private(self):
        return all(message.flags.ephemeral for message in self.messages)

    @property
    def refused(self):
        return self.text.startswith("⚠️") and self.private

    async def files(self):
        with self.user.table.env.time_context():
            return {a.filename: await a.read() for message in self.messages for a in message.attachments}

    def _holding(self, wanted):
        return next(m for m in self.messages if any(wanted(control) for control in controls(m)))

    async def tap(self, label):
        return await self.user.tap(self._holding(lambda control: label in control.get("label", "")), label)

    async def whole(self):
        """Turn the pages of this answer to its end, and return all that they say."""
        seen, pages = self, [self.text]
        while any(control.get("label", "").endswith("▶") for control in controls(seen.messages[-1])):
            seen = await seen.tap("▶")
            pages.append(seen.text)
        return "\n".join(pages)

    async def choose(self, label):
        return await self.user.choose(
            self._holding(lambda c: any(label in o["label"] for o in c.get("options", ()))), label
        )

    async def submit(self, **values):
        """Submit the form. Boxes keep what they were filled with, and a list's option is given by label."""
        filled = {}
        for row in self.form["components"]:
            box = row["component"]
            name, typed = box["custom_id"], values.pop(box["custom_id"], None)
            if "options" in box:
                filled[name] = [
                    o["value"] for o in box["options"] if (o["label"] == typed if typed else o.get("default"))
                ]
            else:
                filled[name] = box.get("value") or "" if typed is None else typed
        assert not values, f"The form has no {values}"
        opening, backend = self.result._interaction, self.user.table.env.backend
        if opening.source_message_id not in backend.messages.get(opening.channel_id, ()):
            opening.source_message_id = None  # Discord takes a form whose message is gone. simcord does not.
        return await self.user.interact(self.user.actor.submit_modal(self.result, filled))


class User:
    """Someone at the table."""

    def __init__(self, table, actor, locale):
        self.table, self.actor, self.id = table, actor, actor.id
        table.locales[actor.id] = locale

    async def interact(self, action, edited=None):
        result = await action
        assert result.acknowledged
        fresh = edited and next(
            (m for m in self.table.history(self, edited.channel_id) if m.id == edited.id), None
        )
        return Seen(self, result, None if result.modal else fresh)

    async def run(self, command, *, place=None, dice=(), **options):
        """Type a slash command, with `dice` as the next faces to be rolled."""
        self.table.script.faces = list(dice)
        seen = await self.interact(self.actor.slash(place or self.table.channel, command, **options))
        assert not self.table.script.faces, f"Dice left over: {self.table.script.faces}\n{seen}"
        return seen

    async def do(self, command, **options):
        """Type a slash command that must be accepted."""
        seen = await self.run(command, **options)
        assert not seen.refused, seen
        return seen

    async def roll(self, dice, faces=(), command="roll", place=None, **options):
        """Type /roll or /odds, whose own option is called `dice`."""
        self.table.script.faces = list(faces)
        return await self.interact(
            self.actor.slash(place or self.table.channel, command, dice=dice, **options)
        )

    async def post(self, text, place=None, dice=()):
        """Write in Discord's own box, and return the message."""
        self.table.script.faces = list(dice)
        return await self.actor.send(place or self.table.channel, text)

    async def menu(self, name, message):
        """Use the message menu."""
        return await self.interact(self.actor.context_menu(self.table.channel, name, message))

    async def act(self, action, **options):
        return await self.do("act", action=action, **options)

    async def resolve(self, place=None, force=True, **options):
        """Resolve the round, and return its report."""
        return await self.posting("round resolve", place=place, force=force, **options)

    async def dice(self, place=None):
        """Tap Dice under the last message that has it."""
        message = self.table.with_dice(place)[-1]
        return await self.interact(self.actor.click(message, custom_id=dice_id(message)))

    async def posting(self, command, place=None, **options):
        """Type a command that must be accepted, and return the new public posts but for the board."""
        before = {message.id for message in self.table.posts(place)}
        await self.do(command, place=place, **options)
        return "\n".join(words(m) for m in self.table.posts(place) if m.id not in before and not is_board(m))

    async def suggest(self, command, option, typed="", place=None, **filled):
        """Return autocomplete's labels, each with its value."""
        choices = await self.actor.autocomplete(place or self.table.channel, command, option, typed, **filled)
        assert len(choices) <= 25
        return {choice["name"]: choice["value"] for choice in choices}

    async def tap(self, message, label):
        button = next(control for control in controls(message) if label in control.get("label", ""))
        return await self.interact(
            self.actor.click(message, custom_id=button["custom_id"]), _private(message)
        )

    async def choose(self, message, label):
        menu, option = next(
            (c, o) for c in controls(message) for o in c.get("options", ()) if label in o["label"]
        )
        return await self.interact(
            self.actor.select(message, [option["value"]], custom_id=menu["custom_id"]), _private(message)
        )

    async def forge(self, custom_id, place=None):
        """Tap a button that the bot never offered to this user."""
        backend, channel = self.table.env.backend, place or self.table.channel
        row = {"type": 1, "components": [{"type": 2, "style": 1, "label": "forged", "custom_id": custom_id}]}
        stored = backend.create_message(
            channel.id, backend.bot_user.id, "", components=[row], broadcast=False
        )
        return await self.tap(next(m for m in channel.history() if m.id == stored.id), "forged")


def _private(message):
    return message if hasattr(message, "channel_id") else None


def dice_id(message):
    """Return the id of a message's Dice button, which ends with the seal that it commits to."""
    return next((c["custom_id"] for c in controls(message) if c["custom_id"].startswith("b:dice:")), None)


def is_board(message):
    return any(control.get("custom_id", "").startswith("b:write:") for control in controls(message))


class Table:
    """A server with one channel, a narrator and two players: `narrator`, `alice` and `bob`."""

    def __init__(self, url, systems=None, rate_limit=0, reads_messages=False):
        self.reads_messages = reads_messages
        self.url, self.systems, self.rate_limit = url, systems or built_in(), rate_limit
        self.script, self.locales = Script(), {}
        self.database = Database(url)
        self.env = None
        self.expects_incident = False
        self._pings = defaultdict(Counter)
        self._set_ups = []

    def new_bot(self):
        services = Services(
            self.systems,
            lambda: self.env.now(),
            self.script.seeded,
            self.script,
            reads_messages=self.reads_messages,
        )
        self.game = Game(self.database, services)
        self.bot = Narratrice(
            self.game, cogs.discover(), shards=Shards(1), rate_limit=self.rate_limit, board_pause=0
        )
        return self.bot

    def seat(self):
        self.guild = self.env.create_guild()
        self.channel = self.guild.create_text_channel("table")
        self.narrator, self.alice, self.bob = (self.user(name) for name in ("narrator", "alice", "bob"))

    async def set_up(self, steps):
        """Play some steps, unless this is a copy of a table that has played them. Return the table."""
        if steps not in self._set_ups:
            await steps(self)
            self._set_ups.append(steps)
        return self

    def save(self):
        """Return all that outlasts the bot, once the table is closed: the database, and Discord's side."""
        backend = self.env.backend
        backend.subscribers, backend.transcript = [], []
        people = [user.id for user in (self.narrator, self.alice, self.bob)]
        data = Path(self.database.url.database).read_bytes()
        return pickle.dumps((data, backend, self.channel.id, people, self.script, self._pings, self._set_ups))

    def load(self, saved):
        """Become a copy of a saved table. The bot then starts on it as it would after a restart."""
        data, backend, channel, people, self.script, self._pings, self._set_ups = pickle.loads(saved)
        Path(self.database.url.database).write_bytes(data)
        env = self.env = BriskEnv(self.new_bot())
        env.backend = backend
        self.bot._syncs_commands = False  # Discord has them already, and comparing them is slow.
        self.guild = simcord.GuildHandle(env, *backend.guilds.values())
        self.channel = simcord.ChannelHandle(env, self.guild, backend.get_channel(channel))
        users = (simcord.UserHandle(env, backend.get_user(one)) for one in people)
        self.narrator, self.alice, self.bob = (
            User(self, simcord.MemberActor(env, self.guild, user), "en-US") for user in users
        )

    def user(self, name, locale="en-US", manages_server=False):
        roles = (
            [self.guild.create_role("Staff", permissions=discord.Permissions(manage_guild=True))]
            if manages_server
            else []
        )
        return User(self, self.guild.add_member(self.env.create_user(name), roles=roles), locale)

    def speak(self, locale, *users):
        self.locales.update({user.id: locale for user in users})

    async def thread(self, parent=None, name="thread", private=False):
        """Open a thread of a channel, or a post of a forum. A private one has the narrator and Alice."""
        parent = parent or self.channel
        kind = discord.ChannelType.private_thread if private else discord.ChannelType.public_thread
        thread = self.env.backend.create_thread(parent.id, name, self.narrator.id, type=kind.value)
        for guest in (self.alice.id, self.bot.user.id) if private else ():
            self.env.backend.add_thread_member(thread.id, guest)
        await self.env.settle()
        return next(thread for thread in parent.threads if thread.name == name)

    async def private_channel(self, name="apart", *guests):
        """Bind a channel that only the narrator, Alice, the bot and some guests can view."""
        channel = self.guild.create_text_channel(name)
        for guest in (self.narrator, self.alice, self.bot.user, *guests):
            await self.admit(channel, guest)
        await self.admit(channel, self.guild.default_role, False)
        await self.narrator.do("campaign channel", channel=channel)
        return channel

    async def admit(self, place, who, allowed=True):
        """Let a user or a role view a channel, or a user into a private thread. Or keep them out."""
        backend, view = self.env.backend, discord.Permissions(view_channel=True).value
        if place.is_thread:
            (backend.add_thread_member if allowed else backend.remove_thread_member)(place.id, who.id)
        else:
            kind = OverwriteType.ROLE if isinstance(who, simcord.RoleHandle) else OverwriteType.MEMBER
            backend.set_overwrite(place.id, Overwrite(who.id, kind, view * allowed, view * (not allowed)))
        await self.env.settle()

    async def deny_bot(self, permission):
        """Take one permission from the bot in the channel, and give it back any other."""
        denied = discord.Permissions(**{permission: True}).value
        overwrite = Overwrite(self.bot.user.id, OverwriteType.MEMBER, 0, denied)
        self.env.backend.set_overwrite(self.channel.id, overwrite)
        await self.env.settle()

    async def restart(self, downtime=0):
        """Stop the bot, let some seconds pass, and start a new one on the same database."""
        await self.env.settle()
        for part in (self.bot.timer, self.bot.purge, self.bot.courier):
            await part.close()
        await self.database.close()
        await self.env.advance_time(downtime)
        self.database = Database(self.url)
        await self.env.restart_bot(self.new_bot())
        await self.env.settle()

    def unheard(self, user, text, **details):
        """Put a message in the channel that the gateway does not tell the bot of, as while it is offline."""
        return self.env.backend.create_message(self.channel.id, user.id, text, broadcast=False, **details)

    async def touch(self, message):
        """Pin a message, or give a link in it its preview: Discord tells of both as it does of an edit."""
        backend = self.env.backend
        stored = backend.get_message(message.channel.id, message.id)
        backend.emit("MESSAGE_UPDATE", dict(simcord.backend.serializers.message_payload(backend, stored)))
        await self.env.settle()

    async def delivered(self):
        """Wait for the courier. simcord does not, when a test has written without going through it."""
        await asyncio.gather(*(task for task in asyncio.all_tasks() if task.get_name() == "courier"))

    async def wait(self, hours=0, minutes=0):
        await self.env.advance_time(hours * 3600 + minutes * 60)

    def history(self, viewer, channel_id):
        return simcord.ChannelHandle(self.env, self.guild, self.env.backend.get_channel(channel_id)).history(
            viewer=viewer.actor
        )

    def posts(self, place=None):
        """Return the public messages of a place."""
        return [m for m in (place or self.channel).history() if not m.flags.ephemeral]

    def public(self, place=None):
        """Return all that anyone can read in a place."""
        return "\n".join(map(words, self.posts(place)))

    def board(self, place=None):
        return [message for message in self.posts(place) if is_board(message)][-1]

    def with_dice(self, place=None):
        """Return the messages that have a working or a seal."""
        return [message for message in self.posts(place) if dice_id(message)]

    def board_text(self, place=None):
        return words(self.board(place))

    def awaited(self, place=None):
        """Return the names that the board marks as awaited."""
        lines = re.findall(r"(?m)^⏳ (.+?)(?: · .*)?$", self.board_text(place))
        return [name for line in lines for name in line.split(", ")]

    def pings(self, place=None):
        """Count how often each user was pinged in a place, by messages that are gone too."""
        return self._pings[(place or self.channel).id].copy()

    def _note_pings(self, event, payload):
        """Only a new message pings."""
        if event == "MESSAGE_CREATE":
            message = self.env.backend.get_message(int(payload["channel_id"]), int(payload["id"]))
            crowds = ["@everyone"] * message.mention_everyone + message.mention_role_ids
            self._pings[message.channel_id].update([*message.ping_user_ids, *crowds])

    async def rows(self, query):
        return await self.database.read(lambda connection: connection.execute(query).all())

    async def tracks(self, name):
        """Return a character's stored tracks."""
        found = await self.rows(select(tables.characters.c.play).filter_by(name=name))
        return {track: value for [play] in found for track, value in play.tracks.items()}


class BriskEnv(simcord.Env):
    """simcord often waits 50 ms before it sees that the bot is done. Only `settle` has an option for that."""

    def __init__(self, bot):
        super().__init__(bot, settle_timeout=30)

    async def _settle_internal(self, **options):
        await super()._settle_internal(**options | {"idle": 0.001})


@asynccontextmanager
async def open_table(url, saved=None, **options):
    """Start the bot on a new table, or on a copy of a saved one."""
    table = Table(url, **options)
    if saved:
        table.load(saved)
    else:
        await blank.prepare(url)
        table.env = BriskEnv(table.new_bot())
    table.env.backend.subscribers.append(table._note_pings)
    usual = simcord.interactions.base_payload

    def localised(backend, **arguments):
        record, payload = usual(backend, **arguments)
        return record, payload | {"locale": table.locales.get(arguments["user_id"], "en-US")}

    # Not `simcord.run`: a fixture starts and ends in different contexts, which that does not allow.
    with patch("simcord.interactions.base_payload", localised):
        try:
            await table.env.start()
            if not saved:
                table.seat()
            await table.env.settle()
            yield table
        finally:
            await table.env.shutdown()
            await table.database.close()
    table.env.raise_errors()
