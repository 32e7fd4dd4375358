"""From the schema of release 1.1 to that of the next."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    """Apply each change."""
    _add_time_zones()


def _add_time_zones() -> None:
    op.add_column("members", sa.Column("time_zone", sa.Text()))
