"""A game file's YAML as texts, lists and tables, each of which knows its line."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from typing import TypeAlias

import yaml

from rules.language.names import NAME_LIMIT, fold, one_line
from rules.text import Refusal, Text, Wording
from rules.written import GAME_SIZE_LIMIT

DEPTH_LIMIT = 10
PART_LIMIT = 8000
"""Keys and values, counted together."""
_QUOTE_LIMIT = 80

# Phones and word processors indent with these, and YAML takes them for letters.
_WIDE_SPACES = re.compile("[\u00a0\u2007\u202f\u3000]")
# A text copied from a message keeps the lines that made it a block of code.
_FENCE = re.compile(r"^```\w*", re.MULTILINE)


class Scalar(str):
    """A key or a value."""

    line = 1


class Items(list["Node"]):
    """A list."""

    line = 1


class Table(dict[Scalar, "Node"]):
    """Keys and their values. Its line is that of the key above it."""

    line = 1


Node: TypeAlias = Scalar | Items | Table


def mistake(line: int, key: str, /, **args: Wording) -> Refusal:
    """Word the refusal of a file."""
    return Refusal("custom-at-line", line=line, cause=Text(key, **args))


@contextmanager
def at(line: int) -> Iterator[None]:
    """Give a line to the refusals that have none."""
    try:
        yield
    except Refusal as refusal:
        if refusal.text.key == "custom-at-line":
            raise
        raise Refusal("custom-at-line", line=line, cause=refusal.text) from None


@contextmanager
def quoting(text: str) -> Iterator[None]:
    """Add the line at fault to a refusal, since a phone's form numbers no lines."""
    try:
        yield
    except Refusal as refusal:
        line, cause = refusal.text.args["line"], refusal.text.args["cause"]
        assert isinstance(line, int) and isinstance(cause, Text)
        quoted = one_line("".join(text.splitlines()[line - 1 : line]))[:_QUOTE_LIMIT]
        if not quoted or cause.args.get("text"):
            raise
        raise Refusal("custom-at-quote", line=line, text=quoted, cause=cause) from None


def read_document(text: str) -> Node:
    """Read YAML from the parser's events, so that no value is converted and no alias is expanded."""
    if len(text.encode(errors="replace")) > GAME_SIZE_LIMIT:
        raise mistake(1, "custom-too-big", limit=GAME_SIZE_LIMIT // 1000)
    events = _events(_FENCE.sub("", _WIDE_SPACES.sub(" ", text)))
    first = next(events, None)
    if first is None:
        raise mistake(1, "custom-empty")
    root = _node(first, events, 1)
    for extra in islice(events, 1):
        raise mistake(_line(extra), "custom-two-documents")
    return root


def _events(text: str) -> Iterator[yaml.Event]:
    line = 1
    try:
        parts = (e for e in yaml.parse(text, yaml.BaseLoader) if isinstance(e, _PARTS))
        for count, event in enumerate(parts):
            line = _line(event)
            if count > PART_LIMIT:
                raise mistake(line, "custom-too-many-parts", limit=PART_LIMIT)
            if getattr(event, "anchor", None) or getattr(event, "tag", None):
                raise mistake(line, "custom-alias")
            yield event
    except yaml.reader.ReaderError as error:
        raise mistake(text.count("\n", 0, error.position) + 1, "custom-control-character") from None
    except yaml.MarkedYAMLError as error:
        raise _explain(error, text) from None
    except (ValueError, OverflowError):  # An escape that names no character, such as "\UFFFFFFFF".
        raise mistake(line, "custom-control-character") from None


_PARTS = (yaml.NodeEvent, yaml.CollectionEndEvent)


def _explain(error: yaml.MarkedYAMLError, text: str) -> Refusal:
    """Name the likely cause, since the library's own words are for programmers, and in English."""
    context, problem = error.context or "", error.problem or ""
    unclosed = "flow" in context or "quoted" in context
    mark = (error.context_mark if unclosed or "simple key" in context else None) or error.problem_mark
    lines = text.splitlines()
    number = min(mark.line + 1 if mark else 1, len(lines))
    if r"'\t'" in problem:
        cause = "tab"
    elif unclosed:
        cause = "unclosed"
    elif "mapping values" in problem or "simple key" in context:
        cause = "colon"
    else:
        cause = "indent" if "block end" in problem or "document start" in problem else "sign"
    return mistake(number, f"custom-yaml-{cause}", text=one_line(lines[number - 1])[:NAME_LIMIT])


def _node(event: yaml.Event, events: Iterator[yaml.Event], depth: int) -> Node:
    node: Node
    if depth > DEPTH_LIMIT:
        raise mistake(_line(event), "custom-too-deep")
    if isinstance(event, yaml.ScalarEvent):
        node = Scalar(one_line(event.value))
    elif isinstance(event, yaml.SequenceStartEvent):
        node = Items(_children(events, depth))
    else:
        node = pair_up(_children(events, depth))
    node.line = _line(event)
    return node


def _children(events: Iterator[yaml.Event], depth: int) -> Iterator[Node]:
    while not isinstance(event := next(events), yaml.CollectionEndEvent):
        yield _node(event, events, depth + 1)


def pair_up(parts: Iterator[Node]) -> Table:
    """Make a table of a key, its value, the next key, and so on. Refuse a key given twice."""
    table, seen = Table(), dict[str, int]()
    for key, value in zip(parts, parts, strict=True):
        if not isinstance(key, Scalar):
            raise mistake(key.line, "custom-wants-text")
        if fold(key) in seen:
            raise mistake(key.line, "custom-repeated", name=key[:NAME_LIMIT], first=seen[fold(key)])
        if not (value and isinstance(value, Scalar)):
            value.line = key.line
        seen[fold(key)], table[key] = key.line, value
    return table


def _line(event: yaml.Event) -> int:
    return event.start_mark.line + 1 if event.start_mark else 1
