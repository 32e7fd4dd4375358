"""Reading the journal as a story: what a member has missed in a scene, and when each scene last moved."""

import json
from collections.abc import Collection, Iterator
from datetime import datetime

from sqlalchemy import ColumnElement, Text, case, func, or_, select, tuple_, type_coerce
from sqlalchemy.orm import Session

from bot.store.bulk import Stored
from bot.store.documents import Role
from bot.store.history import LIGHT_COLUMNS
from bot.store.rows import Kind, MemberRow, SceneRow
from bot.store.tables import journal, scenes

_TOLD = (Kind.SCENE, Kind.DECLARATION, Kind.REPORT, Kind.PROSE, Kind.ROLL, Kind.EVENT, Kind.NOTE)
_WRITTEN = (Kind.DECLARATION, Kind.PROSE)
_PAGE = 200
_UNDECODED = [
    type_coerce(column, Text).label(column.name) if column.name in ("post", "readers") else column
    for column in LIGHT_COLUMNS
]


def last_turns(session: Session, member: MemberRow) -> dict[str, int]:
    """Return a member's last written turn in each scene where they have played, or 0 if there is none.

    Prose that declares nothing may be "What did I miss?", so it is a turn only once its round is over.
    """
    own = journal.alias()
    declared = select(own.c.scene_id, own.c.round).filter_by(
        campaign_id=member.campaign_id, member_id=member.id, kind=Kind.DECLARATION
    )
    is_played = (journal.c.round < scenes.c.round) | tuple_(journal.c.scene_id, journal.c.round).in_(declared)
    turn = case(((journal.c.prose != "") & is_played, journal.c.number), else_=0)
    query = (
        select(journal.c.scene_id, func.max(turn))
        .join(scenes, (scenes.c.campaign_id == journal.c.campaign_id) & (scenes.c.id == journal.c.scene_id))
        .where(journal.c.campaign_id == member.campaign_id, journal.c.member_id == member.id)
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


def onward(scene: SceneRow, number: int) -> ColumnElement[bool]:
    """Pick a scene's entries from one on."""
    return (journal.c.scene_id == scene.id) & (journal.c.number >= number)


def in_order(
    session: Session, campaign: int, picks: Collection[ColumnElement[bool]], start: int = 0
) -> Iterator[Stored]:
    """Yield the picked entries from one on, a page at a time. Their posts are left to decode."""
    query = select(*_UNDECODED).where(journal.c.campaign_id == campaign, or_(False, *picks))
    query = query.where(journal.c.kind.in_(_TOLD)).order_by(journal.c.number).limit(_PAGE)
    while found := session.execute(query.where(journal.c.number >= start)).mappings().all():
        yield from map(dict, found)
        start = found[-1]["number"] + 1


def landmarks() -> ColumnElement[bool]:
    """Pick the entries that open a scene, and those that may be a decision."""
    decides = type_coerce(journal.c.post, Text).contains(f'"role":"{Role.DECISION}"')
    return (journal.c.kind == Kind.SCENE) | ((journal.c.kind == Kind.EVENT) & decides)


def beginnings(session: Session, campaign: int) -> dict[str, int]:
    """Return the first public entry of each scene's story."""
    query = select(journal.c.scene_id, func.min(journal.c.number)).filter_by(campaign_id=campaign)
    query = query.where(journal.c.kind.in_(_TOLD), journal.c.readers.is_(None))
    return dict(session.execute(query.group_by(journal.c.scene_id)).all())


def readers_of(stored: Stored) -> list[str] | None:
    """Return an entry's readers, without decoding the rest."""
    return json.loads(stored["readers"]) if stored["readers"] else None
