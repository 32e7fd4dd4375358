"""The four potentials, and those that a table adds."""

from functools import lru_cache

from rules.house import House, Setting
from rules.language.folding import legacy_key
from rules.language.names import clean_name, fold
from rules.sheet import Stat
from rules.text import Refusal, Text
from rules.typed.lists import split_list

PHYSIQUE = Stat("physique", Text("forum-physique"), ("phy", "phys", "physical"))
ACTION = Stat("action", Text("forum-action"), ("act",))
SENSORIEL = Stat("sensoriel", Text("forum-sensoriel"), ("sen", "sens", "senses", "sensory"))
MENTAL = Stat("mental", Text("forum-mental"), ("men", "mind"))

_BASE = (PHYSIQUE, ACTION, SENSORIEL, MENTAL)
_ADDED_LIMIT = 6


def _tidy_names(typed: str) -> str:
    """Check the names of the potentials that a table adds."""
    if fold(typed) in ("none", "off", "aucun", "non", "-"):
        return ""
    names = [clean_name(name) for name in split_list(typed)]
    if len(names) > _ADDED_LIMIT:
        raise Refusal("list-too-long", limit=_ADDED_LIMIT)
    taken = {spelling for stat in _BASE for spelling in (stat.key, *stat.aliases)}
    for name in names:
        if taken & {fold(name), legacy_key(name)}:
            raise Refusal("forum-potential-taken", name=name)
        if not legacy_key(name).replace(" ", "").isalpha():
            raise Refusal("forum-potential-name", name=name)
        taken |= {fold(name), legacy_key(name)}
    return ", ".join(names)


POTENTIALS = Setting.worded("forum-rule", "potentials", default="", tidy=_tidy_names)


def potentials(house: House) -> tuple[Stat, ...]:
    """Return a campaign's potentials."""
    return _with_added(str(house.value(POTENTIALS)))


def potential_named(house: House, name: str) -> Stat | None:
    """Return the potential that a key, a name or an abbreviation stands for."""
    return next((stat for stat in potentials(house) if fold(name) in (stat.key, *stat.aliases)), None)


@lru_cache(maxsize=256)
def _with_added(names: str) -> tuple[Stat, ...]:
    # Optional, so that the sheets written before the table added them stay valid.
    added = (Stat(legacy_key(name), name, (fold(name),), required=False) for name in split_list(names))
    return (*_BASE, *added)
