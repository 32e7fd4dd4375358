"""What a character can use: the lines of its sheet, read with the campaign's own items."""

from collections.abc import Iterable

from rules.character import Character, Effect
from rules.effect_items import item_effect
from rules.house import House, Item
from rules.language.names import Option
from rules.sheet import Entry, Section, Stat
from rules.systems.forum.settings import BONUS, EFFECT, ITEM_KINDS, property_of
from rules.systems.forum.stats import ACTION, MENTAL, PHYSIQUE, SENSORIEL, potential_named
from rules.systems.forum.vocabulary import LEARNED, Kind, kinds_of, says

_SECTIONS = {kind.key: kind.section for kind in ITEM_KINDS}


def defined(house: House, section: Section, entry: Entry) -> Item | None:
    """Return the campaign's definition of a line, if it has one for that list."""
    item = house.item(entry.name)
    return item if item and _SECTIONS.get(item.kind) is section else None


def gives(house: House, section: Section, entry: Entry | None) -> Effect | None:
    """Return the effect that a weapon, a potion or a spell gives."""
    item = defined(house, section, entry) if entry else None
    return item_effect(item.name, item.properties) if item else None


def meaning(house: House, section: Section, entry: Entry) -> frozenset[Kind]:
    """Return what a line counts as in this campaign."""
    item = defined(house, section, entry)
    if item is None:
        return kinds_of(section, entry)
    named = property_of(item, EFFECT) if section is Section.SPELLS else item.kind
    return frozenset(kind for kind in Kind if kind == named)


def skills(character: Character, *kinds: Kind) -> list[Entry]:
    """Return a character's skills of some kinds."""
    return [s for s in character.sheet.skills if not kinds_of(Section.SKILLS, s).isdisjoint(kinds)]


def gear(house: House, character: Character, kind: Kind) -> list[Entry]:
    """Return a character's gear of one kind, the highest bonus first."""
    held = [entry for entry in character.sheet.gear if kind in meaning(house, Section.GEAR, entry)]
    return sorted(held, key=lambda entry: -bonus(house, entry))


def bonus(house: House, entry: Entry | None) -> int:
    """Return what a weapon or a piece of armour adds."""
    return int(property_of(defined(house, Section.GEAR, entry), BONUS)) if entry else 0


def armour(house: House, character: Character) -> int:
    """Return the bonus of a character's best armour. Pieces do not add up."""
    return bonus(house, first(gear(house, character, Kind.ARMOUR)))


def tagged_potential(house: House, skill: Entry | None) -> Stat | None:
    """Return the potential that a skill's tag names: `Archery (combat, Sensoriel)`."""
    return next(filter(None, (potential_named(house, tag) for tag in (skill.tags if skill else ()))), None)


def usual_potential(house: House, skill: Entry) -> Stat:
    """Return the potential that a skill is tested with when nobody names one."""
    if named := tagged_potential(house, skill) or potential_named(house, skill.name):
        return named
    kinds = kinds_of(Section.SKILLS, skill)
    if kinds & LEARNED:
        return MENTAL
    if Kind.FIGHTING in kinds:
        return PHYSIQUE
    return next((stat for stat in (PHYSIQUE, SENSORIEL, MENTAL) if says(skill.name, stat.key)), ACTION)


def first(entries: Iterable[Entry]) -> Entry | None:
    """Return the first of some lines, if there is one."""
    return next(iter(entries), None)


def named(entries: Iterable[Entry], name: str) -> Entry | None:
    """Return the line of that name."""
    return first(entry for entry in entries if entry.key == Entry(name).key)


def as_options(entries: Iterable[Entry]) -> list[Option]:
    """Offer lines in a slot, each name once."""
    return list({entry.key: Option(entry.name, entry.name) for entry in entries}.values())
