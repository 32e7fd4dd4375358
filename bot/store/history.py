"""Reading the journal. Images and round records are large, so lists of entries leave them out."""

from collections.abc import Collection
from typing import Any

from sqlalchemy import Select, Text, case, select, type_coerce
from sqlalchemy.orm import Session

from bot.store.ordinary_posts import is_among_copies
from bot.store.rows import EntryRow, Kind, SceneRow
from bot.store.tables import journal, outbox

LIGHT_COLUMNS = [column for column in journal.c if column.name not in ("image", "record")]


def was_posted(session: Session, campaign: int, number: int) -> bool:
    """Say whether an entry has reached Discord, to its last message."""
    waiting = select(outbox).filter_by(campaign_id=campaign, entry=number).exists()
    query = select(journal.c.message_id).filter_by(campaign_id=campaign, number=number).where(~waiting)
    return bool(session.scalar(query))


def entries(session: Session, campaign: int, numbers: Collection[int]) -> list[EntryRow]:
    """Return some entries, oldest first."""
    query = select(*LIGHT_COLUMNS).order_by(journal.c.number)
    return _read(session, query, campaign, journal.c.number.in_(numbers))


def latest(session: Session, campaign: int, count: int, *, private: bool = False) -> list[EntryRow]:
    """Return the last entries that someone may be shown, or the last that are not public, oldest first."""
    query = select(*LIGHT_COLUMNS).order_by(journal.c.number.desc()).limit(count)
    if private:
        query = query.where(journal.c.readers.is_not(None))
    return _read(session, query, campaign, journal.c.kind != Kind.AUDIT)[::-1]


def notes(session: Session, campaign: int) -> list[EntryRow]:
    """Return the notes without their text, newest first."""
    query = select(*(column for column in LIGHT_COLUMNS if column.name != "prose"))
    return _read(session, query.order_by(journal.c.number.desc()), campaign, journal.c.kind == Kind.NOTE)


def report(session: Session, campaign: int, scene: str, round_number: int) -> EntryRow | None:
    """Return the latest report that begins at or before a round of a scene."""
    query = select(journal).order_by(journal.c.number.desc()).limit(1)
    wanted = (journal.c.scene_id == scene, journal.c.kind == Kind.REPORT, journal.c.round <= round_number)
    return next(iter(_read(session, query, campaign, *wanted)), None)


def from_round(session: Session, scene: SceneRow, round_number: int) -> list[EntryRow]:
    """Return a scene's entries from the start of a round on, oldest first.

    A report or a letter with no prose comes with a blank post: each correction adds a large one.
    """
    is_blank = journal.c.kind.in_((Kind.REPORT, Kind.LETTER)) & (journal.c.prose == "")
    post = type_coerce(case((is_blank, "{}"), else_=type_coerce(journal.c.post, Text)), journal.c.post.type)
    columns = (post.label("post") if column.name == "post" else column for column in LIGHT_COLUMNS)
    query = select(*columns).order_by(journal.c.number)
    wanted = (journal.c.scene_id == scene.id, journal.c.round >= round_number)
    return _read(session, query, scene.campaign_id, *wanted)


def of_message(session: Session, campaign: int, message: int) -> EntryRow | None:
    """Return the entry of a Discord message, which can be changed."""
    return session.scalar(select(EntryRow).filter_by(campaign_id=campaign, message_id=message).limit(1))


def of_any_part(session: Session, campaign: int, message: int) -> EntryRow | None:
    """Do the same, even for a later message of a post that a proxy bot split. This is slower."""
    copied = (
        select(EntryRow).filter_by(campaign_id=campaign, kind=Kind.PROSE).where(is_among_copies([message]))
    )
    return of_message(session, campaign, message) or session.scalar(copied.limit(1))


def _read(
    session: Session, query: Select[*tuple[Any, ...]], campaign: int, *conditions: Any
) -> list[EntryRow]:
    """Return copies for reading, which the session does not track."""
    found = session.execute(query.where(journal.c.campaign_id == campaign, *conditions))
    return [EntryRow(**row) for row in found.mappings()]
