"""Fluent catalogs: from a wording to a sentence."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cache, lru_cache
from importlib.resources import files
from typing import Any

from fluent.runtime import FluentBundle
from fluent.syntax import FluentParser, ast

from rules.text import Phrase, Text, Veiled, Who, Wording

LANGUAGES = ("en", "fr")

_GROUPED_FROM, _LONG_ARGUMENT = 1000, 900
_SENTENCES_KEPT = 512


def _needs_shield(arg: int | str) -> bool:
    """Fluent groups the digits of numbers, and refuses long arguments for fear of runaway expansion."""
    return abs(arg) >= _GROUPED_FROM if isinstance(arg, int) else len(arg) > _LONG_ARGUMENT


@cache
def _bundle(package: str, language: str) -> FluentBundle:
    bundle = FluentBundle([language], use_isolating=False)
    parser = FluentParser(with_spans=False)  # Source positions would double the messages' memory.
    for file in (files(package) / "locales" / language).iterdir():
        bundle.add_resource(parser.parse(file.read_text("utf-8")))
    return bundle


def _as_template(pattern: ast.Pattern) -> str | None:
    """Return a pattern as `str.format` takes it, if it only puts variables in a text. Most do just that."""
    pieces = []
    for element in getattr(pattern, "elements", [pattern]):
        if isinstance(element, ast.TextElement):
            pieces.append(element.value.replace("{", "{{").replace("}", "}}"))
        elif isinstance(element, ast.Placeable) and isinstance(element.expression, ast.VariableReference):
            pieces.append(f"{{{element.expression.id.name}}}")
        else:
            return None
    return "".join(pieces)


class Catalog:
    """The messages under `locales/<language>/` in some packages. The first package to have a key wins."""

    def __init__(self, packages: Iterable[str]) -> None:
        self.packages = tuple(packages)
        self._template = cache(lambda language, key: _as_template(self._find(language, key)[1]))
        self._recent = lru_cache(_SENTENCES_KEPT, typed=True)(self._resolve)

    def has(self, key: str) -> bool:
        """Say whether a message exists."""
        return any(_bundle(package, LANGUAGES[0]).has_message(key) for package in self.packages)

    def format(self, language: str, key: str, args: dict[str, Any]) -> str:
        """Format a message, or its attribute if the key is `message.attribute`."""
        if (template := self._template(language, key)) is None:
            return self._format_with_fluent(language, key, args)
        try:
            return template.format_map(args)
        except KeyError as missing:
            raise LookupError(f"{key} ({language}): no argument {missing}") from None

    def _format_with_fluent(self, language: str, key: str, args: dict[str, Any]) -> str:
        shielded = {name: f"\0{name}\0" for name, arg in args.items() if _needs_shield(arg)}
        sentence = self._recent(language, key, **args | shielded)
        for name, stand_in in shielded.items():
            sentence = sentence.replace(stand_in, str(args[name]))
        return sentence

    def _resolve(self, language: str, key: str, /, **args: Any) -> str:
        bundle, pattern = self._find(language, key)
        sentence, errors = bundle.format_pattern(pattern, args)
        if errors:
            raise LookupError(f"{key} ({language}): {errors[0]}")
        return str(sentence)

    def _find(self, language: str, key: str) -> tuple[FluentBundle, Any]:
        name, _, attribute = key.partition(".")
        for package in self.packages:
            bundle = _bundle(package, language)
            if bundle.has_message(name):
                message = bundle.get_message(name)
                if pattern := message.attributes.get(attribute) if attribute else message.value:
                    return bundle, pattern
                break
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
        # A command says a hundred wordings, and `match` on classes is several times slower than this.
        if isinstance(wording, Text):
            args = wording.args and {
                name: int(arg) if isinstance(arg, int) else self(arg) for name, arg in wording.args.items()
            }
            return self.catalog.format(self.language, wording.key, args)
        if isinstance(wording, str):
            return self.quote(wording)
        if isinstance(wording, Who):
            return self.quote(wording.name)
        if isinstance(wording, Phrase):
            return wording.glue.join(filter(None, map(self, wording.parts)))
        if isinstance(wording, Veiled):
            return self(wording.full if self.privileged else wording.public)
        return str(wording)
