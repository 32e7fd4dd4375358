"""`narratrice campaigns`, on the database of release 1.0."""

import asyncio
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

from bot.store.upkeep.migrate import migrate

RELEASED = Path(__file__).parents[2] / "fixtures" / "1.0" / "narratrice.db"


def test_a_host_finds_the_largest_campaign_and_gets_its_space_back(narratrice, tmp_path):
    file = shutil.copy(RELEASED, tmp_path / "host.db")
    url = {"DATABASE_URL": f"sqlite:///{file}"}
    assert "Start the bot once" in narratrice("campaigns", **url).refusal
    asyncio.run(migrate(url["DATABASE_URL"]))
    with closing(sqlite3.connect(file)) as database, database:
        campaign, guild, name = database.execute("SELECT id, guild_id, name FROM campaigns").fetchone()
        database.execute(
            "UPDATE journal SET prose = ? WHERE campaign_id = ? AND number = 1", ("é" * 2**21, campaign)
        )
        [last] = database.execute("SELECT max(at) FROM journal WHERE campaign_id = ?", (campaign,)).fetchone()

    _, largest, *others = narratrice("campaigns", **url).out.splitlines()
    assert largest.split()[:2] == [str(campaign), str(guild)] and round(float(largest.split()[2])) == 4
    assert largest.endswith(f"{last[:16]}  {name}") and len(others) == 2
    assert "No campaign" in narratrice("campaigns", "--delete", 1, "--yes", **url).refusal
    assert narratrice("campaigns", "--delete", campaign, "--yes", **url).status == 0
    assert narratrice("campaigns", **url).out.splitlines()[1:] == others
    assert sum(part.stat().st_size for part in tmp_path.glob("host.db*")) < 2**20
