"""Rewriting what releases 1.0 and 1.1 stored, for revision 0003 and for campaign files of version 1.

Each function changes plain JSON in place. None knows a model, since those change with every release.
"""

from typing import Any, TypeAlias

from rules.language.folding import fold, legacy_key

Json: TypeAlias = dict[str, Any]

_ROLE_OF_TITLE = {
    "narration-title": "narration",
    "correct-title": "correction",
    "line-secret": "secret",
    "turn-sent-back": "sent-back",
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
    if kind == "report":
        while _key(title) in ("correct-title", "with-take"):
            title = title["args"]["title"]
        post["rounds"] = title["args"]
    for note in [note for note in post.get("notes", ()) if _key(note) in ("seal-next", "seal-seed")]:
        post["notes"].remove(note)  # A report's seed is in its record too.
        if note["key"] == "seal-next":
            post["seal"] = note["args"]


def role_of(line: Any) -> str:
    """Return the role that a line's message stood for."""
    return _ROLE_OF_LINE.get(_key(line), "")


def refold_tracks(sheet: Json, play: Json) -> None:
    """A track such as `wear:shield` ends in an entry's folded name, which release 1.0 folded otherwise."""
    names = [entry["name"] for section in ("skills", "gear", "spells") for entry in sheet.get(section, ())]
    keys = {folded(name): fold(name) for folded in (legacy_key, fold) for name in names}
    tracks = ((track.partition(":"), value) for track, value in play["tracks"].items())
    play["tracks"] = {kind + colon + (key and keys.get(key, key)): n for (kind, colon, key), n in tracks}


def note_where_seen(character: Json, *, in_private: bool) -> None:
    """Only the NPCs of a private thread had a home. Everyone has seen the others who stand in one."""
    if in_private and character["home"] is None:
        seen = {"scene": None, "sheet": character["sheet"], "play": character["play"] | {"position": ""}}
        character["sightings"] = [seen]
    character["home"] = character["scene_id"] or character["home"]


def _key(wording: Any) -> str:
    return wording.get("key", "") if isinstance(wording, dict) else ""
