"""A unit of work: it remembers the rows that a transaction read, and writes only what changed."""

from collections.abc import Callable, Iterator, Mapping
from functools import cache, cached_property
from operator import attrgetter
from typing import Any, TypeVar

from sqlalchemy import ColumnElement, Connection, Delete, Insert, Table, Update, and_, bindparam

from bot.store import rows, tables
from bot.store.changes import Change, send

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
_DROP_TRACKS = tables.tracks.delete().filter_by(campaign_id=bindparam("owner"), character_id=bindparam("id"))
_ADD_TRACKS = tables.tracks.insert()


class Ledger:
    """Holds one object for each row, however often it is read."""

    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self.before_use: Callable[[], None] | None = None
        """Called when the connection is first needed."""
        self._rows: dict[type, dict[Any, Any]] = {shape: {} for shape in TABLES}
        self._stored: dict[int, dict[str, Any]] = {}
        self._blind: list[Change] = []

    @cached_property
    def connection(self) -> Connection:
        """The transaction."""
        if self.before_use:
            self.before_use()
        return self._connection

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

    def amend(self, row: Any, **columns: Any) -> None:
        """Change some columns of a row that another transaction read, and leave the rest as they now are."""
        self._blind += _updating(row, vars(row), columns)

    def discard(self, row: Any) -> None:
        """Delete a row that another transaction read."""
        self._blind.append((_delete(row.__class__), [_key_parameters(row)]))

    def find(self, shape: type[Row], *key: Any) -> Row | None:
        """Return a campaign's row by its primary key, if it was read or added."""
        return self._rows[shape].get(key)

    def held(self, shape: type[Row]) -> list[Row]:
        """Return the rows of one table that were read or added."""
        return list(self._rows[shape].values())

    def changed(self, shape: type[Row]) -> Iterator[tuple[Row, Row | None]]:
        """Yield each new or changed row, with what is stored for it."""
        for row, stored in self._unstored(shape):
            yield row, None if stored is None else shape(**stored)

    def keeps_to(self, campaign: object) -> bool:
        """Say whether it has opened no other campaign, and no binding of a place."""
        return not self._rows[rows.PlaceRow] and self._rows[rows.CampaignRow].keys() <= {campaign}

    def flush(self) -> None:
        """Write every change."""
        if changes := self.take_changes():
            send(self.connection, changes)

    def take_changes(self) -> list[Change]:
        """Return what there is to write, which from now on counts as stored."""
        changes, self._blind = self._blind, []
        for shape in filter(self._rows.get, TABLES):
            changed = self._unstored(shape)
            if new := [_columns(vars(row)) for row, stored in changed if stored is None]:
                changes.append((_insert(shape), new))
            for row, stored in changed:
                if stored is not None:
                    changes += _updating(row, stored, _columns(vars(row)))
                if shape is rows.CharacterRow:
                    changes += _tracking(row, stored["tracks"] if stored else {})
                self._stored[id(row)] = vars(row).copy()
        return changes

    def _unstored(self, shape: type) -> list[tuple[Any, dict[str, Any] | None]]:
        return [
            (row, stored)
            for row in self._rows[shape].values()
            if (stored := self._stored.get(id(row))) != vars(row)
        ]


def _updating(row: Any, before: dict[str, Any], after: dict[str, Any]) -> list[Change]:
    values = {name: value for name, value in after.items() if value != before[name]}
    return [(_update(row.__class__), [values | _key_parameters(row)])] if values else []


def _tracking(row: rows.CharacterRow, before: Mapping[str, int]) -> Iterator[Change]:
    if row.tracks != before:
        if before:
            yield _DROP_TRACKS, [{"owner": row.campaign_id, "id": row.id}]
        if row.tracks:
            owner = {"campaign_id": row.campaign_id, "character_id": row.id}
            yield _ADD_TRACKS, [owner | {"name": name, "value": value} for name, value in row.tracks.items()]


def _identity(row: Any) -> Any:
    return _IDENTITIES[type(row)](row)


def _columns(values: dict[str, Any]) -> dict[str, Any]:
    columns = values.copy()
    columns.pop("tracks", None)
    return columns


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
