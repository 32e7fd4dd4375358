"""What the commands that use the host's setup begin with."""

from pathlib import Path

from sqlalchemy import URL

from bot.host.settings import ENV_FILE, Settings, load_settings
from bot.store.database import is_sqlite
from bot.store.upkeep import modes
from bot.store.upkeep.access import file_of, read_url
from bot.store.upkeep.backup import backups_folder


def open_setup() -> tuple[Settings, URL]:
    """Read the settings and the database's address, and close the host's files to other users."""
    modes.make_private([ENV_FILE])
    settings = load_settings()
    url = read_url(settings.database)
    modes.make_private(private_paths(settings, url))
    return settings, url


def private_paths(settings: Settings, url: URL) -> list[Path]:
    """Return the files and folders that are the host's alone, whether they exist yet or not."""
    backups = backups_folder(url, settings.data_dir)
    database = modes.files_of(file_of(url)) if is_sqlite(url) else []
    return [ENV_FILE.absolute(), *database, backups, backups.parent]
