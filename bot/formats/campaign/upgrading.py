"""Bringing the records of version 1, which releases 1.0 and 1.1 wrote, up to version 2."""

from collections.abc import Iterable
from contextlib import suppress

from pydantic_core import from_json, to_json

from bot.formats.campaign.packing import LINE_LIMIT, PART_LIMIT
from migrations import rewriting_0003 as rewriting
from migrations.rewriting_0003 import Json

_PLAY = ("tracks", "position", "hidden", "effects", "counters")
_MALFORMED = (ValueError, TypeError, LookupError, AttributeError)


class Upgrade:
    """Rewrites each line before it is checked. What makes no sense is left for the check to name."""

    def __init__(self, lines: Iterable[bytes]) -> None:
        """Look ahead for the private scenes, since their characters come before them."""
        self._keys: dict[str, dict[str, str]] = {}
        self._private, size = set[str](), 0
        for line in lines:
            if (size := size + len(line)) > PART_LIMIT or len(line) > LINE_LIMIT:
                break
            with suppress(*_MALFORMED):
                if b'"private"' in line and (record := from_json(line))["private"]:
                    self._private.add(record["id"])

    def __call__(self, line: bytes) -> bytes:
        """Return a line as version 2 has it."""
        try:
            record = from_json(line)
        except ValueError:
            return line
        with suppress(*_MALFORMED):
            match record["type"]:
                case "campaign":
                    rewriting.set_turn_ping(record["rules"])
                case "character":
                    self._upgrade_character(record)
                case "scene":
                    rewriting.refold_actions(record, self._keys)
                case "entry":
                    rewriting.add_facts(record, record["kind"])
            rewriting.drop_echoes(record)  # An entry has events, and so has its continuation.
        return to_json(record)

    def _upgrade_character(self, record: Json) -> None:
        record["play"] = {name: record.pop(name) for name in _PLAY if name in record}
        # Release 1.0 did not say where an NPC is known.
        record["home"] = record.pop("private_to", record.get("scene_id") if record.get("npc") else None)
        self._keys[record["id"]] = rewriting.new_keys(record["sheet"])
        rewriting.refold_actions(record["last_action"], self._keys)
        rewriting.refold_tracks(record["sheet"], record["play"])
        rewriting.note_where_seen(record, in_private=record["scene_id"] in self._private)
