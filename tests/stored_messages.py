"""Fails any test in which a database is given a message that is not in a `.stored.ftl` file.

Only those messages are kept from one release to the next. The statements are watched rather than the
models, so that bulk writes, drafts and migrations are seen too.
"""

import re

import pytest
from sqlalchemy import Engine, event

from tests.catalogs import ENGLISH, STORED, names

_ONLY_SHOWN = names(ENGLISH) - names(STORED)
_MESSAGE = re.compile(r'"key": ?"([\w-]+)[\w.-]*", ?"args"')
_strays = set()


@event.listens_for(Engine, "before_cursor_execute")
def _watch(connection, cursor, statement, parameters, context, executemany):
    """Only take note: the bot would answer an exception with an apology, and the test might pass."""
    if not statement.startswith("SELECT"):
        _strays.update(_ONLY_SHOWN.intersection(_keys(parameters)))


def _keys(value):
    match value:
        case str():
            yield from _MESSAGE.findall(value)
        case bytes():
            yield from _MESSAGE.findall(value.decode("latin-1"))
        case list() | tuple():
            for part in value:
                yield from _keys(part)


def check():
    """Fail if a stray message has been stored since the last check."""
    found = sorted(_strays)
    _strays.clear()
    assert not found, f"Stored, but in no .stored.ftl file (see docs/messages.md): {', '.join(found)}"


@pytest.fixture(autouse=True)
def only_stored_messages_are_stored():
    yield
    check()
