"""A report says what changed, when anyone could see it."""


async def test_first_aid_tells_the_wound_that_it_cleared(forum):
    await forum.narrator.do("character edit", character="Aëlis", skills="Médecine")
    await forum.narrator.do("adjust", character="Bran", track="wound", value="light")
    await forum.alice.act("first-aid", target="Bran")
    report = await forum.narrator.resolve()
    assert "patches Bran up: light wound → unhurt" in report and report.count("unhurt") == 1


async def test_a_secret_cure_that_knocks_its_caster_out_shows_both_results(forum):
    await forum.narrator.do("character edit", character="Aëlis", spells="Mending (healing)")
    await forum.narrator.do("adjust", character="Bran", track="wound", value="serious")
    await forum.alice.act("cast", using="Mending", target="Bran", secret=True)
    report = await forum.narrator.resolve()
    assert "befalls Aëlis: knocked out" in report and "befalls Bran: unhurt" in report
    assert "Mending" not in report


async def test_a_secret_flight_is_seen_once_it_is_made(forum):
    await forum.narrator.do("fight start")
    await forum.bob.act("flee", secret=True)
    assert "Bran is out of the fight (fled)" in await forum.narrator.resolve()
