"""`narratrice campaigns`: what each campaign takes, and deleting one."""

import asyncio
from datetime import UTC, datetime
from typing import Annotated

import typer
from sqlalchemy import URL

from bot.host.cli.setup import open_setup
from bot.host.terminal import say
from bot.store import removal, usage
from bot.store.access import explained, reading
from bot.store.database import Database
from bot.store.limits import MEGABYTE
from bot.store.revisions import require_latest
from rules.text import Refusal, Text

Delete = Annotated[int | None, typer.Option(metavar="ID", help="Delete this campaign for good.")]
Yes = Annotated[bool, typer.Option("--yes", help="Do not ask before deleting.")]
_COLUMNS = "{:<20} {:<20} {:>9}  {:<16}  {}"


def campaigns(delete: Delete = None, yes: Yes = False) -> None:
    """List the campaigns with their server, size and last activity, or delete one."""
    _, url = open_setup()
    found = asyncio.run(_list(url))
    if delete is None:
        _show(found)
        return
    chosen = next((one for one in found if one.id == delete), None)
    if chosen is None:
        raise Refusal("campaigns-unknown", id=str(delete))
    if not yes:
        _show([chosen])
        typer.confirm("Delete it for good?", abort=True)
    asyncio.run(_delete(url, chosen.id))
    say(Text("campaigns-deleted", name=chosen.name))


def _show(found: list[usage.Usage]) -> None:
    say(_COLUMNS.format("ID", "SERVER", "SIZE", "LAST ACTIVE, UTC", "NAME"))
    for one in found:
        size, active = f"{one.size / MEGABYTE:.1f} MB", f"{one.last_activity:%Y-%m-%d %H:%M}"
        say(_COLUMNS.format(one.id, one.guild_id, size, active, one.name))


async def _list(url: URL) -> list[usage.Usage]:
    async with reading(url) as connection:
        await connection.run_sync(require_latest)
        return await connection.run_sync(usage.every_campaign)


async def _delete(url: URL, campaign: int) -> None:
    database = Database(url)
    with explained(url):
        try:
            await database.write(lambda connection: removal.condemn(connection, campaign, datetime.now(UTC)))
            await removal.destroy(database, campaign)
            await database.compact()
        finally:
            await database.close()
