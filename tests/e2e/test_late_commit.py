"""On PostgreSQL, the reply to one commit can arrive after a later command has been delivered."""

import asyncio

import pytest
from sqlalchemy import make_url

from bot.game.core.context import Caller
from bot.game.rounds import declarations
from bot.game.turns.slots import Typed
from tests.e2e.table import open_table, words


class Relay:
    """Stands between the bot and the server, and can hold back the reply to one commit."""

    def __init__(self, server):
        self.server, self.armed = server, False
        self.holding, self.released = asyncio.Event(), asyncio.Event()

    async def serve(self, reader, writer):
        replies, requests = await asyncio.open_connection(self.server.host, self.server.port or 5432)
        pipes = self._pipe(reader, requests, holds=False), self._pipe(replies, writer, holds=True)
        await asyncio.gather(*pipes, return_exceptions=True)

    async def _pipe(self, reader, writer, holds):
        while data := await reader.read(65536):
            if holds and self.armed and b"COMMIT\0" in data:
                self.armed = False
                self.holding.set()
                await self.released.wait()
            writer.write(data)
        writer.close()


@pytest.fixture
async def table(postgres_url):
    relay = Relay(make_url(postgres_url))
    async with await asyncio.start_server(relay.serve, "127.0.0.1", 0) as listening:
        url = relay.server.set(host="127.0.0.1", port=listening.sockets[0].getsockname()[1])
        # Encrypted, the relay could not tell a commit from the rest.
        async with open_table(url.update_query_dict({"ssl": "disable"})) as table:
            table.relay = relay
            yield table


async def act(table, action, target=None):
    caller = Caller(table.alice.id, table.guild.id, table.channel.id)
    await table.game.write(
        caller, lambda transaction: declarations.act(transaction.context(), action, Typed(target=target))
    )
    await table.delivered()


async def test_a_late_reply_does_not_bring_back_a_withdrawn_action(forum):
    await act(forum, "attack", "Garde 1")
    forum.relay.armed = True
    late = asyncio.create_task(act(forum, "attack", "Garde 2"))
    await asyncio.wait_for(forum.relay.holding.wait(), 30)
    await act(forum, "withdraw")
    forum.relay.released.set()
    await late
    assert not [post for post in forum.posts() if "Attack → Garde" in words(post)]
    assert "⏳ Aëlis" in forum.board_text()
