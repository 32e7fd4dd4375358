"""Both languages say the same things, and the code asks for nothing else."""

import ast
import re
from collections import Counter
from pathlib import Path

import pytest
from fluent.syntax import FluentParser, visitor
from fluent.syntax import ast as ftl

from rules.catalog import Catalog, Voice
from rules.systems import built_in
from rules.text import Text

ROOT = Path(__file__).parents[2]
ENGLISH = sorted(
    path for package in ("bot", "rules") for path in (ROOT / package).glob("**/locales/en/*.ftl")
)
SOURCES = [path for package in ("bot", "rules") for path in (ROOT / package).rglob("*.py")]


class Variables(visitor.Visitor):
    def __init__(self, node):
        self.names = set()
        self.visit(node)

    def visit_VariableReference(self, node):
        self.names.add(node.id.name)


def messages(path):
    """Return each message's and attribute's variables. Fluent would skip a malformed entry in silence."""
    body = FluentParser().parse(path.read_text("utf-8")).body
    assert [entry.content for entry in body if isinstance(entry, ftl.Junk)] == []
    found = []
    for message in (entry for entry in body if isinstance(entry, ftl.Message)):
        found.append((message.id.name, Variables(message.value).names))
        found += [(f"{message.id.name}.{a.id.name}", Variables(a).names) for a in message.attributes]
    return found


def french(path):
    return path.parent.with_name("fr") / path.name


@pytest.mark.parametrize("path", ENGLISH, ids=lambda path: str(path.relative_to(ROOT)))
def test_french_has_the_same_messages_as_english(path):
    assert dict(messages(french(path))).keys() == dict(messages(path)).keys()


@pytest.mark.parametrize("path", ENGLISH, ids=lambda path: str(path.relative_to(ROOT)))
def test_french_punctuation_has_no_break_spaces(path):
    prose = re.sub(r"(?m)^#.*|`[^`\n]*`", "x", french(path).read_text("utf-8"))
    assert re.findall(r".*(?:[^\s=\]] [:;?!»]|« ).*", prose) == []


def test_no_key_is_defined_twice():
    keys = Counter(key for path in ENGLISH for key, _ in messages(path))
    assert [key for key, count in keys.items() if count > 1 and not key.startswith("action-")] == []


def test_every_text_in_the_code_has_its_message_and_all_its_arguments():
    needs = {}
    for path in ENGLISH:
        for key, variables in messages(path) + messages(french(path)):
            needs[key] = needs.get(key, set()) | variables
    calls = [
        node
        for path in SOURCES
        for node in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") in ("Text", "Refusal") and node.args
    ]
    assert len(calls) > 500
    for call in calls:
        first, given = call.args[0], {keyword.arg for keyword in call.keywords}
        for key in (first.body, first.orelse) if isinstance(first, ast.IfExp) else (first,):
            if isinstance(key, ast.Constant):
                assert key.value in needs, key.value
                assert None in given or needs[key.value] <= given, key.value


def test_every_message_is_used():
    code = "\n".join(path.read_text("utf-8") for path in SOURCES + ENGLISH)
    built = [
        re.sub(r"\{[^}]*\}", ".+", text) for text in re.findall(r'f"([\w.-]*(?:\{[^}"]*\}[\w.-]*)+)"', code)
    ]
    shapes = "|".join(pattern for pattern in built if re.search("[a-z]{2}", pattern))
    patterns = re.compile(f"(?:(?:{'|'.join(built_in())})-)?(?:{shapes})")
    keys = {key.partition(".")[0] for path in ENGLISH for key, _ in messages(path)}
    named = set(re.findall(r"""["'{] ?([\w-]+)(?=["'. ])""", code))
    named |= {f"{system}-{key}" for system in built_in() for key in named}
    unused = [key for key in keys if key not in named and not patterns.fullmatch(key)]
    assert not unused, " ".join(sorted(unused))


@pytest.mark.parametrize("language", ["en", "fr"])
def test_digits_are_not_grouped_and_long_arguments_come_whole(language):
    voice = Voice(Catalog(["rules"]), language)
    assert voice(Text("roll", count=1000, sides=1000000, faces="6" * 5000)) == f"1000d1000000 ({'6' * 5000})"
