"""Deletes a server's campaigns 30 days after the bot is removed from it, unless it is invited back."""

import logging
from collections.abc import Collection, Iterable

from sqlalchemy import Connection

from bot.game.run.chore import Chore
from bot.game.run.game import Effects, Game
from bot.store import pending_work, removal
from bot.store.shards import Shards

log = logging.getLogger(__name__)

_RETRY_SECONDS = 600


class Purge(Chore):
    """Sleeps until the next purge is due. One that is cut short is finished at the next start."""

    def __init__(self, game: Game, shards: Shards) -> None:
        super().__init__("purge")
        self._game, self._database, self._shards = game, game.database, shards

    async def removed(self, guild_id: int) -> None:
        """Start the countdown for a server that the bot has left."""
        await self._note(gone=[guild_id])

    async def joined(self, guild_id: int) -> None:
        """Give a server its campaigns back, if it still has some."""
        await self._note(back=[guild_id])

    async def resume(self, present_guild_ids: Iterable[int]) -> None:
        """Catch up with what happened while the bot was down. An unavailable server counts as present."""
        present = set(present_guild_ids)
        live = await self._database.read(lambda c: removal.servers(c, self._shards, removed=False))
        leaving = await self._database.read(lambda c: removal.servers(c, self._shards, removed=True))
        await self._note(gone=live - present, back=leaving & present)

    async def look_again(self) -> None:
        """Work out again when the next purge is due, if one is."""
        if self.is_running:
            self.ring()

    async def work(self) -> float | None:
        database, shards, clock = self._database, self._shards, self._game.services.clock
        try:
            while due := await database.read(lambda c: removal.next_due(c, shards)):
                if due > clock():
                    return (due - clock()).total_seconds()
                for campaign in await database.write(lambda c: removal.condemn_due(c, shards, clock())):
                    await removal.destroy(database, campaign)
                    log.info("Purged campaign %d", campaign)
        except Exception:
            log.exception("The purge failed, and will be tried again")
            return _RETRY_SECONDS
        return None

    async def _note(self, gone: Collection[int] = (), back: Collection[int] = ()) -> None:
        def mark(connection: Connection) -> None:
            removal.mark_removed(connection, gone, self._game.services.clock())
            removal.mark_present(connection, back)

        if gone or back:
            await self._database.write(mark)
        for guild in back:
            await self._wake(guild)
        self.ring()

    async def _wake(self, guild: int) -> None:
        """Hand the courier and the clock what was waiting when the bot left."""
        routes = await self._database.read(lambda c: pending_work.unfinished_routes(c, self._shards, guild))
        self._game.notify(Effects(dict.fromkeys(routes), self._game.services.clock()))
