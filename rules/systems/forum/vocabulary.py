"""What the words on a sheet mean, in French and in English. A tag in brackets has the last word."""

import tomllib
from collections.abc import Callable
from enum import StrEnum
from functools import lru_cache
from importlib.resources import files

from rules.language.lexicon import Lexicon, stems
from rules.sheet import Entry, Section


class Kind(StrEnum):
    """What a line of a sheet can count as. Each has a list in `words.toml`."""

    FIGHTING = "fighting"
    ATHLETICS = "athletics"
    MEDICINE = "medicine"
    SURGERY = "surgery"
    HERBALISM = "herbalism"
    MAGIC = "magic"
    WEAPON = "weapon"
    ARMOUR = "armour"
    POTION = "potion"
    ATTACK = "attack"
    HEALING = "healing"


LEARNED = frozenset({Kind.MEDICINE, Kind.SURGERY, Kind.HERBALISM, Kind.MAGIC})

_LISTS = tomllib.loads((files("rules.systems.forum") / "words.toml").read_text("utf-8"))
_TOPICS = Lexicon((name, topic) for topic, names in _LISTS.items() for name in names.split())


@lru_cache(maxsize=1024)
def kinds_of(section: Section, entry: Entry) -> frozenset[Kind]:
    """Return what a line counts as, going by its words alone."""
    if any(_TOPICS.named(tag) == "nothing" for tag in entry.tags):
        return frozenset()
    read = _READERS[section]
    tagged = {kind for tag in entry.tags for kind in read(tag)}
    if section is Section.GEAR and not tagged and any(says(tag, Kind.HEALING) for tag in entry.tags):
        tagged = {Kind.POTION}
    return frozenset(tagged or read(entry.name))


def says(name: str, topic: str) -> bool:
    """Say whether a name holds one of the words listed under a topic."""
    return topic in _topics(name)


@lru_cache(maxsize=1024)
def _topics(name: str) -> frozenset[str]:
    return frozenset(mention.thing for mention in _TOPICS.within(name))


def _read_skill(name: str) -> set[Kind]:
    if says(name, Kind.MAGIC):
        return {Kind.MAGIC}
    if learned := {kind for kind in LEARNED if says(name, kind)}:
        return learned
    if says(name, Kind.ATHLETICS):
        return {Kind.ATHLETICS}
    martial = _topics(name) & {Kind.FIGHTING, Kind.WEAPON, Kind.ARMOUR, Kind.ATTACK}
    return {Kind.FIGHTING} if martial and not says(name, "craft") else set()


def _read_gear(name: str) -> set[Kind]:
    if says(name, Kind.POTION):
        plain = all(_topics(word) & {Kind.POTION, "plain"} for word in stems(name))
        return {Kind.POTION} if plain or says(name, Kind.HEALING) else set()
    words = stems(name)
    for index, word in enumerate(words):
        if word in ("et", "and", "avec", "with", "&", "+"):
            return _read_arms(" ".join(words[:index])) | _read_arms(" ".join(words[index + 1 :]))
    return _read_arms(name)


def _read_arms(name: str) -> set[Kind]:
    return set() if says(name, "accessory") else _first(name, Kind.ARMOUR, Kind.WEAPON)


def _read_spell(name: str) -> set[Kind]:
    if says(name, "ward"):
        return set()
    # "Life" makes a potion a cure, but a spell may as well drain it.
    if {"vie", "life"} & set(stems(name)):
        return _first(name, Kind.ATTACK)
    return _first(name, Kind.HEALING, Kind.ATTACK)


def _first(name: str, *kinds: Kind) -> set[Kind]:
    return next(({kind} for kind in kinds if says(name, kind)), set())


_READERS: dict[Section, Callable[[str], set[Kind]]] = {
    Section.SKILLS: _read_skill,
    Section.GEAR: _read_gear,
    Section.SPELLS: _read_spell,
}
