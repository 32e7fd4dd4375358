"""Discord refuses a part of what it is sent, and the rest goes through."""

from io import BytesIO

import pytest
from discord import Permissions
from PIL import Image

from tests.wire.process import BotProcess
from tests.wire.standin import Upload, until
from tests.wire.table import NARRATOR, Table
from tests.wire.world import ENTRY_POINT

shared = pytest.mark.asyncio(loop_scope="module")


def picture(size=0):
    Image.new("RGB", (40, 30), "red").save(png := BytesIO(), "PNG")
    return Upload("a.png", png.getvalue().ljust(size, b"\0"))


async def letters(table):
    return [(entry.post.events[0].outcome.key, len(entry.readers)) for entry in await table.entries("letter")]


@shared
@pytest.mark.parametrize("code", [20009, 400001, 40005, None])
async def test_a_refused_picture_costs_the_picture_alone_and_its_author_is_told(table, code):
    if code:
        table.channel.refuses_files = code, ""
    else:
        table.channel.denied = Permissions(attach_files=True).value
    await table.do(2, "say", text=table.word(), image=picture())
    await table.do(2, "say", text=table.word())
    await table.audit()
    assert not any(post.files for post in table.posts())
    assert (await table.scene()).blocked is None
    assert "Discord refused your picture" in (await (await table.send(2, "todo"))).text
    assert await letters(table) == [("delivery-no-picture", 1)]


@shared
async def test_a_refused_portrait_spares_the_picture_and_is_brought_up_once(table):
    await table.do(2, "character edit", portrait=picture())
    table.channel.refuses_files = 20009, "portrait"
    for _ in range(2):
        await table.do(2, "say", text=table.word(), image=picture())
        await table.audit()
        assert list(table.posts()[-1].files) == ["picture.webp"]
    await table.do(2, "act", action="pass", text="draft")
    await table.do(2, "act", action="pass", text=table.word())
    await table.audit()
    assert await letters(table) == [("delivery-no-portrait", 1)]


@shared
async def test_an_answer_whose_picture_is_refused_comes_without_it(table):
    table.channel.refuses_files = 400001, ""
    odds = await (await table.send(2, "odds", dice="2d6"))
    assert ("2d6" in odds.text, "Discord refused the picture" in odds.text, odds.files) == (True, True, {})


@shared
@pytest.mark.parametrize("code", [0, 400001, None])
async def test_an_ending_comes_with_its_book_or_else_with_its_button(table, code):
    if code:
        table.channel.refuses_files = code, ""
    elif code is None:
        table.channel.denied = Permissions(attach_files=True).value
    await table.do(NARRATOR, "campaign end", text="And the snow fell.")
    await table.delivered()
    ending = table.posts()[-1]
    assert "And the snow fell." in ending.text
    assert [name.rpartition(".")[2] for name in ending.files] == (["html"] if code == 0 else [])
    assert (await table.scene()).blocked is None


@shared
async def test_a_picture_is_taken_up_to_discords_own_limit(table):
    await table.do(NARRATOR, "narrate", image=picture(20 * 2**20))
    await table.delivered()
    assert table.posts()[-1].files
    assert "20 MB" in (await (await table.send(NARRATOR, "narrate", image=picture(20 * 2**20 + 1)))).text


@shared
@pytest.mark.parametrize("doomed", ["word0", "your move"])
async def test_a_message_deleted_before_its_nonce_comes_again_holds_nothing_up(table, doomed):
    await table.settle()
    delete_it = table.channel.messages.popitem
    table.discord.fail("send", 503, after=True, channel=table.channel, containing=doomed, then=delete_it)
    await table.say()
    await table.do(NARRATOR, "round resolve", force=True)
    await table.settle()
    await table.say()
    await table.settle()
    assert table.shown_words() == [word for word in table.words if word != doomed]
    assert [board.mentioned for board in table.boards()] == [{2}]
    assert [user for user, _ in table.channel.notifications] == [2]
    assert not await letters(table)


async def test_without_the_history_a_roll_is_answered_all_the_same_and_no_post_is_lost(discord, tmp_path):
    async with BotProcess(discord, tmp_path, READ_MESSAGES="true") as bot:
        table = await Table(bot, discord.add_channel()).open()
        await table.do(NARRATOR, "campaign settings", rule="posts", value="on")
        table.channel.shows_history = False
        await discord.post(table.channel, 2, "I try my luck. [1d20]")
        [reply] = await until(lambda: [post for post in table.posts() if "1d20" in post.text])
        assert "message_reference" not in reply.payload
        await discord.gateway.drop(resumable=False)
        await until(lambda: discord.gateway.connected(table.channel.guild))
        await table.do(2, "say", text=table.word())
        await table.audit()
        assert "I try my luck. [1d20]" in [entry.prose for entry in await table.entries("prose")]


async def test_an_entry_point_is_left_alone_and_every_command_has_its_contexts(discord, tmp_path):
    launch = {"name": "launch", "type": ENTRY_POINT, "handler": 2, "integration_types": [0]}
    discord.commands = [launch]
    async with BotProcess(discord, tmp_path) as bot:
        await bot.stop()
        await bot.start()
    commands = {one["name"]: one for one in discord.commands}
    assert commands.pop("launch").items() >= launch.items()
    assert discord.counts["sync"] == 1
    elsewhere = {name: one["contexts"] for name, one in commands.items() if one["contexts"] != [0]}
    assert elsewhere == {"help": [0, 1], "privacy": [0, 1], "roll": [0, 1, 2], "odds": [0, 1, 2]}


@pytest.mark.parametrize(("code", "reason"), [(50035, "Invalid Form Body"), (30034, "Too many commands")])
async def test_refused_commands_are_logged_with_the_reason_and_sent_at_the_next_start(
    discord, tmp_path, code, reason
):
    discord.fail("sync", code)
    async with BotProcess(discord, tmp_path) as bot:
        await (await Table(bot, discord.add_channel()).open()).settle()
        assert (str(code) in bot.log, reason in bot.log, "network" in bot.log) == (True, True, False)
        await bot.stop()
        await bot.start()
    assert discord.commands
