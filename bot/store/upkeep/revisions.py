"""Which version of the schema a database has, and moving it forward.

Alembic holds 12 MB for good, so it is imported only by the functions that need it.
"""

from importlib.resources import files
from typing import TYPE_CHECKING

from sqlalchemy import Connection, inspect, text

from bot.store.tables import metadata
from bot.store.upkeep.access import describe
from rules.text import Refusal

if TYPE_CHECKING:
    from alembic.config import Config


def alembic_config(connection: Connection | None = None) -> "Config":
    """Point Alembic at the revisions, wherever the package is installed."""
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(files("migrations")).replace("%", "%%"))
    return config


def known_revisions() -> list[str]:
    """Return this version's revisions, the latest first."""
    from alembic.script import ScriptDirectory

    return [script.revision for script in ScriptDirectory.from_config(alembic_config()).walk_revisions()]


def latest_revision() -> str:
    """Return this version's last revision, whose number begins its file's name."""
    names = (file.name for file in (files("migrations") / "versions").iterdir())
    return max(name.removesuffix(".py").partition("_")[0] for name in names if name.endswith(".py"))


def revision_of(connection: Connection) -> str | None:
    """Return a database's revision, or None if it is blank. Refuse one that this version must not touch."""
    name = describe(connection.engine.url)
    tables, revision = inspect(connection).get_table_names(), None
    if "alembic_version" in tables:
        revision = connection.exec_driver_sql("SELECT version_num FROM alembic_version").scalar()
    if revision is None and tables:
        raise Refusal("database-foreign", database=name)
    if revision not in (None, latest_revision()) and revision not in known_revisions():
        raise Refusal("database-newer", database=name, revision=revision)
    return revision


def require_revision(connection: Connection) -> str:
    """Return the revision of a database that the bot has already used."""
    if revision := revision_of(connection):
        return revision
    raise Refusal("database-absent", database=describe(connection.engine.url))


def require_latest(connection: Connection) -> None:
    """Refuse a database that this version has not upgraded yet."""
    if require_revision(connection) != latest_revision():
        raise Refusal("database-older", database=describe(connection.engine.url))


def require_sound(connection: Connection) -> None:
    """Refuse a SQLite file with damaged pages now, rather than at some player's command."""
    if connection.dialect.name == "sqlite":
        finding = connection.exec_driver_sql("PRAGMA quick_check(1)").scalar_one()
        if finding != "ok":
            reason = finding.splitlines()[-1]
            raise Refusal("database-damaged", database=describe(connection.engine.url), reason=reason)


def create(connection: Connection, revision: str) -> None:
    """Give a blank database a revision's schema. The latest comes from the models, without Alembic."""
    if revision != latest_revision():
        upgrade(connection, revision)
        return
    metadata.create_all(connection)
    connection.exec_driver_sql("CREATE TABLE alembic_version (version_num VARCHAR(32) NOT NULL PRIMARY KEY)")
    connection.execute(text("INSERT INTO alembic_version VALUES (:revision)"), {"revision": revision})


def upgrade(connection: Connection, revision: str) -> None:
    """Apply the revisions up to this one, in the connection's transaction."""
    from alembic import command

    command.upgrade(alembic_config(connection), revision)
