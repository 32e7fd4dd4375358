"""Discord's documented limits, which its OpenAPI description leaves out. Each check yields what is wrong."""

import re

from tests.wire.world import components, is_v2, texts, walk, words

_NAME = re.compile(r"[-_'\w]{1,32}")
_ACTION_ROW, _BUTTON, _SECTION, _TEXT, _THUMBNAIL, _GALLERY, _FILE, _CONTAINER = 1, 2, 9, 10, 11, 12, 13, 17
_SEPARATOR = 14
_BLOCKS = {_ACTION_ROW, _SECTION, _TEXT, _GALLERY, _FILE, _SEPARATOR}
_FILE_BYTES = 20 * 2**20


def _over(what, value, limit):
    if len(value or ()) > limit:
        yield f"{what}: {len(value)} is over {limit}"


def message(payload, files=None, *, edit=False):
    parts = list(walk(payload.get("components")))
    yield from _over("content", payload.get("content"), 2000)
    yield from _over("nonce", payload.get("nonce"), 25)
    yield from _over("files", files, 10)
    yield from _over("bytes of files", b"".join((files or {}).values()), _FILE_BYTES)
    yield from _over("components", parts, 40)
    yield from _over("characters of components", "".join(texts(payload)), 4000)
    yield from _controls(payload)
    yield from _layout(payload, parts)
    yield from _media(parts, files or {})
    if payload.get("embeds"):
        yield "an embed, which not everyone sees"
    if payload.get("content") and is_v2(payload):
        yield "content beside Components V2"
    if not all(text.strip() for text in texts(payload)):
        yield "a blank text"
    if not edit and not (payload.get("content") or files or parts):
        yield "an empty message"
    if words(payload) and payload.get("allowed_mentions", {"parse": ["everyone"]}).get("parse"):
        yield "text that may ping anyone it names"


def _layout(payload, parts):
    if any(part["type"] in _BLOCKS - {_ACTION_ROW} for part in parts) and not is_v2(payload):
        yield "Components V2 without their flag"
    ids = [part["id"] for part in parts if part.get("id")]
    if len(ids) != len(set(ids)) or max(ids, default=0) >= 2**31:
        yield "a component's id is too large or used twice"
    for part in parts:
        kind, inside = part["type"], [one["type"] for one in part.get("components", ())]
        if kind == _CONTAINER and not (inside and set(inside) <= _BLOCKS):
            yield "a container that is empty, or holds what it cannot"
        if kind == _SECTION and (set(inside) != {_TEXT} or len(inside) > 3):
            yield "a section without 1 to 3 texts"
        if kind == _SECTION and part.get("accessory", {}).get("type") not in (_BUTTON, _THUMBNAIL):
            yield "a section without its button or thumbnail"
        if kind == _ACTION_ROW and len(inside) != 1 and set(inside) != {_BUTTON}:
            yield "a row that is empty, or has a menu beside something else"


def _media(parts, files):
    shown = [one for part in parts for one in part.get("items", [part]) if "media" in one or "file" in one]
    urls = {(one.get("media") or one["file"])["url"] for one in shown}
    named = {url.removeprefix("attachment://") for url in urls if url.startswith("attachment://")}
    for name in named - files.keys():
        yield f"{name} is shown and not attached"
    for name in files.keys() - named if parts else ():
        yield f"{name} is attached and not shown"
    for one in shown:
        yield from _over("description of a picture", one.get("description"), 1024)


def _controls(payload):
    items = components(payload)
    for row in walk(payload.get("components")):
        if row["type"] == _ACTION_ROW:
            yield from _over("buttons in a row", row["components"], 5)
    ids = [item["custom_id"] for item in items if "custom_id" in item]
    if len(ids) != len(set(ids)):
        yield "a custom_id is used twice"
    for item in items:
        yield from _over("custom_id", item.get("custom_id"), 100)
        yield from _over("label", item.get("label"), 80)
        yield from _over("placeholder", item.get("placeholder"), 150)
        if item.get("options") == []:
            yield "an empty menu"
        yield from _over("options", item.get("options"), 25)
        for option in item.get("options", ()):
            for part in ("label", "value", "description"):
                yield from _over(f"option {part}", option.get(part), 100)


def callback(payload, files=None):
    data = payload.get("data") or {}
    if payload["type"] in (4, 7):
        yield from message(data, files, edit=payload["type"] == 7)
    elif payload["type"] == 8:
        yield from _choices(data["choices"])
    elif payload["type"] == 9:
        yield from _over("form title", data["title"], 45)
        yield from _over("custom_id", data["custom_id"], 100)
        yield from _over("form fields", data["components"], 5)
        for field in data["components"]:
            yield from _field(field, field.get("component", {}))


def _field(label, box):
    yield from _over("label of a field", label.get("label"), 45)
    yield from _over("note of a field", label.get("description"), 100)
    yield from _over("hint of a field", box.get("placeholder"), 100 if "style" in box else 150)
    yield from _over("text of a field", box.get("value"), min(box.get("max_length") or 4000, 4000))
    yield from _over("options", box.get("options"), 25)


def _choices(choices):
    yield from _over("choices", choices, 25)
    for choice in choices:
        yield from _over("choice name", choice["name"], 100)
        yield from _over("choice value", str(choice["value"]), 100)


def commands(payload):
    typed = [command for command in payload if command.get("type", 1) == 1]
    yield from _over("commands", typed, 100)
    yield from _siblings(typed)
    for command in typed:
        yield from _over(f"characters of /{command['name']}", _counted(command), 8000)


def _spellings(node, key):
    return [node.get(key) or "", *(node.get(f"{key}_localizations") or {}).values()]


def _siblings(nodes):
    names = [name for node in nodes for name in set(_spellings(node, "name"))]
    for name in set(names):
        if not _NAME.fullmatch(name) or name != name.lower() or names.count(name) > 1:
            yield f"the name {name!r} is illegal or used twice"
    for node in nodes:
        yield from _over(f"description of {node['name']}", max(_spellings(node, "description"), key=len), 100)
        yield from _over(f"options of {node['name']}", node.get("options"), 25)
        yield from _choices(node.get("choices") or ())
        yield from _siblings(node.get("options") or ())


def _counted(node):
    own = "".join(max(_spellings(node, key), key=len) for key in ("name", "description"))
    below = (*(node.get("options") or ()), *(node.get("choices") or ()))
    return own + str(node.get("value", "")) + "".join(map(_counted, below))
