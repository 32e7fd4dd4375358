"""`narratrice backup`, `restore`, `transfer` and `campaigns`: looking after the database."""

import asyncio
from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated

import typer
from sqlalchemy import URL

from bot.host.cli.setup import open_setup
from bot.host.terminal import say, show_progress
from bot.store import removal, usage
from bot.store.database import Database
from bot.store.limits import MEGABYTE
from bot.store.upkeep import backup as backups
from bot.store.upkeep import transfer as transfers
from bot.store.upkeep.access import describe, explained, file_url, read_url, reading
from bot.store.upkeep.lock import alone
from bot.store.upkeep.revisions import require_latest
from rules.text import Refusal, Text


def backup(file: Annotated[Path, typer.Argument(metavar="FILE", help="A file to create.")]) -> None:
    """Save a consistent copy of the database, even while the bot runs."""
    _, url = open_setup()
    with explained(file_url(file)):
        if file.exists():
            raise Refusal("backup-exists", file=str(file))
    asyncio.run(backups.back_up(url, file, show_progress()))
    say(Text("backup-done", database=describe(url), file=str(file)))


def restore(file: Annotated[Path, typer.Argument(metavar="FILE", help="A backup.")]) -> None:
    """Replace the database with a backup, and keep what it replaces."""
    settings, url = open_setup()
    kept = asyncio.run(_restore(url, file, backups.backups_folder(url, settings.data_dir)))
    say(Text("restore-done", database=describe(url), file=str(file)))
    if kept:
        say(Text("restore-kept", file=str(kept)))


def transfer(url: Annotated[str, typer.Argument(metavar="URL", help="An empty database.")]) -> None:
    """Copy everything into an empty database, and check it row for row."""
    (_, source), target = open_setup(), read_url(url)
    if describe(source) == describe(target):
        raise Refusal("transfer-same", database=describe(source))
    rows = asyncio.run(_transfer(source, target))
    say(Text("transfer-done", rows=rows, database=describe(target)))


async def _restore(url: URL, file: Path, folder: Path) -> Path | None:
    async with alone(url):
        return await backups.restore(url, file, folder, show_progress(), reseed=True)


async def _transfer(source: URL, target: URL) -> int:
    # What a running bot wrote during the copy would be left behind.
    async with alone(source), alone(target):
        return await transfers.transfer(source, target, show_progress())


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
