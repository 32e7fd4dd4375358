import random
from unittest.mock import patch

import pytest
import pytest_asyncio

from tests.e2e import set_ups
from tests.e2e.characters.steps import STATS
from tests.e2e.steps import NAME
from tests.e2e.table import open_table


def seeded_hex(name):
    source = random.Random(name)
    return lambda size: source.randbytes(size).hex()


@pytest.fixture(autouse=True)
def seeded_secrets(request, monkeypatch):
    """Ids and seeds, and so the unscripted dice, are the same on every run of a test."""
    monkeypatch.setattr("secrets.token_hex", seeded_hex(request.node.name))


@pytest.fixture(autouse=True)
def quick_database(inline_sqlite):
    """Every test here has it."""


@pytest_asyncio.fixture(scope="session", loop_scope="session")
async def saved_tables(tmp_path_factory):
    """Each set-up, as the real bot left it. They are made apart from any test, so that none bears on them."""
    saved = {}
    for name, steps in set_ups.BY_FIXTURE.items():
        for reads_messages in (False, True):
            url = f"sqlite:///{tmp_path_factory.mktemp(name) / 'table.db'}"
            with patch("secrets.token_hex", seeded_hex(name)):
                async with open_table(url, reads_messages=reads_messages) as table:
                    await table.set_up(steps)
            saved[name, reads_messages] = table.save()
    return saved


@pytest.fixture
def reads_messages():
    """Whether the host has set READ_MESSAGES."""
    return False


@pytest.fixture
async def table(request, tmp_path, saved_tables, reads_messages):
    """A server with the bot on it. It has no campaign yet, unless the test asks for a set-up's fixture."""
    name = next(name for name in set_ups.BY_FIXTURE if name in request.fixturenames)
    url, saved = f"sqlite:///{tmp_path / 'table.db'}", saved_tables[name, reads_messages]
    async with open_table(url, saved, reads_messages=reads_messages) as table:
        yield table


@pytest.fixture
async def forum(table):
    """A forum campaign with Aëlis (Alice), Bran (Bob) and two guards, who all attack with 2d6 + 7 + 2.

    The guards have orders to defend, so that no blow is struck but those that a test declares.
    """
    return await table.set_up(set_ups.forum)


@pytest.fixture
async def timed(forum):
    await forum.narrator.do("campaign settings", rule="deadline", value="24h")
    return forum


@pytest.fixture
async def ambush(forum):
    """The forum campaign, with a hidden NPC in the scene."""
    await forum.narrator.do("npc add", name=NAME, stats=STATS, hidden=True)
    return forum
