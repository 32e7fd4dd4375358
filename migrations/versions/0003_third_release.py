"""From the schema of release 1.1 to that of the next."""

import json
import re

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"

_NAMED = re.compile(r'"id": ?"(\w+)"')


def upgrade() -> None:
    """Apply each change."""
    op.add_column("members", sa.Column("time_zone", sa.Text()))
    _place_waiting_scenes()
    _note_where_characters_were_seen()


def _place_waiting_scenes() -> None:
    """A scene that came in a campaign file is for those who can view the campaign's oldest place."""
    op.add_column("scenes", sa.Column("read_in", sa.BigInteger()))
    op.execute(
        "UPDATE scenes SET read_in ="
        " (SELECT min(channel_id) FROM places WHERE campaign_id = scenes.campaign_id)"
        " WHERE channel_id IS NULL AND NOT private"
    )


def _note_where_characters_were_seen() -> None:
    """Release 1.1 only noted the NPCs of a private thread. Everyone has seen the others who stand in one."""
    op.add_column("characters", sa.Column("sightings", sa.Text(), nullable=False, server_default="[]"))
    op.add_column("characters", sa.Column("concealed", sa.Text(), nullable=False, server_default="{}"))
    op.alter_column("characters", "private_to", new_column_name="home")
    connection = op.get_bind()
    visitors = sa.text(
        "SELECT c.campaign_id, c.id, sheet, play FROM characters c JOIN scenes s"
        " ON s.campaign_id = c.campaign_id AND s.id = c.scene_id WHERE s.private AND c.home IS NULL"
    )
    for campaign, character, sheet, play in connection.execute(visitors).all():
        seen = {"scene": None, "sheet": json.loads(sheet), "play": json.loads(play) | {"position": ""}}
        _set(connection, campaign, character, "sightings", json.dumps([seen]))
    op.execute("UPDATE characters SET home = scene_id WHERE scene_id IS NOT NULL")
    offstage = sa.text("SELECT DISTINCT campaign_id FROM characters WHERE home IS NULL AND npc")
    for campaign in connection.scalars(offstage).all():
        _find_homes(connection, campaign)


def _find_homes(connection: sa.Connection, campaign: int) -> None:
    """An NPC that is in no scene belongs to the last one that named it, private threads apart."""
    key = {"campaign": campaign}
    offstage = sa.text("SELECT id FROM characters WHERE campaign_id = :campaign AND home IS NULL AND npc")
    told = sa.text(
        "SELECT j.scene_id, j.post FROM journal j JOIN scenes s"
        " ON s.campaign_id = j.campaign_id AND s.id = j.scene_id WHERE j.campaign_id = :campaign"
        " AND j.kind = 'event' AND j.readers IS NULL AND NOT s.private ORDER BY j.number"
    )
    homes = {one: scene for scene, post in connection.execute(told, key) for one in _NAMED.findall(post)}
    for character in connection.scalars(offstage, key).all():
        _set(connection, campaign, character, "home", homes.get(character))


def _set(connection: sa.Connection, campaign: int, character: str, column: str, value: str | None) -> None:
    change = sa.text(f"UPDATE characters SET {column} = :value WHERE campaign_id = :campaign AND id = :id")
    connection.execute(change, {"campaign": campaign, "id": character, "value": value})
