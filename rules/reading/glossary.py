"""What words mean in one scene, for one sheet: its people, its places, and what can be done."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple, TypeAlias

from rapidfuzz import process
from rapidfuzz.distance import OSA

from rules.action import SKILL, Action
from rules.common.counters import belongings
from rules.language.catalog import LANGUAGES
from rules.language.names import Option
from rules.reading import words
from rules.reading.intents import Outlook
from rules.reading.phrases import Count, Kin, Listed, Role, Verb, alike, families, phrases
from rules.reading.words import Index, plain, singular, stems
from rules.state import Slot

NAMED, SUGGESTED, LEANING = 3, 2, 1
"""How much a word says for a choice. All but a leaning must be accounted for."""
_VERBS = {Role.MOVE, Role.GO, Role.GIVE}
_SHORTEST_SLIP, _TWO_SLIPS = 4, 8


class Choice(NamedTuple):
    """An action, and what it is done with. With no `using`, it stands for any way of doing it."""

    action: str
    using: str = ""


class Cue(NamedTuple):
    """A word's bearing on a choice."""

    choice: Choice
    weight: int


class Named(NamedTuple):
    """Something of the scene or the sheet, and the field of a `Term` that it goes in."""

    kind: str
    key: str


class People(NamedTuple):
    """Those whom a name could stand for."""

    ids: tuple[str, ...]


Meaning: TypeAlias = Listed | Cue | Named | People


@dataclass(slots=True)
class Term:
    """A word or a phrase of a post, with all that it may mean."""

    text: str
    start: int
    end: int
    roles: set[Role] = field(default_factory=set)
    cues: dict[Choice, int] = field(default_factory=dict)
    people: tuple[str, ...] = ()
    means_all: bool = False
    """It stands for all its `people`, and not for one of them."""
    count: Count | None = None
    place: str = ""
    item: str = ""
    aim: str = ""
    is_slip: bool = False

    @property
    def is_unknown(self) -> bool:
        """Whether it means nothing here."""
        return not (self.roles or self.cues or self.people or self.count or self.place or self.item)

    def has(self, *roles: Role) -> bool:
        """Say whether it can play any of these roles."""
        return not self.roles.isdisjoint(roles)


class Names:
    """The words for a scene's people and places."""

    def __init__(self, outlook: Outlook) -> None:
        self.index, bearers = Index[Meaning](), defaultdict[tuple[str, ...], list[str]](list)
        self.numbers: dict[str, int] = {}
        """The number that ends a character's name."""
        kinds, by_name = alike(outlook.system.package), defaultdict[tuple[str, ...], list[str]](list)
        for one in outlook.state.cast.values():
            name = plain(one.name)
            if name[1:] and name[-1].isdecimal() and len(name[-1]) < 10:
                self.numbers[one.id] = int(name.pop())
            by_name[tuple(name)].append(one.id)
        for whole, ids in by_name.items():
            for part in (word for word in whole if not _is_small(word)):
                for other in (part, *kinds.get(part, ())):
                    bearers[tuple(plain(other))] += ids
        # A whole name is that character's alone, whoever has it as part of theirs.
        for spelling, ids in (bearers | by_name).items():
            self.index.add(map(singular, spelling), People(tuple(dict.fromkeys(ids))))
        for place in outlook.places:
            name = plain(place)
            self.index.add(
                map(singular, name[1:] if name[1:] and _is_small(name[0]) else name), Named("place", place)
            )
        self.spellings = {word for spelling in bearers for word in spelling}


class Glossary:
    """The words of one language for what a character can do, with the scene's names."""

    def __init__(self, outlook: Outlook, names: Names, actor: str, language: str) -> None:
        self.outlook, self.names, self.actor, self.language = outlook, names, actor, language
        self._sheet, self._kin = Index[Meaning](), defaultdict[str, list[Cue]](list)
        self._spellings: set[str] = set()
        if actor:
            self._learn_sheet()

    def terms(self, text: str, *, closely: bool) -> list[Term]:
        """Cut a text into its terms. Read `closely`, it may mix languages and have slips."""
        found = words.split(text)
        said = [word.plain for word in found]
        layers = self._layers(said, closely)
        terms, at = [], 0
        while at < len(found):
            length, meanings = _longest(layers, at)
            is_slip = False
            if not length and closely and (meant := self._mended(said[at])):
                meanings, is_slip = _longest(self._layers([meant], closely), 0)[1], meant != said[at][1:]
            start, end = found[at].start, found[at + (length or 1) - 1].end
            terms.append(self._term(Term(text[start:end], start, end, is_slip=is_slip), said[at], meanings))
            at += length or 1
        return terms

    def _layers(self, said: Sequence[str], closely: bool) -> list[list[tuple[Index[Meaning], Sequence[str]]]]:
        """Return where to look words up, each with the form that it files them in. The first group wins."""
        package, roots = self.outlook.system.package, stems(said, self.language)
        own = phrases(self.language, package)
        first = [(own.exact, said), (own.stemmed, roots), (self._sheet, roots)]
        others = [(phrases(one, package), one) for one in LANGUAGES if closely and one != self.language]
        return [
            [*first, (self.names.index, [*map(singular, said)])],
            *([(lists.exact, said), (lists.stemmed, stems(said, one))] for lists, one in others),
        ]

    def _term(self, term: Term, first_word: str, meanings: Sequence[Meaning]) -> Term:
        cues: list[Cue] = []
        for meaning in meanings:
            match meaning:
                case Role():
                    term.roles.add(meaning)
                case Cue():
                    cues.append(meaning)
                case Verb(action, is_leaning) if self.outlook.system.has_action(action):
                    cues.append(Cue(Choice(action), LEANING if is_leaning else NAMED))
                case Verb(is_leaning=True):
                    cues.append(Cue(Choice(""), 0))
                case Kin(family):
                    cues += self._kin[family]
                case People(ids):
                    term.people = ids
                case Count():
                    term.count = meaning
                case Named(kind, key):
                    setattr(term, kind, key)
        if first_word[0].isdecimal() and not meanings:
            figures = first_word.rstrip("abcdefghijklmnopqrstuvwxyz")
            term.count = (
                Count(int(figures), figures != first_word)
                if figures.isdecimal() and len(figures) < 10
                else None
            )
        if not term.count and "d" in first_word and words.is_dice(first_word):
            term.roles.add(Role.FILLER)
        # A small word may have a thing's stem, or be its name: "for" is not FOR, nor "par" "pare".
        is_small = term.roles - _VERBS and " " not in term.text
        for choice, weight in cues:
            if not is_small or (choice.using and not term.text.islower() and term.text[1:]):
                term.cues[choice] = max(LEANING if is_small else weight, term.cues.get(choice, 0))
        return term

    def _mended(self, word: str) -> str:
        """Return the word that one was likely meant as. `jattaque` is no slip, and gives its verb."""
        if len(word) < _SHORTEST_SLIP or not word.isalpha():
            return ""
        most = 1 if len(word) < _TWO_SLIPS else 2
        near = process.extractOne(word, self._meant, scorer=OSA.distance, score_cutoff=most)
        return near[0] if near and (near[0][0] == word[0] or word[0] in "jl") else ""

    @cached_property
    def _meant(self) -> list[str]:
        verbs = phrases(self.language, self.outlook.system.package).spellings
        return [*sorted(self.names.spellings | self._spellings), *sorted(verbs)]

    def _learn_sheet(self) -> None:
        system, state = self.outlook.system, self.outlook.state
        actor = state.cast[self.actor]
        for action, option in zip(system.all_actions, system.action_options, strict=True):
            self._learn(option, Choice(action.key), NAMED)
            for thing in action.options(state, actor, Slot.USING):
                self._learn(thing, Choice(action.key, thing.key), SUGGESTED if action.key == SKILL else NAMED)
            for place in self._aims(action):
                for name in self._names(place):
                    self._sheet.add(stems(name, self.language), Named("aim", place.key))
        for thing in belongings(actor):
            for name in self._names(thing):
                for part in (name, *([word] for word in name if not _is_small(word))):
                    self._sheet.add(stems(part, self.language), Named("item", str(thing.label)))

    def _aims(self, action: Action) -> Sequence[Option]:
        state = self.outlook.state
        return action.options(state, state.cast[self.actor], Slot.DETAIL) if action.aims else ()

    def _learn(self, option: Option, choice: Choice, weight: int) -> None:
        """Take in all that names a choice: its whole names, their initials, their parts and their kin."""
        for name in self._names(option):
            self._sheet.add(stems(name, self.language), Cue(choice, weight))
            self._spellings.update(word for word in name if not _is_small(word))
            if name[2:]:
                self._sheet.add(["".join(word[0] for word in name)], Cue(choice, min(weight, SUGGESTED)))
            if choice.using and name[1:] and name == plain(str(option.label)):
                for part in (word for word in name if not _is_small(word)):
                    self._sheet.add(stems([part], self.language), Cue(choice, LEANING))
            for family in families(self.outlook.system.package).within(name):
                if (cue := Cue(choice, weight - 1)) not in self._kin[family]:
                    self._kin[family].append(cue)

    def _names(self, option: Option) -> Iterator[list[str]]:
        label = option.label
        labels = [label] if isinstance(label, str) else self.outlook.system.catalog.spellings(label)
        return map(plain, dict.fromkeys([*labels, *option.aliases]))


def _longest(
    layers: Sequence[Sequence[tuple[Index[Meaning], Sequence[str]]]], at: int
) -> tuple[int, list[Meaning]]:
    best, meanings = 0, list[Meaning]()
    for group in layers:
        for index, forms in group:
            length, found = index.longest(forms, at)
            if length > best:
                best, meanings = length, [*found]
            elif length == best:
                meanings += found
        if best:
            break
    return best, meanings


def _is_small(word: str) -> bool:
    """Say whether a word of a name is one that joins the others, as "the" and "de" do."""
    return len(word) < 3 or any(word in phrases(language).exact for language in LANGUAGES)
