"""The party's goods."""

import pytest

from tests.e2e import set_ups
from tests.e2e.bilingual import begin, in_each_language
from tests.e2e.effects.steps import holdings, moved_elsewhere
from tests.e2e.own_game.steps import as_file
from tests.e2e.privacy.test_erasure import erase
from tests.e2e.steps import NAME, PROSE, WEAK_STATS, correct_after_a_fix, stored
from tests.rules.systems.custom.table import MIST
from tests.sampling import sampled

PARTY = "The party"


async def more(table, user, label):
    return await (await user.tap(table.board(), "More")).tap(label)


@in_each_language
@pytest.mark.parametrize("system", sampled(["basic-conan", "forum", "loup-ardent", "custom"]))
async def test_players_fill_it_draw_on_it_and_spend_from_it(table, language, system):
    game = await begin(table, language, system)
    narrator, alice, party = game.narrator, game.alice, "party|groupe"
    pregen = list(await alice.suggest("character create", "pregen"))[-1]
    await alice.do("character create", name="Ana", pregen=pregen)
    await narrator.do("item give", character=party, item="Map, 30 gold, shield|Carte, 30 po, bouclier")
    await narrator.do("counter", character=party, name="Alarm|Alarme", value="2/6")
    assert "🎒 Alarm 2/6 · gold 30 · Map · shield|🎒 Alarme 2/6 · po 30 · Carte · bouclier" in game.board
    told = await alice.posting("counter", character=party, name="gp|or", value="-12", reason="Mule")
    assert (
        "Ana spends 12 of the party's gold, leaving 18 (Mule)|du groupe · po : −12, reste 18 (Mule)" in told
    )
    told = await alice.posting("give", character=party, to="Ana", what="map|carte")
    assert "Ana takes from the party: Map|Ana prend dans les biens du groupe : Carte" in told
    await alice.do("say", text="[I give the map to the party]|[Je donne la carte au groupe]")
    assert "Ana hands over to the party: Map|Ana remet au groupe : Carte" in game.public
    await narrator.do("item take", character=party, item="shield, 8 gold|bouclier, 8 po")
    assert (
        "Counters: gold 10, Alarm 2/6|Compteurs : po 10, Alarme 2/6"
        in (await alice.sheet(character=party)).text
    )
    place = await moved_elsewhere(table)
    assert "Gear: Map|Équipement : Carte" in (await alice.sheet(character=party, place=place)).text


async def test_the_board_s_forms_reach_it(forum):
    narrator, bob = forum.narrator, forum.bob
    await (await more(forum, narrator, "Counter")).submit(character=PARTY, name="Gold", value="30")
    spent = await (await more(forum, bob, "Spend")).submit(name="The party's Gold", count="4", reason="Ale")
    assert "Bran spends 4 of the party's Gold, leaving 26 (Ale)" in spent
    await (await more(forum, bob, "Give")).submit(to=PARTY, what="hache")
    await (await (await more(forum, forum.alice, "Party")).tap("Take")).submit(what="Gold", count="6")
    assert (await holdings(forum, "Aëlis"))["Gold"] == 6
    for guard, money in (("Garde 1", "3 gp"), ("Garde 2", "4 po")):
        await narrator.do("item give", character=guard, item=money)
    await narrator.do("adjust", character="Garde", track="wound", value="+9")
    await (await more(forum, narrator, "Loot")).submit(to=PARTY, what="gp")
    assert await holdings(forum, PARTY) == {"hache": 1, "Gold": 27}
    assert PARTY in await bob.suggest("give", "to") and PARTY in await bob.suggest("counter", "character")


async def test_players_make_no_wealth_and_move_no_clock(forum):
    narrator, bob, onlooker = forum.narrator, forum.bob, forum.user("Zoe")
    await narrator.do("counter", character="party, Bran", name="Alarm", value="2/6")
    await narrator.do("counter", character="party", name="Gold", value="9/100")
    before = await stored(forum)
    for user, command, options, cause in [
        (bob, "counter", {"name": "Gold", "value": "+1"}, "only spend"),
        (bob, "counter", {"name": "Alarm", "value": "-1"}, "clock"),
        (bob, "give", {"to": "Bran", "what": "Alarm"}, "clock"),
        (bob, "give", {"character": "Bran", "to": "party", "what": "Alarm"}, "clock"),
        (bob, "item give", {"item": "Ruby"}, "narrator"),
        (onlooker, "counter", {"name": "Gold", "value": "-1"}, "no character"),
        (narrator, "item give", {"item": "Swim", "section": "skills"}, "gear and counters"),
    ]:
        seen = await user.run(command, **{"character": "party", **options})
        assert seen.refused and cause in seen, seen
    assert await stored(forum) == before
    told = await bob.posting("give", character="party", to="Aëlis", what="everything")
    assert told == "🎁 Bran hands over to Aëlis, from the party's goods: Gold ×9"
    assert await holdings(forum, PARTY) == {"Alarm": 2, "Gold": 0}


async def test_it_is_no_character_and_gives_way_to_one_of_its_name(forum):
    narrator = forum.narrator
    await narrator.do("item give", character="party", item="Map")
    key = (await narrator.suggest("item give", "character", "par"))[PARTY]
    assert "party" not in (await narrator.do("character list")).text.lower()
    assert PARTY not in await narrator.suggest("act", "character")
    for name in ("party", key):
        assert (await narrator.run("scene add", character=name)).refused
        assert (await narrator.run("character edit", character=name, name="Ann")).refused
        assert (await forum.bob.run("act", action="attack", target=name)).refused
    await narrator.do("npc add", name="Party", stats=WEAK_STATS)
    await narrator.do("item give", character="party", item="Hat")
    await narrator.do("item give", character="the party, Bran", item="Lamp")
    assert await holdings(forum, "Party") == {"Hat": 1}
    assert await holdings(forum, PARTY) == {"Map": 1, "Lamp": 1}


async def test_every_board_follows_and_a_closed_place_asks_first(forum):
    narrator, alice, thread = forum.narrator, forum.alice, await forum.thread(private=True)
    await narrator.do("scene add", character="Aëlis", place=thread)
    await narrator.do("item give", character="Aëlis", item=NAME, place=thread)
    await narrator.do("counter", character="party", name="Alarm", value="2/6")
    assert "🎒 Alarm 2/6" in forum.board_text(thread)
    await alice.do("say", text=f"[I give the {NAME} to the party]", place=thread)
    asked = await alice.run("give", to="party", what=NAME, place=thread)
    assert "The whole table sees" in asked
    assert NAME not in forum.public() + (await forum.bob.do("character show", character="party")).text
    await asked.tap("Do it anyway")
    assert f"🎒 Alarm 2/6 · {NAME}" in forum.board_text() and "hands over" not in forum.public()
    await narrator.do("item give", character="party", item=", ".join(f"Trinket {x}" for x in "ABCDEFGH"))
    assert f"{NAME} · Trinket A · Trinket B · Trinket C · 5 more" in forum.board_text(thread)


async def test_what_a_player_put_in_outlasts_their_erasure_but_their_words_do_not(forum):
    await forum.narrator.do("counter", character="party", name="Gold", value="9")
    await forum.bob.do("give", to="party", what="hache")
    await forum.bob.do("counter", character="party", name="Gold", value="-2", reason=PROSE)
    await erase(forum.bob)
    assert await holdings(forum, PARTY) == {"hache": 1, "Gold": 7}
    left = str(await stored(forum))
    assert PROSE not in left and "Bran" not in left


async def test_a_mended_round_keeps_what_went_to_the_party(forum):
    await forum.narrator.do("item give", character="Bran", item="Potion de soin ×2")
    await forum.bob.act("pass")
    await forum.narrator.resolve()
    await forum.bob.do("give", to="party", what="potion")
    await correct_after_a_fix(forum)
    assert await holdings(forum, "Bran") == {"hache": 1, "Potion de soin": 1}
    assert await holdings(forum, PARTY) == {"Potion de soin": 1}


async def test_a_shield_is_not_mended_by_a_stay_with_the_party(conan):
    await conan.alice.do("character create", name="Hadrec", pregen="mercenary")
    await conan.narrator.do("adjust", character="Hadrec", track="shield", value="-4")
    await conan.alice.do("give", to="party", what="shield")
    assert await conan.tracks("Hadrec") == {}
    await conan.alice.do("give", character="party", to="Hadrec", what="shield")
    assert await conan.tracks("Hadrec") == {"wear:shield": 4}


async def test_a_change_of_game_leaves_it_alone(table):
    mist = await table.set_up(set_ups.mist)
    await mist.narrator.do("item give", character="party", item="Sword")
    preview = await mist.narrator.do("game import", file=as_file(MIST.replace("Wits", "Cunning")))
    assert "Ana" in preview and PARTY not in preview


async def test_a_sum_typed_without_its_sign_asks_before_it_empties_the_purse(forum):
    await forum.narrator.do("item give", character="party", item="30 gold")
    asked = await forum.bob.run("counter", character="party", name="gold", value="3")
    assert "spends 27" in asked and await holdings(forum, PARTY) == {"gold": 30}
    await asked.tap("Spend")
    assert await holdings(forum, PARTY) == {"gold": 3}


async def test_counted_gear_is_one_stock_and_changes_hands_by_the_list(forum):
    narrator, bob = forum.narrator, forum.bob
    await narrator.do("item give", character="party", item="3 torches, rope, 30 gold")
    await narrator.do("counter", character="party", name="torch", value="+2")
    assert (await bob.run("counter", character="party", name="torches", value="+1")).refused
    told = await bob.posting("counter", character="party", name="torches", value="-1")
    assert "Bran spends 1 of the party's torches, leaving 4" in told
    assert (await bob.run("give", character="party", to="Bran", what="rope, 5 torches")).refused
    assert await holdings(forum, PARTY) == {"torches": 4, "rope": 1, "gold": 30}
    told = await bob.posting("give", character="party", to="Bran", what="rope, 3 torches, gold")
    assert "rope, torches ×3, gold ×1" in told
    await bob.do("counter", character="Bran", name="torches", value="-2")
    assert (await bob.run("counter", character="Bran", name="torches", value="-2")).refused
    assert (await holdings(forum, "Bran"))["torches"] == 1
    assert await holdings(forum, PARTY) == {"torches": 1, "gold": 29}


async def test_a_list_with_a_sign_in_its_middle_replaces_nothing(forum):
    before = await stored(forum)
    seen = await forum.narrator.run("character edit", character="Bran", skills="Riding, +Swimming")
    assert seen.refused and "+Swimming" in seen and await stored(forum) == before
