"""Catching up: the recap, one's own secrets and the inbox."""

from bot.game.story import recap as recaps
from tests.e2e.steps import PROSE
from tests.e2e.table import texts


async def test_the_recap_starts_at_the_user_s_last_post(forum):
    await forum.narrator.do("narrate", text="Avant.")
    await forum.bob.do("say", text="Je dors.")
    await forum.narrator.do("narrate", text="Après.")
    recap = await forum.bob.do("recap")
    assert "Après." in recap
    assert "Avant." not in recap
    assert "waiting for Bran" in recap


async def test_the_recap_does_not_tell_blows_that_a_mended_round_took_back(forum):
    await forum.alice.act("attack", target="Garde 1")
    await forum.narrator.resolve(narration="La pluie redouble.")
    await forum.narrator.do("round correct", character="Aëlis", target="Garde 2")
    recap = await (await forum.bob.do("recap", rounds=2)).whole()
    [blow] = [line for line in recap.splitlines() if "Aëlis" in line and "🎲" in line]
    assert "Garde 2" in blow
    assert "La pluie redouble." in recap
    await forum.narrator.do("round reopen", force=True)
    recap = await (await forum.bob.do("recap", rounds=2)).whole()
    assert blow not in recap
    assert recap.count("This round is mended below") == 2


async def test_a_letter_also_comes_by_dm_to_those_who_asked(forum):
    await forum.alice.do("inbox", dm=True)
    await forum.alice.act("attack", target="Garde 1")
    await forum.narrator.do("adjust", character="Garde 1", track="dead", value="yes")
    assert "sent back" in forum.public(forum.alice.actor.user.dm_channel)


async def test_a_recap_leaves_out_scenes_that_the_player_is_not_in(forum):
    aside = await forum.thread()
    await forum.alice.do("say", text=PROSE, place=aside)
    assert PROSE not in await forum.bob.do("recap")
    assert PROSE in await forum.narrator.do("recap")


async def test_the_end_of_a_scene_is_told_once_all_its_heroes_have_left(forum):
    tower = await forum.thread()
    for player in (forum.alice, forum.bob):
        await player.act("pass", place=tower)
    await forum.narrator.do("narrate", text=PROSE, place=tower)
    await forum.narrator.do("scene add", character="Bran")
    assert PROSE not in await forum.bob.do("recap")
    await forum.narrator.do("scene add", character="Aëlis")
    assert [PROSE in await forum.bob.do("recap") for _ in range(2)] == [True, False]


async def test_prose_that_was_replaced_cannot_be_called_up_even_by_a_narrator(forum):
    await forum.alice.act("pass", text=PROSE)
    await forum.alice.act("pass", text="Je patiente.")
    shown = str([(await forum.narrator.forge(f"b:post-edit:{number}")).form for number in range(1, 16)])
    assert "Je patiente." in shown
    assert PROSE not in shown


async def test_each_player_is_told_their_own_secret_and_no_other(forum):
    await forum.alice.act("attack", target="Garde 1", secret=True, text=PROSE)
    await forum.bob.act("attack", target="Garde 2", secret=True)
    await forum.narrator.resolve()
    told = await forum.bob.do("recap", secrets=True)
    assert "2d6" in told
    assert "Aëlis" not in told
    assert PROSE not in forum.public()


async def test_a_borrower_does_not_inherit_secret_prose(forum):
    await forum.alice.act("other", secret=True, text=PROSE)
    await forum.alice.do("character lend", to=forum.bob.actor)
    await forum.bob.act("pass", character="Aëlis", secret=True)
    assert PROSE not in await forum.bob.do("recap", secrets=True)


async def test_a_secret_stays_its_author_s_when_the_character_is_lent(forum):
    chloe = forum.user("chloé")
    await forum.alice.do("character lend", to=chloe.actor)
    await forum.alice.act("skill", using="Crochetage", secret=True, text=PROSE)
    assert PROSE not in str((await chloe.tap(forum.board(), "Write")).form)
    await forum.narrator.resolve()
    assert "Crochetage" not in await chloe.do("recap", secrets=True)
    found = await forum.alice.do("recap", secrets=True)
    assert PROSE in found
    assert "d6" in found


async def test_a_secret_is_found_however_much_was_said_in_public_since(forum, monkeypatch):
    monkeypatch.setattr(recaps, "_SECRETS_SEARCHED", 3)
    await forum.alice.act("pass", secret=True, text=PROSE)
    for _ in range(4):
        await forum.bob.do("say", text="Bla.")
    assert PROSE in await forum.alice.do("recap", secrets=True)


async def test_a_secret_call_for_a_check_can_be_answered_from_the_recap_once(forum):
    await forum.bob.do("inbox", dm=True)
    await forum.narrator.do("check", skill="Action", character="Bran", call=True, secret=True)
    sent = forum.public(forum.bob.actor.user.dm_channel)
    assert "/recap" in sent
    assert "🎲 Roll" not in sent
    await forum.bob.do("help")
    assert "🎲 Roll" not in await forum.alice.do("recap")
    assert "d6" in await (await forum.bob.do("recap")).tap("Roll")
    assert "🎲 Roll" not in await forum.bob.do("recap")


async def test_prose_is_told_whole_with_its_markdown_and_a_link_to_its_post(forum):
    narration = "Le vent *hurle*.\n\n" + "La neige tombe. " * 25 + "||Un traître.|| Que _faites_-vous ?"
    await forum.narrator.do("narrate", text=narration)
    [post] = [message for message in forum.posts() if narration in texts(message)]
    told = texts((await forum.bob.do("recap")).messages[0])
    assert narration in told
    assert f"/{forum.guild.id}/{forum.channel.id}/{post.id})" in told[told.index(narration) - 1]


async def test_a_tap_does_not_empty_the_recap_but_reading_it_does(forum):
    await forum.bob.do("say", text="Je m’absente.")
    for number in range(3):
        await forum.alice.act("pass", text=f"Aëlis attend, {number}.")
        await forum.narrator.resolve(narration=f"Le temps passe, {number}.")
    await forum.bob.act("defend")
    first = await forum.bob.do("recap")
    story = [
        line for number in range(3) for line in (f"Aëlis attend, {number}.", f"Le temps passe, {number}.")
    ]
    assert [line for line in first.text.splitlines() if line in story] == story
    again = await forum.bob.do("recap")
    assert "Nothing has happened" in again
    assert story[0] in await again.tap("Last 3 rounds")
    last = await forum.bob.do("recap", rounds=1)
    assert [line for line in last.text.splitlines() if line in story] == story[-2:]


async def test_a_post_that_changed_after_it_was_read_is_told_again(forum):
    await forum.alice.act("attack", target="Garde 1", text="Sus aux gardes !")
    await forum.bob.do("recap")
    await forum.alice.act("attack", target="Garde 2")
    assert "Sus aux gardes !\n✍️ Changed since · ⚔️ Attack → Garde 2" in await forum.bob.do("recap")


async def test_a_turn_can_be_played_from_the_recap_which_stays_on_screen(forum):
    await forum.narrator.do("narrate", text=PROSE)
    recap = await forum.bob.do("recap")
    await (await recap.tap("Act")).choose("Pass")
    assert any(
        PROSE in text
        for m in forum.history(forum.bob, forum.channel.id)
        if m.flags.ephemeral
        for text in texts(m)
    )
    assert "Nothing is awaited" in await forum.bob.do("recap")


async def test_a_private_thread_is_told_only_to_its_members_and_is_still_unread_meanwhile(forum):
    aside = await forum.thread(private=True)
    await forum.alice.act("pass", place=aside)
    await forum.narrator.do("narrate", text=PROSE, place=aside)
    await forum.admit(aside, forum.alice, False)
    for rounds in ({}, {"rounds": 5}):
        assert PROSE not in await forum.alice.do("recap", **rounds)
    await forum.admit(aside, forum.alice)
    assert PROSE in await forum.alice.do("recap")
