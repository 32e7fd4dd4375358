"""One package's Fluent files, in one language."""

import re
from importlib.resources import files
from typing import Any

from fluent.runtime import FluentBundle
from fluent.syntax import FluentParser

from rules.language.french import FUNCTIONS, fit_names

_ISOLATION_MARKS = re.compile("[\u2068\u2069]")
_GROUPED_FROM = 1000
_LONG_ARGUMENT = 200
"""Fluent refuses a variant of over 2,500 characters, and one variant may hold several arguments."""


class Messages:
    """Keys are `message`, or `message.attribute`."""

    def __init__(self, package: str, language: str) -> None:
        self._french = language == "fr"
        self._bundle = FluentBundle([language], FUNCTIONS, use_isolating=self._french)
        for file in (files(package) / "locales" / language).iterdir():
            self._bundle.add_resource(FluentParser(with_spans=False).parse(file.read_text("utf-8")))

    def __contains__(self, key: str) -> bool:
        return self._pattern(key) is not None

    def _pattern(self, key: str) -> Any:
        name, _, attribute = key.partition(".")
        if not self._bundle.has_message(name):
            return None
        message = self._bundle.get_message(name)
        return message.attributes.get(attribute) if attribute else message.value

    def format(self, key: str, args: dict[str, Any]) -> str:
        """Format a message. A missing argument is a `LookupError`."""
        placeholders = {name: f"\0{name}\0" for name, arg in args.items() if _needs_placeholder(arg)}
        formatted, errors = self._bundle.format_pattern(self._pattern(key), args | placeholders)
        if errors:
            raise LookupError(errors[0])
        sentence = _ISOLATION_MARKS.sub("", fit_names(str(formatted))) if self._french else str(formatted)
        for name, placeholder in placeholders.items():
            sentence = sentence.replace(placeholder, str(args[name]))
        return sentence


def _needs_placeholder(arg: object) -> bool:
    """Say whether an argument is put in afterwards: Fluent groups digits, and refuses long texts."""
    return abs(arg) >= _GROUPED_FROM if isinstance(arg, int) else len(str(arg)) > _LONG_ARGUMENT
