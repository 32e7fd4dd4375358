import pytest

from tests.e2e import set_ups


@pytest.fixture
async def mist(table):
    """Mist and Iron, with Ana (Alice), who has 12 of her 18 Health, and a bandit."""
    return await table.set_up(set_ups.mist)
