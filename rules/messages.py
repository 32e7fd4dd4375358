"""One package's Fluent files, in one language.

Most messages only put variables in a text. They are kept as templates for `str.format`, which are
quicker than Fluent's syntax trees and megabytes smaller. Fluent formats the rest.
"""

from collections.abc import Iterator
from functools import lru_cache
from importlib.resources import files
from typing import Any

from fluent.runtime import FluentBundle
from fluent.syntax import FluentParser, ast, visitor

_GROUPED_FROM, _LONG_ARGUMENT = 1000, 900
_SENTENCES_KEPT = 128


class Messages:
    """Keys are `message`, or `message.attribute`."""

    def __init__(self, package: str, language: str) -> None:
        self.templates: dict[str, str | None] = {}
        """Every key, with its template if it has one."""
        self._bundle = FluentBundle([language], use_isolating=False)
        self._recent = lru_cache(_SENTENCES_KEPT, typed=True)(self._resolve)
        entries, needed = list(_entries(package, language)), _References()
        for entry in entries:
            for key, pattern in _patterns(entry):
                self.templates[key] = _as_template(pattern)
                if self.templates[key] is None:
                    needed.names.add(entry.id.name)
                    needed.visit(pattern)
        self._bundle.add_resource(ast.Resource([e for e in entries if e.id.name in needed.names]))

    def format(self, key: str, args: dict[str, Any]) -> str:
        """Format a message. A missing argument is a `LookupError`."""
        if (template := self.templates[key]) is not None:
            return template.format_map(args)
        shielded = {name: f"\0{name}\0" for name, arg in args.items() if _needs_shield(arg)}
        sentence = self._recent(key, **args | shielded)
        for name, stand_in in shielded.items():
            sentence = sentence.replace(stand_in, str(args[name]))
        return sentence

    def _resolve(self, key: str, /, **args: Any) -> str:
        name, _, attribute = key.partition(".")
        message = self._bundle.get_message(name)
        pattern: Any = message.attributes[attribute] if attribute else message.value
        sentence, errors = self._bundle.format_pattern(pattern, args)
        if errors:
            raise LookupError(errors[0])
        return str(sentence)


class _References(visitor.Visitor):
    def __init__(self) -> None:
        self.names: set[str] = set()

    def visit_MessageReference(self, node: ast.MessageReference | ast.TermReference) -> None:
        self.names.add(node.id.name)

    visit_TermReference = visit_MessageReference


def _entries(package: str, language: str) -> Iterator[ast.Message | ast.Term]:
    for file in (files(package) / "locales" / language).iterdir():
        body = FluentParser(with_spans=False).parse(file.read_text("utf-8")).body
        yield from (entry for entry in body if isinstance(entry, ast.Message | ast.Term))


def _patterns(entry: ast.Message | ast.Term) -> Iterator[tuple[str, ast.Pattern]]:
    name = f"-{entry.id.name}" if isinstance(entry, ast.Term) else entry.id.name
    if entry.value:
        yield name, entry.value
    yield from ((f"{name}.{attribute.id.name}", attribute.value) for attribute in entry.attributes)


def _as_template(pattern: ast.Pattern) -> str | None:
    pieces = []
    for element in pattern.elements:
        if isinstance(element, ast.TextElement):
            pieces.append(element.value)  # Fluent allows no brace in it.
        elif isinstance(element.expression, ast.VariableReference):
            pieces.append(f"{{{element.expression.id.name}}}")
        else:
            return None
    return "".join(pieces)


def _needs_shield(arg: int | str) -> bool:
    """Fluent groups the digits of numbers, and refuses long arguments for fear of runaway expansion."""
    return abs(arg) >= _GROUPED_FROM if isinstance(arg, int) else len(arg) > _LONG_ARGUMENT
