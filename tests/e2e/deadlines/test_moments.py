"""Deadlines and absences given as people say them."""

from datetime import timedelta


def tomorrow_at(table, hour, minute=0):
    moment = (table.env.now() + timedelta(days=1)).replace(hour=hour, minute=minute, second=0, microsecond=0)
    return f"<t:{int(moment.timestamp())}:f>"


async def test_a_deadline_at_a_moment_is_echoed_with_what_was_assumed(forum):
    answer = await forum.narrator.do("round deadline", when="tomorrow 8pm UTC")
    assert (
        tomorrow_at(forum, 20) in answer
        and "20:00 in the time zone UTC" in answer
        and "every round" not in answer
    )
    assert tomorrow_at(forum, 23, 59) in await forum.narrator.do("round deadline", when="demain UTC")


async def test_a_length_that_looks_like_an_hour_says_how_to_give_the_hour(forum):
    answer = await forum.narrator.do("round deadline", when="20h30")
    assert "length of time" in answer and "`at 20:30`" in answer


async def test_a_deadline_in_the_past_is_refused_with_what_was_understood(forum):
    answer = await forum.narrator.run("round deadline", when="<t:1000000000:R>")
    assert answer.refused and "<t:1000000000:f>" in answer


async def test_a_player_is_away_until_tomorrow_evening(forum):
    answer = await forum.bob.do("away", until="demain soir UTC")
    assert tomorrow_at(forum, 20) in answer and "no hour" in answer
