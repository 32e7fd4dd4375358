"""The Fluent files, read without the catalog."""

import re
from functools import cache
from pathlib import Path

from fluent.syntax import FluentParser, visitor
from fluent.syntax import ast as ftl

ROOT = Path(__file__).parents[1]
ENGLISH = sorted(
    path for package in ("bot", "rules") for path in (ROOT / package).glob("**/locales/en/*.ftl")
)
STORED = [path for path in ENGLISH if path.name.endswith(".stored.ftl")]
FORMER = ROOT / "rules/locales/en/former.stored.ftl"


class Variables(visitor.Visitor):
    def __init__(self, node):
        self.names = set()
        self.visit(node)

    def visit_VariableReference(self, node):
        self.names.add(node.id.name)


def names(paths):
    """Return the names of the messages in some files, without the time that parsing them takes."""
    return {name for path in paths for name in re.findall(r"(?m)^([\w-]+) *=", path.read_text("utf-8"))}


@cache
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


def arguments(paths=ENGLISH):
    """Return the arguments that each message needs, in one language or the other."""
    needs = {}
    for path in paths:
        for key, variables in messages(path) + messages(french(path)):
            needs[key] = needs.get(key, set()) | variables
    return needs
