"""Notes that several people edit: who may, and whose words they are."""

import pytest

from bot.game.story import note_writing
from tests.e2e.archive.test_moving import exported, move_house
from tests.e2e.characters.test_creating import picture
from tests.e2e.privacy.test_own_data import own_data
from tests.e2e.steps import stored


async def edit(user, title):
    return await (await user.do("note show", title=title)).tap("Edit")


async def test_narrators_edit_each_others_notes_and_lose_nothing(forum, monkeypatch):
    first, second = forum.narrator, forum.bob
    await first.do("campaign narrator", user=second.actor)
    await first.do("note add", title="The Duke", text="The murderer.")
    monkeypatch.setattr(note_writing, "NOTE_LIMIT", 0)
    for slip in ({"text": "A kind man."}, {"for": "all"}):
        assert "Someone else has written" in await second.run("note add", title="the duke", **slip)
    assert "picture" in await second.run("note add", title="the duke", image=picture())
    assert "murderer" not in forum.public()

    early = await edit(first, "The Duke")
    asked = await second.run("note add", title="the duke", text="A poisoner.")
    assert "The murderer." in await asked.tap("Change that note")
    stale = await early.submit(text="The murderer, and a thief.")
    assert "have changed since" in stale and "and a thief" in stale
    assert "A poisoner." in await stale.tap("Replace its text")
    assert list(await second.suggest("note show", "title")) == ["The Duke"]

    private = await second.do("note add", title="The Duke")
    await (await first.do("note show", title="The Duke")).choose("Everyone")
    assert "Everyone can read it" in await private.submit(text="zqtwist")
    assert "zqtwist" not in forum.public()


async def test_an_author_lets_readers_edit_and_takes_it_back(forum):
    alice, bob = forum.alice, forum.bob
    added = await alice.do("note add", title="Loot", text="A ring.", **{"for": "Bran"})
    for reader in (bob, forum.narrator):
        assert "Edit" not in await reader.do("note show", title="Loot")
    opened = await added.tap("Let readers edit")
    assert "Let readers" not in await bob.do("note show", title="Loot")
    assert "up to date" in await (await edit(bob, "Loot")).submit(text="A ring. A map.")
    assert "can share" in await bob.run("note add", title="Loot", text="Ours.", **{"for": "all"})
    assert (await bob.run("note remove", title="Loot")).refused

    late = await edit(bob, "Loot")
    await opened.tap("Stop readers editing")
    refused = await late.submit(text="A cloak.")
    assert refused.refused and "A cloak." in refused
    assert "A ring. A map." in await alice.do("note show", title="Loot")


@pytest.mark.parametrize(
    ("erased", "theirs", "others", "left"),
    [("alice", "zq", "bobword", "… bobword\n\n…"), ("bob", "bobword", "zqone", "zqone …\n\nzqtwo")],
)
async def test_each_writers_words_travel_and_are_erased_with_them_alone(forum, erased, theirs, others, left):
    added = await forum.alice.do("note add", title="zqlog", text="zqone\n\nzqtwo", **{"for": "all"})
    await added.tap("Let readers edit")
    assert (await edit(forum.user("passer-by"), "zqlog")).refused
    await (await edit(forum.bob, "zqlog")).submit(text="zqone bobword\n\nzqtwo")
    file = await exported(forum)
    await (await forum.narrator.do("campaign delete")).tap("Delete")
    move_house(forum)
    await forum.env.settle()
    await forum.narrator.do("campaign import", file=file)
    assert "Its readers can edit it" in await forum.bob.do("note show", title="zqlog")

    user = getattr(forum, erased)
    data = await own_data(user)
    assert theirs in data and others not in data
    await user.forge(f"b:privacy-erase:{user.id}")
    [title] = (await forum.narrator.suggest("note show", "title")).values()
    assert left in await forum.narrator.do("note show", title=title)
    assert theirs not in str(await stored(forum))
