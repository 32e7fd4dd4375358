"""`narratrice run` as a process, against the stand-in for Discord."""

import asyncio
import signal
import socket
import sqlite3
from contextlib import closing

import pytest

from tests.wire.process import BotProcess
from tests.wire.standin import StandIn, until


@pytest.fixture
async def discord():
    async with StandIn() as standin:
        standin.add_channel()
        yield standin


@pytest.fixture
def port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return str(probe.getsockname()[1])


async def last_words(bot):
    """Start a bot that cannot run, and return how it ends its log."""
    await bot.launch()
    try:
        assert await bot.wait() == 2
    finally:
        bot.kill()
    assert "Traceback" not in bot.log
    return bot.log.splitlines()[-1]


@pytest.mark.slow
async def test_without_a_token_it_says_how_to_get_one(discord, tmp_path):
    bot = BotProcess(discord, tmp_path)
    del bot.environment["DISCORD_TOKEN"]
    assert "Reset Token" in await last_words(bot)
    assert not bot.file.exists()


@pytest.mark.parametrize(("status", "advice"), [(401, "Reset Token"), (503, "Cannot reach Discord")])
@pytest.mark.slow
async def test_a_failed_sign_in_is_explained(discord, tmp_path, status, advice):
    discord.fail("me", status)
    assert advice in await last_words(BotProcess(discord, tmp_path))


@pytest.mark.slow
async def test_a_damaged_database_stops_it_before_it_signs_in(discord, tmp_path):
    bot = BotProcess(discord, tmp_path)
    bot.file.write_bytes(b"junk" * 500)
    assert "narratrice restore" in await last_words(bot)
    assert not discord.counts


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGINT])
@pytest.mark.slow
async def test_it_stops_cleanly_and_never_logs_its_token(discord, tmp_path, number):
    async with BotProcess(discord, tmp_path, LOG_LEVEL="debug") as bot:
        bot.kill(number)
        assert await bot.wait() == 0
    assert "signed in" in bot.log and bot.log.endswith("Stopped\n")
    assert bot.environment["DISCORD_TOKEN"] not in bot.log
    assert not any(word in bot.log for word in ("WARNING", "ERROR", "Traceback")), bot.log


@pytest.mark.slow
async def test_a_second_process_on_the_same_file_refuses_to_run(discord, tmp_path):
    async with BotProcess(discord, tmp_path) as first:
        second = BotProcess(discord, tmp_path / "second", DATABASE_URL=f"sqlite:///../{first.file.name}")
        assert "already in use" in await last_words(second)
        assert first.running


@pytest.mark.slow
async def test_the_health_check_follows_the_bot(discord, tmp_path, port, narratrice):
    async def health():
        result = await asyncio.to_thread(narratrice, "health", HEALTH_PORT=port)
        return result.status, result.out

    async with BotProcess(discord, tmp_path, HEALTH_PORT=port) as bot:
        await until(lambda: "Ready" in bot.log)
        assert (await health())[0] == 0

        with closing(sqlite3.connect(bot.file)) as intruder:
            intruder.execute("BEGIN IMMEDIATE")
            assert await health() == (1, "Unhealthy: the bot’s database does not answer. See its log.\n")
        assert (await health())[0] == 0

        await discord.gateway.drop(resumable=False)  # discord.py waits 5 seconds before it identifies again.
        answers = [await health() for _ in range(3)]  # One may fall in its brief attempt to resume.
        assert (1, "Unhealthy: the bot is not connected to Discord. See its log.\n") in answers
    assert await health() == (1, f"Unhealthy: no bot answers on port {port}.\n")


def test_the_health_check_needs_its_port(narratrice):
    assert "HEALTH_PORT" in narratrice("health").refusal


async def test_on_postgres_a_shard_is_refused_to_a_second_process_until_the_first_dies(
    discord, tmp_path, postgres_url
):
    second = BotProcess(discord, tmp_path / "second", DATABASE_URL=postgres_url)
    async with BotProcess(discord, tmp_path, DATABASE_URL=postgres_url):
        assert "already in use" in await last_words(second)
        assert discord.gateway.identifies == 1
    async with second:
        assert await second.stop() == 0
    assert "Traceback" not in second.log
