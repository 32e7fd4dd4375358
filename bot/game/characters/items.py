"""Defining the campaign's own weapons, armour, potions and spells."""

import re
from dataclasses import replace

from bot.game.characters import granting, sheets
from bot.game.core import naming, rights
from bot.game.core.context import CampaignContext
from bot.game.core.reply import Reply, say
from bot.game.turns import queue
from bot.store.documents import Button
from rules.effect_text import ON_OPTIONS, read_name
from rules.house import Item, ItemKind, Setting, Value
from rules.language.names import NAME_LIMIT, clean_name, find, key_for, pick
from rules.text import Refusal, Text, listed
from rules.typed.lists import split_list

ITEM_LIMIT = 500
_LONGEST_NAME = 6  # In words.
_WORD = re.compile(r"[^\s:=]+")


def define(
    ctx: CampaignContext, name: str, kind: str, properties: str | None = None, character: str | None = None
) -> Reply:
    """Say what a thing is in this campaign. Defined again as the same kind, it keeps what is left unsaid."""
    rights.require_narrator(ctx)
    chosen, items, name = find_kind(ctx, kind), ctx.campaign.house.items, clean_name(name)
    key = key_for(name, items)
    earlier = items[key].properties if key in items and items[key].kind == chosen.key else {}
    said = {**earlier, **_read_properties(ctx, chosen, properties or "")}
    item = Item(name, chosen.key, {setting: value for setting, value in said.items() if value is not None})
    if key not in items and len(items) >= ITEM_LIMIT:
        raise Refusal("item-limit", limit=ITEM_LIMIT)
    _store(ctx, {**items, key: item})
    given = [p for p in chosen.properties if p.key in item.properties]
    lines = [Text("item-property", name=p.label, value=p.show(item.properties[p.key])) for p in given]
    if rest := [p.label for p in chosen.properties if p not in given]:
        lines.append(Text("item-defaults", properties=listed(rest)))
    undo = Button(Text("item-button-forget"), "forget-item", (sheets.fingerprint(key),))
    reply = say(Text("item-defined", name=item.name, kind=chosen.label), *lines, controls=[undo])
    named = naming.for_narrator(ctx, character) if character else []
    lacking = (row for row in named if not row.sheet.entry(chosen.section, name))
    gifts = [line for row in lacking for line in granting.give(ctx, row.id, name, None, None).lines]
    return replace(reply, lines=[*reply.lines, *gifts])


def forget(ctx: CampaignContext, mark: str) -> Reply:
    """Drop a definition. Sheets keep their lines."""
    rights.require_narrator(ctx)
    items = dict(ctx.campaign.house.items)
    key = next((key for key in items if sheets.fingerprint(key) == mark), None)
    if key is None:
        raise Refusal("item-already-forgotten")
    forgotten = items.pop(key)
    _store(ctx, items)
    return say(Text("item-forgotten", name=forgotten.name))


def find_kind(ctx: CampaignContext, typed: str) -> ItemKind:
    """Return the kind of item named."""
    return pick(typed, ctx.system.item_kinds, ctx.catalog, Text("what-item-kind"))


def _store(ctx: CampaignContext, items: dict[str, Item]) -> None:
    ctx.campaign.house = replace(ctx.campaign.house, items=items)
    for scene in ctx.scenes():
        if scene.queue:
            queue.recheck(ctx, scene)


def _read_properties(ctx: CampaignContext, kind: ItemKind, typed: str) -> dict[str, Value | None]:
    """Return each property typed. A lone `-` gives None, which puts it back to its default."""
    properties: dict[str, Value | None] = {}
    for piece in split_list(typed):
        setting, value = _split_property(ctx, kind, piece)
        if setting.key in properties:
            raise Refusal("list-repeats", name=setting.label)
        properties[setting.key] = None if piece.endswith(" -") else _read_value(ctx, setting, value)
    if isinstance(gives := properties.get("gives"), str):
        properties["gives"], modifier = read_name(gives, int(properties.get("modifier") or 0))
        properties |= {"modifier": modifier} if modifier else {}
    return properties


def _split_property(ctx: CampaignContext, kind: ItemKind, piece: str) -> tuple[Setting, str]:
    """Read `two handed yes`, or failing that `3 rounds`, or a value that needs no name, such as `healing`."""
    words = list(_WORD.finditer(piece))
    cuts = [(piece[: word.end()], piece[word.end() :]) for word in reversed(words[:_LONGEST_NAME])]
    cuts += [(piece[word.start() :], piece[: word.start()]) for word in words[1:][-_LONGEST_NAME:]]
    for name, value in cuts:
        if found := find(name, kind.properties, ctx.catalog):
            return found, value.strip().lstrip(" :=")
    for setting in kind.properties:
        if setting.choices != ON_OPTIONS and find(piece, setting.choices, ctx.catalog):
            return setting, piece
    known = listed((Text("item-property-about", name=p.label, about=p.note) for p in kind.properties), "\n")
    key = "item-property-unknown" if kind.properties else "item-takes-no-property"
    raise Refusal(key, typed=piece[:NAME_LIMIT], kind=kind.label, properties=known)


def _read_value(ctx: CampaignContext, setting: Setting, typed: str) -> Value:
    if setting.choices and typed:
        return setting.read(pick(typed, setting.choices, ctx.catalog, Text("what-item-value")).key)
    if typed:
        return setting.read(typed)
    if isinstance(setting.default, bool):
        return True
    raise Refusal("item-property-empty", name=setting.label, about=setting.note)
