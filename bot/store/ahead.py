"""Reading, in one statement, the tables of all the commands that wait for SQLite's writer.

Each table comes as one JSON value. sqlite3 gives up the interpreter's lock for every value that it fetches,
and a table has hundreds, so its thread would otherwise make no headway while the event loop is busy.
"""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from itertools import chain
from typing import Any

from pydantic import TypeAdapter, ValidationError
from sqlalchemy import (
    ColumnElement,
    Connection,
    Select,
    Table,
    Text,
    bindparam,
    case,
    func,
    literal_column,
    select,
)

from bot.store import queries
from bot.store.columns import Document, Instant
from bot.store.ledger import Ledger, Row
from bot.store.queries import Context, Place
from bot.store.rows import CampaignRow, CharacterRow, EntryRow, MemberRow, OutboxRow, SceneRow
from bot.store.tables import campaigns, characters, members, scenes, tracks


@dataclass(frozen=True, slots=True)
class Rows:
    """What a command at a place starts from."""

    campaign: CampaignRow
    scene: SceneRow | None
    members: list[MemberRow]
    cast: list[CharacterRow]
    last_entry: int | None
    posts_owed: bool


def _object(**values: ColumnElement[Any]) -> ColumnElement[Any]:
    return func.json_object(*chain.from_iterable((literal_column(f"'{k}'"), v) for k, v in values.items()))


def _row(table: Table, **more: ColumnElement[Any]) -> ColumnElement[Any]:
    return _object(**{column.name: _value(column) for column in table.c}, **more)


def _value(column: ColumnElement[Any]) -> ColumnElement[Any]:
    if isinstance(column.type, Document):
        return func.json(column)
    return column.cast(Text) + "Z" if isinstance(column.type, Instant) else column


def _nested(query: Select[Any]) -> ColumnElement[Any]:
    return func.json(query.scalar_subquery())


@cache
def _query() -> queries.Query:
    asked = func.json_each(bindparam("places")).table_valued("key", "value")
    channel, parent = (func.json_extract(asked.c.value, f"$[{index}]") for index in (0, 1))
    its_tracks = select(func.json_group_object(tracks.c.name, tracks.c.value)).where(
        tracks.c.campaign_id == characters.c.campaign_id, tracks.c.character_id == characters.c.id
    )
    cast = select(func.json_group_array(_row(characters, tracks=_nested(its_tracks)))).where(
        characters.c.campaign_id == campaigns.c.id, characters.c.scene_id == scenes.c.id
    )
    seated = select(func.json_group_array(_row(members))).where(members.c.campaign_id == campaigns.c.id)
    rows = _object(
        campaign=_row(campaigns),
        scene=func.json(case((scenes.c.id.is_not(None), _row(scenes)))),
        members=_nested(seated),
        cast=_nested(cast),
        last_entry=queries.LAST_ENTRY,
        posts_owed=queries.posts_owed(channel),
    )
    found = asked.join(campaigns, campaigns.c.id == queries.bound_campaign(channel, parent))
    return select(asked.c.key, campaigns.c.id, rows).select_from(
        found.outerjoin(scenes, queries.scene_in(channel))
    )


@cache
def _adapter() -> TypeAdapter[Rows]:
    return TypeAdapter(Rows)


def read(connection: Connection, places: Sequence[Place]) -> dict[Place, tuple[int, str]]:
    """Return, for each place that a campaign covers, its id and its `Rows` as JSON."""
    found = connection.execute(_query(), {"places": json.dumps(places)})
    return {places[index]: (campaign, rows) for index, campaign, rows in found}


def unpack(ledger: Ledger, rows: Rows | str) -> Context | None:
    """Put a place's rows in a ledger, as if it had just read them."""
    try:
        rows = _adapter().validate_json(rows) if isinstance(rows, str) else rows
    except ValidationError:
        return None  # The command may have no need of the row that is damaged.
    for row in filter(None, (rows.campaign, rows.scene, *rows.members, *rows.cast)):
        ledger.watch(row)
    return Context(rows.campaign, rows.scene, rows.last_entry or 0, rows.posts_owed, whole=True)


def repack(ledger: Ledger, here: Context, place: Place) -> Rows | None:
    """Return what `read` would find now that a ledger is stored, unless the place has another scene."""
    if here.scene is None or here.scene.channel_id != place.channel:
        return None
    return Rows(
        _copy(here.campaign),
        _copy(here.scene),
        [_copy(row) for row in ledger.held(MemberRow)],
        [_copy(row) for row in ledger.held(CharacterRow) if row.scene_id == here.scene.id],
        max([here.last_entry, *(row.number for row in ledger.held(EntryRow))]),
        here.posts_owed or any(row.address == place.channel for row in ledger.held(OutboxRow)),
    )


def _copy(row: Row) -> Row:
    return type(row)(**vars(row))
