"""Copying every row from one database into another, of either kind."""

from collections.abc import AsyncIterator, Callable, Sequence
from typing import Any, TypeAlias

from sqlalchemy import URL, Connection, MetaData, Row, String, Table, func, select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.store import tables
from bot.store.database import is_sqlite
from bot.store.upkeep.access import describe, explained, file_of, reading, writing
from bot.store.upkeep.revisions import create, require_revision, require_sound, revision_of
from rules.text import Refusal

Progress: TypeAlias = Callable[[float], None]
"""Told the share of the work that is done, from 0 to 1."""

_BATCH = 200
_VERSION_TABLE = "alembic_version"
_FORMER_TABLES = ("tracks",)
"""Those that only earlier revisions have."""


def unwatched(share: float) -> None:
    """Take no notice of progress."""


async def transfer(source: URL, target: URL, progress: Progress = unwatched, *, replace: bool = False) -> int:
    """Copy and compare every row in one transaction, and count them. The target must have no campaign."""
    async with reading(source) as origin:
        await origin.run_sync(require_sound)
        revision = await origin.run_sync(require_revision)
        if is_sqlite(target) and file_of(target).exists():
            async with reading(target) as untouched:
                await untouched.run_sync(_require_room, replace)
        async with writing(target) as copy:
            await copy.run_sync(_require_room, replace)
            await copy.run_sync(_rebuild, revision)
            return await _fill(origin, copy, progress)


def _require_room(connection: Connection, replace: bool) -> None:
    if revision_of(connection) and not replace and connection.scalar(select(tables.campaigns.c.id).limit(1)):
        raise Refusal("transfer-not-empty", database=describe(connection.engine.url))


def _rebuild(connection: Connection, revision: str) -> None:
    """Give the target empty tables of the source's revision, which may be older than its own."""
    present = MetaData()
    ours = {_VERSION_TABLE, *_FORMER_TABLES, *tables.metadata.tables}
    present.reflect(connection, only=lambda name, _: name in ours)
    present.drop_all(connection)
    create(connection, revision)


def _reflect(connection: Connection) -> dict[str, Table]:
    """Return the tables as they are stored, parents first, so that documents are copied as plain text."""
    found = MetaData()
    found.reflect(connection, only=lambda name, _: name != _VERSION_TABLE)
    return {table.name: table for table in found.sorted_tables}


async def _fill(origin: AsyncConnection, copy: AsyncConnection, progress: Progress) -> int:
    sources, targets = await origin.run_sync(_reflect), await copy.run_sync(_reflect)
    pairs = [(sources[name], table) for name, table in targets.items() if name in sources]
    total = sum([await origin.scalar(select(func.count()).select_from(table)) or 0 for table, _ in pairs])
    done = 0
    for step in (_copy_table, _compare_table):
        for source, target in pairs:
            async for count in step(origin, source, copy, target):
                done += count
                progress(done / (2 * total))
    return total


async def _copy_table(
    origin: AsyncConnection, source: Table, copy: AsyncConnection, target: Table
) -> AsyncIterator[int]:
    async for rows in _batches(origin, source):
        await copy.execute(target.insert(), [row._asdict() for row in rows])
        yield len(rows)


async def _compare_table(
    origin: AsyncConnection, source: Table, copy: AsyncConnection, target: Table
) -> AsyncIterator[int]:
    expected, found = _batches(origin, source), _batches(copy, target)
    while (rows := await anext(expected, None)) == await anext(found, None):
        if rows is None:
            return
        yield len(rows)
    raise Refusal("transfer-differs", table=source.name)


async def _batches(connection: AsyncConnection, table: Table) -> AsyncIterator[Sequence[Row[Any]]]:
    """Read a table in an order that both kinds of database agree on, whatever the server's locale."""
    by_bytes = "BINARY" if connection.dialect.name == "sqlite" else "C"
    order = [key.collate(by_bytes) if isinstance(key.type, String) else key for key in table.primary_key]
    query = select(*sorted(table.c, key=lambda column: column.name)).order_by(*order)
    with explained(connection.engine.url):
        async for rows in (await connection.stream(query)).partitions(_BATCH):
            yield rows
