"""What a campaign can change: house rules, and rows of its own for the tables."""

from functools import partial
from typing import Any

from rules.dice.amount import tidy_amount
from rules.effect_items import TARGETS, effect_properties, item_effect
from rules.house import Item, ItemKind, Setting
from rules.sheet import Section
from rules.systems.basic_conan.stats import PM, PV
from rules.systems.basic_conan.tables import ARMOUR, OTHER_BASE, SHIELD, WEAPON
from rules.systems.basic_conan.vocabulary import CATALOG, KEY, say

SKILL = "skill"
SPELL = "spell"


_setting = partial(Setting.worded, f"{KEY}-setting")


def _kind(key: str, section: Section, *properties: Setting) -> ItemKind:
    return ItemKind(key, say(f"kind-{key}"), section=section, properties=properties)


DEFENCE_PENALTY = _setting("defence_penalty", 30, high=100)
ARMOUR_WEAR = _setting("armour_wear", False)

_BASE = _setting("base", OTHER_BASE)
_STRUCTURE = _setting("structure", 10, low=1)
_NATURAL = _setting("natural", False)
_GIVES = effect_properties((PV, PM), CATALOG)

ITEM_KINDS = (
    _kind(
        WEAPON,
        Section.GEAR,
        _setting("damage", "1d6", tidy=tidy_amount),
        _STRUCTURE,
        _BASE,
        _setting("two_handed", False),
        _setting("missile", False),
        _NATURAL,
        *_GIVES,
    ),
    _kind(SHIELD, Section.GEAR, _STRUCTURE),
    _kind(ARMOUR, Section.GEAR, _setting("protection", 1), _setting("penalty", 0, high=100), _NATURAL),
    _kind(
        SPELL,
        Section.SPELLS,
        _setting("score", 25),
        _setting("cost", 1),
        _setting("damage", "", tidy=tidy_amount),
        _setting("healing", "", tidy=tidy_amount),
        _setting("resisted", False),
        TARGETS,
        *_GIVES,
    ),
    _kind(SKILL, Section.SKILLS, _BASE, _setting("physical", False)),
)
_PROPERTIES = {kind.key: [p for p in kind.properties if p not in _GIVES] for kind in ITEM_KINDS}


def given(item: Item) -> dict[str, Any]:
    """Return the properties that the narrator gave an item, with those of its effect as one."""
    own = {p.key: item.properties[p.key] for p in _PROPERTIES[item.kind] if p.key in item.properties}
    effect = item_effect(item.name, item.properties)
    return {**own, "gives": effect} if effect else own


def with_defaults(item: Item) -> dict[str, Any]:
    """Return all of an item's properties."""
    return {p.key: p.default for p in _PROPERTIES[item.kind]} | given(item)
