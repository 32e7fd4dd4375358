"""A host restores a backup that is older than a report."""

from bot.store.upkeep.access import file_url
from bot.store.upkeep.backup import back_up, restore
from rules.dice.source import commitment
from tests.wire.process import BotProcess
from tests.wire.table import Table, seal_on


async def test_the_open_round_gets_a_new_seed_sealed_once_when_the_bot_starts(discord, tmp_path):
    async with BotProcess(discord, tmp_path) as bot:
        table, url = await Table(bot, discord.add_channel()).open(), file_url(bot.file)
        await table.settle()
        before = await table.scene()
        await back_up(url, tmp_path / "copy.db")
        await table.play_round()
        await table.settle()
        await bot.stop()
        await restore(url, tmp_path / "copy.db", tmp_path / "backups", reseed=True)
        for _ in range(2):
            await bot.start()
            await table.delivered()
            await bot.stop()
        after = await table.scene()
    assert after.round == 1 and after.seed != before.seed and after.secret_seed != before.secret_seed
    [notice] = [message for message in table.channel.messages.values() if "from a backup" in message.text]
    assert commitment(after.seed) == seal_on(notice)
