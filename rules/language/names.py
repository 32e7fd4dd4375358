"""Matching what people type against the names of things."""

import difflib
import re
import unicodedata
from collections.abc import Container, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Protocol, TypeVar

from rules.language.catalog import Catalog
from rules.language.folding import fold
from rules.text import Refusal, Text, Wording, listed

NAME_LIMIT = 60
_CANDIDATES_SHOWN = 12
_TRAILING_NOTE = re.compile(r"\s*\([^()]*\)?\s*$")
_DIRECTION_MARKS = re.compile("[\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069\ufeff]")


@dataclass(frozen=True, slots=True)
class Option:
    """Something that can be named: by its key, by its label in any language, or by an alias."""

    key: str
    label: Wording
    aliases: tuple[str, ...] = ()
    note: Wording = ""
    """Shown in brackets after the label, in autocomplete."""


class Named(Protocol):
    """Anything that has a name."""

    @property
    def name(self) -> str:
        """The name, as it was typed."""


_Thing = TypeVar("_Thing", bound=Named)
_Option = TypeVar("_Option", bound=Option)


def key_for(name: str, things: Mapping[str, Named]) -> str:
    """Return the key of the thing of that name, however it was folded when stored, or else a free key."""
    key = fold(name)
    if alike := [stored for stored, thing in things.items() if fold(thing.name) == key]:
        return next((stored for stored in alike if things[stored].name == name), alike[0])
    return _free(key, things)


def by_key(things: Iterable[_Thing]) -> dict[str, _Thing]:
    """File things under their folded names. Those that fold alike are all kept."""
    filed: dict[str, _Thing] = {}
    for thing in things:
        filed[_free(fold(thing.name), filed)] = thing
    return filed


def merged(things: Iterable[_Thing], before: Iterable[_Thing], after: Iterable[_Thing]) -> tuple[_Thing, ...]:
    """Return `things` with what was added, changed or removed between two other lists, matched by name."""
    old, new = by_key(before), by_key(after)
    changed = {key: thing for key, thing in new.items() if thing != old.get(key)}
    return tuple(thing for key, thing in (by_key(things) | changed).items() if key in new or key not in old)


def _free(key: str, taken: Container[str]) -> str:
    while key in taken:
        key += "*"
    return key


def one_line(typed: str) -> str:
    """Put text on one line, without the control characters that could reorder the line around it."""
    text = _DIRECTION_MARKS.sub("", unicodedata.normalize("NFC", typed))
    return " ".join("".join(" " if unicodedata.category(c) in ("Cc", "Cs") else c for c in text).split())


def clean_name(typed: str) -> str:
    """Return a name fit to store, or refuse it."""
    name = one_line(typed)
    if not fold(name):
        raise Refusal("name-empty")
    if len(name) > NAME_LIMIT:
        raise Refusal("name-too-long", length=len(name), limit=NAME_LIMIT)
    return name


def find(typed: str, options: Sequence[_Option], catalog: Catalog) -> _Option | None:
    """Return the option meant, or None. An exact name wins; several matches are refused, never guessed."""
    for option in options:
        if option.key == typed:
            return option
    if len(to_the_letter := [option for option in options if typed == option.label]) == 1:
        return to_the_letter[0]
    named = [(option, _spellings(option, catalog)) for option in options]
    readings = _readings(typed)
    for reading in readings:
        if exact := [option for option, names in named if reading in names]:
            return _only(typed, _with_that_note(typed, exact, catalog) or exact)
    partial = [option for option, names in named if any(f" {readings[-1]} " in f" {n} " for n in names)]
    return _only(typed, partial) if partial else None


def pick(typed: str, options: Sequence[_Option], catalog: Catalog, what: Wording) -> _Option:
    """Return the option meant, or refuse with the candidates. `what` names the kind of thing sought."""
    if found := find(typed, options, catalog):
        return found
    if not options:
        raise Refusal("name-none", typed=typed[:NAME_LIMIT], what=what)
    likely = narrow(typed, options, catalog) or _resembling(typed, options, catalog)
    key = "name-near" if len(likely) == 1 else "name-unknown"
    raise Refusal(key, typed=typed[:NAME_LIMIT], what=what, candidates=_shown(likely or options))


def narrow(typed: str, options: Sequence[Option], catalog: Catalog) -> list[Option]:
    """Return the options that contain what was typed so far, those that begin with it first."""
    wanted = fragment(typed)
    if not wanted:
        return list(options)
    named = [(option, _spellings(option, catalog)) for option in options]
    found = [(option, names) for option, names in named if any(wanted in name for name in names)]
    found.sort(key=lambda pair: (wanted not in pair[1], not any(n.startswith(wanted) for n in pair[1])))
    return [option for option, _ in found]


def misspelt(typed: str, options: Sequence[Option], catalog: Catalog) -> list[Option]:
    """Return the options that a name which matches none is likely a slip for, or the start of."""
    if find(typed, options, catalog):
        return []
    wanted = fold(typed)
    begun = [o for o in options if any(name.startswith(wanted) for name in _spellings(o, catalog))]
    return _resembling(typed, options, catalog, 0.75) or (begun if len(wanted) > 3 else [])


def is_named(typed: str, option: Option, catalog: Catalog) -> bool:
    """Say whether a text is one of an option's names, whole."""
    return fold(typed) in _spellings(option, catalog)


def nearest(typed: str, names: Iterable[str], cutoff: float = 0) -> list[str]:
    """Return the few names most like a text, the best first, if they are at least so alike, from 0 to 1."""
    by_fold = {fold(name): str(name) for name in names}
    close = difflib.get_close_matches(fold(typed[:NAME_LIMIT]), by_fold, cutoff=cutoff)
    return [by_fold[name] for name in close]


def fragment(typed: str) -> str:
    """Return what a folded name must contain for `narrow` to keep it."""
    return _readings(typed)[-1]


def _readings(typed: str) -> list[str]:
    """Read the text whole, then without the bracketed note that an autocomplete label ends with."""
    return [fold(typed), fold(_TRAILING_NOTE.sub("", typed[:200])) or fold(typed)]


def _with_that_note(typed: str, options: Sequence[_Option], catalog: Catalog) -> list[_Option]:
    """Tell namesakes apart by the note in their autocomplete label, which a phone may send for the value."""
    note = _TRAILING_NOTE.search(typed[:200])
    return [o for o in options if note and fold(note[0]) in map(fold, catalog.spellings(o.note))]


def _spellings(option: Option, catalog: Catalog) -> set[str]:
    labels = [option.label] if isinstance(option.label, str) else catalog.spellings(option.label)
    keys = [option.key] if isinstance(option.label, Text) else []
    return {fold(name) for name in (*labels, *option.aliases, *keys)}


def _only(typed: str, matches: Sequence[_Option]) -> _Option:
    to_the_letter = [option for option in matches if option.label == typed.strip()]
    for found in (to_the_letter, matches):
        if len({option.key for option in found}) == 1:
            return found[0]
    raise Refusal("name-unclear", typed=typed[:NAME_LIMIT], candidates=_shown(matches))


def _resembling(typed: str, options: Sequence[Option], catalog: Catalog, cutoff: float = 0.7) -> list[Option]:
    by_name = {name: option for option in options for name in _spellings(option, catalog)}
    return list({by_name[name].key: by_name[name] for name in nearest(typed, by_name, cutoff)}.values())


def _shown(options: Sequence[Option]) -> Wording:
    labels = [option.label for option in options[:_CANDIDATES_SHOWN]]
    return listed([*labels, "…" if len(options) > _CANDIDATES_SHOWN else ""])
