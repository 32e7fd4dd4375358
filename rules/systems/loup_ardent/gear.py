"""What a character fights with, and what protects them."""

from dataclasses import dataclass

from rules.character import Character, Effect
from rules.effect_items import item_effect
from rules.house import House
from rules.language.names import Option
from rules.sheet import Entry
from rules.systems.loup_ardent import tables
from rules.systems.loup_ardent.settings import ARMOUR, BONUS, DRAINS, PROTECTION, SHIELD, WEAPON, WITH_ARMOUR
from rules.systems.loup_ardent.vocabulary import best_match, look_up
from rules.text import Refusal, Text


@dataclass(frozen=True, slots=True)
class Gear(Option):
    """A weapon, an armour or a shield. `value` is the damage that it adds, or takes away."""

    kind: str = WEAPON.key
    value: int = 0
    with_armour: int = 0
    drains: bool = False
    usual: int = 0
    """The table's value."""
    gives: Effect | None = None


FISTS = Gear("fists", Text("loup-ardent-fists"), ("poings", "unarmed"))


def read_gear(entry: Entry, house: House) -> Gear | None:
    """Return what an entry counts as, by its name or else a tag. Its own number replaces the table's."""
    named = (look_up(name, tables.GEAR, house) for name in (entry.name, *entry.tags))
    row = next(filter(None, named), None) or best_match(" ".join(entry.tags), tables.GEAR_TAGS)
    if row is None:
        return None
    value = int(row.properties.get(BONUS.key if row.kind == WEAPON.key else PROTECTION.key, 0))
    with_armour = int(row.properties.get(WITH_ARMOUR.key, value))
    usual = value
    # The book prints protection with a minus, and a shield's number is the one that it has without armour.
    own = -entry.score if entry.score and entry.sign == "-" and row.kind == WEAPON.key else entry.score
    if own is not None and own != usual:
        value = with_armour = own
    drains = bool(row.properties.get(DRAINS.key))
    gives = item_effect(entry.name, row.properties)
    return Gear(entry.key, entry.name, row.names, "", row.kind, value, with_armour, drains, usual, gives)


def weapons(character: Character, house: House) -> list[Gear]:
    """Return a character's weapons, the best first and fists last."""
    held = [gear for gear in _carried(character, house) if gear.kind == WEAPON.key]
    return [*sorted(held, key=lambda weapon: (weapon.value, weapon.drains), reverse=True), FISTS]


def wielded(character: Character, house: House, key: str) -> Gear:
    """Return the weapon chosen, or the best one if none was."""
    for weapon in weapons(character, house):
        if key in ("", weapon.key):
            return weapon
    raise Refusal("loup-ardent-weapon-missing", actor=character.who, weapon=key)


def protection(character: Character, house: House) -> int:
    """Return what the best armour and the best shield take off a blow."""
    carried = _carried(character, house)
    armours = [gear.value for gear in carried if gear.kind == ARMOUR.key]
    shields = [gear.with_armour if armours else gear.value for gear in carried if gear.kind == SHIELD.key]
    return max(armours, default=0) + max(shields, default=0)


def _carried(character: Character, house: House) -> list[Gear]:
    return [gear for entry in character.sheet.gear if (gear := read_gear(entry, house))]
