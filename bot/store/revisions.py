"""Which version of the schema a database has, and moving it forward."""

from importlib.resources import files

from alembic import command
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, inspect

from bot.store.access import describe
from rules.text import Refusal


def alembic_config(connection: Connection | None = None) -> Config:
    """Point Alembic at the revisions, wherever the package is installed."""
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(files("migrations")).replace("%", "%%"))
    return config


def known_revisions() -> list[str]:
    """Return this version's revisions, the latest first."""
    return [script.revision for script in ScriptDirectory.from_config(alembic_config()).walk_revisions()]


def revision_of(connection: Connection) -> str | None:
    """Return a database's revision, or None if it is blank. Refuse one that this version must not touch."""
    name = describe(connection.engine.url)
    revision = MigrationContext.configure(connection).get_current_revision()
    if revision is None and inspect(connection).get_table_names():
        raise Refusal("database-foreign", database=name)
    if revision is not None and revision not in known_revisions():
        raise Refusal("database-newer", database=name, revision=revision)
    return revision


def require_revision(connection: Connection) -> str:
    """Return the revision of a database that the bot has already used."""
    if revision := revision_of(connection):
        return revision
    raise Refusal("database-absent", database=describe(connection.engine.url))


def require_sound(connection: Connection) -> None:
    """Refuse a SQLite file with damaged pages now, rather than at some player's command."""
    if connection.dialect.name == "sqlite":
        finding = connection.exec_driver_sql("PRAGMA quick_check(1)").scalar_one()
        if finding != "ok":
            reason = finding.splitlines()[-1]
            raise Refusal("database-damaged", database=describe(connection.engine.url), reason=reason)


def upgrade(connection: Connection, revision: str) -> None:
    """Apply the revisions up to this one, in the connection's transaction."""
    command.upgrade(alembic_config(connection), revision)
