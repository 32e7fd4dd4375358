import pytest


@pytest.fixture
async def conan(table):
    """An empty campaign of a game that rolls its stats."""
    await table.narrator.do("campaign create", name="Zamora", system="basic-conan")
    return table


@pytest.fixture
async def empty(table):
    """A forum campaign with no characters."""
    await table.narrator.do("campaign create", name="La Marche", system="forum")
    return table
