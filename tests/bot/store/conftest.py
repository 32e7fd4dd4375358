import shutil
from importlib.resources import files

import pytest
from sqlalchemy import Column, MetaData, Text

from bot.store.upkeep import revisions
from bot.store.upkeep.access import read_url

REVISION = """
import sqlalchemy as sa
from alembic import op

revision, down_revision = "next", "{latest}"

def upgrade():
    recreate = "always" if op.get_bind().dialect.name == "sqlite" else "auto"
    with op.batch_alter_table("campaigns", recreate=recreate) as batch:
        batch.add_column(sa.Column("motto", sa.Text()))
    {then}
"""


@pytest.fixture
def url(database_url):
    return read_url(database_url)


@pytest.fixture
def release(tmp_path, monkeypatch):
    """Pretend that a later version is out, whose migration rebuilds the table that all others hang from."""

    def publish(then="pass"):
        latest, folder = revisions.known_revisions()[0], tmp_path / "later"
        shutil.copytree(str(files("migrations")), folder)
        (folder / "versions" / "next.py").write_text(REVISION.format(latest=latest, then=then))
        monkeypatch.setattr(revisions, "files", lambda _: folder)
        models = MetaData(naming_convention=revisions.metadata.naming_convention)
        for table in revisions.metadata.tables.values():
            table.to_metadata(models)
        models.tables["campaigns"].append_column(Column("motto", Text))
        monkeypatch.setattr(revisions, "metadata", models)

    return publish
