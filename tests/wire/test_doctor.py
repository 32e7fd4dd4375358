"""`narratrice doctor`, as a host runs it, beside a running bot."""

import asyncio
import sys

import pytest
from discord import Permissions

from tests.wire.process import BotProcess
from tests.wire.standin import StandIn
from tests.wire.table import Table

pytestmark = pytest.mark.asyncio(loop_scope="module")


async def doctor(discord, folder, *options, **environment):
    """Return the exit status and the report."""
    command = (sys.executable, "-m", "bot", "doctor", *options)
    process = BotProcess(discord, folder, command=command, **environment)
    await process.launch()
    status = await process.wait(120)
    assert process.environment["DISCORD_TOKEN"] not in process.log
    assert "Traceback" not in process.log, process.log
    return status, process.log


def faults(report):
    return [line for line in report.splitlines() if line.startswith("FAULT")]


async def test_a_sound_setup_passes_and_its_samples_leave_nothing_behind(table, tmp_path):
    await table.settle()
    discord, url = table.discord, table.bot.environment["DATABASE_URL"]
    before, counts = set(table.channel.messages), discord.counts.copy()
    status, report = await doctor(discord, tmp_path, "--channel", str(table.channel.id), DATABASE_URL=url)
    assert (status, faults(report)) == (0, [])
    assert "Wire: the bot has its permissions" in report
    assert report.count("sent, read back, edited and deleted") == 6
    assert [(discord.counts - counts)[step] for step in ("send", "edit", "delete")] == [6, 6, 6]
    assert set(table.channel.messages) == before
    assert discord.gateway.identifies == 1


async def test_add_reactions_is_advice_and_only_for_a_host_who_reads_messages(table, tmp_path):
    discord, url = table.discord, table.bot.environment["DATABASE_URL"]
    discord.channels[table.channel.parent].denied = Permissions(add_reactions=True).value
    former = {"scopes": ["applications.commands", "bot"], "permissions": "274878024704"}
    discord.portal = {"flags": 1 << 19, "integration_types_config": {"0": {"oauth2_install_params": former}}}
    for reads, advised in (("true", 2), ("false", 0)):
        status, report = await doctor(discord, tmp_path / reads, DATABASE_URL=url, READ_MESSAGES=reads)
        assert (status, report.count("Add Reactions")) == (0, advised), report


async def test_each_fault_of_a_setup_comes_with_its_remedy(table, tmp_path):
    discord, url = table.discord, table.bot.environment["DATABASE_URL"]
    others = [await Table(table.bot, discord.add_channel(), players=()).open() for _ in range(2)]
    await asyncio.gather(*(one.settle() for one in (table, *others)))
    others[0].channel.denied = Permissions(attach_files=True).value
    discord.uninvited.add(others[1].channel.guild)
    table.channel.has_bot = False
    commands_alone = {"oauth2_install_params": {"scopes": ["applications.commands"], "permissions": "0"}}
    discord.portal = {"bot_require_code_grant": True, "integration_types_config": {"0": commands_alone}}
    discord.commands = [one for one in discord.commands if one["name"] != "roll"]
    discord.fail("send", 50035)
    status, report = await doctor(discord, tmp_path, "--channel", str(others[0].channel.id), DATABASE_URL=url)
    remedies = [
        "Code Grant",
        "add the scope `bot`",
        "has old ones: roll.",
        "mention it if that is a private thread",
        "give the bot: Attach Files.",
        "Invite it again",
        "a plain answer: Discord would not send it (400",
        "a portrait: Discord would not send it (403",
        "a chart: Discord would not send it (403",
        "a file: Discord would not send it (403",
    ]
    assert (status, len(faults(report))) == (1, len(remedies)), report
    assert all(remedy in line for remedy, line in zip(remedies, faults(report), strict=True)), report


async def test_a_database_that_cannot_be_made_is_a_fault(tmp_path):
    (tmp_path / "file").touch()
    async with StandIn() as discord:
        status, report = await doctor(
            discord, tmp_path, DATABASE_URL=f"sqlite:///{tmp_path}/file/data/bot.db"
        )
    assert status == 1 and "cannot be made" in faults(report)[0]


async def test_a_refused_token_is_named_and_no_database_is_made(tmp_path):
    async with StandIn() as discord:
        discord.fail("me", 401)
        status, report = await doctor(discord, tmp_path)
    [fault] = faults(report)
    assert (status, "DISCORD_TOKEN" in fault) == (1, True)
    assert not list(tmp_path.glob("*.db*"))


@pytest.mark.parametrize(
    ("flags", "said"), [(0, "FAULT Intents: READ_MESSAGES needs"), (1 << 19, "is on, as")]
)
async def test_the_intent_is_checked_for_a_host_who_reads_messages(tmp_path, flags, said):
    async with StandIn() as discord:
        discord.portal = {"flags": flags}
        _, report = await doctor(discord, tmp_path, READ_MESSAGES="true")
    assert said in report
