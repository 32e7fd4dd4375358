"""What happened to ordinary posts while the bot was not listening."""

import asyncio

import pytest
import pytest_asyncio

from tests.wire.process import BotProcess
from tests.wire.server import HANG
from tests.wire.standin import StandIn, until
from tests.wire.table import NARRATOR

pytestmark = pytest.mark.asyncio(loop_scope="module")


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def shared_bot(tmp_path_factory):
    folder = tmp_path_factory.mktemp("bot")
    async with StandIn() as discord, BotProcess(discord, folder, READ_MESSAGES="true") as bot:
        yield bot
    assert "Traceback" not in bot.log


@pytest_asyncio.fixture(loop_scope="module")
async def read(table):
    await table.do(NARRATOR, "campaign settings", rule="posts", value="on")
    await table.settle()
    return table


async def story_becomes(table, texts):
    async def story():
        return [
            entry.prose
            for entry in sorted(await table.entries("prose"), key=lambda one: one.number)
            if entry.prose
        ]

    deadline = asyncio.get_running_loop().time() + 60
    while (found := await story()) != texts and asyncio.get_running_loop().time() < deadline:  # noqa: ASYNC110
        await asyncio.sleep(0.1)
    assert found == texts


async def reconnect(table):
    await table.discord.gateway.drop(resumable=False)
    await until(lambda: table.discord.gateway.connected(table.channel.guild))


async def played(table):
    [report] = await table.entries("report")
    return [line.declaration.action for line in report.record.lines]


@pytest.mark.parametrize("way", ["command", "button", "command after a reconnection"])
async def test_a_round_resolved_at_once_has_the_posts_that_were_missed(read, way):
    await read.do(2, "act", action="pass")
    await read.settle()
    read.discord.chat(read.channel, 2, "On second thoughts. [attack Golem]")
    if "reconnection" in way:
        await reconnect(read)
    else:
        await read.bot.stop()
        await read.bot.start()
    if way == "button":
        await (await read.discord.tap(read.channel, NARRATOR, read.boards()[0], "★ Resolve"))
    else:
        await read.do(NARRATOR, "round resolve", force=True)
    assert await played(read) == ["attack"]


async def test_a_round_is_not_resolved_while_its_posts_cannot_be_read(read):
    read.discord.chat(read.channel, 2, "[attack Golem]")
    outage = read.discord.fail("history", 503, times=99, channel=read.channel)
    await reconnect(read)
    assert "nothing was done" in (await (await read.send(NARRATOR, "round resolve", force=True))).text
    outage.times = 0
    await read.do(NARRATOR, "round resolve", force=True)
    assert await played(read) == ["attack"]


@pytest.mark.parametrize("command", [False, True], ids=["alone", "with a command waiting"])
async def test_a_stop_in_the_middle_of_catching_up_is_quiet_and_loses_no_post(read, command):
    discord, bot = read.discord, read.bot
    await discord.post(read.channel, 2, "heard")
    await story_becomes(read, ["heard"])
    await bot.stop()
    discord.chat(read.channel, 2, "missed")
    stall = discord.fail("history", HANG, channel=read.channel)
    await bot.start()
    await until(lambda: not stall.times)
    await discord.post(read.channel, 2, "queued")
    if command:
        call = await read.send(NARRATOR, "narrate", text="too late")
        await until(lambda: call.acknowledged_at)
    before = len(bot.log)
    status, last_words = await bot.stop(), bot.log[before:]
    await bot.start()
    assert status == 0
    assert not any(level in last_words for level in ("WARNING", "ERROR")), last_words
    await story_becomes(read, ["heard", "missed", "queued"])


async def test_edits_and_deletions_are_found_however_many_posts_came_after(read):
    discord = read.discord
    posts = [await discord.post(read.channel, 2, f"post {number}") for number in range(3)]
    for _ in range(1000):
        discord.chat(read.channel, 9, "(( chatter")
    posts += [await discord.post(read.channel, 2, f"post {number}") for number in range(3, 130)]
    await story_becomes(read, [post.text for post in posts])
    await read.bot.stop()
    for post in (posts.pop(0), posts.pop(60), posts.pop()):
        await discord.delete(post)
    await discord.edit(posts[0], "rewritten")
    asked = discord.counts["message"]
    await read.bot.start()
    await story_becomes(read, [post.text for post in posts])
    assert discord.counts["message"] - asked == 3


@pytest.mark.parametrize("is_down", [False, True])
async def test_a_deleted_thread_or_channel_takes_its_posts_and_no_others(read, is_down):
    discord, hall = read.discord, read.discord.add_channel(read.channel.guild)
    await discord.gateway.dispatch(hall.guild, "CHANNEL_CREATE", hall.json())
    parent = discord.channels[read.channel.parent]
    await read.do(NARRATOR, "campaign channel", channel=hall)
    await read.do(NARRATOR, "campaign channel", channel=parent)
    old, doomed, closed = discord.add_thread(hall), discord.add_thread(parent), discord.add_thread(parent)
    for thread in (old, doomed, closed):
        await (await discord.command(thread, NARRATOR, "scene new"))
    places = {"kept": read.channel, "hall": hall, "archived": old, "thread": doomed, "closed": closed}
    for count, (text, place) in enumerate(places.items(), 1):
        await discord.post(place, 2, text)
        await story_becomes(read, list(places)[:count])
    old.archived, closed.has_bot = True, False
    if is_down:
        await read.bot.stop()
    await discord.remove(doomed)
    await discord.remove(hall)
    if is_down:
        await read.bot.start()
    await story_becomes(read, ["kept", "closed"])
    await read.say()
    await read.settle()
    await story_becomes(read, ["kept", "closed", "word0"])
