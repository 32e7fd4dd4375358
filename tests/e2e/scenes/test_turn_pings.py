"""Each person is told once when something starts to wait on them."""

from tests.e2e.steps import STRONG_STATS
from tests.e2e.table import is_board, texts


async def new_pings(table, action):
    before = table.pings()
    await action
    return table.pings() - before


async def test_a_new_round_pings_those_awaited_once(forum):
    await forum.narrator.do("fight start")
    before = forum.pings()
    assert await new_pings(forum, forum.narrator.resolve()) == {forum.alice.id: 1, forum.bob.id: 1}
    assert f"<@{forum.alice.id}> <@{forum.bob.id}>, your move" in forum.board_text()
    await forum.alice.act("attack", target="Garde 1")
    await forum.narrator.do("round status")
    await forum.narrator.do("narrate", text="The rain thickens.")
    await forum.restart()
    await forum.alice.act("withdraw")
    assert forum.pings() - before == {forum.alice.id: 1, forum.bob.id: 1}
    assert sum(map(is_board, forum.posts())) == 1


async def test_the_board_stops_calling_on_someone_who_has_played(forum):
    await forum.narrator.resolve()
    await forum.alice.act("pass")
    assert f"\n<@{forum.bob.id}>, your move" in forum.board_text()


async def test_a_narration_that_opens_a_calm_round_pings_too(forum):
    await forum.alice.do("say", text="Who goes there?")
    await forum.wait(hours=2)
    pinged = await new_pings(forum, forum.narrator.do("narrate", text="Nobody answers."))
    assert pinged == {forum.alice.id: 1, forum.bob.id: 1}


async def test_anyone_can_mute_their_own_pings_and_bring_them_back(timed):
    muted = await (await timed.bob.tap(timed.board(), "More")).tap("Mute pings")
    await timed.narrator.do("fight start")
    await timed.wait(hours=19)
    assert timed.pings() == {timed.alice.id: 2}
    await muted.tap("Ping me again")
    assert await new_pings(timed, timed.narrator.resolve()) == {timed.alice.id: 1, timed.bob.id: 1}


async def test_the_setting_turns_them_off(forum):
    await forum.narrator.do("campaign settings", rule="turn_ping", value="off")
    await forum.narrator.resolve()
    await forum.user("carol").do("character create", name="Cyr", stats=STRONG_STATS.replace("7", "12"))
    assert forum.pings() == {}


async def test_a_sheet_to_approve_pings_the_narrator_and_the_answer_its_player(forum):
    await forum.narrator.do("campaign settings", rule="joining", value="approval")
    carol = forum.user("carol")
    asking = carol.do("character create", name="Cyr", stats=STRONG_STATS)
    assert await new_pings(forum, asking) == {forum.narrator.id: 1}
    assert await new_pings(forum, forum.narrator.do("character approve", character="Cyr")) == {carol.id: 1}


async def test_what_users_write_pings_nobody_and_hides_no_address(forum):
    text = f"@everyone <@{forum.bob.id}> [a map](https://example.org/trap)"
    await forum.alice.act("other", text=text, detail=text)
    await forum.alice.do("move", to=text)
    assert forum.pings() == {}
    shown = "\n".join(text for message in forum.posts() for text in texts(message))
    assert "example.org/trap" in shown
    assert "[a map](" not in shown


async def test_a_called_check_pings_its_player(forum):
    calling = forum.narrator.do("check", skill="Natation", character="Bran", call=True)
    assert await new_pings(forum, calling) == {forum.bob.id: 1}


async def test_a_whisper_pings_by_direct_message_and_not_in_the_channel(forum):
    await forum.narrator.do("whisper", to="Bran", text="The guard winks.")
    assert "The guard winks." in forum.public(forum.bob.actor.user.dm_channel)
    assert (forum.pings(), forum.public(forum.alice.actor.user.dm_channel)) == ({}, "")
