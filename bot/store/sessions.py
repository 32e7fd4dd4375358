"""The session of one transaction, and what it has changed so far."""

from functools import cache
from typing import Any, TypeVar

from sqlalchemy import Connection, Delete, Table, Update, bindparam
from sqlalchemy.exc import IntegrityError
from sqlalchemy.orm import Session

from bot.store.base import Row

R = TypeVar("R", bound=Row)


class AlreadyApplied(Exception):
    """This interaction is already in the journal."""


def open_session(connection: Connection) -> Session:
    """Open a session that writes only when flushed, so that all of a command's changes can be seen first."""
    return Session(connection, autoflush=False, expire_on_commit=False)


def flush(session: Session) -> None:
    """Write every change."""
    try:
        session.flush()
    except IntegrityError as error:
        if "interaction_id" in str(error.orig):
            raise AlreadyApplied from error
        raise


def added(session: Session, model: type[R]) -> list[R]:
    """Return a model's new rows, in the order they were added."""
    return [row for row in session.new if isinstance(row, model)]


def modified(session: Session, model: type[R]) -> list[R]:
    """Return a model's stored rows that now differ."""
    return [row for row in session.dirty if isinstance(row, model) and session.is_modified(row)]


def get(session: Session, model: type[R], **key: Any) -> R | None:
    """Return a row by its primary key, even one that is new."""
    new = (row for row in added(session, model) if all(getattr(row, name) == key[name] for name in key))
    row = next(new, None) or session.get(model, key)
    return None if row is None or row in session.deleted else row


def update_columns(session: Session, row: Row, **columns: Any) -> None:
    """Change some columns of a stored row, if it is still there. The session does not see it as a change."""
    update, _ = _by_key(row.__table__)
    session.connection().execute(update, _key(row) | columns)


def delete_if_there(session: Session, row: Row) -> None:
    """Delete a row that an earlier transaction read."""
    _, delete = _by_key(row.__table__)
    session.connection().execute(delete, _key(row))


@cache
def _by_key(table: Table) -> tuple[Update, Delete]:
    """Building a statement takes as long as running it."""
    same = [column == bindparam(f"its_{column.name}") for column in table.primary_key]
    return table.update().where(*same), table.delete().where(*same)


def _key(row: Row) -> dict[str, Any]:
    return {f"its_{column.name}": getattr(row, column.name) for column in row.__table__.primary_key}
