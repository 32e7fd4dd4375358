"""The built-in tables of gear and skills, and of where a blow lands."""

import tomllib
from dataclasses import dataclass
from functools import lru_cache
from importlib.resources import files
from typing import Any, TypeVar

from rules.character import Effect
from rules.language.lexicon import Lexicon, Mention
from rules.language.names import Option
from rules.systems.basic_conan.vocabulary import CATALOG, FILLERS, PACKAGE, say

_Thing = TypeVar("_Thing")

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
    names = (key, *CATALOG.spellings(say(f"row-{key}")), *row.get("aliases", ()))
    return {"key": key, "names": names, **figures}


_DATA = tomllib.loads((files(PACKAGE) / "tables.toml").read_text("utf-8"))
GEAR = {key: GearRow(**_fields(key, row)) for key, row in _DATA["gear"].items()}
SKILLS = {key: SkillRow(**_fields(key, row)) for key, row in _DATA["skills"].items()}
FISTS = GearRow("brawl", damage="1d3", natural=True)

_ACCESSORIES = Lexicon(((name, name) for name in _DATA["accessories"]), FILLERS)
_PRECISE = Lexicon(((name, row) for row in GEAR.values() for name in row.names), FILLERS)
_VAGUE = Lexicon(((name, GEAR[key]) for key in GEAR for name in _DATA["gear"][key].get("vague", ())), FILLERS)
_SKILL_NAMES = Lexicon(((name, row) for row in SKILLS.values() for name in row.names), FILLERS)


@lru_cache(maxsize=1024)
def skill_named(name: str) -> SkillRow | None:
    """Return the skill that has just this name."""
    return _SKILL_NAMES.named(name)


def gear_named(name: str) -> GearRow | None:
    """Return the gear that has just this name."""
    return _PRECISE.named(name) or _VAGUE.named(name)


@lru_cache(maxsize=4096)
def gear_within(line: str) -> tuple[GearRow | None, int]:
    """Return the gear that a line names among other words, and how many words name it precisely."""
    for names in (_PRECISE, _VAGUE):
        if found := things_within(line, names):
            best = max(found, key=lambda mention: (len(mention.name), -mention.start))
            return best.thing, len(best.name) if names is _PRECISE else 0
    return None, 0


def things_within(line: str, known: Lexicon[_Thing]) -> list[Mention[_Thing]]:
    """Return the things that a line is about, as opposed to an accessory of them."""
    accessories = _ACCESSORIES.within(line)
    return [
        found
        for found in known.within(line)
        if all(a.start > found.start + len(found.name) or set(a.name) <= set(found.name) for a in accessories)
    ]
