"""The database, its backups and the token are the host's alone, whatever the umask."""

import asyncio
import os
import stat
from pathlib import Path

import pytest

from bot.store.upkeep.access import file_url
from tests.bot.store.filling import fill
from tests.wire.process import BotProcess
from tests.wire.standin import StandIn
from tests.wire.test_doctor import doctor, faults


@pytest.fixture(autouse=True)
def usual_umask():
    former = os.umask(0o022)
    yield
    os.umask(former)


def mode(path):
    return stat.S_IMODE(Path(path).stat().st_mode)


def modes(folder):
    return {(path.is_dir(), mode(path)) for path in (folder, *folder.rglob("*"))}


@pytest.mark.parametrize("existing", [False, True])
@pytest.mark.slow
async def test_a_start_leaves_nothing_open_and_the_doctor_checks(tmp_path, existing):
    data = tmp_path / "data"
    place = {"DATA_DIR": str(data), "DATABASE_URL": ""}
    (tmp_path / ".env").write_text("LOG_LEVEL=INFO\n")
    if existing:
        (data / "backups").mkdir(parents=True)
        await fill(file_url(data / "narratrice.db"))
        (data / "narratrice.db").chmod(0o644)
        (data / "narratrice.db-lock").touch()
    async with StandIn() as discord:
        discord.add_channel()
        [fault] = [line for line in faults((await doctor(discord, tmp_path, **place))[1]) if "Files" in line]
        assert str(tmp_path / ".env") in fault and ("narratrice.db" in fault) == existing
        (tmp_path / "log").unlink()
        async with BotProcess(discord, tmp_path, **place):
            assert (data / "narratrice.db-wal").exists()
            assert len(list(data.glob("backups/automatic-narratrice-*.db"))) == 1
            assert modes(data) == {(True, 0o700), (False, 0o600)}
            assert mode(".env") == 0o600
            report = (await doctor(discord, tmp_path, **place))[1]
    assert "ok    Files" in report and "ok    Backups" in report


def test_what_the_command_line_writes_is_private_and_a_shared_folder_stays_open(narratrice, tmp_path):
    data = tmp_path / "data"
    (data / "website").mkdir(parents=True)
    (data / "backups" / "website").mkdir(parents=True)
    asyncio.run(fill(file_url(data / "narratrice.db")))
    assert narratrice("backup", "copy.db").status == narratrice("transfer", "sqlite:///moved.db").status == 0
    assert narratrice("restore", "copy.db").status == 0
    assert {mode(file) for file in tmp_path.rglob("*.db*")} == {0o600}
    assert mode(data) == mode(data / "backups") == 0o755


@pytest.mark.skipif(os.geteuid() != 0, reason="Only root can give a file to any group")
def test_a_file_shared_with_the_service_s_group_is_left_so(narratrice):
    Path(".env").write_text("DISCORD_TOKEN=MTIz.a.b")
    os.chown(".env", 0, 10001)
    Path(".env").chmod(0o640)
    assert narratrice("invite").status == 0
    assert mode(".env") == 0o640
