"""Discord's REST API, as far as the bot uses it. Each operation is a method, and faults name it."""

import time

from tests.wire import limits, world
from tests.wire.world import Message

ROUTES = {
    "me": ("GET", "/users/@me"),
    "application": ("GET", "/oauth2/applications/@me"),
    "shards": ("GET", "/gateway/bot"),
    "sync": ("PUT", "/applications/{application}/commands"),
    "commands": ("GET", "/applications/{application}/commands"),
    "guilds": ("GET", "/users/@me/guilds"),
    "guild": ("GET", "/guilds/{guild}"),
    "member": ("GET", "/guilds/{guild}/members/{user}"),
    "channel": ("GET", "/channels/{channel}"),
    "open_dm": ("POST", "/users/@me/channels"),
    "history": ("GET", "/channels/{channel}/messages"),
    "message": ("GET", "/channels/{channel}/messages/{message}"),
    "send": ("POST", "/channels/{channel}/messages"),
    "edit": ("PATCH", "/channels/{channel}/messages/{message}"),
    "delete": ("DELETE", "/channels/{channel}/messages/{message}"),
    "react": ("PUT", "/channels/{channel}/messages/{message}/reactions/{emoji}/@me"),
    "unreact": ("DELETE", "/channels/{channel}/messages/{message}/reactions/{emoji}/@me"),
    "callback": ("POST", "/interactions/{id}/{token}/callback"),
    "follow_up": ("POST", "/webhooks/{application}/{token}"),
    "edit_answer": ("PATCH", "/webhooks/{application}/{token}/messages/{message}"),
}
LIMITS = {
    "send": limits.message,
    "follow_up": limits.message,
    "edit": lambda payload, files: limits.message(payload, files, edit=True),
    "edit_answer": lambda payload, files: limits.message(payload, files, edit=True),
    "callback": limits.callback,
    "sync": lambda payload, _: limits.commands(payload),
}
_NONCE_SECONDS = 180
_ADD_REACTIONS, _SEND_MESSAGES, _ATTACH_FILES, _SEND_IN_THREADS = 1 << 6, 1 << 11, 1 << 15, 1 << 38
_DEFERRALS, _FORM, _FORM_SUBMITTED = (5, 6), 9, 5
_FORBIDDEN = (50001, 50007, 50013, 90001, 160002, 160005, 400001)
_REASONS = {
    30034: "Too many commands created today",
    50035: "Invalid Form Body",
    50240: "Entry Point left out",
}


class Refused(Exception):
    """One of Discord's JSON errors."""

    def __init__(self, code):
        self.code, self.message = code, _REASONS.get(code, "Refused")
        self.status = 404 if code < 20000 else 403 if code in _FORBIDDEN else 400
        if code in (30034, 30046):
            self.status = 429


def _entry_points(commands):
    return {one["name"] for one in commands if one.get("type") == world.ENTRY_POINT}


def _check_files(channel, request):
    if channel.refuses_files and any(name.startswith(channel.refuses_files[1]) for name in request.files):
        raise Refused(channel.refuses_files[0])


class Rest:
    def __init__(self, discord):
        self.discord = discord

    def me(self, _):
        return world.user_json(world.BOT_ID)

    def application(self, _):
        return world.application_json() | self.discord.portal

    def shards(self, _):
        limit = {"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1}
        return {"url": self.discord.gateway_url, "shards": 1, "session_start_limit": limit}

    def sync(self, request):
        supported = self.application(request)["integration_types_config"]
        if any(
            str(kind) not in supported for one in request.payload for kind in one["integration_types"] or ()
        ):
            raise Refused(50035)
        if _entry_points(self.discord.commands or ()) - _entry_points(request.payload):
            raise Refused(50240)
        self.discord.commands = request.payload
        return self.commands(request)

    def commands(self, _):
        owner = {"application_id": str(world.APPLICATION_ID), "description": ""}
        return [owner | one | {"id": str(id)} for id, one in enumerate(self.discord.commands or (), 1)]

    def guilds(self, _):
        return [{"id": str(guild), "name": "Guild"} for guild in self.discord.joined()]

    def guild(self, request):
        if int(request.path["guild"]) not in self.discord.joined():
            raise Refused(10004)
        return world.guild_json(int(request.path["guild"]), ())

    def member(self, request):
        return world.member_json(int(request.path["user"]))

    def channel(self, request):
        return self._channel(request).json()

    def open_dm(self, request):
        return self.discord.dm(int(request.payload["recipient_id"])).json()

    def history(self, request):
        channel, after = self._channel(request), int(request.query.get("after", 0))
        before = int(request.query.get("before", 2**63))
        found = [m for m in channel.messages.values() if after < m.id < before and channel.shows_history]
        limit = int(request.query["limit"])
        return [message.json() for message in reversed(found[:limit] if after else found[-limit:])]

    def message(self, request):
        if not self._channel(request).shows_history:
            raise Refused(50001)
        if (message := self._channel(request).messages.get(int(request.path["message"]))) is None:
            raise Refused(10008)
        return message.json()

    def send(self, request):
        channel, payload, nonces = self._writable(request), request.payload, self.discord.nonces
        if channel.locked:
            raise Refused(160005)
        if "message_reference" in payload and not channel.shows_history:
            raise Refused(160002)
        channel.archived = False
        earlier, at = nonces.get(payload.get("nonce"), (None, 0))
        if earlier and payload.get("enforce_nonce") and time.monotonic() - at < _NONCE_SECONDS:
            self.discord.counts["nonce_hit"] += 1
            if earlier.id not in channel.messages:
                raise Refused(10008)
            return earlier.json()
        message = Message(self.discord.new_id(), channel.id, payload, request.files)
        channel.messages[message.id] = message
        nonces[payload.get("nonce")] = message, time.monotonic()
        if not (payload.get("flags") or 0) & world.SILENT:
            rung = [channel.parent] if channel.kind == world.DM else sorted(message.mentioned)
            channel.notifications += [(user, payload.get("content") or "") for user in rung]
        return message.json()

    def edit(self, request):
        message = self._message(request)
        edited = message.payload | request.payload
        if edited.get("content") if world.is_v2(edited) else world.is_v2(message.payload):
            raise Refused(50035)
        message.change(edited | {"allowed_mentions": request.payload.get("allowed_mentions", {})})
        if "attachments" in request.payload:
            message.files = request.files
        return message.json()

    def delete(self, request):
        del self._channel(request).messages[self._message(request).id]

    def react(self, request):
        if self._channel(request).denied & _ADD_REACTIONS or not self._channel(request).shows_history:
            raise Refused(50013)
        self._message(request).reactions.add(request.path["emoji"])

    def unreact(self, request):
        self._message(request).reactions.discard(request.path["emoji"])

    def callback(self, request):
        call, kind = self._call(request, 10062), request.payload["type"]
        if call.acknowledged_at:
            raise Refused(40060)
        if kind == _FORM and call.event["type"] == _FORM_SUBMITTED:
            raise Refused(50035)
        if request.files and self.discord.slow_uplink:
            raise Refused(10062)
        call.acknowledged_at = time.perf_counter()
        if kind not in _DEFERRALS:
            call.add(request.payload.get("data") or {}, request.files)
        return {"interaction": {"id": str(call.id), "type": call.event["type"]}}

    def follow_up(self, request):
        call = self._call(request, 10015)
        if not call.acknowledged_at:
            raise Refused(10015)
        _check_files(call.channel, request)
        call.add(request.payload, request.files)
        return Message(self.discord.new_id(), call.channel.id, request.payload).json()

    edit_answer = follow_up

    def _call(self, request, unknown):
        if request.path["token"] not in self.discord.calls:
            raise Refused(unknown)
        return self.discord.calls[request.path["token"]]

    def _channel(self, request):
        if int(request.path["channel"]) not in self.discord.channels:
            raise Refused(10003)
        channel = self.discord.channels[int(request.path["channel"])]
        if not channel.has_bot or channel.guild in self.discord.uninvited:
            raise Refused(50001)
        return channel

    def _writable(self, request):
        channel = self._channel(request)
        if channel.refuses:
            raise Refused(channel.refuses)
        needed = _SEND_IN_THREADS if channel.kind >= world.THREAD else _SEND_MESSAGES
        if channel.denied & (needed | (_ATTACH_FILES if request.files else 0)):
            raise Refused(50013)
        _check_files(channel, request)
        if self.discord.automod and self.discord.automod in world.words(request.payload or {}):
            raise Refused(200000)
        return channel

    def _message(self, request):
        channel = self._writable(request)
        if int(request.path["message"]) not in channel.messages:
            raise Refused(10008)
        if channel.archived:
            raise Refused(50083)
        return channel.messages[int(request.path["message"])]
