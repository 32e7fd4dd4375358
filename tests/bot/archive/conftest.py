import pytest

from tests.bot.archive.club import open_club, play_the_ford


@pytest.fixture
async def club(database_url, inline_sqlite):
    async with open_club(database_url) as club:
        yield club


@pytest.fixture
async def ford(club):
    await play_the_ford(club)
    return club


@pytest.fixture
async def local(tmp_path, inline_sqlite):
    """A club on SQLite alone, for what does not depend on the database."""
    async with open_club(f"sqlite:///{tmp_path / 'local.db'}") as club:
        yield club
