"""The board, and declaring from it by taps."""

import re

from tests.e2e.steps import open_solo
from tests.e2e.table import controls


def buttons(message):
    return [control["label"] for control in controls(message)]


async def test_an_attack_takes_two_taps_and_repeating_it_one(forum):
    targets = await forum.alice.tap(forum.board(), "Attack")
    assert "Bran" not in targets
    assert "Attack → Garde 2" in await targets.tap("Garde 2")
    await forum.narrator.resolve(dice=[1, 1, 6, 6])
    assert "Attack → Garde 2" in await forum.alice.tap(forum.board(), "Again")


async def test_a_spell_can_be_cast_by_taps_alone(forum):
    actions = await forum.alice.tap(forum.board(), "More")
    step = await actions.choose("Cast a spell")
    if "whom" not in step:
        step = await step.tap("Trait de feu")
    assert "Cast a spell → Garde 1" in await step.tap("Garde 1")


async def test_the_board_form_declares_an_action_a_move_and_prose(forum):
    form = await forum.alice.tap(forum.board(), "Write")
    await form.submit(text="x" * 4000, action="Attack", target="Garde 2", to="le pont")
    assert sum(map(len, re.findall("(?m)^x+$", forum.public()))) == 4000
    assert "Attack → Garde 2" in forum.public()
    assert "le pont" in forum.board_text()


async def test_round_status_moves_the_board_to_the_bottom(forum):
    old = forum.board()
    await forum.alice.do("say", text="Holà !")
    await forum.alice.do("round status")
    assert forum.posts()[-1].id == forum.board().id != old.id
    assert old.id not in [message.id for message in forum.posts()]


async def test_a_deleted_board_is_posted_again(forum):
    forum.env.backend.delete_message(forum.channel.id, forum.board().id)
    await forum.alice.act("pass")
    assert forum.awaited() == ["Bran"]


async def test_the_board_offers_an_attack_only_with_a_foe_in_sight(table):
    await open_solo(table)
    await table.narrator.do("npc add", name="Guard", hidden=True)
    assert buttons(table.board()) == ["✍️ Write", "More…", "★ Review"]
    assert "What does Wolf do?" in await (
        await (await table.narrator.tap(table.board(), "More")).tap("Act for")
    ).tap("Wolf")
    await table.narrator.do("npc reveal", character="Guard")
    assert buttons(table.board())[3:] == ["⚔️ Attack", "Trade PV for Power"]


async def test_a_player_whose_hero_died_is_led_to_the_next_and_taps_for_it(table):
    await table.narrator.do("campaign create", name="The Toll Bridge", system="loup-ardent")
    await table.alice.do("character create", name="Wolf")
    await table.narrator.do("adjust", character="Wolf", track="PV", value="0")
    assert "Your character is dead" in await table.alice.do("help")
    await table.alice.do("character create", name="Cub")
    assert "What does Cub do?" in await table.alice.tap(table.board(), "More")


async def test_an_old_button_after_a_restart_changes_nothing(forum):
    old = [control["custom_id"] for control in controls(forum.board())]
    await forum.narrator.resolve()
    await forum.restart()
    before = forum.public()
    for custom_id in old:
        seen = await forum.narrator.forge(custom_id)
        assert seen.refused
        assert "round is over" in seen
    assert forum.public().replace("\nforged", "") == before


async def test_a_group_can_still_be_ordered_by_taps_once_its_first_has_fallen(forum):
    await forum.narrator.do("npc add", name="Garde", count=1)
    await forum.narrator.do("adjust", character="Garde 1", track="wound", value="coma")
    targets = await (await forum.narrator.tap(forum.board(), "Attack")).tap("Garde · ×2")
    receipt = await targets.tap("Bran")
    assert re.findall(r"✅ (Garde \d)", receipt.text) == ["Garde 2", "Garde 3"]


async def test_declaring_the_same_thing_twice_is_no_change_of_mind(forum):
    receipts = [await forum.bob.act("attack", target=foe) for foe in ("Garde 1", "Garde 1", "Garde 2")]
    assert ["instead" in receipt for receipt in receipts] == [False, False, True]


async def test_a_fight_that_was_called_off_is_not_news_when_the_next_starts(forum):
    await (await forum.bob.act("attack", target="Garde 1")).tap("Withdraw")
    await forum.alice.act("attack", target="Garde 1")
    assert re.findall(r"(\w+) starts a fight", forum.board_text()) == ["Aëlis"]


async def test_the_board_form_drops_the_weapon_of_an_action_that_is_replaced(forum):
    await forum.bob.act("attack", target="Garde 1", using="hache")
    form = await forum.bob.tap(forum.board(), "Write")
    assert "Bran, instead: Pass" in await form.submit(action="Pass")


async def test_the_again_button_tells_a_narrator_that_npcs_need_none(forum):
    await forum.alice.act("attack", target="Garde 1")
    await forum.narrator.resolve(dice=[1, 1, 6, 6])
    assert "by themselves" in await forum.narrator.tap(forum.board(), "Again")
