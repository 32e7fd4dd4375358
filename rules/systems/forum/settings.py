"""What a table can change: its house rules, and the properties of its own items."""

from functools import partial

from rules.dice.amount import tidy_amount
from rules.effect_items import TARGETS, effect_properties
from rules.house import Item, ItemKind, Setting, Value
from rules.language.catalog import Catalog
from rules.language.names import Option
from rules.sheet import Section
from rules.systems.forum.vocabulary import Kind
from rules.text import Text

_setting = partial(Setting.worded, "forum-rule")

FREE_DEFENCE = _setting("free_defence", aliases=("free defense",))
UNSKILLED_POTENTIAL = _setting("unskilled_potential", default=True)
POINTS = _setting("points", default=26, low=12, high=100)

BONUS = _setting("bonus", default=2, high=20)
LEVELS = _setting("levels", default="1", tidy=tidy_amount)
SIDE_EFFECT = _setting("side_effect", default="")
DOSES = _setting("doses", default=1, high=20)
DIFFICULTY = _setting("difficulty", default=12, low=1)
EFFECT = _setting(
    "effect",
    default="other",
    choices=(
        Option(Kind.ATTACK.value, Text("forum-effect-attack")),
        Option(Kind.HEALING.value, Text("forum-effect-healing"), ("heal", "soins", "guérison")),
        Option("other", Text("forum-effect-other")),
    ),
)

_TRACKS = (
    Option("wound", Text("forum-gauge-wound")),
    Option("spells", Text("forum-gauge-spells"), ("sorts",)),
)
_GIVES = effect_properties(_TRACKS, Catalog(["rules.systems.forum"]))

ITEM_KINDS = (
    ItemKind(Kind.WEAPON.value, Text("forum-kind-weapon"), properties=(BONUS, *_GIVES)),
    ItemKind(
        Kind.ARMOUR.value, Text("forum-kind-armour"), ("armor", "shield", "bouclier"), properties=(BONUS,)
    ),
    ItemKind(Kind.POTION.value, Text("forum-kind-potion"), properties=(LEVELS, SIDE_EFFECT, DOSES, *_GIVES)),
    ItemKind(
        "spell",
        Text("forum-kind-spell"),
        section=Section.SPELLS,
        properties=(EFFECT, DIFFICULTY, TARGETS, *_GIVES),
    ),
)


def property_of(item: Item | None, setting: Setting) -> Value:
    """Return what the narrator gave an item, or else what any ordinary one has."""
    return item.properties.get(setting.key, setting.default) if item else setting.default
