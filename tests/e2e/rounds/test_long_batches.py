"""A batch is played outside the write lock, and keeps a bounded working."""

import asyncio
import json
import threading

import pytest

from bot.game.core.context import Caller
from bot.game.rounds import report_lines, resolving
from bot.game.run import game

TOUGH = "PV 99999, Force 8, Endurance 50"


@pytest.fixture
async def duel(table):
    narrator = table.narrator
    await narrator.do("campaign create", name="Duel", system="loup-ardent")
    await narrator.do("npc add", name="Wolf", side="heroes", stats=TOUGH)
    await narrator.do("npc add", name="Golem", stats=TOUGH)
    await narrator.act("attack", character="Wolf", target="Golem")
    await narrator.act("attack", character="Golem", target="Wolf")
    return table


def meanwhile(table, monkeypatch, change, times):
    """Commit a change to the Golem's state of play while the batch is being played."""
    in_turn, left = game.in_turn, [times]
    narrator = Caller(table.narrator.id, table.guild.id, table.channel.id)

    def write(transaction):
        [golem] = (row for row in transaction.context().roster() if row.name == "Golem")
        change(golem)

    async def interrupted(caller, work):
        if left[0]:
            left[0] -= 1
            await asyncio.wait_for(table.game.write(narrator, write), 30)
        return await in_turn(caller, work)

    monkeypatch.setattr(game, "in_turn", interrupted)


def wound(row):
    row.change_play(tracks={"damage": row.play.tracks.get("damage", 0) + 5000})


async def test_a_batch_is_played_off_the_event_loop_on_what_is_true_when_it_commits(duel, monkeypatch):
    threads, resolve_batch = [], resolving.resolve_batch

    def watched(*arguments):
        threads.append(threading.current_thread())
        return resolve_batch(*arguments)

    monkeypatch.setattr(resolving, "resolve_batch", watched)
    meanwhile(duel, monkeypatch, wound, times=1)
    await duel.narrator.resolve(repeat=3)
    assert (await duel.tracks("Golem"))["damage"] >= 5000
    assert "Round 4" in duel.board_text()
    assert len(threads) == 2
    assert threading.current_thread() not in threads


async def test_a_round_that_never_stops_changing_is_left_open(duel, monkeypatch):
    meanwhile(duel, monkeypatch, wound, times=10)
    assert "kept changing" in await duel.narrator.run("round resolve", repeat=3, force=True)
    assert "Round 1" in duel.board_text()


async def test_a_long_working_says_that_it_is_cut_and_every_die_is_kept(duel, monkeypatch):
    monkeypatch.setattr(report_lines, "WORKING_LIMIT", 6)
    await duel.narrator.resolve(repeat=20)
    working = await (await duel.alice.dice()).whole()
    assert "lines in. Verify has every die" in working
    assert "Round 20" in working
    assert "Round 10" not in working
    [record] = (await (await duel.alice.run("round verify")).files()).values()
    assert {"1", "10"} <= {draw["label"].partition("/")[0] for draw in json.loads(record)["dice"]}
