"""A seal reaches the channel whole and unedited, whatever becomes of the post that holds it."""

import pytest

from tests.wire.standin import until
from tests.wire.table import NARRATOR, REPORT

pytestmark = pytest.mark.asyncio(loop_scope="module")


async def test_a_report_that_is_rejected_twice_still_brings_its_seal(table):
    table.discord.fail("send", 200000, times=2, channel=table.channel, containing=REPORT)
    await table.play_round()
    await table.settle()
    assert "/recap" in table.posts()[-1].text
    await table.audit_seals()


async def test_a_seal_is_not_announced_until_the_last_message_of_its_report_is_posted(table):
    await table.declare()
    await table.settle()
    fault = table.discord.fail("send", 50013, times=2, channel=table.channel, containing="Golem")
    await table.do(NARRATOR, "round resolve", narration="n" * 3980, force=True)
    await table.parked()
    await table.do(NARRATOR, "round resolve", force=True)
    first, second = sorted(await table.entries("report"), key=lambda entry: entry.number)
    await until(lambda: not fault.times)
    assert first.message_id and first.record.announced and not second.record.announced
