"""The courier starts from what a command's transaction knows, and reads again when that may be outdated."""

from contextlib import contextmanager
from unittest.mock import patch

from sqlalchemy import Engine, event

from tests.e2e.table import is_board
from tests.e2e.test_post_order import tell, words_shown


@contextmanager
def transactions():
    """Yield a list that gains each transaction, as the verbs of its statements."""
    begun = []

    def begin(_):
        begun.append([])

    def execute(_connection, _cursor, statement, *_):
        begun[-1].append(statement.split()[0])

    event.listen(Engine, "begin", begin)
    event.listen(Engine, "before_cursor_execute", execute)
    try:
        yield begun
    finally:
        event.remove(Engine, "begin", begin)
        event.remove(Engine, "before_cursor_execute", execute)


async def unheard(table, command):
    """Run a command, and return what the courier would have been told."""
    told = []
    with patch.object(table.game, "listeners", [told.append]):
        await command
    return told[0]


async def test_a_declaration_takes_nine_statements_in_two_transactions(forum):
    with transactions() as begun:
        await forum.alice.act("attack", target="Garde 1", text="Elle frappe.")
    assert "Elle frappe." in forum.public() and "✅ Aëlis" in forum.board_text()
    command, record = map(sorted, begun)
    assert command == ["INSERT", "INSERT", "SELECT", "UPDATE", "UPDATE", "UPDATE"]
    assert record == ["DELETE", "UPDATE", "UPDATE"]


async def test_a_resolution_takes_two_transactions(forum):
    await forum.alice.act("attack", target="Garde 1")
    await forum.bob.act("attack", target="Garde 2")
    with transactions() as begun:
        await forum.narrator.do("round resolve", narration="Le fer sonne.")
    assert "Le fer sonne." in forum.public()
    command, record = begun
    assert command.count("SELECT") == 2 and "SELECT" not in record


async def test_a_second_command_is_not_missed_while_the_first_is_being_handed_over(forum):
    first, second = [await unheard(forum, tell(forum, word)) for word in ("word1", "word2")]
    forum.game.notify(first)
    forum.game.notify(second)
    assert await words_shown(forum) == ["word1", "word2"]


async def test_a_commit_that_is_heard_of_late_does_not_bring_back_its_board(forum):
    late = await unheard(forum, forum.alice.act("attack", target="Garde 1"))
    await forum.bob.act("attack", target="Garde 2")
    forum.game.notify(late)
    await forum.delivered()
    assert sum(map(is_board, forum.posts())) == 1
    assert "✅ Bran" in forum.board_text()
