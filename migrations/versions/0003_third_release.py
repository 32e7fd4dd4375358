"""From the schema and the data of release 1.1 to those of the next."""

import json
import re
import secrets
from collections.abc import Iterator
from typing import Any

import sqlalchemy as sa
from alembic import op

from migrations import rewriting_0003 as rewriting
from migrations.rewriting_0003 import Json

revision = "0003"
down_revision = "0002"

_PAGE = 200
_CALLS_LIMIT = 20
_DOCUMENTS = {"house", "sheet", "play", "sightings", "last_action", "post", "record", "image"}
_DOCUMENTS |= {"bulletin", "calls", "queue", "held", "fight"}
_NAMED = re.compile(r'"id": "(\w+)"')


def upgrade() -> None:
    """Apply each change."""
    op.add_column("members", sa.Column("time_zone", sa.Text()))
    op.add_column("members", sa.Column("attendance", sa.Text(), nullable=False, server_default="{}"))
    op.add_column("members", sa.Column("absence", sa.Text()))
    op.add_column("scenes", sa.Column("left_out", sa.Boolean(), nullable=False, server_default=sa.false()))
    op.add_column("scenes", sa.Column("read_in", sa.BigInteger()))
    op.add_column("scenes", sa.Column("asks", sa.Text(), nullable=False, server_default="{}"))
    op.add_column("scenes", sa.Column("votes", sa.Text(), nullable=False, server_default="[]"))
    op.add_column("scenes", sa.Column("bookmark", sa.Text()))
    op.add_column("members", sa.Column("seat_kept", sa.Boolean(), nullable=False, server_default=sa.false()))
    op.add_column("campaigns", sa.Column("ending", sa.Integer()))
    op.create_table(
        "adventures",
        sa.Column("campaign_id", sa.BigInteger(), nullable=False),
        sa.Column("member_id", sa.Text()),
        sa.Column("adventure", sa.Text(), nullable=False),
        sa.Column("progress", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("campaign_id", name="pk_adventures"),
        sa.ForeignKeyConstraint(
            ["campaign_id"], ["campaigns.id"], name="fk_adventures_campaign_id", ondelete="CASCADE"
        ),
    )
    op.add_column("characters", sa.Column("sightings", sa.Text(), nullable=False, server_default="[]"))
    op.add_column("characters", sa.Column("concealed", sa.Text(), nullable=False, server_default="{}"))
    op.alter_column("characters", "private_to", new_column_name="home")
    # A scene that came in a campaign file is for those who can view the campaign's oldest place.
    op.execute(
        "UPDATE scenes SET read_in ="
        " (SELECT min(channel_id) FROM places WHERE campaign_id = scenes.campaign_id)"
        " WHERE channel_id IS NULL AND NOT private"
    )
    # NPCs left alone used to wait, and still must when such a round is corrected.
    op.execute(
        """UPDATE journal SET record = '{"npcs_press": false,' || substr(record, 2)"""
        " WHERE record IS NOT NULL"
    )
    for campaign in _rows("campaigns", "id house"):
        rewriting.set_turn_ping(campaign["house"]["rules"])
        _upgrade_campaign(campaign["id"])


def _upgrade_campaign(campaign: int) -> None:
    private = {scene["id"] for scene in _rows("scenes", "id", campaign_id=campaign, private=True)}
    last_named, called = _upgrade_journal(campaign, private)
    scene_of, keys = {}, {}
    columns = "id npc scene_id home sheet play sightings last_action"
    for row in _rows("characters", columns, campaign_id=campaign):
        scene_of[row["id"]], keys[row["id"]] = row["scene_id"], rewriting.new_keys(row["sheet"])
        rewriting.refold_tracks(row["sheet"], row["play"])
        rewriting.refold_actions(row["last_action"], keys)
        rewriting.note_where_seen(row, in_private=row["scene_id"] in private)
        if row["npc"] and row["home"] is None:
            row["home"] = last_named.get(row["id"])
    columns = "id channel_id round last_report bulletin calls queue held fight"
    for scene in _rows("scenes", columns, campaign_id=campaign):
        # A call now holds its round up, so one that the table has already played past is let go.
        for number, test in called.get((scene["id"], scene["round"]), {}).values():
            if scene_of.get(test["actor"]) == scene["id"] and len(scene["calls"]) < _CALLS_LIMIT:
                _renew_call(campaign, scene, number, test)
        rewriting.refold_actions([scene[name] for name in ("calls", "queue", "held", "fight")], keys)
        _refold_last_round(campaign, scene["last_report"], keys)
        news = scene["bulletin"].get("news", [])
        news[:] = [{"line": line, "role": rewriting.role_of(line)} for line in news]


def _refold_last_round(campaign: int, number: int | None, keys: dict[str, dict[str, str]]) -> None:
    """Only a scene's last round can be played again. One that was imported has no images."""
    for report in _rows("journal", "number record image", campaign_id=campaign, number=number):
        if image := report["image"]:
            rewriting.refold_actions([report["record"]["lines"], image], keys)
            for character in (*image["before"]["cast"].values(), *image["after"]["cast"].values()):
                rewriting.refold_tracks(character["sheet"], character)


def _upgrade_journal(campaign: int, private: set[str]) -> tuple[dict[str, str], dict[Any, Any]]:
    """Return the last open scene that named each character, and each round's checks that 1.0 called for."""
    last_named, called = dict[str, str](), dict[Any, Any]()
    columns = "number kind scene_id round readers message_id interaction_id post"
    for entry in _rows("journal", columns, campaign_id=campaign):
        post, kind, scene = entry["post"], entry["kind"], entry["scene_id"]
        rewriting.add_facts(post, kind)
        rewriting.drop_echoes(post)
        if kind == "event" and entry["readers"] is None and scene and scene not in private:
            last_named |= dict.fromkeys(_NAMED.findall(json.dumps(post)), scene)
        # Release 1.0 did not note whose a message was. One that is older than its command is not the bot's.
        if kind == "prose" and 0 < (entry["message_id"] or 0) < (entry["interaction_id"] or 0):
            post["origin"] = post.get("origin") or {}
        if post.get("origin") is not None and not post["origin"].get("checksum"):  # It was added by hand.
            post["keeps_asides"] = True
        if test := post.get("called"):
            del post["called"]
            latest = called.setdefault((scene, entry["round"]), {})
            latest[test["actor"], test["using"]] = entry["number"], test
    return last_named, called


def _renew_call(campaign: int, scene: Json, number: int, test: Json) -> None:
    """Move a call from its entry to its scene. The next entry told of it, and in public becomes its card."""
    call = {"id": str(number), "owed": [{"declaration": test}]}
    scene["calls"].append(call)
    for told in _rows("journal", "number kind message_id post", campaign_id=campaign, number=number + 1):
        for button in (one for one in told["post"]["buttons"] if one["verb"] == "answer"):
            button |= {"verb": "call", "args": [scene["id"], call["id"]]}
        if not test["secret"]:
            [heading] = told["post"]["events"]
            footer = {"key": "call-waiting", "args": {"names": heading["outcome"]["args"]["name"]}}
            told["post"]["events"].append({"outcome": footer})
            told["kind"], told["message_id"], call["card"] = "roll", None, told["number"]
            _post_anew(campaign, told["number"], scene["channel_id"])


def _post_anew(campaign: int, entry: int, channel: int | None) -> None:
    """The button that was posted no longer leads anywhere."""
    op.execute(f"DELETE FROM outbox WHERE campaign_id = {campaign} AND entry = {entry}")
    if channel:
        op.execute(
            "INSERT INTO outbox (campaign_id, number, entry, address, direct, nonce, created_at, parts_sent)"
            f" SELECT campaign_id, number, number, {channel}, false, '{secrets.token_hex(8)}', at, 0"
            f" FROM journal WHERE campaign_id = {campaign} AND number = {entry}"
        )


def _rows(name: str, columns: str, **where: Any) -> Iterator[Json]:
    """Yield rows in the order of the first column, a page at a time, and store what is changed in each."""
    connection, names = op.get_bind(), columns.split()
    table = sa.table(name, *map(sa.column, dict.fromkeys([*names, *where])))
    key = table.c[names[0]]
    query = rest = sa.select(*table.c[*names]).filter_by(**where).order_by(key).limit(_PAGE)
    update = table.update().filter_by(**where).where(key == sa.bindparam("which"))
    while page := connection.execute(rest).mappings().all():
        changed = []
        for stored in page:
            yield (row := {column: _load(column, value) for column, value in stored.items()})
            written = {column: _dump(column, row[column]) for column in names[1:]}
            if any(value != stored[column] for column, value in written.items()):
                changed.append(written | {"which": stored[key]})
        if changed:
            connection.execute(update, changed)
        rest = query.where(key > page[-1][key])


def _load(column: str, value: Any) -> Any:
    return json.loads(value) if column in _DOCUMENTS and value else value


def _dump(column: str, value: Any) -> Any:
    """Write a document as the bot does, since some queries search its text."""
    is_document = column in _DOCUMENTS and value is not None
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")) if is_document else value
