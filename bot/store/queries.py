"""Reading a campaign's rows. Each statement is a hop to the driver's thread, so a command makes few."""

from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from sqlalchemy import (
    BigInteger,
    Integer,
    and_,
    bindparam,
    exists,
    func,
    literal_column,
    or_,
    select,
    union_all,
)
from sqlalchemy.orm import Session, defer

from bot.store import sessions
from bot.store.rows import (
    CampaignRow,
    CharacterRow,
    DraftRow,
    EntryRow,
    IllustrationRow,
    MemberRow,
    OutboxRow,
    PlaceRow,
    PortraitRow,
    SceneRow,
    Status,
    VoiceRow,
)
from rules.character import PARTY

# The statements that every command runs are built once.
_CAMPAIGN, _CHANNEL, _PARENT = (
    bindparam(name, type_=BigInteger) for name in ("campaign", "channel", "parent")
)
_BOUND = (
    select(PlaceRow.campaign_id).filter_by(channel_id=one).correlate(None) for one in (_CHANNEL, _PARENT)
)
_WANTED = func.coalesce(_CAMPAIGN, *(campaign.scalar_subquery() for campaign in _BOUND))
_LOCK = select(CampaignRow.id).filter_by(id=_WANTED).with_for_update()
_HERE = and_(SceneRow.campaign_id == _WANTED, SceneRow.channel_id == _CHANNEL)
_SCENE_HERE = select(SceneRow.id).where(_HERE).correlate(None).scalar_subquery()
_LAST_ENTRY = select(func.max(EntryRow.number)).filter_by(campaign_id=CampaignRow.id).scalar_subquery()
_BACKLOG = exists().where(OutboxRow.campaign_id == CampaignRow.id, OutboxRow.address == _CHANNEL)
_PART = union_all(*(select(literal_column(n, Integer).label("part")) for n in "1234")).subquery().c.part
# Each names the campaign, so that each is found by its own index.
_IN_CAST = and_(CharacterRow.campaign_id == _WANTED, CharacterRow.scene_id == _SCENE_HERE)
_IS_PARTY = and_(CharacterRow.campaign_id == _WANTED, CharacterRow.id == PARTY)
_OPENING = (
    select(CampaignRow, SceneRow, func.coalesce(_LAST_ENTRY, 0), _BACKLOG, MemberRow, CharacterRow)
    .add_columns(PlaceRow.channel_id)
    .select_from(_PART.table)
    .outerjoin(CampaignRow, and_(_PART == 1, CampaignRow.id == _WANTED))
    .outerjoin(SceneRow, and_(_PART == 1, _HERE))
    .outerjoin(MemberRow, and_(_PART == 2, MemberRow.campaign_id == _WANTED))
    .outerjoin(CharacterRow, and_(_PART == 3, or_(_IN_CAST, _IS_PARTY)))
    .outerjoin(PlaceRow, and_(_PART == 4, PlaceRow.campaign_id == _WANTED))
)
"""One row for the campaign and its scene, and one for each member, character at hand and bound place.

Joined to each other in the usual way, they would be repeated, and their documents decoded each time.
"""
_CHARACTERS = select(CharacterRow).filter_by(campaign_id=_CAMPAIGN)
_CAST = _CHARACTERS.filter_by(scene_id=bindparam("scene"))


class Located(NamedTuple):
    """A campaign, as one channel finds it."""

    campaign: CampaignRow
    scene: SceneRow | None = None
    members: Iterable[MemberRow] = ()
    cast: Iterable[CharacterRow] = ()
    """With the party, which every board shows."""
    last_entry: int = 0
    has_backlog: bool = False
    """Some of its posts have yet to reach that channel."""
    bound: Sequence[int] = ()
    """The places that are bound to it."""


def locate(
    session: Session, channel: int, parent: int | None = None, *, campaign: int | None = None, lock: bool
) -> Located | None:
    """Return a campaign by its id or, with none, the one bound to a channel or else to its parent."""
    if lock:
        lock_campaign(session, campaign, channel, parent)
    rows = session.execute(_OPENING, {"campaign": campaign, "channel": channel, "parent": parent}).all()
    members = [row.MemberRow for row in rows if row.MemberRow]
    cast = [row.CharacterRow for row in rows if row.CharacterRow]
    bound = [row.channel_id for row in rows if row.channel_id]
    for found, scene, last_entry, has_backlog, *_ in rows:
        if found:
            return Located(found, scene, members, cast, last_entry, has_backlog, bound)
    return None


def lock_campaign(
    session: Session, campaign: int | None, channel: int | None = None, parent: int | None = None
) -> None:
    """Make a campaign's writers take turns. On SQLite, all writers already do."""
    if session.get_bind().dialect.name != "sqlite":
        session.execute(_LOCK, {"campaign": campaign, "channel": channel, "parent": parent})


def scenes(session: Session, campaign: int) -> Sequence[SceneRow]:
    """Return a campaign's scenes."""
    return session.scalars(select(SceneRow).filter_by(campaign_id=campaign)).all()


def scene_places(session: Session, campaign: int) -> dict[str, int | None]:
    """Return each scene's `place`, without reading the scenes."""
    place = func.coalesce(SceneRow.channel_id, SceneRow.read_in)
    return dict(session.execute(select(SceneRow.id, place).where(SceneRow.campaign_id == campaign)).all())


def scenes_left_out(session: Session, campaign: int) -> frozenset[str]:
    """Return the ids of the scenes that are no part of the story."""
    return frozenset(session.scalars(select(SceneRow.id).filter_by(campaign_id=campaign, left_out=True)))


def cast(session: Session, campaign: int, scene: str) -> Sequence[CharacterRow]:
    """Return a scene's characters."""
    return session.scalars(_CAST, {"campaign": campaign, "scene": scene}).all()


def scenes_with_heroes(session: Session, campaign: int) -> set[str | None]:
    """Return the scenes that have a player's character in them."""
    return set(session.scalars(select(CharacterRow.scene_id).filter_by(campaign_id=campaign, npc=False)))


def roster(session: Session, campaign: int) -> Sequence[CharacterRow]:
    """Return every character that is not retired. Sheets are large, and read only when used."""
    query = _CHARACTERS.where(CharacterRow.status != Status.RETIRED).options(defer(CharacterRow.sheet))
    return session.scalars(query, {"campaign": campaign}).all()


def owned(session: Session, campaign: int, member: str) -> Sequence[CharacterRow]:
    """Return the characters that a member owns or borrows, retired ones too."""
    query = _CHARACTERS.where(or_(CharacterRow.owner == member, CharacterRow.borrower == member))
    return session.scalars(query, {"campaign": campaign}).all()


def hero_ids(session: Session, campaign: int) -> Sequence[str]:
    """Return the id of every player's character, retired ones too, in order of creation."""
    query = select(CharacterRow.id).filter_by(campaign_id=campaign, npc=False).order_by(CharacterRow.number)
    return session.scalars(query.where(CharacterRow.id != PARTY)).all()


def characters(session: Session, campaign: int, ids: Collection[str]) -> Sequence[CharacterRow]:
    """Return some characters."""
    return session.scalars(_CHARACTERS.where(CharacterRow.id.in_(ids)), {"campaign": campaign}).all()


def character_ids(session: Session, campaign: int) -> Sequence[str]:
    """Return the id of every character, retired ones too, in order of creation."""
    query = select(CharacterRow.id).filter_by(campaign_id=campaign).where(CharacterRow.id != PARTY)
    return session.scalars(query.order_by(CharacterRow.number)).all()


def names(session: Session, campaign: int, scene: str) -> Sequence[tuple[str, str]]:
    """Return the id and the name of every character that is not retired, one scene's first."""
    query = (
        select(CharacterRow.id, CharacterRow.name)
        .where(CharacterRow.campaign_id == campaign, CharacterRow.status != Status.RETIRED)
        .where(CharacterRow.id != PARTY)
        .order_by(CharacterRow.scene_id.is_distinct_from(scene), CharacterRow.number)
    )
    return session.execute(query).all()


def places_of(session: Session, campaign: int) -> Sequence[PlaceRow]:
    """Return the places bound to a campaign."""
    return session.scalars(select(PlaceRow).filter_by(campaign_id=campaign)).all()


def place(session: Session, channel: int) -> PlaceRow | None:
    """Return the binding of exactly this channel."""
    return sessions.get(session, PlaceRow, channel_id=channel)


def portrait(session: Session, campaign: int, character: str) -> PortraitRow | None:
    """Return a character's portrait."""
    return sessions.get(session, PortraitRow, campaign_id=campaign, character_id=character)


def voice_portrait(session: Session, campaign: int, voice: str) -> bytes | None:
    """Return the portrait of a name with no sheet."""
    return session.scalar(select(VoiceRow.png).filter_by(campaign_id=campaign, id=voice))


def illustration(session: Session, entry: EntryRow) -> IllustrationRow | None:
    """Return an entry's picture."""
    key = {"campaign_id": entry.campaign_id, "entry": entry.number}
    return sessions.get(session, IllustrationRow, **key) if entry.post.illustrated else None


def draft(session: Session, campaign: int, member: str) -> DraftRow | None:
    """Return what a member has waiting for confirmation."""
    return sessions.get(session, DraftRow, campaign_id=campaign, member_id=member)
