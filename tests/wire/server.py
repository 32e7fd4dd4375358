"""The HTTP side of the stand-in: reading a request, checking it, and failing it on demand."""

import asyncio
import json
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial

from aiohttp import web

from tests.wire import spec
from tests.wire.rest import LIMITS, ROUTES, Refused, Rest
from tests.wire.world import Channel, words

RESET, HANG = "reset", "hang"


@dataclass
class Request:
    operation: str
    path: Mapping
    query: Mapping
    payload: dict | list | None
    files: dict


@dataclass(eq=False)
class Fault:
    """Makes the next matching requests of an operation go wrong."""

    operation: str
    outcome: int | str
    """An HTTP status, one of Discord's error codes, `RESET` or `HANG`."""
    after: bool = False
    """The request takes effect first, and only its response is lost."""
    times: int = 1
    """How many are still to come."""
    containing: str = ""
    channel: Channel | None = None
    then: Callable[[], None] | None = None
    """Runs at the moment of the fault."""

    def matches(self, request):
        wanted = self.times and self.operation == request.operation
        here = self.channel is None or request.path.get("channel") == str(self.channel.id)
        return wanted and here and (not self.containing or self.containing in words(request.payload))


def application(discord):
    app, rest = web.Application(client_max_size=2**25), Rest(discord)
    app.router.add_get("/gateway", discord.gateway.serve)
    app.router.add_get("/attachments/{id}", partial(_attachment, discord))
    for operation, (method, path) in ROUTES.items():
        app.router.add_route(method, f"/api/v10{path}", partial(_serve, discord, rest, operation))
    app.router.add_route("*", "/{path:.*}", partial(_unknown, discord))
    return app


async def _attachment(discord, http):
    discord.counts["download"] += 1
    return web.Response(body=discord.uploads[int(http.match_info["id"])].data)


async def _unknown(discord, http):
    discord.violations.append(f"no such operation: {http.method} {http.path}")
    return _json({"code": 0, "message": "404: Not Found"}, 404)


async def _serve(discord, rest, operation, http):
    request = Request(operation, http.match_info, http.query, *await _body(http))
    discord.counts[operation] += 1
    if discord.validate and not _is_valid(discord, request):
        return _refusal(Refused(50035))
    fault = next((fault for fault in discord.faults if fault.matches(request)), None)
    if fault is None:
        return _apply(rest, request)
    fault.times -= 1
    if fault.after:
        _apply(rest, request)
    if fault.then:
        fault.then()
    return await _fail(http, fault.outcome)


async def _body(http):
    if not http.content_type.startswith("multipart/"):
        return (await http.json() if http.body_exists else None), {}
    form = await http.post()
    files = {part.filename: part.file.read() for part in form.values() if isinstance(part, web.FileField)}
    return json.loads(form["payload_json"]), files


def _is_valid(discord, request):
    if request.payload is None:
        return True
    check = LIMITS.get(request.operation, lambda *_: ())
    problems = [*check(request.payload, request.files), *spec.problems(request.operation, request.payload)]
    discord.counts["validated"] += 1
    discord.violations += [f"{request.operation}: {problem}" for problem in problems]
    return not problems


def _apply(rest, request):
    try:
        result = getattr(rest, request.operation)(request)
    except Refused as refused:
        return _refusal(refused)
    return web.Response(status=204) if result is None else _json(result)


async def _fail(http, outcome):
    if outcome == HANG:
        await asyncio.Event().wait()  # Cancelled when the bot gives up and closes the connection.
    if outcome == RESET:
        if http.transport:
            http.transport.abort()
        return web.Response()
    if outcome == 429:
        return _json({"message": "You are being rate limited.", "retry_after": 0.05, "global": False}, 429)
    return web.Response(status=outcome, text="unwell") if outcome < 600 else _refusal(Refused(outcome))


def _refusal(refused):
    wait = {"retry_after": 3600, "global": False} if refused.status == 429 else {}
    return _json({"code": refused.code, "message": refused.message, **wait}, refused.status)


def _json(data, status=200):
    # discord.py wants exactly this content type, and takes a 429 with no Via for a ban.
    headers = {"Content-Type": "application/json", "Via": "1.1 stand-in", **_ALLOWANCE}
    return web.Response(body=json.dumps(data).encode(), status=status, headers=headers)


_ALLOWANCE = {"X-Ratelimit-Limit": "1000", "X-Ratelimit-Remaining": "999", "X-Ratelimit-Reset-After": "1"}
