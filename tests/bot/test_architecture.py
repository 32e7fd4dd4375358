"""The page that newcomers steer by, against the tree."""

import re
import tomllib
from pathlib import Path

ROOT = Path(__file__).parents[2]
PAGE = (ROOT / "docs/architecture.md").read_text("utf-8")


def rows_under(heading):
    """Return the names in each row's first cell, in the table that has this heading."""
    table = PAGE.partition(f"| {heading} |")[2].partition("\n\n")[0]
    return [re.findall(r"`([\w/]+?)(?:/|\.py)`", row.split("|")[1]) for row in table.splitlines()[2:]]


def test_every_path_on_it_exists():
    paths = re.findall(r"`((?:bot|rules|migrations|tests)/[\w./]*)`", PAGE)
    assert len(paths) > 40
    assert [path for path in paths if not (ROOT / path).exists()] == []


def test_its_layers_are_those_that_import_linter_holds():
    contracts = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["tool"]["importlinter"][
        "contracts"
    ]
    outer, game = (contract["layers"] for contract in contracts if contract["type"] == "layers")
    assert [names[0].replace("/", ".") for names in rows_under("Where")] == outer
    assert [" | ".join(names) for names in rows_under("In `bot/game/`")] == game
