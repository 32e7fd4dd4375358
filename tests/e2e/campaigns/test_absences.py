"""Being away from the table."""


async def test_someone_away_is_neither_awaited_nor_pinged_until_back(timed):
    await timed.bob.do("away", until="3 days")
    assert timed.awaited() == ["Aëlis"]
    await timed.wait(hours=71)
    assert timed.bob.id not in timed.pings()
    await timed.wait(hours=2)
    assert timed.awaited() == ["Aëlis", "Bran"]
    await timed.bob.do("away")
    assert timed.awaited() == ["Aëlis"]
    assert "Welcome back" in await timed.bob.do("away")


async def test_a_date_that_reads_two_ways_in_english_is_refused(forum):
    assert (await forum.bob.run("away", until="03/04/2090")).refused
    assert "<t:3794860800:f>" in await forum.bob.do("away", until="2090-04-03 UTC")
    forum.speak("fr", forum.bob)
    assert "<t:3794860800:f>" in await forum.bob.do("away", until="03/04/2090 UTC")


async def test_a_narrator_who_is_away_is_not_pinged(forum):
    await forum.narrator.do("away")
    await forum.alice.act("pass")
    await forum.bob.act("pass")
    assert forum.pings() == {}


async def test_an_absence_cannot_end_in_the_past(forum):
    assert "not a day to come" in await forum.bob.run("away", until="2001-04-03 UTC")
