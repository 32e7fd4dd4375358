"""A whole campaign, in pages.

Statements run on the event loop, so the journal crosses it as stored text. `decode` and `encode`, which
take the time, are for a thread.
"""

from collections import defaultdict
from collections.abc import AsyncIterator, Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, TypeAlias

from sqlalchemy import ColumnElement, Connection, Text, column, func, select, table
from sqlalchemy.orm import Session

from bot.store import sessions
from bot.store.base import Document
from bot.store.database import Database
from bot.store.rows import (
    AdventureRow,
    CampaignRow,
    CharacterRow,
    EntryRow,
    Kind,
    MemberRow,
    PortraitRow,
    SceneRow,
)
from bot.store.tables import characters, journal, portraits

Stored: TypeAlias = dict[str, Any]
"""A row whose documents are still JSON."""

PAGE = 100
_DOCUMENTS = {c.name: c.type for c in journal.c if isinstance(c.type, Document)}
_JOURNAL = table("journal", *(column(c.name, Text if c.name in _DOCUMENTS else c.type) for c in journal.c))


@dataclass(frozen=True, slots=True)
class Present:
    """A campaign as it stands, without its history."""

    campaign: CampaignRow
    members: list[MemberRow]
    characters: list[CharacterRow]
    scenes: list[SceneRow]
    prep: AdventureRow | None = None

    def casts(self) -> Mapping[str | None, list[CharacterRow]]:
        """Return each scene's characters, in order of creation."""
        casts = defaultdict(list)
        for row in sorted(self.characters, key=lambda row: row.number):
            casts[row.scene_id].append(row)
        return casts


def present(session: Session, campaign: CampaignRow) -> Present:
    """Read a campaign's members, scenes, adventure and characters, retired ones too."""

    def rows(model: type[sessions.R], order: str) -> list[sessions.R]:
        query = select(model).filter_by(campaign_id=campaign.id).order_by(model.__table__.c[order])
        return list(session.scalars(query))

    prep = session.get(AdventureRow, campaign.id)
    return Present(campaign, rows(MemberRow, "id"), rows(CharacterRow, "number"), rows(SceneRow, "id"), prep)


def add_rows(connection: Connection, rows: Sequence[Any]) -> None:
    """Insert new rows."""
    with sessions.open_session(connection) as session:
        session.add_all(rows)
        session.flush()


def add_portraits(connection: Connection, rows: Sequence[PortraitRow]) -> None:
    """Give portraits to characters that have none."""
    add_rows(connection, rows)
    for row in rows:
        owner = characters.update().filter_by(campaign_id=row.campaign_id, id=row.character_id)
        connection.execute(owner.values(has_portrait=True))


def portraits_of(connection: Connection, campaign: int, some: Collection[str]) -> list[PortraitRow]:
    """Return some characters' portraits."""
    query = select(portraits).filter_by(campaign_id=campaign).where(portraits.c.character_id.in_(some))
    return [PortraitRow(**row) for row in connection.execute(query).mappings()]


@dataclass(frozen=True, slots=True)
class Search:
    """Which of a campaign's entries to read, and which of their heavy columns to leave."""

    campaign: int
    kinds: Collection[Kind] = tuple(Kind)
    without: Collection[str] = ("image", "record")

    def page(
        self, connection: Connection, numbers: ColumnElement[bool], *, newest: bool = False
    ) -> list[Stored]:
        """Return the first page of the entries whose number meets a condition."""
        query = select(*(c for c in _JOURNAL.c if c.name not in self.without)).where(*self._scope(), numbers)
        query = query.order_by(NUMBER.desc() if newest else NUMBER).limit(PAGE)
        return [dict(row) for row in connection.execute(query).mappings()]

    def count(self, connection: Connection) -> int:
        """Count the entries."""
        return connection.scalar(select(func.count()).select_from(_JOURNAL).where(*self._scope())) or 0

    async def onward(self, database: Database, after: int = 0) -> AsyncIterator[list[Stored]]:
        """Yield the entries after one, oldest first. Each page is a transaction of its own."""
        while page := await database.read(partial(self.page, numbers=after < NUMBER)):
            yield page
            after = page[-1]["number"]

    async def backward(self, database: Database, before: int) -> AsyncIterator[list[Stored]]:
        """Yield the entries before one, newest first."""
        while page := await database.read(partial(self.page, numbers=before > NUMBER, newest=True)):
            yield page
            before = page[-1]["number"]

    def _scope(self) -> tuple[ColumnElement[bool], ...]:
        return _JOURNAL.c.campaign_id == self.campaign, _JOURNAL.c.kind.in_([*map(str, self.kinds)])


NUMBER = _JOURNAL.c.number


def decode(stored: Stored) -> EntryRow:
    """Return the entry that a stored row holds."""
    documents = {n: d.adapter.validate_json(stored[n]) for n, d in _DOCUMENTS.items() if stored.get(n)}
    return EntryRow(**stored | documents)


def encode(row: EntryRow) -> Stored:
    """Return an entry as it is stored."""
    values = row.values()
    held = ((name, document) for name, document in _DOCUMENTS.items() if values[name] is not None)
    return values | {name: document.adapter.dump_json(values[name]).decode() for name, document in held}


def add_entries(connection: Connection, rows: Sequence[Stored]) -> None:
    """Insert encoded entries."""
    if rows:
        connection.execute(_JOURNAL.insert(), rows)


def replace_entry(connection: Connection, old: Stored, new: Stored) -> bool:
    """Write what differs, unless the entry has been amended since it was read. Say whether it was written."""
    same = {name: old[name] for name in ("campaign_id", "number", "post", "prose")}
    changes = {name: new[name] for name in old if new[name] != old[name]}
    return connection.execute(_JOURNAL.update().filter_by(**same).values(changes)).rowcount == 1
