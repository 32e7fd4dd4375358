"""The words for one scene's people and places, and for what one sheet can do."""

from collections import defaultdict
from functools import cache, lru_cache
from typing import NamedTuple, TypeAlias

from rules.action import DEFEND, SKILL, Other
from rules.common import legality
from rules.common.counters import belongings
from rules.language.catalog import LANGUAGES, Catalog
from rules.language.names import Option
from rules.reading.intents import Outlook
from rules.reading.phrases import Listed, alike, families, phrases
from rules.reading.terms import LEANING, NAMED, SUGGESTED, Choice
from rules.reading.words import Index, by_initial, plain, singular, stems
from rules.state import Slot
from rules.text import Wording

_WEIGHTS = {SKILL: SUGGESTED, DEFEND: LEANING}
"""A thing that is named alone is a weapon or a spell, or else a test, and seldom something to parry with."""

Name: TypeAlias = tuple[str, ...]


class Cue(NamedTuple):
    """A word's bearing on a choice."""

    choice: Choice
    weight: int


class People(NamedTuple):
    """Those whom a name could stand for."""

    ids: tuple[str, ...]


class Noun(NamedTuple):
    """A place, an item or somewhere to aim, with the field of a `Term` that takes it."""

    field: str
    key: str


Meaning: TypeAlias = Listed | Cue | People | Noun


class Cast:
    """A scene's people and places."""

    def __init__(self, outlook: Outlook) -> None:
        system, state = outlook.system, outlook.state
        self.characters, self.enemies = state.cast, cache(self._enemies)
        self.standing = dict.fromkeys(one for one in state.cast if legality.standing(system, state, one))
        names = tuple((one.id, one.name) for one in state.cast.values())
        self.index, self.numbers, self.spellings = _filed(names, tuple(outlook.places), system.package)

    def _enemies(self, side: str | None) -> dict[str, None]:
        return dict.fromkeys(one.id for one in self.characters.values() if one.side != side)


class _Names(NamedTuple):
    filed: Index[Meaning]
    numbers: dict[str, int]
    """The number that ends a character's name."""
    spellings: dict[str, list[str]]
    """What a slip may have been meant as."""


@lru_cache(maxsize=64)
def _filed(people: tuple[tuple[str, str], ...], places: tuple[str, ...], package: str) -> _Names:
    """File names whole and word by word, in the singular. A scene keeps them from one post to the next."""
    index, numbers = Index[Meaning](), dict[str, int]()
    whole, partly = defaultdict[Name, list[str]](list), defaultdict[Name, list[str]](list)
    for one, name in ((one, plain(name)) for one, name in people):
        if is_numbered := bool(name[1:]) and name[-1].isdecimal():
            numbers[one] = int(name[-1])
        whole[name[:-1] if is_numbered else name].append(one)
    for name, ids in whole.items():
        for other in (other for word in parts(name) for other in alike(package).get(word, [(word,)])):
            partly[other] += ids
    # A whole name is that character's alone, whoever else has it in theirs.
    for name, ids in (partly | whole).items():
        index.add(map(singular, name), People(tuple(dict.fromkeys(ids))))
    for place, name in ((place, plain(place)) for place in places):
        index.add(map(singular, name[1:] if name[1:] and _is_small(name[0]) else name), Noun("place", place))
    return _Names(index, numbers, by_initial(word for name in partly for word in name))


class Repertoire:
    """All that a character can do or give, by every name that it has. They match by their stems."""

    def __init__(self, outlook: Outlook, actor: str) -> None:
        self._system = outlook.system
        self._names: list[tuple[Name, Meaning]] = []
        self.kin = defaultdict[str, list[Cue]](list)
        """What the words of each family suggest."""
        self.index = cache(self._index)
        if actor:
            self._learn_sheet(outlook, actor)
        self.spellings = by_initial(word for name, _ in self._names for word in name if len(word) > 3)

    def _index(self, language: str) -> Index[Meaning]:
        index = Index[Meaning]()
        for name, meaning in self._names:
            index.add(stems(name, language), meaning)
        return index

    def _learn_sheet(self, outlook: Outlook, actor: str) -> None:
        state, character = outlook.state, outlook.state.cast[actor]
        for action, option in zip(self._system.all_actions, self._system.action_options, strict=True):
            self._learn_action(option)
            for thing in action.options(state, character, Slot.USING):
                self._learn_thing(thing, Cue(Choice(action.key, thing.key), _WEIGHTS.get(action.key, NAMED)))
            for place in action.options(state, character, Slot.DETAIL) if action.aims else ():
                self._names += [(name, Noun("aim", place.key)) for name in self._spelt(place)]
        for thing in belongings(character):
            name, item = plain(str(thing.label)), Noun("item", str(thing.label))
            self._names += [(name, item), *(((word,), item) for word in parts(name))]

    def _learn_action(self, option: Option) -> None:
        names = (*self._spelt(option), *([plain(option.key)] if option.key != Other.key else []))
        self._names += [(name, Cue(Choice(option.key), NAMED)) for name in names]
        for name in map(plain, (option.key, *option.aliases)):
            self._learn_kin(name, Cue(Choice(option.key), SUGGESTED))

    def _learn_thing(self, option: Option, cue: Cue) -> None:
        """A thing also goes by "firebolt" or "bdf", and less surely by one word of its name."""
        for name in self._spelt(option):
            self._names.append((name, cue))
            self._learn_kin(name, cue._replace(weight=cue.weight - 1))
        name = plain(option.label) if isinstance(option.label, str) else ()
        if name[1:]:
            self._names += [((word,), cue._replace(weight=LEANING)) for word in parts(name)]
            self._names.append((("".join(name),), cue))
        if name[2:]:
            self._names.append((("".join(word[0] for word in name),), cue))

    def _learn_kin(self, name: Name, cue: Cue) -> None:
        for family in families(self._system.package).within(name) if cue.weight else ():
            self.kin[family] += [cue] if cue not in self.kin[family] else []

    def _spelt(self, option: Option) -> tuple[Name, ...]:
        return _names_of(self._system.catalog, option.label, option.aliases)


@lru_cache(maxsize=4096)
def _names_of(catalog: Catalog, label: Wording, aliases: tuple[str, ...]) -> tuple[Name, ...]:
    labels = [label] if isinstance(label, str) else catalog.spellings(label)
    return tuple(dict.fromkeys(map(plain, (*labels, *aliases))))


def parts(name: Name) -> list[str]:
    """Return the words that can stand for a name."""
    return [word for word in name if not _is_small(word)] or [*name[:1]]


@lru_cache(maxsize=4096)
def _is_small(word: str) -> bool:
    """Say whether a word of a name only joins the others, as "the" and "de" do."""
    return len(word) < 3 or any(word in phrases(language).exact for language in LANGUAGES)
