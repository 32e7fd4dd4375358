"""A notification says what it is about, rings once, and leaves no message of its own behind."""

import pytest

from tests.wire.process import BotProcess
from tests.wire.server import RESET
from tests.wire.standin import until
from tests.wire.table import NARRATOR, Table, let_an_hour_pass
from tests.wire.world import is_v2

shared = pytest.mark.asyncio(loop_scope="module")

YOUR_MOVE = "your move"


async def next_round(table):
    await table.do(NARRATOR, "round resolve", force=True)
    table.rounds += 1


async def call_check(table):
    await table.do(NARRATOR, "check", skill="Strength", character="Hero 2", call=True)


async def whisper(table):
    await table.do(NARRATOR, "whisper", to="Hero 2", text="The golem winks.")


def left_plain(channel):
    return [message.text for message in channel.messages.values() if not is_v2(message.payload)]


@shared
async def test_those_still_awaited_stay_mentioned_and_are_pinged_once(shared_bot):
    table = await Table(shared_bot, shared_bot.discord.add_channel()).open()
    await next_round(table)
    await table.settle()
    rung = list(table.channel.notifications)
    assert [(user, text.splitlines()[0]) for user, text in rung] == [
        (user, "<@2> <@3>, your move.") for user in (2, 3)
    ]
    assert "Round 2" in rung[0][1]
    await table.do(2, "move", to="the gate")
    await table.settle()
    [edited] = table.boards()
    assert edited.mentioned == {2, 3}
    await table.do(2, "act", action="pass")
    await table.do(NARRATOR, "round status")
    await table.settle()
    [anew] = table.boards()
    assert (anew.id > edited.id, anew.mentioned) == (True, {3})
    assert table.channel.notifications == rung
    await table.do(3, "act", action="pass")
    await table.settle()
    [(user, text)] = table.channel.notifications[2:]
    assert (user, "Everyone is in" in text) == (NARRATOR, True)
    assert not left_plain(table.channel)


@shared
async def test_a_called_check_and_a_long_whisper_each_ring_once_with_their_text(table):
    await table.settle()
    direct = table.discord.dm(2)
    direct.notifications.clear()
    await call_check(table)
    await table.do(NARRATOR, "whisper", to="Hero 2", text="The golem winks. ||" + "secret " * 568 + "||")
    await table.settle()
    [(user, text)], [(_, whispered)] = table.channel.notifications, direct.notifications
    assert (user, "Hero 2" in text, "Strength" in text) == (2, True, True)
    assert table.posts()[-1].mentioned == {2}
    assert whispered.startswith("Wire · 🤫 Whispered to Hero 2\nThe golem winks.")
    assert whispered.count("||") in (0, 2)
    assert len(direct.messages) > 1
    assert not left_plain(direct) + left_plain(table.channel)


@shared
@pytest.mark.parametrize("ping", [next_round, call_check])
@pytest.mark.parametrize("failure", [503, 10008, 30046, 50035])
async def test_a_ping_whose_second_step_fails_is_not_made_again(table, ping, failure):
    await table.settle()
    table.discord.fail("edit", failure, channel=table.channel)
    await ping(table)
    await table.settle()
    await table.do(2, "move", to="the gate")
    await table.settle()
    assert [user for user, _ in table.channel.notifications] == [2]
    assert len(table.boards()) == 1
    assert ping is next_round or sum("Strength" in post.text for post in table.posts()) == 1
    assert not left_plain(table.channel)


async def test_a_crash_at_either_step_pings_once_however_long_the_bot_is_down(discord, tmp_path):
    async with BotProcess(discord, tmp_path) as bot:
        for step, is_long in (("send", False), ("send", True), ("edit", True)):
            tables = [await Table(bot, discord.add_channel(), players=(2,)).open() for _ in range(3)]
            for table in tables:
                await table.settle()
            direct = discord.dm(2)
            direct.notifications.clear()
            places = [tables[0].channel, tables[1].channel, direct]
            # Discord's answers are all lost from that step on, so nothing is recorded before the kill.
            faults = [
                discord.fail(step, RESET, after=True, times=99, channel=place, containing=text)
                for place, text in zip(places, (YOUR_MOVE, "Strength", "winks"), strict=True)
            ]
            for table, ping in zip(tables, (next_round, call_check, whisper), strict=True):
                await ping(table)
            await until(lambda faults=faults: all(fault.times < 99 for fault in faults))
            bot.kill()
            await bot.wait()
            discord.faults.clear()
            if is_long:
                await let_an_hour_pass(bot)
            await bot.start()
            for table, place in zip(tables, places, strict=True):
                await table.settle()
                assert [user for user, _ in place.notifications] == [2], (step, is_long)
                assert (left_plain(place), len(table.boards())) == ([], 1)
            assert tables[0].boards()[0].mentioned == {2}
