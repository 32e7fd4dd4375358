"""Fluent catalogs: from a wording to a sentence."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cache, lru_cache
from importlib.resources import files
from typing import Any

from fluent.runtime import FluentBundle
from fluent.syntax import FluentParser

from rules.text import Phrase, Text, Veiled, Who, Wording

LANGUAGES = ("en", "fr")


# Fluent groups the digits of numbers, and refuses long arguments as a guard against runaway expansion.
_GROUPED_FROM = 1000
_LONG_ARGUMENT = 900
_SENTENCES_KEPT = 1024


@cache
def _bundle(package: str, language: str) -> FluentBundle:
    bundle = FluentBundle([language], use_isolating=False)
    parser = FluentParser(with_spans=False)  # Source positions would double the messages' memory.
    for file in (files(package) / "locales" / language).iterdir():
        bundle.add_resource(parser.parse(file.read_text("utf-8")))
    return bundle


class Catalog:
    """The messages under `locales/<language>/` in some packages. The first package to have a key wins."""

    def __init__(self, packages: Iterable[str]) -> None:
        self.packages = tuple(packages)
        self._recent = lru_cache(_SENTENCES_KEPT, typed=True)(self._format)

    def has(self, key: str) -> bool:
        """Say whether a message exists."""
        return any(_bundle(package, LANGUAGES[0]).has_message(key) for package in self.packages)

    def format(self, language: str, key: str, args: dict[str, Any]) -> str:
        """Format a message, or its attribute if the key is `message.attribute`."""
        return self._recent(language, key, **args)

    def _format(self, language: str, key: str, /, **args: Any) -> str:
        name, _, attribute = key.partition(".")
        for package in self.packages:
            bundle = _bundle(package, language)
            if bundle.has_message(name):
                message = bundle.get_message(name)
                pattern = message.attributes[attribute] if attribute else message.value
                if pattern is None:
                    break
                sentence, errors = bundle.format_pattern(pattern, args)
                if errors:
                    raise LookupError(f"{key} ({language}): {errors[0]}")
                return str(sentence)
        raise LookupError(f"No message {key} ({language})")

    def spellings(self, wording: Wording) -> list[str]:
        """Return a wording in every language, for matching what people type."""
        return [Voice(self, language)(wording) for language in LANGUAGES]


@dataclass(frozen=True, slots=True)
class Voice:
    """Speaks to one reader. Veils stay down unless the reader is privileged."""

    catalog: Catalog
    language: str
    quote: Callable[[str], str] = str
    privileged: bool = False

    def __call__(self, wording: Wording) -> str:
        match wording:
            case str():
                return self.quote(wording)
            case Text(key, args):
                return self._sentence(key, args)
            case Who(_, name):
                return self.quote(name)
            case Phrase(parts, glue):
                return glue.join(filter(None, map(self, parts)))
            case Veiled(_, full, public):
                return self(full if self.privileged else public)
        return str(wording)

    def _sentence(self, key: str, args: dict[str, Wording]) -> str:
        values: dict[str, int | str] = {}
        long: dict[str, str] = {}
        for name, arg in args.items():
            if isinstance(arg, int) and abs(arg) < _GROUPED_FROM:
                values[name] = arg
            elif len(text := self(arg)) > _LONG_ARGUMENT:
                values[name] = f"\0{name}\0"
                long[f"\0{name}\0"] = text
            else:
                values[name] = text
        sentence = self.catalog.format(self.language, key, values)
        for stand_in, text in long.items():
            sentence = sentence.replace(stand_in, text)
        return sentence
