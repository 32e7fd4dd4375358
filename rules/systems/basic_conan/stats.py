"""The seven characteristics, and the numbers that follow from them."""

from rules.language.names import Option
from rules.sheet import Sheet, Stat
from rules.systems.basic_conan.vocabulary import CATALOG, say, words

_LONG_NAMES = {
    "for": ("force", "strength"),
    "con": ("constitution",),
    "tai": ("taille", "size"),
    "dex": ("dextérité", "dexterity"),
    "int": ("intelligence",),
    "pou": ("pouvoir", "power"),
    "app": ("apparence", "appearance", "CHA", "charisme", "charisma"),
}
STATS = tuple(Stat(key, say(f"stat-{key}"), aliases) for key, aliases in _LONG_NAMES.items())
PV = Option("pv", say("gauge-pv"), ("points de vie", "hit points"))
PM = Option("pm", say("gauge-pm"), ("points de magie",))

_BONUSES = ((12, -1, "1d6"), (16, -1, "1d4"), (24, 0, ""), (32, 1, "1d4"), (40, 1, "1d6"))
_BY_NAME = {words(name): stat for stat in STATS for name in (*CATALOG.spellings(stat.label), *stat.aliases)}


def stat_named(name: str) -> Stat | None:
    """Return the characteristic of that name, in either language."""
    return _BY_NAME.get(words(name))


def full_pv(sheet: Sheet) -> int:
    """Return the PV of someone unhurt."""
    return max(1, halve(sheet.stats["con"] + sheet.stats["tai"]))


def full_pm(sheet: Sheet) -> int:
    """Return the PM of someone rested."""
    return sheet.stats["pou"]


def damage_bonus(sheet: Sheet) -> tuple[int, str]:
    """Return the sign and the dice of the damage bonus. The sign is 0 if there is none."""
    build = sheet.stats["for"] + sheet.stats["tai"]
    return next(((sign, dice) for limit, sign, dice in _BONUSES if build <= limit), (1, "2d6"))


def halve(number: int) -> int:
    """Halve, rounding up."""
    return -(-number // 2)
