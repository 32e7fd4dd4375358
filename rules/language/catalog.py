"""Fluent catalogs: from a wording to a sentence."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cache
from typing import Any

from rules.language.french import Enumeration
from rules.language.messages import Messages
from rules.text import Phrase, Text, Veiled, Who, Wording

LANGUAGES = ("en", "fr")

_messages = cache(Messages)


class Catalog:
    """The messages under `locales/<language>/` in some packages. The first package to have a key wins."""

    def __init__(self, packages: Iterable[str]) -> None:
        self.packages = tuple(packages)

    def has(self, key: str) -> bool:
        """Say whether a message exists."""
        return any(key in _messages(package, LANGUAGES[0]) for package in self.packages)

    def format(self, language: str, key: str, args: dict[str, Any]) -> str:
        """Format a message, or its attribute if the key is `message.attribute`."""
        try:
            return self._find(language, key).format(key, args)
        except LookupError as error:
            raise LookupError(f"{key} ({language}): {error!r}") from None

    def _find(self, language: str, key: str) -> Messages:
        for package in self.packages:
            if key in _messages(package, language):
                return _messages(package, language)
        raise LookupError("No such message")

    def spellings(self, wording: Wording) -> list[str]:
        """Return a wording in every language, for matching what people type."""
        return [Voice(self, language)(wording) for language in LANGUAGES]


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
