"""What is typed in a secret form stays secret, whatever became of the turn meanwhile."""

import pytest

PLOT = "J’empoisonne le garde."


@pytest.fixture
async def receipt(forum):
    return await forum.alice.act("attack", target="Garde 1", secret=True)


async def test_it_is_still_secret_when_reopened_in_the_next_round(forum, receipt):
    form = await forum.alice.tap(forum.board(), "Write")
    await forum.narrator.resolve(dice=[1, 1])
    reopened = await (await form.submit(text=PLOT)).tap("Reopen as typed")
    assert "in secret" in str(reopened.form)
    assert not (await reopened.submit()).refused
    assert PLOT not in forum.public()
    assert PLOT in await forum.narrator.do("recap")


@pytest.mark.parametrize("meanwhile", ["withdraw", "defend", "attack"])
async def test_it_declares_in_secret_though_the_action_has_changed(forum, receipt, meanwhile):
    form = await forum.alice.tap(forum.board(), "Write")
    await forum.alice.act(meanwhile, **({"target": "Garde 1"} if meanwhile == "attack" else {}))
    assert not (await form.submit(text=PLOT)).refused
    assert PLOT not in forum.public()
    assert "Attack" not in forum.board_text().partition("Aëlis")[2].partition("\n")[0]
    assert PLOT in await forum.narrator.do("recap")


@pytest.mark.parametrize("late", [False, True])
async def test_with_no_secret_action_to_go_with_it_asks_before_posting(forum, receipt, late):
    form = await receipt.tap("Add prose")
    if late:
        await forum.narrator.resolve(dice=[1, 1])
        form = await (await form.submit(text=PLOT)).tap("Reopen as typed")
    else:
        await forum.alice.act("defend")
    asked = await form.submit(text=PLOT)
    assert "Everyone would read it" in asked and PLOT in asked
    assert PLOT not in forum.public()

    await asked.tap("Post it for everyone")
    assert PLOT in forum.public()
