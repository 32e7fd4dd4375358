"""A stand-in for Discord on loopback.

    async with StandIn() as discord:
        channel = discord.add_channel()
        async with BotProcess(discord, folder) as bot:
            call = await discord.command(channel, 7, "roll", dice="2d6")  # Sends it, as user 7.
            await call  # Waits for its answer: see `Call`.
            await until(lambda: channel.messages)

`StandIn(validate=False)` skips the checks of payloads, which cost more than the rest together.
"""

import asyncio
import time
from collections import Counter
from typing import NamedTuple

from aiohttp import web
from discord import Permissions

from tests.wire import server, world
from tests.wire.gateway import Gateway
from tests.wire.server import Fault
from tests.wire.world import Call, Channel, Message, Snowflakes

_COMMAND, _COMPONENT, _AUTOCOMPLETE, _FORM = 2, 3, 4, 5


class User(str):
    """A user's id, as the value of an option."""


class Upload(NamedTuple):
    """A file, as the value of an option."""

    name: str
    data: bytes


_OPTION_TYPES = {str: 3, int: 4, bool: 5, User: 6, Channel: 7, Upload: 11}


async def until(condition, seconds=60, pause=0.01):
    """Wait for something to become true, and return it."""
    async with asyncio.timeout(seconds):
        while not (result := condition()):  # noqa: ASYNC110
            await asyncio.sleep(pause)
    return result


class StandIn:
    def __init__(self, *, validate=True):
        self.validate = validate
        self.violations = []
        """What was wrong with the payloads so far."""
        self.counts = Counter()
        """Requests so far, by their name in `rest.ROUTES`."""
        self.automod = None
        """A word that AutoMod blocks."""
        self.slow_uplink = False
        """An upload outlasts the 3 seconds that a first answer has."""
        self.uninvited = set()
        """The guilds that have the commands, but not the bot's user."""
        self.portal = {}
        """What the host has changed in the application's settings."""
        self.uploads = {}
        self.guilds, self.channels, self.calls, self.nonces = {}, {}, {}, {}
        self.faults, self.commands = [], None
        self.new_id, self.gateway = Snowflakes(), Gateway(self)

    async def __aenter__(self):
        options = {"access_log": None, "handler_cancellation": True, "shutdown_timeout": 0.1}
        self._runner = web.AppRunner(server.application(self), **options)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0, backlog=1024).start()
        address = f"127.0.0.1:{self._runner.addresses[0][1]}"
        self.api_url, self.gateway_url = f"http://{address}/api/v10", f"ws://{address}/gateway"
        return self

    async def __aexit__(self, *_):
        await self._runner.cleanup()

    def add_channel(self, guild=None, *, id=None):
        """Add a text channel, to a new guild unless one is named. New guilds take the shards in turn."""
        guild = guild or (2**30 + len(self.guilds)) << 22
        return self._add(Channel(id or self.new_id(), guild))

    def add_thread(self, parent, *, private=False):
        """Add a thread. The bot is not in a private one until `has_bot` is set."""
        kind = world.PRIVATE_THREAD if private else world.THREAD
        return self._add(Channel(self.new_id(), parent.guild, kind, parent.id, has_bot=not private))

    def joined(self):
        return [guild for guild in self.guilds if guild not in self.uninvited]

    def dm(self, user):
        found = (c for c in self.channels.values() if c.kind == world.DM and c.parent == user)
        return next(found, None) or self._add(Channel(self.new_id(), None, world.DM, user))

    def _add(self, channel):
        self.channels[channel.id] = channel
        if channel.guild:
            self.guilds.setdefault(channel.guild, []).append(channel)
        return channel

    def chat(self, channel, user, text):
        """Post a user's ordinary message, which the bot is not told of."""
        message = Message(self.new_id(), channel.id, {"content": text}, author=user)
        channel.messages[message.id] = message
        return message

    async def post(self, channel, user, text):
        """Post a user's ordinary message, and tell the bot if it is connected."""
        message = self.chat(channel, user, text)
        await self._tell("MESSAGE_CREATE", message)
        return message

    async def edit(self, message, text):
        message.change({"content": text})
        await self._tell("MESSAGE_UPDATE", message)

    async def delete(self, message):
        del self.channels[message.channel].messages[message.id]
        await self._tell("MESSAGE_DELETE", message)

    async def remove(self, channel):
        """Delete a thread, or a channel with its threads. Only the one named is announced."""
        for one in [one for one in self.guilds[channel.guild] if channel.id in (one.id, one.parent)]:
            del self.channels[one.id]
            self.guilds[one.guild].remove(one)
        name = "THREAD_DELETE" if channel.kind >= world.THREAD else "CHANNEL_DELETE"
        await self.gateway.dispatch(channel.guild, name, channel.json())

    async def _tell(self, event, message):
        guild = self.channels[message.channel].guild
        await self.gateway.dispatch(guild, event, message.json() | {"guild_id": str(guild)})

    async def update(self, channel, **changes):
        """Change a channel or a thread, and tell the bot."""
        vars(channel).update(changes)
        name = "THREAD_UPDATE" if channel.kind >= world.THREAD else "CHANNEL_UPDATE"
        await self.gateway.dispatch(channel.guild, name, channel.json())

    def fail(self, operation, outcome, **options):
        """Make the next request of an operation go wrong: see `Fault`."""
        self.faults.append(Fault(operation, outcome, **options))
        return self.faults[-1]

    async def command(self, channel, user, path, /, **options):
        """Send a slash command, such as `"round resolve"`, and return its `Call` without waiting.

        Given a `message`, it is an entry of the message menu instead.
        """
        if message := options.get("message"):
            target = {"target_id": str(message.id), "resolved": {"messages": {message.id: message.json()}}}
            return await self._interact(
                channel, user, _COMMAND, {"id": "1", "type": 3, "name": path, **target}
            )
        data = _command_data(path, options)
        uploads = {id(value): value for value in options.values() if isinstance(value, Upload)}
        self.uploads |= uploads
        data["resolved"]["attachments"] = {number: self._attachment(number) for number in uploads}
        return await self._interact(channel, user, _COMMAND, data)

    def _attachment(self, number):
        (name, data), url = self.uploads[number], self.api_url.replace("api/v10", f"attachments/{number}")
        return {"id": str(number), "filename": name, "size": len(data), "url": url, "proxy_url": url}

    async def autocomplete(self, channel, user, path, focused, /, **options):
        data = _command_data(path, {focused: ""} | options, focused)
        return await self._interact(channel, user, _AUTOCOMPLETE, data)

    async def tap(self, channel, user, message, label):
        button = next(item for item in world.components(message.payload) if item.get("label") == label)
        data = {"component_type": 2, "custom_id": button["custom_id"]}
        return await self._interact(channel, user, _COMPONENT, data, message=message.json())

    async def submit(self, opened, user, **typed):
        """Submit the form that a call was answered with."""
        form = opened.answers[-1]
        names = [row["component"]["custom_id"] for row in form["components"] if row["component"]["type"] == 4]
        boxes = [{"type": 4, "custom_id": name, "value": typed.get(name, "")} for name in names]
        data = {
            "custom_id": form["custom_id"],
            "components": [{"type": 18, "component": box} for box in boxes],
        }
        return await self._interact(opened.channel, user, _FORM, data)

    async def repeat(self, call):
        """Send an interaction again, as Discord sometimes does."""
        await self.gateway.dispatch(call.channel.guild, "INTERACTION_CREATE", call.event)

    async def _interact(self, channel, user, kind, data, **more):
        number = self.new_id()
        may = Permissions.none() if user in channel.muted else Permissions(world.MEMBER)
        may.update(view_channel=True, manage_guild=user == 1)
        event = {
            "id": str(number),
            "token": f"token{number}",
            "application_id": str(world.APPLICATION_ID),
            "version": 1,
            "type": kind,
            "data": data,
            "guild_id": str(channel.guild),
            "channel_id": str(channel.id),
            "channel": channel.json(),
            "member": world.member_json(user, may.value),
            "app_permissions": str(world.EVERY_PERMISSION & ~channel.denied),
            "attachment_size_limit": 20 * 2**20,
            "locale": "en-US",
            **more,
        }
        call = self.calls[event["token"]] = Call(number, channel, event, time.perf_counter())
        await self.repeat(call)
        return call


def _value(option):
    if isinstance(option, Channel):
        return str(option.id)
    return str(id(option)) if isinstance(option, Upload) else option


def _command_data(path, options, focused=None):
    name, *below = path.split()
    nested = [
        {"name": key, "type": _OPTION_TYPES[type(value)], "value": _value(value), "focused": key == focused}
        for key, value in options.items()
    ]
    if below:
        nested = [{"name": below[0], "type": 1, "options": nested}]
    users = {value: world.user_json(value) for value in options.values() if isinstance(value, User)}
    places = (value for value in options.values() if isinstance(value, Channel))
    may = {"permissions": str(world.MEMBER)}
    resolved = {"users": users, "channels": {one.id: one.json() | may for one in places}}
    return {"id": "1", "type": 1, "name": name, "options": nested, "resolved": resolved}
