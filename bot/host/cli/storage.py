"""`narratrice backup`, `restore` and `transfer`."""

import asyncio
from pathlib import Path
from typing import Annotated

import typer
from sqlalchemy import URL

from bot.host.cli.setup import open_setup
from bot.host.terminal import say, show_progress
from bot.store import backup as backups
from bot.store import transfer as transfers
from bot.store.access import describe, explained, file_url, read_url
from bot.store.lock import alone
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
