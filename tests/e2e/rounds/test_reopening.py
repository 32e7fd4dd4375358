"""What a mended round keeps, and what it tells: names, the next deadline, and the changes made since."""

import re

import pytest

from tests.e2e.characters.steps import STATS, names, stored
from tests.e2e.effects.steps import moved_elsewhere


async def reopen(table):
    return await table.narrator.do("round reopen", force=True)


async def ambush_by(table, *bandits):
    """Return the id of each of four hidden bandits by its first number, once some have struck."""
    await table.narrator.do("npc add", name="Bandit", count=4, stats=STATS, hidden=True)
    ids = {number: (await stored(table, f"Bandit {number}")).id for number in range(1, 5)}
    for number in bandits:
        await table.narrator.act("attack", character=ids[number], target="Bran")
    await table.narrator.resolve()
    return ids


def deadline(table):
    return re.findall(r"<t:(\d+)", table.board_text())[:1]


async def test_a_name_that_the_table_has_read_stays_with_its_npc(forum):
    ids = await ambush_by(forum, 3)
    await reopen(forum)
    await forum.narrator.act("attack", character=ids[4], target="Aëlis")
    review = await forum.narrator.do("round review")
    assert "Bandit (comes out of hiding)" in review and "Bandit 4 (comes out of hiding as Bandit 2)" in review
    await forum.narrator.resolve()
    assert [(await stored(forum, name)).id for name in ("Bandit", "Bandit 2")] == [ids[3], ids[4]]


async def test_so_it_does_when_a_correction_has_put_that_npc_back_in_hiding(forum):
    ids = await ambush_by(forum, 3)
    await forum.narrator.do("round correct", character="Bandit", action="withdraw")
    assert (await stored(forum, "Bandit")).play.hidden
    await forum.narrator.do("round correct", character=ids[4], action="attack", target="Aëlis")
    assert [(await stored(forum, name)).id for name in ("Bandit", "Bandit 2")] == [ids[3], ids[4]]
    await moved_elsewhere(forum)


async def test_the_second_of_two_keeps_its_number_when_it_strikes_alone_in_the_new_take(forum):
    ids = await ambush_by(forum, 3, 4)
    await reopen(forum)
    await forum.narrator.act("withdraw", character=ids[3])
    await forum.narrator.resolve()
    assert [(await stored(forum, f"Bandit {number}")).id for number in (1, 2)] == [ids[3], ids[4]]


async def test_the_narrator_is_told_why_a_hidden_npc_has_another_number(forum):
    ids = await ambush_by(forum)
    await forum.narrator.act("attack", character=ids[3], target="Bran")
    letters = (await forum.narrator.do("round resolve", force=True)).text
    letters += (await forum.narrator.do("inbox")).text
    assert "Among those still hidden, Bandit 1 is now Bandit 3." in letters and "taken" not in letters
    assert (await stored(forum, "Bandit 3")).id == ids[1]


@pytest.mark.parametrize("refuse", [True, False])
async def test_an_npc_gives_way_only_to_a_newcomer_who_comes_into_play(forum, refuse):
    narrator, apart = forum.narrator, await forum.private_channel()
    await narrator.do("campaign settings", rule="joining", value="approval")
    await narrator.do("npc add", name="The Duke", stats=STATS, place=apart)
    duke, before = await stored(forum, "The Duke"), forum.public(apart)
    stranger = forum.user("stranger")
    await stranger.do("character create", name="The Duke", stats=STATS)
    assert (await names(forum))[-2:] == ["The Duke", "The Duke"] and forum.public(apart) == before
    assert len(await stranger.suggest("character show", "character", "Duke")) == 1
    offered = await narrator.suggest("character show", "character", "Duke")
    assert sorted("awaiting approval" in label for label in offered) == [False, True]
    for typed in ("The Duke", "The Duke (awaiting approval)"):
        await narrator.do("item give", character=typed, item=typed[-4:].strip(")"), place=apart)
    assert [item.name for item in (await stored(forum, "The Duke")).sheet.gear] == ["val"]

    await narrator.do("character approve", character="The Duke", refuse=refuse)
    assert (await names(forum))[4:] == (["The Duke"] if refuse else ["The Duke 2", "The Duke"])
    assert "The Duke 2" not in forum.public()
    assert refuse or (await stored(forum, "The Duke 2")).id == duke.id


@pytest.mark.parametrize("when", ["5 days", "off"])
async def test_the_deadline_chosen_for_the_next_round_outlasts_reopenings(timed, when):
    await timed.narrator.resolve()
    await timed.narrator.do("round deadline", when=when)
    chosen = deadline(timed)
    for _ in range(2):
        await reopen(timed)
        assert deadline(timed) != chosen
        await timed.narrator.do("round deadline", when="2h")
        await timed.restart()
        await timed.narrator.resolve()
        assert deadline(timed) == chosen


@pytest.mark.parametrize("when", ["1h", None])
async def test_a_deadline_that_has_passed_or_that_nobody_chose_starts_afresh(timed, when):
    await timed.narrator.resolve()
    if when:
        await timed.narrator.do("round deadline", when=when)
    await reopen(timed)
    await timed.wait(hours=2)
    await timed.narrator.resolve()
    assert int(*deadline(timed)) - timed.env.now().timestamp() == pytest.approx(24 * 3600, abs=120)


async def test_reopening_names_what_has_changed_since_and_will_count(forum):
    narrator = forum.narrator
    await narrator.do("effect add", character="Bran", name="Blessed", modifier=1)
    await narrator.do("effect add", character="Garde 1", name="Tired", modifier=-1, rounds=3)
    await forum.alice.act("attack", target="Garde 1")
    await narrator.resolve(dice=[1, 1, 6, 6])
    assert "will count" not in await narrator.do("round reopen")
    await narrator.do("effect add", character="Aëlis", name="Dazed", stuns=True)
    await narrator.do("effect remove", character="Bran", name="Blessed")
    await narrator.do("npc add", name="Ogre", stats=STATS, hidden=True)
    for seen in (await narrator.do("round reopen"), await reopen(forum)):
        told = ("Aëlis now has: Dazed", "Bran no longer has: Blessed", "Ogre has arrived", "`/round correct`")
        assert seen.private and all(line in seen for line in told) and "Tired" not in seen


@pytest.mark.parametrize("system", ["custom", "loup-ardent"])
async def test_a_fight_that_has_ended_is_the_reason_given(table, system):
    await table.narrator.do("campaign create", name="Duel", system=system)
    for player, name in ((table.alice, "Ana"), (table.bob, "Bo")):
        await player.do("character create", name=name, pregen=table.systems[system].pregens[0].key)
    await table.narrator.do("character edit", character="Bo", side="foes")
    await table.narrator.do("fight start")
    for player in (table.alice, table.bob):
        await player.act("pass")
    await table.narrator.resolve()
    await table.narrator.do("fight end")
    assert "A fight has started, ended" in await table.narrator.run("round reopen")


@pytest.mark.parametrize("options", [{}, {"character": "Aëlis"}, {"character": "Aëlis", "target": "Garde 1"}])
async def test_a_correction_that_changes_nothing_posts_nothing(forum, options):
    await forum.alice.act("attack", target="Garde 1")
    await forum.narrator.resolve(dice=[6, 6, 1, 1])
    before = forum.public()
    seen = await forum.narrator.run("round correct", **options)
    assert seen.private and "`character` option" in seen and forum.public() == before


async def test_an_action_given_by_a_correction_is_on_the_board_once_reopened(forum):
    await forum.narrator.resolve()
    await forum.narrator.do("round correct", character="Aëlis", action="attack", target="Garde 1")
    await reopen(forum)
    assert "✅ Aëlis · Attack → Garde 1" in forum.board_text()


async def test_an_action_that_a_correction_aims_at_a_hidden_npc_is_not(forum):
    await forum.narrator.do("npc add", name="Ombre", stats=STATS, hidden=True)
    await forum.alice.act("attack", target="Garde 1")
    await forum.narrator.resolve()
    await forum.narrator.do("round correct", character="Aëlis", target="Ombre")
    await reopen(forum)
    assert "Ombre" not in forum.public()


async def test_a_line_sent_back_after_a_second_take_leaves_that_take_s_post(forum):
    await forum.narrator.do("adjust", character="Garde 1", track="wound", value="4")
    await forum.alice.act("attack", target="Garde 1", text="First blow.")
    await forum.narrator.resolve(dice=[1, 1, 6, 6])
    await forum.alice.act("attack", target="Garde 1", text="Second blow.")
    await reopen(forum)
    await forum.narrator.resolve(dice=[6, 6, 1, 1])
    assert "Aëlis" in forum.awaited() and "First blow." in forum.public()


async def test_the_review_lists_the_stunned_as_the_report_does(forum):
    await forum.narrator.do("effect add", character="Bran, Garde 2", name="Dazed", stuns=True)
    await forum.alice.act("attack", target="Garde 1")
    review = await forum.narrator.do("round review")
    assert not (await review.choose("Garde 2")).refused
    assert all(f"{name} loses the action (Dazed)" in review for name in ("Bran", "Garde 2"))
    assert "Bran and Garde 2 lose the action (Dazed)" in await forum.narrator.resolve()
