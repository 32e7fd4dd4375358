"""Rewriting what releases 1.0 and 1.1 stored, for revision 0003 and for campaign files of version 1.

Each function changes plain JSON in place. None knows a model, since those change with every release.
"""

from collections.abc import Mapping
from typing import Any, TypeAlias

from rules.language.folding import fold, legacy_key

Json: TypeAlias = dict[str, Any]

_ROLE_OF_TITLE = {
    "narration-title": "narration",
    "correct-title": "correction",
    "line-secret": "secret",
}
_ROLE_OF_LINE = {
    **dict.fromkeys(("scene-opens", "scene-begins"), "curtain"),
    **dict.fromkeys(("enters", "character-joins", "npc-appears"), "arrival"),
    **dict.fromkeys(("fight-started-by", "event-fight-starts"), "fight-start"),
    **dict.fromkeys(("time-passes", "night-passes"), "time-passing"),
    **dict.fromkeys(("sent-back-note", "sent-back-plain"), "objection"),
    "fight-order": "fight-order",
    "reopened": "reopening",
}


def set_turn_ping(rules: Json) -> None:
    """Turn pings were off unless a campaign said otherwise. Now they are on."""
    if rules.pop("turn_ping", False) is not True:
        rules["turn_ping"] = False


def add_facts(post: Json, kind: str) -> None:
    """Give a post the fields that were read from its messages."""
    title: Any = post.get("title")
    lines = [event["outcome"] for event in post.get("events", ()) if kind != "report"]
    if role := _ROLE_OF_TITLE.get(_key(title)) or next(filter(None, map(role_of, lines)), ""):
        post["role"] = role
    while _key(title) in ("correct-title", "with-take"):
        title = title["args"]["title"]
    match title:
        case {"args": {"first": int(first), "last": int(last)}} if kind == "report":
            post["rounds"] = {"first": first, "last": last}
    for note in [note for note in post.get("notes", ()) if _key(note) in ("seal-next", "seal-seed")]:
        post["notes"].remove(note)  # A report's seed is in its record too.
        if note["key"] == "seal-next":
            post["seal"] = note["args"]


def drop_echoes(post: Json) -> None:
    """A batch of release 1.0 had each round's heading among that heading's details too."""
    for event in post.get("events", ()):
        if event["outcome"] in event.get("details", ()):
            event["details"].remove(event["outcome"])


def role_of(line: Any) -> str:
    """Return the role that a line's message stood for."""
    return _ROLE_OF_LINE.get(_key(line), "")


def new_keys(sheet: Json) -> dict[str, str]:
    """Return the key of each entry of a sheet that release 1.0 folded otherwise, by the key that it had."""
    entries = (entry for section in ("skills", "gear", "spells") for entry in sheet.get(section, ()))
    names = [entry["name"][:100] for entry in entries]  # No name is that long, but a file is not checked yet.
    kept = set(map(fold, names))
    return {legacy_key(name): fold(name) for name in names if legacy_key(name) not in kept}


def refold_tracks(sheet: Json, play: Json) -> None:
    """A track such as `wear:shield` ends in an entry's key."""
    keys, tracks = new_keys(sheet), ((track.partition(":"), n) for track, n in play["tracks"].items())
    play["tracks"] = {kind + colon + (key and keys.get(key, key)): n for (kind, colon, key), n in tracks}


def refold_actions(value: Any, keys: Mapping[str, Mapping[str, str]]) -> None:
    """An action is `using` an entry's key, wherever it is in a value. Each actor has its `new_keys`."""
    match value:
        case {"actor": str(actor), "using": str(using)}:
            value["using"] = keys.get(actor, {}).get(using, using)
        case dict() | list():
            for inner in value.values() if isinstance(value, dict) else value:
                refold_actions(inner, keys)


def note_where_seen(character: Json, *, in_private: bool) -> None:
    """Only the NPCs of a private thread had a home. Everyone has seen the others who stand in one."""
    if in_private and character["home"] is None:
        seen = {"scene": None, "sheet": character["sheet"], "play": character["play"] | {"position": ""}}
        character["sightings"] = [seen]
    character["home"] = character["scene_id"] or character["home"]


def _key(wording: Any) -> str:
    return wording.get("key", "") if isinstance(wording, dict) else ""
