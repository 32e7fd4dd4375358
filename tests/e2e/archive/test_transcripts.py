"""The story as a file to read."""

import pytest

from tests.e2e.steps import PROSE, open_solo, transcript


async def test_a_transcript_is_a_private_file(forum):
    await forum.alice.do("say", text="Il pleut.")
    for format, name in ((None, "la-marche.html"), ("Markdown", "la-marche.md")):
        seen = await forum.bob.do("campaign transcript", **({"format": format} if format else {}))
        assert seen.private and b"Il pleut." in (await seen.files())[name]
    assert (await forum.bob.run("campaign transcript", secrets=True)).refused


async def test_a_private_thread_is_in_the_transcript_only_for_those_who_are_there(forum):
    aside = await forum.thread(private=True)
    await forum.alice.do("say", text=PROSE, place=aside)

    async def finds(user, place=None):
        [story] = (await (await user.do("campaign transcript", place=place)).files()).values()
        return PROSE in story.decode()

    assert await finds(forum.narrator)
    assert await finds(forum.alice, aside)
    assert not await finds(forum.bob)
    [file] = (await (await forum.narrator.do("campaign export")).files()).items()
    elsewhere = forum.guild.create_text_channel("elsewhere")
    await forum.narrator.do("campaign import", file=file, place=elsewhere)
    assert await finds(forum.narrator, elsewhere)
    assert not await finds(forum.bob, elsewhere)


async def test_a_players_transcript_has_the_scenes_of_other_threads(table):
    await open_solo(table)
    await table.narrator.do("narrate", text="The duke is the traitor.", place=await table.thread())
    assert "The duke is the traitor." in await transcript(table.alice)


@pytest.mark.parametrize("brought_back", [True, False])
async def test_a_reunion_is_told_after_what_happened_apart(forum, brought_back):
    await forum.narrator.do("narrate", text="You split up.")
    await forum.alice.act("pass", text="Alone in the cave.", place=(cave := await forum.thread()))
    await forum.narrator.resolve(place=cave)
    await (forum.narrator.do("scene add", character="Aëlis") if brought_back else forum.alice.act("pass"))
    await forum.narrator.do("narrate", text="You meet again.")
    story = await transcript(forum.bob)
    assert story.index("You split up.") < story.index("Alone in the cave.") < story.index("You meet again.")


async def test_a_fight_that_was_called_off_is_not_in_the_story(forum):
    await (await forum.alice.act("attack", target="Garde 1")).tap("Withdraw")
    assert "fight" not in await transcript(forum.bob)
