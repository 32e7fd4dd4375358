"""A request that is not answered is given up, and nothing else is."""

import asyncio

import aiohttp
import pytest
from aiohttp import web
from aiohttp.test_utils import TestClient, TestServer

from bot.ui.timeouts import request_timeout

pytestmark = pytest.mark.slow  # Each waits on a loopback server.

LIMIT = 0.5


async def silent(_):
    await asyncio.Event().wait()


async def broken_off(request):
    response = web.StreamResponse()
    await response.prepare(request)
    await response.write(b"half")
    await asyncio.Event().wait()


async def slow(request):
    size = len(await request.read())
    await asyncio.sleep(2 * LIMIT)
    return web.Response(text=str(size))


async def echo(request):
    socket = web.WebSocketResponse()
    await socket.prepare(request)
    async for message in socket:
        await socket.send_str(message.data)
    return socket


@pytest.fixture
async def client():
    app = web.Application()
    app.add_routes(web.route("*", f"/{one.__name__}", one) for one in (silent, broken_off, slow, echo))
    async with TestClient(TestServer(app), trace_configs=[request_timeout(LIMIT)]) as client:
        yield client


@pytest.mark.parametrize("path", ["/silent", "/broken_off"])
async def test_a_request_that_hangs_is_given_up(client, path):
    with pytest.raises(TimeoutError):
        await client.get(path)
    assert not asyncio.current_task().cancelling()


async def test_a_file_is_given_more_time(client):
    form = aiohttp.FormData()
    form.add_field("file", bytes(900_000), filename="campaign.gz")
    assert int(await (await client.post("/slow", data=form)).text()) > 900_000


async def test_the_gateway_stays_open_past_the_limit(client):
    async with client.ws_connect("/echo") as socket:
        await asyncio.sleep(2 * LIMIT)
        await socket.send_str("heartbeat")
        assert await socket.receive_str() == "heartbeat"


async def test_a_request_can_still_be_cancelled(client):
    request = asyncio.ensure_future(client.get("/silent"))
    await asyncio.sleep(0.05)
    request.cancel()
    with pytest.raises(asyncio.CancelledError):
        await request
