import asyncio
import socket
import subprocess
import sys
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

import pytest

from bot.host.terminal import show_progress
from bot.store.upkeep.access import file_url
from bot.store.upkeep.lock import serving
from tests.bot.store.filling import contents, fill


@pytest.fixture
def live(tmp_path):
    """The default database, with a campaign in it."""
    url = file_url(tmp_path / "data" / "narratrice.db")
    asyncio.run(fill(url))
    return url


def test_the_help_lists_every_command(narratrice):
    listed = [line.split()[0] for line in narratrice("--help").out.partition("Commands:\n")[2].splitlines()]
    assert " ".join(listed) == (
        "run demo invite doctor roll odds sheets game adventure verify "
        "backup restore transfer campaigns health"
    )


@pytest.mark.slow
def test_a_roll_loads_neither_discord_nor_the_database():
    command = [sys.executable, "-X", "importtime", "-m", "bot", "roll", "-1d6+8", "--faces", "3"]
    result = subprocess.run(command, capture_output=True, encoding="utf-8", check=True)
    assert result.stdout == "5 · -1d6 (3) + 8\n"
    imported = {line.rpartition("|")[2].strip() for line in result.stderr.splitlines()}
    assert imported & {"typer", "discord", "sqlalchemy", "pydantic_settings"} == {"typer"}


def test_a_refusal_is_one_line_that_keeps_the_users_stars(narratrice):
    assert "**a b**.json" in narratrice("verify", "**a\nb**.json").refusal


def test_the_invite_asks_for_the_least_permissions(narratrice):
    link = narratrice("invite", DISCORD_TOKEN="MTIzNDU2Nzg5MDEyMzQ1Njc4OQ.a.b").out
    assert parse_qs(urlsplit(link.strip()).query) == {
        "client_id": ["1234567890123456789"],
        "scope": ["bot applications.commands"],
        "permissions": ["274878024768"],
    }
    assert narratrice("invite", "--application-id", 1234567890123456789).out == link


@pytest.mark.parametrize("token", ["", "client-secret"])
def test_an_invite_without_a_token_says_how_to_get_one(narratrice, token):
    assert "Reset Token" in narratrice("invite", DISCORD_TOKEN=token).refusal


def test_back_up_while_the_bot_runs_and_restore_once_it_stops(narratrice, live):
    saved = asyncio.run(contents(live))
    with serving(live):
        assert narratrice("backup", "copy.db").status == 0
        later = asyncio.run(fill(live, campaign=1, channel=2))
        assert "already exists" in narratrice("backup", "copy.db").refusal
        assert "Stop the bot" in narratrice("restore", "copy.db").refusal
    kept = narratrice("restore", "copy.db").out.rpartition("kept as ")[2].rstrip(".\n")
    assert asyncio.run(contents(file_url(Path(kept)))) == later
    restored = asyncio.run(contents(live))
    [reseeded], [scene] = restored.pop("scenes"), saved.pop("scenes")
    assert reseeded != scene
    assert restored == saved


def test_there_is_no_backup_of_nothing(narratrice, tmp_path):
    assert "no Narratrice database" in narratrice("backup", "copy.db").refusal
    assert list(tmp_path.iterdir()) == []


def test_a_transfer_counts_its_rows_and_happens_once(narratrice, live, database_url):
    before = asyncio.run(contents(live))
    assert f"checked: {sum(map(len, before.values()))}." in narratrice("transfer", database_url).out
    assert asyncio.run(contents(database_url)) == before
    assert "already holds campaigns" in narratrice("transfer", database_url).refusal


def test_a_transfer_needs_another_database(narratrice, live):
    assert "database in use" in narratrice("transfer", "sqlite:///data/narratrice.db").refusal


def test_a_server_that_is_down_is_named_without_its_password(narratrice, live):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{deaf.getsockname()[1]}/game"
        message = narratrice("transfer", f"postgres://bot:hunter2@{address}").refusal
    assert message.startswith(f"Cannot connect to the database postgresql://{address}")
    assert "hunter2" not in message


def test_progress_is_told_every_two_seconds(capfd):
    times = [0]
    report = show_progress(lambda: times[-1])
    for second in range(1, 6):
        times.append(second)
        report(second / 5)
    assert capfd.readouterr().err == "40% done…\n80% done…\n"
