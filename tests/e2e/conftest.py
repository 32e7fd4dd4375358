import random

import pytest

from tests.e2e.characters.steps import STATS
from tests.e2e.steps import NAME
from tests.e2e.table import open_table


@pytest.fixture(autouse=True)
def seeded_secrets(request, monkeypatch):
    """Ids and seeds, and so the unscripted dice, are the same on every run of a test."""
    source = random.Random(request.node.name)
    monkeypatch.setattr("secrets.token_hex", lambda size: source.randbytes(size).hex())


@pytest.fixture
def reads_messages():
    """Whether the host has set READ_MESSAGES."""
    return False


@pytest.fixture
async def table(tmp_path, reads_messages):
    """A server with the bot on it, and no campaign yet."""
    async with open_table(f"sqlite:///{tmp_path / 'table.db'}", reads_messages=reads_messages) as table:
        yield table


@pytest.fixture
async def forum(table):
    """A forum campaign with Aëlis (Alice), Bran (Bob) and two guards, who all attack with 2d6 + 7 + 2.

    The guards have orders to defend, so that no blow is struck but those that a test declares.
    """
    await table.narrator.do("campaign create", name="La Marche", system="forum")
    stats = "Physique 7, Action 7, Sensoriel 6, Mental 6"
    await table.alice.do(
        "character create",
        name="Aëlis",
        stats=stats,
        skills="Épée, Magie",
        gear="épée, armure",
        spells="Trait de feu (attaque)",
    )
    await table.bob.do("character create", name="Bran", stats=stats, skills="Hache, Athlétisme", gear="hache")
    await table.narrator.do("npc add", name="Garde", count=2, stats=stats, skills="Lance", gear="lance")
    await table.narrator.do("orders", character="Garde", action="defend")
    return table


@pytest.fixture
async def timed(forum):
    await forum.narrator.do("campaign settings", rule="deadline", value="24h")
    return forum


@pytest.fixture
async def ambush(forum):
    """The forum campaign, with a hidden NPC in the scene."""
    await forum.narrator.do("npc add", name=NAME, stats=STATS, hidden=True)
    return forum
