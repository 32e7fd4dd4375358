"""What a campaign can change: its house rules, and the kinds of item it can define."""

from enum import StrEnum
from functools import partial

from rules.effect_items import TARGETS, effect_properties
from rules.house import ItemKind, Setting
from rules.language.catalog import Catalog
from rules.language.names import Option
from rules.sheet import Section
from rules.systems.loup_ardent.stats import PV
from rules.text import Text


class Effect(StrEnum):
    """What a spell does when it works."""

    STORY = "story"
    WARD = "ward"
    DAMAGE = "damage"
    POISON = "poison"
    VANISH = "vanish"
    PARALYSE = "paralyse"
    RESURRECT = "resurrect"
    RETURN = "return"
    REWIND = "rewind"
    WEAKEN = "weaken"


CATALOG = Catalog(["rules.systems.loup_ardent"])

_setting = partial(Setting.worded, "loup-ardent-setting")

EQUAL_SUCCEEDS = _setting("equal_succeeds", False)
HIT_FLOOR = _setting("hit_floor", 0, high=12)
SPELL_TARGET = _setting("spell_target", 6, low=2, high=12)
NIGHT_HEALS = _setting("night_heals", 25, high=100)
HOUSE_RULES = (EQUAL_SUCCEEDS, HIT_FLOOR, SPELL_TARGET, NIGHT_HEALS)

BONUS = _setting("bonus", 0)
DRAINS = _setting("drains", False)
PROTECTION = _setting("protection", 0)
WITH_ARMOUR = _setting("with_armour", 0)
COST = _setting("cost", 0)
EFFECT = _setting(
    "effect",
    Effect.STORY.value,
    choices=tuple(Option(e.value, Text(f"loup-ardent-effect-{e}")) for e in Effect),
)
AMOUNT = _setting("amount", 0)
ONCE = _setting("once", False)
_GIVES = effect_properties((PV, Option("pouvoir", Text("loup-ardent-pouvoir"))), CATALOG)

WEAPON = ItemKind("weapon", Text("loup-ardent-kind-weapon"), properties=(BONUS, DRAINS, *_GIVES))
ARMOUR = ItemKind("armour", Text("loup-ardent-kind-armour"), ("armor",), properties=(PROTECTION,))
SHIELD = ItemKind("shield", Text("loup-ardent-kind-shield"), properties=(PROTECTION, WITH_ARMOUR))
SPELL = ItemKind(
    "spell",
    Text("loup-ardent-kind-spell"),
    section=Section.SPELLS,
    properties=(COST, EFFECT, AMOUNT, ONCE, TARGETS, *_GIVES),
)
ITEM_KINDS = (WEAPON, ARMOUR, SHIELD, SPELL)
