"""Prose that is replaced unseen comes back to whoever replaced it."""

import pytest

from tests.e2e.story.test_posts import post_with

FIRST, SECOND = "Je tire mon épée.", "Je patiente."


async def test_a_command_hands_back_the_prose_that_it_replaces(forum):
    assert FIRST not in await forum.alice.act("pass", text=FIRST)
    assert FIRST not in await forum.alice.act("defend")
    assert FIRST in await forum.alice.act("pass", text=SECOND)


@pytest.fixture(params=["board", "receipt"])
async def open_form(request, forum):
    receipt = await forum.alice.act("attack", target="Garde 1")
    if request.param == "board":
        return lambda: forum.alice.tap(forum.board(), "Write")
    return lambda: receipt.tap("✍")


@pytest.mark.parametrize("typed", [SECOND, ""])
async def test_a_form_hands_back_what_was_written_since_it_opened(forum, open_form, typed):
    phone, laptop = await open_form(), await open_form()
    await laptop.submit(text=FIRST)
    assert FIRST in await phone.submit(text=typed)
    assert FIRST not in forum.public()


async def test_a_form_does_not_hand_back_what_it_showed(forum, open_form):
    await (await open_form()).submit(text=FIRST)
    assert FIRST not in await (await open_form()).submit(text=SECOND)
    assert SECOND in forum.public()


async def test_last_round_s_draft_hands_back_this_round_s_prose(forum, open_form):
    late = await open_form()
    await forum.narrator.resolve()
    refused = await late.submit(text=SECOND)
    await forum.alice.act("defend", text=FIRST)
    assert FIRST in await (await refused.tap("Reopen")).submit()
    assert SECOND in forum.public()


async def test_editing_a_post_hands_back_only_what_its_form_did_not_show(forum):
    await forum.alice.do("say", text="Brouillon.")
    phone, laptop = [await forum.alice.menu("Edit post", post_with(forum, "Brouillon.")) for _ in range(2)]
    assert "Brouillon." not in await laptop.submit(text=FIRST)
    assert FIRST in await phone.submit(text=SECOND)


async def test_a_kept_narration_comes_back_when_another_replaces_it_unseen(forum):
    await forum.alice.act("attack", target="Garde 1")
    stale = await (await forum.narrator.tap(forum.board(), "Review")).tap("Narrate and resolve")
    await forum.narrator.do("round resolve", narration=FIRST)
    assert FIRST in await forum.narrator.do("round resolve", narration=SECOND)
    assert SECOND in await stale.submit(text="Il pleut.")

    fresh = await (await forum.narrator.tap(forum.board(), "Review")).tap("Narrate and resolve")
    assert "Il pleut." not in await fresh.submit(text="Il neige.")
