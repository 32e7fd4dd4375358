"""A refusal gives its real reason, and a likely slip is pointed out."""

from tests.e2e.characters.steps import STATS

WILLING_AND_WORKS = [3, 3] * 3
"""The ogre's roll for the order, the mood, then the spell."""


async def test_a_tap_that_fits_no_target_gives_the_real_reason(forum):
    narrator, alice = forum.narrator, forum.alice
    await narrator.do("adjust", character="Aëlis", track="spells", value="0")
    spells = await (await alice.tap(forum.board(), "More")).choose("Cast")
    assert "no spells left" in await spells.tap("Trait de feu")
    await narrator.do("character edit", character="Aëlis", skills="Médecine")
    await narrator.do("adjust", character="Bran", track="wound", value="serious")
    aid = await (await alice.tap(forum.board(), "More")).choose("First aid")
    assert aid.refused and "Bran needs" in aid


async def test_a_declared_test_points_out_a_likely_slip(forum):
    assert "Did you mean Athlétisme?" in await forum.bob.act("skill", using="Atlétisme")
    assert "Did you mean" not in await forum.bob.act("skill", using="Poterie")


async def test_the_creation_form_states_the_budget_and_the_points_left(table):
    await table.narrator.do("campaign create", name="La Marche", system="forum")
    form = await table.alice.do("character create", name="Ana")
    assert "26 points to share out, from 3 to 10 each" in repr(form)
    assert "left to spend: 6 of 26" in await form.submit(stats="Physique 5, Action 5, Sensoriel 5, Mental 5")
    assert "left to spend: 2 of 26" in await table.alice.do("character edit", stats="Physique 9")
    assert "left to spend" not in await table.alice.do("character edit", stats=STATS)


async def test_a_blow_is_aimed_and_unaimed_with_buttons(table):
    narrator, alice = table.narrator, table.alice
    await narrator.do("campaign create", name="Hyborie", system="basic-conan")
    await alice.do("character create", name="Hadrec", pregen="Hadrec")
    await narrator.do("npc add", name="Guard")
    places = await (await alice.tap(table.board(), "Attack")).tap("Aim")
    aimed = await places.tap("head · −20")
    assert "(head)" in aimed and "− 20 head" in aimed
    assert "head" not in await (await aimed.tap("Aim")).tap("Anywhere")


async def test_an_action_done_at_once_says_how_it_went(table):
    narrator = table.narrator
    await narrator.do("campaign create", name="Harn", system="loup-ardent")
    await narrator.do("character create", name="Wolf")
    assert "70" in await narrator.act("trade", detail="20")
    await narrator.do("adjust", character="Wolf", track="PV", value="0")
    failed = await narrator.act("resurrection", dice=[3, 3, 1, 1])
    assert "it fails" in failed and "✅" not in failed


async def test_the_magic_skill_spends_a_spell(forum):
    await forum.narrator.do("adjust", character="Aëlis", track="spells", value="1")
    assert "spells left: 1" in await (await forum.alice.tap(forum.board(), "More")).choose("Cast")
    await forum.alice.act("skill", using="Magic")
    await forum.narrator.resolve()
    again = await forum.alice.run("act", action="skill", using="Magic")
    assert again.refused and "no spells left" in again


async def wolf_and_ogre(table):
    narrator = table.narrator
    await narrator.do("campaign create", name="Harn", system="loup-ardent")
    await narrator.do("character create", name="Wolf", dice=[3, 4] * 7)
    await narrator.do("npc add", name="Ogre", stats="Strength 80, PV 50", gear="club")
    await narrator.do("fight start", first="Wolf")
    return narrator


async def test_a_paralysed_foe_does_not_strike_back_in_that_scene(table):
    wolf = await wolf_and_ogre(table)
    await wolf.act("cast", using="Paralysis", target="Ogre")
    assert "📈" in await wolf.resolve(dice=WILLING_AND_WORKS)
    actors = await (await wolf.tap(table.board(), "More")).tap("🎭")
    menu = await (await actors.tap("Wolf")).choose("Cast")
    assert "Power left: 20" in menu and "Paralysis · spent" in menu and "Fireball · 15 Power" in menu
    assert "costs 25" in await menu.tap("Poison")
    await wolf.act("attack", target="Ogre")
    await wolf.do("fight start", first="Ogre")
    report = await wolf.resolve(dice=[3, 3, 6, 6])
    assert "💀 Ogre" in report and "📈" not in report
    assert "damage" not in await table.tracks("Wolf")


async def test_a_fight_won_by_a_spell_alone_gives_skill(table):
    wolf = await wolf_and_ogre(table)
    await wolf.act("cast", using="Fireball", target="Ogre")
    await wolf.resolve(dice=WILLING_AND_WORKS)
    assert "393/393" in table.board_text()


async def test_time_regained_does_not_give_traded_life_back(table):
    wolf = await wolf_and_ogre(table)
    await wolf.act("trade", detail="350")
    await wolf.do("adjust", character="Wolf", track="PV", value="10")
    await wolf.act("cast", using="Time Regained")
    assert "less those traded" in await wolf.resolve(dice=[*WILLING_AND_WORKS, 1, 1])
    assert "42/392" in table.board_text()


async def test_a_slip_in_a_check_is_asked_about_before_anything_is_posted(forum):
    posts = len(forum.posts())
    question = await forum.bob.do("check", skill="Atlétisme", difficulty="hard")
    assert "Did you mean Athlétisme?" in question and len(forum.posts()) == posts
    await forum.restart()
    assert "2d6" in (rolled := await question.tap("Athlétisme")) and "against 16" in rolled
    assert "Athlétisme" in forum.public() and "Atlétisme" not in forum.public()


async def test_a_check_can_be_made_as_typed_and_only_the_last_question_stands(forum):
    first = await forum.bob.do("check", skill="Atlétisme")
    second = await forum.bob.do("check", skill="Athlétique")
    assert (await first.tap("Athlétisme")).refused
    assert "1d6" in await second.tap("as typed") and "Athlétique" in forum.public()
    assert "Poterie" in await forum.bob.posting("check", skill="Poterie")


async def test_a_check_of_first_aid_points_to_the_action_if_someone_is_hurt(table):
    narrator, alice = table.narrator, table.alice
    await narrator.do("campaign create", name="Hyborie", system="basic-conan")
    await alice.do("character create", name="Hadrec", pregen="Hadrec")
    assert "First aid" in await alice.posting("check", skill="First aid")
    await narrator.do("adjust", character="Hadrec", track="HP", value="5")
    question = await alice.do("check", skill="First aid")
    assert "heals nobody" in question
    assert "Hadrec: First aid" in await question.tap("First aid")


async def test_a_sheet_is_free_to_mend_until_its_first_action(forum):
    await forum.narrator.resolve()
    assert "is changed" in await forum.bob.do("character edit", skills="Hache, Natation")
    await forum.bob.act("pass")
    assert "already played" in await forum.bob.do("character edit", skills="Hache, Escalade")


async def test_a_blow_struck_on_standing_orders_is_a_first_action(forum):
    await forum.bob.do("orders", action="attack")
    await forum.narrator.act("attack", character="Garde 1", target="Bran")
    await forum.narrator.resolve()
    assert "already played" in await forum.bob.do("character edit", skills="Hache, Escalade")


async def test_a_misspelt_name_is_answered_with_the_likely_one(forum):
    assert "Did you mean Attack?" in await forum.bob.run("act", action="atack")
    assert "Did you mean Aëlis?" in await forum.bob.run("character show", character="Aeliss")


async def test_both_skills_of_an_opposed_check_are_asked_about(forum):
    options = {"against": "Garde 1", "against_skill": "Lnace"}
    first = await forum.narrator.do("check", character="Bran", skill="Atlétisme", **options)
    second = await first.tap("Athlétisme")
    await second.tap("Lance")
    assert "Athlétisme against Garde 1 (Lance)" in forum.public()
    assert "Lance" not in await forum.bob.do("check", skill="Athlétisme", **options)


async def test_the_board_s_forms_ask_about_a_slip_too(forum):
    form = await (await forum.bob.tap(forum.board(), "More")).tap("Check")
    assert "Did you mean Athlétisme?" in await form.submit(skill="Atlétisme")


async def test_a_tap_with_nobody_or_nothing_to_choose_says_so(table):
    await table.narrator.do("campaign create", name="La Marche", system="forum")
    await table.alice.do("character create", name="Ana", stats=STATS)
    for action, reason in (("Protect", "needs someone else"), ("Cast", "nothing on this sheet")):
        assert reason in await (await table.alice.tap(table.board(), "More")).choose(action)


async def test_adjusting_a_group_leaves_out_those_who_do_not_change(forum):
    await forum.narrator.do("adjust", character="Garde 1", track="wound", value="coma")
    told = await forum.narrator.posting("adjust", character="Gardes", track="wound", value="coma")
    assert "Garde 2" in told and "Garde 1" not in told


async def test_the_narrator_reads_an_npc_s_change_once_and_the_table_reads_its_state(forum):
    receipt = await forum.narrator.do("adjust", character="Garde 1", track="wound", value="coma")
    assert receipt.text.count("→") == 1
    assert "Garde 1: " in forum.public().rpartition("adjusts Garde 1")[2]


async def test_time_asks_before_it_passes_over_a_declared_action(forum):
    assert "Aëlis" not in await forum.narrator.do("time night")
    await forum.alice.act("other", detail="monter la garde")
    before, asked = forum.public(), await forum.narrator.run("time night")
    assert "Aëlis" in asked and "Bran" not in asked and forum.public() == before
    await asked.tap("Let the time pass")
    assert forum.public() != before
