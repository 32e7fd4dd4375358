"""What holds for every command: syncing, the rate limit, late answers and incidents."""

import asyncio
import logging
import re
from datetime import timedelta

import discord
import pytest

from bot.ui import responder
from tests.e2e.steps import stored
from tests.e2e.table import open_table


async def test_commands_are_synced_only_when_they_change(table):
    await table.restart()
    assert sum(request.method == "PUT" for request in table.env.http_requests) == 1


async def test_the_rate_limit_counts_each_user_s_commands_in_ten_seconds(tmp_path):
    async with open_table(f"sqlite:///{tmp_path / 'table.db'}", rate_limit=2) as table:
        assert [(await table.alice.run("help")).refused for _ in range(3)] == [False, False, True]
        assert await table.alice.suggest("campaign create", "system")
        assert not (await table.bob.run("help")).refused
        await table.env.advance_time(10)
        assert not (await table.alice.run("help")).refused


async def test_nobody_stays_rate_limited_when_the_clock_is_set_back(tmp_path, monkeypatch):
    async with open_table(f"sqlite:///{tmp_path / 'table.db'}", rate_limit=1) as table:
        assert [(await table.alice.run("help")).refused for _ in range(2)] == [False, True]
        await table.env.advance_time(10)
        earlier = table.env.now() - timedelta(hours=1)
        monkeypatch.setattr(table.env, "now", lambda: earlier)
        assert not (await table.alice.run("help")).refused


@pytest.mark.parametrize(("dice", "public"), [("1d6", True), ("1d6/(1d1-1)", False)])
async def test_a_late_answer_is_deferred_and_a_late_refusal_stays_private(forum, monkeypatch, dice, public):
    answer = forum.game.answer

    async def slow(*args, **kwargs):
        await asyncio.sleep(0.05)
        return await answer(*args, **kwargs)

    monkeypatch.setattr(responder, "PATIENCE", 0.001)
    monkeypatch.setattr(forum.game, "answer", slow)
    before = len(forum.posts())
    seen = await forum.alice.roll(dice)
    callbacks = [r.json["type"] for r in forum.env.http_requests if r.path.endswith("/callback")]
    assert callbacks[-1] == discord.InteractionResponseType.deferred_channel_message.value
    assert seen.text
    assert len(forum.posts()) == before + public
    assert (await forum.alice.act("pass")).private


async def test_an_unexpected_error_gets_an_incident_id_a_log_line_and_a_rollback(forum, monkeypatch, caplog):
    before = await stored(forum)
    forum.expects_incident = True
    monkeypatch.setattr("bot.game.turns.schedule.follow", lambda *_: 1 / 0)
    with caplog.at_level(logging.ERROR):
        seen = await forum.alice.run("act", action="attack", target="Garde 1")
    assert re.search(r"`(\w+)`", seen.text)[1] in caplog.text
    assert "ZeroDivisionError" in caplog.text
    assert seen.private
    assert await stored(forum) == before
