"""What a campaign can change: house rules, and rows of its own for the tables."""

from collections.abc import Callable
from typing import Any

from rules.dice.amount import tidy_amount
from rules.house import Item, ItemKind, Setting, Value
from rules.names import one_line
from rules.sheet import Section
from rules.systems.basic_conan.tables import ARMOUR, OTHER_BASE, SHIELD, WEAPON
from rules.systems.basic_conan.vocabulary import say

SKILL = "skill"
SPELL = "spell"


def _setting(key: str, default: Value, low: int = 0, high: int = 999) -> Setting:
    name = f"setting-{key.replace('_', '-')}"
    tidy: Callable[[str], str] = tidy_amount if isinstance(default, str) else one_line
    return Setting(key, say(name), note=say(f"{name}.about"), default=default, low=low, high=high, tidy=tidy)


def _kind(key: str, section: Section, *properties: Setting) -> ItemKind:
    return ItemKind(key, say(f"kind-{key}"), section=section, properties=properties)


DEFENCE_PENALTY = _setting("defence_penalty", 30, high=100)
ARMOUR_WEAR = _setting("armour_wear", False)

_BASE = _setting("base", OTHER_BASE)
_STRUCTURE = _setting("structure", 10, low=1)
_NATURAL = _setting("natural", False)

ITEM_KINDS = (
    _kind(
        WEAPON,
        Section.GEAR,
        _setting("damage", "1d6"),
        _STRUCTURE,
        _BASE,
        _setting("two_handed", False),
        _setting("missile", False),
        _NATURAL,
    ),
    _kind(SHIELD, Section.GEAR, _STRUCTURE),
    _kind(ARMOUR, Section.GEAR, _setting("protection", 1), _setting("penalty", 0, high=100), _NATURAL),
    _kind(
        SPELL,
        Section.SPELLS,
        _setting("score", 25),
        _setting("cost", 1),
        _setting("damage", ""),
        _setting("healing", ""),
        _setting("resisted", False),
    ),
    _kind(SKILL, Section.SKILLS, _BASE, _setting("physical", False)),
)
_PROPERTIES = {kind.key: kind.properties for kind in ITEM_KINDS}


def given(item: Item) -> dict[str, Any]:
    """Return the properties that the narrator gave an item."""
    return {p.key: item.properties[p.key] for p in _PROPERTIES[item.kind] if p.key in item.properties}


def with_defaults(item: Item) -> dict[str, Any]:
    """Return all of an item's properties."""
    return {p.key: p.default for p in _PROPERTIES[item.kind]} | given(item)
