"""Reading wordings from a file: each must be one that can be said, in every language, at a sane length."""

import re
from functools import lru_cache
from typing import Any

from rules.language.catalog import LANGUAGES, Catalog
from rules.text import Phrase, Text, Veiled, Who, Wording

_DEPTH_LIMIT = 24
_NUMBER_LIMIT = 10**60
_GROWTH, _ALLOWANCE = 4, 2000
# Glue is shown unescaped, so it may hold nothing that makes a link, a mention or a tag.
_GLUE = re.compile(r"[^\w<>@#&\[\]`\\\x00]{0,8}")
_KEY = re.compile(r"[\w.-]{1,100}")
_PLURAL_FORMS = {"zero", "one", "two", "few", "many", "other"}
_MARKERS = 0xF0000


class Invalid(Exception):
    """Something that a campaign file may not hold. The argument says where it is."""


class Wordings:
    """Reads the wordings of one record after another."""

    def __init__(self, catalog: Catalog) -> None:
        self._catalog = catalog
        self._room = 0
        self._shape = lru_cache(maxsize=20_000)(self._probe)

    def allow(self, size: int) -> None:
        """Begin a record. A message may say its argument twice, so nesting could blow a few bytes up."""
        self._room = _GROWTH * size + _ALLOWANCE

    def read(self, value: Any) -> Wording:
        """Return the wording that some JSON stands for."""
        wording, length = self._read(value, _DEPTH_LIMIT)
        self._room -= length
        if self._room < 0:
            raise Invalid("text length")
        return wording

    def _read(self, value: Any, depth: int) -> tuple[Wording, int]:
        match value:
            case str() if "\0" not in value:
                return value, len(value)
            case int() if abs(value) < _NUMBER_LIMIT:
                return int(value), 4
            case dict() if depth:
                return self._read_node(value, depth - 1)
        raise Invalid("text")

    def _read_node(self, node: dict[str, Any], depth: int) -> tuple[Wording, int]:
        if type(key := node.get("key")) is str and type(args := node.get("args")) is dict:
            return self._read_text(key, args, depth)
        match node:
            case {"id": str(one), "name": str(name)} if "\0" not in one + name:
                return Who(one, name), len(name)
            case {"parts": list(parts), "glue": str(glue)} if _GLUE.fullmatch(glue):
                read = [self._read(part, depth) for part in parts]
                return Phrase(tuple(part for part, _ in read), glue), sum(n + len(glue) for _, n in read)
            case {"about": list(about), "full": full, "public": public} if all(type(a) is str for a in about):
                (full, long), (public, short) = self._read(full, depth), self._read(public, depth)
                return Veiled(tuple(about), full, public), max(long, short)
        raise Invalid("text")

    def _read_text(self, key: str, given: dict[str, Any], depth: int) -> tuple[Text, int]:
        args: dict[str, Wording] = {}
        lengths, selectors = [], []
        for name, value in given.items():
            args[name], length = self._read(value, depth)
            lengths.append(length)
            selectors.append(_selector(args[name]))
        if len(args) > 32 or max(map(len, (key, *args))) > 100:
            raise Invalid("text")
        own, uses = self._shape(key, tuple(args), tuple(selectors))
        return Text(key, **args), own + sum(n * length for n, length in zip(uses, lengths, strict=True))

    def _probe(
        self, key: str, names: tuple[str, ...], selectors: tuple[int | str | None, ...]
    ) -> tuple[int, tuple[int, ...]]:
        """Say a message with markers for arguments. Return its length, and how often it uses each."""
        markers = [chr(_MARKERS + index) for index in range(len(names))]
        args = {n: m if s is None else s for n, s, m in zip(names, selectors, markers, strict=True)}
        try:
            said = [self._catalog.format(language, key, args) for language in LANGUAGES]
        except LookupError:
            raise Invalid(key if _KEY.fullmatch(key) else "text") from None
        return max(map(len, said)), tuple(max(text.count(marker) for text in said) for marker in markers)


def _selector(arg: Wording) -> int | str | None:
    """Return an argument if it could pick one of a message's variants."""
    if isinstance(arg, int):
        return arg if abs(arg) < 1000 else None
    return arg if isinstance(arg, str) and arg in _PLURAL_FORMS else None
