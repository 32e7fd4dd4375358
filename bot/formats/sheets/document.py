"""JSON: the export's own shape, and the looser ones that people write."""

import json
from collections.abc import Sequence
from typing import Any

from bot.formats.sheets.draft import Draft
from bot.formats.sheets.labels import Field, Labels
from bot.formats.sheets.records import FILE_LIMIT, Roster, SheetRecord, located
from rules.language.folding import fold
from rules.language.names import NAME_LIMIT, clean_name, one_line
from rules.sheet import Entry, Section, Stat
from rules.system import System
from rules.text import Refusal, Text, listed
from rules.typed.entries import COUNT_LIMIT, read_entries, write_entry
from rules.typed.numbers import read_number

FORMAT, VERSION = "narratrice-sheets", 1
_ENVELOPE = ("format", "version", "system")
_LISTS = ("characters", "personnages")


def read_json(text: str, labels: Labels, roster: Roster) -> None:
    """Read an export, a list of characters, or a single one."""
    for number, character in enumerate(_characters(_parse(text), labels.system, roster), 1):
        place, draft = Text("sheet-file-character", number=number), Draft(labels)
        with located(place):
            fields = _expect(character, dict).items()
        for key, value in fields:
            with located(listed([place, f"({key[:NAME_LIMIT]})"], " ")):
                _put(draft, key, value, labels, roster)
        with located(place):
            draft.finish(roster)


def write_json(records: Sequence[SheetRecord], system: System) -> str:
    """Write an export, indented if there is room."""
    characters = [_describe(record) for record in records]
    document = {"format": FORMAT, "version": VERSION, "system": system.key, "characters": characters}
    text = json.dumps(document, ensure_ascii=False, indent=2) + "\n"
    if len(text.encode()) > FILE_LIMIT:
        return json.dumps(document, ensure_ascii=False, separators=(",", ":")) + "\n"
    return text


def _describe(record: SheetRecord) -> dict[str, Any]:
    lists = {str(section): [_describe_entry(e) for e in record.sheet.entries(section)] for section in Section}
    table = {"npc": record.npc, "side": record.side, "hidden": record.hidden, "count": record.count}
    return {"name": record.name, "stats": dict(record.sheet.stats), **lists, **table}


def _describe_entry(entry: Entry) -> dict[str, Any]:
    usual = Entry("")
    keys = ("name", "score", "tags", "count", "sign")
    return {key: getattr(entry, key) for key in keys if getattr(entry, key) != getattr(usual, key)}


def _parse(text: str) -> Any:
    try:
        # Numbers stay as written, so that they are read like any other: 8.0 is 8, and 1e999 is refused.
        return json.loads(text, object_pairs_hook=_unique, parse_int=str, parse_float=str, parse_constant=str)
    except json.JSONDecodeError as error:
        raise Refusal("sheet-file-json-invalid", line=error.lineno, column=error.colno) from None
    except RecursionError:
        raise Refusal("sheet-file-json-deep") from None


def _unique(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    for key, value in pairs:
        if key in fields:
            raise Refusal("sheet-file-repeats", what=one_line(key[:NAME_LIMIT]))
        fields[key] = value
    return fields


def _characters(document: Any, system: System, roster: Roster) -> list[Any]:
    if isinstance(document, list):
        return document
    _check_envelope(document, system)
    shelf = next((key for key in document if key.casefold() in _LISTS), None)
    if shelf is None:
        return [{key: value for key, value in document.items() if key not in _ENVELOPE}]
    for key in document:
        if key not in (*_ENVELOPE, shelf):
            roster.ignore(key)
    with located(shelf):
        return list(_expect(document[shelf], list))


def _check_envelope(document: dict[str, Any], system: System) -> None:
    kind, version, game = (one_line(_text(document.get(key))[:NAME_LIMIT]) for key in _ENVELOPE)
    if kind and kind != FORMAT:
        raise Refusal("sheet-file-other-format", found=kind, format=FORMAT)
    if kind and version and read_number(version, "version", 1, COUNT_LIMIT) > VERSION:
        raise Refusal("sheet-file-newer", format=FORMAT, found=version, version=VERSION)
    if kind and game and fold(game) != fold(system.key):
        raise Refusal("sheet-file-other-system", found=game, system=system.key)


def _put(draft: Draft, key: str, value: Any, labels: Labels, roster: Roster) -> None:
    meaning = labels.meaning(key)
    if meaning is None:
        roster.ignore(key)
    elif meaning is Field.STATS and isinstance(value, dict):
        by_key = {stat.key: stat for stat in labels.stats}
        for label, score in value.items():
            if isinstance(stat := by_key.get(label) or labels.meaning(label), Stat):
                draft.put(stat, _text(score))
            else:
                roster.ignore(label)
    elif isinstance(meaning, Section) and isinstance(value, dict):
        for name, score in value.items():
            draft.tick(meaning, name, _text(score))
    elif isinstance(meaning, Section) and isinstance(value, list):
        for item in value:
            if isinstance(item, dict):
                draft.extend(meaning, [_read_entry(item, roster)])
            else:
                draft.put(meaning, _text(item))
    else:
        draft.put(meaning, _text(value))


def _read_entry(item: dict[str, Any], roster: Roster) -> Entry:
    name, score, count, sign = (_text(item.pop(key, None)) for key in ("name", "score", "count", "sign"))
    if sign and not (score and sign in ("+", "-")):
        roster.ignore(f"sign: {sign}")
        sign = ""
    name = clean_name(name)
    tags = tuple(one_line(_text(tag)) for tag in _expect(item.pop("tags", None) or [], list))
    for key in item:
        roster.ignore(key)
    number = read_number(count or "1", name, 1, COUNT_LIMIT)
    entry = Entry(name, read_number(score, name) if score else None, tags, number, sign)
    # A sheet is edited as a typed list, so its tags must survive being typed.
    if tags and read_entries(write_entry(entry), Section.SKILLS) != (entry,):
        raise Refusal("sheet-file-json-tags", name=name)
    return entry


def _text(value: Any) -> str:
    return "" if value is None else str(_expect(value, str | bool))


def _expect(value: Any, kind: Any) -> Any:
    if not isinstance(value, kind):
        raise Refusal("sheet-file-json-shape", wanted={dict: 1, list: 2}.get(kind, 0))
    return value
