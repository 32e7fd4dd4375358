"""The reader's lists of words, from `phrases/<language>.toml` here and in each game's package."""

import tomllib
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from enum import StrEnum, auto
from functools import cache
from importlib.resources import files
from typing import Any, NamedTuple, TypeAlias

from rules.language.catalog import LANGUAGES
from rules.reading.words import RANK_ENDINGS, Index, by_initial, plain, stems

_CORE = "rules.reading"
_SAMPLE = 200


class Role(StrEnum):
    """What a word does in a sentence."""

    I = auto()  # noqa: E741
    SHE = auto()
    YOU = auto()
    HIM = auto()
    MYSELF = auto()
    THE = auto()
    MY = auto()
    THEIR = auto()
    """It is someone else's, where a post says "I" or "my"."""
    OF = auto()
    AT = auto()
    """Before a target."""
    WITH = auto()
    TO = auto()
    """Before a place, and no part of its name."""
    WHERE = auto()
    """Before a place, and part of its name: "behind the cart"."""
    FROM = auto()
    FOR = auto()
    AND = auto()
    OR = auto()
    OTHERWISE = auto()
    IF = auto()
    FALLEN = auto()
    """In the condition of a fallback: "if he is down"."""
    NOT = auto()
    NOT_AFTER = auto()
    """A denial that follows its verb, as "pas" does."""
    MENDING = auto()
    """It goes back on what was said: "edit", "I meant"."""
    MAYBE = auto()
    """What follows is only thought of."""
    WHO = auto()
    WHILE = auto()
    ALL = auto()
    CHIEF = auto()
    LAST = auto()
    NUMBER = auto()
    AIM = auto()
    STAY = auto()
    FILLER = auto()
    MOVE = auto()
    """A verb whose object is a place."""
    GO = auto()
    """A verb that is a move only if it says where to."""
    NOT_YET = auto()
    """It makes something else of a deed, or puts it off: "threaten", "next round"."""
    GONE = auto()
    """What a move leaves in its clause. No list has it."""
    CHECK = auto()
    GIVE = auto()
    SERVE = auto()
    """A verb for what is done to someone else: "feed", "pour"."""
    THROW = auto()
    GOODS = auto()
    PARTY = auto()
    """It only counts as whom a gift is for."""
    PUT_AWAY = auto()
    CANCEL = auto()
    AGAIN = auto()
    COMMA = auto()
    STOP = auto()
    QUESTION = auto()


_SIGNS = {
    Role.STOP: ". ! … ; \n ?",
    Role.QUESTION: "?",
    Role.COMMA: ", : ( ) | / = - – —",
    Role.AND: "+ &",
    Role.AT: "-> --> => → ➡ ➜ ⇒ > @",
    Role.NUMBER: "#",
}


class Count(NamedTuple):
    """A number, in figures or in words."""

    value: int
    is_rank: bool


class Verb(NamedTuple):
    """A word for an action, in any game that has it."""

    action: str
    is_leaning: bool


class Kin(NamedTuple):
    """A word that suggests whatever belongs to a family, such as the bows."""

    family: str


Listed: TypeAlias = Role | Count | Verb | Kin


@dataclass(frozen=True)
class Phrases:
    """All that the lists of one language say."""

    exact: Index[Listed] = field(default_factory=Index)
    stemmed: Index[Listed] = field(default_factory=Index)
    spellings: dict[str, list[str]] = field(default_factory=dict)
    """The words for actions, which a slip may have been meant as."""


@cache
def phrases(language: str, package: str = _CORE) -> Phrases:
    """Return the core's lists, with those of a game."""
    found, verbs = Phrases(), list[str]()
    for role, signs in _SIGNS.items():
        for sign in signs.split(" "):
            found.exact.add([sign], role)
    for lists in _files(language, package):
        for words, meaning in _exact(lists):
            found.exact.add(words, meaning)
        for words, meaning in _stemmed(lists):
            found.stemmed.add(stems(words, language), meaning)
            if isinstance(meaning, Verb) and not meaning.is_leaning and len(words) == 1:
                verbs += words
    return replace(found, spellings=by_initial(verbs))


@cache
def families(package: str) -> Index[str]:
    """Return the names, in any language, that put a thing in a family."""
    found = Index[str]()
    for lists in _in_any_language(package):
        for family, kin in lists.get("kin", {}).items():
            for name in _listed(kin.get("names", "")):
                found.add(name, family)
    return found


@cache
def tagged(table: str) -> Index[str]:
    """Return the phrases of one of the core's tables, in any language, each with the name of its list."""
    found = Index[str]()
    for lists in _in_any_language(_CORE):
        for name, text in lists[table].items():
            for words in _listed(text):
                found.add(words, name)
    return found


@cache
def alike(package: str) -> dict[str, list[tuple[str, ...]]]:
    """Return the other words, in any language, for each kind of person or beast."""
    kinds = defaultdict[str, list[tuple[str, ...]]](list)
    for lists in _in_any_language(package):
        for kind, names in lists.get("alike", {}).items():
            kinds[kind] += _listed(names)
    return {" ".join(name): names for names in kinds.values() for name in names}


class WaysLists(NamedTuple):
    """The words for choosing a way on. `forms` leads from an irregular stem to its verb's."""

    we: set[str]
    filler: set[str]
    manner: set[str]
    onward: set[tuple[str, ...]]
    forms: dict[str, str]


@cache
def ways_lists(language: str) -> WaysLists:
    """Return them for one language."""
    lists = _files(language, _CORE)[0]["ways"]
    we, filler, manner = ({*plain(lists[name])} for name in ("we", "filler", "manner"))
    verbs = [stems(verb, language) for verb in _listed(lists["forms"])]
    forms = {form: verb[0] for verb in verbs for form in verb}
    return WaysLists(we, filler, manner, {*_listed(lists["onward"])}, forms)


@cache
def numerals() -> dict[Count, list[str]]:
    """Return the ways to write each small number, in figures or in any language."""
    found = defaultdict[Count, list[str]](list)
    for words, count in (one for lists in _in_any_language(_CORE) for one in _exact(lists)):
        if isinstance(count, Count):
            found[count] += words
    for count, forms in found.items():
        forms += [f"{count.value}{ending}" for ending in (RANK_ENDINGS if count.is_rank else [""])]
    return dict(found)


def language_of(text: str, usual: str) -> str:
    """Return the language that knows most of a text's first words, or the usual one if none knows more."""
    words = plain(text[:_SAMPLE])

    def known(language: str) -> tuple[int, bool]:
        lists = phrases(language)
        pairs = zip(words, stems(words, language), strict=True)
        return sum(word in lists.exact or stem in lists.stemmed for word, stem in pairs), language == usual

    return max(LANGUAGES, key=known)


@cache
def _files(language: str, package: str) -> list[dict[str, Any]]:
    paths = (files(one) / "phrases" / f"{language}.toml" for one in dict.fromkeys([_CORE, package]))
    return [tomllib.loads(path.read_text("utf-8")) for path in paths if path.is_file()]


def _in_any_language(package: str) -> list[dict[str, Any]]:
    return [lists for language in LANGUAGES for lists in _files(language, package)]


def _exact(lists: dict[str, Any]) -> Iterator[tuple[tuple[str, ...], Listed]]:
    for name, text in lists.get("grammar", {}).items():
        yield from ((words, Role(name)) for words in _listed(text))
    for kind, text in lists.get("counts", {}).items():
        for value, forms in enumerate(text.split(), 1):
            yield from ((plain(form), Count(value, kind == "ordinal")) for form in forms.split("|"))


def _stemmed(lists: dict[str, Any]) -> Iterator[tuple[tuple[str, ...], Listed]]:
    for name, text in lists.get("verbs", {}).items():
        yield from ((words, Role(name)) for words in _listed(text))
    for table in ("actions", "leanings"):
        for action, text in lists.get(table, {}).items():
            yield from ((words, Verb(action, table == "leanings")) for words in _listed(text))
    for family, kin in lists.get("kin", {}).items():
        yield from ((words, Kin(family)) for words in _listed(kin["words"]))


def _listed(text: str) -> list[tuple[str, ...]]:
    return [plain(phrase) for phrase in text.split()]
