"""Finding the ordinary posts whose text is in a story, by their place or by their message."""

from collections import defaultdict
from collections.abc import Collection

from sqlalchemy import Connection, Text, and_, select, type_coerce

from bot.store.rows import Kind
from bot.store.tables import campaigns, journal, scenes

_STANDING = and_(
    journal.c.kind == Kind.PROSE,
    journal.c.prose != "",
    journal.c.message_id.is_not(None),
    type_coerce(journal.c.post, Text).contains('"origin":{'),
)
_IN_SCENE = and_(journal.c.campaign_id == scenes.c.campaign_id, journal.c.scene_id == scenes.c.id)


def places(connection: Connection, guild: int) -> list[int]:
    """Return the channels and threads of a server that hold some."""
    query = select(scenes.c.channel_id).join(campaigns).where(campaigns.c.guild_id == guild)
    holds_some = select(journal.c.number).where(_IN_SCENE, _STANDING).exists()
    return list(connection.scalars(query.where(scenes.c.channel_id.is_not(None), holds_some).distinct()))


def latest(connection: Connection, channel: int, before: int | None, count: int) -> dict[int, int]:
    """Return the messages of a place's last posts, each with its checksum."""
    query = select(journal.c.message_id, journal.c.post).join(scenes, _IN_SCENE)
    query = query.where(scenes.c.channel_id == channel, _STANDING)
    if before:
        query = query.where(journal.c.message_id < before)
    found = connection.execute(query.order_by(journal.c.message_id.desc()).limit(count))
    return {message: post.origin.checksum for message, post in found}


def held_by(connection: Connection, messages: Collection[int]) -> dict[int, list[int]]:
    """Return the numbers of the posts that some messages hold, by campaign."""
    query = select(journal.c.campaign_id, journal.c.number).where(
        journal.c.message_id.in_(messages), _STANDING
    )
    found = defaultdict(list)
    for campaign, number in connection.execute(query):
        found[campaign].append(number)
    return found
