"""What the bot has to do unasked, across campaigns: posts to deliver, and scenes whose time has come."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any, Self

from sqlalchemy import Connection, Select, and_, bindparam, select, union
from sqlalchemy.orm import Bundle, Session

from bot.store.history import LIGHT_COLUMNS
from bot.store.rows import EntryRow, OutboxRow
from bot.store.shards import Shards
from bot.store.tables import campaigns, facts, journal, outbox, places, scenes

_BATCH = 20
_WAITING: Select[OutboxRow, Any] = (
    select(OutboxRow, Bundle("entry", *LIGHT_COLUMNS))
    .join(journal)
    .where(OutboxRow.campaign_id == bindparam("campaign"), OutboxRow.address == bindparam("address"))
    .order_by(OutboxRow.number)
    .limit(_BATCH)
)


@dataclass(frozen=True, slots=True)
class Route:
    """One campaign's line of posts to one channel or user.

    A channel's reactions have a line of their own, so that they hold up no post. Its address is negative.
    """

    campaign: int
    address: int

    @classmethod
    def of(cls, post: OutboxRow) -> Self:
        """Return the route that a post takes."""
        return cls(post.campaign_id, post.address)

    @classmethod
    def for_reactions(cls, campaign: int, channel: int) -> Self:
        """Return the route of a channel's reactions."""
        return cls(campaign, -channel)

    @property
    def reacts_in(self) -> int | None:
        """The channel whose reactions it carries, unless it carries posts."""
        return -self.address if self.address < 0 else None


def unfinished_routes(connection: Connection, shards: Shards, guild: int | None = None) -> list[Route]:
    """Return every route with a post to send or a board to draw."""
    posts = select(outbox.c.campaign_id, outbox.c.address).join(
        campaigns, campaigns.c.id == outbox.c.campaign_id
    )
    stale = and_(scenes.c.revision != scenes.c.drawn_revision, scenes.c.channel_id.is_not(None))
    boards = select(scenes.c.campaign_id, scenes.c.channel_id).join(campaigns).where(stale)
    scope = [shards.condition(), *([campaigns.c.guild_id == guild] if guild else [])]
    return [Route(*row) for row in connection.execute(union(posts.where(*scope), boards.where(*scope)))]


def waiting(session: Session, route: Route) -> tuple[list[tuple[OutboxRow, EntryRow]], bool]:
    """Return a route's next posts in order, and whether there may be more."""
    found = session.execute(_WAITING, {"campaign": route.campaign, "address": route.address})
    posts = [(row, EntryRow(**entry._mapping)) for row, entry in found]
    return posts, len(posts) == _BATCH


def next_scenes(connection: Connection, shards: Shards, count: int) -> list[tuple[datetime, Route]]:
    """Return the scenes that are due soonest."""
    query = select(scenes.c.due_at, scenes.c.campaign_id, scenes.c.channel_id).join(campaigns)
    query = query.where(scenes.c.due_at.is_not(None), shards.condition()).order_by(scenes.c.due_at)
    return [(due, Route(*route)) for due, *route in connection.execute(query.limit(count))]


def read_places(connection: Connection) -> set[int]:
    """Return the places bound to the campaigns whose ordinary posts are read."""
    query = select(places.c.channel_id).join(campaigns).where(campaigns.c.posts_since.is_not(None))
    return set(connection.scalars(query))


def fact(connection: Connection, name: str) -> Any:
    """Return something that the bot remembered about itself."""
    return connection.scalar(select(facts.c.value).filter_by(name=name))


def remember(connection: Connection, name: str, value: str) -> None:
    """Remember something about the bot itself."""
    connection.execute(facts.delete().filter_by(name=name))
    connection.execute(facts.insert().values(name=name, value=value))
