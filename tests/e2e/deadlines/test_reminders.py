"""Who is pinged, and when."""

from tests.e2e.steps import STRONG_STATS


async def test_one_reminder_then_one_ping_at_the_deadline(timed):
    await timed.alice.act("pass")
    await timed.wait(hours=17, minutes=59)
    assert timed.pings() == {}
    await timed.wait(minutes=2)
    assert timed.pings() == {timed.bob.id: 1}
    await timed.wait(hours=100)
    await timed.bob.act("pass")
    assert timed.pings() == {timed.bob.id: 1, timed.narrator.id: 1}
    assert "Round 1" in timed.board_text()


async def test_the_narrator_is_pinged_once_when_all_are_in(timed):
    await timed.alice.act("pass")
    await timed.bob.act("pass")
    await timed.bob.act("other")
    await timed.wait(hours=100)
    assert timed.pings() == {timed.narrator.id: 1}


async def test_only_the_fourth_of_four_is_named_and_reminded(forum):
    carol, dave = forum.user("carol"), forum.user("dave")
    await carol.do("character create", name="Cyr", stats=STRONG_STATS)
    await dave.do("character create", name="Dune", stats=STRONG_STATS)
    await forum.narrator.do("round deadline", when="24h")
    for user in (forum.alice, forum.bob, carol):
        await user.act("pass")
    await forum.wait(hours=23)
    assert forum.awaited() == ["Dune"]
    assert forum.pings() == {dave.id: 1}


async def test_a_distant_deadline_is_recalled_twelve_hours_before(forum):
    await forum.narrator.do("round deadline", when="4 days")
    await forum.wait(hours=83, minutes=59)
    assert forum.pings() == {}
    await forum.wait(minutes=2)
    assert forum.pings() == {forum.alice.id: 1, forum.bob.id: 1}


async def test_a_scene_that_the_players_have_left_pings_nobody(forum):
    await forum.narrator.do("campaign settings", rule="deadline", value="24h")
    await forum.narrator.do("scene add", character="Aëlis, Bran", place=await forum.thread())
    await forum.wait(hours=25)
    assert not forum.pings()


async def test_the_narrator_hears_again_once_a_line_sent_back_is_replaced(forum):
    await forum.alice.act("pass")
    await forum.bob.act("pass")
    await forum.narrator.roll("1d6")  # It answers the ping.
    await forum.wait(hours=2)
    line = await (await forum.narrator.do("round review")).choose("Bran")
    await (await line.tap("Send back")).submit()
    assert forum.pings() == {forum.narrator.id: 1, forum.bob.id: 1}
    await forum.bob.do("todo")  # It shows the note.
    await forum.bob.act("other")
    assert forum.pings() == {forum.narrator.id: 2, forum.bob.id: 1}


async def test_the_narrator_hears_that_a_dormant_table_is_all_in(forum):
    await forum.narrator.do("campaign settings", rule="auto_resolve", value="deadline")
    await forum.narrator.do("campaign settings", rule="deadline", value="24h")
    await forum.wait(hours=19)
    await forum.wait(hours=5, minutes=1)
    before = forum.pings()[forum.narrator.id]
    await forum.narrator.do("narrate", text="Is anyone there?")
    await forum.wait(hours=2)
    await forum.alice.act("pass")
    await forum.bob.act("pass")
    assert (before, forum.pings()[forum.narrator.id]) == (1, 2)
