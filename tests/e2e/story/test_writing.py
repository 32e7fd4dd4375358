"""Posting prose, and keeping it."""

from tests.e2e.steps import PROSE, STRONG_STATS
from tests.e2e.table import texts, words


async def test_an_ordinary_post_is_added_to_the_story_once_by_its_author(forum):
    message = await forum.alice.actor.send(forum.channel, "Aëlis ouvre la porte.")

    def add(user):
        return user.interact(user.actor.context_menu(forum.channel, "Add to story", message))

    assert (await add(forum.bob)).refused
    assert not (await add(forum.alice)).refused
    assert "already" in await add(forum.narrator)
    assert "Aëlis ouvre la porte." in await forum.bob.do("recap")


async def test_say_and_narrate_without_text_open_a_box(forum):
    await (await forum.alice.run("say")).submit(text="Me voici.")
    await (await forum.narrator.run("narrate")).submit(text="Il pleut.")
    assert "Aëlis\nMe voici." in forum.public()
    assert "Narration\nIl pleut." in forum.public()


async def test_prose_past_the_limit_is_refused_and_given_back(forum):
    refusal = await forum.alice.run("say", text="mot " * 1000 + "fin")
    assert "limit is 4000" in refusal
    assert (await refusal.whole()).count("mot") == 1000


async def test_names_and_comments_neither_ping_nor_restyle(forum):
    role = forum.guild.create_role("Guards", mentionable=True)
    name = f"@everyone <@&{role.id}> **||"
    await forum.narrator.do("campaign settings", rule="turn_ping", value="off")
    await forum.narrator.do("npc add", name=name, stats=STRONG_STATS)
    await forum.alice.act("attack", target=name, text=f"@everyone <@{forum.bob.id}>")
    await forum.alice.roll(f"1d6 # {name} <@{forum.bob.id}>")
    await forum.narrator.resolve()
    assert forum.pings() == {}
    markdown = [text for post in forum.posts() for text in texts(post)]
    assert any(r"\*\*\|\|" in text for text in markdown)
    assert not any("||" in text for text in markdown)


async def test_a_kept_narration_can_be_struck_out(forum):
    assert "narration is kept" in await forum.narrator.do("round resolve", narration=PROSE)
    await forum.alice.act("pass")
    await forum.bob.act("pass")
    form = await (await forum.narrator.do("round review")).tap("Narrate and resolve")
    await form.submit(text="")
    assert "Round 2" in words(forum.board())
    assert PROSE not in forum.public()
