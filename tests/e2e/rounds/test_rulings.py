"""The narrator's word holds: no ruling is lost, and no unseen line is resolved."""

from tests.e2e.steps import STRONG_STATS, correct_after_a_fix


async def rule(table, name, **values):
    line = await (await table.narrator.do("round review")).choose(name)
    return await (await line.tap("Edit")).submit(**values)


async def test_a_ruling_waits_for_an_awaited_player_or_falls_on_their_standing_order(forum):
    await forum.narrator.act("attack", character="Garde 1", target="Bran")
    before = forum.public()
    assert "+2 on the action to come" in await rule(forum, "Aëlis", modifier="+2")
    await rule(forum, "Bran", modifier="+3")
    assert forum.public() == before
    assert "Aëlis, Bran have not declared" in await forum.narrator.do("round resolve")
    await forum.alice.act("attack", target="Garde 2")
    await forum.narrator.resolve()
    for _ in ("as resolved", "as corrected"):
        working = await forum.alice.dice()
        assert "Physique 7 + modifier 2 + weapon 2" in working
        assert "Action 7 + modifier 3" in working
        await correct_after_a_fix(forum)
    await forum.narrator.do("round reopen", force=True)
    assert "+3 on the action to come" in await forum.narrator.do("round review")
    await forum.narrator.resolve()
    await forum.alice.act("attack", target="Garde 1")
    assert "modifier" not in await forum.narrator.resolve() + (await forum.alice.dice()).text


async def test_a_ruling_survives_the_same_action_and_the_narrator_hears_of_another(forum):
    await forum.alice.act("attack", target="Garde 1")
    await rule(forum, "Aëlis", modifier="-4", stat="Mental")
    assert "Mental 6 − modifier 4" in await forum.alice.act("attack", target="Garde 1")
    await forum.alice.act("withdraw")
    assert "Mental 6 − modifier 4" in await forum.alice.act("attack", target="Garde 2")
    assert "modifier" not in await forum.alice.act("defend")
    review = await forum.narrator.do("round review")
    assert "Aëlis now declares Defend, so your ruling (Attack −4) does not apply" in review
    assert "not applied: Attack −4" in review
    assert "modifier 4" in await forum.alice.act("attack", target="Garde 1")


async def test_a_waived_roll_does_not_pass_to_another_skill(forum):
    await forum.bob.act("skill", using="Natation")
    await (await (await forum.narrator.do("round review")).choose("Bran")).tap("Waive")
    assert "no roll" in await forum.bob.act("skill", using="Natation")
    assert "no roll" not in await forum.bob.act("skill", using="Crochetage")


async def test_no_button_resolves_a_round_that_has_changed_and_the_narration_is_kept(forum):
    await forum.alice.act("attack", target="Garde 1")
    question = await (await forum.narrator.do("round review")).tap("★ Resolve")
    await forum.alice.act("attack", target="Garde 2")
    changed = await question.tap("Resolve anyway")
    assert "The round has changed" in changed
    form = await (await changed.tap("Review")).tap("Narrate and resolve")
    await forum.bob.act("defend")
    changed = await form.submit(text="Le fer parle.")
    assert "The round has changed" in changed and "Le fer parle." not in forum.public()
    review = await changed.tap("Review")
    await forum.bob.do("say", text="Words change nothing.")
    await review.tap("★ Resolve")
    assert "Le fer parle." in forum.public()


async def test_the_review_s_odds_are_of_the_wound_that_the_target_ends_with(forum):
    await forum.narrator.do("adjust", character="Garde 1", track="wound", value="serious")
    await forum.narrator.act("pass", character="Garde 1")
    await forum.alice.act("attack", target="Garde 1")
    assert "Aëlis · Attack → Garde 1\n100.0% coma" in await forum.narrator.do("round review")


async def test_the_review_follows_one_parry_after_another_and_says_what_it_leaves_out(table):
    await table.narrator.do("campaign create", name="Zamora", system="basic-conan")
    stats = "STR 12, CON 12, SIZ 12, DEX 12, INT 12, POW 12, APP 12"
    await table.alice.do("character create", name="Conan", stats=stats, skills="Dodge 60")
    await table.narrator.do("character approve", character="Conan")
    await table.narrator.do("npc add", name="Thug", count=3, stats=stats, skills="Spear 50", gear="spear")
    await table.narrator.act("attack", character="Thug", target="Conan")
    await table.alice.act("pass")
    review = await table.narrator.do("round review")
    assert len({line for line in review.text.splitlines() if "50.0% miss" in line}) == 3
    assert "Not counted in the odds: damage, ripostes" in review


async def test_the_fight_ends_once_the_last_foe_is_adjusted_dead_or_removed(forum):
    await forum.narrator.do("fight start")
    await forum.narrator.do("adjust", character="Garde", track="dead", value="on")
    assert "The fight is over" in await forum.narrator.resolve()
    await forum.narrator.do("npc remove", character="Garde")
    await forum.narrator.do("npc add", name="Loup", stats=STRONG_STATS)
    await forum.narrator.do("fight start")
    await forum.narrator.do("npc remove", character="Loup")
    assert "The fight is over" in await forum.narrator.resolve()


async def test_an_npc_whose_target_has_died_fights_on(forum):
    await forum.narrator.do("orders", character="Garde 1", action="default")
    await forum.narrator.act("attack", character="Garde 1", target="Bran")
    await forum.narrator.resolve()
    await forum.narrator.do("adjust", character="Bran", track="dead", value="on")
    assert "Garde 1 · Attack → Aëlis" in await forum.narrator.do("round review")


async def test_a_round_is_mended_after_an_npc_is_removed(forum):
    await forum.narrator.act("pass", character="Garde 1")
    await forum.alice.act("attack", target="Garde 1")
    await forum.narrator.resolve(dice=[6, 6])  # 12 + 9 against nothing: a coma.
    await forum.narrator.do("npc remove", character="Garde 1")
    await forum.narrator.do("round correct", character="Aëlis", modifier=1)
    assert "🔸 Garde 2" in forum.board_text() and "✖️" not in forum.board_text()
    assert "Garde 1 is back" in await forum.narrator.do("round correct", character="Aëlis", modifier=-20)
    assert "Garde 1" in forum.board_text() and await forum.tracks("Garde 1") != {"wound": 5}
    await forum.narrator.do("npc remove", character="Garde")
    await forum.narrator.do("round reopen", force=True)
    assert "Aëlis misses Garde 1" in await forum.narrator.resolve(dice=[1, 1])


async def test_an_npc_who_comes_back_to_find_its_name_taken_gets_the_next_number(forum):
    await forum.alice.act("attack", target="Garde 1")
    await forum.narrator.resolve()
    await forum.narrator.do("npc remove", character="Garde 1")
    await forum.narrator.do("npc add", name="Garde 1", stats=STRONG_STATS)
    assert "Garde 3 is back" in await forum.narrator.do("round reopen", force=True)


async def test_a_correction_s_modifier_survives_a_new_declaration_in_the_second_take(forum):
    await forum.alice.act("attack", target="Garde 1")
    await forum.narrator.resolve(dice=[1, 1, 6, 6])
    await forum.narrator.do("round correct", character="Aëlis", modifier=-4)
    await forum.narrator.do("round reopen", force=True)
    assert "− modifier 4" in await forum.alice.act("attack", target="Garde 2")


async def test_only_a_ruling_that_still_waits_follows_a_calm_scene_into_its_next_round(forum):
    await forum.bob.act("skill", using="Natation")
    await rule(forum, "Bran", modifier="-3")
    await rule(forum, "Aëlis", modifier="+2")
    await forum.bob.act("withdraw")
    await forum.bob.do("say", text="Je reste sur la berge.")
    await forum.narrator.do("narrate", text="Le soir tombe.")
    assert "modifier" not in await forum.bob.act("skill", using="Natation")
    assert "+ modifier 2" in await forum.alice.act("skill", using="Natation")
