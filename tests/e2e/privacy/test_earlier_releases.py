"""Whoever was known to the table under release 1.1 still is, and whoever was not still is not."""

import gzip
import json
import shutil
import sqlite3
from contextlib import closing

from tests.e2e.test_releases import RELEASES, import_released, open_released

RELEASE = next(release for release in RELEASES if release.name == "1.1")
VISITOR, LOCAL = "Garde forum 1", "Garde forum 2"


async def check_who_is_known(table):
    listed = await table.bob.do("character list")
    assert VISITOR in listed and LOCAL not in listed
    assert LOCAL in await table.narrator.do("character list")


async def test_a_database_with_npcs_in_a_private_thread(tmp_path):
    release = shutil.copytree(RELEASE, tmp_path / "release")
    with closing(sqlite3.connect(release / "narratrice.db")) as database, database:
        [home] = database.execute("SELECT scene_id FROM characters WHERE name = ?", [LOCAL]).fetchone()
        database.execute("CREATE TEMP TABLE thread AS SELECT * FROM scenes WHERE id = ?", [home])
        database.execute(
            "UPDATE thread SET id = 'aside', channel_id = 5, private = 1, queue = '[]', calls = '[]',"
            " fight = NULL, due_at = NULL, drawn_revision = revision"
        )
        database.execute("INSERT INTO scenes SELECT * FROM thread")
        database.execute("UPDATE characters SET scene_id = 'aside' WHERE name IN (?, ?)", [VISITOR, LOCAL])
        database.execute("UPDATE characters SET private_to = 'aside' WHERE name = ?", [LOCAL])
        database.execute("UPDATE characters SET scene_id = NULL WHERE name = 'Garde custom 1'")

    async with open_released(tmp_path, release, "forum") as table:
        await check_who_is_known(table)

    with closing(sqlite3.connect(tmp_path / "narratrice.db")) as database:
        homes = dict(database.execute("SELECT name, home FROM characters"))
    assert homes["Garde custom 1"] == homes["Garde custom 2"] is not None


async def test_an_export_with_npcs_in_a_private_thread(table):
    lines = [
        json.loads(line) for line in gzip.decompress((RELEASE / "forum.jsonl.gz").read_bytes()).splitlines()
    ]
    scene = next(line for line in lines if line.get("type") == "scene")
    scene["queue"] = []
    blank = {"fight": None, "calls": [], "rulings": [], "turns": {}, "map_entry": None}
    lines.insert(lines.index(scene), scene | blank | {"id": "aside", "private": True})
    scene |= blank
    for line in lines:
        if line.get("type") == "character" and line["name"] in (VISITOR, LOCAL):
            line |= {"scene_id": "aside", "private_to": "aside" if line["name"] == LOCAL else None}
    data = "".join(json.dumps(line) + "\n" for line in lines).encode()

    await import_released(table, RELEASE, data)

    await check_who_is_known(table)
