"""The guard that every test runs under can fail."""

from dataclasses import replace

import pytest

from bot.store import bulk, tables
from bot.store.documents import Post
from bot.store.rows import EntryRow, Kind
from rules.text import Text, Veiled, listed
from tests import stored_messages
from tests.bot.store.filling import CAMPAIGN, NOW, change, fill


async def rewrite(url, post):
    await change(url, lambda connection: connection.execute(tables.journal.update().values(post=post)))


async def test_a_stray_message_is_caught_however_deep_it_lies(url):
    await fill(url)
    await rewrite(url, Post(Text("scene-begins")))
    stored_messages.check()
    deep = Text("refused", reason=listed([Veiled((), "", Text("cmd-help.about"))]))
    await rewrite(url, Post(notes=(deep,)))
    with pytest.raises(AssertionError, match=r": cmd-help\b"):
        stored_messages.check()


async def test_a_stray_message_is_caught_in_a_bulk_write(url):
    await fill(url)
    entry = EntryRow(CAMPAIGN, 100, Kind.NOTICE, NOW, Post())
    rows = [bulk.encode(entry), bulk.encode(replace(entry, number=101, post=Post(Text("page-next"))))]
    await change(url, lambda connection: bulk.add_entries(connection, rows))
    with pytest.raises(AssertionError, match=": page-next"):
        stored_messages.check()
