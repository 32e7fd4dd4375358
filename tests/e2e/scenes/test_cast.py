"""Who is in which scene."""


async def test_a_new_scene_keeps_the_heroes_and_drops_the_npcs(forum):
    await forum.alice.act("attack", target="Garde 1")
    await (await forum.narrator.run("scene new", title="La crypte")).tap("Begin the new scene")
    assert "La crypte" in forum.public()
    assert "Garde" not in forum.board_text()
    assert forum.awaited() == ["Aëlis", "Bran"]
    await forum.narrator.do("scene add", character="Garde")
    assert "🔸 Garde 1–2" in forum.board_text()
    await forum.narrator.do("scene remove", character="Bran")
    assert forum.awaited() == ["Aëlis"]


async def test_a_thread_and_a_forum_post_are_scenes_of_their_own(forum):
    board = forum.guild.create_forum_channel("board")
    await forum.narrator.do("campaign channel", channel=board)
    post, thread = await forum.thread(board, "post"), await forum.thread()
    await forum.alice.act("other", text="Dans le forum", place=post)
    await forum.bob.act("other", text="Dans le fil", place=thread)
    assert "Dans le forum" in forum.public(post)
    assert "Dans le fil" in forum.public(thread)
    assert forum.awaited() == []
    await forum.narrator.resolve(place=post)
    assert "Round 2" in forum.board_text(post)
    assert "Round 1" in forum.board_text(thread)


async def test_nobody_walks_out_of_a_fight_by_posting_elsewhere(forum):
    await forum.narrator.do("fight start")
    thread = await forum.thread()
    assert "in a fight" in await forum.alice.run("act", action="pass", place=thread)
    await forum.alice.do("say", text="Je suis loin.", place=thread)
    assert "Aëlis" in forum.board_text()


async def test_failed_spells_are_spent_and_only_the_story_s_night_restores_them(forum):
    await forum.narrator.do("character edit", character="Aëlis", spells="Lumière")
    await forum.narrator.do("fight start")
    for _ in range(6):
        await forum.alice.act("cast", using="Lumière")
        await forum.narrator.resolve(dice=[1, 1])
        await forum.wait(hours=28)
    assert (await forum.alice.run("act", action="cast", using="Lumière")).refused
    await forum.narrator.do("fight end")
    await forum.narrator.do("time night")
    await forum.alice.act("cast", using="Lumière")


async def test_speaking_elsewhere_or_looking_at_another_board_keeps_a_declaration(forum):
    aside = await forum.thread()
    await forum.narrator.do("scene add", character="Bran", place=aside)
    await forum.alice.act("skill", using="Natation")
    await forum.alice.do("say", text="J'arrive.", place=aside)
    await forum.alice.tap(forum.board(aside), "More")
    assert "Aëlis" not in forum.board_text(aside)
    assert "Natation" in await forum.narrator.do("round review")


async def test_acting_elsewhere_asks_before_it_cancels_the_earlier_declaration(forum):
    alice, aside = forum.alice, await forum.thread()
    await alice.act("skill", using="Natation")
    assert "would cancel" in await alice.run("move", to="le quai", place=aside)
    asked = await alice.run("act", action="pass", text="Je m'assieds.", place=aside)
    assert "would cancel" in asked and "Je m'assieds." in asked
    assert "Natation" in await forum.narrator.do("round review")
    assert "no longer counts" in await asked.tap("come here")
    assert "Je m'assieds." in forum.public(aside)
    assert "Natation" not in await forum.narrator.do("round review")


async def test_a_question_that_a_restart_forgot_changes_nothing(forum):
    await forum.alice.act("skill", using="Natation")
    asked = await forum.alice.run("act", action="pass", place=await forum.thread())
    await forum.restart()
    assert "expired" in await asked.tap("come here")
    assert "Natation" in await forum.narrator.do("round review")


async def test_a_narrator_s_secret_check_from_backstage_moves_nobody(forum):
    await forum.alice.act("skill", using="Natation")
    backstage = await forum.thread()
    before = forum.public()
    await forum.narrator.do("check", skill="Vigilance", character="Aëlis", secret=True, place=backstage)
    assert forum.public() == before


async def test_the_post_of_a_held_line_is_marked_when_its_character_leaves(forum):
    await forum.narrator.resolve()
    await forum.bob.act("skill", using="Natation")
    await forum.narrator.do("round reopen", force=True)
    await forum.narrator.do("scene remove", character="Bran")
    assert "Natation" not in forum.public()
