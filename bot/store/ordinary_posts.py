"""Finding the ordinary posts whose text is in a story, by their place or by their message."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, Text, and_, or_, select, type_coerce

from bot.store.rows import Kind
from bot.store.tables import campaigns, journal, members, scenes

_POST = type_coerce(journal.c.post, Text)
_STANDING = and_(
    journal.c.kind == Kind.PROSE,
    journal.c.prose != "",
    journal.c.message_id.is_not(None),
    _POST.contains('"origin":{'),
)
_IN_SCENE = and_(journal.c.campaign_id == scenes.c.campaign_id, journal.c.scene_id == scenes.c.id)
_BY_MEMBER = and_(journal.c.campaign_id == members.c.campaign_id, journal.c.member_id == members.c.id)


class Held(NamedTuple):
    """A post, and the messages that hold it."""

    campaign: int
    number: int
    user: int
    prose: str
    checksums: Mapping[int, int]
    """By message, in order."""
    is_proxied: bool

    @property
    def first(self) -> int:
        """Its first message."""
        return next(iter(self.checksums))


def places(connection: Connection, guild: int) -> list[int]:
    """Return the channels and threads of a server that hold some."""
    query = select(scenes.c.channel_id).join(campaigns).where(campaigns.c.guild_id == guild)
    holds_some = select(journal.c.number).where(_IN_SCENE, _STANDING).exists()
    return list(connection.scalars(query.where(scenes.c.channel_id.is_not(None), holds_some).distinct()))


def latest(connection: Connection, channel: int, before: int | None, count: int) -> list[Held]:
    """Return a place's last posts, or those that begin before a message, the latest first."""
    return _find(connection, channel, *([journal.c.message_id < before] if before else []), count=count)


def held_by(connection: Connection, channel: int, messages: Collection[int]) -> list[Held]:
    """Return the posts that some messages of a place hold, in whole or in part."""
    found = _find(connection, channel, journal.c.message_id.in_(messages))
    if rest := set(messages).difference(*(post.checksums for post in found)):
        found += _find(connection, channel, is_among_copies(rest), journal.c.message_id.not_in(messages))
    return found


def is_among_copies(messages: Collection[int]) -> ColumnElement[bool]:
    """Pick the posts that have one of some messages as a copy. Only a post's first message has an index."""
    return or_(*(_POST.contains(f'"{message}":') for message in messages))


def _find(
    connection: Connection, channel: int, *conditions: ColumnElement[bool], count: int | None = None
) -> list[Held]:
    query = select(*journal.c["campaign_id", "number", "prose", "message_id", "post"], members.c.user_id)
    query = query.select_from(journal.join(scenes, _IN_SCENE).outerjoin(members, _BY_MEMBER))
    query = query.where(scenes.c.channel_id == channel, _STANDING, *conditions)
    found = []
    for row in connection.execute(query.order_by(journal.c.message_id.desc()).limit(count)):
        origin = row.post.origin
        checksums = origin.copies or {row.message_id: origin.checksum}
        found.append(
            Held(row.campaign_id, row.number, row.user_id or 0, row.prose, checksums, bool(origin.copies))
        )
    return found
