"""Which servers belong to this process."""

from dataclasses import dataclass

from sqlalchemy import ColumnElement, and_, true

from bot.store.tables import campaigns

_SNOWFLAKE_SHIFT = 2**22


@dataclass(frozen=True, slots=True)
class Shards:
    """This process's share of the guilds. With no ids, it has them all."""

    count: int | None = None
    ids: tuple[int, ...] | None = None

    @property
    def leads(self) -> bool:
        """Whether it has shard 0, and so does what one process does for all."""
        return self.ids is None or 0 in self.ids

    def share(self) -> ColumnElement[bool]:
        """Select the campaigns of these shards."""
        if self.count and self.ids is not None:
            return (campaigns.c.guild_id // _SNOWFLAKE_SHIFT % self.count).in_(self.ids)
        return true()

    def owns(self, guild: int) -> bool:
        """Say whether a guild is on these shards."""
        return not self.count or self.ids is None or guild // _SNOWFLAKE_SHIFT % self.count in self.ids

    def condition(self) -> ColumnElement[bool]:
        """Select the campaigns of these shards that the bot can still reach."""
        return and_(self.share(), campaigns.c.removed_at.is_(None))
