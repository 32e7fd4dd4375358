"""Notes, whispers and backgrounds: who can read each, wherever it goes."""

import pytest

from tests.e2e.archive.test_moving import exported, move_house
from tests.e2e.characters.test_creating import picture
from tests.e2e.privacy.test_own_data import own_data
from tests.e2e.steps import stored, transcript


async def test_a_note_is_read_by_more_and_more_people_until_it_is_removed(forum):
    narrator, alice, bob, before = forum.narrator, forum.alice, forum.bob, forum.public()
    await narrator.do("note add", title="The seal", text="A *wolf*.\n\nIt is forged.", image=picture())
    assert await alice.suggest("note show", "title") == {}
    assert (await alice.run("note show", title="The seal")).refused

    await narrator.do("note add", title="the SEAL", **{"for": "Aëlis"})
    letter = await alice.do("inbox")
    given = await letter.tap("Read it")
    assert "It is forged." in given and "note.webp" in await given.files()
    assert "Aëlis" not in given and "Share" not in given
    assert (await alice.run("note remove", title="The seal")).refused
    assert "The seal" not in await bob.do("note show")
    assert (await narrator.run("note add", title="The seal", **{"for": "narrators"})).refused
    assert forum.public() == before

    await (await narrator.do("note show", title="seal")).choose("Everyone")
    [handout] = [post for post in forum.posts() if post.attachments]
    assert "It is forged." in await (await bob.do("note show")).choose("The seal")
    change = {"title": "The seal", "text": "It is real.", "for": "all"}
    assert "It is forged." in await narrator.do("note add", **change)
    assert "It is real." in forum.public() and "forged" not in forum.public()

    assert "It is real." in await narrator.do("note remove", title="The seal")
    assert handout.id not in [post.id for post in forum.posts()]
    assert "has been removed" in await letter.tap("Read it")
    assert "seal" not in await narrator.do("note show")
    assert "It is" not in await transcript(narrator, secrets=True)


async def test_a_title_tells_nobody_that_another_has_used_it(forum):
    await forum.narrator.do("note add", title="Plan", text="The bridge falls.")
    form = await forum.alice.do("note add", title="Plan")
    assert "bridge" not in str(form.form)
    assert (await form.submit(text="We swim.", audience="Nobody")).refused
    await (await forum.alice.do("note add", title="Plan")).submit(text="We swim.")
    assert "We swim." in await forum.alice.do("note show", title="Plan")
    texts = [
        (await forum.narrator.do("note show", title=label)).text
        for label in await forum.narrator.suggest("note show", "title")
    ]
    assert ["We swim." in texts[0], "The bridge falls." in texts[1]] == [True, True]


async def test_a_private_thread_s_handout_stays_in_it(forum):
    cellar = await forum.thread(private=True)
    await forum.narrator.do("note add", title="The key", text="Brass.", place=cellar, **{"for": "tous"})
    assert "Brass." in await forum.alice.do("note show", title="The key", place=cellar)
    assert "The key" not in await forum.bob.do("note show")


async def test_a_whisper_and_its_answer_show_nothing_in_the_channel(forum):
    before = forum.public()
    assert (await forum.alice.run("whisper", to="Bran", text="Psst.")).refused
    await forum.narrator.do("whisper", to="Aëlis", text="Bran is lying.")
    heard = await forum.alice.do("inbox")
    assert "Bran is lying." in heard
    assert "pocket" not in await (await heard.tap("Reply")).submit(text="I pick his pocket.")
    assert "I pick his pocket." in await forum.narrator.do("inbox")
    secrets = await (await forum.alice.do("recap", secrets=True)).whole()
    assert "Bran is lying." in secrets and "I pick his pocket." in secrets
    assert "lying" not in await (await forum.bob.do("recap")).whole()
    assert (forum.public(), forum.pings()[forum.alice.id]) == (before, 0)


async def test_a_background_needs_no_approval_and_an_npc_s_is_secret(forum):
    await forum.alice.act("attack", target="Garde 1")
    await forum.narrator.resolve()
    await forum.alice.do("character edit", background="Born at sea.")
    refused = await forum.bob.run("character edit", character="Aëlis", background="A coward.")
    assert refused.refused and "A coward." in refused
    read = await (await forum.bob.do("character show", character="Aëlis")).tap("Background")
    assert "Born at sea." in read and "Edit" not in read
    form = await (await (await forum.alice.do("character show")).tap("Background")).tap("Edit")
    assert "Born at sea." in await form.submit(text="")
    assert "Background" not in await forum.bob.do("character show", character="Aëlis")

    await forum.narrator.do("character edit", character="Garde 1", background="The duke's spy.")
    assert "Background" not in await forum.bob.do("character show", character="Garde 1")
    assert (await forum.bob.forge("b:background:Garde 1")).refused


async def test_a_transcript_shows_the_pictures_that_its_reader_may_see(forum):
    await forum.narrator.do("scene places", map=picture())
    await forum.narrator.do("note add", title="The seal", image=picture(), **{"for": "all"})
    await forum.narrator.do("note add", title="The traitor", image=picture())
    for user, secrets, count in ((forum.bob, False, 2), (forum.narrator, True, 3)):
        [page] = (await (await user.do("campaign transcript", secrets=secrets)).files()).values()
        assert page.count(b"<img") == count
        assert (await transcript(user, secrets=secrets)).count("With a picture") == count


async def test_they_travel_with_the_campaign_and_go_with_their_author(forum):
    await forum.alice.do("note add", title="zqtitle", text="zqnote", image=picture(), **{"for": "MJ, Bran"})
    await forum.alice.do("whisper", to="narrators", text="zqwhisper")
    await forum.alice.do("character edit", background="zqbackground")
    await forum.alice.roll("1d20 zqroll", save="zqsaved", secret=True)
    await forum.narrator.do("character edit", character="Garde 1", background="The duke's spy.")
    file = await exported(forum)
    await (await (await forum.narrator.do("campaign delete")).tap("Delete")).whole()
    move_house(forum)
    await forum.env.settle()
    await forum.narrator.do("campaign import", file=file)

    assert "note.webp" in await (await forum.bob.do("note show", title="zqtitle")).files()
    assert "zqroll" in await forum.alice.roll("zqsaved", secret=True)
    public, whole = await transcript(forum.bob), await transcript(forum.narrator, secrets=True)
    assert "zqbackground" in public and public.count("zq") == 1 and "spy" not in public
    assert all(words in whole for words in ("zqtitle", "zqnote", "zqwhisper", "spy"))
    data = await own_data(forum.alice)
    assert all(f"zq{part}" in data for part in ("title", "note", "whisper", "background", "saved"))

    await forum.alice.forge(f"b:privacy-erase:{forum.alice.id}")
    assert "no note" in await forum.bob.do("note show")
    assert "zq" not in str(await stored(forum))


async def test_a_private_thread_takes_no_note_from_its_readers(forum):
    aside = await forum.thread(private=True)
    for title, audience in (("Clue", "all"), ("Hint", "Bran")):
        await forum.narrator.do("note add", title=title, text="A wolf.", **{"for": audience})
        refusal = await forum.narrator.run("note add", title=title, place=aside, **{"for": "all"})
        assert "would take it from them" in refusal
        asked = await forum.narrator.run("note add", title=title, image=picture(), place=aside)
        done = await asked.tap("Change it for them")
        assert "up to date" in (await done.tap("Tell it there") if audience == "all" else done)
        assert "A wolf." in await forum.bob.do("note show", title=title)


async def test_a_private_threads_note_stays_there_and_says_so(forum):
    aside, before = await forum.thread(private=True), forum.public()
    added = await forum.narrator.do("note add", title="Plot", text="A wolf.", place=aside, **{"for": "all"})
    assert "Only those who can see where it is posted" in added
    assert "private place" in await forum.narrator.run("note add", title="Plot", **{"for": "Bran"})
    await (await forum.narrator.run("note add", title="Plot", image=picture())).tap("Change it for them")
    assert forum.public() == before and "A wolf." in forum.public(aside)


async def test_a_private_threads_npc_does_not_speak_outside_it(forum):
    aside = await forum.thread(private=True)
    await forum.narrator.do("npc add", name="Zqspy", template="guard", place=aside)
    assert (await forum.narrator.run("say", character="Zqspy", text="Psst.")).refused
    await forum.narrator.do("say", character="Zqspy", text="Psst.", place=aside)
    assert "Zqspy" not in forum.public()


@pytest.mark.parametrize(
    ("first", "then"), [("all", {}), ("Bran", {}), ("Bran", {"for": "Aëlis"}), ("Bran", {"for": "narrators"})]
)
async def test_new_words_under_an_old_title_do_not_reach_its_readers_unasked(forum, first, then):
    await forum.narrator.do("note add", title="The Duke", text="A kind man.", **{"for": first})

    asked = await forum.narrator.run("note add", title="the duke", text="He is the murderer.", **then)

    assert asked.refused and "He is the murderer." in asked
    assert "murderer" not in forum.public()
    assert "A kind man." in await forum.bob.do("note show", title="The Duke")


async def test_a_public_picture_does_not_bring_out_a_private_text_of_its_title(forum):
    await forum.narrator.do("note add", title="The Duke", text="He is the murderer.")

    asked = await forum.narrator.run("note add", title="The Duke", image=picture(), **{"for": "all"})

    assert "would be shared along with this" in asked
    assert "murderer" not in forum.public()


async def test_a_notes_form_says_who_reads_it_and_so_asks_nothing(forum):
    await forum.narrator.do("note add", title="The Duke", text="A kind man.", **{"for": "all"})
    form = await forum.narrator.run("note add", title="The Duke")
    assert not (await form.submit(text="A stern man.")).refused
    assert "A stern man." in forum.public()
