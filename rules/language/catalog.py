"""Fluent catalogs: from a wording to a sentence."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import Any

from fluent.runtime import FluentBundle
from fluent.syntax import FluentParser

from rules.language.french import FUNCTIONS, Enumeration, fit_names
from rules.text import Phrase, Text, Veiled, Who, Wording

LANGUAGES = ("en", "fr")

_ISOLATION_MARKS = re.compile("[\u2068\u2069]")
_GROUPED_FROM = 1000
_LONG_ARGUMENT = 200
"""Fluent refuses a variant of over 2,500 characters, and one variant may hold several arguments."""


class Catalog:
    """The messages under `locales/<language>/` in some packages. The first package to have a key wins."""

    def __init__(self, packages: Iterable[str]) -> None:
        self.packages = tuple(packages)

    def has(self, key: str) -> bool:
        """Say whether a message exists."""
        return self._find(LANGUAGES[0], key) is not None

    def format(self, language: str, key: str, args: dict[str, Any]) -> str:
        """Format `message` or `message.attribute`. A missing key or argument is a `LookupError`."""
        if not (found := self._find(language, key)):
            raise LookupError(f"{key} ({language}): no such message")
        bundle, pattern = found
        placeholders = {name: f"\0{name}\0" for name, arg in args.items() if _needs_placeholder(arg)}
        formatted, errors = bundle.format_pattern(pattern, args | placeholders)
        if errors:
            raise LookupError(f"{key} ({language}): {errors[0]!r}")
        sentence = _ISOLATION_MARKS.sub("", fit_names(str(formatted))) if language == "fr" else str(formatted)
        for name, placeholder in placeholders.items():
            sentence = sentence.replace(placeholder, str(args[name]))
        return sentence

    def _find(self, language: str, key: str) -> tuple[FluentBundle, Any] | None:
        name, _, attribute = key.partition(".")
        for package in self.packages:
            if (bundle := _load(package, language)).has_message(name):
                message = bundle.get_message(name)
                pattern = message.attributes.get(attribute) if attribute else message.value
                if pattern is not None:
                    return bundle, pattern
        return None

    def spellings(self, wording: Wording) -> list[str]:
        """Return a wording in every language, for matching what people type."""
        return [Voice(self, language)(wording) for language in LANGUAGES]


@cache
def _load(package: str, language: str) -> FluentBundle:
    bundle = FluentBundle([language], FUNCTIONS, use_isolating=language == "fr")
    for file in (files(package) / "locales" / language).iterdir():
        bundle.add_resource(FluentParser(with_spans=False).parse(file.read_text("utf-8")))
    return bundle


def _needs_placeholder(arg: object) -> bool:
    """Say whether an argument is put in afterwards: Fluent groups digits, and refuses long texts."""
    return abs(arg) >= _GROUPED_FROM if isinstance(arg, int) else len(str(arg)) > _LONG_ARGUMENT


@dataclass(frozen=True, slots=True)
class Voice:
    """Puts wordings into words for one reader. Only a privileged one gets the full side of a `Veiled`."""

    catalog: Catalog
    language: str
    quote: Callable[[str], str] = str
    privileged: bool = False

    def __call__(self, wording: Wording) -> str:
        match wording:
            case Text(key, args):
                said = {name: self._argument(arg) for name, arg in args.items()}
                return self.catalog.format(self.language, key, said)
            case str(text) | Who(name=text):
                return self.quote(text)
            case Phrase(parts, glue):
                return glue.join(filter(None, map(self, parts)))
            case Veiled(_, full, public):
                return self(full if self.privileged else public)
        return str(wording)

    def _argument(self, wording: Wording) -> int | str:
        match wording:
            case int():
                return int(wording)
            case Phrase(parts, ", "):
                return Enumeration([said for said in map(self, parts) if said])
        return self(wording)
