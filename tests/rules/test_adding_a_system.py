"""What docs/adding-a-system.md promises: its example works as it is, and every name that it shows exists."""

import ast
import inspect
import re
import shutil
import sys
from functools import reduce
from importlib import import_module
from pathlib import Path

import pytest

import rules.systems
from rules import lasting
from rules.action import Action
from rules.character import Gauge
from rules.dice.source import SeededDice
from rules.effects import Modifiers
from rules.house import House
from rules.stage import Stage
from rules.state import Declaration, State
from tests.e2e import snowball

PAGE = (Path(__file__).parents[2] / "docs" / "adding-a-system.md").read_text("utf-8")
IMPORTS = {
    (module, name)
    for module, names in re.findall(r"^\| `(rules\.\w+)` \| (.*) \|$", PAGE, re.MULTILINE)
    for name in re.findall(r"\w+", names)
}
CODE = sorted(set(re.findall(r"`([\w.]+(?:\(.*?\))?)(?: ?= ?True)?`", PAGE)))
KEYS = {"attack", "skill", "pass", "protect", "skills", "gear", "spells", "defence", "damage", "pvp"}


def test_the_example_is_a_game_once_copied(tmp_path, monkeypatch):
    before = set(rules.systems.built_in())
    shutil.copytree(Path(snowball.__file__).parent, tmp_path / "snowball")
    monkeypatch.setattr(rules.systems, "__path__", [*rules.systems.__path__, str(tmp_path)])
    found = rules.systems.built_in()
    try:
        assert set(found) == {*before, "snowball"}
        copy = found["snowball"]
        assert copy.package == "rules.systems.snowball"
        assert copy.catalog.spellings(copy.label) == ["Snowball", "Boule de neige"]
        assert copy.pregens[0].sheets["fr"].stats == {"aim": 4, "warmth": 3}
    finally:
        del sys.modules["rules.systems.snowball"], rules.systems.snowball


def test_the_page_lists_what_the_example_imports():
    imports = (node for node in ast.parse(inspect.getsource(snowball)).body if hasattr(node, "module"))
    needed = {(node.module, alias.name) for node in imports for alias in node.names}
    assert needed and needed <= IMPORTS


@pytest.fixture(scope="module")
def names():
    """Return what a bare name on the page can stand for: an import, or a member of what it speaks of."""
    stage, declaration = Stage(State(House(), {}), SeededDice("00")), Declaration("a", "pass")
    owners = (snowball.SYSTEM, Action, Gauge, Modifiers, declaration)
    members = {name: member for owner in owners for name, member in inspect.getmembers(owner)}
    imported = {name: getattr(import_module(module), name) for module, name in IMPORTS}
    given = {"rules": rules, "lasting": lasting, "stage": stage, "declaration": declaration}
    band = inspect.signature(stage.roll).parameters["band"]
    return members | imported | given | {"SYSTEM": snowball.SYSTEM, "band": band}


@pytest.mark.parametrize("code", [c for c in CODE if c not in KEYS and not c.endswith((".py", ".toml"))])
def test_a_name_on_the_page_exists_and_takes_the_arguments_shown(names, code):
    path, _, arguments = code.partition("(")
    first, *rest = path.split(".")
    found = reduce(getattr, rest, names[first])
    if arguments:
        inspect.signature(found).bind(*arguments.split(","))
