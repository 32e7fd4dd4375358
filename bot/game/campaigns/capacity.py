"""Holding a server to its quota. Only new campaigns and uploads are refused: play always goes on."""

from bot.game.core.context import Transaction
from bot.store import usage
from bot.store.limits import MEGABYTE
from rules.text import Refusal


def require_campaign_room(transaction: Transaction, guild: int) -> None:
    """Refuse one more campaign on a server that has its share."""
    limit = transaction.services.quota.campaigns
    if limit and usage.campaign_count(transaction.session.connection(), guild) >= limit:
        raise Refusal("quota-campaigns", limit=limit)


def require_space(transaction: Transaction, more: int = 0, arriving: int | None = None) -> None:
    """Refuse what would take the caller's server past its share. This is slow, so keep it out of writes."""
    limit, guild = transaction.services.quota.megabytes, transaction.caller.guild_id
    if limit and guild:
        used = usage.server_size(transaction.session.connection(), guild, arriving)
        if used + more > limit * MEGABYTE:
            raise Refusal("quota-space", limit=limit)
