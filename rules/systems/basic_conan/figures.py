"""The figures that a line of a sheet gives for itself: `Hand axe (1d6+1)`, `2-point leather`."""

import re
from contextlib import suppress

from rules.dice.amount import spell_amount, tidy_amount
from rules.dice.formula import TooManyDice
from rules.sheet import Entry, Sheet
from rules.systems.basic_conan.stats import damage_bonus
from rules.text import Refusal
from rules.typed.entries import DAMAGE

_POINTS = re.compile(r"\b(\d{1,2})[- ]?(?:points?|pts?|PA|AP)\b", re.IGNORECASE)
_PRINTED_BONUS = re.compile(r"(?<=\d) ?([+-]) ?(1?d[2346]|2d6)$")


def own_damage(entry: Entry, sheet: Sheet) -> str:
    """Return the dice listed with a line, if any.

    Books print a wielder's damage bonus as the last dice, halved for a missile. Every blow adds it, so it
    is taken off here.
    """
    for found in filter(None, map(DAMAGE.fullmatch, entry.tags)):
        dice = found["dice"].lower().replace("−", "-")
        printed = None if found["bonus"] else _PRINTED_BONUS.search(dice)
        if printed and damage_bonus(sheet)[0] == int(f"{printed[1]}1"):
            dice = dice[: printed.start()]
        with suppress(Refusal):
            return spell_amount(dice)
    return ""


def check_own_damage(entry: Entry, sheet: Sheet) -> None:
    """Refuse a line that is listed with too many dice."""
    try:
        tidy_amount(own_damage(entry, sheet) or "0")
    except TooManyDice as refusal:
        raise TooManyDice("sheet-line-refused", line=entry.name, reason=refusal.text) from None


def own_protection(entry: Entry) -> int | None:
    """Return the points of armour listed with a line, if any."""
    found = _POINTS.search(" ".join((entry.name, *entry.tags)))
    return int(found[1]) if found else None
