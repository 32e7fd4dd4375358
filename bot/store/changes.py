"""Writes as data, so that those of several campaigns can be sent together."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import zip_longest
from typing import Any, TypeAlias

from sqlalchemy import Connection, Executable
from sqlalchemy.exc import IntegrityError

from bot.store.driver import at_once

Change: TypeAlias = tuple[Executable, list[dict[str, Any]]]
"""A statement, and its parameters for each row."""


class AlreadyApplied(Exception):
    """This interaction is already in the journal."""


def send(connection: Connection, *series: Sequence[Change]) -> None:
    """Write some series of changes, each in its own order. No two series may share a row."""
    try:
        with at_once(connection):
            for step in zip_longest(*series):
                alike: dict[Any, list[dict[str, Any]]] = defaultdict(list)
                for statement, rows in filter(None, step):
                    alike[statement, *rows[0]] += rows
                for (statement, *_), rows in alike.items():
                    connection.execute(statement, rows)
    except IntegrityError as error:
        if "interaction_id" in str(error.orig):
            raise AlreadyApplied from error
        raise
