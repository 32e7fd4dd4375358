"""Finding one user's rows, across campaigns."""

from sqlalchemy import Connection, func, select

from bot.store.removal import LIMBO
from bot.store.tables import campaigns, journal, members, outbox


def campaigns_of(connection: Connection, user: int, guild: int | None = None) -> list[int]:
    """Return the campaigns where a user has a seat, on one server or on all, oldest first."""
    query = (
        select(campaigns.c.id).join(members).where(members.c.user_id == user, campaigns.c.guild_id != LIMBO)
    )
    if guild:
        query = query.where(campaigns.c.guild_id == guild)
    return list(connection.scalars(query.order_by(campaigns.c.created_at)))


def time_zone(connection: Connection, user: int) -> str | None:
    """Return the time zone that a user has given, in any campaign."""
    zone: str | None = connection.scalar(select(func.max(members.c.time_zone)).filter_by(user_id=user))
    return zone


def set_time_zone(connection: Connection, user: int, zone: str) -> bool:
    """Note a user's time zone on each of their seats, and say whether they have any."""
    return bool(connection.execute(members.update().filter_by(user_id=user).values(time_zone=zone)).rowcount)


def entry_count(connection: Connection, campaign: int, member: str) -> int:
    """Count the journal entries that a member is the author of."""
    query = select(func.count()).select_from(journal).filter_by(campaign_id=campaign, member_id=member)
    return connection.scalar(query) or 0


def drop_direct_messages(connection: Connection, campaign: int, user: int) -> None:
    """Take a user's undelivered DMs out of the outbox."""
    connection.execute(outbox.delete().filter_by(campaign_id=campaign, address=user, direct=True))
