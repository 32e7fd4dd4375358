"""Reading a campaign's rows. Each statement is a hop to the driver's thread, so a command makes few."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeAlias

from sqlalchemy import ColumnElement, Select, and_, bindparam, exists, func, select

from bot.store.ledger import Ledger
from bot.store.rows import (
    CampaignRow,
    CharacterRow,
    DraftRow,
    MemberRow,
    PlaceRow,
    PortraitRow,
    SceneRow,
    Status,
)
from bot.store.tables import (
    campaigns,
    characters,
    drafts,
    journal,
    members,
    outbox,
    places,
    portraits,
    scenes,
    tracks,
)

Query: TypeAlias = Select[*tuple[Any, ...]]


class Place(NamedTuple):
    """A channel or a thread, and the channel or forum above it if it has one."""

    channel: int
    parent: int | None


def bound_campaign(channel: ColumnElement[int], parent: ColumnElement[int]) -> ColumnElement[int]:
    """Select the campaign that covers a place, the most specific binding first."""
    bound = select(places.c.campaign_id).correlate_except(places)
    return func.coalesce(
        *(bound.where(places.c.channel_id == one).scalar_subquery() for one in (channel, parent))
    )


def scene_in(channel: ColumnElement[int]) -> ColumnElement[bool]:
    """Join a campaign to its scene in a channel."""
    return and_(scenes.c.campaign_id == campaigns.c.id, scenes.c.channel_id == channel)


def posts_owed(channel: ColumnElement[int]) -> ColumnElement[bool]:
    """Select whether a campaign has posts waiting for a channel."""
    return exists().where(outbox.c.campaign_id == campaigns.c.id, outbox.c.address == channel)


LAST_ENTRY = (
    select(func.max(journal.c.number)).where(journal.c.campaign_id == campaigns.c.id).scalar_subquery()
)

_CAMPAIGN = bindparam("campaign", type_=campaigns.c.id.type)
_CHANNEL = bindparam("channel", type_=places.c.channel_id.type)
_BOUND_CAMPAIGN = bound_campaign(_CHANNEL, bindparam("parent", type_=places.c.channel_id.type))
_CONTEXT = select(LAST_ENTRY, posts_owed(_CHANNEL), campaigns, scenes).outerjoin_from(
    campaigns, scenes, scene_in(_CHANNEL)
)
_CONTEXT_BY_PLACE = _CONTEXT.where(campaigns.c.id == _BOUND_CAMPAIGN)
_CONTEXT_BY_ID = _CONTEXT.where(campaigns.c.id == _CAMPAIGN)
_MEMBERS = select(members).where(members.c.campaign_id == _CAMPAIGN)
_PORTRAIT = select(portraits).filter_by(campaign_id=_CAMPAIGN, character_id=bindparam("wanted"))


def _characters(condition: ColumnElement[bool]) -> Query:
    query: Query = select(tracks.c.name, tracks.c.value, characters).outerjoin_from(characters, tracks)
    return query.where(characters.c.campaign_id == _CAMPAIGN, condition)


_CAST = _characters(characters.c.scene_id == bindparam("wanted"))
_ROSTER = _characters(characters.c.status != Status.RETIRED)
_OWNED = _characters(
    (characters.c.owner == bindparam("wanted")) | (characters.c.borrower == bindparam("wanted"))
)
_ONE = _characters(characters.c.id == bindparam("wanted"))
_SOME = _characters(characters.c.id.in_(bindparam("wanted", expanding=True)))
_NAMES = (
    select(characters.c.id, characters.c.name)
    .where(characters.c.campaign_id == _CAMPAIGN, characters.c.status != Status.RETIRED)
    .order_by(characters.c.scene_id.is_distinct_from(bindparam("wanted")), characters.c.number)
)


@dataclass(frozen=True, slots=True)
class Context:
    """What a place leads to."""

    campaign: CampaignRow
    scene: SceneRow | None
    last_entry: int
    posts_owed: bool = False
    whole: bool = False
    """The campaign's members and the scene's cast are in the ledger too."""


def context_at(ledger: Ledger, channel: int, parent: int | None, *, lock: bool) -> Context | None:
    """Return the campaign that covers a place, and the place's scene."""
    place = {"channel": channel, "parent": parent}
    if lock:
        _lock(ledger, _BOUND_CAMPAIGN, place)
    return _context(ledger, _CONTEXT_BY_PLACE, place)


def context_of(ledger: Ledger, campaign: int, channel: int | None, *, lock: bool) -> Context | None:
    """Return a campaign, and its scene in a channel."""
    wanted = {"campaign": campaign, "channel": channel}
    if lock:
        _lock(ledger, _CAMPAIGN, wanted)
    return _context(ledger, _CONTEXT_BY_ID, wanted)


def lock_campaign(ledger: Ledger, campaign: int) -> None:
    """Take a campaign's turn to write, without reading it."""
    _lock(ledger, _CAMPAIGN, {"campaign": campaign})


def _lock(ledger: Ledger, campaign: ColumnElement[Any], parameters: dict[str, Any]) -> None:
    """Make a campaign's writers take turns. On SQLite, all writers already do."""
    if ledger.connection.dialect.name != "sqlite":
        row = select(campaigns.c.id).where(campaigns.c.id == campaign).with_for_update()
        ledger.connection.execute(row, parameters)


def _context(ledger: Ledger, query: Query, parameters: dict[str, Any]) -> Context | None:
    found = ledger.connection.execute(query, parameters).first()
    if found is None:
        return None
    last_entry, owed, *values = found
    campaign, scene = values[: len(campaigns.c)], values[len(campaigns.c) :]
    here = ledger.watch(SceneRow(*scene)) if scene[0] is not None else None
    return Context(ledger.watch(CampaignRow(*campaign)), here, last_entry or 0, owed)


def load_members(ledger: Ledger, campaign: int) -> None:
    """Read a campaign's members into the ledger."""
    for row in ledger.connection.execute(_MEMBERS, {"campaign": campaign}):
        ledger.watch(MemberRow(*row))


def load_scenes(ledger: Ledger, campaign: int, scene: str | None = None) -> None:
    """Read a campaign's scenes into the ledger, or just one."""
    query = select(scenes).filter_by(campaign_id=campaign, **({"id": scene} if scene else {}))
    for row in ledger.connection.execute(query):
        ledger.watch(SceneRow(*row))


def load_cast(ledger: Ledger, campaign: int, scene: str) -> None:
    """Read a scene's characters into the ledger."""
    _load_characters(ledger, _CAST, campaign, scene)


def load_roster(ledger: Ledger, campaign: int) -> None:
    """Read every character that is not retired into the ledger."""
    _load_characters(ledger, _ROSTER, campaign, None)


def load_owned(ledger: Ledger, campaign: int, member: str) -> None:
    """Read the characters that a member owns or borrows into the ledger, retired ones too."""
    _load_characters(ledger, _OWNED, campaign, member)


def load_character(ledger: Ledger, campaign: int, character: str) -> None:
    """Read one character into the ledger, if it exists."""
    _load_characters(ledger, _ONE, campaign, character)


def load_some(ledger: Ledger, campaign: int, some: Sequence[str]) -> None:
    """Read some characters into the ledger."""
    _load_characters(ledger, _SOME, campaign, some)


def names(ledger: Ledger, campaign: int, scene: str) -> Sequence[tuple[str, str]]:
    """Return the id and the name of every character that is not retired, one scene's first."""
    return ledger.connection.execute(_NAMES, {"campaign": campaign, "wanted": scene}).all()


def _load_characters(ledger: Ledger, query: Query, campaign: int, wanted: Sequence[str] | None) -> None:
    found: dict[str, tuple[Sequence[Any], dict[str, int]]] = {}
    for name, value, *values in ledger.connection.execute(query, {"campaign": campaign, "wanted": wanted}):
        _, its_tracks = found.setdefault(values[1], (values, {}))
        if name is not None:
            its_tracks[name] = value
    for fields, its_tracks in found.values():
        row = CharacterRow(*fields)
        row.tracks = its_tracks
        ledger.watch(row)


def places_of(ledger: Ledger, campaign: int) -> list[PlaceRow]:
    """Return the places bound to a campaign."""
    found = ledger.connection.execute(select(places).filter_by(campaign_id=campaign))
    return [ledger.watch(PlaceRow(*row)) for row in found]


def place(ledger: Ledger, channel: int) -> PlaceRow | None:
    """Return the binding of exactly this channel."""
    row = ledger.connection.execute(select(places).filter_by(channel_id=channel)).first()
    return ledger.watch(PlaceRow(*row)) if row else None


def portrait(ledger: Ledger, campaign: int, character: str) -> PortraitRow | None:
    """Return a character's portrait."""
    if held := ledger.find(PortraitRow, campaign, character):
        return held
    row = ledger.connection.execute(_PORTRAIT, {"campaign": campaign, "wanted": character}).first()
    return ledger.watch(PortraitRow(*row)) if row else None


def draft(ledger: Ledger, campaign: int, member: str) -> DraftRow | None:
    """Return what a member has waiting for confirmation."""
    row = ledger.connection.execute(select(drafts).filter_by(campaign_id=campaign, member_id=member)).first()
    return ledger.watch(DraftRow(*row)) if row else None
