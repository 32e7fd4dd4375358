"""Gives up on requests that Discord does not answer.

discord.py takes no time-out, and aiohttp's default would hold a channel's posts for five minutes. The limit
is set on each HTTP request, through aiohttp's tracing, and not around discord.py's calls: those also wait
out rate limits, and one that is cancelled during a global rate limit blocks every later request.
"""

import asyncio
from contextlib import AsyncExitStack
from http import HTTPStatus
from types import SimpleNamespace

import aiohttp

_SLOWEST_BYTES_A_SECOND = 100_000


def request_timeout(seconds: float) -> aiohttp.TraceConfig:
    """Return a trace that makes a request raise `TimeoutError` after this long, or longer for a file."""

    async def start(_session: object, request: SimpleNamespace, _params: object) -> None:
        request.stack = AsyncExitStack()
        request.timeout = await request.stack.enter_async_context(asyncio.timeout(seconds))

    trace = aiohttp.TraceConfig()
    trace.on_request_start.append(start)
    trace.on_request_headers_sent.append(_allow_for_upload)
    trace.on_request_end.append(_finish)
    trace.on_request_exception.append(_fail)
    return trace


def _allow_for(timeout: asyncio.Timeout, size: int) -> None:
    if (deadline := timeout.when()) is not None:
        timeout.reschedule(deadline + size / _SLOWEST_BYTES_A_SECOND)


async def _allow_for_upload(
    _session: object, request: SimpleNamespace, params: aiohttp.TraceRequestHeadersSentParams
) -> None:
    _allow_for(request.timeout, int(params.headers.get("Content-Length", 0)))


async def _finish(_session: object, request: SimpleNamespace, params: aiohttp.TraceRequestEndParams) -> None:
    """Read the body within the limit too. aiohttp keeps it for the caller. A websocket has none."""
    if params.response.status != HTTPStatus.SWITCHING_PROTOCOLS:
        _allow_for(request.timeout, params.response.content_length or 0)
        await params.response.read()
    await request.stack.aclose()


async def _fail(
    _session: object, request: SimpleNamespace, params: aiohttp.TraceRequestExceptionParams
) -> None:
    """Leave the time-out's block with the error, which it turns into `TimeoutError` if it caused it."""
    async with request.stack:
        raise params.exception
