"""A campaign goes out as a file, and play goes on from it."""

import gzip
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest
from sqlalchemy import select

from bot.formats.campaign import packing, writing
from bot.game.archive import exporting, resuming
from bot.game.campaigns import setup
from bot.game.rounds import corrections, working
from bot.game.scenes import directing
from bot.game.story.writing import narrate
from bot.game.turns.slots import Typed
from bot.store import tables
from rules.dice.source import commitment
from rules.systems import built_in
from rules.text import Refusal
from tests.bot.archive.club import CELLAR, GUILD, HALL, play_at_random, play_the_ford, unpacked
from tests.sampling import sampled

VERSION_1 = Path(__file__).parents[2] / "cases" / "campaign-v1.jsonl"


def scene_titled(present, title):
    return next(scene for scene in present.scenes if scene.title == title)


async def assert_same_game(old, new):
    before, after = await old.present(), await new.present()
    assert [replace(row, campaign_id=0) for row in after.characters] == [
        replace(row, campaign_id=0) for row in before.characters
    ]
    assert replace(after.campaign, id=0, guild_id=0) == replace(before.campaign, id=0, guild_id=0)
    for was, now in zip(before.scenes, after.scenes, strict=True):
        assert (now.title, now.round, now.fight, now.queue) == (was.title, was.round, was.fight, was.queue)
    for secrets in (False, True):
        assert await new.transcript(secrets=secrets) == await old.transcript(secrets=secrets)


async def test_everything_comes_back_on_another_server(ford):
    there = ford.narrator.elsewhere()
    await there.load(await ford.narrator.export())
    await assert_same_game(ford.narrator, there)
    assert len({png for (png,) in await ford.rows(select(tables.portraits.c.png))}) == 1
    assert (await ford.counts())["portraits"] == 2


@pytest.mark.parametrize("system", sampled(built_in()))
@pytest.mark.parametrize("seed", sampled(range(3)))
async def test_any_game_of_any_system_comes_back_and_goes_on(local, system, seed):
    await play_at_random(local, system, Random(seed), rounds=5)
    there = local.narrator.elsewhere()
    await there.load(await local.narrator.export())
    await assert_same_game(local.narrator, there)
    [before] = (await there.present()).scenes
    await there.resolve()
    assert (await there.present()).scenes[0].round == before.round + 1


async def test_the_file_has_no_unrevealed_seed_and_no_discord_place(ford):
    text = gzip.decompress(await ford.narrator.export()).decode()
    records = [r for (r,) in await ford.rows(select(tables.journal.c.record)) if r]
    open_rounds = (await ford.narrator.present()).scenes
    secret = [s.seed for s in open_rounds] + [each.secret_seed for each in (*open_rounds, *records)]
    assert len(secret) == 6
    assert [value for value in (*secret, GUILD, HALL, CELLAR) if str(value) in text] == []
    assert all(record.seed in text for record in records)


async def test_an_import_draws_new_seeds_and_announces_them(ford):
    data, there, again = await ford.narrator.export(), ford.narrator.elsewhere(1), ford.narrator.elsewhere(2)
    await there.load(data)
    await again.load(data)
    fords = [scene_titled(await seat.present(), "The ford") for seat in (ford.narrator, there, again)]
    assert len({seed for scene in fords for seed in (scene.seed, scene.secret_seed)}) == 6
    sent = select(tables.journal.c.post).join(tables.outbox).where(tables.outbox.c.address == 1001)
    [(post,)] = await ford.rows(sent)
    assert commitment(fords[1].seed) == post.seal.hash


async def test_only_a_narrator_exports(ford):
    with pytest.raises(Refusal, match="narrator-only"):
        await ford.alice.at(HALL, manages_server=True).export()


async def test_an_import_never_overwrites(ford):
    data, before = await ford.narrator.export(), await ford.dump()
    for seat, why in (
        (ford.narrator, "place-taken"),
        (ford.narrator.at(CELLAR, HALL), "place-in-use"),
        (ford.alice.at(77, HALL), "place-inside"),
    ):
        with pytest.raises(Refusal, match=why):
            await seat.load(data)
    assert await ford.dump() == before


async def test_the_importer_narrates_and_the_players_keep_their_characters(ford):
    stranger = ford.seat(42).elsewhere()
    assert f"<@{ford.narrator.caller.user_id}>" in ford.words(
        *(await stranger.load(await ford.narrator.export())).lines
    )
    await ford.alice.elsewhere().act("defend")
    await stranger.resolve()
    told = await stranger.transcript("markdown")
    assert told.index("Once more, into the current.") < told.index("### Round 3")


async def test_an_imported_round_can_be_verified_but_not_mended(ford):
    there = ford.narrator.elsewhere()
    await there.load(await ford.narrator.export())
    here, imported = [await seat.do(working.verify, 1) for seat in (ford.narrator, there)]
    assert imported.files == here.files
    for mend in (
        lambda table: corrections.reopen(table, True),
        lambda table: corrections.correct(table, None, Typed()),
    ):
        with pytest.raises(Refusal, match="archive-mend-imported"):
            await there.do(mend)
    await there.resolve()
    await there.do(corrections.reopen, True)
    assert scene_titled(await there.present(), "The ford").take == 2


async def test_another_scene_is_resumed_in_another_place(ford):
    there = ford.narrator.elsewhere()
    assert "One other scene" in ford.words(*(await there.load(await ford.narrator.export())).lines)
    thread, bob = there.at(5, 1001), ford.bob.elsewhere().at(5, 1001)
    with pytest.raises(Refusal, match="resume-first"):
        await bob.act("pass", character="Wren")
    with pytest.raises(Refusal, match="resume-occupied"):
        await there.do(resuming.resume)
    with pytest.raises(Refusal, match="narrator-only"):
        await bob.do(resuming.resume)
    await thread.do(narrate, text="This opens an empty scene, which gives way.")
    await thread.do(resuming.resume, "cellar")
    await thread.resolve()
    cellar = scene_titled(await there.present(), "The cellar")
    assert (cellar.channel_id, cellar.round) == (5, 2)
    with pytest.raises(Refusal, match="resume-nothing"):
        await there.at(6, 1001).do(resuming.resume)


async def test_the_narrator_can_fetch_a_character_from_a_waiting_scene(ford):
    there = ford.narrator.elsewhere()
    await there.load(await ford.narrator.export())
    await there.do(directing.add, "Wren")
    await ford.bob.elsewhere().act("attack", character="Wren", target="Guard 2")
    assert len(scene_titled(await there.present(), "The ford").queue) == 2


async def test_an_export_from_a_place_with_no_scene_leaves_them_all_waiting(ford):
    there = ford.narrator.elsewhere()
    await there.load(await ford.narrator.at(77, HALL).export())
    offer = await there.do(resuming.resume)
    assert sorted(button.label for button in offer.controls) == ["The cellar", "The ford"]
    await there.do(resuming.resume, *offer.controls[0].args)
    assert [scene.title for scene in (await there.present()).scenes if scene.channel_id] == [
        offer.controls[0].label
    ]


@pytest.mark.slow
@pytest.mark.parametrize("limit", ["FILE_LIMIT", "UNPACKED_LIMIT"])
async def test_a_campaign_too_big_loses_its_oldest_history_and_says_so(local, monkeypatch, limit):
    await play_the_ford(local)
    for index in range(30):
        await local.narrator.do(narrate, text=f"Page {index}. {Random(index).randbytes(1800).hex()}")
    monkeypatch.setattr(packing, limit, 40_000)
    reply = await local.narrator.ask(exporting.export)
    data, there = reply.files[0].data, local.narrator.elsewhere()
    assert 35_000 < len(data if limit == "FILE_LIMIT" else gzip.decompress(data)) <= 40_000
    assert "leaves out the oldest history" in local.words(*reply.lines)
    assert "left out the oldest history" in local.words(*(await there.load(data)).lines)
    told = await there.transcript()
    assert "Page 29." in told and "Page 0." not in told
    assert "Once more, into the current." in told  # An open round's prose is older still, and is kept.
    await there.resolve()


async def test_a_long_report_spans_several_lines(local, monkeypatch):
    monkeypatch.setattr(writing, "_PER_LINE", {"events": 1, "changes": 1, "draws": 1})
    await play_the_ford(local)
    data, there = await local.narrator.export(), local.narrator.elsewhere()
    assert sum(record.get("type") == "more" for record in unpacked(data)) > 5
    await there.load(data)
    await assert_same_game(local.narrator, there)
    assert (await there.do(working.verify, 1)).files == (await local.narrator.do(working.verify, 1)).files


async def test_a_file_of_version_1_always_opens(local):
    """The file is frozen. If this fails, mend the reader or bring back the message, never the file."""
    await local.narrator.load(VERSION_1.read_bytes())
    assert "Steel rings over the water." in await local.narrator.transcript()
    assert "24 h" in local.words(*(p.heading for p in (await local.narrator.do(setup.settings)).panels))
    await local.narrator.resolve()
    assert scene_titled(await local.narrator.present(), "The ford").round == 4
