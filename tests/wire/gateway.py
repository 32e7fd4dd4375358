"""Discord's gateway, in plain JSON frames: identify, heartbeat, resume, and events by shard."""

import json
from contextlib import suppress
from dataclasses import dataclass, field

from aiohttp import WSMsgType, web

from tests.wire import world

DISPATCH, HEARTBEAT, IDENTIFY, RESUME, INVALID_SESSION, HELLO, HEARTBEAT_ACK = 0, 1, 2, 6, 9, 10, 11
_REPLAYED = 1000
_MESSAGE_CONTENT, _DISALLOWED_INTENTS = 1 << 15, 4014


@dataclass(eq=False)
class Session:
    id: str
    shard: int
    count: int
    socket: web.WebSocketResponse | None = None
    sequence: int = 0
    frames: dict = field(default_factory=dict)
    guilds: set = field(default_factory=set)
    """Those that it has been told of."""

    def covers(self, guild):
        return ((guild or 0) >> 22) % self.count == self.shard

    async def dispatch(self, name, data):
        self.sequence += 1
        frame = json.dumps({"op": DISPATCH, "t": name, "s": self.sequence, "d": data})
        self.frames[self.sequence] = frame
        self.frames.pop(self.sequence - _REPLAYED, None)
        if self.socket is not None:
            with suppress(ConnectionError):
                await self.socket.send_str(frame)


class Gateway:
    def __init__(self, discord):
        self.discord = discord
        self.sessions = {}
        """The latest of each shard."""
        self.identifies = self.resumes = 0
        self.grants_message_content = True
        self.greets, self.ungreeted = True, 0
        """Whether a new connection gets its hello, and how many were left waiting for it."""

    def connected(self, guild):
        return any(s.socket is not None and s.covers(guild) for s in self.sessions.values())

    async def dispatch(self, guild, name, data):
        """Send an event to its guild's shard. One that is away gets it if it resumes."""
        for session in list(self.sessions.values()):
            if session.covers(guild):
                await self._announce(session, guild)
                await session.dispatch(name, data)

    async def _announce(self, session, guild):
        """The bot takes a guild that it was never told of for one that it was removed from."""
        if guild not in session.guilds and guild not in self.discord.uninvited:
            session.guilds.add(guild)
            await session.dispatch("GUILD_CREATE", world.guild_json(guild, self.discord.guilds[guild]))

    async def drop(self, *, resumable=True):
        """Close every connection, as Discord does now and then."""
        for session in list(self.sessions.values()):
            socket, session.socket = session.socket, None
            if not resumable:
                del self.sessions[session.shard]
            if socket is not None:
                await socket.close(code=4000)

    async def serve(self, request):
        socket = web.WebSocketResponse(timeout=1)
        await socket.prepare(request)
        try:
            with suppress(ConnectionError):
                if self.greets:
                    await socket.send_json({"op": HELLO, "d": {"heartbeat_interval": 41250}})
                self.ungreeted += not self.greets
                async for frame in socket:
                    if frame.type is WSMsgType.TEXT:
                        await self._answer(socket, **frame.json())
        finally:
            for session in self.sessions.values():
                if session.socket is socket:
                    session.socket = None
        return socket

    async def _answer(self, socket, op, d):
        if op == HEARTBEAT:
            await socket.send_json({"op": HEARTBEAT_ACK})
        elif op == IDENTIFY and d["intents"] & _MESSAGE_CONTENT and not self.grants_message_content:
            await socket.close(code=_DISALLOWED_INTENTS)
        elif op == IDENTIFY:
            await self._identify(socket, *d.get("shard", (0, 1)))
        elif op == RESUME:
            await self._resume(socket, d["session_id"], d["seq"])

    async def _identify(self, socket, shard, count):
        self.identifies += 1
        session = Session(str(self.identifies), shard, count, socket)
        guilds = list(filter(session.covers, self.discord.joined()))
        ready = {
            "user": world.user_json(world.BOT_ID),
            "application": {"id": str(world.APPLICATION_ID), "flags": 0},
            "guilds": [{"id": str(guild), "unavailable": True} for guild in guilds],
            "session_id": session.id,
            "resume_gateway_url": self.discord.gateway_url,
            "shard": [shard, count],
        }
        await session.dispatch("READY", ready)
        for guild in guilds:
            await self._announce(session, guild)
        self.sessions[shard] = session

    async def _resume(self, socket, session_id, seen):
        session = next((s for s in self.sessions.values() if s.id == session_id), None)
        if session is None:
            await socket.send_json({"op": INVALID_SESSION, "d": False})
            return
        self.resumes += 1
        while seen < session.sequence:
            seen += 1
            await socket.send_str(session.frames[seen])
        session.socket = socket
        await session.dispatch("RESUMED", {})
