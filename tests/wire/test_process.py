"""The process is killed, stopped, doubled, and let down by its disk."""

import signal
import sqlite3
from contextlib import closing

import psutil
import pytest

from tests.wire import kills
from tests.wire.process import BotProcess
from tests.wire.server import HANG, RESET
from tests.wire.standin import until
from tests.wire.table import NARRATOR, REPORT, Table, let_an_hour_pass


async def test_kills_at_each_kind_of_moment_lose_and_double_nothing(discord, tmp_path):
    async with BotProcess(discord, tmp_path, READ_MESSAGES="true") as bot:
        tables = await kills.run(bot, kills.QUICK, seed=1, tables=2)
    assert all(table.rounds for table in tables)
    assert discord.counts["nonce_hit"]
    assert discord.counts["sync"] == 1


async def test_a_refused_intent_says_how_to_grant_it(discord, tmp_path):
    discord.gateway.grants_message_content = False
    advice = await BotProcess(discord, tmp_path, READ_MESSAGES="true").refusal()
    assert "Message Content Intent" in advice
    assert "unset READ_MESSAGES" in advice


async def test_after_long_downtime_a_post_is_found_among_the_chatter(discord, tmp_path):
    async with BotProcess(discord, tmp_path) as bot:
        table = await Table(bot, discord.add_channel()).open()
        await table.settle()
        for _ in range(150):
            discord.chat(table.channel, 2, "chatter")
        discord.fail("send", RESET, after=True, containing="word0", then=bot.kill)
        await table.send(NARRATOR, "narrate", text=table.word())
        await bot.wait()
        await let_an_hour_pass(bot)
        assert await table.waiting() == 1
        await bot.start()
        await table.audit()
    assert not discord.counts["nonce_hit"]


async def test_sigterm_in_the_middle_of_resolving_leaves_whole_rounds(discord, tmp_path):
    async with BotProcess(discord, tmp_path) as bot:
        tables = [await Table(bot, discord.add_channel()).open() for _ in range(6)]
        for table in tables:
            await table.declare()
        discord.fail("send", HANG, after=True, containing=REPORT)
        calls = [await table.send(NARRATOR, "round resolve", force=True) for table in tables]
        await calls[0]
        bot.kill(signal.SIGTERM)
        assert await bot.wait() == 0
        await bot.start()
        for table, call in zip(tables, calls, strict=True):
            table.rounds = int(await table.has_applied(call))
            assert bool(table.rounds) == ("the report is on its way" in call.text)
            await table.audit()
    assert "Traceback" not in bot.log


async def test_sigterm_is_obeyed_while_the_gateway_is_being_reopened(discord, tmp_path):
    async with BotProcess(discord, tmp_path) as bot:
        await until(lambda: "Ready as" in bot.log)
        discord.gateway.greets = False
        await discord.gateway.drop()
        await until(lambda: discord.gateway.ungreeted)
        bot.kill(signal.SIGTERM)
        assert await bot.wait(30) == 0
    assert "Traceback" not in bot.log


async def test_a_second_process_and_a_damaged_file_are_refused(discord, tmp_path):
    async with BotProcess(discord, tmp_path) as bot:
        table = await Table(bot, discord.add_channel()).open()
        second = BotProcess(discord, tmp_path / "second", DATABASE_URL=f"sqlite:///{bot.file}")
        assert "already in use" in await second.refusal()
        await table.play_round()
        await table.audit()
        assert await bot.stop() == 0
    sound = bot.file.read_bytes()
    damaged = sound[:4096] + b"\xff" * (len(sound) - 4096)
    bot.file.write_bytes(damaged)
    assert "is damaged" in await bot.refusal()
    assert bot.file.read_bytes() == damaged
    assert discord.gateway.identifies == 1


@pytest.mark.asyncio(loop_scope="module")
@pytest.mark.skipif(not hasattr(psutil, "RLIMIT_FSIZE"), reason="only Linux can limit a running process")
async def test_a_full_disk_refuses_commands_and_repeats_no_post(table):
    process = psutil.Process(table.bot.process.pid)
    room = process.rlimit(psutil.RLIMIT_FSIZE)

    def fill():
        process.rlimit(psutil.RLIMIT_FSIZE, (1, room[1]))

    await table.declare()
    await table.settle()
    table.discord.fail("send", 429, containing="word1", then=fill)  # The post goes, and its record cannot.
    try:
        await table.say()
        await until(lambda: "word1" in table.shown_words())
        table.discord.nonces.clear()
        refused = await (await table.send(NARRATOR, "round resolve", narration="my long text"))
        await until(lambda: "my long text" in refused.text)
        assert "could not" in refused.text
        assert await table.waiting() == 1
    finally:
        process.rlimit(psutil.RLIMIT_FSIZE, room)
    await table.audit()
    await table.play_round()
    await table.delivered()
    assert table.shown_reports() == [1]


@pytest.mark.asyncio(loop_scope="module")
async def test_a_locked_file_defers_commands_then_refuses_them_whole(table):
    await table.settle()
    with closing(sqlite3.connect(table.bot.file, isolation_level=None)) as other:
        other.execute("BEGIN EXCLUSIVE")
        refused = await table.send(NARRATOR, "narrate", text="too early")
        patient = await table.send(NARRATOR, "narrate", text=table.word())
        await refused
        assert patient.acknowledged_at
        assert not patient.answers
    await patient
    assert "could not" in refused.text
    assert not await table.has_applied(refused)
    await table.audit()
