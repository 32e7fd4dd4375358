"""Reading the journal. Images and round records are large, so they are read only when asked for."""

from collections.abc import Collection
from typing import Any

from sqlalchemy import bindparam, select

from bot.store.ledger import Ledger
from bot.store.queries import Query
from bot.store.rows import EntryRow, Kind
from bot.store.tables import journal

LIGHT_COLUMNS = [column for column in journal.c if column.name not in ("image", "record")]
_ONE: dict[str, Any] = {"campaign_id": bindparam("campaign"), "number": bindparam("number")}
_LIGHT_ENTRY, _WHOLE_ENTRY = select(*LIGHT_COLUMNS).filter_by(**_ONE), select(journal).filter_by(**_ONE)


def entry(ledger: Ledger, campaign: int, number: int, *, whole: bool = False) -> EntryRow | None:
    """Return one entry, which the ledger then watches."""
    query = _WHOLE_ENTRY if whole else _LIGHT_ENTRY
    found = ledger.connection.execute(query, {"campaign": campaign, "number": number}).first()
    return ledger.watch(EntryRow(*found)) if found else None


def entries(ledger: Ledger, campaign: int, numbers: Collection[int]) -> list[EntryRow]:
    """Return some entries, oldest first."""
    query = select(*LIGHT_COLUMNS).order_by(journal.c.number)
    return _read(ledger, query, campaign, journal.c.number.in_(numbers))


def latest(ledger: Ledger, campaign: int, count: int, *, private: bool = False) -> list[EntryRow]:
    """Return the last entries that someone may be shown, or the last that are not public, oldest first."""
    query = select(*LIGHT_COLUMNS).order_by(journal.c.number.desc()).limit(count)
    if private:
        query = query.where(journal.c.readers.is_not(None))
    return _read(ledger, query, campaign, journal.c.kind != Kind.AUDIT)[::-1]


def report(ledger: Ledger, campaign: int, scene: str, round_number: int) -> EntryRow | None:
    """Return the latest report that begins at or before a round of a scene."""
    query = select(journal).order_by(journal.c.number.desc()).limit(1)
    wanted = (journal.c.scene_id == scene, journal.c.kind == Kind.REPORT, journal.c.round <= round_number)
    return next(iter(_read(ledger, query, campaign, *wanted)), None)


def has_message(ledger: Ledger, campaign: int, message: int) -> bool:
    """Say whether a Discord message is already in the journal."""
    query = select(journal.c.number).filter_by(campaign_id=campaign, message_id=message).limit(1)
    return ledger.connection.scalar(query) is not None


def _read(ledger: Ledger, query: Query, campaign: int, *conditions: Any) -> list[EntryRow]:
    found = ledger.connection.execute(query.where(journal.c.campaign_id == campaign, *conditions))
    return [EntryRow(*row) for row in found]
