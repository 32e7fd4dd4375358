"""A character's one post of the round, voices, pictures, and editing or deleting a post."""

import io
import json
import re
from base64 import b64decode

from PIL import Image
from sqlalchemy import select

from bot.store import tables
from tests.e2e.steps import PROSE, transcript
from tests.e2e.table import components, is_board, texts, words


def post_with(table, text):
    [post] = [message for message in table.posts() if text in words(message) and not is_board(message)]
    return post


def boxes(seen):
    return {row["component"]["custom_id"]: row["component"].get("value") for row in seen.form["components"]}


def picture(side=600):
    Image.new("RGB", (side, side), "teal").save(png := io.BytesIO(), "PNG")
    return "picture.png", png.getvalue()


def pictures_of(message):
    """Return the kinds of component that show a message's pictures: 11 is a portrait, and 12 a gallery."""
    return [component["type"] for component in components(message) if component["type"] in (11, 12)]


async def write(user, **values):
    return await (await user.tap(user.table.board(), "Write")).submit(**values)


async def test_prose_action_and_move_share_one_post_and_a_bare_declaration_has_none(forum):
    before = len(forum.posts())
    await forum.bob.act("attack", target="Garde 2")
    await forum.alice.do("move", to="the parapet")
    assert len(forum.posts()) == before
    await forum.alice.act("attack", target="Garde 1", text="Deux\n\n*paragraphes*.")
    assert len(forum.posts()) == before + 1
    assert texts(post_with(forum, "paragraphes")) == [
        "### Aëlis",
        "Deux\n\n*paragraphes*.",
        "-# ⚔️ Attack → Garde 1 · 👣 the parapet",
    ]


async def test_in_a_calm_scene_prose_is_a_turn_and_a_narration_opens_the_next_round(forum):
    await forum.narrator.do("narrate", text="Le soir tombe.")
    assert "Round 1" in forum.board_text()
    await write(forum.alice, text="Bonsoir.")
    assert forum.awaited() == ["Bran"]
    assert await forum.narrator.posting("narrate", text="On vous répond.") == "Narration\nOn vous répond."
    assert "Round 2" in words(forum.posts()[-1])
    assert forum.awaited() == ["Aëlis", "Bran"]
    await forum.bob.act("attack", target="Garde 1")
    await forum.alice.do("say", text="Non !")
    await forum.narrator.do("narrate", text="Les gardes se retournent.")
    assert ("Round 2" in forum.board_text(), forum.awaited()) == (True, ["Aëlis"])


async def test_a_form_whose_round_has_resolved_meanwhile_reopens_as_typed(forum):
    # Not from the board, which goes with its round: unlike Discord, the simulator then drops the form.
    form = await (await forum.alice.do("recap")).tap("Write")
    await forum.narrator.resolve()
    refusal = await form.submit(text=PROSE, action="Attack", to="le puits")
    assert refusal.refused
    again = await refusal.tap("Reopen as typed")
    assert (boxes(again)["text"], boxes(again)["to"]) == (PROSE, "le puits")
    assert again.form["custom_id"] != form.form["custom_id"]
    assert not (await again.submit(target="Garde 1")).refused
    assert "⚔️ Attack → Garde 1 · 👣 le puits" in words(post_with(forum, PROSE))


async def test_withdrawing_keeps_the_prose(forum):
    await forum.alice.act("attack", target="Garde 1", text=PROSE)
    await forum.alice.act("withdraw")
    assert words(post_with(forum, PROSE)) == f"Aëlis\n{PROSE}"
    await write(forum.alice, action="Attack", target="Garde 2")
    assert "Garde 2" in words(post_with(forum, PROSE))


async def test_secret_prose_is_kept_for_an_open_action_and_comes_out_only_when_asked(forum):
    await forum.alice.act("pass", secret=True, text=PROSE)
    receipt = await forum.alice.act("attack", target="Garde 1")
    assert PROSE not in forum.public()
    await (await receipt.tap("Add prose")).submit()
    assert "Garde 1" in words(post_with(forum, PROSE))


async def test_an_emptied_box_removes_what_it_held(forum):
    await write(forum.alice, text=PROSE, action="Attack", target="Garde 1", to="le puits")
    await write(forum.alice, to="")
    assert "puits" not in forum.public()
    await write(forum.alice, text="")
    assert PROSE not in forum.public()
    assert forum.awaited() == ["Bran"]
    assert "puits" not in await forum.narrator.resolve()
    assert PROSE not in await transcript(forum.narrator)


async def test_a_reopened_round_keeps_the_first_take_s_post_and_marks_it_void(forum):
    await forum.alice.act("attack", target="Garde 1", text="Première.")
    await forum.narrator.resolve()
    await (await forum.narrator.do("round reopen")).tap("Reopen")
    assert boxes(await forum.alice.tap(forum.board(), "Write"))["text"] == "Première."
    await forum.alice.act("attack", target="Garde 2", text="Seconde.")
    assert "Take 1, undone · ⚔️ Attack → Garde 1" in words(post_with(forum, "Première."))
    assert "undone" not in words(post_with(forum, "Seconde."))
    told = await transcript(forum.narrator)
    assert told.index("Take 1, undone") < told.index("Première.") < told.index("Seconde.")


async def test_changing_a_blow_to_a_potion_drops_its_target(forum):
    await forum.narrator.do("item give", character="Aëlis", item="potion de soin")
    await forum.narrator.do("adjust", character="Aëlis", track="wound", value="1")
    await forum.alice.act("attack", target="Garde 1", text=PROSE)
    assert not (await write(forum.alice, action="Use an item", using="potion de soin")).refused
    assert "Garde" not in words(post_with(forum, PROSE))


async def test_a_voice_needs_no_sheet_and_keeps_its_portrait(forum):
    assert (await forum.alice.run("say", text="Moi ?", **{"as": "Le roi"})).refused
    await forum.narrator.do("say", text="Bienvenue !", image=picture(), **{"as": "L’aubergiste"})
    assert list(await forum.narrator.suggest("say", "as")) == ["L’aubergiste"]
    assert await forum.alice.suggest("say", "as") == {}
    await (await forum.narrator.run("say", **{"as": "l'aubergiste"})).submit(text="Une chambre ?")
    post = post_with(forum, "Une chambre ?")
    assert (texts(post)[0], pictures_of(post)) == ("### L’aubergiste", [11])


async def test_a_picture_that_comes_alone_is_offered_its_prose(forum):
    receipt = await forum.narrator.do("narrate", image=picture())
    await (await receipt.tap("Add prose")).submit(text="La carte.")
    assert pictures_of(post_with(forum, "La carte.")) == [12]


async def test_the_transcript_shows_pictures_and_a_voice_s_portrait_but_no_deleted_one(forum):
    await forum.narrator.do("say", text="Bienvenue !", image=picture(), **{"as": "L’aubergiste"})
    await forum.alice.do("say", image=picture())
    await forum.bob.do("say", text="Oups.", image=picture())
    await forum.bob.menu("Delete post", post_with(forum, "Oups."))
    [page] = (await (await forum.bob.do("campaign transcript")).files()).values()
    shown = [Image.open(io.BytesIO(b64decode(one))) for one in re.findall(rb"webp;base64,([\w+/=]+)", page)]
    assert [one.size for one in shown] == [(192, 192), (600, 600)]
    [hers] = (await (await (await forum.alice.do("privacy")).tap("Export")).files()).values()
    assert len(json.loads(hers)["campaigns"][0]["pictures"]) == 1


async def test_voices_and_pictures_travel_in_the_campaign_file(forum):
    await forum.narrator.do("say", text="Bienvenue !", image=picture(), **{"as": "L’aubergiste"})
    await forum.alice.do("say", text="Merci.", image=picture())
    [file] = (await (await forum.narrator.do("campaign export")).files()).items()
    other = forum.guild.create_text_channel("other")
    await forum.narrator.do("campaign import", file=file, place=other)
    assert "waiting for Aëlis" not in await forum.alice.do("recap", place=other)
    for table, column in ((tables.voices, "png"), (tables.illustrations, "webp")):
        [[first], [second]] = await forum.rows(select(table.c[column]))
        assert first
        assert first == second
    await (await (await forum.alice.do("privacy")).tap("Erase")).tap("rase")
    assert await forum.rows(select(tables.illustrations)) == []


async def test_a_post_is_edited_by_its_author_or_a_narrator_and_the_story_follows(forum):
    await forum.alice.act("attack", target="Garde 1", text="Je charje.")
    post = post_with(forum, "Je charje.")
    assert (await forum.bob.menu("Edit post", post)).refused
    for user, old, new in (
        (forum.alice, "Je charje.", "Je charge."),
        (forum.narrator, "Je charge.", "Elle charge."),
    ):
        form = await user.menu("Edit post", post)
        assert boxes(form) == {"text": old}
        await form.submit(text=new)
        assert post_with(forum, new).id == post.id
        told = await transcript(forum.narrator)
        assert (old in told, new in told) == (False, True)


async def test_a_deleted_post_is_given_back_and_its_declaration_stands(forum):
    await forum.alice.act("attack", target="Garde 1", text=PROSE)
    assert (await forum.bob.menu("Delete post", post_with(forum, PROSE))).refused
    assert PROSE in await forum.alice.menu("Delete post", post_with(forum, PROSE))
    assert PROSE not in forum.public() + await transcript(forum.narrator) + (await forum.bob.do("recap")).text
    assert "Aëlis" in await forum.narrator.resolve(narration="Fin.")
    for name in ("Edit post", "Delete post"):
        assert "seals" in await forum.narrator.menu(name, post_with(forum, "Fin."))


async def test_a_post_of_two_messages_is_deleted_whole(forum):
    await forum.alice.do("say", text="Début. " + "Bla bla. " * 443 + "Fin.")
    await forum.alice.menu("Delete post", post_with(forum, "Début."))
    assert "Bla" not in forum.public()
