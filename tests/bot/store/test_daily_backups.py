"""Automatic backups, on both databases and on a clock that the test moves."""

import shutil
from datetime import UTC, datetime, timedelta
from types import SimpleNamespace

import pytest

from bot.host.daily_backups import DailyBackups, automatic_backups
from bot.store.database import Database
from bot.store.upkeep.access import file_url
from tests.bot.store.filling import contents, fill
from tests.wire.standin import until

START = datetime(2027, 3, 10, 10, tzinfo=UTC)


class Host:
    def __init__(self, url, folder):
        self.url, self.folder, self.database, self.hours = url, folder, Database(url), 0

    def backups(self, days=7):
        return DailyBackups(self.database, self.folder, days, lambda: START + timedelta(hours=self.hours))

    def kept(self):
        """Return the hours at which the backups were made."""
        return sorted(
            (made - START) // timedelta(hours=1) for made in automatic_backups(self.url, self.folder)
        )

    async def start(self, hours, days=7):
        self.hours = hours
        async with self.backups(days).running():
            return self.kept()


@pytest.fixture
async def host(url, tmp_path):
    await fill(url)
    host = Host(url, tmp_path / "backups")
    yield host
    await host.database.close()


async def test_a_start_makes_a_whole_backup_if_the_last_is_a_day_old(host):
    assert [await host.start(hours) for hours in (0, 23, 24)] == [[0], [0], [0, 24]]
    assert await contents(file_url(min(host.folder.iterdir()))) == await contents(host.url)


async def test_a_running_bot_makes_them_and_deletes_each_when_its_days_are_up(host):
    backups = host.backups(days=2)
    async with backups.running():
        for host.hours, kept in ((30, [0, 30]), (48, [30]), (54, [30, 54])):
            await backups.look_again()
            await until(lambda: host.kept() == kept)  # noqa: B023


async def test_it_wakes_by_itself(host):
    await host.start(0)
    host.hours = 24 - 0.05 / 3600
    async with host.backups().running():
        host.hours = 24
        await until(lambda: host.kept() == [0, 24])


async def test_no_other_file_is_ever_deleted(host):
    await host.start(0)
    [own] = host.folder.iterdir()
    names = ["monday.db", "before-upgrade-from-0001-2020-01-01.db", "automatic-other-2020-01-01T000000Z.db"]
    others = {shutil.copy(own, host.folder / name) for name in (*names, f"{own.stem} keep.db")}
    assert await host.start(24 * 100) == [2400]
    assert others < set(host.folder.iterdir())


async def test_zero_days_makes_none_and_deletes_none(host):
    assert await host.start(0, days=0) == []
    await host.start(0)
    assert await host.start(24 * 100, days=0) == [0]


async def test_a_backup_dated_by_a_wrong_clock_holds_up_no_other(host):
    await host.start(5000)
    assert await host.start(0) == [0, 5000]


async def test_with_a_full_disk_the_bot_starts_and_keeps_the_old_ones(host, monkeypatch, caplog):
    await host.start(0)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=1000))
    assert await host.start(24 * 100) == [0]
    assert "too full" in caplog.text
