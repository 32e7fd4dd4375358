"""Reading the journal as a story: what a member has missed in a scene, and when each scene last moved."""

from collections.abc import Collection
from datetime import datetime

from sqlalchemy import ColumnElement, Text, case, func, or_, select, type_coerce
from sqlalchemy.orm import Session

from bot.store.bulk import Stored
from bot.store.history import LIGHT_COLUMNS
from bot.store.rows import Kind, MemberRow, SceneRow
from bot.store.tables import journal

_TOLD = (Kind.SCENE, Kind.DECLARATION, Kind.REPORT, Kind.PROSE, Kind.ROLL, Kind.EVENT, Kind.NOTE)
_WRITTEN = (Kind.DECLARATION, Kind.PROSE)
_READERS = type_coerce(journal.c.readers, Text)
_UNDECODED = [
    type_coerce(column, Text).label(column.name) if column.name in ("post", "readers") else column
    for column in LIGHT_COLUMNS
]


def last_written(session: Session, member: MemberRow) -> dict[str, int]:
    """Return a member's last post with prose in each scene where they have played, or 0 if it had none."""
    query = (
        select(journal.c.scene_id, func.max(case((journal.c.prose != "", journal.c.number), else_=0)))
        .filter_by(campaign_id=member.campaign_id, member_id=member.id)
        .where(journal.c.kind.in_(_WRITTEN))
    )
    return dict(session.execute(query.group_by(journal.c.scene_id)).all())


def last_moved(session: Session, campaign: int) -> dict[str, datetime]:
    """Return when each scene's story last had anything added."""
    query = select(journal.c.scene_id, func.max(journal.c.at)).filter_by(campaign_id=campaign)
    query = query.where(journal.c.kind.in_(_TOLD)).group_by(journal.c.scene_id)
    return dict(session.execute(query).all())


def changed_since(scene: SceneRow, number: int) -> ColumnElement[bool]:
    """Pick a scene's entries that were made or changed after one."""
    return (journal.c.scene_id == scene.id) & ((journal.c.number > number) | (journal.c.revised > number))


def last_rounds(scene: SceneRow, count: int) -> ColumnElement[bool]:
    """Pick the entries of a scene's open round, and of some rounds before it. A batch counts as one."""
    past = journal.alias()
    rounds = select(past.c.round).filter_by(campaign_id=scene.campaign_id, scene_id=scene.id)
    rounds = rounds.where(past.c.round < scene.round).distinct().order_by(past.c.round.desc()).limit(count)
    return (journal.c.scene_id == scene.id) & ((journal.c.round >= scene.round) | journal.c.round.in_(rounds))


def latest(
    session: Session, reader: MemberRow, picks: Collection[ColumnElement[bool]], count: int
) -> list[Stored]:
    """Return the last picked entries that a member may read, newest first. Decoding them is for a thread."""
    query = select(*_UNDECODED).where(journal.c.campaign_id == reader.campaign_id, or_(False, *picks))
    if not reader.narrator:
        query = query.where(_READERS.is_(None) | _READERS.contains(f'"{reader.id}"'))
    query = query.where(journal.c.kind.in_(_TOLD)).order_by(journal.c.number.desc()).limit(count)
    return [dict(row) for row in session.execute(query).mappings()]
