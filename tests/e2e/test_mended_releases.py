"""A game that each release mended, then left in the middle of a round, reads the same, and goes on."""

import json

import pytest

from bot.formats.campaign.upgrading import Upgrade
from bot.store import tables
from tests.e2e.steps import book, transcript
from tests.e2e.table import words
from tests.e2e.test_releases import RELEASES, import_released, open_released

GAMES = [pytest.param(release / "mended", id=release.name) for release in RELEASES[:2]]
KEY = "basic-conan"
ABOUT_MENDING = ("- Compared with", "- Nobody's state", "- ⏪")
"""Release 1.0 told a mended round twice, with these lines between."""


async def check_the_story(table, game):
    story = await transcript(table.narrator, secrets=True)
    for line in (game / "transcript.md").read_text("utf-8").splitlines():
        if line.startswith(("> ", "- ", "  - ")) and not line.startswith(ABOUT_MENDING):
            assert line in story.splitlines()
    assert "· La berge\n" in story and "Un chien répond." not in await book(table.narrator, secrets=True)
    headings = [line.removeprefix("### ") for line in story.splitlines() if line.startswith("### ")]
    assert headings == ["Round 1", "Round 1", "Round 2", "Round 2", "Rounds 3 to 4", "Round 5"]
    corrected, undone = (part.partition("</details>")[0] for part in story.split("<details>")[1:])
    assert "Aëlis: guetter" in corrected and "Un chien répond." in undone
    assert "The scene changes" not in story and "The table is open" not in story


async def check_the_round_goes_on(table, game):
    narrator = table.narrator
    assert "Trop froid." in await table.bob.run("act", action="other", detail="nager")
    await table.alice.do("move", to="la rive")
    await narrator.act("other", character="Garde 2", detail="saluer")
    await narrator.resolve()
    story = await transcript(table.alice)
    assert "la rive" in story and "le parapet" not in story and story.count("Je rampe.") == 1
    assert "saluer" in story and "Il file en douce." not in story
    assert "failed" not in await table.bob.do("round verify", round=3)
    assert await table.tracks("Aëlis") == {"used:\u0431\u043e\u0438\u0306": 1}
    assert bool(table.pings()[table.alice.id]) == (game.parent.name != "1.0")


@pytest.mark.parametrize("game", GAMES)
async def test_its_database(tmp_path, game):
    async with open_released(tmp_path, game, KEY) as table:
        await check_the_story(table, game)
        assert (await table.alice.do("recap", rounds=9)).text.count("This round is mended below") == 2
        await table.narrator.do("round status")
        assert ("Passeur enters" in table.board_text()) == (game.parent.name != "1.0")
        await table.narrator.do("scene remove", character="Passeur")
        assert "Passeur enters" not in table.board_text()
        await check_the_round_goes_on(table, game)


@pytest.mark.parametrize("game", GAMES)
async def test_its_export(table, game):
    await import_released(table, game, (game / f"{KEY}.jsonl.gz").read_bytes())
    await check_the_story(table, game)
    await check_the_round_goes_on(table, game)


async def test_the_checks_that_the_first_release_called_for_are_rolled(tmp_path):
    async with open_released(tmp_path, RELEASES[0] / "mended", KEY) as table:
        moved = tables.outbox.update().values(address=table.channel.id)
        await table.database.write(lambda connection: connection.execute(moved))
        await table.restart()
        [card] = (post for post in table.posts() if "calls for a check" in words(post))
        table.script.faces = [40]
        await table.alice.tap(card, "Roll")
        assert "Aëlis succeeds: Discrétion" in table.public()
        todo, table.script.faces = await table.alice.do("todo"), [80]
        assert "Aëlis succeeds: Бой" in await todo.tap("Roll")
        assert "Бой" not in table.public() and "Бой" not in await table.alice.do("todo")


@pytest.mark.parametrize("kind", ["entry", "more"])
def test_a_batch_of_the_first_release_loses_the_copy_of_each_heading(kind):
    heading, roll = {"key": "report-heading", "args": {"round": 2}}, {"key": "roll", "args": {}}
    events = [{"outcome": heading, "details": [heading]}, {"outcome": "A blow", "details": [roll]}]
    line = json.dumps({"type": kind, "kind": "report", "events": events}).encode()
    assert [event["details"] for event in json.loads(Upgrade([])(line))["events"]] == [[], [roll]]
