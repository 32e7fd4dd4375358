"""Keeping a slow table moving."""

import pytest

WEEK = 7 * 24 * 3600


@pytest.fixture
async def timed(forum):
    await forum.narrator.do("campaign settings", rule="deadline", value="24h")
    return forum


async def test_a_deadline_is_a_discord_timestamp(forum):
    due = int(forum.env.now().timestamp()) + 2 * 24 * 3600
    await forum.narrator.do("round deadline", when="2 jours")
    assert f"<t:{due}:R>" in forum.board_text()
    await forum.narrator.do("round deadline", when="off")
    assert "<t:" not in forum.board_text()
    assert (await forum.narrator.run("round deadline", when="soon")).refused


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


async def test_self_resolution_waits_ten_minutes_after_the_last_declaration(forum):
    await forum.narrator.do("campaign settings", rule="auto_resolve", value="all_in")
    await forum.alice.act("pass")
    await forum.bob.act("pass")
    await forum.wait(minutes=9)
    await forum.bob.act("other")
    await forum.restart()
    await forum.wait(minutes=9)
    assert "Round 1" in forum.board_text()
    await forum.wait(minutes=2)
    assert "Round 2" in forum.board_text()


async def test_self_resolution_stops_after_a_round_in_which_nobody_declared(timed):
    await timed.narrator.do("campaign settings", rule="auto_resolve", value="deadline")
    await timed.alice.act("pass")
    await timed.wait(hours=24 * 10)
    assert "Round 3" in timed.board_text()
    await timed.alice.act("pass")
    await timed.wait(hours=25)
    assert "Round 4" in timed.board_text()


@pytest.mark.parametrize("auto", ["off", "both"])
async def test_a_week_of_downtime_gives_one_notice(timed, auto):
    await timed.narrator.do("campaign settings", rule="auto_resolve", value=auto)
    await timed.alice.act("pass")
    before = len(timed.posts())
    await timed.restart(downtime=WEEK)
    await timed.wait(hours=48)
    assert len(timed.posts()) == before + 1
    assert timed.pings() == {timed.narrator.id: 1}


async def test_a_pause_silences_everything_and_resuming_restarts_the_clock(timed):
    await timed.narrator.do("campaign settings", rule="paused", value="on")
    await timed.wait(hours=100)
    await timed.narrator.do("campaign settings", rule="paused", value="off")
    await timed.wait(hours=17)
    assert timed.pings() == {}
    await timed.wait(hours=2)
    assert timed.pings() == {timed.alice.id: 1, timed.bob.id: 1}


async def test_someone_away_is_neither_awaited_nor_pinged_until_back(timed):
    await timed.bob.do("away", until="3 days")
    assert "Awaited: Aëlis\n" in timed.board_text()
    await timed.wait(hours=71)
    assert timed.bob.id not in timed.pings()
    await timed.wait(hours=2)
    assert "Awaited: Aëlis, Bran" in timed.board_text()
    await timed.bob.do("away")
    assert "Awaited: Aëlis\n" in timed.board_text()
    assert "Welcome back" in await timed.bob.do("away")


async def test_a_date_that_reads_two_ways_in_english_is_refused(forum):
    assert (await forum.bob.run("away", until="03/04/2090")).refused
    assert "<t:3794860800:f>" in await forum.bob.do("away", until="2090-04-03")
    forum.speak("fr", forum.bob)
    assert "<t:3794860800:f>" in await forum.bob.do("away", until="03/04/2090")


async def test_the_recap_starts_at_the_user_s_last_post(forum):
    await forum.narrator.do("narrate", text="Avant.")
    await forum.bob.do("say", text="Je dors.")
    await forum.narrator.do("narrate", text="Après.")
    recap = await forum.bob.do("recap")
    assert "Après." in recap
    assert "Avant." not in recap
    assert "waiting for Bran" in recap


async def test_an_ordinary_post_is_added_to_the_story_once_by_its_author(forum):
    message = await forum.alice.actor.send(forum.channel, "Aëlis ouvre la porte.")

    def add(user):
        return user.interact(user.actor.context_menu(forum.channel, "Add to story", message))

    assert (await add(forum.bob)).refused
    assert not (await add(forum.alice)).refused
    assert "already" in await add(forum.narrator)
    assert "Aëlis ouvre la porte." in await forum.bob.do("recap")


async def test_say_and_narrate_without_text_open_a_box(forum):
    await (await forum.alice.run("say")).submit(text="Me voici.")
    await (await forum.narrator.run("narrate")).submit(text="Il pleut.")
    assert "Aëlis\nMe voici." in forum.public()
    assert "Narration\nIl pleut." in forum.public()


async def test_a_letter_also_comes_by_dm_to_those_who_asked(forum):
    await forum.alice.do("inbox", dm=True)
    await forum.alice.act("attack", target="Garde 1")
    await forum.narrator.do("fight end")
    assert "sent back" in forum.public(forum.alice.actor.user.dm_channel)
