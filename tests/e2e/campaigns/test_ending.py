"""/campaign end: the clocks and pings stop, the book is posted, and all of it can be taken back."""

import pytest

from tests.e2e.steps import transcript
from tests.e2e.table import is_board, words


async def book_in(table, message):
    [attachment] = message.attachments
    with table.env.time_context():
        return (await attachment.read()).decode()


async def test_it_stops_the_table_and_posts_the_book_until_it_is_undone(forum):
    narrator, alice, bob = forum.narrator, forum.alice, forum.bob
    await narrator.do("campaign settings", rule="deadline", value="24h")
    await narrator.do("campaign settings", rule="auto_resolve", value="both")
    await alice.act("attack", target="Garde 1", text="She charges.")
    assert (await alice.run("campaign end")).refused
    assert "has not ended" in await narrator.run("campaign end", undo=True)

    form = await (await narrator.tap(forum.board(), "More")).tap("End the campaign")
    await form.submit(text="And the snow fell.")
    ending, pings, count = forum.posts()[-1], forum.pings(), len(forum.posts())
    assert "The End\nAnd the snow fell." in words(ending)
    book = await book_in(forum, ending)
    assert book.index("She charges.") < book.index("And the snow fell.")
    assert not any(map(is_board, forum.posts()))
    assert await (await bob.tap(ending, "The book")).files()

    await forum.restart()
    await forum.wait(hours=100)
    for refused in (
        await bob.run("act", action="defend"),
        await bob.run("vote", question="Again?", choices="yes, no"),
        await narrator.run("round resolve", force=True),
        await narrator.run("round deadline", when="2h"),
        await narrator.run("round status"),
        await narrator.run("campaign end", text="Twice."),
    ):
        assert refused.refused
        assert "This campaign has ended" in refused
    assert "Nothing" in await bob.do("todo")
    assert (forum.pings(), len(forum.posts())) == (pings, count)

    assert "not both" in await narrator.run("campaign end", text="More.", undo=True)
    assert "And the snow fell." in await (await narrator.do("help")).tap("Play on")
    assert "snow" not in forum.public()
    assert not any(message.attachments for message in forum.posts())
    assert forum.awaited() == ["Bran"]
    await forum.wait(hours=23)
    assert not forum.with_dice()[1:]
    await forum.wait(hours=1, minutes=1)
    assert forum.with_dice()[1:]


async def test_the_book_in_a_thread_has_only_what_all_its_readers_may_read(forum):
    narrator = forum.narrator
    den, road = await forum.thread(name="den", private=True), await forum.thread(name="road")
    await forum.alice.do("say", text="In the open.")
    await narrator.do("narrate", place=den, text="Behind doors.")
    await narrator.do("whisper", to="Bran", text="Between us.")
    await narrator.do("campaign end", place=road)
    book = await book_in(forum, forum.posts(road)[-1])
    assert [said in book for said in ("In the open.", "Behind doors.", "Between us.")] == [True, False, False]
    assert "The campaign has ended" in words(forum.posts()[-1])
    assert not any(map(is_board, forum.posts()))


@pytest.mark.parametrize("reads_messages", [True])
async def test_the_farewells_stay_out_of_the_story(forum):
    await forum.narrator.do("campaign settings", rule="posts", value="on")
    await forum.alice.post("Before the end.")
    await forum.narrator.do("campaign end")
    await forum.bob.post("Great game, all! [1d20]")
    await forum.narrator.do("campaign end", undo=True)
    await forum.restart()
    await forum.alice.post("After all.")
    told = await transcript(forum.alice)
    assert [said in told for said in ("Before the end.", "Great game", "After all.")] == [True, False, True]


async def test_an_ended_campaign_is_still_ended_once_imported(forum):
    await forum.narrator.do("campaign end", text="And the snow fell.")
    [file] = (await (await forum.narrator.do("campaign export")).files()).items()
    elsewhere = forum.guild.create_text_channel("elsewhere")
    assert "has ended" in await forum.narrator.do("campaign import", place=elsewhere, file=file)
    assert "has ended" in await forum.bob.run("act", action="pass", place=elsewhere)
    assert "And the snow fell." in await forum.narrator.do("campaign end", place=elsewhere, undo=True)
    assert forum.awaited(elsewhere) == ["Aëlis", "Bran"]
