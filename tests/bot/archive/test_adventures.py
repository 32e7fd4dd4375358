"""An adventure in a campaign file: whole when it is sound, and refused when it would break play."""

from contextlib import suppress
from copy import deepcopy
from random import Random

import pytest

from bot.formats.adventure import read_adventure
from bot.game.adventures import loading, narrating
from bot.game.archive import deleting
from bot.game.campaigns import setup
from bot.game.characters import creating
from bot.game.story import votes
from bot.store.limits import ADVENTURE_SIZE_LIMIT, MEGABYTE, PREPARED_LIMIT
from rules.text import Refusal
from tests.bot.archive.club import open_club, packed, unpacked
from tests.bot.archive.test_untrusted_files import leaves, refusal
from tests.e2e.adventures.steps import FERRY


async def bring(club, data, language="en"):
    """Make a campaign with two heroes, and have the bot open an adventure in it."""
    await club.narrator.transaction(setup.create, "La Marche", "forum", language)
    for seat, hero in zip((club.alice, club.bob), club.game.services.systems["forum"].pregens, strict=False):
        await seat.do(creating.create, creating.Request(hero.key, pregen=hero.key))
    game = await club.game.read(club.narrator.caller, lambda one: loading.game_of(one.context()))
    await club.narrator.do(loading.load, read_adventure(data, "prep.md", game))
    await club.narrator.do(setup.settings, "autopilot", "on")


async def assert_it_comes_back(club):
    there = club.narrator.elsewhere()
    await there.load(await club.narrator.export())
    before, after = await club.narrator.present(), await there.present()
    assert after.prep.values() == before.prep.values() | {"campaign_id": after.campaign.id}
    assert [one.bookmark for one in after.scenes] == [one.bookmark for one in before.scenes]
    return after


async def test_an_adventure_comes_back_with_its_vote_and_goes_with_its_campaign(club):
    await bring(club, FERRY.encode(), "fr")
    [vote] = (await club.narrator.present()).scenes[0].votes
    await club.alice.do(votes.cast, vote.id, "1")
    after = await assert_it_comes_back(club)
    [moved] = after.scenes[0].votes
    assert (moved.id, moved.question, [*moved.ballots.values()]) == (vote.id, vote.question, [1])
    await club.narrator.elsewhere().ask(deleting.delete, str(after.campaign.id))
    assert (await club.counts())["adventures"] == 1


@pytest.mark.parametrize("language", ["en", "fr"])
async def test_each_ready_made_adventure_comes_back(local, language):
    await local.narrator.transaction(setup.create, "La Marche", "forum", language)
    ready = await local.game.read(local.narrator.caller, lambda one: loading.ready_options(one.context()))
    assert len(ready) > 1
    for server, option in enumerate(ready, 1):
        await local.narrator.do(loading.load_ready, option.key)
        there = local.narrator.elsewhere(server)
        await there.load(await local.narrator.export())
        assert (await there.present()).prep.adventure == (await local.narrator.present()).prep.adventure


@pytest.mark.slow
@pytest.mark.parametrize(
    "data",
    [
        b"## A\n" + (b'"\\' * 30 + b"\n") * (ADVENTURE_SIZE_LIMIT // 61 - 1),
        b"## A\n" + ("été à 5 € " * 20 + "\n").encode("cp1252") * (ADVENTURE_SIZE_LIMIT // 201 - 1),
        b"## A\n" + ("[{," * 300 + "\n").encode() * (ADVENTURE_SIZE_LIMIT // 901 - 1),
        "".join(
            f"## Room {n}\n> {'Dust. ' * 120}\n\nFoes: 2 Guard\nLoot: {n + 1} Gold\n\n"
            + "".join(f"- [[Room {(n + step) % PREPARED_LIMIT}]]\n" for step in range(1, 11))
            for n in range(PREPARED_LIMIT)
        ).encode(),
        b"## A\n" + (b"|d1000|x|\n|-|-|\n" + b"".join(b'|%d|"|\n' % n for n in range(1, 1001)) + b"\n") * 24,
    ],
    ids=["escapes", "accents", "brackets", "scenes", "rows"],
)
async def test_an_adventure_at_its_limits_comes_back(local, data):
    await bring(local, data)
    await assert_it_comes_back(local)


@pytest.fixture
async def records(tmp_path, inline_sqlite):
    """The file of a table that is voting at the ferry's landing."""
    async with open_club(f"sqlite:///{tmp_path / 'origin.db'}") as origin:
        await bring(origin, FERRY.encode())
        return unpacked(await origin.narrator.export())


def changed(records, path, value):
    records = deepcopy(records)
    kind, *parents, last = (int(step) if step.isdigit() else step for step in path.split("."))
    node = next(record for record in records if record.get("type") == kind)
    for step in parents:
        node = node[step]
    node[last] = value
    return packed(records)


LANDING, STEEL, FLOTSAM = (f"adventure.adventure.scenes.{n}" for n in (0, 1, 4))
FAULTS = [
    ("adventure.member_id", "abc", "member_id"),
    ("adventure.adventure.scenes", [], "scenes"),
    ("adventure.adventure.notes", "a\0", "notes"),
    ("adventure.adventure.sheets.rat.stats", {}, "sheet rat"),
    ("adventure.adventure.sheets.rat.stats.physique", 10**6, "sheet rat"),
    (f"{STEEL}.key", "the landing", "key"),
    (f"{STEEL}.title", "\u200b", "title"),
    (f"{STEEL}.narration", ["a" * 4001], "narration"),
    (f"{STEEL}.places", [""], "places"),
    (f"{STEEL}.cast.0.sheet", "dragon", "Steel: cast"),
    (f"{STEEL}.cast.0.count", 100, "Steel: cast"),
    (f"{STEEL}.cast.0.count", 0, "count"),
    (f"{STEEL}.cast.0.name", "R" * 60, "name"),
    (f"{STEEL}.cast.0.part", "boss", "part"),
    (f"{STEEL}.handouts.0.text", "", "text"),
    (f"{STEEL}.time", "dusk", "Steel: time"),
    (f"{STEEL}.loot.0.name", "Gold, Rope", "thing Gold"),
    *((f"{STEEL}.loot.0.amount", one, "thing Gold") for one in ("", "0", "-3", "9" * 30, "1d0", "9999d9999")),
    (f"{LANDING}.ways.0.to", "nowhere", "landing: ways"),
    (f"{LANDING}.ways.0.to", "", "landing: ways"),
    (f"{LANDING}.ways.2.otherwise", "nowhere", "landing: ways"),
    (f"{LANDING}.ways.0.cost.0.amount", "1d6", "landing: ways"),
    (f"{FLOTSAM}.tables.0.dice", "many", "table Flotsam"),
    (f"{FLOTSAM}.tables.0.rows", [], "rows"),
    (f"{FLOTSAM}.tables.0.rows.0.0", 9, "table Flotsam"),
    ("scene.bookmark.scene", "nowhere", "bookmark"),
    ("scene.bookmark.scene", "", "bookmark"),
    ("scene.bookmark.visit", "a:b", "visit"),
    ("scene.votes.0.choices", [], "choices"),
    ("scene.votes.0.author", "abc", "votes"),
]


async def test_what_would_break_play_is_refused_by_name(local, records):
    for path, value, why in FAULTS:
        assert why in await refusal(local, changed(records, path, value)), (path, value)
    at = next(index for index, record in enumerate(records) if record.get("type") == "adventure")
    assert "bookmark" in await refusal(local, packed([*records[:at], *records[at + 1 :]]))
    assert "(adventure)" in await refusal(local, packed([*records[: at + 1], *records[at:]]))


async def test_only_an_adventure_s_words_may_make_a_long_line(local, records):
    for path, value in [
        ("adventure.progress.visited", [[0]] * (MEGABYTE // 2)),
        ("adventure.adventure.notes", "a" * 10 * MEGABYTE),
        ("scene.narration", "a" * MEGABYTE),
    ]:
        assert "line length" in await refusal(local, changed(records, path, value))


async def test_a_vote_on_ways_that_the_scene_has_not_is_put_again(local, records):
    await local.narrator.load(changed(records, "scene.votes.0.choices", ["Fly", "Dig"]))
    [vote] = (await local.narrator.present()).scenes[0].votes
    assert vote.choices == ("Pay the fare (3 Gold)", "Swim (Climbing 12)", "Draw your swords")


@pytest.mark.slow
async def test_a_tampered_adventure_is_refused_or_plays(local, records, trials=20):
    rng, accepted = Random(0), 0
    for trial in range(1, trials + 1):
        copy, seat = deepcopy(records), local.narrator.elsewhere(trial)
        found = {record.get("type"): record for record in copy}
        parts = [found["adventure"], found["adventure"], found["scene"]["bookmark"], found["scene"]["votes"]]
        node, key = rng.choice([*leaves(rng.choice(parts))])
        alike = [other[name] for other, name in leaves(parts) if name == key]
        extremes = {int: [0, 7, 10**9], str: ["", "abc", "all", "won", "steel"], bool: [True, False]}
        node[key] = deepcopy(rng.choice(rng.choice([alike, extremes.get(type(node[key]), [[]])])))
        try:
            await seat.load(packed(copy))
        except Refusal as refused:
            assert refused.text.key.startswith("archive-")
            continue
        accepted += 1
        for vote in (await seat.present()).scenes[0].votes:
            for player in (local.alice, local.bob):
                with suppress(Refusal):
                    await player.elsewhere(trial).do(votes.cast, vote.id, str(trial % 3))
        for scene in (await seat.present()).prep.adventure.scenes:
            with suppress(Refusal):
                await seat.at(1000 + trial, confirmed={"scene-new-in-fight"}).do(
                    narrating.open_scene, scene.title
                )
        await local.narrator.elsewhere(trials + trial).load(await seat.export())
    assert accepted > trials // 4
