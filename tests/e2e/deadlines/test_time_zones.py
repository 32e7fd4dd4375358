"""The question about one's time zone. The table's clock starts on Thursday 1 January 2026."""

import json
from datetime import datetime

from sqlalchemy import select

from bot.store import tables
from tests.e2e.privacy.test_own_data import own_data
from tests.e2e.table import controls


def stamp(utc):
    return f"<t:{int(datetime.fromisoformat(f'2026-{utc}Z').timestamp())}:"


async def test_the_first_time_is_met_with_a_question_and_one_tap_carries_the_command_out(forum):
    forum.speak("fr", forum.narrator)
    question = await forum.narrator.do("round deadline", when="vendredi 20h")
    assert question.private and "quel fuseau" in question and "<t:" not in forum.board_text()
    await forum.restart()
    answer = await question.tap("Paris")
    assert stamp("01-02 19:00") in answer and stamp("01-02 19:00") in forum.board_text()
    assert "Je retiens votre fuseau" in answer
    again = await forum.narrator.do("round deadline", when="samedi à 9:30")
    assert stamp("01-03 08:30") in again and "09:30 dans le fuseau Paris" in again
    assert "which time zone" in await forum.bob.do("away", until="Monday")


async def test_a_length_or_a_named_zone_asks_nothing_and_is_not_taken_for_one_s_own(forum):
    assert "<t:" in await forum.bob.do("away", until="3 days")
    assert stamp("07-01 19:00") in await forum.bob.do("away", until="July 1 8pm BST")
    assert "which time zone" in await forum.bob.do("away", until="July 1 8pm")


async def test_any_other_zone_is_chosen_or_typed_and_can_be_changed(forum):
    answer = await (await forum.bob.do("away", until="Jan 10 18:30")).choose("Tokyo")
    assert stamp("01-10 09:30") in answer and forum.awaited() == ["Aëlis"]
    question = await answer.tap("Change my time zone")
    refusal = await (await question.tap("Another")).submit(zone="Narnia")
    assert refusal.refused and "Narnia" in refusal
    assert stamp("01-10 13:00") in await (await question.tap("Another")).submit(zone="utc+5:30")
    assert stamp("01-11 13:00") in await forum.bob.do("away", until="Jan 11 18:30")


async def test_a_late_answer_counts_from_the_day_it_was_typed_and_touches_no_later_round(forum):
    question = await forum.narrator.do("round deadline", when="in 3 days at 8pm")
    await forum.wait(hours=30)
    answer = await question.tap("London")
    assert stamp("01-04 20:00") in answer
    question = await answer.tap("Change my time zone")
    await forum.narrator.resolve()
    assert "no longer the open one" in await question.tap("Chicago")
    assert stamp("01-06 02:00") in await forum.narrator.do("round deadline", when="Jan 5 8pm")


async def test_the_longest_time_fits_on_the_buttons(forum):
    typed = "until wednesday the 21st of january 2026 at 11:30 pm"
    question = await forum.narrator.do("round deadline", when=typed)
    assert max(len(control["custom_id"]) for control in controls(question.messages[0])) <= 100 - len("9999")
    assert stamp("01-22 07:30") in await question.tap("Los Angeles")


async def test_a_forged_answer_gives_no_rights(forum):
    now = int(forum.env.now().timestamp())
    for request in (f"d 1 {now} monday 8pm", "d 1 soon", f"a 0 {'9' * 30} monday"):
        assert (await forum.alice.forge(f"b:zone:{request}:Europe/Paris")).refused
    assert "<t:" not in forum.board_text()


async def test_the_zone_is_the_user_s_in_every_campaign_until_they_erase_it(forum):
    bob, other = forum.bob, forum.guild.create_text_channel("other")
    await (await bob.do("away", until="Monday")).tap("New York")
    await forum.narrator.do("campaign create", name="Second", system="loup-ardent", place=other)
    assert stamp("01-11 01:00") in await bob.do("away", until="Jan 10 8pm", place=other)
    summary = await bob.do("privacy")
    assert "Your time zone: New York" in summary
    assert "London" in await (await summary.tap("Change my time zone")).tap("London")
    assert [seat["time_zone"] for seat in json.loads(await own_data(bob))["campaigns"]] == [
        "Europe/London"
    ] * 2
    await bob.forge(f"b:privacy-erase:{bob.id}")
    assert set(await forum.rows(select(tables.members.c.time_zone))) == {(None,)}
