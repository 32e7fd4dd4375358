"""A unit of work: it remembers the rows that a transaction read, and writes only what changed."""

from collections.abc import Iterator
from functools import cache
from operator import attrgetter
from typing import Any, TypeVar

from sqlalchemy import ColumnElement, Connection, Delete, Insert, Table, Update, and_, bindparam
from sqlalchemy.exc import IntegrityError

from bot.store import rows, tables
from bot.store.driver import at_once

Row = TypeVar("Row")

TABLES: dict[type, Table] = {  # Parents come before their children.
    rows.CampaignRow: tables.campaigns,
    rows.PlaceRow: tables.places,
    rows.MemberRow: tables.members,
    rows.SceneRow: tables.scenes,
    rows.CharacterRow: tables.characters,
    rows.PortraitRow: tables.portraits,
    rows.DraftRow: tables.drafts,
    rows.EntryRow: tables.journal,
    rows.OutboxRow: tables.outbox,
}
_KEYS = {shape: tuple(table.primary_key.columns.keys()) for shape, table in TABLES.items()}
_IDENTITIES = {shape: attrgetter(*keys) for shape, keys in _KEYS.items()}


class AlreadyApplied(Exception):
    """This interaction is already in the journal."""


class Ledger:
    """Holds one object for each row, however often it is read."""

    def __init__(self, connection: Connection) -> None:
        self.connection = connection
        self._rows: dict[type, dict[Any, Any]] = {shape: {} for shape in TABLES}
        self._stored: dict[int, dict[str, Any]] = {}

    def watch(self, row: Row) -> Row:
        """Take in a row just read, or return the object already held for it."""
        held: Row = self._rows[type(row)].setdefault(_identity(row), row)
        if held is row:
            self._stored[id(row)] = vars(row).copy()
        return held

    def add(self, row: Row) -> Row:
        """Take in a new row."""
        self._rows[type(row)][_identity(row)] = row
        return row

    def delete(self, row: Any) -> None:
        """Delete a row now, with its children."""
        held = self._rows[type(row)].pop(_identity(row), None)
        self._stored.pop(id(held), None)
        self.connection.execute(_delete(row.__class__), _key_parameters(row))

    def find(self, shape: type[Row], *key: Any) -> Row | None:
        """Return a campaign's row by its primary key, if it was read or added."""
        return self._rows[shape].get(key)

    def held(self, shape: type[Row]) -> list[Row]:
        """Return the rows of one table that were read or added."""
        return list(self._rows[shape].values())

    def changed(self, shape: type[Row]) -> Iterator[tuple[Row, Row | None]]:
        """Yield each new or changed row, with what is stored for it."""
        for row in self.held(shape):
            stored = self._stored.get(id(row))
            if stored != vars(row):
                yield row, None if stored is None else shape(**stored)

    def flush(self) -> None:
        """Write every change."""
        try:
            with at_once(self.connection):
                self._write_changes()
        except IntegrityError as error:
            if "interaction_id" in str(error.orig):
                raise AlreadyApplied from error
            raise

    def _write_changes(self) -> None:
        for shape in filter(self._rows.get, TABLES):
            changed: list[tuple[Any, Any]] = list(self.changed(shape))
            if new := [vars(row) for row, stored in changed if stored is None]:
                self.connection.execute(_insert(shape), [_columns(row) for row in new])
            for row, stored in changed:
                if stored is not None:
                    self._update(row, stored)
                if shape is rows.CharacterRow:
                    self._write_tracks(row, stored)
                self._stored[id(row)] = vars(row).copy()

    def _update(self, row: Any, stored: Any) -> None:
        before = vars(stored)
        if values := {name: value for name, value in _columns(vars(row)).items() if value != before[name]}:
            self.connection.execute(_update(row.__class__), values | _key_parameters(row))

    def _write_tracks(self, row: rows.CharacterRow, stored: rows.CharacterRow | None) -> None:
        before = stored.tracks if stored else {}
        if row.tracks == before:
            return
        owner = {"campaign_id": row.campaign_id, "character_id": row.id}
        if before:
            self.connection.execute(tables.tracks.delete().filter_by(**owner))
        if row.tracks:
            values = [owner | {"name": name, "value": value} for name, value in row.tracks.items()]
            self.connection.execute(tables.tracks.insert(), values)


def _identity(row: Any) -> Any:
    return _IDENTITIES[type(row)](row)


def _columns(values: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in values.items() if name != "tracks"}


def _key_parameters(row: Any) -> dict[str, Any]:
    return {f"key_{name}": getattr(row, name) for name in _KEYS[type(row)]}


def _by_key(shape: type) -> ColumnElement[bool]:
    return and_(*(TABLES[shape].c[name] == bindparam(f"key_{name}") for name in _KEYS[shape]))


@cache
def _insert(shape: type) -> Insert:
    return TABLES[shape].insert()


@cache
def _update(shape: type) -> Update:
    return TABLES[shape].update().where(_by_key(shape))


@cache
def _delete(shape: type) -> Delete:
    return TABLES[shape].delete().where(_by_key(shape))
