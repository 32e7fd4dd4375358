"""A campaign file may have been written by anyone."""

import gzip
import json
import tracemalloc
import zlib
from base64 import b64encode
from contextlib import suppress
from copy import deepcopy
from random import Random

import pytest

from bot.game.rounds import corrections, working
from bot.game.scenes import directing
from bot.store import bulk
from bot.store.limits import MEGABYTE
from bot.ui.board import board
from bot.ui.posts import entry_pages
from rules.language.catalog import Voice
from rules.systems import built_in
from rules.text import Refusal
from tests.bot.archive.club import packed, picture, play_at_random, unpacked
from tests.bot.archive.test_round_trip import VERSION_1

HEADER = b'{"format": "narratrice-campaign", "version": 1}\n'


def sample():
    return [json.loads(line) for line in VERSION_1.read_bytes().splitlines()]


async def refusal(club, data):
    """Return why a file is refused, having checked that it leaves nothing and is explained in French too."""
    with pytest.raises(Refusal) as caught:
        await club.narrator.load(data)
    assert await club.counts() == {}
    assert club.words(caught.value.text, language="fr")
    return club.words(caught.value.text)


def nested(depth):
    text = "x" * 100
    for _ in range(depth):
        text = {"key": "deadline-set", "args": {"round": 1, "at": text}}
    return text


@pytest.mark.parametrize(
    ("data", "why"),
    [
        (b"", "not a campaign file"),
        (b"Name,Physique\nBran,7\n", "not a campaign file"),
        (b'{"format": "narratrice-sheets", "version": 1}', "not a campaign file"),
        (b"[" * 100_000, "not a campaign file"),
        (HEADER.replace(b"1", b"3"), "narratrice-campaign version 3"),
        (HEADER.replace(b"1", b"true"), "damaged"),
        (HEADER, "damaged"),
        (HEADER + b"[" * 100_000, "Line 2"),
        (HEADER + b" " * 2 * MEGABYTE, "line length"),
        (gzip.compress(HEADER)[:-4], "damaged"),
        (gzip.compress(HEADER) * 2, "damaged"),
        (b"\x1f\x8b" + bytes(100), "damaged"),
        (HEADER + bytes(10 * MEGABYTE), "10 MB at most"),
    ],
    ids=range(13),
)
async def test_what_is_no_campaign_file_is_refused(local, data, why):
    assert why in await refusal(local, data)


async def test_a_bomb_is_refused_in_little_memory(local):
    stream = zlib.compressobj(1, wbits=31)
    bomb = (
        stream.compress(HEADER)
        + b"".join(stream.compress(bytes(MEGABYTE)) for _ in range(201))
        + stream.flush()
    )
    tracemalloc.start()
    try:
        assert "200 MB" in await refusal(local, bomb)
        assert tracemalloc.get_traced_memory()[1] < 20 * MEGABYTE
    finally:
        tracemalloc.stop()


FAULTS = [
    ("campaign", {}, "system", "chess", "“chess”"),
    ("campaign", {}, "language", "de", "language"),
    ("campaign", {}, "scene", "abc", "campaign: scene"),
    ("campaign", {}, "name", "n" * 61, "campaign.name"),
    ("campaign", {}, "rules.deadline", "soon", "rules.deadline"),
    ("campaign", {}, "rules.points", "many", "rules.points"),
    ("campaign", {}, "rules.points", 10**6, "rules.points"),
    ("campaign", {}, "rules.auto_resolve", "always", "rules.auto_resolve"),
    ("campaign", {}, "rules.language", "fr", "rules.language"),
    ("item", {}, "kind", "vehicle", "item Moonfang"),
    ("item", {}, "properties.bonus", "big", "properties.bonus"),
    ("npc", {}, "sheet.stats", {}, "npc Sentry"),
    ("member", {}, "user_id", 2**63, "user_id"),
    ("member", {}, "wants_dm", True, "wants_dm"),
    ("character", {"name": "Bran"}, "owner", "abc", "Bran: owner"),
    ("character", {"name": "Bran"}, "scene_id", "abc", "Bran: scene_id"),
    ("character", {"name": "Bran"}, "id", "a:b", "character.id"),
    ("character", {"name": "Bran"}, "name", "\u200b", "character.name"),
    ("character", {"name": "Bran"}, "sheet.stats.physique", 1000, "stats.physique"),
    ("character", {"name": "Bran"}, "tracks.wound", 2**70, "tracks.wound"),
    ("character", {"name": "Bran"}, "orders.action", "cast", "orders.action"),
    ("character", {"name": "Bran"}, "last_action.action", "dance", "last_action"),
    ("scene", {"title": "The ford"}, "channel_id", 5, "channel_id"),
    ("scene", {"title": "The ford"}, "seed", "00" * 32, "seed"),
    ("scene", {"title": "The ford"}, "round", 2**31, "scene.round"),
    ("scene", {"title": "The ford"}, "queue.0.actor", "abc", "The ford: queue"),
    ("scene", {"title": "The ford"}, "queue.0.declaration.action", "dance", "The ford: queue"),
    ("scene", {"title": "The ford"}, "fight.out.abc", {"key": "out-flown", "args": {}}, "out-flown"),
    (
        "scene",
        {"title": "The ford"},
        "fight.attacks.abc",
        {"actor": "def", "action": "attack"},
        "fight.attacks",
    ),
    ("portrait", {}, "png", "bm90IGEgcGljdHVyZQ==", "portrait.png"),
    ("portrait", {}, "png", b64encode(picture(side=2000)).decode(), "portrait.png"),
    ("portrait", {}, "character", "abc", "portrait.character"),
    ("entry", {"number": 1}, "number", 2, "entry.number"),
    ("entry", {"number": 1}, "member_id", "abc", "entry.member_id"),
    ("entry", {"number": 1}, "scene_id", "abc", "entry.scene_id"),
    ("entry", {"number": 1}, "message_id", 5, "message_id"),
    ("entry", {"number": 1}, "pings", ["abc"], "pings"),
    ("entry", {"number": 1}, "prose", "a\0b", "entry.prose"),
    ("entry", {"number": 1}, "prose", "a" * 4001, "entry.prose"),
    ("entry", {"number": 1}, "at", "0001-01-01T00:00:00+14:00", "entry.at"),
    ("entry", {"number": 1}, "title", {"key": "no-such-message", "args": {}}, "no-such-message"),
    ("entry", {"number": 1}, "title", {"key": "event-pass", "args": {}}, "event-pass"),
    ("entry", {"number": 1}, "title", {"key": "action-pass.nothing", "args": {}}, "action-pass.nothing"),
    ("entry", {"number": 1}, "title", {"parts": ["a", "b"], "glue": "@here"}, "(text)"),
    ("entry", {"number": 1}, "title", 1.5, "(text)"),
    ("entry", {"number": 1}, "title", nested(20), "text length"),
    ("entry", {"number": 1}, "title", nested(40), "(text)"),
    ("entry", {"kind": "report"}, "proof", None, "entry.proof"),
    ("entry", {"kind": "report"}, "proof.seed", "zz", "proof.seed"),
    ("entry", {"kind": "report"}, "draws", [{"label": "a", "sides": 0, "face": 1}], "sides"),
    ("end", {}, "type", "more", "Line"),
    ("entry", {"number": 1}, "type", "Entry", "(type)"),
    ("entry", {"kind": "roll"}, "role", "lead", "entry.role"),
    ("character", {"name": "Bran"}, "sheet.skills", [5], "sheet.skills.0"),
    ("character", {"name": "Bran"}, "sheet.owner", "abc", "sheet.owner"),
]


@pytest.mark.parametrize(
    ("kind", "where", "path", "value", "why"), FAULTS, ids=[f"{f[0]}.{f[2]}" for f in FAULTS]
)
async def test_a_wrong_value_is_refused_by_name(local, kind, where, path, value, why):
    records = sample()
    node = next(r for r in records if r.get("type") == kind and where.items() <= r.items())
    *parents, last = (int(step) if step.isdigit() else step for step in path.split("."))
    for step in parents:
        node = node[step]
    node[last] = value
    assert why in await refusal(local, packed(records))


async def test_empty_lines_may_follow_the_end_but_nothing_else(local):
    padded = VERSION_1.read_bytes() + b"\r\n \n\n"
    assert "(end)" in await refusal(local, padded + b"{}")
    await local.narrator.load(padded)
    assert await local.counts()


async def test_a_file_that_stops_early_leaves_nothing(club):
    assert "cut short" in await refusal(club, packed(sample()[:-1]))


@pytest.mark.parametrize(
    ("count", "placed", "why"), [(100, True, "100 characters in one"), (2000, False, "2000 characters")]
)
async def test_too_many_characters_are_refused(local, count, placed, why):
    records = sample()
    bran = next(record for record in records if record.get("name") == "Bran")
    crowd = [bran | {"id": str(n), "scene_id": bran["scene_id"] if placed else None} for n in range(count)]
    assert why in await refusal(local, packed([*records[:2], *crowd, *records[2:]]))


def leaves(node):
    for key, value in node.items() if isinstance(node, dict) else enumerate(node):
        yield node, key
        if isinstance(value, dict | list):
            yield from leaves(value)


def tamper(records, rng):
    """Give one value another that is found in the file under the same key, or an extreme one."""
    kind = rng.choice(["character", "character", "scene", "scene", "entry", "member", "campaign"])
    node, key = rng.choice([*leaves(rng.choice([r for r in records if r.get("type") == kind]))])
    alike = [other[name] for other, name in leaves(records) if name == key]
    extremes = {int: [0, -1, -50, 7, 999, 10**9], str: ["", "abc", "1"], bool: [True, False]}
    node[key] = deepcopy(rng.choice(rng.choice([alike, extremes.get(type(node[key]), [None])])))


async def play_on(club, seat):
    catalog = club.game.services.catalog
    await seat.transcript(secrets=True)
    async for page in bulk.Search((await seat.present()).campaign.id).onward(club.database):
        for entry in map(bulk.decode, page):
            entry_pages(entry, Voice(catalog, "fr", privileged=True))
    await seat.game.read(seat.caller, lambda v: board(v.context(), v.context().scene_here))
    for use_case, *args in (
        (working.verify,),
        (corrections.reopen, True),
        (directing.night, True),
        (directing.new,),
    ):
        with suppress(Refusal):
            await seat.do(use_case, *args)
        with suppress(Refusal):
            await seat.resolve()
    await seat.export()


@pytest.mark.slow
@pytest.mark.parametrize("system", built_in())
async def test_a_tampered_file_is_refused_or_plays(local, system, trials=25, seed=0):
    await play_at_random(local, system, rng := Random(seed), rounds=2)
    original, accepted = unpacked(await local.narrator.export()), 0
    for trial in range(1, trials + 1):
        records, seat = deepcopy(original), local.narrator.elsewhere(trial)
        tamper(records, rng)
        try:
            await seat.load(packed(records))
        except Refusal as refused:
            assert refused.text.key.startswith("archive-")
        else:
            accepted += 1
            await play_on(local, seat)
    assert accepted
