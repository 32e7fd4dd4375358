"""The built-in tables of gear and skills, and of where a blow lands."""

import tomllib
from dataclasses import dataclass
from functools import lru_cache
from importlib.resources import files
from typing import Any

from rules.character import Effect
from rules.language.names import Option
from rules.systems.basic_conan.vocabulary import PACKAGE, Words, position, say, spellings, words

WEAPON = "weapon"
SHIELD = "shield"
ARMOUR = "armour"
OTHER_BASE = 5

BY_DIE = ("head", "left-arm", "right-arm", "trunk", "left-leg", "right-leg")
AIM_PENALTIES = {"head": 20, "vitals": 20, "left-arm": 10, "right-arm": 10}
_LOCATION_ALIASES = {"trunk": ("torse", "torso", "chest"), "vitals": ("cœur", "heart", "gorge", "throat")}
LOCATIONS = tuple(
    Option(
        key,
        say(f"location-{key}"),
        _LOCATION_ALIASES.get(key, ()),
        f"−{AIM_PENALTIES[key]}" if key in AIM_PENALTIES else "",
    )
    for key in (*BY_DIE, "vitals")
)


@dataclass(frozen=True, slots=True)
class GearRow:
    """A weapon, a shield or an armour."""

    key: str
    kind: str = WEAPON
    damage: str = "1d6"
    structure: int = 10
    base: int = OTHER_BASE
    family: str = ""
    """A broader skill that also wields it."""
    two_handed: bool = False
    missile: bool = False
    natural: bool = False
    """Part of the body: it never parries a weapon and never wears out."""
    protection: int = 1
    penalty: int = 0
    names: tuple[str, ...] = ()
    gives: Effect | None = None
    """What a weapon leaves on those that it harms."""


@dataclass(frozen=True, slots=True)
class SkillRow:
    """A skill, and what it is worth without training."""

    key: str
    base: int = OTHER_BASE
    physical: bool = False
    names: tuple[str, ...] = ()


def _fields(key: str, row: dict[str, Any]) -> dict[str, Any]:
    figures = {name: value for name, value in row.items() if name not in ("aliases", "vague")}
    return {"key": key, "names": spellings(key, row.get("aliases", ())), **figures}


_DATA = tomllib.loads((files(PACKAGE) / "tables.toml").read_text("utf-8"))
GEAR = {key: GearRow(**_fields(key, row)) for key, row in _DATA["gear"].items()}
SKILLS = {key: SkillRow(**_fields(key, row)) for key, row in _DATA["skills"].items()}
FISTS = GearRow("brawl", damage="1d3", natural=True)

_ACCESSORIES = [words(name) for name in _DATA["accessories"]]
_PRECISE = {words(name): row for row in GEAR.values() for name in row.names}
_VAGUE = {words(name): GEAR[key] for key, row in _DATA["gear"].items() for name in row.get("vague", ())}
_SKILL_NAMES = {words(name): row for row in SKILLS.values() for name in row.names}


def skill_named(name: str) -> SkillRow | None:
    """Return the skill that has just this name."""
    return _SKILL_NAMES.get(words(name))


def gear_named(name: str) -> GearRow | None:
    """Return the gear that has just this name."""
    return _PRECISE.get(words(name)) or _VAGUE.get(words(name))


@lru_cache(maxsize=4096)
def gear_within(line: str) -> tuple[GearRow | None, int]:
    """Return the gear that a line names among other words, and how many words name it precisely."""
    for names in (_PRECISE, _VAGUE):
        found = [name for name in names if names_the_thing(name, words(line))]
        if found:
            best = max(found, key=lambda name: (len(name), -(position(name, words(line)) or 0)))
            return names[best], len(best) if names is _PRECISE else 0
    return None, 0


def names_the_thing(name: Words, line: Words) -> bool:
    """Say whether a line holds a name, and is about that thing rather than an accessory of it."""
    start = position(name, line)
    if start is None:
        return False
    if line == name:
        return True
    accessories = (
        position(accessory, line) for accessory in _ACCESSORIES if position(accessory, name) is None
    )
    return not any(at is not None and at <= start + len(name) for at in accessories)
