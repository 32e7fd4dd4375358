"""A backup or a restore meets a full disk, or is killed."""

import subprocess
import sys

import pytest

from bot.store.upkeep import backup
from bot.store.upkeep.access import file_url
from bot.store.upkeep.backup import back_up, restore
from tests.bot.store.filling import contents, fill

DIE_WHILE_KEEPING = """
import asyncio, os, shutil, sys
from pathlib import Path
from bot.store.upkeep.access import file_url
from bot.store.upkeep.backup import restore

def copy_half(source, target):
    Path(target).write_bytes(Path(source).read_bytes()[:4096])
    os._exit(9)

shutil.copyfile = copy_half
folder = Path(sys.argv[1])
asyncio.run(restore(file_url(folder / "live.db"), folder / "copy.db", folder / "backups"))
"""
ON_A_FULL_DISK = """
mount -t tmpfs -o size=1m tmpfs disk || exit 77
cp live.db disk
cat /dev/zero >disk/filler 2>/dev/null
DATABASE_URL=sqlite:///$1 "$0" -m bot $2
"""


@pytest.fixture
async def live(tmp_path):
    url = file_url(tmp_path / "live.db")
    await fill(url)
    await back_up(url, tmp_path / "copy.db")
    await fill(url, campaign=1, channel=2)
    return url


@pytest.fixture
def killed(live, tmp_path):
    assert subprocess.run([sys.executable, "-c", DIE_WHILE_KEEPING, tmp_path]).returncode == 9


@pytest.mark.slow
async def test_a_killed_restore_leaves_no_truncated_copy_and_the_next_one_tidies(live, killed, tmp_path):
    assert list(tmp_path.glob("backups/before-restore*")) == []
    assert len((await contents(live))["campaigns"]) == 2
    assert len(list(tmp_path.rglob(".unfinished*"))) == 2
    kept = await restore(live, tmp_path / "copy.db", tmp_path / "backups")
    assert list(tmp_path.rglob(".unfinished*")) == []
    assert list(kept.parent.iterdir()) == [kept]


async def test_tidying_spares_a_backup_that_is_being_written(live, tmp_path):
    await back_up(live, tmp_path / "other.db", lambda _: backup.clear_leftovers(live, tmp_path))
    assert await contents(file_url(tmp_path / "other.db")) == await contents(live)


@pytest.mark.parametrize(
    ("database", "command"),
    [
        ("live.db", "backup disk/new.db"),
        ("disk/live.db", "backup new.db"),
        ("disk/live.db", "restore copy.db"),
    ],
)
@pytest.mark.slow
def test_a_full_disk_gets_one_line(live, tmp_path, database, command):
    if subprocess.run("unshare -rm true", shell=True, capture_output=True).returncode:
        pytest.skip("This system cannot give a process a small disk of its own")
    (tmp_path / "disk").mkdir()
    script = ["unshare", "-rm", "sh", "-c", ON_A_FULL_DISK, sys.executable, database, command]
    ended = subprocess.run(script, cwd=tmp_path, capture_output=True, text=True)
    if ended.returncode == 77:
        pytest.skip("This system cannot mount a small disk")
    assert (ended.returncode, ended.stdout, ended.stderr.count("\n")) == (2, "", 1), ended.stderr
